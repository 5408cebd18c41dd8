"""wordhive read, see and openers: what the bot makes of a message, a screenshot or a file of results."""

import json
import sys
from collections import Counter, defaultdict
from collections.abc import Iterable
from datetime import UTC, date, datetime
from pathlib import Path
from typing import Annotated

import typer
from rich.table import Table
from rich.text import Text

from bot.cli import learned
from bot.cli.printing import Json, file_option, show, show_json
from bot.games import GAMES, WORDLE, Catalogue, Game, Refusal, Result
from bot.games.lessons import taught
from bot.games.scored import ScoredGame
from bot.games.teaching import learn
from bot.readers.entry import Entry
from bot.readers.files import read_history
from bot.readers.screenshots import MAX_BYTES, read_board, read_card, read_hive, read_words
from bot.text import decode, mask_phone
from solver.bee.hive import SIZE, Hive
from solver.bee.lexicon import Lexicon
from solver.errors import Mistake
from solver.wordle.feedback import WIN
from solver.wordle.habits import LATEST, FirstRow, read_habit
from solver.wordle.words import LENGTH

NOTHING: dict[str, object] = {"kind": None, "sure": False}


def read(
    like: Annotated[Path | None, file_option("Read only the game that this sample share teaches.")] = None,
    score: Annotated[
        str | None, typer.Option(metavar="TEXT", help="The sample's score, as it is written there: 4, 0:58, 33,990.")
    ] = None,
    as_json: Annotated[bool, typer.Option("--json", help="Print a JSON object a share.")] = False,
) -> None:
    """Show the results in a message, given on standard input."""
    today = datetime.now(UTC).date()
    games = _games(like, score, today)
    if sys.stdin.isatty():
        typer.echo("Paste the message, then press Ctrl+D (on Windows, Ctrl+Z and Enter).", err=True)
    shares = games.find(decode(sys.stdin.buffer.read()), today)
    for share in shares:
        game = games[share.game]
        typer.echo(json.dumps(_record(game, share)) if as_json else _sentence(game, share))
    if not shares and not as_json:
        typer.echo("No share: the bot would treat this as chat.", err=True)


def _games(like: Path | None, score: str | None, today: date) -> Catalogue:
    if like is None and score is None:
        return GAMES
    if like is None or score is None:
        raise Mistake("Give --like and --score together: a file with one share, and the score as it is written there.")
    return Catalogue([taught(learn(decode(like.read_bytes()), score, today))])


def _record(game: Game, share: Result | Refusal) -> dict[str, object]:
    name = game.title.lower() if game.lesson else game.key
    if isinstance(share, Refusal):
        return {"game": name, "error": share.reason}
    # Each server has its own numbering for these games, so print only what the share itself says.
    number = share.number if isinstance(game, ScoredGame) else game.number(share.day)
    puzzle = {"date": share.day.isoformat()} if number is None else {"puzzle": number}
    details = {key: value for key in ("hard", "grid", "rank") if (value := getattr(share, key))}
    return {"game": name, **puzzle, "score": share.score, "solved": share.solved, **details}


def _sentence(game: Game, share: Result | Refusal) -> str:
    if isinstance(share, Refusal):
        return f"{game.title}: {share.reason}"
    puzzle = game.label(share.day) if share.number is None else f"{game.title} #{share.number}"
    return f"{puzzle}: {game.show(share)}"


def see(files: Annotated[list[Path], typer.Argument(exists=True, dir_okay=False)], as_json: Json = False) -> None:
    """Read screenshots: a Wordle board, a Spelling Bee hive or word list, or the official Wordle app's card."""
    refusals = []
    for path in files:
        try:
            with path.open("rb") as file:
                seen = _seen(file.read(MAX_BYTES + 1))
        except Mistake as mistake:
            seen = NOTHING
            refusals.append(f"{path}: {mistake}")
        facts = "; ".join(f"{key} {_in_words(value)}" for key, value in seen.items()) if seen["kind"] else "no game"
        typer.echo(json.dumps({"file": str(path), **seen}) if as_json else f"{path}: {facts}")
    if refusals:
        raise Mistake("\n".join(refusals))


def _seen(data: bytes) -> dict[str, object]:
    if board := read_board(data):
        return {"kind": "wordle", **vars(board)}
    if card := read_card(data):
        scores = [grid.count("/") + 1 if grid.endswith(WIN) else None for grid in card.grids]
        return {"kind": "app", **vars(card), "scores": scores, "sure": card.number is not None}
    if hive := read_hive(data):
        found = read_words(data, Lexicon.load().chances(Hive(hive.letters[0], hive.letters[1:])))
        return {"kind": "bee", **vars(hive), "found": found}
    # A picture with no hive counts as a Bee word list if most of its words are spelt with the same seven letters.
    words = read_words(data, [word for shelf in Lexicon.load().shelves.values() for word in shelf.split()[::2]])
    letters = dict(Counter(letter for word in words for letter in sorted(set(word))).most_common(SIZE))
    found = [word for word in words if set(word) <= set(letters)]
    return NOTHING | {"kind": "bee", "letters": None, "found": found} if len(found) > len(words) / 2 > 1 else NOTHING


def _in_words(value: object) -> str:
    if isinstance(value, list | tuple):
        return " ".join(map(_in_words, value)) or "-"
    return "yes" if value is True else "no" if value is False else str(value or "-")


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
