"""The real process, used as players use it."""

import signal

import pytest

from tests.e2e.fake_discord import TOKEN
from tests.e2e.shares import all_acknowledged, scores, wordle


async def test_hints_and_results_outlive_a_restart(fake):
    alice, bob = fake.player("alice"), fake.player("bob")
    bot = await fake.start()

    card = await alice.slash("bee", letters="ifmduhe")
    assert not card.private
    assert "humid" not in card.text.lower()
    hint = await alice.press("Hint", card)
    assert hint.private
    assert "Hint 2 of" in (await alice.press("Next hint", hint)).text
    starters = (await alice.slash("wordle starters")).text
    assert all(word in starters for word in ("LARES", "TOING", "DUCKY"))
    await all_acknowledged(alice.post(wordle(4)), bob.post(wordle(3)))
    board = (await alice.slash("leaderboard", period="all")).text
    assert board.index("bob") < board.index("alice")
    assert await bot.stop(signal.SIGTERM) == 0

    await fake.start()
    assert "Hint 2 of" in (await alice.press("Hint", card)).text
    assert "Hint 1 of" in (await bob.press("Hint", card)).text
    assert (await alice.slash("leaderboard", period="all")).text == board


@pytest.mark.parametrize("level", ["INFO", "DEBUG"])
async def test_the_log_has_the_invite_and_the_database_but_no_token(fake, level):
    bot = await fake.start(LOG_LEVEL=level)
    reply = await fake.player("alice").slash("bee", letters="ifmduhe")
    assert await bot.stop(signal.SIGINT) == 0  # Ctrl-C.

    assert f"https://discord.com/oauth2/authorize?client_id={fake.world.me['id']}" in bot.output
    assert str(fake.database) in bot.output
    assert TOKEN not in bot.output
    assert reply.request["token"] not in bot.output
    assert "WARNING" not in bot.output


async def test_without_message_content_the_form_and_the_menu_record_results(fake):
    alice, bob = fake.player("alice"), fake.player("bob")
    fake.world.content_intent = False
    bot = await fake.start()

    paste = bob.post(wordle(3))
    assert "Recorded" in (await alice.fill(await alice.slash("results submit"), wordle(4))).text
    assert await scores(fake) == [("alice", 4)]
    assert "Recorded" in (await alice.menu("Record result", paste)).text
    assert await scores(fake) == [("alice", 4), ("bob", 3)]

    assert await bot.stop() == 0
    assert "cannot see pasted results" in bot.output
    assert "Privileged Gateway Intents" in bot.output


async def test_the_solvers_work_outside_the_guild_where_hints_follow_the_player(fake):
    alice, bob = fake.player("alice"), fake.player("bob")
    await fake.start()

    for rung, place in enumerate(("dm", "foreign"), 1):
        visitor = alice.visiting(place)
        card = await visitor.slash("bee", letters="ifmduhe")
        hint = await visitor.press("Hint", card)
        assert f"Hint {rung} of" in hint.text
        await visitor.press("Next hint", hint)
        assert "LARES" in (await visitor.slash("wordle starters")).text
        position = await visitor.slash("wordle next", guesses="least bbgbb pudgy gbbbb")
        assert "Proven best" in (await visitor.press("Show the best guess", position)).text
        with pytest.raises(LookupError):
            await visitor.slash("leaderboard")

    assert "luck" in (await visitor.slash("wordle review", guesses="crane moist shout")).text
    assert "3/6" in (await visitor.fill(await visitor.slash("wordle review"), "crane moist shout", "", "")).text
    refusal = (await visitor.slash("wordle openers")).text
    assert "only in a server" in refusal
    assert f"client_id={fake.world.me['id']}&scope=bot" in refusal
    assert "Hint 1 of" in (await bob.visiting("foreign").press("Hint", card)).text
    assert "Hint 1 of" in (await alice.press("Hint", await alice.slash("bee", letters="ifmduhe"))).text


async def test_a_hint_leaves_a_card_that_discord_has_forced_private(fake):
    fake.world.forces_private = True
    await fake.start()
    ada = fake.player("ada").visiting("foreign")
    card = await ada.slash("bee", letters="ifmduhe")
    before = card.text
    assert card.private
    assert "10 letters" in (await ada.press("Hint", card)).text
    assert card.text == before


async def test_a_player_erased_from_a_dm_is_in_none_of_the_running_bots_files(fake):
    def files():
        return b"".join(path.read_bytes() for path in fake.folder.glob("wordhive.db*"))

    await fake.start()
    player = fake.player("zebedee")
    await all_acknowledged(player.post(wordle(4)))
    assert b"zebedee" in files()
    in_dm = player.visiting("dm")
    assert "is deleted" in (await in_dm.press("Delete my data", await in_dm.slash("results forget"))).text
    assert b"zebedee" not in files()
