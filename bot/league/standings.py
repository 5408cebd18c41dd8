"""The ranking: each score is a day's difficulty plus a player's skill plus luck, and players are ranked by skill."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from bot.league.scores import Scores

AVERAGE_GAMES = 5  # Every record starts with this many average games, which pulls a short one toward the middle.
ESTABLISHED = 3  # Once anyone has this many games, a single game earns no place.
_ROUNDS = 25


@dataclass(frozen=True, slots=True)
class Standing:
    player: int
    place: int | None  # Shared by ties. None until the player has enough games.
    rating: float  # The cost to expect of them on an average day.
    games: int
    average: float
    wins: int  # Days with the best score, shared or not.


def standings(scores: Scores) -> list[Standing]:
    """Best first, and after them the players with too few games."""
    if not scores:
        return []
    players, who = np.unique(scores.players, return_inverse=True)
    _, when = np.unique(scores.days, return_inverse=True)
    games = np.bincount(who)
    averages = np.bincount(who, scores.costs) / games
    ratings = np.round(scores.costs.mean() + _skills(scores.costs, who, when), 9)

    best = np.full(when.max() + 1, np.inf)
    np.minimum.at(best, when, scores.costs)
    wins = np.bincount(who[scores.solved & (scores.costs == best[when])], minlength=len(players))

    ranked = (games > 1) | (games.max() < ESTABLISHED)
    places = np.searchsorted(np.sort(ratings[ranked]), ratings) + 1
    return [
        Standing(
            player=int(players[n]),
            place=int(places[n]) if ranked[n] else None,
            rating=float(ratings[n]),
            games=int(games[n]),
            average=float(averages[n]),
            wins=int(wins[n]),
        )
        for n in np.lexsort((-games, ratings, ~ranked))
    ]


def _skills(costs: NDArray[np.float64], who: NDArray[np.intp], when: NDArray[np.intp]) -> NDArray[np.float64]:
    """Least squares by turns: a day's difficulty allows for who played, and a player's skill for which days."""
    games, turnout = np.bincount(who), np.bincount(when)
    skills = np.zeros(len(games))
    for _ in range(_ROUNDS):
        difficulty = np.bincount(when, costs - skills[who]) / turnout
        skills = np.bincount(who, costs - difficulty[when]) / (games + AVERAGE_GAMES)
        skills -= skills.mean()
    return skills
