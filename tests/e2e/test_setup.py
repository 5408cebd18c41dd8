"""`wordhive setup`: the real process, at a terminal or without one."""

import os
import pty
import re
import select
import termios

import pytest

from tests.e2e.fake_discord import TOKEN, until
from tests.e2e.fake_discord.world import APP

TRY_AGAIN, FIX_SETTINGS = 75, 78
ASKS_TOKEN, ASKS_FEED, ASKS_CHANGES = "it will not show", "puzzles? [y/N]", "changes? [Y/n]"


@pytest.fixture
def at_terminal(fake):
    """Answers each question in turn. Gives the exit code, and the output with whatever the terminal echoed."""
    keyboard, terminal = pty.openpty()

    async def converse(*answers):
        setup = await fake.run("bot.cli", "setup", terminal=terminal, DISCORD_TOKEN="")
        asked = []
        for question, answer in answers:
            asked.append(question)
            await until(lambda: setup.ended or setup.output.count(asked[-1]) == asked.count(asked[-1]))
            await until(lambda: setup.ended or asked[-1] != ASKS_TOKEN or not echoes(terminal))
            os.write(keyboard, f"{answer}\n".encode())
        code = await setup.wait()
        echoed = os.read(keyboard, 4096).decode() if select.select([keyboard], [], [], 0)[0] else ""
        return code, setup.output + echoed

    yield converse
    os.close(keyboard)
    os.close(terminal)


def echoes(terminal):
    return termios.tcgetattr(terminal)[3] & termios.ECHO


async def check(fake, **settings):
    setup = await fake.run("bot.cli", "setup", **settings)
    return await setup.wait(), setup.output


async def test_it_takes_a_host_from_nothing_to_a_running_bot(fake, at_terminal):
    env_file = fake.folder / ".env"
    env_file.write_text("# Mine.\nDISCORD_TOKEN=\nLOG_LEVEL=INFO", encoding="utf-16")
    answers = (ASKS_TOKEN, "client-secret"), (ASKS_FEED, ""), (ASKS_TOKEN, TOKEN * 2), (ASKS_CHANGES, "")
    code, screen = await at_terminal(*answers)
    assert code == 0
    assert re.search(f"New Application.*terms apply.*does not work.*Privacy Policy URL.*client_id={APP}", screen, re.S)
    assert re.search("1. Start the bot.* service\n.*\n2. Add it to your server", screen)
    assert re.search("Public Bot is on.*new, empty database.*integration_type=1", screen, re.S)
    assert TOKEN not in screen
    assert env_file.read_text() == f"# Mine.\nDISCORD_TOKEN={TOKEN}\nLOG_LEVEL=INFO\n"
    assert env_file.stat().st_mode & 0o777 == 0o600
    assert "Unauthorized" in fake.rest.rejected.pop()
    assert [path.name for path in fake.folder.iterdir()] == [".env"]

    code, screen = await at_terminal()
    assert (code, ASKS_TOKEN in screen) == (0, False)
    await fake.start(DISCORD_TOKEN="")


async def test_a_yes_turns_the_feed_on(fake, at_terminal):
    await at_terminal((ASKS_TOKEN, f' "{TOKEN}" '), (ASKS_FEED, "y"), (ASKS_CHANGES, "n"))
    assert (fake.folder / ".env").read_text() == f"DISCORD_TOKEN={TOKEN}\nNYT_FEED=on\n"


async def test_one_yes_sets_all_that_an_app_may_set_and_keeps_the_hosts_own_description(fake, at_terminal):
    (fake.folder / ".env").write_text(f"DISCORD_TOKEN={TOKEN}\n")
    fake.world.content_intent = fake.world.user_install = False
    fake.world.portal["description"] = "Mine"
    _, screen = await at_terminal((ASKS_CHANGES, "n"))
    assert "PATCH/applications/@me" not in fake.rest.calls
    assert re.search("intent is off.*Add App", screen, re.S)

    code, screen = await at_terminal((ASKS_CHANGES, "y"))
    app = fake.world.application
    assert (code, fake.world.content_intent, fake.world.user_install, app["description"]) == (0, True, True, "Mine")
    defaults = app["integration_types_config"]["0"]["oauth2_install_params"]
    assert "bot" in defaults["scopes"]
    assert f"permissions={defaults['permissions']}" in screen
    assert app["icon"].startswith("data:image/png")
    assert not re.search("is off|Add App", screen)


async def test_a_revoked_token_is_replaced_and_its_successor_is_kept_through_an_outage(fake, at_terminal):
    (fake.folder / ".env").write_text("DISCORD_TOKEN=revoked\n")
    fake.rest.fail("GET/oauth2", 503)
    code, screen = await at_terminal((ASKS_TOKEN, TOKEN))
    assert code == TRY_AGAIN
    assert re.search("does not work.*wait a while", screen, re.S)
    assert (fake.folder / ".env").read_text() == f"DISCORD_TOKEN={TOKEN}\n"
    assert "Unauthorized" in fake.rest.rejected.pop()


async def test_with_no_terminal_it_asks_nothing_and_writes_nothing(fake):
    code, output = await check(fake, DISCORD_TOKEN="")
    assert code == FIX_SETTINGS
    assert "There is no token" in output
    assert not (fake.folder / ".env").read_text()
    assert (await check(fake))[0] == 0
    assert "PATCH/applications/@me" not in fake.rest.calls


async def test_it_names_each_switch_that_is_wrong_and_the_databases_fault(fake):
    fake.world.content_intent, fake.world.user_install = False, False
    fake.world.portal["bot_require_code_grant"] = True
    fake.database.write_text("not a database\n" * 100)
    code, output = await check(fake)
    assert code == FIX_SETTINGS
    for sign in ("intent is off", "User Install is off", "Code Grant is on", "damaged"):
        assert sign in output
    assert "client_id" not in output
