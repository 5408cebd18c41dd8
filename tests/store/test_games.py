"""What a server stored about its games with an earlier schema."""

import sqlite3
from contextlib import closing
from datetime import UTC, date, datetime
from pathlib import Path

import pytest
from discord.utils import time_snowflake

from bot.store import open_store

NEWER = {"patches", "wend", "pinpoint", "travle", "costcodle", "maptap", "minute-cryptic", "krillion"}
LESSON = (
    '{"title":"Costcodle","name":"costcodle","lines":[["costcodle","#","$"]],'
    '"kind":"fraction","sample":[9,"2026-12-22"]}'
)


def released(schema, changes=""):
    with closing(sqlite3.connect("released.db")) as connection:
        connection.executescript((Path(__file__).parent / f"schema_{schema}.sql").read_text("utf-8") + changes)
    return open_store(Path("released.db"))


@pytest.mark.parametrize("schema", [1, 2])
async def test_games_that_were_built_in_later_are_off(schema):
    async with released(schema) as store:
        assert (await store.guilds.get(await store.db.value("SELECT id FROM guilds"))).games_off >= NEWER


async def test_a_taught_game_keeps_its_name_and_learns_which_paste_numbered_it():
    paste, day = time_snowflake(datetime(2026, 12, 22, 2, tzinfo=UTC)), date(2026, 12, 22).toordinal()
    changes = f"""
        INSERT INTO games SELECT min(id), 'costcodle-ab12', 9, {day}, '{LESSON}', NULL FROM guilds;
        INSERT INTO shares
            (guild_id, game, day, player_id, owner_id, message_id, source, score, solved, hard, grid, rank)
        SELECT guild_id, 'costcodle-ab12', {day}, min(id), min(id), {paste}, 'paste', 3, 1, 0, '', '' FROM players;"""
    async with released(2, changes) as store:
        settings = await store.guilds.get(await store.db.value("SELECT min(id) FROM guilds"))
        assert [game.key for game in settings.catalogue.values() if game.title == "Costcodle"] == ["costcodle-ab12"]
        assert settings.catalogue.named("costcodle") in settings.games
        assert (await store.games.numbered_by(settings.id))["costcodle-ab12"] == paste
