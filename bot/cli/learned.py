"""What the database has learned, for the terminal's solvers. With no database they go without, and create none."""

import asyncio
from collections.abc import Awaitable, Callable
from datetime import UTC, date, datetime
from typing import TypeVar

from bot.games.calendar import oldest_live
from bot.settings import load_settings
from bot.store import Store, open_store
from solver.bee import Archive

T = TypeVar("T")


def bee_archive() -> Archive:
    return Archive(_read(lambda store: store.learned.bees()) or ())


def wordle_answers() -> dict[date, str]:
    """The answers of the days that are over everywhere."""
    return _read(lambda store: store.learned.wordles(before=oldest_live(datetime.now(UTC)))) or {}


def _read(query: Callable[[Store], Awaitable[T]]) -> T | None:
    path = load_settings().database

    async def run() -> T:
        async with open_store(path) as store:
            return await query(store)

    return asyncio.run(run()) if path.exists() else None
