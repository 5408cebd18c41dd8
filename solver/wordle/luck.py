"""What a paste tells once the opener is known: how lucky the start was, and how the player did from there.

Par is the guesses that best play takes after an opener. The first row moves it: the luck of the start is how far.
"""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import lru_cache
from statistics import fmean

from solver.wordle import rankings
from solver.wordle.habits import Habits, Start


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
    """Sum up games, given the guesses that each took. Those with no known opener that fits are left out."""
    taken, luck, over_par = [], [], []
    for start, score in guesses.items():
        opener = habits.word_in(start)
        if opener and (par := _pars(opener).get(start.colours)):
            taken.append(score)
            luck.append(rankings.look_up(opener).guesses - par)
            over_par.append(score - par)
    if not taken:
        return None
    return Record(len(taken), fmean(taken), sum(luck), fmean(over_par), sum(over < 0 for over in over_par))


@lru_cache(maxsize=256)
def _pars(opener: str) -> dict[str, float]:
    """Par for the whole game, after each first row that the opener can give."""
    return {row: 1 + to_go for row, to_go in rankings.guesses_after(opener).items()}
