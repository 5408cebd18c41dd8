import asyncio
import os
import shutil
import sqlite3
import subprocess
import sys
from contextlib import closing, suppress
from pathlib import Path

import pytest
from typer.testing import CliRunner

from bot.cli import app
from bot.faults import TRY_AGAIN, Fault, as_faults
from bot.settings import load_settings
from bot.store import StoreError, files, open_store
from bot.store.files import backup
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
    assert not list(Path().glob("*.bak"))


REBUILD_PLAYERS = """
CREATE TABLE rebuilt (id INTEGER PRIMARY KEY, guild_id, user_id, name, claimed_by);
INSERT INTO rebuilt SELECT id, guild_id, user_id, name, claimed_by FROM players WHERE {};
DROP TABLE players; ALTER TABLE rebuilt RENAME TO players;
"""


def row_counts():
    tables = sql(PATH, "SELECT name FROM sqlite_master WHERE type = 'table' AND name NOT LIKE 'sqlite%'")
    return {table: sql(PATH, f"SELECT count(*) FROM {table}") for (table,) in tables}


@pytest.fixture
def released():
    with closing(sqlite3.connect(PATH)) as connection:
        connection.executescript((Path(__file__).parent / "schema_1.sql").read_text("utf-8"))
    return row_counts()


async def test_a_migration_that_rebuilds_a_table_keeps_every_row(released, next_migration):
    next_migration(REBUILD_PLAYERS.format("true"))
    async with open_store(PATH) as store:
        assert released.items() <= row_counts().items()
        assert await store.db.write("PRAGMA foreign_keys") == [(1,)]


async def test_a_migration_that_would_orphan_rows_is_refused(released, next_migration):
    next_migration(REBUILD_PLAYERS.format("name != 'Ada'"))
    with pytest.raises(StoreError, match="lost data"):
        await create()
    assert row_counts() == released


@pytest.mark.parametrize("ending", ["", ";", " -- a comment; with a semicolon", ";\n-- the end\n"])
async def test_a_last_statement_runs_however_it_ends(next_migration, ending):
    next_migration(f"CREATE TABLE mottos (text); INSERT INTO mottos VALUES ('a; b'){ending}")
    await create()
    assert sql(PATH, "SELECT * FROM mottos") == [("a; b",)]


KILLED_UNCOMMITTED = """
import asyncio, os, sys
from pathlib import Path
from bot.store import files, open_store

files.MIGRATIONS, files.backup = Path("migrations"), lambda *_: os._exit(9)  # The last step before the commit.
asyncio.run(open_store(Path(sys.argv[1])).__aenter__())
"""


def test_a_migration_killed_before_its_commit_leaves_the_old_version_intact(released, next_migration):
    next_migration(REBUILD_PLAYERS.format("true"))
    env = os.environ | {"PYTHONPATH": str(Path(__file__).parents[2])}
    assert subprocess.run([sys.executable, "-c", KILLED_UNCOMMITTED, PATH], env=env).returncode == 9
    assert (sql(PATH, "PRAGMA user_version"), row_counts()) == ([(1,)], released)


@pytest.mark.parametrize("command", ["bee ifmduhe", "next crane:ggggb", "review crane", "backup copy.db"])
def test_the_terminal_only_reads(released, next_migration, command):
    next_migration("ALTER TABLE guilds ADD COLUMN motto TEXT;")
    before = PATH.read_bytes()
    assert CliRunner().invoke(app, command).exit_code == 0
    assert PATH.read_bytes() == before


def test_learning_in_the_terminal_leaves_the_schema_to_the_bot(released, next_migration):
    next_migration("ALTER TABLE guilds ADD COLUMN motto TEXT;")
    Path("answers.jsonl").write_text('{"print_date": "2022-01-01", "solution": "moist"}')
    assert CliRunner().invoke(app, "learn answers.jsonl").exit_code == 0
    assert sql(PATH, "SELECT count(*) FROM learned WHERE words = 'moist'") == [(1,)]
    assert sql(PATH, "PRAGMA user_version") == [(1,)]


async def test_a_read_only_file_is_refused_with_nothing_left_beside_it(monkeypatch):
    await create()
    monkeypatch.setattr(os, "access", lambda *_: False)  # Permissions alone would not stop root.
    with pytest.raises(StoreError, match="cannot be written"):
        await create()
    backup(PATH, Path("copy.db"))
    assert sorted(Path().iterdir()) == [Path("copy.db"), PATH]


async def test_a_folder_in_the_databases_place_is_said_to_be_one():
    PATH.mkdir()
    with pytest.raises(StoreError, match="names a folder"):
        await create()


async def test_an_sqlite_too_old_for_our_queries_is_refused_at_once(monkeypatch):
    monkeypatch.setattr(sqlite3, "sqlite_version_info", (3, 34, 1))
    with pytest.raises(StoreError, match=r"3\.35 or later"):
        await create()


async def test_listeners_hear_of_a_transaction_only_if_it_commits(store):
    heard = []
    with suppress(ZeroDivisionError):
        async with store.transaction():
            store.after_commit(lambda: heard.append("rolled back"))
            raise ZeroDivisionError
    async with store.transaction():
        store.after_commit(lambda: heard.append("committed"))
        assert not heard
    assert heard == ["committed"]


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
    backup(PATH, Path("copy.db"))
    for taken in (PATH, Path("copy.db")):
        with pytest.raises(Mistake, match="already exists"):
            backup(PATH, taken)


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


KILLED_WHILE_WRITING = """
import os, sqlite3
connection = sqlite3.connect("wordhive.db")
connection.executescript("PRAGMA cache_size = 1; BEGIN; DELETE FROM shares; CREATE TABLE big AS SELECT zeroblob(99999)")
os._exit(9)
"""


def test_a_journal_left_by_a_crash_is_rolled_back_and_not_taken_for_a_read_only_file(released):
    subprocess.run([sys.executable, "-c", KILLED_WHILE_WRITING])
    assert Path("wordhive.db-journal").exists()
    assert (files.check(PATH), row_counts()) == (1, released)


def test_a_database_that_is_busy_at_the_start_is_worth_another_try(released, monkeypatch):
    monkeypatch.setattr(files, "LOCK_WAIT", 0)
    with closing(sqlite3.connect(PATH)) as other:
        other.execute("BEGIN EXCLUSIVE")
        with pytest.raises(Fault, match="locked") as raised, as_faults(load_settings()):
            files.prepare(PATH, upgrade=True)
    assert raised.value.exit_code == TRY_AGAIN
