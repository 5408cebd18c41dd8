"""Times the boards, the daily post and a late paste, from the query to the finished message, as history grows.

python -m tools.bench.boards [YEARS...]

Each figure is the median CPU time of 15 runs. Fifty players play five games every day. History is added further and
further back, so each size has the same latest days. A late paste is recorded, moves last week's titles, and has its
post rebuilt.
"""

import asyncio
import random
import sys
import time
from collections.abc import Awaitable, Callable, Iterator, Sequence
from datetime import UTC, date, datetime
from itertools import count, pairwise
from pathlib import Path
from tempfile import TemporaryDirectory

from bot.client import Wordhive
from bot.features.standings.boards import leaderboard
from bot.features.standings.career import stats
from bot.features.standings.post import build_post
from bot.features.standings.recap import recap
from bot.games import BEE, FIRST_FIVE, WORDLE, Game, Result
from bot.games.bee import RANKS
from bot.games.calendar import DAY
from bot.league.admission import FROM_FILE, Person, Share, Source
from bot.league.rules import PeriodKind
from bot.services.intake import Intake
from bot.services.standings import _reading, update_titles
from bot.store import Store, open_store
from solver.wordle.feedback import WIN, colours
from solver.wordle.words import classic_answers
from tools.bench.rig import GUILD_ID, spread

PLAYERS, RUNS = 50, 15
LAST, NOW = date(2027, 1, 10), datetime(2027, 1, 11, 13, tzinfo=UTC)  # A Sunday, and the day after it.
OPENERS = ("adieu", "audio", "crane", "slate", "stare", "raise", "arise", "irate", "house", "train")


def sample(rng: random.Random, game: Game, day: date, opener: str) -> Result:
    if game is WORDLE:
        answer = classic_answers()[day.toordinal() % len(classic_answers())]
        rows = [colours(opener, answer), *["bggbg"] * rng.randrange(4), WIN]
        return Result(game.key, day, len(rows), grid="/".join(rows))
    if game is BEE:
        return Result(game.key, day, rng.randrange(40, 400), rank=rng.choice(RANKS[:4]))
    return Result(game.key, day, rng.randrange(20, 300) if game.key == "mini" else rng.randrange(4))


async def add_days(intake: Intake, ago: range) -> None:
    """Everyone keeps to an opener."""
    rng = random.Random(ago.start)
    for n in range(PLAYERS):
        person, opener = Person(n + 1, f"Player {n}"), OPENERS[n % len(OPENERS)]
        results = [sample(rng, game, LAST - days * DAY, opener) for game in FIRST_FIVE for days in ago]
        await intake.record(GUILD_ID, [(person, Share(result, Source.CSV, FROM_FILE)) for result in results])


async def plain_averages(store: Store) -> None:
    """The baseline: the least that any all-time board must do, with no allowance for hard days."""
    await store.db.rows(
        """SELECT owner_id, avg(coalesce(score, 7)) FROM shares WHERE guild_id = ? AND game = ? AND stands
           GROUP BY 1 ORDER BY 2""",
        GUILD_ID,
        WORDLE.key,
    )


async def cpu_seconds(work: Callable[[], Awaitable[object]]) -> float:
    _reading.cache_clear()  # Each run reads its tables afresh, as the first after a new result does.
    used = time.process_time()
    await work()
    return time.process_time() - used


async def measure(bot: Wordhive, intake: Intake, latecomers: Iterator[int]) -> None:
    guild, player = await bot.store.guilds.get(GUILD_ID), await bot.store.players.find(GUILD_ID, 1)
    assert player
    week, month, year, ever = (
        guild.rules.period(PeriodKind(kind), LAST - 10 * DAY) for kind in ("week", "month", "year", "all")
    )

    async def post() -> None:
        await update_titles(bot, GUILD_ID)
        await build_post(bot, guild, LAST)

    async def late_paste() -> None:
        share = Share(Result(WORDLE.key, LAST, 2), Source.CSV, FROM_FILE)
        await intake.record(GUILD_ID, [(Person(next(latecomers), "Latecomer"), share)])
        await post()

    print(f"  every title, once: {1000 * await cpu_seconds(lambda: update_titles(bot, GUILD_ID)):,.0f} ms")
    work: dict[str, Callable[[], Awaitable[object]]] = {
        "baseline, all-time averages in SQL": lambda: plain_averages(bot.store),
        "/stats": lambda: stats(bot, guild, WORDLE, player),
        "the post": post,
        "a late paste": late_paste,
        "/leaderboard week": lambda: leaderboard(bot, guild, WORDLE, week),
        "/leaderboard month": lambda: leaderboard(bot, guild, WORDLE, month),
        "/leaderboard all": lambda: leaderboard(bot, guild, WORDLE, ever),
        "/recap month": lambda: recap(bot, guild, month),
        "/recap year": lambda: recap(bot, guild, year),
    }
    for name, job in work.items():
        print(f"  {name}: {spread([await cpu_seconds(job) for _ in range(RUNS)])}", flush=True)


async def main(sizes: Sequence[int]) -> None:
    with TemporaryDirectory() as folder:
        # The bot never logs in.
        async with open_store(Path(folder, "wordhive.db")) as store, Wordhive(store, now=lambda: NOW) as bot:
            intake, latecomers = Intake(store, lambda: NOW, lambda *_: None), count(PLAYERS + 1)
            for before, years in pairwise([0, *sorted(sizes)]):
                await add_days(intake, range(round(before * 365.25), round(years * 365.25)))
                print(f"{years} years of history, in CPU time")
                await measure(bot, intake, latecomers)


if __name__ == "__main__":
    asyncio.run(main([int(years) for years in sys.argv[1:]] or [2, 4, 20]))
