"""Wordle: "Wordle 2,015 4/6*", then a row of five squares for each guess."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from datetime import date
from types import MappingProxyType

from bot.games.game import Game, Refusal, Result, Square
from bot.games.markup import GAP, NUMBER, Rows, digits, sections, word
from bot.games.scales import Score, guesses

GUESSES = 6

_HEADER = re.compile(
    rf"{word('wordle')}{GAP}#?{NUMBER}{GAP}(?:🎉{GAP})?"
    r"(?P<score>[1-6١-٦۱-۶x])/[6٦۶](?!/?\d)(?P<stars>\\\*|\**)"
)
_PALETTE = {"🟩": "g", "🟧": "g", "🟨": "y", "🟦": "y", "⬛": "b", "⬜": "b"}
_SQUARE = f"[{''.join(_PALETTE)}]"
_ROWS = Rows(rf"{_SQUARE}{{5,}}|{_SQUARE}(?: {_SQUARE}){{4}}", _PALETTE)
_GRID = re.compile(r"[gyb]{5}(?:/[gyb]{5})*")
_FOUR_AND_ONE = re.compile(r"ygggg|gyggg|ggygg|gggyg|ggggy")
_SHORT_ROW = re.compile(rf"(?<!{_SQUARE}){_SQUARE}{{4}}(?!{_SQUARE})")
_SAYS_SOMETHING = re.compile(r"[^\W_]")
_ONLY_EMOJI = re.compile(rf"(?:<a?:\w{{1,32}}:\d{{1,20}}>|(?!{_SQUARE}|\?)[\W_])*+")
_WIN = "ggggg"
_NO_GRID = "That Wordle score has no grid. Paste the whole share, or send the score line by itself."


@dataclass(frozen=True, slots=True)
class Answer:
    """The answer to one day's Wordle, in lower case."""

    day: date
    word: str


class Wordle(Game):
    key = "wordle"
    title = "Wordle"
    emoji = "🟩"
    first_day = date(2021, 6, 19)
    first_number = 0
    scale = guesses(GUESSES)
    keyword = "wordle"
    link = "https://www.nytimes.com/games/wordle"
    squares = MappingProxyType({"g": Square("green"), "y": Square("yellow", "•"), "b": Square("grey")})
    grid_size = (5, GUESSES)
    has_hard_mode = True

    def read(self, text: str, today: date) -> Iterator[Result | Refusal]:
        for header, rest in sections(_HEADER, text):
            stated = self._stated(header)
            tries = stated.score or GUESSES
            rows = _read_rows(rest, tries)
            if len(rows) == tries - 1 and _lacks_last_square(rest, won=stated.solved):
                # A win's missing square must be green. A loss's missing square is unknown, so its grid is dropped.
                rows = [*rows, _WIN] if stated.solved else []
            elif not rows and not _is_alone(header):
                if not _SAYS_SOMETHING.search(_before(header)):
                    yield self.refuse("no grid", _NO_GRID)
                continue
            yield self.result(stated.day, stated.score, hard=stated.hard, grid="/".join(rows))

    def read_header(self, text: str) -> Result | None:
        """The result in the first header, without a grid. The official app's shares have none."""
        return self._stated(header) if (header := _HEADER.search(text)) else None

    def _stated(self, header: re.Match[str]) -> Result:
        score = None if header["score"] == "x" else int(header["score"])
        return Result(self.key, self.day(digits(header["number"])), score, score is not None, _is_hard(header))

    def grid_fault(self, grid: str, score: Score | None) -> str | None:
        if not _GRID.fullmatch(grid):
            return "each row should have five squares"
        rows = grid.split("/")
        if len(rows) != (tries := score or GUESSES):
            return f"the grid has too {'few' if len(rows) < tries else 'many'} rows for {score or 'X'}/6"
        if _WIN in rows[:-1]:
            return "the grid goes on after the word was found"
        if score and rows[-1] != _WIN:
            return "the score is a win, but the last row is not all green"
        if not score and rows[-1] == _WIN:
            return "the score is a loss, but the last row is all green"
        if _FOUR_AND_ONE.search(grid):
            return "no guess can give four greens and a yellow"
        return None

    def label(self, day: date) -> str:
        return f"Wordle {self.number(day):,}"

    def show(self, result: Result) -> str:
        return f"{result.score or 'X'}/6{'*' if result.hard else ''}"


def _read_rows(text: str, tries: Score) -> list[str]:
    return _ROWS.read(text, lambda rows: len(rows) == tries)


def _lacks_last_square(text: str, *, won: bool) -> bool:
    """Whether the last row has only four squares, as when typing after a paste replaces the fifth."""
    short = _SHORT_ROW.search(text)
    return bool(short and (not won or all(_PALETTE[square] == "g" for square in short[0])))


def _before(header: re.Match[str]) -> str:
    """The last few characters before a header, on its line."""
    return header.string[max(header.start() - 12, 0) : header.start()].rpartition("\n")[2]


def _is_alone(header: re.Match[str]) -> bool:
    """Whether the message holds only this header, apart from emoji and punctuation."""
    text = header.string
    return not _SAYS_SOMETHING.search(text, 0, header.start()) and bool(_ONLY_EMOJI.fullmatch(text, header.end()))


def _is_hard(header: re.Match[str]) -> bool:
    """Whether the header has the hard-mode star. Markdown's stars come in pairs, so an odd count means that it does."""
    if not header["stars"]:
        return False
    before = _before(header).rstrip("#")
    opening = len(before) - len(before.rstrip("*"))
    return header["stars"] == r"\*" or (opening + header[0].count("*")) % 2 == 1
