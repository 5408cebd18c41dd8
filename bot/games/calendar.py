"""Which puzzles are live. Everyone plays by their own date, so up to three are live at once."""

from datetime import UTC, date, datetime, timedelta
from typing import NamedTuple
from zoneinfo import ZoneInfo

DAY = timedelta(days=1)
_FIRST_ZONE = timedelta(hours=14)
_LAST_ZONE = timedelta(hours=-12)


class Rollover(NamedTuple):
    """When a puzzle changes, for a game that changes it for everyone at once."""

    zone: str
    hour: int = 0

    def day(self, now: datetime) -> date:
        return (now.astimezone(ZoneInfo(self.zone)) - timedelta(hours=self.hour)).date()


BEE_TURN = Rollover("America/New_York", 3)
bee_day = BEE_TURN.day  # The date of the Spelling Bee that is live at a given time.


def newest_live(now: datetime) -> date:
    """The date in the time zone that is furthest ahead."""
    return (now.astimezone(UTC) + _FIRST_ZONE).date()


def oldest_live(now: datetime) -> date:
    """The date in the time zone that is furthest behind. Every day before it is over for everyone."""
    return (now.astimezone(UTC) + _LAST_ZONE).date()


def oldest_open(now: datetime, late_days: int = 1) -> date:
    """The oldest puzzle that a share sent now can count for: one that was live within the last `late_days`."""
    return oldest_live(now - late_days * DAY)
