"""Values in CSV cells, as we write them and as spreadsheets write them back."""

import re

from bot.text import clean_name
from solver.errors import Mistake

# What a spreadsheet would run as a formula, or turn into a number, a date or a truth value.
_NOT_TEXT = re.compile(
    r"'*+(?:[=+\-@＝＋－＠\s]|(?=\W*+\d)[\d\We]++$|(?:true|false)$|\d\d?[ -][a-z]{3,9}$|[a-z]{3}[ -]\d++$)",
    re.IGNORECASE,
)
_WHOLE = re.compile(r"#?(\d{1,3}[,.'’ \xa0\u202f]\d{3}|\d{1,9})(?:[.,]0+)?")
_USER = re.compile(r"discord:\s*(\d{1,19})", re.IGNORECASE)
# Spreadsheets translate the two words.
_TRUE = ("true", "t", "yes", "y", "1", "wahr", "vrai", "verdadero", "verdadeiro", "vero", "waar", "sant", "prawda")
_FALSE = ("false", "f", "no", "n", "0", "falsch", "faux", "falso", "onwaar", "falskt", "usant", "fałsz")


def write_name(name: str) -> str:
    return f"'{name}" if _NOT_TEXT.match(name) else name


def read_name(cell: str) -> str:
    return clean_name(cell.removeprefix("'") if _NOT_TEXT.match(cell) else cell)


def write_user(user_id: int | None) -> str:
    """With a prefix, because a spreadsheet rounds a number this long."""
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


def read_truth(cell: str, column: str) -> bool | None:
    if not cell:
        return None
    if cell.lower() in _TRUE + _FALSE:
        return cell.lower() in _TRUE
    raise Mistake(f"The {column} column should be true or false.")
