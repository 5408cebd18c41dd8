"""A share as words and values. Emoji, punctuation and streaks change from day to day, so they are left out."""

import re
from collections import defaultdict
from collections.abc import Mapping, Sequence
from enum import StrEnum
from functools import lru_cache
from typing import NamedTuple

from bot.games.dates import DATE
from bot.games.markup import CLOCK, DURATION


class Kind(StrEnum):
    WORD = "word"
    ADDRESS = "address"  # A site or a hashtag, which often names the game.
    DATE = "date"
    MARKED = "marked"  # A number after "#", "No." or "Puzzle".
    TIME = "time"
    FRACTION = "fraction"
    PERCENT = "percent"
    FLAME = "flame"  # A number after 🔥, which is a streak unless nothing else can be the score.
    NUMBER = "number"


class Token(NamedTuple):
    kind: Kind
    text: str
    line: int  # A sentence that ends in "!" or "?" counts as a line.
    aside: bool  # A value that opens a bracket, as in "(3 away)".

    @property
    def is_word(self) -> bool:
        return self.kind in (Kind.WORD, Kind.ADDRESS)


class Tokens(NamedTuple):
    all: Sequence[Token]
    openings: Mapping[str, Sequence[int]]  # Where lines start, by the stem of their first word. "" is for a value.


# A plain space more often stands between two numbers than within one.
_SPACED = r"\d\d? \d{3}(?= [\dx]{1,3}[/:])"  # Except in "2 010 4/6".
_AMOUNT = r"(?:[1-9]\d{0,2}(?:[,.'’\xa0\u2009\u202f]\d{3}){1,2}(?!\d)|\d{1,9})(?:[.,]\d{1,3})?(?!\d)"
_SPACED_FRACTION = r"(?:\d\d? \d{3}|\d{1,3}) ?/ ?\d{1,3} 000(?!\d)"  # And in "28 114/50 000".
_LETTERS = r"[^\W\d_]{1,40}+"
_WORD = rf"{_LETTERS}(?:(?:\d{{1,2}}|['’]){_LETTERS}){{0,2}}"
_NOISE = (
    r"(?:(?:current|max|best|longest|win|daily) )?streak[^\w\n]{0,4}\d{1,5}(?: days?)?"
    r"|\d{1,5}[ -](?:(?:day|game|win) streak|(?:day|win)s? in a row)"
    r"|(?:mon|tues|wednes|thurs|fri|satur|sun)day(?:['’]s)?(?![a-z])"
    r"""|\d\u20e3|:[a-z][a-z0-9_]{1,30}:|<[@#a:][^<>\n]{1,60}>|https?://(?:www\.)?|www\.|[“"][^“”"\n]{1,60}[”"]"""
)
_TOKEN = re.compile(
    r"(?P<line>\n\s*+|[!?] )"
    rf"|(?P<date>{DATE})"
    rf"|{_NOISE}"
    r"|(?P<size>\d\d?[x×]\d\d?)(?!\d)"
    r"|(?:#|№|n[or]\.|n[º°]|(?:puzzle|day|game)(?: \\?#)?) ?"
    rf"(?P<marked>{_SPACED}|\d\d?[,.'’\xa0\u202f]\d{{3}}|\d{{1,5}})(?![\d/]|:\d)"
    rf"|(?P<time>{CLOCK}|{DURATION})"
    rf"|(?P<fraction>{_SPACED_FRACTION}|(?:{_AMOUNT}|[x❌💀]) ?/ ?{_AMOUNT})"
    rf"|(?P<percent>{_AMOUNT}) ?%"
    r"|🔥 ?(?P<flame>\d{1,5})(?![\d/:%]|[.,]\d)"
    rf"|(?P<number>{_SPACED}|(?:(?<![\w)])[-−])?{_AMOUNT})|\d++"
    rf"|#(?P<hashtag>{_WORD})|(?P<address>[a-z][a-z0-9-]{{0,30}}+(?:\.[a-z]{{2,20}}+){{1,3}})"
    rf"|(?P<word>{_WORD}|=)"
)
_KINDS = {kind.value: kind for kind in Kind} | {"hashtag": Kind.ADDRESS, "size": Kind.WORD}


@lru_cache(maxsize=1)  # Every taught game asks about the same message.
def tokenise(text: str) -> Tokens:
    """The tokens of a cleaned message."""
    tokens: list[Token] = []
    openings = defaultdict(list)
    line = 0
    for match in _TOKEN.finditer(text):
        if match.lastgroup == "line":
            line += 1
        elif match.lastgroup:
            kind = _KINDS[match.lastgroup]
            aside = kind is not Kind.WORD and text.endswith("(", 0, match.start())
            token = Token(kind, match[match.lastgroup], line, aside)
            if not tokens or tokens[-1].line != line:
                openings[stem(token.text) if token.is_word else ""].append(len(tokens))
            tokens.append(token)
    return Tokens(tokens, dict(openings))


def stem(word: str) -> str:
    """The same for "guess" and "guesses", or "try" and "tries", and whichever apostrophe a phone types."""
    return word.replace("’", "'").rstrip("eisy") or word
