"""The daily backups: making, pruning and restoring them. A restore erases again anyone who has opted out since."""

import glob
import math
import shutil
import sqlite3
from collections import defaultdict
from contextlib import suppress
from dataclasses import dataclass
from datetime import UTC, datetime, timedelta
from pathlib import Path

from bot.league.titles import Erased
from bot.store import files
from bot.store.database import DAMAGED, DISCORD_EPOCH, Database, Row, StoreError, suppressed
from bot.store.personal import Personal
from bot.store.players import name_digest
from bot.store.shares import Shares, to_slot
from solver.errors import Mistake

KEPT_DAYS = 30  # How long a running bot keeps any copy, and so how long deleted data stays in one.
DAILY_DAYS = 7  # Older backups are thinned to one a week.
MOST_BYTES = 10**9  # The size limit for all backups together. The newest is kept whatever its size.
_NAME = "%Y-%m-%d_%H%M%S.db"
_TITLE = "guild_id, last_day, first_day, game, period, rules, post_day, erased"

User = tuple[int, int]  # A guild's id and a user's.
Name = tuple[int, str]  # A guild's id, and a player there who is only a name.


@dataclass(frozen=True, slots=True, order=True)
class Backup:
    made: datetime
    path: Path


def folder(database: Path) -> Path:
    return database.with_name(f"{database.name.removesuffix('.db')}-backups")


def listed(database: Path) -> list[Backup]:
    """The backups that the bot has made, oldest first."""
    found = []
    for path in folder(database).glob("*.db"):
        with suppress(ValueError):  # The host may keep other files there.
            found.append(Backup(datetime.strptime(path.name, _NAME).replace(tzinfo=UTC), path))
    return sorted(found)


def newest_with_results(database: Path) -> Path | None:
    """The newest backup that has results. A bot that restarted after losing its database makes newer, empty ones."""
    for each in reversed(listed(database)):
        with suppress(StoreError):
            if count_results(each.path):
                return each.path
    return None


def count_results(path: Path) -> int:
    """Count the results in a database file. Raises a StoreError if wordhive could not use the file."""
    if not files.check(path):
        return 0
    with files.connect_blocking(path, read_only=True) as connection:
        return int(connection.execute("SELECT count(*) FROM shares WHERE stands").fetchone()[0])


def back_up(database: Path, now: datetime) -> None:
    """Add a backup, and only then delete those that have expired."""
    folder(database).mkdir(mode=0o700, exist_ok=True)
    for unfinished in folder(database).glob("*.db.partial*"):
        unfinished.unlink()
    if shutil.disk_usage(folder(database)).free < 2 * database.stat().st_size:  # Leave room for new results.
        raise StoreError("The disk that holds the database is nearly full: free some space.")
    if not (copy := folder(database) / now.strftime(_NAME)).exists():
        files.backup(database, copy)
    _prune(database, Backup(now, copy))


def _prune(database: Path, newest: Backup) -> None:
    """Delete old backups, keeping the first of each recent day and of each earlier week, up to MOST_BYTES in all."""
    older = [each for each in listed(database) if each.path != newest.path]
    # Count only days that have a backup, so that some survive a long shutdown, after which the database may be lost.
    recent = sorted({each.made.date() for each in [*older, newest]})[-DAILY_DAYS:]
    expiry = newest.made - timedelta(days=KEPT_DAYS - 1)  # One day early, as pruning runs only once a day.
    firsts: dict[object, Backup] = {}
    for each in older:
        if each.made.date() in recent:
            firsts.setdefault(each.made.date(), each)
        elif each.made > expiry:
            firsts.setdefault(each.made.isocalendar()[:2], each)
    room = MOST_BYTES - newest.path.stat().st_size
    for each in reversed(older):
        if each not in firsts.values() or (room := room - each.path.stat().st_size) < 0:
            each.path.unlink()
    for kind in ("schema*.bak*", "replaced-*.bak*", "damaged-*.bak*", "partial*"):
        for spare in database.parent.glob(f"{glob.escape(database.name)}.{kind}"):
            if spare.stat().st_mtime < expiry.timestamp():
                spare.unlink()


def check_restorable(file: Path, database: Path) -> None:
    if database.exists() and file.samefile(database):
        raise Mistake(f"{file} is the database itself. Its backups are in {folder(database)}")
    try:
        if not files.check(file, thorough=True):
            raise StoreError(DAMAGED)
    except StoreError as error:
        newer = str(error) == files.NEWER
        problem = "is from a newer wordhive: upgrade first" if newer else "is damaged, or is not a wordhive database"
        raise Mistake(f"{file} {problem}. Nothing was changed.") from None


async def restore(file: Path, database: Path) -> Path | None:
    """Atomically replace the database with a checked file. Returns where the old database, if any, was saved.

    The caller holds the lock. The schema is left as it is, so that an earlier release can open an old copy.
    """
    with files.written_whole(database.resolve()) as draft:
        files.copy_into(draft, file)
        own = _read_opt_outs(draft)
        async with files.connect(draft) as db, db.transaction():
            for user, newer in _opted_out_since(own, database).items():
                await _erase_again(db, user, own, newer)
        return _set_aside(database.resolve())


def _set_aside(database: Path) -> Path | None:
    """Save a copy of the current database, then delete its -wal file, which SQLite would apply to the replacement."""
    kind = "damaged"
    with suppressed(DAMAGED):
        with suppressed(files.NEWER):
            files.check(database)
        if database.exists():
            with files.connect_blocking(database) as connection:
                connection.execute("PRAGMA journal_mode = DELETE")  # This fails while any other program has it open.
        kind = "replaced"
    kept = files.spare_name(database, kind)
    for suffix in ("-wal", ""):
        if Path(f"{database}{suffix}").exists():
            with files.written_whole(Path(f"{kept}{suffix}")) as draft:
                shutil.copyfile(f"{database}{suffix}", draft)
    for suffix in ("-wal", "-shm", "-journal"):
        Path(f"{database}{suffix}").unlink(missing_ok=True)
    return kept if kept.exists() else None


