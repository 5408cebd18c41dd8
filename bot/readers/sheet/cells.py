"""Values in CSV cells, as we write them and as spreadsheets write them back."""

import re
from collections.abc import Iterable
from datetime import date, timedelta
from functools import lru_cache

from bot.games import Game, Score
from bot.games.calendar import DateOrder, parse_date
from bot.games.markup import read_time
from bot.games.scales import Time
from bot.text import clean_name
from solver.errors import Mistake

AMBIGUOUS_DATE = "ambiguous date"

# Matches text that a spreadsheet would run as a formula, or convert to a number, a date or a boolean.
_NOT_TEXT = re.compile(
    r"'*+(?:[=+\-@＝＋－＠\s]|(?=\W*+\d)[\d\We]++$|(?:true|false)$|\d\d?[ -][a-z]{3,9}$|[a-z]{3}[ -]\d++$)",
    re.IGNORECASE,
)
_WHOLE = re.compile(r"#?(\d{1,3}[,.'’ \xa0\u202f]\d{3}|\d{1,9})(?:[.,]0+)?")
_THREE_PLACES = re.compile(r"-?[1-9]\d{0,2}([.,])\d{3}")
_DOTTED_TIME = re.compile(r"(\d\d?)[.,](?!0+$)([0-5]\d?)")
_SCORE = re.compile(r"(?:[-:]?\d[\d.,:]{0,12}|x)(?:/\d+)?\*?")
_PADDED = re.compile(r"(\d\d?:\d\d):00(?:\sAM)?")
_LOSSES = ("fail", "failed", "loss", "lost", "dnf", "❌")
_ABSENCES = ("", "-", "–", "—", "na", "n/a", "#n/a", "nan", "null", "dnp")
_USER = re.compile(r"discord:\s*(\d{1,19})", re.IGNORECASE)
_LANGUAGES = ("en", "de", "fr", "es", "it", "pt", "nl", "sv", "da", "nb", "pl")
_SPREADSHEET_EPOCH = date(1899, 12, 30)
# Spreadsheets translate TRUE and FALSE.
_TRUE = ("true", "t", "yes", "y", "1", "wahr", "vrai", "verdadero", "verdadeiro", "vero", "waar", "sant", "prawda")
_FALSE = ("false", "f", "no", "n", "0", "falsch", "faux", "falso", "onwaar", "falskt", "usant", "fałsz")


def write_name(name: str) -> str:
    return f"'{name}" if _NOT_TEXT.match(name) else name


def read_name(cell: str) -> str:
    return clean_name(cell.removeprefix("'") if _NOT_TEXT.match(cell) else cell)


def write_user(user_id: int | None) -> str:
    """Write a user id with a prefix, because a spreadsheet would round a bare number this long."""
    return "" if user_id is None else f"discord:{user_id}"


def read_user(cell: str) -> int | None:
    if not cell:
        return None
    if (match := _USER.fullmatch(cell)) and 0 < int(match[1]) < 2**63:
        return int(match[1])
    raise Mistake("The player_id should be empty, or like discord:123456789012345678, which spreadsheets leave alone.")


def read_number(cell: str, column: str) -> int | None:
    if not cell:
        return None
    if match := _WHOLE.fullmatch(cell):
        return int("".join(filter(str.isdecimal, match[1])))
    raise Mistake(f"The {column} should be a whole number, written in digits.")


def is_number(cell: str) -> bool:
    return _WHOLE.fullmatch(cell) is not None


def is_puzzle(cell: str) -> bool:
    """Whether a cell looks like a puzzle number. A lower number may be a row number, and a higher one a date."""
    return is_number(cell) and 100 <= (read_number(cell, "puzzle") or 0) < 10_000


def is_date(cell: str) -> bool:
    """Whether a cell can only be a date. A spreadsheet's five-digit date serial is excluded: it could be a score."""
    return not re.fullmatch(r"\d{5}([.,]\d+)?", cell) and bool(read_dates(cell))


def is_day(cell: str) -> bool:
    return is_puzzle(cell) or is_date(cell)


def is_loss(cell: str) -> bool:
    return cell.lower() in _LOSSES


def is_absent(cell: str) -> bool:
    """Whether a cell is empty or says that the player did not play."""
    return cell.lower() in _ABSENCES


def unpadded(cell: str) -> str:
    """Drop the ":00" that a spreadsheet adds to a time: "1:39:00" becomes 1:39, and "12:47:00 AM" becomes 0:47."""
    match = _PADDED.fullmatch(re.sub(r"^12(?=:.*AM)", "0", cell))
    return match[1] if match else cell


def is_score(cell: str) -> bool:
    """Whether a cell could be a score in some game."""
    text = unpadded(cell).lower()
    return is_loss(text) or is_number(text) or _SCORE.fullmatch(text) is not None or read_time(text) is not None


def is_text(cell: str) -> bool:
    return not is_score(cell) and not is_day(cell)


def read_score(cell: str, game: Game, delimiter: str) -> Score | None:
    """Parse a score, or return None for a loss. The sheet's delimiter decides whether 2,125 or 2.125 is a fraction."""
    if is_loss(cell):
        return None
    if isinstance(game.scale, Time):
        # No built-in game is timed to less than a second.
        if not game.lesson and (time := _DOTTED_TIME.fullmatch(cell)):
            raise Mistake(f"If {cell} is minutes and seconds, write it as {time[1]}:{time[2]:0<2}.")
        cell = f"0{cell}" if cell.startswith(":") else cell
    if game.scale.whole or not (match := _THREE_PLACES.fullmatch(cell)):
        return game.read_score(cell)
    fraction, whole = float(cell.replace(",", ".")), int(cell.replace(match[1], ""))
    if match[1] == ("," if delimiter == ";" else "."):
        return int(fraction) if fraction.is_integer() else fraction
    if delimiter == ",":
        return whole
    raise Mistake(f"The score {cell} could be {fraction} or {whole}. Save the sheet with commas between its cells.")


def read_truth(cell: str, column: str) -> bool | None:
    if not cell:
        return None
    if cell.lower() in _TRUE + _FALSE:
        return cell.lower() in _TRUE
    raise Mistake(f"The {column} column should be true or false.")


@lru_cache(maxsize=256)
def read_dates(cell: str) -> dict[DateOrder, date]:
    """The date that a cell means in each date order that fits it. Five digits are a spreadsheet's date serial."""
    if serial := re.fullmatch(r"(\d{5})(?:[.,]\d+)?", cell):
        return dict.fromkeys(DateOrder, _SPREADSHEET_EPOCH + timedelta(days=int(serial[1])))
    return parse_date(cell, languages=_LANGUAGES)


def date_orders(dates: Iterable[tuple[str, date | None]]) -> set[DateOrder]:
    """The date orders that fit a file's dates. Each item is a cell, and the day that it is known to mean or None."""
    orders = set(DateOrder)
    for cell, known in dates:
        if len(days := read_dates(cell)) > 1 or DateOrder.YEAR_FIRST not in days:  # ISO dates give no evidence.
            orders &= {order for order, day in days.items() if known in (None, day)} or orders
    return orders


def meanings(cell: str, orders: set[DateOrder]) -> set[date]:
    """The dates that a cell can mean, given the file's `orders`. Year-first is used only if no other order fits."""
    days = read_dates(cell)
    days = {order: day for order, day in days.items() if order in orders} or days
    return {day for order, day in days.items() if order is not DateOrder.YEAR_FIRST} or set(days.values())
