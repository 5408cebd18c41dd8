"""Times the boards, from the query to the finished message, for a large group with a long history.

python -m tools.bench.boards
"""

import asyncio
import random
import time
from collections.abc import Awaitable, Callable
from datetime import UTC, date, datetime
from pathlib import Path
from tempfile import TemporaryDirectory

from bot.client import Wordhive
from bot.features.standings.boards import load_leaderboard as leaderboard
from bot.features.standings.career import load_stats as stats
from bot.features.standings.recap import recap
from bot.games import BEE, FIRST_FIVE, WORDLE, Game, Result
from bot.games.bee import RANKS
from bot.games.calendar import DAY
from bot.league.admission import FROM_FILE, Person, Share, Source
from bot.league.periods import PeriodKind
from bot.services.intake import Intake
from bot.store import Store, open_store
from solver.wordle import habits, warm_up
from solver.wordle.feedback import WIN, colours
from solver.wordle.words import classic_answers
from tools.bench.rig import GUILD_ID, spread

PLAYERS, DAYS, RUNS = 50, 1461, 5
LAST, NOW = date(2026, 12, 31), datetime(2027, 1, 3, 9, tzinfo=UTC)
OPENERS = ("adieu", "audio", "crane", "slate", "stare", "raise", "arise", "irate", "house", "train")


def sample(rng: random.Random, game: Game, day: date, opener: str) -> Result:
    if game is WORDLE:
        answer = classic_answers()[day.toordinal() % len(classic_answers())]
        rows = [colours(opener, answer), *["bggbg"] * rng.randrange(4), WIN]
        return Result(game.key, day, len(rows), grid="/".join(rows))
    if game is BEE:
        return Result(game.key, day, rng.randrange(40, 400), rank=rng.choice(RANKS[:4]))
    return Result(game.key, day, rng.randrange(20, 300) if game.key == "mini" else rng.randrange(4))


async def add_years(store: Store) -> None:
    """Everyone plays every game every day, and keeps to an opener."""
    rng, intake = random.Random(0), Intake(store, lambda: NOW, lambda *_: None)
    for n in range(PLAYERS):
        person, opener = Person(n + 1, f"Player {n}"), OPENERS[n % len(OPENERS)]
        results = [sample(rng, game, LAST - ago * DAY, opener) for game in FIRST_FIVE for ago in range(DAYS)]
        await intake.record(GUILD_ID, [(person, Share(result, Source.CSV, FROM_FILE)) for result in results])


async def plain_averages(store: Store) -> None:
    """The baseline: the least that any all-time board must do, with no allowance for hard days."""
    await store.db.rows(
        """SELECT owner_id, avg(coalesce(score, 7)) FROM shares WHERE guild_id = ? AND game = ? AND stands
           GROUP BY 1 ORDER BY 2""",
        GUILD_ID,
        WORDLE.key,
    )


async def timed(work: Callable[[], Awaitable[object]]) -> str:
    wall, cpu = [], []
    for _ in range(RUNS):
        began, used = time.perf_counter(), time.process_time()
        await work()
        wall.append(time.perf_counter() - began)
        cpu.append(time.process_time() - used)
    return f"{spread(wall)}; of CPU, {spread(cpu)}"


async def measure(bot: Wordhive) -> None:
    await add_years(bot.store)
    warm_up()  # As the bot does when it starts.
    habits.warm_up()
    guild, player = await bot.store.guilds.get(GUILD_ID), await bot.store.players.find(GUILD_ID, 1)
    assert player
    month, year, ever = (kind.around(LAST) for kind in (PeriodKind.MONTH, PeriodKind.YEAR, PeriodKind.ALL))
    work: dict[str, Callable[[], Awaitable[object]]] = {
        "plain averages in SQL": lambda: plain_averages(bot.store),
        "/leaderboard month": lambda: leaderboard(bot, guild, WORDLE, month),
        "/leaderboard all": lambda: leaderboard(bot, guild, WORDLE, ever),
        "/leaderboard all, Bee": lambda: leaderboard(bot, guild, BEE, ever),
        "/recap month": lambda: recap(bot, GUILD_ID, month),
        "/recap year": lambda: recap(bot, GUILD_ID, year),
        "/stats, with every title to work out": lambda: stats(bot, guild, WORDLE, player),
    }
    print(f"{PLAYERS} players, {len(FIRST_FIVE)} games, {DAYS:,} days")
    for name, job in work.items():
        print(f"  {name}: {await timed(job)}")


async def main() -> None:
    with TemporaryDirectory() as folder:
        # The bot never logs in.
        async with open_store(Path(folder, "wordhive.db")) as store, Wordhive(store, now=lambda: NOW) as bot:
            await measure(bot)


if __name__ == "__main__":
    asyncio.run(main())
