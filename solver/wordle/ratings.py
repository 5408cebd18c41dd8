"""An opener of one to three fixed words, rated over the classic answers.

There are three measures: the answers that it leaves, the guesses with best play, and the guesses with ordinary play.
"""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cache
from math import log2

import numpy as np
from numpy.typing import NDArray

from solver.blocked import offensive_words
from solver.errors import Mistake
from solver.files import data_file
from solver.wordle.feedback import CODES, PATTERNS, WIN, Codes, Turn, WordSet
from solver.wordle.odds import classic_odds
from solver.wordle.plans import Budget, Position, best_plans
from solver.wordle.words import TURNS, classic_answers, everyday_words

SIZES = (1, 2, 3)
_ROUNDS = 200  # Games simulated for each answer, which gives the mean of ordinary play to about 0.003 of a guess.


@dataclass(frozen=True)
class Rating:
    words: tuple[str, ...]
    remaining: float
    """The mean number of answers left once all the words have been played."""
    bits: float
    """The entropy of their colours."""


def rate(words: Sequence[str]) -> Rating:
    check_opener(words)
    return _rating(words)


def best_addition(words: Sequence[str]) -> Rating:
    """The rating of these words and, last, the everyday word that leaves the fewest answers with them."""
    check_opener(words)
    guesses = WordSet.of(sorted(everyday_words().difference(words)))
    squares = squares_with_each(words, guesses.against(classic_answers()))
    return _rating([*words, guesses.words[squares.argmin()]])


@cache
def fewest_left(size: int, *, everyday: bool) -> tuple[Rating, ...]:
    """The best groups of this many words, fewest answers left first, as found by tools/build/starters."""
    _check_size(size)
    rows = (line.split("\t") for line in data_file("wordle/starters.tsv").read_text(encoding="utf-8").splitlines())
    return tuple(
        Rating(tuple(words.split()), float(remaining), float(bits))
        for pool, words, remaining, bits in rows
        if pool == ("everyday" if everyday else "any")
        and len(words.split()) == size
        and offensive_words().isdisjoint(words.split())
    )


def squares_with_each(words: Sequence[str], table: Codes) -> NDArray[np.int64]:
    """For each column of a classic answers' table, the sum of squared group sizes if it is played with these words."""
    pairs = np.zeros(table.shape[1], np.int64)
    for repeats in repeats_with_each(words, table):
        pairs += repeats
    return 2 * pairs + len(table)


def repeats_with_each(words: Sequence[str], table: Codes) -> Iterator[NDArray[np.uint8 | np.uint16]]:
    """For each answer after the first of its group, how many before it each column fails to tell it from."""
    for group in groups_left(words):
        if len(group) > 1:
            rows = table.take(group, axis=0)
            for row in range(1, len(group)):
                yield (rows[:row] == rows[row]).view(np.uint8).sum(0, np.uint8 if row < 256 else np.uint16)


def check_opener(words: Sequence[str]) -> None:
    _check_size(len(words))
    for word in words:
        if words.count(word) > 1:
            raise Mistake(f"{word.upper()} is there twice, and would tell you nothing new. Give each word once.")


def _check_size(size: int) -> None:
    if size not in SIZES:
        raise Mistake(f"An opener is one, two or three words, not {size}. Try something like earnt slick.")


def groups_left(words: Sequence[str]) -> list[list[int]]:
    """The classic answers, by their places in the list, in groups that these words cannot tell apart."""
    if not words:
        return [list(range(len(classic_answers())))]
    groups = defaultdict(list)
    for answer, codes in enumerate(zip(*(classic_odds().answers.under(word).tolist() for word in words), strict=True)):
        groups[codes].append(answer)
    return list(groups.values())


def _rating(words: Sequence[str]) -> Rating:
    sizes, total = [len(group) for group in groups_left(words)], len(classic_answers())
    bits = sum(size / total * log2(total / size) for size in sizes)
    return Rating(tuple(words), sum(size * size for size in sizes) / total, bits)


@dataclass(frozen=True)
class Total:
    """One to three fixed words, and best play after them."""

    words: tuple[str, ...]
    hard: bool
    total: int
    """The guesses that it takes to find every classic answer once, the fixed words included."""
    lost: int
    """How many of those answers take more than six."""
    proven: bool

    @property
    def guesses(self) -> float:
        return self.total / len(classic_answers())


@dataclass(frozen=True)
class OrdinaryPlay:
    """After the fixed words, each guess is any classic answer that still fits."""

    guesses: float
    """The mean. A lost game is played on to its end."""
    losses: float
    """The share of games that take more than six."""


def search_total(words: Sequence[str], budget: Budget, *, hard: bool = False) -> Total:
    odds = classic_odds()
    answers = odds.answers
    parts: defaultdict[tuple[int, ...], list[str]] = defaultdict(list)
    for answer, *codes in zip(answers.words, *(answers.under(word).tolist() for word in words), strict=True):
        if answer not in words:
            parts[tuple(codes)].append(answer)
    positions = []
    for pattern_codes, candidates in parts.items():
        turns = tuple(Turn(word, PATTERNS[code]) for word, code in zip(words, pattern_codes, strict=True))
        positions.append(Position(turns, tuple(candidates), odds, hard))
    # The largest come last, so that one which cannot be proven in time holds up no other.
    plans = best_plans(sorted(positions, key=lambda position: len(position.candidates)), budget)
    total = fixed_guesses(words) + sum(plan.guesses for plan in plans)
    return Total(tuple(words), hard, total, sum(plan.lost for plan in plans), all(plan.proven for plan in plans))


def fixed_guesses(words: Sequence[str]) -> int:
    """The guesses spent on the fixed words, over all the answers. One of them may win before the rest are played."""
    spared = sum(len(words) - turn for turn, word in enumerate(words, 1) if word in classic_odds().weights)
    return len(words) * len(classic_answers()) - spared


def ordinary_play(words: Sequence[str]) -> OrdinaryPlay:
    """A seeded simulation, so the same words always get the same figures."""
    answers, rng = classic_odds().answers, np.random.default_rng(0)
    seen = np.zeros(len(answers.words), np.int64)  # The colours that each answer has shown, as one number.
    for word in words:
        seen = seen * len(PATTERNS) + answers.under(word)
    unfound = np.flatnonzero(~np.isin(answers.words, list(words)))
    guesses = lost = 0
    for _ in range(_ROUNDS):
        # Each round puts the answers in a random order, and the player always guesses the first that fits.
        waiting = rng.permutation(unfound)
        clues, turn = seen[waiting], len(words)
        while len(waiting):
            guesses += len(waiting)
            lost += len(waiting) if turn == TURNS else 0
            _, favourites, groups = np.unique(clues, return_index=True, return_inverse=True)
            codes = _among_answers()[waiting, waiting[favourites][groups]]
            missed = codes != CODES[WIN]
            waiting, clues, turn = waiting[missed], (groups * len(PATTERNS) + codes)[missed], turn + 1
    games = len(answers.words)
    return OrdinaryPlay((fixed_guesses(words) + guesses / _ROUNDS) / games, lost / _ROUNDS / games)


@cache
def _among_answers() -> Codes:
    answers = classic_odds().answers
    return answers.against(answers.words)
