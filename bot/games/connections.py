"""Connections: "Connections", "Puzzle #1293", then a row of four squares for each try."""

import re
from collections.abc import Iterator
from datetime import date

from bot.games.game import BAD_GRID, BAD_SCORE, Game, Refusal, Result
from bot.games.markup import GAP, NUMBER, Rows, puzzle_number, sections

GROUPS = 4
LOSS = 4

_HEADER = re.compile(rf"connections(?<![a-z]connections){GAP}(?:puzzle{GAP})?\\?#{NUMBER}")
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
    scale = f"Fewer mistakes is better, and a loss counts as {LOSS}."
    keyword = "connections"
    buckets = ("0", "1", "2", "3", "X")

    def read(self, text: str) -> Iterator[Result | Refusal]:
        for header, rest in sections(_HEADER, text):
            rows = _ROWS.read(rest, _is_over)
            if _is_over(rows):
                yield self.result(self.day(puzzle_number(header)), min(_mistakes(rows), LOSS), grid="/".join(rows))

    def result(
        self, day: date, score: int | None, *, hard: bool = False, grid: str = "", rank: str = ""
    ) -> Result | Refusal:
        if score is None or not 0 <= score <= LOSS:
            return self.refuse(BAD_SCORE, "A game of Connections has 0 to 4 mistakes.")
        if grid and (fault := _fault(grid, score)):
            return self.refuse(BAD_GRID, f"That Connections cannot count: {fault}.")
        return Result(self.key, day, score, solved=score < LOSS, grid=grid)

    def cost(self, score: int | None, rank: str) -> float:
        return LOSS if score is None else score

    def show(self, result: Result) -> str:
        if not result.solved:
            return "Not solved"
        return {0: "Perfect", 1: "1 mistake"}.get(result.score or 0, f"{result.score} mistakes")

    def bucket(self, result: Result) -> str:
        return str(result.score) if result.solved else "X"


def _groups(rows: list[str]) -> list[str]:
    return [row[0] for row in rows if not row.strip(row[0])]


def _mistakes(rows: list[str]) -> int:
    return len(rows) - len(_groups(rows))


def _is_over(rows: list[str]) -> bool:
    found = len(_groups(rows))
    return found >= GROUPS or len(rows) - found >= LOSS


def _fault(grid: str, score: int) -> str | None:
    """Why no game with this many mistakes could have left this grid."""
    if not _GRID.fullmatch(grid):
        return "each row should have four squares"
    rows = grid.split("/")
    if _is_over(rows[:-1]):
        return "the grid goes on after the game was over"
    if not _is_over(rows):
        return "the grid stops before the game was over"
    if len(set(groups := _groups(rows))) < len(groups):
        return "the same group is found twice"
    if _mistakes(rows) != score:
        return "the grid shows a different number of mistakes"
    return None
