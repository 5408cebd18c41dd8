"""Plays as earlier schemas stored them."""

import json
import sqlite3
from contextlib import asynccontextmanager, closing
from datetime import UTC, date, datetime
from pathlib import Path

import pytest

from bot.store import open_store
from solver.bee import Lexicon, parse_hive, solve
from solver.bee.play import Credit, Play, Status

SOLUTION = solve(parse_hive("ifmduhe"), Lexicon({}))
GUILD, CY = 7, 8
USED = datetime(2026, 12, 21, 7, 30, tzinfo=UTC).timestamp()  # Still the 20th's Bee.
both_schemas = pytest.mark.parametrize("schema", [1, 2])


def counted(found=(), rejected=(), rungs=None, credit=None, peeked=False):
    """A play as schema 1 stored it."""
    words = {"found": found, "rejected": rejected, "revealed": [], "rungs": rungs or {}}
    return words | {"hints_to_pangram": credit, "peeked": peeked}


@asynccontextmanager
async def upgraded(schema, scope=GUILD, also="", **plays):
    with closing(sqlite3.connect("old.db", isolation_level=None)) as connection:
        connection.executescript((Path(__file__).parent / f"schema_{schema}.sql").read_text("utf-8") + also)
        for letters, play in plays.items():
            row = (scope, letters, CY, json.dumps(play), USED)
            connection.execute("INSERT INTO bee_plays VALUES (?, ?, ?, 'Cy', ?, ?)", row)
    async with open_store(Path("old.db")) as store:
        yield store


@both_schemas
async def test_plays_on_two_centers_become_one(schema):
    first = counted(["fief", "fumed"], ["humid", "fide"], {"dehumidified": 1, "humidified": 3}, peeked=True)
    second = counted(["humid", "fief"], [], {"humidified": 1})
    async with upgraded(schema, fdehimu=first, idefhmu=second) as store:
        [(name, play)] = await store.bees.plays(GUILD, SOLUTION)
    assert (name, play.found, play.peeked) == ("Cy", ["fief", "humid", "fumed"], True)
    assert play.having(Status.REJECTED) == ["fide"]
    assert list(play.hints.items()) == [("dehumidified", 1), ("humidified", 3)]


@both_schemas
async def test_one_credit_goes_to_each_pangram_found_and_starts_the_tally(schema):
    best, worse = counted(["humid", "humidified"], credit=2), counted(["dehumidified"], credit=0, peeked=True)
    async with upgraded(schema, fdehimu=worse, idefhmu=best) as store:
        play, player = await store.bees.play(GUILD, SOLUTION, CY), await store.players.find(GUILD, CY)
        assert play.credits == {"humidified": Credit(False, 2), "dehumidified": Credit(True, 0)}
        assert await store.bees.finds(player.id) == [Credit(False, 2)]
        tallied = await store.db.rows("SELECT letters, day FROM bee_finds WHERE player_id = ?", player.id)
        assert tallied == [("defhimu", date(2026, 12, 20).toordinal())]


@pytest.mark.parametrize(
    ("scope", "also"),
    [(CY, ""), (GUILD, f"INSERT INTO guilds (id) VALUES ({GUILD}); INSERT INTO opt_outs VALUES ({GUILD}, {CY}, '');")],
    ids=["in a DM", "opted out"],
)
async def test_no_tally_starts_where_none_is_kept(scope, also):
    async with upgraded(1, scope, also, idefhmu=counted(["humidified"], credit=0)) as store:
        assert (await store.bees.play(scope, SOLUTION, CY)).credit == Credit(False, 0)
        assert not await store.db.rows("SELECT * FROM players WHERE user_id = ?", CY)


async def test_a_play_of_schema_2_keeps_everything():
    words = {"found": ["mime", "humidified"], "unsure": ["muddeid"], "rejected": ["heid"], "revealed": ["dime", "mime"]}
    rungs = {"mime": ["length", "first", "clue"], "humidified": ["length", "first"]}
    stored = words | {"rungs": rungs, "credits": {"humidified": [False, 2]}, "peeked": True}
    async with upgraded(2, idefhmu=stored) as store:
        play = await store.bees.play(GUILD, SOLUTION, CY)
    assert play == Play(
        SOLUTION,
        {"mime": "found", "humidified": "found", "muddeid": "unsure", "heid": "rejected", "dime": "revealed"},
        hints={"mime": 3, "humidified": 2},
        credits={"humidified": Credit(False, 2)},
        peeked=True,
    )
