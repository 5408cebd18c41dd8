"""Which puzzles are live. Everyone plays by their own date, so up to three are live at once."""

from datetime import UTC, date, datetime, timedelta

DAY = timedelta(days=1)
_FIRST_ZONE = timedelta(hours=14)
_LAST_ZONE = timedelta(hours=-12)


def newest_live(now: datetime) -> date:
    """The date where it is latest on Earth."""
    return (now.astimezone(UTC) + _FIRST_ZONE).date()


def oldest_live(now: datetime) -> date:
    """The date where it is earliest on Earth. Every day before it is over for everyone."""
    return (now.astimezone(UTC) + _LAST_ZONE).date()


def oldest_open(now: datetime) -> date:
    """The oldest puzzle that a share sent now can count for: one that was live within the last 24 hours."""
    return oldest_live(now - DAY)
