"""Openers, rated by how many of the classic answers they leave."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cache
from math import log2

import numpy as np
from numpy.typing import NDArray

from solver.errors import Mistake
from solver.files import data_file
from solver.wordle.feedback import Codes, WordSet
from solver.wordle.odds import classic_odds
from solver.wordle.words import classic_answers, everyday_words

SIZES = (1, 2, 3)


@dataclass(frozen=True)
class Rating:
    words: tuple[str, ...]
    remaining: float
    """The mean number of answers left once all the words have been played."""
    bits: float
    """The entropy of their colours."""


def rate(words: Sequence[str]) -> Rating:
    check_start(words)
    return _rating(words)


def best_addition(words: Sequence[str]) -> Rating:
    """The rating of these words and, last, the everyday word that leaves the fewest answers with them."""
    check_start(words)
    guesses = WordSet.of(sorted(everyday_words().difference(words)))
    squares = squares_with_each(words, guesses.against(classic_answers()))
    return _rating([*words, guesses.words[squares.argmin()]])


@cache
def best_starters(size: int, *, everyday: bool) -> tuple[Rating, ...]:
    """The best groups of this many words, fewest answers left first, as found by tools/build/starters.py."""
    _check_size(size)
    rows = (line.split("\t") for line in data_file("wordle/starters.tsv").read_text(encoding="utf-8").splitlines())
    return tuple(
        Rating(tuple(words.split()), float(remaining), float(bits))
        for pool, words, remaining, bits in rows
        if pool == ("everyday" if everyday else "any") and len(words.split()) == size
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


def check_start(words: Sequence[str]) -> None:
    _check_size(len(words))
    for word in words:
        if words.count(word) > 1:
            raise Mistake(f"{word.upper()} is there twice, and would tell you nothing new. Give each word once.")


def _check_size(size: int) -> None:
    if size not in SIZES:
        raise Mistake(f"A start is one, two or three words, not {size}. Try something like earnt slick.")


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
