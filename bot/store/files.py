"""The database as a file: opening, checking, migrating, copying and locking it."""

import os
import sqlite3
from collections.abc import AsyncIterator, Iterator
from contextlib import asynccontextmanager, closing, contextmanager
from itertools import count
from pathlib import Path

import aiosqlite

from bot.store.database import DAMAGED, LOCKED, UNWRITABLE, Database, StoreError, explained, suppressed
from solver.errors import Mistake

OLDEST_SQLITE = (3, 35)  # For RETURNING.
APPLICATION_ID = int.from_bytes(b"hive")
MIGRATIONS = Path(__file__).parent / "migrations"
LOCK_WAIT = 5.0  # Seconds to wait for another process's write.
NEWER = "The database was written by a newer wordhive: upgrade, or restore an older backup."
_WRITING = "PRAGMA synchronous = FULL; PRAGMA secure_delete = ON;"


@asynccontextmanager
async def connect(path: Path, *, read_only: bool = False) -> AsyncIterator[Database]:
    """Open the database without migrating it."""
    uri = _uri(path, read_only)
    with explained():
        async with (
            aiosqlite.connect(uri, timeout=LOCK_WAIT, isolation_level=None, uri=True) as writer,
            aiosqlite.connect(uri, timeout=LOCK_WAIT, isolation_level=None, uri=True) as reader,
        ):
            await writer.executescript(f"{_WRITING} PRAGMA foreign_keys = ON")
            yield Database(writer, reader)


@contextmanager
def connect_blocking(path: Path, *, read_only: bool = False, wait: float | None = None) -> Iterator[sqlite3.Connection]:
    """Open a blocking connection, for work on the whole file. Anything not committed is rolled back."""
    timeout = LOCK_WAIT if wait is None else wait
    with explained(), closing(sqlite3.connect(_uri(path, read_only), timeout=timeout, uri=True)) as connection:
        yield connection


def _uri(path: Path, read_only: bool) -> str:
    if not read_only or Path(f"{path}-journal").exists():  # Only a writer can roll back what a crash has left.
        return path.absolute().as_uri()
    # Unless opened as immutable, a read-only database gets stray -wal and -shm files beside it, even from a reader.
    frozen = not os.access(path, os.W_OK) and not Path(f"{path}-wal").exists()
    return f"{path.absolute().as_uri()}?mode=ro&immutable={frozen:d}"


def check(path: Path, *, thorough: bool = False) -> int:
    """The schema's version, or 0 if there is no database yet. Raises a StoreError if wordhive cannot use the file."""
    if not path.exists():
        return 0
    if path.is_dir():
        raise StoreError("DATABASE_PATH names a folder: add a file's name to it, such as wordhive.db.")
    with connect_blocking(path, read_only=True) as connection:
        version, application, tables = connection.execute(
            "SELECT *, (SELECT count(*) FROM sqlite_master) FROM pragma_user_version, pragma_application_id"
        ).fetchone()
        if tables and application != APPLICATION_ID:
            raise StoreError("That database belongs to another program: point DATABASE_PATH somewhere else.")
        if version > len(_scripts()):
            raise StoreError(NEWER)
        if connection.execute(f"PRAGMA {'integrity' if thorough else 'quick'}_check(1)").fetchone() != ("ok",):
            raise StoreError(DAMAGED)
    return int(version)


def prepare(path: Path, *, upgrade: bool) -> None:
    """Create the database, or check it. A file that is not ours, or is damaged, is left untouched.

    Only the bot may `upgrade` the schema: a terminal command could be running beside an older bot.
    """
    if sqlite3.sqlite_version_info < OLDEST_SQLITE:
        raise StoreError(
            f"This Python has SQLite {sqlite3.sqlite_version}, and wordhive needs 3.35 or later: "
            "upgrade the system, or use the Dockerfile."
        )
    _make_writable(path)
    version = check(path)
    if upgrade or not version:
        _migrate(path, version)


def _migrate(path: Path, version: int) -> None:
    """Migrate in one transaction, with foreign keys off: rebuilding a table would delete the rows that refer to it."""
    pending = [f"{script.read_text('utf-8')}\n;" for script in _scripts()[version:]]
    with connect_blocking(path) as connection:
        # The version is written every time, so that a read-only file fails now and not at the first result.
        connection.executescript(
            f"""PRAGMA journal_mode = WAL; {_WRITING} BEGIN IMMEDIATE; {"".join(pending)}
                PRAGMA user_version = {len(_scripts())}; PRAGMA application_id = {APPLICATION_ID}"""
        )
        if version and pending:
            if connection.execute("PRAGMA foreign_key_check").fetchone():
                raise StoreError("The upgrade would have lost data, so nothing was changed: use the last version.")
            # The backup sees the old schema, as nothing is committed yet. It is last so that failures leave no copy.
            backup(path, spare_name(path, f"schema{version}"))
        connection.commit()


def _scripts() -> list[Path]:
    return sorted(MIGRATIONS.glob("*.sql"))


def _make_writable(path: Path) -> None:
    """Create the file, or check that it is writable. SQLite would give -wal and -shm a read-only file's mode."""
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        if not path.exists():
            path.touch(mode=0o600)
    except OSError:
        raise StoreError(UNWRITABLE) from None
    if not os.access(path, os.W_OK):
        raise StoreError(UNWRITABLE)


def backup(path: Path, copy: Path) -> None:
    """Copy the database as it is at one instant, even while a bot writes to it. Never overwrites."""
    if not path.is_file():
        raise StoreError("There is no database yet: start the bot once, or check DATABASE_PATH.")
    if copy.exists():
        raise Mistake(f"{copy} already exists: choose another name.")
    with written_whole(copy) as draft:
        copy_into(draft, path)


def copy_into(draft: Path, path: Path) -> None:
    """Fill an empty file with a copy of the database, and check the copy."""
    with connect_blocking(path, read_only=True) as source:
        source.execute("VACUUM INTO ?", [str(draft)])
    check(draft, thorough=True)


@contextmanager
def written_whole(path: Path) -> Iterator[Path]:
    """Yield an empty temporary file, which is renamed to `path` only once the block has ended and it is on disk."""
    draft = Path(f"{path}.partial")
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


def spare_name(path: Path, kind: str) -> Path:
    """An unused name for a copy beside the database."""
    names = (path.with_name(f"{path.name}.{kind}-{n}.bak") for n in count(1))
    return next(name for name in names if not name.exists() and not Path(f"{name}-wal").exists())


@contextmanager
def try_lock(path: Path) -> Iterator[bool]:
    """Try to take the lock that allows one bot or restore per database, and yield True if taken. A crash frees it."""
    lock = Path(f"{path.resolve()}.lock")  # An empty SQLite file, since SQLite knows how to lock one on every system.
    _make_writable(lock)
    with connect_blocking(lock, wait=0.1) as connection:
        with suppressed(LOCKED):
            connection.executescript("PRAGMA journal_mode = OFF; BEGIN EXCLUSIVE")
        yield connection.in_transaction


def is_locked(path: Path) -> bool:
    if not path.exists():
        return False
    with try_lock(path) as is_ours:
        return not is_ours
