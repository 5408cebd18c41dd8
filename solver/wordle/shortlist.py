"""The guesses that may still beat the best so far, most promising first."""

from collections.abc import Callable, Iterator

import numpy as np
from numpy.typing import NDArray

from solver.wordle.board import Board, Costs, Part, lateness
from solver.wordle.feedback import CODES, WIN, Mask

Guesses = NDArray[np.intp]
Bar = Callable[[], int]
"""Gives the cost that a guess must be under, which falls as better ones are found."""

_LEADERS = 12  # The best guess is nearly always among the first few, and most lists end there.
_MOST_GUESSES = 2048
_BATCH = 600_000  # Words times guesses that are sieved at once, which bounds the memory.


def shortlist(board: Board, group: Part, left: int, floors: Costs, bar: Bar) -> Iterator[int]:
    """Each guess that may cost less than the bar, lowest floor first.

    Thousands of guesses fail for one reason: their largest part keeps a family together. So when a guess has been
    tried, the family that it kept is held against all the guesses behind it at once.
    """
    hopeful = np.flatnonzero(floors < bar())
    hopeful = hopeful[floors[hopeful].argsort(kind="stable")]
    for guess in hopeful[:_LEADERS].tolist():
        if floors[guess] < bar():
            yield guess
    step = min(_BATCH // len(board.table), _MOST_GUESSES)
    for start in range(_LEADERS, len(hopeful), step):
        batch = hopeful[start : start + step]
        batch = batch[floors[batch] < bar()]
        if len(batch):
            yield from _sieved(board, group, left, batch, floors[batch], bar)


def _sieved(board: Board, group: Part, left: int, guesses: Guesses, floors: Costs, bar: Bar) -> Iterator[int]:
    largest = _largest_parts(board, group, guesses)
    weights = largest * board.families.weights[:, None]
    heaviest = weights.max(0)
    # A guess that splits nothing is never worth playing.
    waiting = np.flatnonzero(~largest.take(group, axis=0).all(0))
    applied = set()
    while len(waiting) and floors[waiting[0]] < bar():
        first, waiting = waiting[0], waiting[1:]
        yield guesses.item(first)
        family, shared = board.families.closest(largest[:, first].nonzero()[0].tolist())
        if shared <= family.most_found or family in applied:
            continue
        applied.add(family)
        late = weights.take(family.members, axis=0).sum(0, weights.dtype)[waiting] - np.int64(family.most_found)
        rise = late * lateness(left - 1) + np.maximum(0, heaviest[waiting] - family.most_hit)
        waiting = waiting[(floors[waiting] + rise < bar()) | (late < 0)]


def _largest_parts(board: Board, group: Part, guesses: Guesses) -> Mask:
    """Whether each word of the board, by row, is in the group's largest part under each guess, by column."""
    codes = board.table.take(group, axis=0).take(guesses, axis=1)
    sizes = np.bincount((codes + 256 * np.arange(len(guesses))).ravel(), minlength=256 * len(guesses))
    largest = np.zeros((len(board.table), len(guesses)), np.bool_)
    largest[list(group)] = codes == sizes.reshape(-1, 256)[:, : CODES[WIN]].argmax(1).astype(np.uint8)
    return largest