@dataclass(frozen=True, slots=True)
class _OptOuts:
    """The opt-outs recorded in one copy of the database. Times are Discord ids, which increase with time."""

    schema: int
    digests: defaultdict[User, set[str]]  # The hashes of each opted-out user's names.
    rejoined: dict[User, int]
    last_seen: dict[User, int]  # When each user last rejoined or posted a result.
    shown: set[Name]
    hidden: set[Name]
    titles: list[Row]  # The titles whose winner, or one of the winner's rivals, was erased.


def _read_opt_outs(path: Path) -> _OptOuts:
    with files.connect_blocking(path, read_only=True) as connection:
        select = connection.execute
        [(schema,)] = select("PRAGMA user_version")
        since, hidden_at = ("since", "hidden_at") if schema > 1 else ("0", "NULL")
        digests = defaultdict[User, set[str]](set)
        for guild_id, user_id, digest in select("SELECT guild_id, user_id, name_digest FROM opt_outs"):
            digests[guild_id, user_id].add(digest)
        users = select(
            f"""SELECT guild_id, user_id, {since}, (SELECT max(message_id) FROM shares WHERE player_id = players.id)
                FROM players WHERE user_id"""
        ).fetchall()
        names = "SELECT guild_id, name FROM players WHERE user_id IS NULL"
        return _OptOuts(
            schema,
            digests,
            rejoined={(guild_id, user_id): at for guild_id, user_id, at, _ in users if at},
            last_seen={(guild_id, user_id): max(at, posted or 0) for guild_id, user_id, at, posted in users},
            shown=set(select(f"{names} AND {hidden_at} IS NULL")),
            hidden=set(select(f"{names} AND {hidden_at} IS NOT NULL")),
            titles=list(select(f"SELECT {_TITLE} FROM titles WHERE erased")) if schema > 2 else [],
        )


def _opted_out_since(own: _OptOuts, database: Path) -> dict[User, _OptOuts]:
    """Each user who deleted their data after the backup `own` was made, and the newest copy that records this."""
    copies = [(each.path, (each.made - DISCORD_EPOCH) // timedelta(milliseconds=1) << 22) for each in listed(database)]
    found: dict[User, _OptOuts] = {}
    for path, made in [*copies, (database, math.inf)]:
        with suppress(StoreError, sqlite3.Error):  # The copy may be damaged, empty or missing.
            other = _read_opt_outs(path)
            deleted_by = other.rejoined | dict.fromkeys(other.digests, made)
            found |= {user: other for user, at in deleted_by.items() if at > own.last_seen.get(user, 0)}
    return found


async def _erase_again(db: Database, user: User, own: _OptOuts, newer: _OptOuts) -> None:
    """Delete a user's data and the plain names erased with it. They stay opted out unless `newer` shows a rejoin."""
    (guild_id, user_id), digests = user, newer.digests[user]
    player_id = await db.value("SELECT id FROM players WHERE guild_id = ? AND user_id = ?", *user)
    # Release the user's claimed names first, since a name may since have turned out to be someone else's.
    sql = "UPDATE shares SET owner_id = player_id WHERE owner_id = ? RETURNING game, day, owner_id"
    freed = {to_slot(*row) for row in await db.write(sql, player_id)}
    sql = "UPDATE players SET claimed_by = NULL WHERE claimed_by = ? RETURNING guild_id, name"
    claimed = set(await db.write(sql, player_id))
    barred = {(guild, name) for guild, name in own.shown if guild == guild_id and name_digest(name) in digests}
    gone = ((claimed | barred) - newer.shown) | (newer.hidden - own.hidden)
    sql = "DELETE FROM players WHERE guild_id = ? AND name = ? AND user_id IS NULL AND claimed_by IS NULL"
    await db.write_many(sql, gone)
    await Personal(db).erase(guild_id, user_id)
    if own.schema > 1:  # A released name's share may become a result, now that the claimer's share is gone.
        await Shares(db).flag(guild_id, freed)
    if own.schema > 2:
        await _protect_titles(db, [title for title in newer.titles if title[0] == guild_id])

    await db.write("INSERT OR IGNORE INTO guilds (id) VALUES (?)", guild_id)
    await db.write("DELETE FROM opt_outs WHERE guild_id = ? AND user_id = ?", *user)
    await db.write_many("INSERT INTO opt_outs VALUES (?, ?, ?)", ((*user, digest) for digest in digests))
    if not digests and own.schema > 1:
        sql = "INSERT INTO players (guild_id, user_id, name, since) VALUES (?, ?, '', ?)"
        await db.write(sql, *user, newer.rejoined[user])


async def _protect_titles(db: Database, titles: list[Row]) -> None:
    """Keep erased winners' titles vacant, even those won after the backup. Erasing a rival changes no winner."""
    sql = "UPDATE titles SET erased = ?8 WHERE (guild_id, last_day, first_day, game) = (?1, ?2, ?3, ?4)"
    await db.write_many(sql, titles)
    vacant = [title for title in titles if title[-1] == Erased.THE_WINNER]
    await db.write_many(f"INSERT OR REPLACE INTO titles ({_TITLE}) VALUES (?, ?, ?, ?, ?, ?, ?, ?)", vacant)
