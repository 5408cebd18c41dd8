"""Which puzzles are live, and dates as shares, sheets and command options write them.

Everyone plays by their own date, so up to three puzzles are live at once.
"""

import re
from calendar import monthrange
from contextlib import suppress
from datetime import UTC, date, datetime, timedelta
from enum import Enum
from functools import lru_cache
from itertools import permutations, product
from typing import NamedTuple
from zoneinfo import ZoneInfo

DAY = timedelta(days=1)
_FIRST_ZONE = timedelta(hours=14)
_LAST_ZONE = timedelta(hours=-12)
# The pieces of DATE, a pattern that finds a date in a lower-case message without the cost of parsing it.
_MONTH = (
    r"(?:jan(?:uary)?|feb(?:ruary)?|mar(?:ch)?|apr(?:il)?|may|june?|july?|aug(?:ust)?"
    r"|sep(?:t|tember)?|oct(?:ober)?|nov(?:ember)?|dec(?:ember)?)(?![a-z])\.?"
)
_WEEKDAY = r"(?:mon|tues?|wed(?:nes)?|thu(?:rs?)?|fri|sat(?:ur)?|sun)(?:day)?,? "
_DAY = r"\d\d?(?:st|nd|rd|th)?(?![\d/:]|[.,]\d)"
_YEAR = r"(?:,? 20\d\d(?![\d/]))?"
_MIDDLE = r"(?:-\d\d?-|/\d\d?/|\.\d\d?\.)"  # Both separators must be the same, since 2.5/10 is a score.
DATE = (
    rf"(?:{_WEEKDAY})?(?:\d{{4}}{_MIDDLE}\d\d?(?![\d/])|\d\d?{_MIDDLE}(?:\d{{4}}|\d\d)(?![\d/])"
    rf"|{_MONTH} {_DAY}{_YEAR}|{_DAY}\.? (?:of )?{_MONTH}{_YEAR})"
)
# How each month begins in English, French, German, Italian, Portuguese and Spanish.
_MONTHS = (
    "jan|ene|gen f[eé][bv] m[aä]r a[pvb]r ma[yig] jun|juin|giu jul|juil|lug aug|aoû|ago sep|set o[cktu]t nov d[eéi][cz]"
)
_WHICH_MONTH = re.compile("|".join(f"({starts})" for starts in _MONTHS.split()))

_DIGITS = re.compile(r"(?<![\d:])(\d{1,4})([^\da-z:]{1,3})(\d\d?)(?:\2|[月월] ?)(\d{1,4})(?![\d:])")
_COMPACT = re.compile(r"^(\d{4})(\d\d)(\d\d)$")
_WORDS = re.compile(r"[a-z]{3}.*\d|\d.*[a-z]{3}")
_CLOCK = re.compile(r"\d\d?:[\d:.]+(?:\s?[ap]m)?")
_LONGEST = 80
_YEARS = range(1905, 3000)
_NO_YEAR = 1904  # We have dateparser use this year to mark a date with none. As a leap year, it allows 29 February.
_AHEAD = timedelta(days=2)  # The most that one player's local date can be ahead of another's.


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


class DateOrder(Enum):
    """The positions of the year, the month and the day."""

    DAY_FIRST = (2, 1, 0)
    MONTH_FIRST = (2, 0, 1)
    YEAR_FIRST = (0, 1, 2)


def parse_date(text: str, today: date | None = None, languages: tuple[str, ...] = ("en",)) -> dict[DateOrder, date]:
    """The day that the text means in each DateOrder that fits it. A month in words gives the same day in every order.

    A date with no year is the latest such day that can have begun by `today`. Without `today`, the year is required.
    """
    text, days = _COMPACT.sub(r"\1-\2-\3", text[:_LONGEST].lower()), {}
    if digits := _DIGITS.search(text):  # Not dateparser: it swaps the day and the month to make an order fit.
        for order in DateOrder:
            year, month, day = (digits.group(1, 3, 4)[position] for position in order.value)
            with suppress(ValueError):
                days[order] = date(int(year) + 2000 * (len(year) == 2), int(month), int(day))
    elif _WORDS.search(text):
        # Set any time to noon, so that a day's timestamps share a cache entry and no time zone shifts their date.
        found = _parse_words(_CLOCK.sub("12:00", re.sub(f"^{_WEEKDAY}", "", text)), languages)
        if found and today and found.year == _NO_YEAR:
            last = today + _AHEAD
            with suppress(ValueError):
                found = found.replace(year=last.year - (found > date(_NO_YEAR, last.month, last.day)))
        days = dict.fromkeys(DateOrder, found) if found else {}
    return {order: day for order, day in days.items() if day.year in _YEARS}


@lru_cache(maxsize=256)
def nearest_date(text: str, today: date) -> date | None:
    """Parse the date in a share sent `today`. If it is ambiguous, prefer a day that has begun, and then the nearest.

    Every message is read on the event loop, so this avoids dateparser, which needs up to 2 ms for a date.
    """
    numbers = [int(number) for number in sorted(re.findall(r"\d+", text), key=len)]
    month, days = _WHICH_MONTH.search(text.lower()), []
    if not numbers or (not month and len(numbers) != 2):
        days = list(parse_date(re.sub(r"[^\d./-]", "", text)).values())
    else:
        stated = [year + 2000 * (year < 100) for year in numbers[1:] if month]
        pairs = [(month.lastindex or 0, numbers[0])] if month else permutations(numbers)
        for year, (month_number, day) in product(stated or range(today.year - 1, today.year + 2), pairs):
            if year in _YEARS and 0 < month_number <= 12 and 0 < day <= monthrange(year, month_number)[1]:
                days.append(date(year, month_number, day))
    return min(days, key=lambda day: (day - today > _AHEAD, abs(day - today)), default=None)


@lru_cache(maxsize=4096)
def _parse_words(text: str, languages: tuple[str, ...]) -> date | None:
    import dateparser

    settings = {
        "PARSERS": ["absolute-time"],
        "REQUIRE_PARTS": ["day", "month"],
        "RELATIVE_BASE": datetime(_NO_YEAR, 1, 1),  # noqa: DTZ001
        "TIMEZONE": "UTC",
    }
    try:
        found: datetime | None = dateparser.parse(text, languages=list(languages), settings=settings)
    except (OverflowError, ValueError):
        return None
    return found.date() if found else None
