import asyncio
import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from bot.store import StoreError, backup, files, open_store
from solver.errors import Mistake

PATH = Path("wordhive.db")


def sql(path, statement):
    with closing(sqlite3.connect(path, isolation_level=None)) as connection:
        return connection.execute(statement).fetchall()


async def create():
    async with open_store(PATH) as store:
        await store.guilds.add(1)


@pytest.fixture
def next_migration(tmp_path, monkeypatch):
    """Adds a migration after the real ones."""

    def add(script):
        folder = shutil.copytree(files.MIGRATIONS, tmp_path / "migrations")
        (folder / "999_next.sql").write_text(script)
        monkeypatch.setattr(files, "MIGRATIONS", folder)

    return add


async def test_a_new_database_is_in_wal_mode_with_no_backup_beside_it():
    await create()
    assert sql(PATH, "PRAGMA journal_mode") == [("wal",)]
    assert not list(Path().glob("*.bak"))


async def test_a_backup_is_taken_before_a_migration(next_migration):
    await create()
    next_migration("ALTER TABLE guilds ADD COLUMN motto TEXT;\n")
    await create()
    [copy] = Path().glob("*.bak")
    assert sql(PATH, "SELECT id, motto FROM guilds") == [(1, None)]
    assert sql(copy, "SELECT id FROM guilds") == [(1,)]
    assert sql(copy, "PRAGMA user_version")[0][0] == sql(PATH, "PRAGMA user_version")[0][0] - 1


async def test_a_migration_that_fails_changes_nothing(next_migration):
    await create()
    next_migration("DELETE FROM guilds;\nSELECT nonsense;\n")
    with pytest.raises(sqlite3.OperationalError):
        await create()
    assert sql(PATH, "SELECT id FROM guilds") == [(1,)]


@pytest.mark.parametrize(
    ("spoil", "advice"),
    [
        (lambda: sql(PATH, "PRAGMA user_version = 999"), "newer"),
        (lambda: sql(PATH, "PRAGMA application_id = 7"), "another program"),
        (lambda: PATH.write_text("my shopping list " * 20), "damaged"),
        (lambda: PATH.write_bytes(PATH.read_bytes()[:8192] + b"\xff" * (PATH.stat().st_size - 8192)), "damaged"),
    ],
)
async def test_a_file_that_we_cannot_use_is_refused_and_left_untouched(spoil, advice):
    await create()
    spoil()
    before = PATH.read_bytes()
    with pytest.raises(StoreError, match=advice):
        await create()
    assert PATH.read_bytes() == before


async def test_a_locked_database_says_so_and_still_reads(monkeypatch):
    monkeypatch.setattr(files, "LOCK_WAIT", 0)
    async with open_store(PATH) as store:
        with closing(sqlite3.connect(PATH, isolation_level=None)) as other:
            other.execute("BEGIN IMMEDIATE")
            with pytest.raises(StoreError, match="locked"):
                await store.guilds.add(1)
            assert (await store.guilds.get(1)).reactions
        await store.guilds.add(1)


async def test_a_backup_never_overwrites(store):
    await backup(PATH, Path("copy.db"))
    for taken in (PATH, Path("copy.db")):
        with pytest.raises(Mistake, match="already exists"):
            await backup(PATH, taken)


async def test_a_cancelled_transaction_is_not_saved_by_the_next_one(store):
    begun = asyncio.Event()

    async def half():
        async with store.transaction():
            await store.guilds.add(1)
            begun.set()
            await asyncio.Event().wait()

    cancelled = asyncio.create_task(half())
    await begun.wait()
    waiting = asyncio.create_task(store.guilds.add(2))
    cancelled.cancel()
    await waiting
    assert await store.db.rows("SELECT id FROM guilds") == [(2,)]
