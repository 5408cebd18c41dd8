import sqlite3
from contextlib import closing
from pathlib import Path

import discord
import pytest

from bot.games import FIRST_FIVE, GAMES
from bot.store import open_store
from tests.world import START, control, share, text

QUEENS = "Queens #965 | 1:17"
RELEASED = Path(__file__).parents[2] / "store" / "schema_1.sql"


@pytest.fixture
async def upgraded(world):
    """A server that had the bot when it knew five games."""
    await world.store.guilds.add(world.guild.id)
    await world.store.db.write("UPDATE guilds SET games_known = ?", " ".join(game.key for game in FIRST_FIVE))
    return world


async def press(world, reply, label):
    return await world.admin.click(reply.response, label=label)


async def test_an_upgrade_gives_nothing_new_to_the_servers_that_had_the_bot_and_all_to_later_ones():
    with closing(sqlite3.connect("released.db")) as connection:
        connection.executescript(RELEASED.read_text("utf-8"))
        [(stored,)] = connection.execute("SELECT id FROM guilds")
    unstored, later = 1, 2
    async with open_store(Path("released.db")) as store:
        assert (await store.guilds.get(unstored)).games == list(FIRST_FIVE)
        await store.guilds.mark_present([stored, unstored], START)
        await store.guilds.mark_present([stored, unstored, later], START)
        old, quiet, new = [await store.guilds.get(guild_id) for guild_id in (stored, unstored, later)]
    assert set(old.games) <= set(quiet.games) == set(FIRST_FIVE)
    assert (old.feats, quiet.feats, new.feats) == (False, False, True)
    assert new.games == list(GAMES.values())


async def test_a_game_that_is_off_is_listed_once_pasted_and_turned_on_with_a_press(upgraded):
    assert "Queens" not in text(await upgraded.slash(upgraded.admin, "setup"))
    assert not upgraded.reactions(await upgraded.ada.send(upgraded.channel, QUEENS))
    assert not upgraded.said()
    panel = await upgraded.slash(upgraded.admin, "setup")
    assert "**Pasted lately, but off:** Queens" in text(panel)
    panel = await press(upgraded, panel, "Turn Queens on")
    assert control(panel, "results.history") == "results.history:queens"
    assert upgraded.reactions(await upgraded.bo.send(upgraded.channel, QUEENS)) == ["✅"]
    assert len((await upgraded.store.guilds.get(upgraded.guild.id)).games) == len(FIRST_FIVE) + 1


async def test_setup_notices_a_game_that_was_pasted_before_the_upgrade(upgraded):
    await upgraded.stop()
    await upgraded.ada.send(upgraded.channel, QUEENS)
    await upgraded.restart()
    assert "Queens" in text(await upgraded.slash(upgraded.admin, "setup"))


async def test_any_game_can_be_turned_on_from_the_list_of_all(upgraded):
    games = await press(upgraded, await upgraded.slash(upgraded.admin, "setup"), "All games")
    card = await upgraded.admin.select(games.response, ["zip"], custom_id="games.pick:1")
    card = await press(upgraded, card, "Turn on")
    assert "**Zip** is on" in text(card)
    games = await press(upgraded, card, "All games")
    assert "33 of 33" in text(await press(upgraded, games, "Turn all on"))


async def test_the_menu_turns_off_only_games_that_it_showed(world):
    panel = await world.slash(world.admin, "setup")
    await world.ada.send(world.channel, QUEENS)
    await world.admin.select(panel.response, ["wordle"], custom_id="setup.games")
    assert (await world.store.guilds.get(world.guild.id)).games_off == {"connections", "strands", "mini", "bee"}


async def test_the_game_option_offers_what_is_played_and_the_rest_by_name(world):
    async def offered(typed):
        return [choice["value"] for choice in await world.ada.autocomplete(world.channel, "today", "game", typed)]

    assert await offered("") == [game.key for game in FIRST_FIVE]
    await world.ada.send(world.channel, f"Mini Sudoku #497 | 1:21\n{share(3)}")
    assert await offered("") == ["wordle", "mini-sudoku"]
    assert await offered("mini") == ["mini-sudoku", "mini"]
    assert "Pips Easy or Pips Medium or Pips Hard" in text(await world.slash(world.ada, "today", game="pips"))


async def test_the_live_board_and_cheers_can_be_switched(world):
    panel = await press(world, await world.slash(world.admin, "setup"), "Turn live board on")
    await press(world, panel, "Turn cheers off")
    settings = await world.store.guilds.get(world.guild.id)
    assert (settings.live_channel_id, settings.feats) == (world.channel.id, False)


async def test_a_post_that_cannot_go_out_is_not_promised(world):
    channel = world.guild.create_text_channel("scores")
    assert "The next comes" in text(await world.slash(world.admin, "setup", channel=channel))
    world.env.backend.delete_channel(channel.id)
    await world.env.settle()
    panel = text(await world.slash(world.admin, "setup"))
    assert "can't go out" in panel
    assert "The next comes" not in panel


async def test_a_hidden_channel_is_called_by_its_own_name(world):
    hidden = {
        world.guild.default_role: discord.PermissionOverwrite(view_channel=False),
        world.guild.roles["Admin"]: discord.PermissionOverwrite(view_channel=True),
    }
    channel = world.guild.create_text_channel("secret", overwrites=hidden)
    await world.env.settle()
    world.env.bot.get_channel(channel.id).name = "___hidden___"
    assert "I can't post in #secret" in text(await world.slash(world.admin, "setup", channel=channel))


async def test_a_menu_that_may_be_emptied_is_not_required(world):
    rows = (await world.slash(world.admin, "setup")).response.components
    menus = [part for row in rows for part in row["components"] if part.get("min_values") == 0]
    assert [menu["required"] for menu in menus] == [False, False]


async def test_the_live_board_moves_with_the_post_and_says_when_it_cannot_be_shown(world):
    await press(world, await world.slash(world.admin, "setup"), "Turn live board on")
    channel = world.guild.create_text_channel("scores")
    assert f"**Live board:** <#{channel.id}>" in text(await world.slash(world.admin, "setup", channel=channel))
    world.env.backend.delete_channel(channel.id)
    await world.env.settle()
    assert "live board can't be shown: its channel is gone" in text(await world.slash(world.admin, "setup"))
