"""Each guild's settings, and deleting the guilds that the bot has left."""

import json
from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from datetime import date, datetime, time
from functools import lru_cache
from typing import Any
from zoneinfo import ZoneInfo

from bot.games import FIRST_FIVE, GAMES, Catalogue, Game
from bot.games.lessons import read_lesson
from bot.games.scored import Numbering, ScoredGame
from bot.league.rules import Rules
from bot.league.schedule import Schedule
from bot.store.database import Table, moment

_FIRST_FIVE = " ".join(game.key for game in FIRST_FIVE)
# SQL for a guild's initial games_known and feats. A guild that had the bot before an upgrade gets no new games or
# feat reactions, even if nothing was stored for that guild.
_IS_NEW = "NOT EXISTS (SELECT 1 FROM upgrading)"
_AT_FIRST = f"iif({_IS_NEW}, '{' '.join(GAMES)}', '{_FIRST_FIVE}'), {_IS_NEW}"


@dataclass(frozen=True, slots=True)
class GuildSettings:
    id: int
    schedule: Schedule | None = None
    next_post_at: datetime | None = None  # None while the daily post is off.
    post_problem: str = ""  # Why the last post failed.
    record_channel_id: int | None = None
    reactions: bool = True
    feats: bool = True  # Whether a rare feat gets a second reaction.
    live_channel_id: int | None = None  # None while the live board is off.
    games_off: frozenset[str] = frozenset()
    rules: Rules = field(default_factory=Rules)
    late_days: int = 1  # How many days late a share may be, after its puzzle has ended in every time zone.
    catalogue: Catalogue = field(default_factory=lambda: GAMES, compare=False)  # Every game, on or off.

    @property
    def zone(self) -> ZoneInfo:
        return self.schedule.zone if self.schedule else ZoneInfo("UTC")

    @property
    def games(self) -> list[Game]:
        """The games that are enabled in this guild."""
        return [game for game in self.catalogue.values() if game.key not in self.games_off]

    def records_in(self, channel_id: int, parent_id: int | None) -> bool:
        """Whether pastes count in a channel. A thread follows its parent channel."""
        return self.record_channel_id is None or self.record_channel_id in (channel_id, parent_id)


class Guilds(Table):
    async def get(self, guild_id: int) -> GuildSettings:
        rows = await self.db.rows(
            """SELECT post_channel_id, post_time, zone, next_post_at, post_problem, record_channel_id, reactions,
                      feats, live_channel_id, games_off, games_known, rules, late_days,
                      (SELECT json_group_array(json_array(game, tie_number, tie_day, lesson))
                       FROM games WHERE guild_id = id)
               FROM guilds WHERE id = ?""",
            guild_id,
        )
        if not rows:
            [(known, feats)] = await self.db.rows(f"SELECT {_AT_FIRST}")
            return GuildSettings(guild_id, feats=bool(feats), games_off=_games_off("", known))
        [(channel, at, zone, due, problem, record_in, reactions, feats, live_in, off, known, rules, late, own)] = rows
        schedule = Schedule(channel, time.fromisoformat(at), ZoneInfo(zone)) if channel else None
        return GuildSettings(
            id=guild_id,
            schedule=schedule,
            next_post_at=moment(due),
            post_problem=problem,
            record_channel_id=record_in,
            reactions=bool(reactions),
            feats=bool(feats),
            live_channel_id=live_in,
            games_off=_games_off(off, known),
            rules=Rules.from_json(rules),
            late_days=late,
            catalogue=_catalogue(own, zone or "UTC", late),
        )

    async def change(self, guild_id: int, **changes: Any) -> GuildSettings:  # noqa: ANN401
        """Save new values for some of the fields."""
        async with self.db.transaction():
            await self.save(guild := replace(await self.get(guild_id), **changes))
        return guild

    async def save(self, guild: GuildSettings) -> None:
        plan = guild.schedule
        async with self.db.transaction():
            await self.add(guild.id)
            await self.db.write(
                """UPDATE guilds SET post_channel_id = ?, post_time = ?, zone = ?, next_post_at = ?, post_problem = ?,
                                     record_channel_id = ?, reactions = ?, feats = ?, live_channel_id = ?,
                                     games_off = ?, games_known = ?, rules = ?, late_days = ?
                   WHERE id = ?""",
                *((plan.channel_id, plan.at.isoformat("minutes"), plan.zone.key) if plan else (None, None, None)),
                guild.next_post_at.timestamp() if guild.next_post_at else None,
                guild.post_problem,
                guild.record_channel_id,
                guild.reactions,
                guild.feats,
                guild.live_channel_id,
                " ".join(sorted(guild.games_off)),
                " ".join(GAMES),
                guild.rules.to_json(),
                guild.late_days,
                guild.id,
            )

    async def add(self, guild_id: int) -> None:
        await self.db.write(f"INSERT OR IGNORE INTO guilds (id, games_known, feats) VALUES (?, {_AT_FIRST})", guild_id)

    async def due(self, now: datetime) -> list[int]:
        rows = await self.db.rows("SELECT id FROM guilds WHERE next_post_at <= ? AND left_at IS NULL", now.timestamp())
        return [guild_id for (guild_id,) in rows]

    async def next_due(self) -> datetime | None:
        return moment(await self.db.value("SELECT min(next_post_at) FROM guilds WHERE left_at IS NULL"))

    async def mark_present(self, guild_ids: Iterable[int], now: datetime) -> None:
        """Note that the bot is in these guilds and has left every other."""
        present = json.dumps(list(guild_ids))
        async with self.db.transaction():
            await self.db.write(
                f"INSERT OR IGNORE INTO guilds (id, games_known, feats) SELECT value, {_AT_FIRST} FROM json_each(?)",
                present,
            )
            await self.db.write("DELETE FROM upgrading")
            await self.db.write(
                """UPDATE guilds
                   SET left_at = CASE WHEN id NOT IN (SELECT value FROM json_each(?)) THEN coalesce(left_at, ?) END""",
                present,
                now.timestamp(),
            )

    async def newly_joined(self) -> list[int]:
        """The guilds that the bot is in, and was not in at the last call."""
        sql = "UPDATE guilds SET was_in = NOT was_in WHERE was_in != (left_at IS NULL) RETURNING id, was_in"
        return [guild_id for guild_id, is_in in await self.db.write(sql) if is_in]

    async def drop_left(self, before: datetime) -> None:
        await self.db.write("DELETE FROM guilds WHERE left_at <= ?", before.timestamp())


def _games_off(off: str, known: str) -> frozenset[str]:
    return frozenset(off.split()) | frozenset(GAMES).difference(known.split())


@lru_cache(maxsize=256)
def _catalogue(own: str, zone: str, late_days: int) -> Catalogue:
    """Build a guild's catalogue of games. This is cached, because every message needs the catalogue."""
    games = dict(GAMES)
    for key, number, day, lesson in json.loads(own):
        if lesson:
            games[key] = read_lesson(lesson, key)
        game = games.get(key)
        if day and isinstance(game, ScoredGame):
            games[key] = replace(game, numbering=Numbering(number, date.fromordinal(day)))
    return Catalogue(games.values(), ZoneInfo(zone), late_days)
