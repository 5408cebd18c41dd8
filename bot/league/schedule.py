"""When a guild's daily post is due, and which day's board it shows."""

import re
from dataclasses import dataclass
from datetime import UTC, date, datetime, time
from zoneinfo import ZoneInfo

from bot.games.calendar import DAY
from solver.errors import Mistake

NOON = time(12)
_TIME = re.compile(r"(\d{1,2})(?:[:.h]?(\d\d))?h?(?:([ap])\.?m?\.?)?")


@dataclass(frozen=True, slots=True)
class Schedule:
    channel_id: int
    at: time
    zone: ZoneInfo

    def next_after(self, moment: datetime) -> datetime:
        return next_time(self.at, self.zone, moment)

    def board_at(self, moment: datetime) -> date:
        """The day shown by the latest post due by `moment`: yesterday's before noon, today's from noon."""
        day = moment.astimezone(self.zone).date()
        while _moment(day, self.at, self.zone) > moment:
            day -= DAY
        return day - DAY if self.at < NOON else day


def next_time(at: time, zone: ZoneInfo, after: datetime) -> datetime:
    """When the clocks in a zone next show a time."""
    day = after.astimezone(zone).date() - DAY
    while _moment(day, at, zone) <= after:
        day += DAY
    return _moment(day, at, zone)


def _moment(day: date, at: time, zone: ZoneInfo) -> datetime:
    # In UTC, because Python compares times within one zone by the wall clock. A time that the clocks skip
    # comes an hour later, and one that they repeat comes the first time.
    return datetime.combine(day, at, zone).astimezone(UTC)


def parse_time(text: str) -> time:
    """Read 9:00, 9am, 21.30 and the like."""
    typed = "".join(text.lower().split())
    if match := _TIME.fullmatch({"noon": "12", "midnight": "0"}.get(typed, typed)):
        hour, minute, half = int(match[1]), int(match[2] or 0), match[3]
        if minute < 60 and (1 <= hour <= 12 if half else hour < 24):
            return time(hour % 12 + 12 * (half == "p") if half else hour, minute)
    raise Mistake("I can't read that time. Try 9:00, 9am or 21.30.")
