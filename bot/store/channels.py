"""The channels where results are posted: how far each has been read, and its pastes with their reactions."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from bot.store.database import Table
from bot.store.guilds import Guilds

_HAS_SHARES = "EXISTS (SELECT 1 FROM shares WHERE shares.message_id = ?1 AND shares.message_id != 0)"


class Channels(Table):
    async def watched(self, guild_id: int) -> dict[int, int]:
        """The last message read in each channel."""
        return dict(await self.db.rows("SELECT id, read_up_to FROM channels WHERE guild_id = ?", guild_id))

    async def watch(self, guild_id: int, channel_id: int, message_id: int, *, advance: bool = False) -> None:
        """Start watching a channel from this message. If it is already watched, move forward only if `advance`."""
        await Guilds(self.db).add(guild_id)
        sql = """INSERT INTO channels VALUES (?1, ?2, ?3)
                 ON CONFLICT (id) DO UPDATE SET read_up_to = ?3 WHERE ?4 AND read_up_to < ?3"""
        await self.db.write(sql, channel_id, guild_id, message_id, advance)

    async def skip_to(self, guild_id: int, message_id: int) -> None:
        """Mark all of a guild's watched channels as read up to this message."""
        await self.db.write("UPDATE channels SET read_up_to = ? WHERE guild_id = ?", message_id, guild_id)


@dataclass(frozen=True, slots=True)
class Paste:
    message_id: int
    channel_id: int
    reactions: Sequence[str]
    changes: int = 1


class Pastes(Table):
    """The queue of pastes whose ✅ needs checking. Triggers count changes to their shares, so a crash loses none."""

    async def add(self, guild_id: int, pastes: Iterable[Paste]) -> None:
        """Track the pastes that have a share or a reaction from the bot, and queue a check of their reactions."""
        await self.db.write_many(
            f"""INSERT INTO pastes (message_id, guild_id, channel_id, reactions) SELECT ?1, ?2, ?3, ?4
                WHERE ?4 != '' OR {_HAS_SHARES} ON CONFLICT (message_id) DO UPDATE SET changes = changes + 1""",
            ((paste.message_id, guild_id, paste.channel_id, " ".join(paste.reactions)) for paste in pastes),
        )

    async def drop(self, message_ids: Iterable[int]) -> None:
        await self.db.write_many("DELETE FROM pastes WHERE message_id = ?", ([one] for one in message_ids))

    async def authors(self, channel_id: int, first_id: int, last_id: int) -> dict[int, int]:
        """Map each paste in a range of a channel's message ids to one player that it has a share for."""
        rows = await self.db.rows(
            """SELECT message_id, player_id FROM pastes CROSS JOIN shares USING (message_id)
               WHERE channel_id = ? AND message_id BETWEEN ? AND ? AND shares.message_id != 0""",
            channel_id,
            first_id,
            last_id,
        )
        return dict(rows)

    async def newest_changed(self, guild_id: int) -> Paste | None:
        rows = await self.db.rows(
            """SELECT message_id, channel_id, reactions, changes FROM pastes WHERE guild_id = ? AND changes
               ORDER BY message_id DESC LIMIT 1""",
            guild_id,
        )
        if not rows:
            return None
        message_id, channel_id, reactions, changes = rows[0]
        return Paste(message_id, channel_id, reactions.split(), changes)

    async def done(self, paste: Paste, reactions: Sequence[str]) -> None:
        """Record the reactions that a paste was given. If the paste has changed again meanwhile, it stays queued."""
        async with self.db.transaction():
            await self.db.write(
                "UPDATE pastes SET reactions = ?, changes = iif(changes = ?, 0, changes + 1) WHERE message_id = ?",
                " ".join(reactions),
                paste.changes,
                paste.message_id,
            )
            sql = f"DELETE FROM pastes WHERE message_id = ?1 AND NOT changes AND NOT {_HAS_SHARES}"
            await self.db.write(sql, paste.message_id)
