"""A server's rules: the periods that it plays, and how a period's results become one figure for each player.

| Scoring | A day's value                      | A loss      | A missed day | The figure |
| average | The score                          | 7 guesses   | Left out     | The mean   |
| golf    | Guesses less a par of 4            | 6.5 guesses | 7 guesses    | The total  |
| points  | 6 for one guess, down to 1 for six | 0           | 0            | The total  |
| margin  | The score less that day's average  | 7 guesses   | Left out     | The mean   |
"""

import json
import math
from dataclasses import astuple, dataclass, replace
from datetime import date
from enum import StrEnum
from typing import Self

import numpy as np
from numpy.typing import NDArray

from bot.games import Game
from bot.games.bee import Ranks
from bot.games.calendar import DAY
from bot.games.scales import Ratio, Time
from bot.league.scores import Scores

PAR = 4
NO_POINTS = 7  # This many guesses earn no points. Each guess fewer earns one point.
WEEK_DAYS = 7


class PeriodKind(StrEnum):
    WEEK = "week"
    ROUND = "round"
    MONTH = "month"
    YEAR = "year"
    ALL = "all"


@dataclass(frozen=True, slots=True)
class Period:
    kind: PeriodKind
    first: date
    last: date

    def __contains__(self, day: date) -> bool:
        return self.first <= day <= self.last

    @property
    def is_short(self) -> bool:
        return self.kind in (PeriodKind.WEEK, PeriodKind.ROUND)

    @property
    def days(self) -> range:
        """The period's days, as date ordinals."""
        return range(self.first.toordinal(), self.last.toordinal() + 1)

    @property
    def name(self) -> str:
        if self.is_short:
            return f"{'week of' if self.kind is PeriodKind.WEEK else 'round from'} {self.first.day} {self.first:%b %Y}"
        names = {PeriodKind.MONTH: f"{self.first:%B %Y}", PeriodKind.YEAR: str(self.first.year)}
        return names.get(self.kind, "all time")

    @property
    def heading(self) -> str:
        return self.name[0].upper() + self.name[1:]


class Scoring(StrEnum):
    AVERAGE = "average"
    GOLF = "golf"
    POINTS = "points"
    MARGIN = "margin"

    @property
    def is_total(self) -> bool:
        return self in (Scoring.GOLF, Scoring.POINTS)


SCORINGS = {
    Scoring.AVERAGE: "Average score",
    Scoring.GOLF: f"Golf: guesses less a par of {PAR}, added up",
    Scoring.POINTS: "Points: 6 for one guess, down to 1 for six",
    Scoring.MARGIN: "Margin: each score against that day's average",
}


@dataclass(frozen=True, slots=True)
class Rules:
    scoring: Scoring = Scoring.AVERAGE
    loss: float | None = None  # The guesses that a loss counts as in six-guess games. None means the default.
    miss: float | None = None  # The guesses that a missed day counts as in those games. None means the default.
    dropped: int = 0  # How many of a player's worst days in a week, round or month do not count.
    length: int = WEEK_DAYS  # The days in a week or a round.
    start: int = 1  # The ordinal of any day on which a week or a round begins. 1 is a Monday.

    @classmethod
    def from_json(cls, text: str) -> Self:
        scoring, *rest = json.loads(text)
        return cls(Scoring(scoring), *rest)

    def to_json(self) -> str:
        return json.dumps(astuple(self))

    def period(self, kind: PeriodKind, day: date) -> Period:
        """The period that holds a day. A week and a round both mean whichever of the two the group plays."""
        match kind:
            case PeriodKind.WEEK | PeriodKind.ROUND:
                first = day - (day.toordinal() - self.start) % self.length * DAY
                kind = PeriodKind.WEEK if self.length == WEEK_DAYS else PeriodKind.ROUND
                return Period(kind, first, first + (self.length - 1) * DAY)
            case PeriodKind.MONTH:
                first = day.replace(day=1)
                return Period(kind, first, (first + 31 * DAY).replace(day=1) - DAY)
            case PeriodKind.YEAR:
                return Period(kind, date(day.year, 1, 1), date(day.year, 12, 31))
            case PeriodKind.ALL:
                return Period(kind, date.min, date.max)

    def method(self, game: Game, kind: PeriodKind) -> "Method":
        """Years and all time count no missed days and drop no days. Totals become averages there, or with no par."""
        is_long, has_par = kind in (PeriodKind.YEAR, PeriodKind.ALL), is_six_guesses(game)
        scoring = Scoring.AVERAGE if self.scoring.is_total and (is_long or not has_par) else self.scoring
        loss = (self.loss or (6.5 if scoring is Scoring.GOLF else 7)) if has_par else None
        miss = (self.miss or (7 if scoring.is_total else None)) if has_par and not is_long else None
        return Method(game, scoring, loss, miss, 0 if is_long else self.dropped)

    def average(self, game: Game) -> "Method":
        """The method for a player's plain average, in which a loss costs what the server's rules say."""
        return replace(self, scoring=Scoring.AVERAGE).method(game, PeriodKind.ALL)


