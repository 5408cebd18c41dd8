"""Times /results import through the real process: large chats while another player uses the bot, then hard files.

python -m tools.bench.imports [chats | files]

The bot runs against the loopback stand-in for Discord, so a download takes almost no time. Times run from the command
to the final reply, and memory is the peak of the whole process, apart from the child that opens a workbook. While a
chat is imported, another player sends a command every 0.1 s, and that work is in the figures too.
"""

import asyncio
import io
import os
import random
import sys
import time
import zipfile
from collections.abc import Iterator
from datetime import UTC, datetime, timedelta
from pathlib import Path

from bot.games import WORDLE
from bot.readers.files import MAX_BYTES
from tests.e2e.fake_discord import FakeDiscord, Player, Process, Reply
from tests.readers.saving import one_cell_repeated, two_far_corners
from tools.bench.rig import megabytes, scratch_discord, spread, start_idle

PAUSE = 0.1  # Seconds between the other player's commands.
MOST_SECONDS = 900
DAYS = 1800
CHAT = "did anyone else find that one hard? I was stuck on it all through breakfast. "
MISSES = ("⬛⬛⬛⬛⬛", "⬛🟨⬛⬛🟨", "🟩⬛🟨⬛⬛", "⬛🟩🟩⬛🟩")
HEADER = b"game,puzzle,date,player,score,solved\n"  # As in wordhive's own CSV, which needs no preview.
NAMES = b"wordle connections strands queens zip tango pips framed 1 " * 1000 + b"\n"
STAMP = b"13/06/2025, 21:05 - Bo: "


