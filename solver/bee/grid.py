"""Hints in the official style: counts by first letter and length, and by first two letters."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass
from itertools import groupby

from solver.bee.hive import SIZE
from solver.bee.solution import Solution


@dataclass(frozen=True, slots=True)
class Grid:
    """Keys are sorted, and counts of zero are left out."""

    words: int
    points: int
    pangrams: int
    perfect: int  # Pangrams that use each letter once.
    bingo: bool  # Every letter starts a word.
    lengths: tuple[int, ...]
    rows: dict[str, dict[int, int]]
    pairs: dict[str, int]


def grid(solution: Solution, found: Iterable[str] = ()) -> Grid:
    """The grid of the words that are still to find."""
    left = sorted(set(solution.counted).difference(found))
    pangrams = list(filter(solution.hive.is_pangram, left))
    rows = {letter: dict(Counter(sorted(map(len, words)))) for letter, words in groupby(left, lambda word: word[0])}
    return Grid(
        words=len(left),
        points=sum(map(solution.hive.points, left)),
        pangrams=len(pangrams),
        perfect=sum(len(word) == SIZE for word in pangrams),
        bingo=len(rows) == SIZE,
        lengths=tuple(sorted(set(map(len, left)))),
        rows=rows,
        pairs=dict(Counter(word[:2] for word in left)),
    )
