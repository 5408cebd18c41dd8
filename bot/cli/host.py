"""Commands for the host: setup, run, demo and backup. They import Discord's library only when they are used."""

import asyncio
from contextlib import suppress
from importlib.util import find_spec
from pathlib import Path
from typing import Annotated

import typer

from bot import store
from bot.settings import load_settings
from solver.errors import Mistake


def setup() -> None:
    """Get a token, check it and the app's switches with Discord, and print the invite link."""
    from bot.cli.setup import set_up

    raise typer.Exit(set_up())


def run(
    hold: Annotated[
        bool, typer.Option("--hold", help="If a setting needs fixing, idle until stopped, so that no restart loops.")
    ] = False,
) -> None:
    """Start the bot."""
    from bot.__main__ import main

    raise typer.Exit(main(hold=hold))


def demo() -> None:
    """Try the bot in a browser, with sample players and no token."""
    if not find_spec("simcord"):
        raise Mistake("The demo needs its extra. In a clone, run: ./run demo, or: pip install '.[demo]'")
    from bot.demo import serve

    with suppress(KeyboardInterrupt):
        asyncio.run(serve())


def backup(file: Annotated[Path, typer.Argument(help="Where to put the copy. It must not exist yet.")]) -> None:
    """Copy the database. Safe while the bot runs."""
    database = load_settings().database
    asyncio.run(store.backup(database, file))
    print(f"Copied {database} to {file}.")
