"""The wordhive command."""

import io
import sys
from typing import Annotated

import typer

from bot import VERSION
from bot.cli import bee, host, learned, openers, read, see, service, starters, wordle
from bot.store import StoreError
from solver.errors import Mistake

app = typer.Typer(
    help="A Discord bot for friends who play the NYT word games, and its solvers.",
    no_args_is_help=True,
    add_completion=False,
    pretty_exceptions_enable=False,
)
app.command()(host.setup)
app.command()(host.run)
app.command()(service.service)
app.command()(host.status)
app.command()(host.backup)
app.command()(host.restore)
app.command()(host.demo)
app.command()(learned.learn)
app.command()(bee.bee)
app.command()(starters.starters)
app.command("next")(wordle.next_guess)
app.command()(wordle.review)
app.command()(openers.openers)
app.command()(read.read)
app.command()(see.see)


@app.callback(invoke_without_command=True)
def _options(version: Annotated[bool, typer.Option("--version", help="Print the version.")] = False) -> None:
    if version:
        print(f"wordhive {VERSION}")
        raise typer.Exit


def main() -> None:
    if isinstance(sys.stdout, io.TextIOWrapper):  # Windows would encode a pipe in a code page that has no squares.
        sys.stdout.reconfigure(encoding="utf-8")
    try:
        app(prog_name="wordhive")
    except (Mistake, StoreError) as error:
        print(error, file=sys.stderr)
        sys.exit(2 if isinstance(error, Mistake) else 78)
