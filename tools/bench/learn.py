"""Times `wordhive learn` on files of past puzzles, and what having learned them adds to the bot's start.

python -m tools.bench.learn FOLDER_OF_PUZZLES
"""

import argparse
import asyncio
import statistics
import time
from pathlib import Path

from tests.e2e.fake_discord import FakeDiscord
from tools.bench.rig import PUZZLE_FILES, learn, megabytes, scratch_discord

STARTS = 7


async def start_up(fake: FakeDiscord) -> tuple[float, float]:
    """Seconds until the bot has connected, and its megabytes then."""
    began = time.perf_counter()
    bot = await fake.start()
    figures = time.perf_counter() - began, megabytes(bot)
    await bot.stop()
    return figures


async def measure(folder: Path) -> None:
    async with scratch_discord() as empty, scratch_discord() as learned:
        await start_up(empty)  # Creates the database, and warms the disk's cache.
        began = time.perf_counter()
        await learn(learned, folder)
        print(f"{learned.processes[-1].output}Learning: {time.perf_counter() - began:.1f} s")
        # By turns, so that a drift in the machine's speed falls on both.
        pairs = [(await start_up(empty), await start_up(learned)) for _ in range(STARTS)]
    for name, runs in zip(("nothing learned", "both files learned"), zip(*pairs, strict=True), strict=True):
        seconds, size = map(statistics.median, zip(*runs, strict=True))
        print(f"Start-up with {name}: {seconds:.2f} s, {size:.0f} MB")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("puzzles", type=Path, help=f"a folder with {' and '.join(PUZZLE_FILES)}")
    asyncio.run(measure(parser.parse_args().puzzles))


if __name__ == "__main__":
    main()
