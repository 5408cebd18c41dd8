"""The database as a file: opening, migrating, copying and locking it."""

import asyncio
import os
import sqlite3
from collections.abc import AsyncIterator, Iterator
from contextlib import AsyncExitStack, asynccontextmanager, closing, contextmanager
from itertools import count
from pathlib import Path

import aiosqlite

from bot.store.database import DAMAGED, UNWRITABLE, Database, StoreError, explained
from solver.errors import Mistake

OLDEST_SQLITE = (3, 35)  # For RETURNING.
APPLICATION_ID = int.from_bytes(b"hive")
MIGRATIONS = Path(__file__).parent / "migrations"
LOCK_WAIT = 5.0  # Seconds to wait for another process's write.
PARTIAL = ".partial"  # Ends the name of a copy until it is whole.
NEWER = "The database was written by a newer wordhive: upgrade, or restore an older backup."


@asynccontextmanager
async def open_database(path: Path, *, upgrade: bool = True) -> AsyncIterator[Database]:
    """Open or create the database. A file that is not ours, or is damaged, is left untouched.

    Only the bot may `upgrade` the schema: a terminal command could be running beside an older bot.
    """
    if sqlite3.sqlite_version_info < OLDEST_SQLITE:
        raise StoreError(
            f"This Python has SQLite {sqlite3.sqlite_version}, and wordhive needs 3.35 or later: "
            "upgrade the system, or use the Dockerfile."
        )
    _make_ready(path)
    async with AsyncExitStack() as stack:
        with explained():
            writer, reader = [await stack.enter_async_context(connect(path)) for _ in range(2)]
            db, scripts = Database(writer, reader), _scripts()
            version = await _checked_version(db)
            spare = spare_name(path, f"schema{version}") if upgrade and 0 < version < len(scripts) else None
            if spare:
                await backup(path, spare)
            for pragma in ("journal_mode = WAL", "synchronous = FULL", "secure_delete = ON", "foreign_keys = OFF"):
                await writer.execute_fetchall(f"PRAGMA {pragma}")
            if upgrade or not version:
                await _migrate_or_tidy(db, scripts, spare)
            # After migrating: with this on, rebuilding a table would delete every row that refers to it.
            await writer.execute_fetchall("PRAGMA foreign_keys = ON")
        yield db


@asynccontextmanager
async def read_database(path: Path) -> AsyncIterator[Database | None]:
    """The database at whatever schema it has, for reading alone. None if there is none yet."""
    if not path.exists():
        yield None
        return
    with explained():
        async with connect(path, read_only=True) as connection:
            db = Database(connection, connection)
            yield db if await _checked_version(db) else None


async def backup(path: Path, copy: Path) -> None:
    """Copy the database as it is at one instant, even while a bot writes to it. Never overwrites."""
    if not path.is_file():
        raise StoreError("There is no database yet: start the bot once, or check DATABASE_PATH.")
    if copy.exists():
        raise Mistake(f"{copy} already exists: choose another name.")

    def write() -> None:
        with written_whole(copy) as draft:
            copy_into(draft, path)

    await asyncio.to_thread(write)


def copy_into(draft: Path, path: Path) -> None:
    """Fill an empty file with a copy of the database, and check the copy."""
    with explained():
        with closing(sqlite3.connect(_read_only_uri(path), timeout=LOCK_WAIT, uri=True)) as source:
            source.execute("VACUUM INTO ?", [str(draft)])
        with closing(sqlite3.connect(draft)) as copy:
            if copy.execute("PRAGMA integrity_check(1)").fetchone() != ("ok",):
                raise StoreError(DAMAGED)


@contextmanager
def written_whole(path: Path) -> Iterator[Path]:
    """An empty file to write in. It gets its real name only once the block has ended and it is all on disk."""
    draft = Path(f"{path}{PARTIAL}")
    try:
        for leftover in (Path(f"{draft}-journal"), draft):
            leftover.unlink(missing_ok=True)
        draft.touch(mode=0o600)
        try:
            yield draft
            with draft.open("r+b") as file:
                os.fsync(file.fileno())
            draft.replace(path)
        finally:
            draft.unlink(missing_ok=True)
    except OSError as error:
        raise Mistake(f"Cannot write {path} ({error.strerror}): check the folder and the disk's room.") from None


