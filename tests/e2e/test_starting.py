"""Whatever Discord, the portal or the machine has wrong, the real process recovers or says what to do."""

import asyncio
import re
import shutil
import sqlite3
import ssl
import subprocess
from contextlib import closing
from math import inf

import pytest

from tests.e2e.fake_discord import until

TRY_AGAIN, FIX_SETTINGS = 75, 78
SYNC = "PUT/applications"


async def last_words(fake, **settings):
    bot = await fake.run("bot", **settings)
    return await bot.wait(), bot.output.splitlines()[-1]


async def test_without_user_install_the_commands_are_offered_in_servers(fake):
    fake.world.user_install = False
    bot = await fake.start()
    assert "/leaderboard" in (await fake.player("ada").slash("help")).text
    assert re.search("WARNING User Install is off.*/installation", bot.output)


async def test_an_activitys_command_is_kept_beside_ours(fake):
    fake.world.activities = True
    await fake.start()
    assert {"launch", "bee"} <= fake.world.commands.keys()
    assert "Entry Point" in fake.rest.rejected.pop()


async def test_commands_refused_for_good_name_the_portals_switches(fake):
    fake.rest.fail(SYNC, 400, code=50035, times=inf)
    code, sentence = await last_words(fake)
    assert code == FIX_SETTINGS
    assert re.search("refused the bot's commands.*User Install.*Enable Activities", sentence)
    assert sum(call.startswith(SYNC) for call in fake.rest.calls) == 1


async def test_switches_that_make_the_bot_useless_stop_it(fake):
    fake.world.guild_install = False
    fake.world.portal["interactions_endpoint_url"] = "https://example.com/discord"
    bot = await fake.run("bot")
    assert await bot.wait() == FIX_SETTINGS
    assert re.search("Guild Install is off.*\n.*Interactions Endpoint URL", bot.output)


async def test_an_outage_at_sync_is_worth_retrying(fake):
    fake.rest.fail(SYNC, 503)
    code, sentence = await last_words(fake)
    assert (code, "wait a while" in sentence) == (TRY_AGAIN, True)


@pytest.mark.parametrize(
    ("refusal", "expected", "advice"), [(503, TRY_AGAIN, "wait a while"), (4004, FIX_SETTINGS, "Reset Token")]
)
async def test_a_refusal_by_the_gateway_is_a_sentence_and_not_a_traceback(fake, refusal, expected, advice):
    fake.gateway.refusal = refusal
    code, sentence = await last_words(fake)
    assert code == expected
    assert advice in sentence


@pytest.mark.skipif(not shutil.which("openssl"), reason="needs openssl to make a certificate")
async def test_a_python_that_trusts_no_certificate_is_not_told_to_check_the_network(fake):
    make = "openssl req -x509 -newkey rsa:2048 -nodes -subj /CN=localhost -keyout key.pem -out cert.pem"
    await asyncio.to_thread(subprocess.run, make.split(), check=True, capture_output=True)
    tls = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    tls.load_cert_chain("cert.pem", "key.pem")
    async with await asyncio.start_server(lambda _, writer: writer.close(), "127.0.0.1", ssl=tls) as server:
        fake.world.url = f"https://127.0.0.1:{server.sockets[0].getsockname()[1]}"
        _, sentence = await last_words(fake)
    assert "Install Certificates.command" in sentence
    assert "network" not in sentence


async def test_an_old_sqlite_is_named_before_any_paste_is_lost(fake):
    (fake.folder / "on_debian_11.py").write_text(
        "import runpy, sqlite3\n"
        "sqlite3.sqlite_version, sqlite3.sqlite_version_info = '3.34.1', (3, 34, 1)\n"
        "runpy.run_module('bot', run_name='__main__')\n"
    )
    bot = await fake.run("on_debian_11")
    assert await bot.wait() == FIX_SETTINGS
    assert re.search("SQLite 3.34.1.*needs 3.35", bot.output)


async def test_learned_puzzles_that_fail_to_load_are_loaded_at_the_next_command(fake):
    await fake.start()
    ada = fake.player("ada")
    with closing(sqlite3.connect(fake.database, isolation_level=None)) as database:
        database.execute("INSERT INTO learned (game, day, letters, words) VALUES ('bee', 738886, '?', 'humidified')")
        assert "official" not in (await ada.slash("bee", date="2024-01-01")).text
        database.execute("UPDATE learned SET letters = 'ifmduhe'")
    assert "official" in (await ada.slash("bee", date="2024-01-01")).text


async def test_setup_gives_a_hidden_channel_no_false_name_and_promises_no_post_there(fake):
    admin = fake.player("ada", admin=True)
    bot = await fake.start()
    assert "The next comes" in (await admin.slash("setup", time="9am")).text
    await bot.stop()
    fake.world.channel_hidden = True
    await fake.start()
    refusal = (await admin.slash("setup", time="10am")).text
    assert "View Channel" in refusal
    assert "___hidden___" not in refusal
    panel = (await admin.slash("setup")).text
    assert "can't go out" in panel
    assert "The next comes" not in panel


async def test_railways_root_owned_volume_has_its_own_cure(fake):
    (fake.folder / "file").touch()  # Not even root can make a folder where a file is.
    _, sentence = await last_words(fake, DATABASE_PATH="file/wordhive.db", RAILWAY_ENVIRONMENT_ID="1")
    assert "RAILWAY_RUN_UID=0" in sentence


async def test_with_hold_a_bad_setting_gives_a_restart_policy_nothing_to_restart(fake):
    bot = await fake.run("bot.cli", "run", "--hold", DISCORD_TOKEN="")
    await until(lambda: "Doing nothing" in bot.output)
    assert "no token" in bot.output
    assert not bot.ended
    assert await bot.stop() == FIX_SETTINGS
