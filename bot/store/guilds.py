"""Each guild's settings, and its removal."""

import json
from collections.abc import Iterable
from dataclasses import dataclass
from datetime import datetime, time
from zoneinfo import ZoneInfo

from bot.games import GAMES, Game
from bot.league.schedule import Schedule
from bot.store.database import Table, moment


@dataclass(frozen=True, slots=True)
class GuildSettings:
    id: int
    schedule: Schedule | None = None
    next_post_at: datetime | None = None  # None while the daily post is off.
    post_problem: str = ""  # Why the last post failed.
    record_channel_id: int | None = None
    reactions: bool = True
    games_off: frozenset[str] = frozenset()

    @property
    def zone(self) -> ZoneInfo:
        return self.schedule.zone if self.schedule else ZoneInfo("UTC")

    @property
    def games(self) -> list[Game]:
        return [game for game in GAMES.values() if game.key not in self.games_off]

    def records_in(self, channel_id: int, parent_id: int | None) -> bool:
        """Whether pastes count in a channel. A thread goes by its parent."""
        return self.record_channel_id is None or self.record_channel_id in (channel_id, parent_id)


class Guilds(Table):
    async def get(self, guild_id: int) -> GuildSettings:
        rows = await self.db.rows(
            """SELECT post_channel_id, post_time, zone, next_post_at, post_problem, record_channel_id, reactions,
                      games_off
               FROM guilds WHERE id = ?""",
            guild_id,
        )
        if not rows:
            return GuildSettings(guild_id)
        channel, at, zone, next_post_at, problem, record_in, reactions, off = rows[0]
        schedule = Schedule(channel, time.fromisoformat(at), ZoneInfo(zone)) if channel else None
        return GuildSettings(
            guild_id, schedule, moment(next_post_at), problem, record_in, bool(reactions), frozenset(off.split())
        )

    async def save(self, guild: GuildSettings) -> None:
        plan = guild.schedule
        async with self.db.transaction():
            await self.add(guild.id)
            await self.db.write(
                """UPDATE guilds SET post_channel_id = ?, post_time = ?, zone = ?, next_post_at = ?, post_problem = ?,
                                     record_channel_id = ?, reactions = ?, games_off = ?
                   WHERE id = ?""",
                *((plan.channel_id, plan.at.isoformat("minutes"), plan.zone.key) if plan else (None, None, None)),
                guild.next_post_at.timestamp() if guild.next_post_at else None,
                guild.post_problem,
                guild.record_channel_id,
                guild.reactions,
                " ".join(sorted(guild.games_off)),
                guild.id,
            )

    async def add(self, guild_id: int) -> None:
        await self.db.write("INSERT OR IGNORE INTO guilds (id) VALUES (?)", guild_id)

    async def set_problem(self, guild_id: int, problem: str) -> None:
        await self.db.write("UPDATE guilds SET post_problem = ? WHERE id = ?", problem, guild_id)

    async def due(self, now: datetime) -> list[int]:
        rows = await self.db.rows("SELECT id FROM guilds WHERE next_post_at <= ? AND left_at IS NULL", now.timestamp())
        return [guild_id for (guild_id,) in rows]

    async def mark_present(self, guild_ids: Iterable[int], now: datetime) -> None:
        """Note that the bot is in these guilds and has left every other."""
        await self.db.write(
            """UPDATE guilds
               SET left_at = CASE WHEN id NOT IN (SELECT value FROM json_each(?)) THEN coalesce(left_at, ?) END""",
            json.dumps(list(guild_ids)),
            now.timestamp(),
        )

    async def drop_left(self, before: datetime) -> None:
        await self.db.write("DELETE FROM guilds WHERE left_at <= ?", before.timestamp())
