"""Times a leaderboard, from the query to the finished message, as history grows.

python -m tools.bench.boards
"""

import asyncio
import time
from collections.abc import Awaitable, Callable
from datetime import date
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory

from bot.features.boards.views import leaderboard
from bot.games import WORDLE
from bot.games.calendar import DAY
from bot.league.admission import Person
from bot.league.periods import Period
from bot.league.standings import standings
from bot.store import Store, open_store
from tools.bench.rig import GUILD_ID, add_history, spread

PLAYERS, HISTORIES, RUNS = 50, (31, 365, 2000), 20
TODAY = date(2026, 12, 31)


async def board(store: Store, period: Period) -> None:
    span = period.around(TODAY)
    table = standings(await store.results.scores(GUILD_ID, WORDLE, span.first, span.last))
    earlier = None if period is Period.ALL else await store.results.latest_day(GUILD_ID, WORDLE, span.first - DAY)
    leaderboard(WORDLE, span, table, await store.players.names(GUILD_ID), 0, earlier=earlier, later=False).to_send()


async def plain_averages(store: Store) -> None:
    """The baseline: the least that any all-time board must do, with no allowance for hard days or short records."""
    await store.db.rows(
        """SELECT owner_id, avg(coalesce(score, 7)) FROM shares WHERE guild_id = ? AND game = ? AND stands
           GROUP BY 1 ORDER BY 2""",
        GUILD_ID,
        WORDLE.key,
    )


async def timed(work: Callable[[], Awaitable[None]]) -> str:
    seconds = []
    for _ in range(RUNS):
        began = time.perf_counter()
        await work()
        seconds.append(time.perf_counter() - began)
    return spread(seconds)


async def measure(days: int) -> None:
    with TemporaryDirectory() as folder:
        async with open_store(Path(folder, "wordhive.db")) as store:
            await add_history(store, [Person(n + 1, f"Player {n}") for n in range(PLAYERS)], days, TODAY)
            print(f"{PLAYERS} players, {days:,} days")
            print(f"  month: {await timed(partial(board, store, Period.MONTH))}")
            print(f"  all time: {await timed(partial(board, store, Period.ALL))}")
            print(f"  plain averages in SQL: {await timed(partial(plain_averages, store))}")


if __name__ == "__main__":
    for history in HISTORIES:
        asyncio.run(measure(history))
