"""Dates written as three numbers, in an order that depends on who saved the file."""

import re
from contextlib import suppress
from datetime import date, timedelta
from enum import Enum
from functools import lru_cache

from bot.games.dates import MONTHS


class Order(Enum):
    """Where the year, the month and the day stand."""

    DAY_FIRST = (2, 1, 0)
    MONTH_FIRST = (2, 0, 1)
    YEAR_FIRST = (0, 1, 2)


_MONTH = re.compile(rf"(?<![a-z])({'|'.join(MONTHS)})")
_LONGEST_DATE = 80  # Which bounds the cache.
_YEARS = range(1900, 3000)
_SPREADSHEET_EPOCH = date(1899, 12, 30)


def readings(text: str) -> dict[Order, date]:
    """The date that the first three numbers give, for each order in which they make one."""
    return _readings(text[:_LONGEST_DATE])


@lru_cache(maxsize=1024)
def _readings(text: str) -> dict[Order, date]:
    parts = re.findall(r"\d{1,9}", text)[:3]
    found: dict[Order, date] = {}
    for order in Order if len(parts) == 3 else ():
        year, month, day = (int(parts[place]) for place in order.value)
        if len(parts[order.value[0]]) == 2:
            year += 2000
        if year in _YEARS:
            with suppress(ValueError):
                found[order] = date(year, month, day)
    return found


def plain_date(text: str) -> date | None:
    """A date that has only one reading: 2026-12-20, 20261220, 20-Dec-26, or a spreadsheet's count of days."""
    if serial := re.fullmatch(r"(\d{5})(?:[.,]\d+)?", text):
        return _SPREADSHEET_EPOCH + timedelta(days=int(serial[1]))
    if compact := re.fullmatch(r"(\d{4})(\d\d)(\d\d)", text):
        text = "-".join(compact.groups())
    if (month := _MONTH.search(text.lower())) and len(numbers := re.findall(r"\d+", text)) >= 2:
        day, year = numbers[1::-1] if len(numbers[0]) == 4 else numbers[:2]
        return readings(f"{year}-{MONTHS.index(month[1]) + 1}-{day}").get(Order.YEAR_FIRST)
    return readings(text).get(Order.YEAR_FIRST) if re.match(r"\d{4}\D", text) else None
