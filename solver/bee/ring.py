"""An order for the six outer letters that gives no pangram away."""

from collections import defaultdict
from collections.abc import Callable
from itertools import permutations

from solver.bee.solution import Solution


def ring(solution: Solution) -> str:
    """Alphabetical if that is safe. A D I L O Y is not: read backward around an H, it is HOLIDAY."""
    spells, suggests = _risk(solution, 4), _risk(solution, 3)
    if not spells(solution.hive.outer):
        return solution.hive.outer
    orders = map("".join, permutations(solution.hive.outer))
    return min(orders, key=lambda order: (spells(order), suggests(order)))


def _risk(solution: Solution, length: int) -> Callable[[str], float]:
    """Weighs a ring by the pangrams that have `length` of its neighbours in the same order, either way round."""
    hive = solution.hive
    chances: defaultdict[str, float] = defaultdict(float)
    for pangram in filter(hive.is_pangram, solution.chances):
        spelled = "".join(dict.fromkeys(pangram.replace(hive.center, "")))
        for run in _runs(spelled, length):
            chances[run] += solution.chances[pangram]
            chances[run[::-1]] += solution.chances[pangram]
    return lambda order: sum(chances[run] for run in _runs(order + order[: length - 1], length))


def _runs(letters: str, length: int) -> list[str]:
    return [letters[start : start + length] for start in range(len(letters) - length + 1)]
