"""Our own CSV: a row a result. Columns are added only at the end."""

import csv
import io
from collections.abc import Iterable

from bot.games import GAMES, Catalogue, Result
from bot.readers.entry import Entry
from bot.readers.sheet import cells
from bot.readers.sheet.headings import COLUMNS


def write_csv(entries: Iterable[Entry], games: Catalogue = GAMES) -> bytes:
    """The entries that hold a result. Excel takes a file for UTF-8 only if it starts with a byte-order mark."""
    data = io.BytesIO()
    with io.TextIOWrapper(data, "utf-8-sig", errors="replace", newline="") as text:
        writer = csv.writer(text)
        writer.writerow(COLUMNS)
        writer.writerows(_cells(entry, entry.outcome, games) for entry in entries if isinstance(entry.outcome, Result))
        text.flush()
        return data.getvalue()


def _cells(entry: Entry, result: Result, games: Catalogue) -> tuple[object, ...]:
    game = games[result.game]
    puzzle = (game.key, game.number(result.day), result.day)
    player = (cells.write_user(entry.user_id), cells.write_name(entry.name))
    score = (result.score, str(result.solved).lower(), str(result.hard).lower())
    return *puzzle, *player, *score, entry.source, result.grid, result.rank, game.lesson