def is_six_guesses(game: Game) -> bool:
    return (game.scale.unit, game.scale.most, game.scale.higher) == ("guess", 6, False)


@dataclass(frozen=True, slots=True)
class Method:
    """The rules as they apply to one game and kind of period. Lower values are better, so points are negated."""

    game: Game
    scoring: Scoring
    loss: float | None
    miss: float | None  # None if missed days are left out.
    dropped: int

    def costs(self, scores: Scores) -> NDArray[np.float64]:
        """What each result counts as. A Ratio scale's costs are logarithms, which every scoring but margin undoes."""
        if self.loss:
            return np.where(scores.solved, scores.costs, self.loss)
        if isinstance(self.game.scale, Ratio) and self.scoring is not Scoring.MARGIN:
            return np.exp(np.abs(scores.costs)) * (-1 if self.game.scale.higher else 1)
        return scores.costs

    def show(self, value: float) -> str:
        """A figure: "3.43", "-3", "E", "24 points" or "0.42 guesses better". Figures that read the same are a tie."""
        match self.scoring, self.game.scale:
            case Scoring.GOLF, _:
                return f"{value:+g}" if value else "E"
            case Scoring.POINTS, _:
                return f"{-value:zg} point{'' if value == -1 else 's'}"
            case Scoring.MARGIN, _:
                return self.game.scale.show_gap(value, 2) or "level"
            case _, Ratio():
                return self.game.scale.show_cost(math.copysign(math.log(abs(value)), value))
            case _, Ranks():
                return f"{self.game.scale.show_cost(value)} ({value:.2f})"
        return f"{value:.2f}" if self.loss else self.game.scale.show_cost(value)

    def show_lead(self, ahead: float, behind: float) -> str:
        """The distance between two figures as they are shown, to go before "ahead" or "behind"."""
        if self.scoring is Scoring.MARGIN:
            return self.game.scale.show_gap(round(behind, 2) - round(ahead, 2), 2).rpartition(" ")[0] or "just"
        if isinstance(self.game.scale, Time):
            return self.game.scale.show(round(behind) - round(ahead))
        digits = 1 if isinstance(self.game.scale, Ratio) else 2 if self.scoring.is_total or abs(ahead) < 100 else 0
        lead = round(behind, digits) - round(ahead, digits)
        return f"{lead:g}" if self.scoring.is_total else f"{lead:,.{digits}f}"

    def explain(self) -> str:
        """The text under a leaderboard that says how its figures are worked out."""
        scale, in_points = self.game.scale, self.scoring is Scoring.POINTS
        parts = [f"{SCORINGS[self.scoring]}."]
        if not self.scoring.is_total:
            parts.append(f"{scale.way}.")
        for name, cost in (("A loss", self.loss or scale.loss), ("A missed day", self.miss)):
            if cost is not None:
                parts.append(f"{name} earns {NO_POINTS - cost:g}." if in_points else f"{name} counts as {cost:g}.")
        if self.dropped:
            parts.append(f"The worst {'day is' if self.dropped == 1 else f'{self.dropped} days are'} dropped.")
        if isinstance(scale, Ranks):
            parts.append("Figures are in ranks, with Queen Bee as 0.")
        return " ".join(parts)
