"""The stretches of time that a leaderboard covers. Weeks run from Monday."""

from dataclasses import dataclass
from datetime import date
from enum import StrEnum

from bot.games.calendar import DAY


@dataclass(frozen=True, slots=True)
class Span:
    period: "Period"
    first: date
    last: date

    @property
    def next(self) -> "Span":
        return self.period.around(self.last + DAY)

    @property
    def name(self) -> str:
        return {
            Period.WEEK: f"week of {self.first.day} {self.first:%b %Y}",
            Period.MONTH: f"{self.first:%B %Y}",
            Period.YEAR: str(self.first.year),
            Period.ALL: "all time",
        }[self.period]


class Period(StrEnum):
    WEEK = "week"
    MONTH = "month"
    YEAR = "year"
    ALL = "all"

    def around(self, day: date) -> Span:
        match self:
            case Period.WEEK:
                monday = day - day.weekday() * DAY
                return Span(self, monday, monday + 6 * DAY)
            case Period.MONTH:
                first = day.replace(day=1)
                return Span(self, first, (first + 31 * DAY).replace(day=1) - DAY)
            case Period.YEAR:
                return Span(self, date(day.year, 1, 1), date(day.year, 12, 31))
            case Period.ALL:
                return Span(self, date.min, date.max)
