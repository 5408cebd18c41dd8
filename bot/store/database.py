"""Connections and transactions, and SQLite's failures in plain words."""

import asyncio
import sqlite3
from collections.abc import AsyncIterator, Callable, Iterable, Iterator, Sequence
from contextlib import asynccontextmanager, contextmanager
from datetime import UTC, datetime, timedelta
from typing import Any, cast

import aiosqlite

Row = tuple[Any, ...]

DISCORD_EPOCH = datetime(2015, 1, 1, tzinfo=UTC)
UNWRITABLE = "The database cannot be written: fix its permissions, or point DATABASE_PATH at a writable place."
DAMAGED = "The database is damaged, or is not a database: restore a backup."
LOCKED = "Another program has the database locked: close that program, then try again."
_ADVICE = {
    sqlite3.SQLITE_FULL: "The disk that holds the database is full: free some space.",
    sqlite3.SQLITE_BUSY: LOCKED,
    sqlite3.SQLITE_IOERR: "The disk that holds the database reported an error: check that it has space and is healthy.",
    sqlite3.SQLITE_CORRUPT: DAMAGED,
    sqlite3.SQLITE_NOTADB: DAMAGED,
    sqlite3.SQLITE_READONLY: UNWRITABLE,
    sqlite3.SQLITE_CANTOPEN: UNWRITABLE,
    sqlite3.SQLITE_PERM: UNWRITABLE,
}


class StoreError(Exception):
    """A problem with the database file that the host must fix. The message says how, and never includes a path."""


@contextmanager
def explained() -> Iterator[None]:
    try:
        yield
    except sqlite3.Error as error:
        if advice := _ADVICE.get(getattr(error, "sqlite_errorcode", 0) & 0xFF):
            raise StoreError(advice) from error
        raise


@contextmanager
def suppressed(advice: str) -> Iterator[None]:
    """Like `contextlib.suppress`, for the one StoreError with this message."""
    try:
        with explained():
            yield
    except StoreError as error:
        if str(error) != advice:
            raise


class Database:
    """One connection writes, a transaction at a time. Another reads, so that reads never wait for a write."""

    def __init__(self, writer: aiosqlite.Connection, reader: aiosqlite.Connection) -> None:
        self._writer, self._reader = writer, reader
        self._lock = asyncio.Lock()
        self.erased = asyncio.Event()  # Set when someone's data has been deleted for good.
        self._holder: asyncio.Task[Any] | None = None
        self._after_commit: list[Callable[[], None]] = []

    @asynccontextmanager
    async def transaction(self) -> AsyncIterator[None]:
        """Run a block as one transaction. Store calls that the same task makes inside the block are part of it."""
        if self._holder is asyncio.current_task():
            yield
            return
        async with self._lock:
            self._holder = asyncio.current_task()
            callbacks = self._after_commit = []
            try:
                with explained():
                    await self._writer.execute_fetchall("BEGIN IMMEDIATE")
                    yield
                    await self._writer.commit()
            except BaseException:
                await self._writer.rollback()
                raise
            finally:
                self._holder = None
        for callback in callbacks:
            callback()

    def after_commit(self, callback: Callable[[], None]) -> None:
        """Run `callback` after the current transaction commits, and never if the transaction is rolled back."""
        self._after_commit.append(callback)

    async def empty_log(self) -> None:
        """Empty the -wal file, which would otherwise still hold deleted rows."""
        async with self._lock:
            with explained():
                await self._writer.execute_fetchall("PRAGMA wal_checkpoint(TRUNCATE)")
        self.erased.set()

    async def rows(self, sql: str, *values: object) -> list[Row]:
        connection = self._writer if self._holder is asyncio.current_task() else self._reader
        with explained():
            return cast(list[Row], await connection.execute_fetchall(sql, values))

    async def value(self, sql: str, *values: object) -> Any:  # noqa: ANN401
        """The first column of the first row, or None."""
        rows = await self.rows(sql, *values)
        return rows[0][0] if rows else None

    async def write(self, sql: str, *values: object) -> list[Row]:
        async with self.transaction():
            return await self.rows(sql, *values)

    async def write_many(self, sql: str, rows: Iterable[Sequence[object]]) -> None:
        if batch := list(rows):
            async with self.transaction():
                await self._writer.executemany(sql, batch)


class Table:
    """The queries on one subject."""

    def __init__(self, db: Database) -> None:
        self.db = db


def moment(seconds: float | None) -> datetime | None:
    return None if seconds is None else datetime.fromtimestamp(seconds, UTC)


def sent_at(message_id: int) -> datetime:
    """When a message was sent. The high bits of a Discord id count milliseconds from DISCORD_EPOCH."""
    return DISCORD_EPOCH + timedelta(milliseconds=message_id >> 22)
