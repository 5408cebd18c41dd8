"""wordhive openers."""

from collections import defaultdict
from collections.abc import Iterable
from datetime import UTC, date, datetime
from pathlib import Path
from typing import Annotated

import typer
from rich.table import Table
from rich.text import Text

from bot.cli import learned
from bot.cli.printing import Json, show, show_json
from bot.games import WORDLE, Result
from bot.readers.entry import Entry
from bot.readers.files import read_history
from bot.text import mask_phone
from solver.errors import Mistake
from solver.wordle.habits import LATEST, FirstRow, read_habit
from solver.wordle.words import LENGTH


def openers(
    file: Annotated[Path, typer.Argument(exists=True, dir_okay=False, help="A file that /results import reads.")],
    as_json: Json = False,
) -> None:
    """Tell each player's Wordle opener from their grids."""
    with file.open("rb") as data:
        players = _first_rows(read_history(file.name, data, datetime.now(UTC)))
    if not players:
        raise Mistake(f"{file} has no Wordle results in it. Give a file with players' shares.")
    answers = learned.wordle_answers()
    table = Table("Player", "Grids", "Opener", "Sure", box=None, pad_edge=False)
    for name, rows in sorted(players, key=lambda player: player[0].casefold()):
        habit = read_habit(FirstRow(day, rows[day], answers.get(day)) for day in sorted(rows)[-LATEST:])
        if as_json:
            show_json({"player": name, "games": len(rows), "opener": habit.opener, "confidence": habit.confidence})
        elif habit.opener:
            table.add_row(Text(name), str(len(rows)), habit.opener.upper(), f"{min(habit.confidence, 0.99):.0%}")
        else:
            table.add_row(Text(name), str(len(rows)), "can't tell")
    if not as_json:
        show(table)
        if not any(day in answers for _, rows in players for day in rows):
            typer.echo("\nThat takes months of grids. With the answers, from `wordhive learn`, it takes two weeks.")


def _first_rows(entries: Iterable[Entry]) -> list[tuple[str, dict[date, str]]]:
    """Each Wordle player's latest name, and the first row of their first grid on each day."""
    names: dict[int | str, str] = {}
    rows: defaultdict[int | str, dict[date, str]] = defaultdict(dict)
    for entry in entries:
        if isinstance(result := entry.outcome, Result) and result.game == WORDLE.key:
            player = entry.user_id or entry.name
            names[player] = mask_phone(entry.name) or str(player)
            if result.grid:
                rows[player].setdefault(result.day, result.grid[:LENGTH])
    return [(name, rows[player]) for player, name in names.items()]
