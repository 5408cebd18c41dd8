"""How many parts each guess makes of a group of words, counted for all the guesses at once.

The three ways to count agree. Each takes the group as runs (consecutive slices), and yields the count after each run.
"""

from collections.abc import Iterator, Sequence
from itertools import chain, pairwise

import numpy as np
from numpy.typing import NDArray

from solver.wordle.feedback import PATTERNS, Codes

Runs = Sequence[Sequence[int]]

_FEW = 40  # For groups below this size, `by_comparing` is faster than `by_ticking`.
_MOST_CELLS_WITH_BITS = 2_500_000  # PartBits takes up to about eight bytes for each cell of the colour table.
_BITS = 32


class PartCounter:
    """Counts parts in one colour table, using whichever of the three ways is fastest."""

    def __init__(self, table: Codes) -> None:
        self._table = table
        self._spent = 0
        self._bits: PartBits | None = None

    def counts(self, runs: Runs) -> Iterator[Codes]:
        size, bits_fit = sum(map(len, runs)), self._table.size <= _MOST_CELLS_WITH_BITS
        # Building PartBits costs as much as a few counts of the whole table, so wait until counting has cost that much.
        self._spent += size * min(size, _FEW)
        if self._bits is None and bits_fit and self._spent > 3 * _FEW * (len(self._table) + _FEW):
            self._bits = PartBits(self._table)
        if self._bits:
            return self._bits.counts(runs)
        return by_comparing(self._table, runs) if size < _FEW else by_ticking(self._table, runs)


def by_comparing(table: Codes, runs: Runs) -> Iterator[Codes]:
    """A word begins a new part if no word before it has its colours."""
    rows = table.take(list(chain(*runs)), axis=0)
    begins = np.ones(rows.shape, np.bool_)
    for gap in range(1, len(rows)):
        begins[gap:] &= rows[gap:] != rows[:-gap]
    end = 0
    for run in runs:
        end += len(run)
        yield begins[:end].view(np.uint8).sum(0, np.uint8)


def by_ticking(table: Codes, runs: Runs) -> Iterator[Codes]:
    """Each word marks its pattern in a chart of every pattern by every guess. A guess has one part for each mark."""
    chart = np.zeros((len(PATTERNS), table.shape[1]), np.uint8)
    for run in runs:
        for cells in _cells(table, run):
            chart.reshape(-1)[cells] = 1
        yield chart.sum(0, np.uint8)


def _cells(table: Codes, rows: Sequence[int]) -> Iterator[NDArray[np.intp]]:
    """Where each row's colours are in a flattened chart."""
    columns = np.arange(table.shape[1])
    for row in rows:
        cells = table[row].astype(np.intp)
        cells *= len(columns)
        cells += columns
        yield cells


class PartBits:
    """Gives each part of each guess its own bit, so a group's parts are counted by ORing its words and counting bits.

    A guess with more than 32 parts needs more than one integer. The extra integers are in further arrays, or planes.
    """

    def __init__(self, table: Codes) -> None:
        numbers = _part_numbers(table)
        highest = numbers.max(0)
        self._first = np.uint32(1) << numbers
        self._further = []
        for lowest in range(_BITS, int(highest.max()) + 1, _BITS):
            guesses = np.flatnonzero(highest >= lowest)
            # A part number from another plane gives a shift of 32 or more here (uint8 wraps), which sets no bit.
            self._further.append((guesses, np.uint32(1) << (numbers.take(guesses, axis=1) - np.uint8(lowest))))

    def counts(self, runs: Runs) -> Iterator[Codes]:
        seen = np.zeros(self._first.shape[1], np.uint32)
        rows: list[int] = []
        for run in runs:
            for row in run:
                seen |= self._first[row]
            counts = np.bitwise_count(seen)
            rows += run
            for guesses, plane in self._further:
                counts[guesses] += np.bitwise_count(np.bitwise_or.reduce(plane.take(rows, axis=0)))
            yield counts


def _part_numbers(table: Codes) -> Codes:
    """The colour table, with the patterns in each guess's column renumbered 0, 1, 2 and so on, without gaps."""
    chart = np.zeros((len(PATTERNS), table.shape[1]), np.uint8)
    for cells in _cells(table, range(len(table))):
        chart.reshape(-1)[cells] = 1
    for earlier, counts in pairwise(chart):  # Several times as fast as cumsum.
        counts += earlier
    return np.array([chart.take(cells) for cells in _cells(table, range(len(table)))]) - np.uint8(1)
