"""Past NYT puzzles for the terminal commands: `wordhive learn` stores them, and the solvers read them."""

import asyncio
from collections.abc import Awaitable, Callable
from datetime import UTC, date, datetime
from pathlib import Path
from typing import Annotated, TypeVar

import typer
from rich.console import Console
from rich.progress import track

from bot.games.calendar import bee_day, newest_live, oldest_live
from bot.games.wordle import Answer
from bot.settings import load_settings
from bot.store import Store, files, open_store
from solver.bee import Archive, Puzzle
from solver.errors import Mistake

T = TypeVar("T")

PACE = 1.0  # Seconds between requests.
MOST_MISSES = 10  # After this many missing days in a row, the feed has probably changed.


def bee_archive() -> Archive:
    return Archive(_read(lambda store: store.learned.bees()) or ())


def wordle_answers() -> dict[date, str]:
    """The stored Wordle answers, for only those days that have ended in every time zone."""
    return _read(lambda store: store.learned.wordles(before=oldest_live(datetime.now(UTC)))) or {}


def _read(query: Callable[[Store], Awaitable[T]]) -> T | None:
    """Run a read-only query, or return None if there is no database. A solver never creates or changes one."""
    database = load_settings().database

    async def run() -> T:
        async with files.connect(database, read_only=True) as db:
            return await query(Store(db))

    return asyncio.run(run()) if files.check(database) else None


def learn(
    paths: Annotated[
        list[Path] | None, typer.Argument(metavar="FILE...", help="JSON Lines, like the NYT's feed.")
    ] = None,
) -> None:
    """Learn past puzzles from files. With none, download those still missing from the NYT, whose terms apply."""

    async def run() -> bool:
        async with open_store(load_settings().database, upgrade=False) as store:
            return all([await _learn_file(store, path) for path in paths]) if paths else await _download(store)

    if not asyncio.run(run()):
        raise typer.Exit(1)


async def _learn_file(store: Store, path: Path) -> bool:
    """Store a file's good lines, and report its bad ones. Returns True if it had puzzles and no bad lines."""
    from bot.readers.feed import read_records  # Imported late because it is slow, as is bot.services.feed.

    try:
        data = await asyncio.to_thread(path.read_bytes)
    except OSError as error:
        typer.echo(f"Cannot read {path} ({error.strerror}): check the path.", err=True)
        return False
    now, records, bad = datetime.now(UTC), [], 0
    for line, record in read_records(data):
        newest = bee_day(now) if isinstance(record, Puzzle) else newest_live(now)
        if isinstance(record, Mistake) or record.day > newest:
            problem = record if isinstance(record, Mistake) else "That puzzle is not out yet."
            typer.echo(f"{path}, line {line}: {problem}", err=True)
            bad += 1
        else:
            records.append(record)
    if not records and not bad:
        typer.echo(f"{path} is empty: give a file with a puzzle on each line.", err=True)
        return False
    await store.learned.add(records)
    wordles = sum(isinstance(record, Answer) for record in records)
    print(f"{path}: learned {len(records) - wordles:,} Spelling Bee and {wordles:,} Wordle, skipped {bad:,}.")
    return not bad


async def _download(store: Store) -> bool:
    from bot.services import feed

    learner = feed.Learner(store, feed.NYT, lambda: datetime.now(UTC))
    wanted, learned = await learner.wanted(), 0
    for puzzle in track(wanted, "Learning", console=Console(stderr=True)):
        learned += await learner.learn(puzzle)
        if learner.error and (not learner.error.one_day or learner.failures >= MOST_MISSES):
            typer.echo(f"Stopped. Run this again in {learner.backoff / 60:.0f} min to carry on from here.", err=True)
            break
        await asyncio.sleep(PACE)
    print(f"Learned {learned:,} of the {len(wanted):,} puzzles that were missing.")
    return learned == len(wanted)
