"""An import or an Undo that a crash cuts off is never left half done."""

import asyncio
import signal
import sqlite3
from contextlib import closing

from tests.e2e.fake_discord import until

ROWS = (f"wordle,{puzzle},,player{player},4,true" for player in range(30) for puzzle in range(1000))
SHEET = ("wordhive.csv", "\n".join(["game,puzzle,date,player,score,solved", *ROWS]).encode())


def stored(fake):
    with closing(sqlite3.connect(fake.database)) as connection:
        return connection.execute("SELECT count(*) FROM shares").fetchone()[0]


async def kill_midway(fake, bot, command):
    """Returns what the bot says in the channel at its next start."""
    running = asyncio.create_task(command)
    await until(lambda: 0 < stored(fake) < 30_000)
    await bot.stop(signal.SIGKILL)
    running.cancel()
    assert 0 < stored(fake) < 30_000
    await fake.start()
    await until(lambda: said(fake))
    return said(fake)


def said(fake):
    return [text for message in fake.world.messages.values() if "I was stopped" in (text := message["content"])]


async def test_an_import_that_is_killed_is_taken_back_at_the_next_start_and_said(fake):
    bot = await fake.start()
    [notice] = await kill_midway(fake, bot, fake.player("admin", admin=True).slash("results import", file=SHEET))
    assert "took back what it had added" in notice
    assert stored(fake) == 0


async def test_an_undo_that_is_killed_is_finished_at_the_next_start_and_said(fake):
    bot, admin = await fake.start(), fake.player("admin", admin=True)
    report = await admin.slash("results import", file=SHEET)
    await until(lambda: "added ·" in report.text)
    [notice] = await kill_midway(fake, bot, admin.press("Undo", report))
    assert "It is undone now" in notice
    assert stored(fake) == 0
