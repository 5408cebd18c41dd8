"""What the database has learned, for the terminal's solvers. They only read it, and go without if there is none."""

import asyncio
from collections.abc import Awaitable, Callable
from datetime import UTC, date, datetime
from typing import TypeVar

from bot.games.calendar import oldest_live
from bot.settings import load_settings
from bot.store.files import read_database
from bot.store.learned import Learned
from solver.bee import Archive

T = TypeVar("T")


def bee_archive() -> Archive:
    return Archive(_read(lambda learned: learned.bees()) or ())


def wordle_answers() -> dict[date, str]:
    """The answers of the days that are over everywhere."""
    return _read(lambda learned: learned.wordles(before=oldest_live(datetime.now(UTC)))) or {}


def _read(query: Callable[[Learned], Awaitable[T]]) -> T | None:
    async def run() -> T | None:
        async with read_database(load_settings().database) as db:
            return await query(Learned(db)) if db else None

    return asyncio.run(run())
