"""What a paste tells once the opener is known: how lucky the start was, and how the player did from there.

Par is the guesses that best play takes after an opener. The first row moves it: the luck of the start is how far.
"""

from collections import defaultdict
from collections.abc import Mapping
from dataclasses import dataclass
from functools import lru_cache
from statistics import fmean

from solver.wordle.feedback import WIN, Turn, colours
from solver.wordle.habits import Habits, Start
from solver.wordle.odds import classic_odds
from solver.wordle.plans import Budget, Position, best_plans


@dataclass(frozen=True, slots=True)
class Record:
    """Some games whose opener is known."""

    games: int
    average: float
    luck: float
    """The guesses that their first rows saved in all. Below 0 they cost guesses."""
    over_par: float
    """Mean guesses taken beyond what best play takes from those first rows."""
    under_par: int
    """The games that took fewer guesses than that."""


def record(guesses: Mapping[Start, int], habits: Habits) -> Record | None:
    """Sum up games, given the guesses that each took. Those whose opener is unknown are left out."""
    taken, luck, over_par = [], [], []
    for start, score in guesses.items():
        if opener := habits.word_in(start):
            par, par_after = pars(opener)
            if start.colours in par_after:
                taken.append(score)
                luck.append(par - par_after[start.colours])
                over_par.append(score - par_after[start.colours])
    if not taken:
        return None
    return Record(len(taken), fmean(taken), sum(luck), fmean(over_par), sum(over < 0 for over in over_par))


@lru_cache(maxsize=256)
def pars(opener: str) -> tuple[float, dict[str, float]]:
    """Par for the whole game: before the first row, and after each that the opener can give."""
    odds = classic_odds()
    parts = defaultdict(list)
    for answer in odds.answers.words:
        parts[colours(opener, answer)].append(answer)
    positions = [
        Position((Turn(opener, row),), tuple(words), odds, False) for row, words in parts.items() if row != WIN
    ]
    plans = best_plans(positions, Budget(0, lambda: 0))
    after = {p.turns[0].colours: 1 + plan.guesses / p.weight for p, plan in zip(positions, plans, strict=True)}
    return 1 + sum(plan.guesses for plan in plans) / len(odds.weights), after | {WIN: 1.0}
