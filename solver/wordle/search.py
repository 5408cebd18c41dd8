"""Branch and bound over one board. board.py defines costs and their lower bounds.

Guesses are tried lowest bound first. A guess is dropped as soon as the bounds of its parts add up to the best cost
found so far. plans.py runs this with more and more effort, so that there is an answer whenever time runs out.
"""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import lru_cache
from itertools import islice

import numpy as np
from numpy.typing import NDArray

from solver.wordle.board import LOSS, NEVER, Board, Costs, Part, late_penalty
from solver.wordle.feedback import CODES, PATTERNS, WIN, Clues, Mask

_SMALL = 12  # A group up to this size is often solved exactly by trying only its own words.
_CACHED_NODES = 50_000
_TRIED_FIRST = 12  # Guesses tried before any filtering. The best is nearly always one, and most shortlists end there.
_MOST_GUESSES = 4096
_BATCH = 1_200_000  # The most cells (words times guesses) that are filtered at once, which bounds the memory.

Guesses = NDArray[np.intp]
Limit = Callable[[], int]
"""Returns the cost that a guess must beat. That cost falls as better guesses are found."""

Node = tuple[Part, int, Clues | None]
"""The candidates, the turns left and, in hard mode, the clues to obey."""


class OutOfTime(Exception):
    pass


@dataclass(frozen=True)
class Effort:
    width: int | None = None
    """How many of the most promising guesses to try at each step. None tries them all, which proves the result best."""
    any_sure_win: bool = False
    """Whether to stop at the first strategy that cannot lose."""

    @property
    def good_enough(self) -> int:
        return LOSS - 1 if self.any_sure_win else 0


GREEDY = Effort(width=1)
PROOF = Effort()


class Search:
    """A search takes a cost limit. A result under the limit is exact; any other shows only that no cost is under it.

    With less effort than a proof, a result under the limit is the cost of a real strategy, but perhaps not of the best.
    """

    def __init__(self, board: Board, effort: Effort, expired: Callable[[], bool]) -> None:
        self._board = board
        self._effort = effort
        self._expired = expired
        self._bounds: dict[Node, int] = {}
        self._exact: set[Node] = set()
        self._allowed = lru_cache(maxsize=256)(lambda clues: None if clues is None else clues.allowed(board.guesses))
        self._increase_from_own_words = lru_cache(maxsize=_CACHED_NODES)(board.increase_from_own_words)

    def cost(self, group: Part, left: int) -> int:
        """The cost of a group in normal mode, with the best guesses that this effort finds."""
        increase, exact = self._quick_increase(group, left) if len(group) > 2 else (0, True)
        bound = self._board.bound(group, left) + increase
        return bound if exact else self._cost((group, min(left, len(group)), None), bound, NEVER)

    def cost_of(self, guess: int, bound: int, node: Node, limit: int) -> int:
        """The cost of playing this guess and then the best guesses. `bound` is the guess's bound from `Board.scan`."""
        self._check_time()
        group, left, clues = node
        board = self._board
        parts = board.split(group, guess)
        if parts and len(parts[0]) == len(group):
            return NEVER

        # Most guesses can be ruled out by raising the bounds of their parts, so the slower steps come later.
        total, inexact = bound, []
        for part in map(tuple, parts):
            if len(part) <= 2:
                break
            increase, exact = self._quick_increase(part, left - 1)
            total += increase
            if total >= limit:
                return total
            if not exact:
                inexact.append((part, increase))

        bounds: dict[Node, int] = {}
        for part, increase in inexact:
            code = board.table.item(part[0], guess)
            after = None if clues is None else Clues.of(board.guesses.words[guess], PATTERNS[code])
            # A part never needs more turns than it has words, so capping the turns lets equal nodes share a cache key.
            child = (part, min(left - 1, len(part)), after)
            quick = board.bound(part, left - 1) + increase
            bounds[child] = max(quick, self._scanned_bound(child))
            total += bounds[child] - quick
            if total >= limit:
                return total

        for child, least in bounds.items():
            if total < limit:
                total += self._cost(child, least, limit - total + least) - least
        return total

    def _cost(self, node: Node, bound: int, limit: int) -> int:
        group, left, clues = node
        if left == 0:
            lost = LOSS * self._board.weight(group)
            return lost + self._cost((group, len(group), clues), bound - lost, limit - lost)
        bound = max(bound, self._bounds.get(node, 0))
        if bound >= limit or node in self._exact:
            return bound

        self._check_time()
        bounds = self._board.scan(group, left, self._allowed(clues))
        first = int(bounds.argmin())
        least = bounds.item(first)
        if least >= limit:
            return self._cache(node, least, exact=False)
        best = min(limit, self.cost_of(first, least, node, limit))
        enough = max(bound, least, min(limit - 1, self._effort.good_enough))

        if best > enough and self._effort is not GREEDY:
            hopeful = shortlist(self._board, group, left, bounds, lambda: best)
            for guess in islice(hopeful, 1, self._effort.width):
                best = min(best, self.cost_of(guess, bounds.item(guess), node, best))
                if best <= enough:
                    break
        return self._cache(node, best, exact=best < limit)

    def _quick_increase(self, group: Part, left: int) -> tuple[int, bool]:
        """How far a group's simple bound can be raised without a scan, and whether the raised bound is exact."""
        if left == 0:
            return 0, False
        if len(group) <= _SMALL and left > 1:
            return self._increase_from_own_words(group, left)
        return self._board.increase_from_subsets(group, left), False

    def _scanned_bound(self, node: Node) -> int:
        """The node's cached bound, or else a new one from a scan. A greedy search skips the scan, as it needs none."""
        group, left, clues = node
        if node in self._bounds or left == 0 or self._effort is GREEDY:
            return self._bounds.get(node, 0)
        self._check_time()
        return self._cache(node, self._board.least_bound(group, left, self._allowed(clues)), exact=False)

    def _check_time(self) -> None:
        if self._expired():
            raise OutOfTime

    def _cache(self, node: Node, cost: int, *, exact: bool) -> int:
        if len(self._bounds) >= _CACHED_NODES:
            self._bounds.clear()
            self._exact.clear()
        self._bounds[node] = cost
        if exact:
            self._exact.add(node)
        return cost


