"""Openers by letter score: three words with common letters and endings, and no letter in common.

A letter's value is its count over the largest such count, and so is a suffix's. A word's letter score is the sum of its
different letters' values over the largest such sum. Its score is the mean of that and its suffix's value.
"""

from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from enum import StrEnum

import numpy as np

from solver.blocked import offensive_words
from solver.errors import Mistake
from solver.wordle.words import LENGTH, is_word_shaped, original_guesses

_SUFFIX = slice(-3, None)


class Order(StrEnum):
    PAIR = "pair"
    TOTAL = "total"


@dataclass(frozen=True)
class Group:
    """Two words to open with, and one in reserve."""

    words: tuple[str, ...]
    pair_score: float
    total_score: float


@dataclass(frozen=True)
class LetterTables:
    """The value of each letter and of each three-letter ending, highest first."""

    letters: dict[str, float]
    suffixes: dict[str, float]


def letter_tables(words: Iterable[str] | None = None) -> LetterTables:
    def values(counts: Counter[str]) -> dict[str, float]:
        most = max(counts.values())
        return {key: counts[key] / most for key in sorted(counts, key=lambda key: (-counts[key], key))}

    return LetterTables(*map(values, _counts(_five_letter_words(words))))


def word_points(words: Iterable[str] | None = None) -> tuple[dict[str, int], int]:
    """Each word's score in whole points, so that sums and ties are exact, and the points in a score of 1."""
    words = _five_letter_words(words)
    letters, suffixes = _counts(words)
    sums = {word: sum(letters[letter] for letter in set(word)) for word in words}
    most_letters, most_suffix = max(sums.values()), max(suffixes.values())
    points = {word: sums[word] * most_suffix + suffixes[word[_SUFFIX]] * most_letters for word in words}
    return points, 2 * most_letters * most_suffix


def best_groups(order: Order, top: int, words: Iterable[str] | None = None) -> list[Group]:
    """The best groups, exactly. Pair order lists each pair once, with its best third word."""
    points, scale = word_points(words)
    search = _GroupSearch(points, order, top)
    return [
        Group(group, sum(map(points.__getitem__, group[:2])) / scale, sum(map(points.__getitem__, group)) / scale)
        for group in search.best()
    ]


def _five_letter_words(words: Iterable[str] | None) -> list[str]:
    found = sorted(set(filter(is_word_shaped, original_guesses() if words is None else words)))
    if not found:
        raise Mistake("That word list has no five-letter words. Give a list that has some.")
    return found


def _counts(words: list[str]) -> tuple[Counter[str], Counter[str]]:
    return Counter("".join(words)), Counter(word[_SUFFIX] for word in words)


class _GroupSearch:
    """Goes through the words from the highest score down, and stops once no group can reach the worst one kept."""

    def __init__(self, points: dict[str, int], order: Order, top: int) -> None:
        by_letters: dict[int, str] = {}
        for word in sorted(points.keys() - offensive_words(), key=lambda word: (-points[word], word)):
            if len(set(word)) == LENGTH:
                by_letters.setdefault(sum(1 << ord(letter) - ord("a") for letter in word), word)
        self._words = list(by_letters.values())
        self._letters = np.array(list(by_letters), np.int32)
        self._points = np.array([points[word] for word in self._words], np.int64)
        self._order = order
        self._top = top
        self._cutoff = 0

    def best(self) -> list[tuple[str, ...]]:
        kept: list[tuple[int, int, tuple[str, ...]]] = []
        for group in self._by_pair() if self._order == Order.PAIR else self._by_total():
            first, second, third = self._points[list(group)].tolist()
            pair, total = first + second, first + second + third
            lead, tie_break = (pair, total) if self._order == Order.PAIR else (total, pair)
            kept.append((-lead, -tie_break, tuple(self._words[word] for word in group)))
            if len(kept) > 2 * self._top:
                kept = sorted(kept)[: self._top + 1]
                self._cutoff = -kept[-1][0]
        return [words for _, _, words in sorted(kept)[: self._top]]

    def _by_pair(self) -> Iterator[tuple[int, int, int]]:
        letters, points = self._letters, self._points
        for first in range(len(points)):
            if 2 * points[first] < self._cutoff:
                return
            partners = np.flatnonzero(letters & letters[first] == 0)
            for second in partners[partners > first].tolist():
                if points[first] + points[second] < self._cutoff:
                    break
                for third in partners[letters[partners] & letters[second] == 0][:1].tolist():
                    yield first, second, third

    def _by_total(self) -> Iterator[tuple[int, int, int]]:
        letters, points = self._letters, self._points
        for first in range(len(points)):
            if 3 * points[first] < self._cutoff:
                return
            partners = first + np.flatnonzero(letters[first:] & letters[first] == 0)
            for place, second in enumerate(partners.tolist()):
                pair = points[first] + points[second]
                if pair + points[second] < self._cutoff:
                    break
                later = partners[place:]
                for third in later[letters[later] & letters[second] == 0].tolist():
                    if pair + points[third] < self._cutoff:
                        break
                    yield first, second, third
