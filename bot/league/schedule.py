"""When a guild's daily post is due, and which day's board it shows."""

import re
from dataclasses import dataclass
from datetime import UTC, date, datetime, time
from functools import cache
from zoneinfo import ZoneInfo, available_timezones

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
        day = self.date_at(moment) - DAY
        while self._on(day) <= moment:
            day += DAY
        return self._on(day)

    def board_at(self, moment: datetime) -> date:
        """The day shown by the latest post due by `moment`: yesterday's before noon, today's from noon."""
        day = self.date_at(moment)
        while self._on(day) > moment:
            day -= DAY
        return day - DAY if self.at < NOON else day

    def date_at(self, moment: datetime) -> date:
        return moment.astimezone(self.zone).date()

    def _on(self, day: date) -> datetime:
        # In UTC, because Python compares times within one zone by the wall clock. A time that the clocks skip
        # comes an hour later, and one that they repeat comes the first time.
        return datetime.combine(day, self.at, self.zone).astimezone(UTC)


def parse_time(text: str) -> time:
    """Read 9:00, 9am, 21.30 and the like."""
    typed = "".join(text.lower().split())
    if match := _TIME.fullmatch({"noon": "12", "midnight": "0"}.get(typed, typed)):
        hour, minute, half = int(match[1]), int(match[2] or 0), match[3]
        if minute < 60 and (1 <= hour <= 12 if half else hour < 24):
            return time(hour % 12 + 12 * (half == "p") if half else hour, minute)
    raise Mistake("I can't read that time. Try 9:00, 9am or 21.30.")


def parse_zone(text: str) -> ZoneInfo:
    """An IANA zone by its name, or by its city if only one has it."""
    wanted = _fold(text)
    exact = [name for name in _zone_names() if name.lower() == wanted]
    found = exact or [name for name in _zone_names() if name.lower().endswith(f"/{wanted}")]
    if len(found) != 1:
        raise Mistake(
            "I don't know that time zone. Type a big city near you and pick from the list, as in Europe/London."
        )
    return ZoneInfo(found[0])


def zones_like(text: str) -> list[str]:
    """Zone names that hold `text`, those whose city starts with it first."""
    wanted = _fold(text)
    # Etc/GMT+5 is five hours behind, and EST ignores summer time: both mislead, so neither is offered.
    places = [name for name in _zone_names() if name == "UTC" or ("/" in name and not name.startswith("Etc/"))]
    found = [name for name in places if wanted in name.lower()]
    return sorted(found, key=lambda name: not name.lower().rpartition("/")[2].startswith(wanted))


def _fold(text: str) -> str:
    return "_".join(text.lower().split())


@cache
def _zone_names() -> list[str]:
    return sorted(available_timezones() - {"localtime", "Factory"})
