"""The ranking: by how much a player beats the group's average, on the days that they play."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date
from math import ceil

import numpy as np
from numpy.typing import NDArray

from bot.games import Game
from bot.games.scales import Ratio
from bot.league.scores import Scores

DIGITS = 2
ESTABLISHED = 3  # Once anyone has this many games, a single game earns no place.
ENOUGH = 30  # So many games earn a place beside any record, however long.
SHORTEST_RACE = 5  # In days.
RACE_POINTS = 40  # A longer race is sampled.


@dataclass(frozen=True, slots=True)
class Standing:
    player: int
    place: int | None  # Shared by players who show the same figure. None with too few games.
    gap: float  # Their mean cost less the group's, so below zero is better.
    games: int
    average: float
    wins: int  # Days with the best score, shared or not.


@dataclass(frozen=True, slots=True)
class Day:
    """One line of the sum behind a player's figure."""

    day: date
    cost: float
    group: float  # The cost that theirs is set against.
    alone: bool

    @property
    def gap(self) -> float:
        return self.cost - self.group


def standings(scores: Scores, needed: int | None = None) -> list[Standing]:
    """Best first, and after them the players with fewer games than are `needed` for a place."""
    if not scores:
        return []
    players, who = np.unique(scores.players, return_inverse=True)
    games = np.bincount(who)
    averages = np.bincount(who, scores.costs) / games
    # Rounded, so that the order of adding cannot part two equal records.
    gaps = np.round(np.bincount(who, scores.costs - group_costs(scores)) / games, 9)
    wins = np.bincount(who[_won_the_day(scores)], minlength=len(players))

    placed = games >= (games_for_a_place(scores) if needed is None else needed)
    best_first = np.lexsort((-games, gaps, ~placed))
    shown = places([figure(scores.game, gap) for gap in gaps[best_first].tolist()])
    return [
        Standing(
            player=int(players[n]),
            place=place if placed[n] else None,
            gap=float(gaps[n]),
            games=int(games[n]),
            average=float(averages[n]),
            wins=int(wins[n]),
        )
        for n, place in zip(best_first, shown, strict=True)
    ]


def figure(game: Game, gap: float, against: str = "") -> str:
    """A gap in words: "0.42 guesses better", "level", or with `against`, "12% slower than the group"."""
    words = game.show_gap(gap, DIGITS)
    if not against:
        return words or "level"
    return f"{words} than {against}" if words else f"level with {against}"


def average_name(game: Game) -> str:
    """Where scores compare as ratios it is their geometric mean, which a player would not call their average."""
    return "typical" if isinstance(game.scale, Ratio) else "average"


def places(best_first: Sequence[object]) -> list[int]:
    """The place of each. Equals share one: 1, 1, 3."""
    first_seen: dict[object, int] = {}
    return [first_seen.setdefault(value, place) for place, value in enumerate(best_first, 1)]


def games_for_a_place(scores: Scores) -> int:
    """A tenth of the keenest player's games, so that a few lucky ones do not top a long record."""
    most = scores.most_games()
    return 1 if most < ESTABLISHED else min(max(most // 10, 2), ENOUGH)


def group_costs(scores: Scores) -> NDArray[np.float64]:
    """What each result is set against: its day's average, or on a day played alone, the average of all the days."""
    when = scores.days - scores.days.min()
    turnout = np.bincount(when)[when]
    costs: NDArray[np.float64] = np.bincount(when, scores.costs)[when] / turnout
    costs[turnout == 1] = scores.costs.mean()
    return costs


def workings(scores: Scores, player: int) -> list[Day]:
    """A player's days, oldest first. The mean of their gaps is the player's."""
    mine = scores.players == player
    if not mine.any():
        return []
    shared = set(scores.days[~mine].tolist())
    rows = zip(scores.days[mine].tolist(), scores.costs[mine].tolist(), group_costs(scores)[mine].tolist(), strict=True)
    return [Day(date.fromordinal(day), cost, group, day not in shared) for day, cost, group in sorted(rows)]


def race(scores: Scores, players: Sequence[int]) -> dict[int, dict[int, float]]:
    """Each player's gap so far, by day. The first fifth of the days, when one game swings it, is left off."""
    days = np.unique(scores.days).tolist()
    if len(days) < SHORTEST_RACE:
        return {}
    step = ceil(len(days) / RACE_POINTS)
    marks = range(len(days) - 1, len(days) // 5 - 1, -step)[::-1]
    lines = {}
    for player in players:
        gaps = {day.day.toordinal(): day.gap for day in workings(scores, player)}
        total = np.cumsum([gaps.get(day, 0) for day in days])
        games = np.cumsum([day in gaps for day in days])
        lines[player] = {days[n]: float(total[n] / games[n]) for n in marks if games[n]}
    return lines


def _won_the_day(scores: Scores) -> NDArray[np.bool_]:
    when = scores.days - scores.days.min()
    best = np.full(when.max() + 1, scores.order.max())
    np.minimum.at(best, when, scores.order)
    won: NDArray[np.bool_] = scores.solved & (scores.order == best[when])
    return won
