"""Measures large exports, alone and three at once, and times taking back a large import, in the real process.

python -m tools.bench.results
"""

import asyncio
import random
import time
from collections.abc import Awaitable

from bot.features.results.exporting import write_csv
from bot.games import GAMES, WORDLE, Result
from bot.league.admission import Source
from bot.readers.entry import Entry
from tests.e2e.fake_discord import Reply
from tools.bench.rig import megabytes, scratch_discord, start_idle

PLAYERS, DAYS = 300, 1_500


def sheet() -> bytes:
    rng = random.Random(0)

    def entry(player: int, puzzle: int) -> Entry:
        rows = [*rng.choices(("bbbbb", "bybby", "gbybb", "bggbg"), k=rng.randint(1, 5)), "ggggg"]
        result = Result(WORDLE.key, WORDLE.day(puzzle), len(rows), grid="/".join(rows))
        return Entry(10**18 + 1000 + player, f"player{player}", result, Source.CSV)

    return write_csv((entry(player, puzzle) for puzzle in range(DAYS) for player in range(PLAYERS)), GAMES)


async def finished(command: Awaitable[Reply]) -> tuple[Reply, float]:
    reply = await command
    while reply.text.startswith("Importing"):  # noqa: ASYNC110
        await asyncio.sleep(0.05)
    return reply, time.perf_counter() - reply.began


async def measure() -> None:
    data = sheet()
    async with scratch_discord() as fake:
        admin, bot = fake.player("admin", admin=True), await start_idle(fake)
        report, seconds = await finished(admin.slash("results import", file=("scores.csv", data)))
        print(f"Importing {PLAYERS * DAYS:,} results, {len(data) / 1e6:.0f} MB: {seconds:.0f} s")
        await bot.stop()

        bot = await start_idle(fake)  # So that the peak is the exports' own.
        print(f"Idle: {megabytes(bot, peak=True):.0f} MB")
        for at_once in (1, 3):
            exports = await asyncio.gather(*(admin.slash("results export") for _ in range(at_once)))
            assert all(export.messages[0]["attachments"] for export in exports)
            slowest = max(export.answer_seconds for export in exports)
            print(f"Exports, {at_once} at once: {slowest:.0f} s, peak {megabytes(bot, peak=True):.0f} MB")

        _, seconds = await finished(admin.press("Undo", report))
        print(f"Taking the import back: {seconds:.0f} s, peak {megabytes(bot, peak=True):.0f} MB")


if __name__ == "__main__":
    asyncio.run(measure())
