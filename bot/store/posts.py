"""What the bot sends on a schedule: daily posts, live boards and reminders.

Each post or board is first written to an outbox table, so that it is sent exactly once.
"""

import json
from collections.abc import Collection, Iterable
from dataclasses import dataclass
from datetime import UTC, date, datetime, time
from zoneinfo import ZoneInfo

from bot.store.database import Row, Table, moment

FIRST_RETRY = 60  # Seconds before the first retry. The wait doubles with each attempt.
LONGEST_RETRY = 6 * 3600
_THIS = "guild_id = ?1 AND day = ?2"
_REMINDERS = "SELECT guild_id, user_id, player_id, at, zone, due_at FROM reminders JOIN players ON id = player_id"


@dataclass(frozen=True, slots=True)
class Post:
    guild_id: int
    day: date
    channel_id: int
    created_at: datetime
    message_id: int | None
    attempts: int
    digest: str | None  # A hash of what the message says.
    is_live: bool  # Whether it is a live board rather than a daily post.


class Outbox(Table):
    """Holds one message for each guild and day."""

    table: str
    name: str  # What the log calls this kind of message.
    debounce_seconds = 0  # How long an edit waits for more changes.

    async def add(self, guild_id: int, days: Collection[date], channel_id: int, now: datetime) -> None:
        """Queue these days' messages, in place of any older one that never went out."""
        async with self.db.transaction():
            sql = f"DELETE FROM {self.table} WHERE guild_id = ? AND day < ? AND message_id IS NULL"
            await self.db.write(sql, guild_id, min(days).toordinal())
            await self.db.write_many(
                f"""INSERT OR IGNORE INTO {self.table} (guild_id, day, channel_id, created_at, due_at)
                    VALUES (?1, ?2, ?3, ?4, ?4)""",
                ((guild_id, day.toordinal(), channel_id, now.timestamp()) for day in days),
            )

    async def claim_next(self, now: datetime, but: Collection[int]) -> Post | None:
        """Claim a message that is due. Its retry is scheduled in the same statement, so no other process claims it."""
        rows = await self.db.write(
            f"""UPDATE {self.table}
                SET due_at = ?1 + min({FIRST_RETRY} << min(attempts, 16), {LONGEST_RETRY}),
                    attempts = attempts + 1, stale = 0
                WHERE (guild_id, day) = (
                    SELECT guild_id, day FROM {self.table}
                    WHERE due_at <= ?1 AND guild_id NOT IN (SELECT value FROM json_each(?2))
                    ORDER BY message_id IS NOT NULL, due_at LIMIT 1
                ) RETURNING guild_id, day, channel_id, created_at, message_id, attempts, digest""",
            now.timestamp(),
            json.dumps(list(but)),
        )
        if not rows:
            return None
        guild_id, day, channel_id, created_at, message_id, attempts, digest = rows[0]
        created, is_live = datetime.fromtimestamp(created_at, UTC), isinstance(self, LiveBoards)
        return Post(guild_id, date.fromordinal(day), channel_id, created, message_id, attempts, digest, is_live)

    async def set_channel(self, post: Post, channel_id: int) -> None:
        """Record the channel that a message is about to be sent to, so that a retry looks for the message there."""
        await self._update(post, "channel_id = ?3", channel_id)

    async def done(self, post: Post, message_id: int | None, digest: str | None, now: datetime) -> None:
        """Mark a post as sent. `message_id` is None if there was nothing to post, and the row then awaits a result."""
        changes = "message_id = ?3, digest = ?4, attempts = 0, due_at = CASE WHEN stale THEN ?5 END"
        await self._update(post, changes, message_id, digest, now.timestamp() + self.debounce_seconds)

    async def start_again(self, post: Post, now: datetime) -> None:
        await self._update(post, "message_id = NULL, attempts = 0, created_at = ?3, due_at = ?3", now.timestamp())

    async def drop(self, post: Post) -> None:
        await self.db.write(f"DELETE FROM {self.table} WHERE {_THIS}", post.guild_id, post.day.toordinal())

    async def mark_stale(self, guild_id: int, days: Iterable[date], now: datetime) -> bool:
        """Queue edits of these days' messages. True if there are any."""
        rows = await self.db.write(
            f"""UPDATE {self.table} SET stale = 1, due_at = coalesce(due_at, ?3 + iif(message_id, ?4, 0))
                WHERE guild_id = ?1 AND day IN (SELECT value FROM json_each(?2)) RETURNING 1""",
            guild_id,
            json.dumps([day.toordinal() for day in days]),
            now.timestamp(),
            self.debounce_seconds,
        )
        return bool(rows)

    async def check_again(self, since: date, now: datetime) -> None:
        """Queue every guild's latest messages, since a crash may have come between a change and `mark_stale`."""
        await self.db.write(
            f"""UPDATE {self.table} SET due_at = ?
                WHERE due_at IS NULL AND day >= ? AND (digest IS NOT NULL OR message_id IS NULL)""",
            now.timestamp(),
            since.toordinal(),
        )

    async def next_due(self) -> datetime | None:
        return moment(await self.db.value(f"SELECT min(due_at) FROM {self.table} WHERE due_at IS NOT NULL"))

    async def _update(self, post: Post, changes: str, *values: object) -> None:
        sql = f"UPDATE {self.table} SET {changes} WHERE {_THIS}"
        await self.db.write(sql, post.guild_id, post.day.toordinal(), *values)


