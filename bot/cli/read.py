"""wordhive read: what the bot makes of a message."""

import json
import sys
from datetime import UTC, date, datetime
from pathlib import Path
from typing import Annotated

import typer

from bot.cli.printing import file_option
from bot.games import GAMES, Catalogue, Game, Refusal, Result
from bot.games.lessons import taught
from bot.games.scored import ScoredGame
from bot.games.teaching import learn
from bot.text import decode
from solver.errors import Mistake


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
