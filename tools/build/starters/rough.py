"""A rough total for every legal word: the real search, with few guesses to choose from and few of them tried."""

import random
from collections.abc import Sequence
from concurrent.futures import ProcessPoolExecutor
from functools import partial

import numpy as np
from rich.progress import track

from solver.wordle import TURNS, classic_odds
from solver.wordle.board import LOSS, Board, Part
from solver.wordle.feedback import WordSet
from solver.wordle.openers import groups_left
from solver.wordle.search import Effort, Search
from solver.wordle.words import legal_words

USEFUL = 1500
WIDTH = 5
BATCH = 500  # Neighbours in the alphabet leave many of the same parts, so a batch shares one search.


def rough_totals() -> dict[str, int]:
    """Each is the cost of a real strategy, and so a little too high."""
    words = sorted(legal_words())
    batches = [words[start : start + BATCH] for start in range(0, len(words), BATCH)]
    totals: dict[str, int] = {}
    with ProcessPoolExecutor() as pool:
        for batch in track(pool.map(partial(totals_with, useful_guesses()), batches), "Every word", len(batches)):
            totals |= batch
    return totals


def useful_guesses() -> list[str]:
    """The words, answers aside, that most often make one of the best second guesses after a sample of openers."""
    odds = classic_odds()
    board = classic_board(odds.guesses)
    votes = np.zeros(len(odds.guesses.words))
    for opener in random.Random(0).sample(odds.guesses.words, 150):
        for part in parts_after([opener]):
            if len(part) > 8:
                bounds = board.scan(part, TURNS - 1)
                best = bounds.argsort(kind="stable")[:10]
                best = best[bounds[best] <= bounds.min() + len(part) // 30]
                votes[best] += len(part) ** 0.5 / len(best)
    ranked = (odds.guesses.words[guess] for guess in (-votes).argsort(kind="stable"))
    return [word for word in ranked if word not in odds.weights][:USEFUL]


def totals_with(guesses: Sequence[str], openers: Sequence[str]) -> dict[str, int]:
    answers = classic_odds().answers.words
    search = Search(classic_board(WordSet.of([*answers, *guesses])), Effort(WIDTH), lambda: False)
    return {
        opener: len(answers) + sum(search.cost(part, TURNS - 1) % LOSS for part in parts_after([opener]))
        for opener in openers
    }


def classic_board(guesses: WordSet) -> Board:
    answers = classic_odds().answers.words
    return Board(answers, [1] * len(answers), guesses)


def parts_after(words: Sequence[str]) -> list[Part]:
    """The parts of the classic board that these words leave, if none of them wins."""
    answers = classic_odds().answers.words
    return [tuple(group) for group in groups_left(words) if answers[group[0]] not in words]