@contextmanager
def try_lock(path: Path) -> Iterator[bool]:
    """Be the only bot or restore on a database, or yield False. The system releases the lock if the process dies."""
    lock = _lock_file(path)
    _make_ready(lock)
    with closing(sqlite3.connect(lock, timeout=0.1)) as connection:
        yield _is_free(connection, "PRAGMA journal_mode = OFF; BEGIN EXCLUSIVE")


def is_locked(path: Path) -> bool:
    if not (lock := _lock_file(path)).exists():
        return False
    with explained(), closing(sqlite3.connect(f"{lock.as_uri()}?mode=ro", timeout=0, uri=True)) as connection:
        return not _is_free(connection, "SELECT * FROM sqlite_master")


def _lock_file(path: Path) -> Path:
    """An empty SQLite file, since SQLite knows how to lock one on every system."""
    return Path(f"{path.resolve()}.lock")


def _is_free(connection: sqlite3.Connection, script: str) -> bool:
    with explained():
        try:
            connection.executescript(script)
        except sqlite3.OperationalError as error:
            if error.sqlite_errorcode != sqlite3.SQLITE_BUSY:
                raise
            return False
    return True


def _make_ready(path: Path) -> None:
    """Create the file, or check that it is writable. SQLite would give -wal and -shm a read-only file's mode."""
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        if not path.exists():
            path.touch(mode=0o600)
    except OSError:
        raise StoreError(UNWRITABLE) from None
    if not os.access(path, os.W_OK):
        raise StoreError(UNWRITABLE)


def connect(path: Path, *, read_only: bool = False) -> aiosqlite.Connection:
    target = _read_only_uri(path) if read_only else path
    return aiosqlite.connect(target, timeout=LOCK_WAIT, isolation_level=None, uri=read_only)


def _read_only_uri(path: Path) -> str:
    # Even a reader leaves -wal and -shm files beside a file that it cannot write, unless told that nothing changes.
    frozen = not os.access(path, os.W_OK) and not Path(f"{path}-wal").exists()
    return f"{path.absolute().as_uri()}?mode=ro&immutable={frozen:d}"


def _scripts() -> list[Path]:
    return sorted(MIGRATIONS.glob("*.sql"))


async def _checked_version(db: Database) -> int:
    [(version, application, tables)] = await db.rows(
        "SELECT *, (SELECT count(*) FROM sqlite_master) FROM pragma_user_version, pragma_application_id"
    )
    if tables and application != APPLICATION_ID:
        raise StoreError("That database belongs to another program: point DATABASE_PATH somewhere else.")
    if version > len(_scripts()):
        raise StoreError(NEWER)
    if await db.value("PRAGMA quick_check(1)") != "ok":
        raise StoreError(DAMAGED)
    return int(version)


def spare_name(path: Path, kind: str) -> Path:
    names = (path.with_name(f"{path.name}.{kind}-{n}.bak") for n in count(1))
    return next(name for name in names if not name.exists() and not Path(f"{name}-wal").exists())


async def _migrate_or_tidy(db: Database, scripts: list[Path], spare: Path | None) -> None:
    """Delete the copy if the migration fails, or a service that keeps restarting would fill the disk with them."""
    try:
        await _migrate(db, scripts)
    except (StoreError, sqlite3.Error):
        if spare:
            spare.unlink()
        raise


async def _migrate(db: Database, scripts: list[Path]) -> None:
    async with db.transaction():
        # Read again under the lock: another process may have migrated it since.
        pending = scripts[await db.value("PRAGMA user_version") :]
        for script in pending:
            for statement in _statements(script.read_text(encoding="utf-8")):
                await db.write(statement)
        if pending and await db.rows("PRAGMA foreign_key_check"):
            raise StoreError("The upgrade would have lost data, so nothing was changed: go back to the last version.")
        # Written every time, so that a read-only file fails now and not at the first result.
        await db.write(f"PRAGMA user_version = {len(scripts)}")
        await db.write(f"PRAGMA application_id = {APPLICATION_ID}")


def _statements(script: str) -> Iterator[str]:
    """A script's statements one by one, because `executescript` would commit the transaction around it."""
    statement = ""
    for piece in script.split(";"):
        statement += piece + ";"
        if sqlite3.complete_statement(statement):
            yield statement
            statement = ""
    yield statement  # The rest: a last statement that ends in a comment runs, and an unfinished one fails.