class LiveBoards(Outbox):
    table, name = "live_boards", "live board"
    debounce_seconds = 10


class Posts(Outbox):
    table, name = "posts", "daily post"

    async def last_day(self, guild_id: int) -> date:
        """The newest day that has a post: sent, queued, or waiting for its first result."""
        return date.fromordinal(await self.db.value("SELECT max(day) FROM posts WHERE guild_id = ?", guild_id) or 1)

    async def set_topic(self, post: Post, topic: str | None) -> None:
        await self._update(post, "topic = ?3", topic)

    async def topics_around(self, guild_id: int, day: date, days: int) -> set[str]:
        """The kinds of headline that the guild's other posts used, up to `days` days before or after `day`."""
        sql = "SELECT topic FROM posts WHERE guild_id = ?1 AND day BETWEEN ?2 - ?3 AND ?2 + ?3 AND day != ?2"
        return {topic for (topic,) in await self.db.rows(sql, guild_id, day.toordinal(), days) if topic}


@dataclass(frozen=True, slots=True)
class Reminder:
    guild_id: int
    user_id: int
    player_id: int
    at: time
    zone: ZoneInfo
    due_at: datetime | None  # None once a DM has been refused.


class Reminders(Table):
    async def get(self, guild_id: int, user_id: int) -> Reminder | None:
        rows = await self.db.rows(f"{_REMINDERS} WHERE guild_id = ? AND user_id = ?", guild_id, user_id)
        return _to_reminder(rows[0]) if rows else None

    async def due(self, now: datetime) -> list[Reminder]:
        return [_to_reminder(row) for row in await self.db.rows(f"{_REMINDERS} WHERE due_at <= ?", now.timestamp())]

    async def next_due(self) -> datetime | None:
        return moment(await self.db.value("SELECT min(due_at) FROM reminders"))

    async def save(self, reminder: Reminder) -> None:
        await self.db.write(
            "REPLACE INTO reminders VALUES (?, ?, ?, ?)",
            reminder.player_id,
            reminder.at.isoformat("minutes"),
            reminder.zone.key,
            reminder.due_at.timestamp() if reminder.due_at else None,
        )

    async def pause(self, reminder: Reminder) -> None:
        await self.db.write("UPDATE reminders SET due_at = NULL WHERE player_id = ?", reminder.player_id)

    async def stop(self, guild_id: int, user_id: int) -> None:
        sql = "DELETE FROM reminders WHERE player_id IN (SELECT id FROM players WHERE guild_id = ? AND user_id = ?)"
        await self.db.write(sql, guild_id, user_id)


def _to_reminder(row: Row) -> Reminder:
    guild_id, user_id, player_id, at, zone, due_at = row
    return Reminder(guild_id, user_id, player_id, time.fromisoformat(at), ZoneInfo(zone), moment(due_at))
