"""A share as words and values. Emoji, punctuation and streaks change from day to day, so they are left out."""

import re
from collections import defaultdict
from collections.abc import Mapping, Sequence
from enum import StrEnum
from functools import lru_cache
from itertools import islice
from typing import NamedTuple

from bot.games.calendar import DATE
from bot.games.markup import CLOCK, DURATION, read_number


class Kind(StrEnum):
    WORD = "word"
    ADDRESS = "address"  # A site or a hashtag, which often names the game.
    DATE = "date"
    MARKED = "marked"  # A number after "#", "No." or "Puzzle".
    TIME = "time"
    FRACTION = "fraction"
    PERCENT = "percent"
    FLAME = "flame"  # A number after 🔥, which is a streak unless nothing else can be the score.
    MINUTES = "minutes"  # The 3 of "3m", which a game that is not timed reads as a plain number.
    NUMBER = "number"


class Token(NamedTuple):
    at: int  # The token's index in the message. It is the first field, so tokens sort by it.
    kind: Kind
    text: str
    stem: str
    line: int  # A sentence that ends in "!" or "?" counts as a line.
    end: int  # The offset in the text at which the token ends.
    aside: bool  # Whether it is a value straight after an opening bracket, like the 3 in "(3 away)".
    remark: bool  # Whether it is a word that may differ from day to day, such as praise or a difficulty.
    is_word: bool  # Whether it is a word or an address, and not a remark.

    @property
    def written(self) -> str:
        """The token as a score is shown: with its "%" or "m", and with the "no" of "no mistakes" as 0."""
        text = "0" if self.text.isalpha() else self.text.replace("x", "X")
        return text + {Kind.PERCENT: "%", Kind.MINUTES: "m"}.get(self.kind, "")

    @property
    def sides(self) -> tuple[float, float]:
        """The 4 and the 6 of "4/6", with 0 for a side that is not a number."""
        got, _, out_of = self.text.partition("/")
        return read_number(got.strip()) or 0, read_number(out_of.strip()) or 0

    @property
    def puzzle_number(self) -> int | None:
        number = read_number(self.text) if self.kind in (Kind.MARKED, Kind.NUMBER) else None
        return number if isinstance(number, int) and 0 <= number < 100_000 else None


class Tokens(NamedTuple):
    all: Sequence[Token]
    openings: Mapping[str, Sequence[int]]  # Each line's first index, by its first word's stem ("" for a value).
    words: Sequence[int]  # The index of each word, followed by the number of tokens.
    values: Mapping[tuple[Kind, bool], Sequence[int]]  # Indexes by (kind, whether to include bracketed values).


UNITS = "guess try attempt move point mistake hint clue word step star swap turn error stroke round"
LOSS_WORDS = frozenset(("away", "didn't", "failed", "gave", "lost", "stumped", "unsolved"))

_MOST_TOKENS = 1000  # Discord's longest message holds about 800 words.
_PRAISE = "amazing|awesome|brilliant|excellent|fantastic|flawless|genius|good|great|nice|okay|perfect|superb|wow"
# Remarks: bracketed words after a value, an exclamation after the puzzle's number or a dash, praise, a grade or a flag.
_REMARK = re.compile(
    r"(?<=\d)[ ,*]{0,3}+\([^\d()\n]{1,24}+\)|(?:#\d{1,5}+|\d(?= [—–·-]))[^\w\n]{1,6}+(?:[^\W\d]{1,12}+ ?){1,3}!"
    rf"|\b(?:{_PRAISE})(?: job| work)?\b(?! [a-z#])|(?<=[—–·-] )[a-fs](?=[+-]? \(?\d)|[🇦-🇿]{{2}}"
)
_NEVER_REMARKS = LOSS_WORDS | {"archive", "practice", "random", "unlimited"}
# A plain space usually separates two numbers. It groups thousands only in _SPACED, _LABELLED and _SPACED_FRACTION.
_SPACED = r"\d\d? \d{3}(?= [\dx]{1,3}[/:])"  # A puzzle number before a score, as in "2 010 4/6".
_LABELLED = r"(?:(?<=got )|(?<=scored )|(?<=: ))[1-9]\d? \d{3}(?![\d/:%]| \d)"  # As in "I got 9 360".
_AMOUNT = r"(?:[1-9]\d{0,2}(?:[,.'’\xa0\u2009\u202f]\d{3}){1,2}(?!\d)|\d{1,9})(?:[.,]\d{1,3})?(?!\d)"
_SPACED_FRACTION = r"(?:\d\d? \d{3}|\d{1,3}) ?/ ?\d{1,3} 000(?!\d)"  # As in "28 114/50 000".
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
    r"|(?P<minutes>\d\d?)(?=m\b)"
    rf"|(?P<none>no|zero)(?= (?:tries|{UNITS.replace(' ', '|')})(?:e?s)?\b)"
    rf"|(?P<number>{_SPACED}|{_LABELLED}|(?:(?<![\w)])[-−])?{_AMOUNT})|\d++"
    rf"|#(?P<hashtag>{_WORD})|(?P<address>[a-z][a-z0-9-]{{0,30}}+(?:\.[a-z]{{2,20}}+){{1,3}})"
    rf"|(?P<word>{_WORD}|=|[🇦-🇿]{{2}})"
)
_WORD_KINDS = (Kind.WORD, Kind.ADDRESS)
_KINDS = {kind.value: kind for kind in Kind} | {"hashtag": Kind.ADDRESS, "size": Kind.WORD, "none": Kind.NUMBER}


@lru_cache(maxsize=1)  # One entry is enough, since each taught game tokenises the same message in turn.
def tokenise(text: str) -> Tokens:
    """The tokens of a cleaned message."""
    remarks = {at for match in _REMARK.finditer(text) for at in range(*match.span())}
    tokens: list[Token] = []
    openings, values = defaultdict(list), defaultdict(list)
    line, is_opening = 0, True
    for match in islice(_TOKEN.finditer(text), _MOST_TOKENS):
        if (group := match.lastgroup) == "line":
            line, is_opening = line + 1, True
        elif group:
            kind, written, start = _KINDS[group], match[group], match.start()
            is_value = kind not in _WORD_KINDS
            aside = group != "word" and text.endswith("(", 0, start)
            remark = group == "word" and start in remarks and written not in _NEVER_REMARKS
            if is_opening:
                openings["" if is_value else stem(written)].append(len(tokens))
            values[kind, True].append(len(tokens))
            if not aside:
                values[kind, False].append(len(tokens))
            is_opening = is_opening and remark
            is_word = not is_value and not remark
            tokens.append(Token(len(tokens), kind, written, stem(written), line, match.end(), aside, remark, is_word))
    return Tokens(tokens, openings, [*(token.at for token in tokens if token.is_word), len(tokens)], values)


@lru_cache(maxsize=1024)
def stem(word: str) -> str:
    """Reduce a word so that "guess" equals "guesses", "try" equals "tries", and curly apostrophes equal plain ones."""
    return word.replace("’", "'").rstrip("eisy") or word
