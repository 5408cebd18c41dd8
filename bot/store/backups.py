"""The daily backups: making them, and deleting old ones."""

import glob
import shutil
from contextlib import suppress
from dataclasses import dataclass
from datetime import UTC, datetime, timedelta
from pathlib import Path

from bot.store import files
from bot.store.database import StoreError

KEPT_DAYS = 30  # How long a running bot keeps any copy, and so how long deleted data stays in one.
DAILY_DAYS = 7  # Older backups are thinned to one a week.
MOST_BYTES = 10**9  # For all backups together. The newest is kept whatever its size.
_NAME = "%Y-%m-%d_%H%M%S.db"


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


async def back_up(database: Path, now: datetime) -> None:
    """Add a backup, and only then delete those that have expired."""
    folder(database).mkdir(mode=0o700, exist_ok=True)
    for unfinished in folder(database).glob(f"*{files.PARTIAL}*"):
        unfinished.unlink()
    if shutil.disk_usage(folder(database)).free < 2 * database.stat().st_size:  # Leave room for new results.
        raise StoreError("The disk that holds the database is nearly full: free some space.")
    if not (copy := folder(database) / now.strftime(_NAME)).exists():
        await files.backup(database, copy)
    _prune(database, Backup(now, copy))


def _prune(database: Path, newest: Backup) -> None:
    """Keep the first backup of each recent day and of each earlier week, while they fit."""
    older = [each for each in listed(database) if each.path != newest.path]
    # Days that have a backup, so that a start after a long stop, perhaps with the database lost, leaves some.
    recent = sorted({each.made.date() for each in [*older, newest]})[-DAILY_DAYS:]
    expiry = newest.made - timedelta(days=KEPT_DAYS - 1)  # Early, since the next check is a day away.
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


async def count_results(path: Path) -> int:
    """Also checks the file, and raises a StoreError if wordhive could not use it."""
    async with files.read_database(path) as db:
        return await db.value("SELECT count(*) FROM shares WHERE stands") if db else 0
