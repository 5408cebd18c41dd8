"""Openers by letter score: three words with common letters and endings, and no letter in common.

A letter's value is its count divided by the highest letter count, and likewise for suffixes. A word's letter score sums
its distinct letters' values, divided by the highest such sum. Its score is the mean of that and its suffix's value.
"""

from collections import Counter
from collections.abc import Iterable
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
    """Each word's score in whole points, so that sums and ties are exact, and how many points make a score of 1."""
    words = _five_letter_words(words)
    letters, suffixes = _counts(words)
    sums = {word: sum(letters[letter] for letter in set(word)) for word in words}
    most_letters, most_suffix = max(sums.values()), max(suffixes.values())
    points = {word: sums[word] * most_suffix + suffixes[word[_SUFFIX]] * most_letters for word in words}
    return points, 2 * most_letters * most_suffix


def best_groups(order: Order, top: int, words: Iterable[str] | None = None) -> list[Group]:
    """The best groups, found by an exact search. Order.PAIR lists each pair once, with its best third word."""
    points, scale = word_points(words)
    return [
        Group(group, sum(map(points.__getitem__, group[:2])) / scale, sum(map(points.__getitem__, group)) / scale)
        for group in _search(points, top, by_pair=order == Order.PAIR)
    ]


def _five_letter_words(words: Iterable[str] | None) -> list[str]:
    found = sorted(set(filter(is_word_shaped, original_guesses() if words is None else words)))
    if not found:
        raise Mistake("That word list has no five-letter words. Give a list that has some.")
    return found


def _counts(words: list[str]) -> tuple[Counter[str], Counter[str]]:
    return Counter("".join(words)), Counter(word[_SUFFIX] for word in words)


def _search(scores: dict[str, int], top: int, *, by_pair: bool) -> list[tuple[str, ...]]:
    """Try words from the highest score down, and stop once no further group can score as much as the worst one kept."""
    by_letters: dict[int, str] = {}
    for word in sorted(scores.keys() - offensive_words(), key=lambda word: (-scores[word], word)):
        if len(set(word)) == LENGTH:
            by_letters.setdefault(sum(1 << ord(letter) - ord("a") for letter in word), word)
    words, letters = list(by_letters.values()), np.array(list(by_letters), np.int32)
    points = [scores[word] for word in words]
    counted, cutoff = 2 if by_pair else 3, 0
    kept: list[tuple[int, int, tuple[str, ...]]] = []
    for first in range(len(words)):
        if counted * points[first] < cutoff:
            break
        partners = np.flatnonzero(letters & letters[first] == 0)
        for second in partners[partners > first].tolist():
            if points[first] + (counted - 1) * points[second] < cutoff:
                break
            thirds = partners[letters[partners] & letters[second] == 0]
            for third in (thirds[:1] if by_pair else thirds[thirds > second]).tolist():
                pair = points[first] + points[second]
                lead, tie_break = (pair, pair + points[third]) if by_pair else (pair + points[third], pair)
                if lead < cutoff:
                    break
                kept.append((-lead, -tie_break, (words[first], words[second], words[third])))
            if len(kept) > 2 * top:
                kept = sorted(kept)[:top]
                cutoff = -kept[-1][0]
    return [group for _, _, group in sorted(kept)[:top]]
