"""Putting a backup in the database's place, without bringing back anyone who has opted out since."""

import shutil
import sqlite3
from collections.abc import Iterable, Sequence
from contextlib import suppress
from dataclasses import dataclass
from datetime import UTC, datetime, timedelta
from pathlib import Path

from bot.store import files
from bot.store.backups import count_results, folder, listed
from bot.store.database import DAMAGED, Database, StoreError, explained
from bot.store.personal import Personal
from bot.store.players import name_digest
from solver.errors import Mistake

_UNCLAIMED_NAME = "guild_id = ? AND name = ? AND user_id IS NULL AND claimed_by IS NULL"
_DISCORD_EPOCH = datetime(2015, 1, 1, tzinfo=UTC)


async def check(file: Path, database: Path) -> int:
    """How many results a restore of this file would bring. Raises a Mistake if it cannot be restored."""
    if database.exists() and file.samefile(database):
        raise Mistake(f"{file} is the database itself. Its backups are in {folder(database)}")
    try:
        async with files.read_database(file) as db:
            if not db or await db.value("PRAGMA integrity_check(1)") != "ok":
                raise StoreError(DAMAGED)
    except StoreError as error:
        newer = str(error) == files.NEWER
        problem = "is from a newer wordhive: upgrade first" if newer else "is damaged, or is not a wordhive database"
        raise Mistake(f"{file} {problem}. Nothing was changed.") from None
    return await count_results(file)


async def restore(file: Path, database: Path) -> Path | None:
    """Put a checked file in the database's place, in one step. Returns where the old database is kept, if any.

    The caller holds the lock. The schema is left as it is, so that an earlier release can open an old copy.
    """
    database = database.resolve()
    with explained(), files.written_whole(database) as draft:
        files.copy_into(draft, file)
        async with files.connect(draft) as connection:
            await connection.executescript("PRAGMA foreign_keys = ON; PRAGMA secure_delete = ON")
            await _repeat_opt_outs(Database(connection, connection), [*(b.path for b in listed(database)), database])
        return await _set_aside(database)


async def _set_aside(database: Path) -> Path | None:
    """Copy the database as it is, and leave no -wal file that SQLite would apply to the one that replaces it."""
    kind = "replaced"
    try:
        if database.exists():
            await count_results(database)  # Checks it.
            with explained():
                async with files.connect(database) as connection:  # This fails while any other program has it open.
                    await connection.execute_fetchall("PRAGMA journal_mode = DELETE")
    except StoreError as error:
        if str(error) not in (DAMAGED, files.NEWER):
            raise
        kind = "damaged" if str(error) == DAMAGED else kind
    kept = files.spare_name(database, kind)
    for suffix in ("-wal", ""):
        if Path(f"{database}{suffix}").exists():
            with files.written_whole(Path(f"{kept}{suffix}")) as draft:
                shutil.copyfile(f"{database}{suffix}", draft)
    for suffix in ("-wal", "-shm", "-journal"):
        Path(f"{database}{suffix}").unlink(missing_ok=True)
    return kept if kept.exists() else None


@dataclass(frozen=True, slots=True)
class _Choices:
    """What one copy of the database knows of who opted out. Users are keyed by guild and user id."""

    written: datetime
    opt_outs: Sequence[tuple[int, int, str]]
    rejoined: dict[tuple[int, int], int]  # The id of the command by which they did.
    visible_names: set[tuple[int, str]]


async def _choices(db: Database, written: datetime) -> _Choices:
    since, hidden_at = ("since", "hidden_at") if await db.value("PRAGMA user_version") > 1 else ("0", "NULL")
    rejoined = await db.rows(f"SELECT guild_id, user_id, {since} FROM players WHERE {since} > 0")
    names = await db.rows(f"SELECT guild_id, name FROM players WHERE user_id IS NULL AND {hidden_at} IS NULL")
    opt_outs = await db.rows("SELECT guild_id, user_id, name_digest FROM opt_outs")
    return _Choices(written, opt_outs, {(guild, user): at for guild, user, at in rejoined}, set(names))


async def _repeat_opt_outs(db: Database, others: Iterable[Path]) -> None:
    """Delete again whatever players deleted after this copy was made, as far as the others, oldest first, know."""
    own, known = await _choices(db, datetime.now(UTC)), []
    for path in others:
        with suppress(OSError, StoreError, sqlite3.Error):
            written = datetime.fromtimestamp(path.stat().st_mtime, UTC)
            async with files.connect(path, read_only=True) as connection:
                known.append(await _choices(Database(connection, connection), written))
    rejoined = dict(sorted((user, at) for choices in [own, *known] for user, at in choices.rejoined.items()))
    async with db.transaction():
        for (guild_id, user_id), at in rejoined.items() - own.rejoined.items():
            await _erase(db, guild_id, user_id)
            if await db.value("PRAGMA user_version") > 1:
                await db.write("INSERT OR IGNORE INTO guilds (id) VALUES (?)", guild_id)
                sql = "INSERT INTO players (guild_id, user_id, name, since) VALUES (?, ?, '', ?)"
                await db.write(sql, guild_id, user_id, at)
        visible: set[tuple[int, str]] = set()
        for choices in reversed(known):
            visible |= choices.visible_names
            for guild_id, user_id, digest in set(choices.opt_outs) - set(own.opt_outs):
                if _moment(rejoined.get((guild_id, user_id), 0)) < choices.written:
                    await _erase(db, guild_id, user_id)
                    await db.write("INSERT OR IGNORE INTO guilds (id) VALUES (?)", guild_id)
                    await db.write("INSERT OR IGNORE INTO opt_outs VALUES (?, ?, ?)", guild_id, user_id, digest)
                for name_guild, name in own.visible_names - visible:
                    if name_guild == guild_id and name_digest(name) == digest:
                        await db.write(f"DELETE FROM players WHERE {_UNCLAIMED_NAME}", guild_id, name)


async def _erase(db: Database, guild_id: int, user_id: int) -> None:
    """Delete a user's data. The names that they claimed are set free, since they may be other people's."""
    player_id = await db.value("SELECT id FROM players WHERE guild_id = ? AND user_id = ?", guild_id, user_id)
    await db.write("UPDATE shares SET owner_id = player_id WHERE owner_id = ?", player_id)
    await db.write("UPDATE players SET claimed_by = NULL WHERE claimed_by = ?", player_id)
    await Personal(db).erase(guild_id, user_id)


def _moment(snowflake: int) -> datetime:
    return _DISCORD_EPOCH + timedelta(milliseconds=snowflake >> 22)
