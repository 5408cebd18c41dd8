"""Who plays in each guild: users, the names that they go by, names not yet claimed, and those who opted out."""

import hashlib
import json
from collections.abc import Collection
from datetime import date

from bot.league.admission import Person, Player, Slot
from bot.store.database import Table
from bot.store.guilds import Guilds

_IN = "IN (SELECT value FROM json_each(?))"
_PLAYER = "SELECT id, user_id, name, claimed_by FROM players"


class Players(Table):
    async def find(self, guild_id: int, user_id: int) -> Player | None:
        rows = await self.db.rows(f"{_PLAYER} WHERE guild_id = ? AND user_id = ?", guild_id, user_id)
        return Player(*rows[0]) if rows else None

    async def names(self, guild_id: int) -> dict[int, str]:
        """What to call each player on a board."""
        return dict(await self.db.rows("SELECT id, name FROM players WHERE guild_id = ?", guild_id))

    async def plain(self, guild_id: int) -> list[Player]:
        """The players who are only a name, claimed or not."""
        rows = await self.db.rows(f"{_PLAYER} WHERE guild_id = ? AND user_id IS NULL ORDER BY name", guild_id)
        return [Player(*row) for row in rows]

    async def enrol(self, guild_id: int, people: Collection[Person]) -> dict[Person, Player]:
        """The player for each person, added if new. Those who opted out are left out."""
        async with self.db.transaction():
            await Guilds(self.db).add(guild_id)
            out = await self.db.rows("SELECT user_id, name_digest FROM opt_outs WHERE guild_id = ?", guild_id)
            barred = {mark for row in out for mark in row}
            players = {}
            for person in people:
                if (person.user_id or _digest(person.name)) in barred and not await self._is_shared(guild_id, person):
                    continue
                match = "user_id = ?" if person.user_id else "user_id IS NULL AND name = ?"
                rows = await self.db.rows(
                    f"{_PLAYER} WHERE guild_id = ? AND {match}", guild_id, person.user_id or person.name
                ) or await self.db.write(
                    "INSERT INTO players (guild_id, user_id, name) VALUES (?, ?, ?) RETURNING id, user_id, name, NULL",
                    guild_id,
                    person.user_id,
                    person.name,
                )
                players[person] = Player(*rows[0])
            return players

    async def see(self, guild_id: int, user: Person, *, current: bool) -> None:
        """Note a name that a user goes by. If it is their `current` name here, the boards use it."""
        if await self.db.rows(
            """SELECT 1 FROM players JOIN names ON player_id = id
               WHERE guild_id = ?1 AND user_id = ?2 AND names.name = ?3 AND (players.name = ?3 OR NOT ?4)""",
            guild_id,
            user.user_id,
            user.name,
            current,
        ):
            return
        async with self.db.transaction():
            if player := (await self.enrol(guild_id, [user])).get(user):
                await self.db.write("INSERT OR IGNORE INTO names VALUES (?, ?)", player.id, user.name)
                if current or not player.name:
                    await self.db.write("UPDATE players SET name = ? WHERE id = ?", user.name, player.id)
            else:
                await self._bar(guild_id, user.user_id, [user.name])

    async def resolve(self, guild_id: int, name: str) -> Person:
        """The one user known by a plain name. If there is none, or several, or the name is claimed: just the name."""
        rows = await self.db.rows(
            """SELECT user_id FROM names JOIN players ON id = player_id WHERE guild_id = ?1 AND names.name = ?2
               UNION ALL SELECT user_id FROM opt_outs WHERE guild_id = ?1 AND name_digest = ?3
               UNION ALL SELECT NULL FROM players WHERE guild_id = ?1 AND name = ?2 AND claimed_by""",
            guild_id,
            name,
            _digest(name),
        )
        return Person(rows[0][0] if len(rows) == 1 else None, name)

    async def set_claim(self, player_id: int, claimer_id: int | None) -> None:
        await self.db.write("UPDATE players SET claimed_by = ? WHERE id = ?", claimer_id, player_id)

    async def aliases(self, guild_id: int, user_id: int) -> list[Player]:
        """The plain names that are a user's: those claimed, and unclaimed ones that only they have gone by."""
        player = await self.find(guild_id, user_id)
        return [
            named
            for named in await self.plain(guild_id)
            if player
            and (named.claimed_by == player.id or (await self.resolve(guild_id, named.name)).user_id == user_id)
        ]

    async def forget(self, guild_id: int, user_id: int, name: str) -> list[Slot]:
        """Delete a user, their aliases and all that hangs on those, and keep them out. Returns the emptied slots."""
        async with self.db.transaction():
            await Guilds(self.db).add(guild_id)
            gone = [*await self.aliases(guild_id, user_id), *filter(None, [await self.find(guild_id, user_id)])]
            names = await self.db.rows(
                "SELECT names.name FROM names JOIN players ON id = player_id WHERE guild_id = ? AND user_id = ?",
                guild_id,
                user_id,
            )
            await self._bar(guild_id, user_id, [name, *(row[0] for row in names), *(player.name for player in gone)])
            ids = json.dumps([player.id for player in gone])
            rows = await self.db.write(f"DELETE FROM shares WHERE player_id {_IN} RETURNING game, day, owner_id", ids)
            await self.db.write(f"DELETE FROM players WHERE id {_IN}", ids)
        return [Slot(game, date.fromordinal(day), owner_id) for game, day, owner_id in rows]

    async def opted_out(self, guild_id: int, user_id: int) -> bool:
        return bool(await self.db.value("SELECT 1 FROM opt_outs WHERE guild_id = ? AND user_id = ?", guild_id, user_id))

    async def rejoin(self, guild_id: int, user_id: int) -> bool:
        """End an opt-out. False if there was none."""
        sql = "DELETE FROM opt_outs WHERE guild_id = ? AND user_id = ? RETURNING 1"
        return bool(await self.db.write(sql, guild_id, user_id))

    async def _is_shared(self, guild_id: int, person: Person) -> bool:
        """Whether a plain name is also that of someone who has not opted out."""
        sql = """SELECT 1 FROM players LEFT JOIN names ON player_id = id
                 WHERE guild_id = ?1 AND (names.name = ?2 OR (players.name = ?2 AND claimed_by))"""
        return not person.user_id and bool(await self.db.value(sql, guild_id, person.name))

    async def _bar(self, guild_id: int, user_id: int | None, names: list[str]) -> None:
        await self.db.write(
            "INSERT OR IGNORE INTO opt_outs SELECT ?, ?, value FROM json_each(?)",
            guild_id,
            user_id,
            json.dumps([_digest(name) for name in names]),
        )


def _digest(name: str) -> str:
    return hashlib.sha256(name.encode()).hexdigest()