def chat_export(messages: int, talk: int) -> bytes:
    """An Android export from 300 players. Nine messages in ten are shares, and the tenth is `talk` sentences."""
    rng, now = random.Random(0), datetime.now(UTC)
    lines = []
    for index in range(messages):
        sent = now - timedelta(days=DAYS - index * DAYS // messages)
        rows = [*rng.choices(MISSES, k=rng.randint(1, 5)), "🟩🟩🟩🟩🟩"]
        text = "\n".join([f"{WORDLE.label(sent.date())} {len(rows)}/6\n", *rows]) if index % 10 else CHAT * talk
        lines.append(f"{sent.month}/{sent.day}/{sent:%y}, 9:05\u202fPM - Player {index % 300}: {text}\n".encode())
    return b"".join(lines)


def zipped(members: dict[str, bytes], method: int = zipfile.ZIP_DEFLATED) -> bytes:
    with zipfile.ZipFile(buffer := io.BytesIO(), "w", method, compresslevel=1) as archive:
        for name, data in members.items():
            archive.writestr(name, data)
    return buffer.getvalue()


def filled(start: bytes, filler: bytes, end: bytes = b"") -> bytes:
    """As near to the size limit as leaves room to zip it."""
    return start + filler * ((MAX_BYTES - 100_000 - len(start)) // len(filler)) + end


def bad_files() -> Iterator[tuple[str, bytes]]:
    """Files that are past a limit, or as much work as the limits allow."""
    row = b"wordle,1500,,Somebody with a name long enough to keep the rows few,3\n"
    yield "one row over and over.zip", zipped({"a.csv": filled(HEADER, row)})
    yield "one share over and over.zip", zipped({"_chat.txt": filled(b"", STAMP + b"Wordle 1,455 3/6\n")})
    yield "the names of games.zip", zipped({"_chat.txt": b"".join(STAMP + b"%d\n" % n + NAMES for n in range(1500))})
    yield "an endless list.zip", zipped({"message_1.json": filled(b'{"participants": [], "messages": [[', b"[],")})
    yield "two far corners.xlsx", two_far_corners()
    yield "one cell repeated.ods", one_cell_repeated()
    yield "one long line.zip", zipped({"a.csv": filled(HEADER, b"a,")})
    yield "one long line, not zipped.csv", filled(HEADER, b",")
    yield "a long line at the very end.zip", zipped({"a.csv": filled(HEADER, row, b"a" * 30_000)})
    yield "one row of many lines.zip", zipped({"a.csv": filled(HEADER, b'"' + b"a" * 60 + b'\n",')})
    yield "empty lines.zip", zipped({"a.csv": filled(HEADER, b"\n")})
    yield "bad rows.zip", zipped({"a.csv": filled(HEADER, row.replace(b"1500,", b",1/2/25"))})
    yield "bad rows of 19,000 cells.zip", zipped({"a.csv": filled(HEADER, b"a" + b"," * 19_000 + b"\n")})
    players = b",".join(b"p%d" % n for n in range(3_000))
    yield "3,000 columns of scores.zip", zipped({"a.csv": filled(b"puzzle," + players, b"\n1500" + b",3" * 3_000)})
    strangers = b"".join(b"wordle,1500,,Player %d,3\n" % n for n in range(1_000_000))
    yield "a million players.zip", zipped({"a.csv": HEADER + strangers})
    yield "quotation marks for a header.zip", zipped({"a.csv": filled(b"", b'a,"\n')})
    yield "one endless message.zip", zipped({"_chat.txt": filled(STAMP, b"\n")})
    yield "random bytes.txt", filled(b"", random.Random(0).randbytes(1 << 16))
    yield (
        "damaged at the end.zip",
        zipped({"_chat.txt": filled(b"", STAMP + b"hi\n", b"bye")}, zipfile.ZIP_STORED).replace(b"bye", b"???"),
    )
    yield "unpacks past the limit.zip", zipped({"_chat.txt": bytes(2 * MAX_BYTES)})
    yield "100,000 files.zip", zipped({f"{n:0400}.txt": b"" for n in range(100_000)}, zipfile.ZIP_STORED)


def processor_seconds(bot: Process) -> float:
    user, system = Path(f"/proc/{bot.pid}/stat").read_text().rpartition(")")[2].split()[11:13]
    return (int(user) + int(system)) / os.sysconf("SC_CLK_TCK")


async def imported(fake: FakeDiscord, bot: Process, name: str, data: bytes) -> str:
    """The time from the command to the final reply, and how that reply begins."""
    before = processor_seconds(bot)
    report = await fake.player("admin", admin=True).slash("results import", file=(name, data))
    while report.text.startswith("Importing"):  # noqa: ASYNC110
        await asyncio.sleep(0.01)
    fake.world.files.clear()
    taken, used = time.perf_counter() - report.began, processor_seconds(bot) - before
    reply = " ".join(report.text.replace("*", "").split())
    return f"{len(data) / 2**20:.1f} MB, {taken:.1f} s ({used:.1f} s of processor)\n  {reply[:120]}"


async def keep_asking(player: Player, replies: list[Reply]) -> None:
    while True:
        replies.append(await player.slash("leaderboard"))
        await asyncio.sleep(PAUSE)
        replies.append(await player.slash("bee", letters="ifmduhe", show="words"))  # This one writes.
        await asyncio.sleep(PAUSE)


async def measure_chat(messages: int, talk: int) -> None:
    chat = chat_export(messages, talk)
    async with scratch_discord() as fake, asyncio.timeout(MOST_SECONDS):
        bot = await start_idle(fake)
        replies: list[Reply] = []
        asking = asyncio.create_task(keep_asking(fake.player("alice"), replies))
        outcome = await imported(fake, bot, "chat.txt", chat)
        asking.cancel()
        print(f"{messages:,} messages: {outcome}")
        print(f"  {len(replies)} commands meanwhile, acknowledged: {spread([reply.ack_seconds for reply in replies])}")
        print(f"  answered: {spread([reply.answer_seconds for reply in replies])}")
        print(f"  peak memory: {megabytes(bot, peak=True):.0f} MB")


async def measure_bad_files() -> None:
    async with scratch_discord() as fake, asyncio.timeout(MOST_SECONDS):
        bot = await start_idle(fake)
        files = bad_files()
        while file := await asyncio.to_thread(next, files, None):
            print(f"{file[0]}: {await imported(fake, bot, *file)}")
        print(f"Peak memory over all the bad files: {megabytes(bot, peak=True):.0f} MB")


if __name__ == "__main__":
    if "files" not in sys.argv:
        asyncio.run(measure_chat(50_000, talk=1))
        asyncio.run(measure_chat(500_000, talk=12))  # Just under the size limit.
    if "chats" not in sys.argv:
        asyncio.run(measure_bad_files())
