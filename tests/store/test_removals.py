import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from bot.store import open_store

GUILD, BOBO, BO = 1584472994611200010, 3, 4  # In the released database, where Bo has claimed Bobo.


@pytest.mark.parametrize("removed_from", [BO, BOBO])
async def test_a_removal_from_before_a_claim_hides_nothing_that_the_first_release_showed(removed_from):
    with closing(sqlite3.connect("released.db")) as connection, connection:
        connection.executescript((Path(__file__).parent / "schema_1.sql").read_text("utf-8"))
        sql = "INSERT INTO removals SELECT ?, game, day, 0 FROM shares WHERE player_id = ?"
        connection.execute(sql, (removed_from, BOBO))
    async with open_store(Path("released.db")) as store:
        [claimed] = await store.shares.of_player(BOBO)
        assert not claimed.is_hidden(await store.removals.all(GUILD))
