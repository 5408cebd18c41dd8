"""Branch and bound over one board. board.py says what a cost is."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import lru_cache
from itertools import product

import numpy as np

from solver.wordle.board import LOSS, SMALL, Board, Costs, Part
from solver.wordle.feedback import PATTERNS
from solver.wordle.hard import Clues

NEVER = 1 << 62
_MEMORY = 50_000

Node = tuple[Part, int, Clues | None]
"""The candidates, the turns left and, in hard mode, the clues to obey."""


class OutOfTime(Exception):
    pass


@dataclass(frozen=True)
class Effort:
    width: int | None = None
    """How many of the most promising guesses to try at each step. None is all of them, which makes a proof."""
    any_sure_win: bool = False
    """Whether to settle for the first strategy that cannot lose."""

    @property
    def good_enough(self) -> int:
        return LOSS - 1 if self.any_sure_win else 0


GREEDY = Effort(width=1)
PROOF = Effort()


class Search:
    """Costs come with a limit. A result under the limit is exact; any other only shows that the limit can't be beaten.

    With less effort than a proof, a result under the limit is the cost of a real strategy, but perhaps not of the best.
    """

    def __init__(self, board: Board, effort: Effort, expired: Callable[[], bool]) -> None:
        self._board = board
        self._effort = effort
        self._expired = expired
        self._floors: dict[Node, int] = {}
        self._exact: set[Node] = set()
        self._barred = lru_cache(maxsize=256)(lambda clues: ~clues.allowed(board.guesses))

    def cost_of(self, guess: int, node: Node, limit: int) -> int:
        """The cost of playing this guess, and the best ones after it."""
        self._check_time()
        group, left, clues = node
        board = self._board
        total = board.weight(group)
        floors: dict[Node, int] = {}
        for code, part in sorted(board.split(group, guess).items(), key=lambda item: -len(item[1])):
            if len(part) == len(group):
                return NEVER
            if len(part) <= 2:
                total += board.floor(part, left - 1)
                continue
            after = None if clues is None else Clues.of(board.guesses.words[guess], PATTERNS[code])
            # Turns beyond one for each word are never used, so such nodes are all the same node.
            child = (part, min(left - 1, len(part)), after)
            floors[child] = self._floors.get(child) or board.floor(part, left - 1)
            total += floors[child]

        # Most guesses can be ruled out by raising the floors of their parts, so solving those comes last.
        if left > 1 and self._effort is not GREEDY:
            for better_floor, child in product((self._quick_floor, self._scanned_floor), floors):
                if total < limit and child not in self._floors:
                    rise = max(0, better_floor(child) - floors[child])
                    floors[child] += rise
                    total += rise
        for child, floor in floors.items():
            if total < limit:
                total += self._cost(child, limit - total + floor) - floor
        return total

    def _cost(self, node: Node, limit: int) -> int:
        group, left, clues = node
        if left == 0:
            lost = LOSS * self._board.weight(group)
            return lost + self._cost((group, len(group), clues), limit - lost)
        floor = self._floors.get(node) or self._quick_floor(node)
        if floor >= limit or node in self._exact:
            return floor

        floors = self._scan(node)
        first = int(floors.argmin())
        if floors[first] >= limit:
            return self._note(node, int(floors[first]), exact=False)
        best = min(limit, self.cost_of(first, node, limit))
        enough = max(floor, int(floors[first]), min(limit - 1, self._effort.good_enough))
        if best > enough and self._effort is not GREEDY:
            hopeful = np.flatnonzero(floors < best)
            for guess in hopeful[floors[hopeful].argsort(kind="stable")][1 : self._effort.width].tolist():
                if floors[guess] >= best or best <= enough:
                    break
                best = min(best, self.cost_of(guess, node, best))
        return self._note(node, best, exact=best < limit)

    def _quick_floor(self, node: Node) -> int:
        """A floor without a scan. Most small groups are settled here, by a candidate that no other word can beat."""
        group, left, _ = node
        board = self._board
        if len(group) > SMALL or left == 1:
            return board.family_floor(group, left)
        weight = board.weight(group)
        # A guess that cannot win needs another after it, so no such guess costs less than this.
        floor, exact = 2 * weight, False
        for row in group:
            if exact and 2 * weight - board.weights[row] >= floor:
                break
            parts = board.split(group, board.columns[row]).values()
            cost = weight + sum(board.floor(part, left - 1) for part in parts)
            if cost < floor or (cost == floor and not exact):
                floor, exact = cost, all(len(part) <= 2 for part in parts)
        return self._note(node, floor, exact=True) if exact else floor

    def _scanned_floor(self, node: Node) -> int:
        return self._note(node, int(self._scan(node).min()), exact=False)

    def _scan(self, node: Node) -> Costs:
        self._check_time()
        group, left, clues = node
        floors = self._board.scan(group, left)
        if clues is not None:
            floors[self._barred(clues)] = NEVER
        return floors

    def _check_time(self) -> None:
        if self._expired():
            raise OutOfTime

    def _note(self, node: Node, cost: int, *, exact: bool) -> int:
        if len(self._floors) >= _MEMORY:
            self._floors.clear()
            self._exact.clear()
        self._floors[node] = cost
        if exact:
            self._exact.add(node)
        return cost
