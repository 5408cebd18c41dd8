"""Commands for the host. They import Discord's library only when they are used."""

import asyncio
from contextlib import suppress
from importlib.util import find_spec
from pathlib import Path
from typing import Annotated

import typer

from bot import VERSION
from bot.cli.printing import Json, Yes, show_json
from bot.settings import load_settings, typed
from bot.store import StoreError, backups, files
from solver.errors import Mistake


def setup() -> None:
    """Get a token, set up the app at Discord, and print the invite link."""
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


def status(as_json: Json = False) -> None:
    """Say whether the bot is running, where its data is, and when that was last backed up."""
    database = load_settings().database
    made, running, results, problem = backups.listed(database), False, None, ""
    try:
        running = files.is_locked(database)
        results = backups.count_results(database)
    except StoreError as error:
        problem = str(error)
    if as_json:
        record = {"version": VERSION, "running": running, "database": str(database), "results": results}
        show_json(record | {"last_backup": made[-1].made.isoformat() if made else None, "problem": problem or None})
    else:
        advice = f"To start it: {typed('service')}. If it will not stay up, {typed('setup')} says why."
        print(f"wordhive {VERSION} is running." if running else f"wordhive {VERSION} is not running. {advice}")
        print(f"Database:    {database}{'' if database.exists() else ' (not made yet)'}")
        print(f"Results:     {problem or f'{results:,}'}")
        last = f"{made[-1].made.astimezone():%d %b %Y at %H:%M}, {made[-1].path}" if made else "none yet"
        print(f"Last backup: {last}")
    if problem:
        raise typer.Exit(78)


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
    files.backup(database, file)
    print(f"Copied {database} to {file}.")


def restore(
    file: Annotated[Path, typer.Argument(exists=True, dir_okay=False, help="A backup, or an old database.")],
    yes: Yes = False,
) -> None:
    """Put a backup in the database's place. What it replaces is kept, and players who opted out stay out."""
    database = load_settings().database
    backups.check_restorable(file, database)
    with files.try_lock(database) as locked:
        if not locked:
            raise Mistake(f"The bot is running. Stop it with Ctrl-C or {typed('service --remove')}, and try again.")
        print(f"Results in {file}: {backups.count_results(file):,}")
        with suppress(StoreError):
            print(f"Results in {database}, which it replaces: {backups.count_results(database):,}")
        if not yes:
            typer.confirm("Restore it?", abort=True)
        kept = asyncio.run(backups.restore(file, database))
    print("Restored." + (f" What it replaced is kept for {backups.KEPT_DAYS} days as {kept}" if kept else ""))
    print(f"To start the bot: {typed('service')}")
