"""habits.npz: what is known of every opener before any grid is read. Its columns are the legal words, A to Z."""

import numpy as np
from numpy.typing import NDArray

from solver.files import data_file
from solver.wordle import current_odds
from solver.wordle.feedback import PATTERNS, WordSet
from solver.wordle.habits import SCALE, Chances
from solver.wordle.words import LENGTH, everyday_words, legal_words

FAMOUS = """
    about adieu aisle alert alone arise arose audio canoe crane crate dream earth great heart house irate later learn
    least media ocean orate ouija plate raise ratio react roast roate saint salet share slant slate soare stale stare
    steam stern store tares tarse tears trace train
"""


def habits() -> None:
    """Rebuild habits.npz, from which a player's opener is read."""
    words = sorted(legal_words())
    rows = row_chances(words)
    np.savez_compressed(data_file("wordle/habits.npz"), rows=rows, prior=prior(words, rows))


def row_chances(words: list[str]) -> NDArray[np.uint16]:
    """How often each word (a column) gives each first row, over the likely answers."""
    weights = current_odds().weights
    total, columns = sum(weights.values()), np.arange(len(words))
    table = np.zeros((len(PATTERNS), len(words)), np.uint16)
    for weight, codes in zip(weights.values(), WordSet.of(words).against(list(weights)), strict=True):
        table[codes, columns] += round(SCALE * weight / total)
    return table


def prior(words: list[str], rows: NDArray[np.uint16]) -> Chances:
    """Which words people open with: famous ones, telling ones, everyday ones with five different letters, or any."""
    everyday = np.array([word in everyday_words() for word in words])
    varied = np.array([len(set(word)) == LENGTH for word in words])
    bits = sum(row / SCALE * np.log2(SCALE / np.maximum(row, 1)) for row in rows)
    telling = np.exp(3 * bits) * np.where(everyday, 1, 0.1)
    shares = [
        (0.3, np.isin(words, FAMOUS.split())),
        (0.45, telling),
        (0.2, everyday * np.where(varied, 1, 0.2)),
        (0.05, np.ones(len(words))),
    ]
    chances: Chances = np.sum([share * weights / weights.sum() for share, weights in shares], axis=0, dtype=np.float32)
    return chances
