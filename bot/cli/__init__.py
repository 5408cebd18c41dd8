"""The wordhive command."""

import io
import sys
from typing import Annotated

import typer

from bot import VERSION
from bot.cli import bee, host, learned, reading, service, starters, wordle
from bot.store import StoreError
from solver.errors import Mistake

app = typer.Typer(
    help="A Discord bot for friends who play the NYT word games, and its solvers.",
    no_args_is_help=True,
    add_completion=False,
    pretty_exceptions_enable=False,
)
for hosting in host.setup, host.run, service.service, host.status, host.backup, host.restore, host.demo, learned.learn:
    app.command(rich_help_panel="Hosting")(hosting)
app.command("next", rich_help_panel="Playing")(wordle.next_guess)
for playing in wordle.review, starters.starters, reading.openers, bee.bee, reading.read, reading.see:
    app.command(rich_help_panel="Playing")(playing)


@app.callback(invoke_without_command=True)
def _options(version: Annotated[bool, typer.Option("--version", help="Print the version.")] = False) -> None:
    if version:
        print(f"wordhive {VERSION}")
        raise typer.Exit


def main() -> None:
    if isinstance(sys.stdout, io.TextIOWrapper):  # Windows' default encoding for a pipe lacks Wordle's squares.
        sys.stdout.reconfigure(encoding="utf-8")
    try:
        app(prog_name="wordhive")
    except (Mistake, StoreError) as error:
        print(error, file=sys.stderr)
        sys.exit(2 if isinstance(error, Mistake) else 78)
