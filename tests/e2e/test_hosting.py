"""The real process, as its host meets it."""

import re
import sqlite3
from contextlib import closing

from bot.store import open_store
from tests.e2e.fake_discord.messages import control
from tests.e2e.shares import all_acknowledged, scores, wordle

FIX_SETTINGS = 78


async def refusal(fake, **settings):
    """The one line, log entries aside, with which the bot declines to start."""
    bot = await fake.run("bot", **settings)
    assert await bot.wait() == FIX_SETTINGS
    [sentence] = [line for line in bot.output.splitlines() if not re.match(r"[\d-]+ [\d:]+ INFO ", line)]
    return sentence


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


async def test_a_host_that_wipes_its_disk_gets_a_warning(fake):
    bot = await fake.start(DYNO="worker.1")
    assert await bot.stop() == 0
    assert re.search("WARNING Heroku wipes its disk.*persistent volume", bot.output)


async def test_a_backup_taken_while_the_bot_runs_can_be_restored(fake):
    bot = await fake.start()
    await all_acknowledged(fake.player("alice").post(wordle(4)))
    backup = await fake.run("bot.cli", "backup", "copy.db")
    assert await backup.wait() == 0
    # By form, which leaves no message in the channel for the restored bot to catch up on.
    bob = fake.player("bob")
    await bob.fill(await bob.slash("results submit"), wordle(3))
    assert await scores(fake) == [("alice", 4), ("bob", 3)]
    assert await bot.stop() == 0

    (fake.folder / "copy.db").replace(fake.database)
    await fake.start()
    assert await scores(fake) == [("alice", 4)]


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
