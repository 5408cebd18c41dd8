"""The database as a file: opening it, migrating it and copying it."""

import sqlite3
from collections.abc import AsyncIterator, Iterator
from contextlib import AsyncExitStack, asynccontextmanager
from itertools import count
from pathlib import Path

import aiosqlite

from bot.store.database import DAMAGED, UNWRITABLE, Database, StoreError, explained
from solver.errors import Mistake

APPLICATION_ID = int.from_bytes(b"hive")
MIGRATIONS = Path(__file__).parent / "migrations"
LOCK_WAIT = 5.0  # Seconds to wait for another process's write.


@asynccontextmanager
async def open_database(path: Path) -> AsyncIterator[Database]:
    """Open or create the database at the newest schema. A file that is not ours, or is damaged, is left untouched."""
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        if not path.exists():
            path.touch(mode=0o600)
    except OSError:
        raise StoreError(UNWRITABLE) from None
    async with AsyncExitStack() as stack:
        with explained():
            writer, reader = [await stack.enter_async_context(_connect(path)) for _ in range(2)]
            db = Database(writer, reader)
            scripts = sorted(MIGRATIONS.glob("*.sql"))
            version = await _checked_version(db, len(scripts))
            if 0 < version < len(scripts):
                await backup(path, _spare_name(path, version))
            for pragma in ("journal_mode = WAL", "synchronous = FULL", "foreign_keys = ON", "secure_delete = ON"):
                await writer.execute_fetchall(f"PRAGMA {pragma}")
            await _migrate(db, scripts)
        yield db


async def backup(path: Path, copy: Path) -> None:
    """Copy the database as it is at one instant, even while a bot writes to it. Never overwrites."""
    if not path.is_file():
        raise StoreError("There is no database yet: start the bot once, or check DATABASE_PATH.")
    try:
        copy.touch(mode=0o600, exist_ok=False)
    except FileExistsError:
        raise Mistake(f"{copy} already exists: choose another name.") from None
    except OSError as error:
        raise Mistake(f"Cannot write {copy} ({error.strerror}): choose another place.") from None
    try:
        with explained():
            async with _connect(path) as connection:
                await connection.execute_fetchall("VACUUM INTO ?", [str(copy)])
    except BaseException:
        copy.unlink()
        raise


def _connect(path: Path) -> aiosqlite.Connection:
    return aiosqlite.connect(path, timeout=LOCK_WAIT, isolation_level=None)


async def _checked_version(db: Database, newest: int) -> int:
    [(version, application, tables)] = await db.rows(
        "SELECT *, (SELECT count(*) FROM sqlite_master) FROM pragma_user_version, pragma_application_id"
    )
    if tables and application != APPLICATION_ID:
        raise StoreError("That database belongs to another program: point DATABASE_PATH somewhere else.")
    if version > newest:
        raise StoreError("The database was written by a newer wordhive: upgrade, or restore an older backup.")
    if await db.value("PRAGMA quick_check(1)") != "ok":
        raise StoreError(DAMAGED)
    return int(version)


def _spare_name(path: Path, version: int) -> Path:
    names = (path.with_name(f"{path.name}.schema{version}-{n}.bak") for n in count(1))
    return next(name for name in names if not name.exists())


async def _migrate(db: Database, scripts: list[Path]) -> None:
    async with db.transaction():
        # Read again under the lock: another process may have migrated it since.
        for script in scripts[await db.value("PRAGMA user_version") :]:
            for statement in _statements(script.read_text(encoding="utf-8")):
                await db.write(statement)
        # Written every time, so that a read-only file fails now and not at the first result.
        await db.write(f"PRAGMA user_version = {len(scripts)}")
        await db.write(f"PRAGMA application_id = {APPLICATION_ID}")


def _statements(script: str) -> Iterator[str]:
    """A script's statements one by one, because `executescript` would commit the transaction around it."""
    statement = ""
    for line in script.splitlines(keepends=True):
        statement += line
        if sqlite3.complete_statement(statement):
            yield statement
            statement = ""
