"""What the benchmarks share: the loopback Discord, and ways to measure."""

import asyncio
import re
import statistics
from collections.abc import AsyncIterator, Sequence
from contextlib import asynccontextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

from tests.e2e.fake_discord import FakeDiscord, Process
from tests.e2e.fake_discord.process import ROOT
from tests.e2e.fake_discord.world import GUILD

GUILD_ID = int(GUILD)
PUZZLE_FILES = ("bee-puzzles.jsonl", "wordle-answers.jsonl")
READY_SECONDS = 2.5  # discord.py holds on_ready back for 2 s after the last guild.


@asynccontextmanager
async def scratch_discord(checkout: Path = ROOT) -> AsyncIterator[FakeDiscord]:
    """A figure counts only if nothing went wrong on the way to it."""
    with TemporaryDirectory() as folder:
        async with FakeDiscord(Path(folder), checkout.resolve()) as fake:
            yield fake
    if trouble := fake.trouble():
        raise SystemExit("\n".join(trouble))


async def start_idle(fake: FakeDiscord) -> Process:
    bot = await fake.start()
    await asyncio.sleep(READY_SECONDS)
    return bot


async def learn(fake: FakeDiscord, folder: Path) -> None:
    process = await fake.run("bot.cli", "learn", *(str(folder.resolve() / name) for name in PUZZLE_FILES))
    if await process.wait():
        raise SystemExit(process.output)


def megabytes(process: Process, *, peak: bool = False) -> float:
    """Resident memory. The peak is Linux's own high-water mark, so no spike slips between two samples."""
    status = Path(f"/proc/{process.pid}/status").read_text()
    [kilobytes] = re.findall(rf"{'VmHWM' if peak else 'VmRSS'}:\s*(\d+)", status)
    return int(kilobytes) * 1024 / 1e6


def spread(seconds: Sequence[float]) -> str:
    return f"median {statistics.median(seconds) * 1000:,.0f} ms, worst {max(seconds) * 1000:,.0f} ms"
