"""Dates as shares write them, in whichever order the player's phone likes."""

import re
from contextlib import suppress
from datetime import date, timedelta

_AHEAD = timedelta(days=2)  # No player's date is further ahead of another's.
MONTHS = ("jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec")
_MONTH = (
    r"(?:jan(?:uary)?|feb(?:ruary)?|mar(?:ch)?|apr(?:il)?|may|june?|july?|aug(?:ust)?"
    r"|sep(?:t|tember)?|oct(?:ober)?|nov(?:ember)?|dec(?:ember)?)(?![a-z])\.?"
)
_DAY = r"\d\d?(?:st|nd|rd|th)?(?![\d/:]|[.,]\d)"
_YEAR = r"(?:,? 20\d\d(?![\d/]))?"
_MIDDLE = r"(?:-\d\d?-|/\d\d?/|\.\d\d?\.)"  # The same mark twice, since 2.5/10 is a score.
DATE = (
    r"(?:(?:mon|tues?|wed(?:nes)?|thu(?:rs?)?|fri|sat(?:ur)?|sun)(?:day)?,? )?"
    rf"(?:\d{{4}}{_MIDDLE}\d\d?(?![\d/])|\d\d?{_MIDDLE}(?:\d{{4}}|\d\d)(?![\d/])"
    rf"|{_MONTH} {_DAY}{_YEAR}|{_DAY}\.? (?:of )?{_MONTH}{_YEAR})"
)


def read_date(text: str, today: date) -> date | None:
    """The date meant. Where its order or its year is in doubt, that is the nearest one that is not still to come."""
    days = []
    for year, month, day in _readings(text, today):
        with suppress(ValueError):
            days.append(date(year + 2000 if year < 100 else year, month, day))
    return min(days, key=lambda day: (day - today > _AHEAD, abs(day - today)), default=None)


def _readings(text: str, today: date) -> list[tuple[int, int, int]]:
    numbers = [int(digits) for digits in re.findall(r"\d{1,4}", text)]
    if month := next((n for n, name in enumerate(MONTHS, 1) if name in text), None):
        years = numbers[1:] or [today.year - 1, today.year, today.year + 1]
        return [(year, month, numbers[0]) for year in years]
    if len(numbers) != 3:
        return []
    first, second, third = numbers
    return [(first, second, third)] if first > 31 else [(third, first, second), (third, second, first)]
