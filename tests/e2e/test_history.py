"""No score is lost to downtime, a crash or a long history."""

import asyncio
import signal
from datetime import UTC, datetime, timedelta

from bot.games.app import APP_ID
from tests.e2e.fake_discord import acknowledged, until
from tests.e2e.shares import all_acknowledged, scores, wordle


def crowd(prefix):
    """250 players and their scores: more than two pages of history."""
    return [(f"{prefix}{n:03}", n % 6 + 1) for n in range(250)]


async def test_shares_missed_while_down_or_disconnected_are_all_recorded(fake):
    bot = await fake.start()
    await all_acknowledged(fake.player("alice").post(wordle(4)))
    assert await bot.stop() == 0

    missed = [fake.player(name).posted(wordle(score)) for name, score in crowd("down")]
    await fake.start()
    await all_acknowledged(*missed)
    assert await scores(fake) == [("alice", 4), *crowd("down")]

    fake.gateway.lose_session()
    await all_acknowledged(*(fake.player(name).posted(wordle(score)) for name, score in crowd("lost")))
    assert await scores(fake) == [("alice", 4), *crowd("down"), *crowd("lost")]
    assert fake.gateway.sessions == 3


async def test_every_share_acknowledged_before_a_kill_is_kept(fake):
    bot = await fake.start()
    burst = {(name, score): fake.player(name).post(wordle(score)) for name, score in crowd("player")}
    await until(lambda: sum(map(acknowledged, burst.values())) >= 20)
    assert await bot.stop(signal.SIGKILL) == -signal.SIGKILL

    fake.world.content_intent = False  # So that no catch-up can make good a loss.
    await fake.start()
    assert {result for result, message in burst.items() if acknowledged(message)} <= set(await scores(fake))


async def test_a_stop_in_a_burst_is_clean_and_loses_nothing(fake):
    bot = await fake.start()
    burst = [fake.player(name).post(wordle(score)) for name, score in crowd("player")]
    await until(lambda: any(map(acknowledged, burst)))
    assert await bot.stop() == 0

    await fake.start()
    await all_acknowledged(fake.player("zoe").post(wordle(4)))
    assert await scores(fake) == [*crowd("player"), ("zoe", 4)]


async def test_importing_a_long_channel_twice_changes_nothing(fake):
    for days_ago in range(1, 121):
        sent = datetime.now(UTC) - timedelta(days=days_ago)
        for name, text in (("alice", wordle(4, sent)), ("bob", "well played"), ("bob", wordle(3, sent))):
            fake.player(name).posted(text, at=sent.timestamp())
    admin = fake.player("admin", admin=True)
    await fake.start()

    async def import_channel():
        reply = await admin.slash("results import")
        await until(lambda: "Importing" not in reply.text)
        return reply.text

    assert "**240** added · **0** already known" in await import_channel()
    assert await scores(fake) == [("alice", 4)] * 120 + [("bob", 3)] * 120
    export = await admin.export()
    assert "**0** added · **240** already known" in await import_channel()
    assert await admin.export() == export


async def test_a_stop_during_an_import_says_so_and_leaves_no_progress_showing(fake):
    rows = (f"player{player},wordle,{puzzle},4" for player in range(100) for puzzle in range(1500))
    sheet = "\n".join(["player,game,puzzle,score,date,solved", *rows]).encode()
    bot = await fake.start()
    importing = asyncio.create_task(fake.player("admin", admin=True).slash("results import", file=("a.csv", sheet)))
    await until(lambda: any(call.endswith("callback") for call in fake.rest.calls))
    assert await bot.stop() == 0
    report = await importing
    await until(lambda: "I was restarted in the middle of this import" in report.text)


async def test_a_plain_name_in_the_app_s_recap_is_looked_up_among_the_members(fake):
    await fake.start()
    otter, app = fake.player("Otter"), fake.player("Wordle")
    app.user.update(id=str(APP_ID), bot=True)
    await all_acknowledged(app.post("**Your group is on a 2 day streak!** Here are yesterday's results:\n3/6: @Otter"))
    assert [row["score"] for row in await otter.export()] == ["3"]
