"""A period's table in one game. `rules` says how each scoring works; this applies it to the results."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from datetime import date
from math import ceil

import numpy as np
from numpy.typing import NDArray

from bot.games import Game
from bot.games.calendar import DAY
from bot.league.rules import NO_POINTS, PAR, Method, Period, PeriodKind, Rules, Scoring
from bot.league.scores import Scores

FEWEST_GAMES = 4  # Half a week. No title is won with fewer, however new the group.
ESTABLISHED = 3  # Once anyone has this many games, a single game earns no place.
ENOUGH = 30  # A place needs a tenth as many games as the most active player has, but that tenth is capped at this.


@dataclass(frozen=True, slots=True)
class Standing:
    player: int
    place: int | None  # None if the player has too few games for a place.
    value: float  # Lower is better. `Method.show` formats it for display.
    games: int
    missed: int  # The days that are over and were not played.
    dropped: frozenset[int]  # The days that do not count, as ordinals.


@dataclass(frozen=True, slots=True)
class Contest:
    """One period, played under some rules."""

    period: Period
    rules: Rules
    began: date  # The day of the group's first result in any game.
    today: date = date.max  # The days before this one are over.

    @property
    def is_over(self) -> bool:
        return self.period.last < self.today

    @property
    def games_for_a_title(self) -> int:
        """The games needed for a title: half the period's puzzles since the group began, and at least FEWEST_GAMES."""
        return max(ceil(self.puzzles_from(self.began) / 2), FEWEST_GAMES)

    def puzzles_from(self, day: date) -> int:
        return max((self.period.last - max(day, self.period.first)).days + 1, 0)

    def table(self, scores: Scores) -> "Table":
        """Rank the players. Results from outside the period are ignored."""
        scores = scores.between(self.period.first, self.period.last)
        method = self.rules.method(scores.game, self.period.kind)
        needed = self._games_for_a_place(scores) if method.miss is None else 1
        return Table(self, scores, method, needed, _rank(self, scores, method, needed) if scores else [])

    def table_after(self, scores: Scores, day: date) -> "Table":
        """The table as it was when a day ended."""
        return replace(self, today=min(self.today, day + DAY)).table(scores.between(date.min, day))

    def _games_for_a_place(self, scores: Scores) -> int:
        """The games needed for a place: enough that a few lucky games cannot lead, and the leader can win the title.

        Once fewer than two players can play enough for a title, half the most active player's games are enough.
        """
        most, second_most = scores.most_games()
        least = 1 if most < ESTABLISHED else min(max(most // 10, 2), ENOUGH)
        if self.period.kind is PeriodKind.ALL:
            return least
        by_now = self.games_for_a_title - self.puzzles_from(self.today)
        return max(least, by_now if second_most >= by_now else min(by_now, ceil(most / 2)))


@dataclass(frozen=True, slots=True)
class Table:
    contest: Contest
    scores: Scores
    method: Method
    needed: int  # How many games a player needs to be given a place.
    rows: Sequence[Standing]  # Best first, and after them the players with no place.

    @property
    def game(self) -> Game:
        return self.scores.game

    @property
    def placed(self) -> list[Standing]:
        return [row for row in self.rows if row.place]

    @property
    def leaders(self) -> tuple[int, ...]:
        return tuple(sorted(row.player for row in self.rows if row.place == 1))

    @property
    def chasers(self) -> tuple[int, ...]:
        """The players in the place after the leaders'."""
        return tuple(sorted(row.player for row in self.rows if row.place == len(self.leaders) + 1))

    @property
    def is_contested(self) -> bool:
        """Whether the table can give a title: two players have a place, and two have played half the puzzles so far.

        Where a missed day has a cost, only one player needs to have played half the puzzles.
        """
        so_far = self.contest.puzzles_from(self.contest.began) - self.contest.puzzles_from(self.contest.today)
        most, second_most = self.scores.most_games()
        games = most if self.method.miss else second_most
        return len(self.placed) > 1 and games >= max(ceil(so_far / 2), FEWEST_GAMES)

    def to_catch_up(self, chaser: int) -> int:
        """The most guesses on the last day with which a player catches a leader who scores par, or 0 if none will."""
        leader, finished = self.leaders[0], replace(self.contest, today=date.max)
        for guesses in range(6, 0, -1):
            rows = finished.table(self.scores.adding(finished.period.last, {leader: PAR, chaser: guesses})).placed
            ends = {row.player: row.place or 0 for row in rows}
            if leader in ends and chaser in ends and ends[chaser] <= ends[leader]:
                return guesses
        return 0


def _rank(contest: Contest, scores: Scores, method: Method, needed: int) -> list[Standing]:
    """Each day gives each player a value, the worst few are dropped, and the rest are added or averaged."""
    is_all_time = contest.period.kind is PeriodKind.ALL
    days = np.unique(scores.days) if is_all_time else np.array(contest.period.days)
    players, who = np.unique(scores.players, return_inverse=True)
    values = np.full((len(players), len(days)), np.nan)
    values[who, np.searchsorted(days, scores.days)] = method.costs(scores)
    played = ~np.isnan(values)
    missed = ~played & (days < contest.today.toordinal())
    baseline = {Scoring.GOLF: PAR, Scoring.POINTS: NO_POINTS}.get(method.scoring, 0)
    baselines = _daily_averages(values) if method.scoring is Scoring.MARGIN else baseline
    values = np.where(missed, method.miss or np.nan, values) - baselines

    dropped = np.zeros_like(played)
    if method.dropped:
        # A missed day that has no value sorts last, so it is the first to be dropped. One day always counts.
        kept = np.maximum((played | missed).sum(axis=1) - method.dropped, 1)
        dropped = ~np.isnan(values) & (values.argsort(axis=1, kind="stable").argsort(axis=1) >= kept[:, None])
        values[dropped] = np.nan
    # Rounded, so that the order of adding cannot separate two equal records.
    figures = np.round((np.nansum if method.scoring.is_total else np.nanmean)(values, axis=1), 9)

    games, misses = played.sum(axis=1), missed.sum(axis=1)
    best_first = np.lexsort((-games, figures, games < needed)).tolist()
    return [
        Standing(
            player=int(players[n]),
            place=place if games[n] >= needed else None,
            value=float(figures[n]),
            games=int(games[n]),
            missed=int(misses[n]),
            dropped=frozenset(days[dropped[n]].tolist()),
        )
        for n, place in zip(best_first, places([method.show(float(figures[n])) for n in best_first]), strict=True)
    ]


def _daily_averages(values: NDArray[np.float64]) -> NDArray[np.float64]:
    """The group's average on each day. A day with fewer than two players gets the average of all the results."""
    turnout = (~np.isnan(values)).sum(axis=0)
    return np.where(turnout > 1, np.nansum(values, axis=0) / np.maximum(turnout, 1), np.nanmean(values))


def places(best_first: Sequence[object]) -> list[int]:
    """The place of each value in a sorted list. Equal values share a place: 1, 1, 3."""
    first_seen: dict[object, int] = {}
    return [first_seen.setdefault(value, place) for place, value in enumerate(best_first, 1)]
