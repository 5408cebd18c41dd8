"""The outbox of daily posts. A post is written here before it is sent, which is what makes it go out once."""

import json
from collections.abc import Collection
from dataclasses import dataclass
from datetime import UTC, date, datetime

from bot.store.database import Table, moment

FIRST_RETRY = 60  # Seconds. It doubles with each attempt.
LONGEST_RETRY = 6 * 3600
EDIT_DAYS = 7  # Older posts stay as they are.


@dataclass(frozen=True, slots=True)
class Post:
    guild_id: int
    day: date
    channel_id: int
    created_at: datetime
    message_id: int | None
    attempts: int


class Posts(Table):
    async def add(self, guild_id: int, day: date, channel_id: int, now: datetime) -> None:
        """Queue a day's post, in place of any older one that never went out."""
        async with self.db.transaction():
            await self.db.write("DELETE FROM posts WHERE guild_id = ? AND message_id IS NULL", guild_id)
            await self.db.write(
                "INSERT INTO posts (guild_id, day, channel_id, created_at, due_at) VALUES (?1, ?2, ?3, ?4, ?4)",
                guild_id,
                day.toordinal(),
                channel_id,
                now.timestamp(),
            )

    async def take_due(self, now: datetime, but: Collection[int] = ()) -> list[Post]:
        """The posts to send or edit now. Taking one books its retry, so no other process takes it meanwhile."""
        rows = await self.db.write(
            f"""UPDATE posts
                SET due_at = ?1 + min({FIRST_RETRY} << min(attempts, 16), {LONGEST_RETRY}),
                    attempts = attempts + 1, stale = 0
                WHERE due_at <= ?1 AND guild_id NOT IN (SELECT value FROM json_each(?2))
                RETURNING guild_id, day, channel_id, created_at, message_id, attempts""",
            now.timestamp(),
            json.dumps(list(but)),
        )
        return [
            Post(guild, date.fromordinal(day), channel, datetime.fromtimestamp(created, UTC), message, attempts)
            for guild, day, channel, created, message, attempts in rows
        ]

    async def aim(self, post: Post, channel_id: int) -> None:
        """Note where a post is about to go, which is where a retry will look for it."""
        sql = "UPDATE posts SET channel_id = ? WHERE guild_id = ? AND day = ?"
        await self.db.write(sql, channel_id, post.guild_id, post.day.toordinal())

    async def done(self, post: Post, message_id: int) -> None:
        await self.db.write(
            """UPDATE posts SET message_id = ?, attempts = 0, due_at = CASE WHEN stale THEN 0 END
               WHERE guild_id = ? AND day = ?""",
            message_id,
            post.guild_id,
            post.day.toordinal(),
        )

    async def drop(self, post: Post) -> None:
        await self.db.write("DELETE FROM posts WHERE guild_id = ? AND day = ?", post.guild_id, post.day.toordinal())

    async def mark_stale(self, guild_id: int, since: date, now: datetime) -> bool:
        """Queue edits of the recent posts that a result from `since` may change. True if there are any."""
        rows = await self.db.write(
            """UPDATE posts SET stale = 1, due_at = coalesce(due_at, 0)
               WHERE guild_id = ? AND day >= ? RETURNING 1""",
            guild_id,
            max(since.toordinal(), now.toordinal() - EDIT_DAYS),
        )
        return bool(rows)

    async def last_day(self, guild_id: int) -> date:
        """The newest day that has a post, sent or queued."""
        return date.fromordinal(await self.db.value("SELECT max(day) FROM posts WHERE guild_id = ?", guild_id) or 1)

    async def previous(self, guild_id: int, day: date) -> datetime | None:
        """When the post before that day's went out."""
        sql = "SELECT created_at FROM posts WHERE guild_id = ? AND day < ? ORDER BY day DESC LIMIT 1"
        return moment(await self.db.value(sql, guild_id, day.toordinal()))

    async def next_due(self) -> datetime | None:
        """When any guild's schedule or any queued post next needs attention."""
        sql = """SELECT min(at) FROM (SELECT next_post_at AS at FROM guilds WHERE left_at IS NULL
                                      UNION ALL SELECT due_at FROM posts WHERE due_at IS NOT NULL)"""
        return moment(await self.db.value(sql))
