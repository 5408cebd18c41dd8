"""Hints in the official style: counts by first letter and length, and by first two letters."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass
from itertools import groupby
from operator import sub

from solver.bee.hive import SIZE
from solver.bee.page import Slot
from solver.bee.solution import Solution, totals_of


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
    done = set(found).intersection(solution.counted)
    left = [Slot(word[:2], len(word)) for word in solution.counted if word not in done] + list(solution.unnamed)
    cells = sorted((slot.opening[0], slot.length) for slot in left if slot.length)
    rows = {letter: dict(Counter(n for _, n in row)) for letter, row in groupby(cells, lambda cell: cell[0])}
    points, pangrams, perfect = map(sub, solution.totals, totals_of(solution.hive, done))
    return Grid(
        words=len(left),
        points=max(points, 0),
        pangrams=max(pangrams, 0),
        perfect=max(perfect, 0),
        bingo=len(rows) == SIZE,
        lengths=tuple(sorted({length for _, length in cells})),
        rows=rows,
        pairs=dict(Counter(sorted(slot.opening for slot in left if len(slot.opening) == 2))),
    )
