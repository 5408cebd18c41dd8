"""Commands for the host: run, demo and backup. The first two import Discord's library only when they are used."""

import asyncio
from contextlib import suppress
from importlib.util import find_spec
from pathlib import Path
from typing import Annotated

import typer

from bot import store
from bot.settings import load_settings
from solver.errors import Mistake


def run() -> None:
    """Start the bot."""
    from bot.__main__ import main

    raise typer.Exit(main())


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
