"""Times /results import of a WhatsApp export through the real process, while another player keeps using the bot.

python -m tools.bench.imports
"""

import asyncio
import io
import time
import zipfile
from functools import partial

from tests.e2e.fake_discord import Player, Reply
from tools.bench.parsers import chat_export, count_results, seconds
from tools.bench.rig import megabytes, scratch_discord, spread, start_idle

SIZES = (50_000, 500_000)
PAUSE = 0.1  # Seconds between the other player's commands.
MOST_SECONDS = 600


def zipped(chat: bytes) -> bytes:
    """As WhatsApp sends it, and small enough for Discord to take."""
    with zipfile.ZipFile(buffer := io.BytesIO(), "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("_chat.txt", chat)
    return buffer.getvalue()


async def keep_asking(player: Player, replies: list[Reply]) -> None:
    while True:
        replies.append(await player.slash("leaderboard"))
        await asyncio.sleep(PAUSE)
        replies.append(await player.slash("bee", letters="ifmduhe", show="words"))  # This one writes.
        await asyncio.sleep(PAUSE)


async def measure(messages: int) -> None:
    chat = chat_export(messages)
    file, reading = ("chat.zip", zipped(chat)), seconds(partial(count_results, chat))
    async with scratch_discord() as fake, asyncio.timeout(MOST_SECONDS):
        bot = await start_idle(fake)
        replies: list[Reply] = []
        asking = asyncio.create_task(keep_asking(fake.player("alice"), replies))
        report = await fake.player("admin", admin=True).slash("results import", file=file)
        while report.text.startswith("Importing"):  # noqa: ASYNC110
            await asyncio.sleep(0.01)
        taken = time.perf_counter() - report.began
        asking.cancel()
        print(
            f"{messages:,} messages, {len(chat) / 1e6:.0f} MB unpacked: {taken:.1f} s (reading alone {reading:.1f} s)"
        )
        print(f"  {report.text.splitlines()[1].replace('*', '')}")
        print(f"  {len(replies)} commands meanwhile, acknowledged: {spread([reply.ack_seconds for reply in replies])}")
        print(f"  answered: {spread([reply.answer_seconds for reply in replies])}")
        print(f"  peak memory: {megabytes(bot, peak=True):.0f} MB")


if __name__ == "__main__":
    for size in SIZES:
        asyncio.run(measure(size))
