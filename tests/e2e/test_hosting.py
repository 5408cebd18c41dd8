"""The real process, as its host meets it."""

import json
import re
import signal
import sqlite3
from contextlib import closing

from bot.store import backups, open_store
from tests.e2e.fake_discord import until
from tests.e2e.fake_discord.messages import control
from tests.e2e.shares import all_acknowledged, scores, wordle

FIX_SETTINGS = 78


async def refusal(fake, **settings):
    """The one line, log entries aside, with which the bot declines to start."""
    bot = await fake.run("bot", **settings)
    assert await bot.wait() == FIX_SETTINGS
    [sentence] = [line for line in bot.output.splitlines() if not re.match(r"[\d-]+ [\d:]+ INFO ", line)]
    return sentence


async def terminal(fake, *arguments):
    command = await fake.run("bot.cli", *arguments)
    return await command.wait(), command.output


async def test_a_missing_token_says_how_to_get_one(fake):
    assert re.search("no token.*Reset Token.*DISCORD_TOKEN", await refusal(fake, DISCORD_TOKEN=""))


async def test_a_bad_token_is_tried_once_and_not_repeated(fake):
    sentence = await refusal(fake, DISCORD_TOKEN="revoked.secret")
    assert re.search("refused the token.*Reset Token", sentence)
    assert "revoked.secret" not in sentence
    assert fake.rest.rejected.pop() == "GET/users/@me: 401: Unauthorized"


async def test_an_unwritable_database_names_the_path_and_the_setting(fake):
    # Not even root can make a folder where a file is.
    (fake.folder / "file").touch()
    path = str(fake.folder / "file" / "wordhive.db")
    assert re.match(f"{re.escape(path)}.*cannot be written.*DATABASE_PATH", await refusal(fake, DATABASE_PATH=path))


async def test_a_corrupt_database_is_left_as_it_was(fake):
    async with open_store(fake.database):
        pass
    whole = fake.database.read_bytes()
    for damaged in (b"not a database\n" * 100, whole[:-8192] + b"\xff" * 8192):
        fake.database.write_bytes(damaged)
        assert re.search("damaged.*restore a backup", await refusal(fake))
        assert fake.database.read_bytes() == damaged


async def test_a_database_from_a_newer_version_is_left_as_it_was(fake):
    async with open_store(fake.database):
        pass
    with closing(sqlite3.connect(fake.database)) as connection:
        connection.execute("PRAGMA user_version = 999")
    before = fake.database.read_bytes()
    assert re.search("newer wordhive.*upgrade", await refusal(fake))
    assert fake.database.read_bytes() == before


async def test_an_empty_file_starts_afresh_with_a_warning(fake):
    fake.database.touch()
    bot = await fake.start()
    assert re.search("WARNING This is a new, empty database.*restore", bot.output)


async def test_a_host_that_wipes_its_disk_gets_a_warning(fake):
    bot = await fake.start(DYNO="worker.1")
    assert await bot.stop() == 0
    assert re.search("WARNING Heroku wipes its disk.*persistent volume", bot.output)


async def test_a_backup_taken_while_the_bot_runs_can_be_restored(fake):
    bot = await fake.start()
    await all_acknowledged(fake.player("alice").post(wordle(4)))
    assert (await terminal(fake, "backup", "copy.db"))[0] == 0
    # By form, which leaves no message in the channel for the restored bot to catch up on.
    bob = fake.player("bob")
    await bob.fill(await bob.slash("results submit"), wordle(3))
    assert await scores(fake) == [("alice", 4), ("bob", 3)]
    code, said = await terminal(fake, "restore", "copy.db", "--yes")
    assert (code, "bot is running" in said) == (2, True)
    await bot.stop(signal.SIGKILL)

    assert (await terminal(fake, "restore", "copy.db", "--yes"))[0] == 0
    bot = await fake.start()
    assert await scores(fake) == [("alice", 4)]
    await bot.stop()
    await terminal(fake, "restore", "wordhive.db.replaced-1.bak", "--yes")
    await fake.start()
    assert await scores(fake) == [("alice", 4), ("bob", 3)]


