"""Branch and bound over one board. board.py says what a cost is."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import lru_cache
from itertools import islice

from solver.wordle.board import LOSS, NEVER, Board, Part
from solver.wordle.feedback import PATTERNS
from solver.wordle.hard import Clues
from solver.wordle.shortlist import shortlist

_SMALL = 12  # A group up to this size is often settled by trying only its own words.
_TINY = 8  # Up to this size, the families seldom add anything to that.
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
        self._allowed = lru_cache(maxsize=256)(lambda clues: None if clues is None else clues.allowed(board.guesses))
        self._own_rise = lru_cache(maxsize=_MEMORY)(board.own_rise)

    def cost(self, group: Part, left: int) -> int:
        """The cost of a group in normal mode, with the best guesses that this effort finds."""
        rise, exact = self._quick_rise(group, left) if len(group) > 2 else (0, True)
        floor = self._board.floor(group, left) + rise
        return floor if exact else self._cost((group, min(left, len(group)), None), floor, NEVER)

    def cost_of(self, guess: int, floor: int, node: Node, limit: int) -> int:
        """The cost of playing this guess, and the best ones after it. Its floor is the one from the node's scan."""
        self._check_time()
        group, left, clues = node
        board = self._board
        parts = board.split(group, guess)
        sizes = sorted([(len(part), code) for code, part in parts.items() if len(part) > 2], reverse=True)
        if len(parts) == 1 and len(group) in map(len, parts.values()):
            return NEVER

        # Most guesses can be ruled out by raising the floors of their parts, so the dearer steps come later.
        total, unsettled = floor, []
        for _, code in sizes:
            part = tuple(parts[code])
            rise, exact = self._quick_rise(part, left - 1)
            total += rise
            if total >= limit:
                return total
            if not exact:
                unsettled.append((part, code, rise))

        floors: dict[Node, int] = {}
        for part, code, rise in unsettled:
            after = None if clues is None else Clues.of(board.guesses.words[guess], PATTERNS[code])
            # Turns beyond one for each word are never used, so such nodes are all the same node.
            child = (part, min(left - 1, len(part)), after)
            quick = board.floor(part, left - 1) + rise
            floors[child] = max(quick, self._scanned_floor(child))
            total += floors[child] - quick
            if total >= limit:
                return total

        for child, least in floors.items():
            if total < limit:
                total += self._cost(child, least, limit - total + least) - least
        return total

    def _cost(self, node: Node, floor: int, limit: int) -> int:
        group, left, clues = node
        if left == 0:
            lost = LOSS * self._board.weight(group)
            return lost + self._cost((group, len(group), clues), floor - lost, limit - lost)
        floor = max(floor, self._floors.get(node, 0))
        if floor >= limit or node in self._exact:
            return floor

        self._check_time()
        floors = self._board.scan(group, left, self._allowed(clues))
        first = int(floors.argmin())
        least = floors.item(first)
        if least >= limit:
            return self._note(node, least, exact=False)
        best = min(limit, self.cost_of(first, least, node, limit))
        enough = max(floor, least, min(limit - 1, self._effort.good_enough))

        def bar() -> int:
            return best

        if best > enough and self._effort is not GREEDY:
            for guess in islice(shortlist(self._board, group, left, floors, bar), 1, self._effort.width):
                best = min(best, self.cost_of(guess, floors.item(guess), node, best))
                if best <= enough:
                    break
        return self._note(node, best, exact=best < limit)

    def _quick_rise(self, group: Part, left: int) -> tuple[int, bool]:
        """How far a group's floor rises without a scan, and whether that makes it the exact cost."""
        if left == 0:
            return 0, False
        rise, exact = self._own_rise(group, left) if len(group) <= _SMALL and left > 1 else (0, False)
        if not exact and len(group) > _TINY:
            rise = max(rise, self._board.family_rise(group, left))
        return rise, exact

    def _scanned_floor(self, node: Node) -> int:
        """The floor that is known, or else the one from a scan. Greedy play has no use for it."""
        group, left, clues = node
        if node in self._floors or left == 0 or self._effort is GREEDY:
            return self._floors.get(node, 0)
        self._check_time()
        return self._note(node, self._board.least_floor(group, left, self._allowed(clues)), exact=False)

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
