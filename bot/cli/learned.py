"""What the database has learned, for the terminal's solvers. They only read it, and go without if there is none."""

import asyncio
from collections.abc import Awaitable, Callable
from datetime import UTC, date, datetime
from typing import TypeVar

from bot.games.calendar import oldest_live
from bot.settings import load_settings
from bot.store import files
from bot.store.learned import Learned
from solver.bee import Archive

T = TypeVar("T")


def bee_archive() -> Archive:
    return Archive(_read(lambda learned: learned.bees()) or ())


def wordle_answers() -> dict[date, str]:
    """The answers of the days that are over everywhere."""
    return _read(lambda learned: learned.wordles(before=oldest_live(datetime.now(UTC)))) or {}


def _read(query: Callable[[Learned], Awaitable[T]]) -> T | None:
    database = load_settings().database

    async def run() -> T:
        async with files.connect(database, read_only=True) as db:
            return await query(Learned(db))

    return asyncio.run(run()) if files.check(database) else None