async def test_the_first_start_says_that_the_database_is_new_and_backs_it_up_once_a_day(fake):
    bot = await fake.start()
    await all_acknowledged(fake.player("alice").post(wordle(4)))
    await until(lambda: "Made a backup" in bot.output)
    status = json.loads((await terminal(fake, "status", "--json"))[1])
    assert (status["running"], status["results"], status["database"]) == (True, 1, str(fake.database))
    assert status["last_backup"]
    assert await bot.stop(signal.SIGHUP) == 0
    assert re.search("new, empty database.*restore FILE.*terminal was closed.*wordhive service", bot.output, re.S)

    bot = await fake.start()
    await bot.stop()
    assert "empty database" not in bot.output
    assert len(backups.listed(fake.database)) == 1
    assert "is not running" in (await terminal(fake, "status"))[1]


async def test_a_player_who_opted_out_stays_out_even_if_the_database_is_then_destroyed(fake):
    alice, bob = fake.player("alice"), fake.player("bob")
    bot = await fake.start()
    await all_acknowledged(alice.post(wordle(4)), bob.post(wordle(3)))
    await terminal(fake, "backup", "copy.db")
    await bob.press("Delete my data", await bob.slash("results forget"))
    await until(lambda: bot.output.count("Made a backup") == 2)
    await bot.stop()
    fake.database.write_text("not a database\n" * 100)
    assert str(backups.listed(fake.database)[-1].path) in await refusal(fake)

    await terminal(fake, "restore", "copy.db", "--yes")
    await fake.start()
    bob.post(wordle(3))
    await all_acknowledged(fake.player("cy").post(wordle(5)))
    assert await scores(fake) == [("alice", 4), ("cy", 5)]


async def test_the_owner_is_told_when_no_backup_can_be_made(fake):
    backups.folder(fake.database).touch()  # Not even root can make a folder where a file is.
    await fake.start()
    await until(lambda: fake.player("owner").dms)
    assert "backup" in fake.player("owner").dms[0]["content"]
    await all_acknowledged(fake.player("alice").post(wordle(4)))


async def test_a_second_bot_waits_for_the_first_to_stop(fake):
    first = await fake.start()
    second = await fake.run("bot")
    await until(lambda: "Waiting for it to stop" in second.output)
    assert fake.gateway.sessions == 1
    await first.stop(signal.SIGKILL)
    await until(lambda: fake.gateway.sessions == 2)
    await all_acknowledged(fake.player("alice").post(wordle(4)))


async def test_the_owner_hears_once_of_a_server_that_they_are_not_in_and_can_leave_it(fake):
    fake.world.guild_owner = "stranger"
    owner = fake.player("owner").visiting("dm")
    bot = await fake.start()
    await until(lambda: owner.dms)
    await bot.stop()
    await fake.start()
    await all_acknowledged(fake.player("alice").post(wordle(4)))
    [notice] = owner.dms
    assert "Test Guild" in notice["content"]
    assert "Only the owner" in (await fake.player("ada").visiting("dm").press("Leave that server", notice)).text
    assert "have left" in (await owner.press("Leave that server", notice)).text
    assert sum(call.startswith("DELETE/users/@me/guilds") for call in fake.rest.calls) == 1


async def test_only_the_apps_owner_is_offered_the_feed_or_can_turn_it_on(fake):
    await fake.start()
    owner, admin = fake.player("owner", admin=True), fake.player("ada", admin=True)
    assert "NYT puzzles" not in (await admin.slash("setup")).text
    question = await owner.press("NYT puzzles", await owner.slash("setup"))
    assert "Only the owner" in (await admin.press("Learn them", question.messages[-1])).text


async def test_help_links_the_privacy_page_that_the_portal_has(fake):
    fake.world.portal["privacy_policy_url"] = "https://example.com/privacy"
    await fake.start()
    ada = fake.player("ada").visiting("dm")
    page = await ada.pick("help.topic", await ada.slash("help"), "privacy")
    assert "/results forget" in page.text
    assert control(page.messages[-1], "Privacy policy")["url"] == "https://example.com/privacy"