def shortlist(board: Board, group: Part, left: int, bounds: Costs, limit: Limit) -> Iterator[int]:
    """Each guess that may cost less than the limit, lowest bound first.

    Thousands of guesses fail for one reason: their largest part keeps some hard subset together. So after a guess has
    been tried, the subset in its largest part is used to raise the bounds of all the untried guesses at once.
    """
    hopeful = np.flatnonzero(bounds < limit())
    hopeful = hopeful[bounds[hopeful].argsort(kind="stable")]
    for guess in hopeful[:_TRIED_FIRST].tolist():
        if bounds[guess] < limit():
            yield guess
    step = min(_BATCH // len(board.table), _MOST_GUESSES)
    for start in range(_TRIED_FIRST, len(hopeful), step):
        batch = hopeful[start : start + step]
        batch = batch[bounds[batch] < limit()]
        if len(batch):
            yield from _filtered(board, group, left, batch, bounds[batch], limit)


def _filtered(board: Board, group: Part, left: int, guesses: Guesses, bounds: Costs, limit: Limit) -> Iterator[int]:
    largest = _largest_parts(board, group, guesses)
    weights = largest * board.subsets.weights[:, None]
    heaviest = weights.max(0)
    # A guess that splits nothing is never worth playing.
    waiting = np.flatnonzero(~largest.take(group, axis=0).all(0))
    applied = set()
    while len(waiting) and bounds[waiting[0]] < limit():
        first, waiting = waiting[0], waiting[1:]
        yield guesses.item(first)
        subset, shared = board.subsets.closest(largest[:, first].nonzero()[0])
        if shared <= subset.most_found or subset in applied:
            continue
        applied.add(subset)
        late = weights.take(subset.members, axis=0).sum(0, weights.dtype).take(waiting) - np.int64(subset.most_found)
        increase = late * late_penalty(left - 1) + np.maximum(0, heaviest[waiting] - subset.most_hit)
        waiting = waiting[(bounds[waiting] + increase < limit()) | (late < 0)]


def _largest_parts(board: Board, group: Part, guesses: Guesses) -> Mask:
    """Whether each word of the board, by row, is in the group's largest part under each guess, by column."""
    codes = board.table.take(group, axis=0).take(guesses, axis=1)
    sizes = np.bincount((codes + 256 * np.arange(len(guesses))).ravel(), minlength=256 * len(guesses))
    largest = np.zeros((len(board.table), len(guesses)), np.bool_)
    largest[list(group)] = codes == sizes.reshape(-1, 256)[:, : CODES[WIN]].argmax(1).astype(np.uint8)
    return largest
