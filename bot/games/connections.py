"""Connections: "Connections", "Puzzle #1293", then a row of four squares for each try."""

import re
from collections.abc import Iterator
from dataclasses import replace
from datetime import date
from types import MappingProxyType

from bot.games.game import Feat, Game, Refusal, Result, Square
from bot.games.markup import GAP, NUMBER, Rows, digits, sections, word
from bot.games.scales import Scale, Score

GROUPS = 4
LOSS = 4
_FEWEST_ROWS = 3  # A grid with fewer rows is ignored as chat or an unfinished game, rather than refused as cut short.

_HEADER = re.compile(rf"{word('connections')}{GAP}(?:puzzle{GAP})?\\?#{NUMBER}")
_PALETTE = {"🟨": "y", "🟩": "g", "🟦": "b", "🟪": "p"}
_SQUARE = f"[{''.join(_PALETTE)}]"
_ROWS = Rows(rf"{_SQUARE}{{4,}}|{_SQUARE}(?: {_SQUARE}){{3}}", _PALETTE)
_GRID = re.compile(r"[ygbp]{4}(?:/[ygbp]{4})*")


class Connections(Game):
    key = "connections"
    title = "Connections"
    emoji = "🟪"
    first_day = date(2023, 6, 12)
    first_number = 1
    scale = Scale("mistake", "mistakes", most=LOSS - 1, loss=LOSS)
    keyword = "connections"
    link = "https://www.nytimes.com/games/connections"
    squares = MappingProxyType(
        {"y": Square("yellow", "Y"), "g": Square("green", "G"), "b": Square("blue", "B"), "p": Square("purple", "P")}
    )
    grid_size = (4, GROUPS + LOSS - 1)

    def read(self, text: str, today: date) -> Iterator[Result | Refusal]:
        for header, rest in sections(_HEADER, text):
            rows = _ROWS.read(rest, _is_over)
            left = set(_PALETTE.values()).difference(_groups(rows))
            if len(left) == 1 and not _is_over(rows):  # The last four words can only be the last group.
                rows.append(left.pop() * 4)
            if len(rows) >= _FEWEST_ROWS:
                yield self.result(self.day(digits(header["number"])), min(_mistakes(rows), LOSS), grid="/".join(rows))

    def result(
        self, day: date, score: Score | None, *, hard: bool = False, grid: str = "", rank: str = ""
    ) -> Result | Refusal:
        """A loss keeps its four mistakes as its score."""
        share = super().result(day, None if score == LOSS else score, grid=grid)
        return share if isinstance(share, Refusal) or share.solved else replace(share, score=LOSS)

    def grid_fault(self, grid: str, score: Score | None) -> str | None:
        if not _GRID.fullmatch(grid):
            return "each row should have four squares"
        rows = grid.split("/")
        if _is_over(rows[:-1]):
            return "the grid goes on after the game was over"
        if not _is_over(rows):
            return "the grid stops before the game was over. Paste it again with every row"
        if len(set(groups := _groups(rows))) < len(groups):
            return "the same group is found twice"
        if _mistakes(rows) != (LOSS if score is None else score):
            return "the grid shows a different number of mistakes"
        return None

    def feat(self, result: Result) -> Feat | None:
        return Feat("💜", "purple first") if result.score == 0 and result.grid.startswith("pppp") else None

    def show(self, result: Result) -> str:
        return "Perfect" if result.score == 0 else super().show(result)


def _groups(rows: list[str]) -> list[str]:
    return [row[0] for row in rows if not row.strip(row[0])]


def _mistakes(rows: list[str]) -> int:
    return len(rows) - len(_groups(rows))


def _is_over(rows: list[str]) -> bool:
    found = len(_groups(rows))
    return found >= GROUPS or len(rows) - found >= LOSS
