"""The periods that a leaderboard covers. Weeks run from Monday."""

from dataclasses import dataclass
from datetime import date
from enum import StrEnum

from bot.games.calendar import DAY


@dataclass(frozen=True, slots=True)
class Period:
    kind: "PeriodKind"
    first: date
    last: date

    @property
    def next(self) -> "Period":
        return self.kind.around(self.last + DAY)

    @property
    def name(self) -> str:
        return {
            PeriodKind.WEEK: f"week of {self.first.day} {self.first:%b %Y}",
            PeriodKind.MONTH: f"{self.first:%B %Y}",
            PeriodKind.YEAR: str(self.first.year),
            PeriodKind.ALL: "all time",
        }[self.kind]


class PeriodKind(StrEnum):
    WEEK = "week"
    MONTH = "month"
    YEAR = "year"
    ALL = "all"

    def around(self, day: date) -> Period:
        match self:
            case PeriodKind.WEEK:
                monday = day - day.weekday() * DAY
                return Period(self, monday, monday + 6 * DAY)
            case PeriodKind.MONTH:
                first = day.replace(day=1)
                return Period(self, first, (first + 31 * DAY).replace(day=1) - DAY)
            case PeriodKind.YEAR:
                return Period(self, date(day.year, 1, 1), date(day.year, 12, 31))
            case PeriodKind.ALL:
                return Period(self, date.min, date.max)
