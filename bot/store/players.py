"""Who plays in each guild: users, the names that they go by, names not yet claimed, and those who opted out."""

import hashlib
import json
from collections.abc import Collection
from datetime import datetime

from bot.league.admission import Person, Player
from bot.store.database import Row, Table
from bot.store.guilds import Guilds

PLAYER = "players.id, user_id, name, claimed_by, hidden_at, since"
_PLAYER = f"SELECT {PLAYER} FROM players"
_SHOWN_NAME = "user_id IS NULL AND hidden_at IS NULL"


class Players(Table):
    async def find(self, guild_id: int, user_id: int) -> Player | None:
        rows = await self.db.rows(f"{_PLAYER} WHERE guild_id = ? AND user_id = ?", guild_id, user_id)
        return to_player(rows[0]) if rows else None

    async def names(self, guild_id: int) -> dict[int, str]:
        """What to call each player on a board."""
        sql = "SELECT id, iif(hidden_at IS NULL, name, '') FROM players WHERE guild_id = ?"
        return dict(await self.db.rows(sql, guild_id))

    async def plain(self, guild_id: int) -> list[Player]:
        """The players who are only a name, whether claimed, hidden or neither."""
        rows = await self.db.rows(f"{_PLAYER} WHERE guild_id = ? AND user_id IS NULL ORDER BY name, id", guild_id)
        return [to_player(row) for row in rows]

    async def enrol(self, guild_id: int, people: Collection[Person]) -> dict[Person, Player]:
        """The player for each person, added if new. Those who opted out are left out."""
        async with self.db.transaction():
            await Guilds(self.db).add(guild_id)
            out = await self.db.rows("SELECT user_id, name_digest FROM opt_outs WHERE guild_id = ?", guild_id)
            barred = {mark for row in out for mark in row}
            rows = await self.db.rows(
                f"""{_PLAYER} WHERE guild_id = ? AND (user_id OR hidden_at IS NULL)
                    AND coalesce(user_id, name) IN (SELECT value FROM json_each(?))""",
                guild_id,
                json.dumps([person.user_id or person.name for person in people], ensure_ascii=False),
            )
            known, players = {player.user_id or player.name: player for player in map(to_player, rows)}, {}
            for person in people:
                is_barred = (person.user_id or name_digest(person.name)) in barred
                if is_barred and not await self._is_shared(guild_id, person):
                    continue
                if (key := person.user_id or person.name) not in known:
                    sql = f"INSERT INTO players (guild_id, user_id, name) VALUES (?, ?, ?) RETURNING {PLAYER}"
                    [row] = await self.db.write(sql, guild_id, person.user_id, person.name)
                    known[key] = to_player(row)
                players[person] = known[key]
            return players

    async def see(self, guild_id: int, user: Person, *, current: bool) -> None:
        """Record a name that a user goes by. If `current`, it is their present name in the guild, so boards show it."""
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
                await self.opt_out(guild_id, user.user_id, [user.name])

    async def called(self, guild_id: int, name: str) -> list[int]:
        """The ids of the users who have been seen under a name, including users who opted out."""
        sql = """SELECT user_id FROM names JOIN players ON id = player_id WHERE guild_id = ?1 AND names.name = ?2
                 UNION SELECT user_id FROM opt_outs WHERE guild_id = ?1 AND name_digest = ?3"""
        return [user_id for (user_id,) in await self.db.rows(sql, guild_id, name, name_digest(name))]

    async def resolve(self, guild_id: int, name: str) -> Person:
        """Match a plain name to the only user known by it, if any. A name that has results or a claimer stays plain."""
        users = await self.called(guild_id, name)
        return Person(users[0] if len(users) == 1 and not await self.is_in_use(guild_id, name) else None, name)

    async def is_in_use(self, guild_id: int, name: str) -> bool:
        """Whether a plain name has results or a claimer."""
        sql = f"""SELECT 1 FROM players WHERE guild_id = ? AND {_SHOWN_NAME} AND name = ?
                  AND (claimed_by OR EXISTS (SELECT 1 FROM shares WHERE player_id = players.id))"""
        return bool(await self.db.value(sql, guild_id, name))

    async def known_as(self, guild_id: int, user_id: int) -> list[str]:
        """The names that a user has been seen under, starting with the one that the boards show."""
        rows = await self.db.rows(
            """SELECT names.name FROM names JOIN players ON id = player_id WHERE guild_id = ? AND user_id = ?
               ORDER BY names.name != players.name""",
            guild_id,
            user_id,
        )
        return [name for (name,) in rows]

    async def claimed_names(self, guild_id: int, user_id: int) -> list[Player]:
        """The plain names that a user has claimed."""
        player = await self.find(guild_id, user_id)
        return [named for named in await self.plain(guild_id) if player and named.claimed_by == player.id]

    async def hide(self, player_id: int, now: datetime) -> None:
        await self.db.write("UPDATE players SET hidden_at = ? WHERE id = ?", now.timestamp(), player_id)

    async def unhide(self, guild_id: int, name: str) -> bool:
        """Unhide a name and take it off the opt-out list. False if it was neither hidden nor on the list.

        If the name has had new results since it was hidden, the two become one player.
        """
        async with self.db.transaction():
            namesakes = [player for player in await self.plain(guild_id) if player.name == name]
            for newer in namesakes[1:]:
                for table in ("shares", "removals"):
                    sql = f"UPDATE OR IGNORE {table} SET player_id = ? WHERE player_id = ?"
                    await self.db.write(sql, namesakes[0].id, newer.id)
                await self.db.write("DELETE FROM players WHERE id = ?", newer.id)
            shown = await self.db.write(
                "UPDATE players SET hidden_at = NULL WHERE guild_id = ? AND name = ? AND hidden_at RETURNING 1",
                guild_id,
                name,
            )
            # The row stays, since it may be the only record that its user opted out.
            unbarred = await self.db.write(
                "UPDATE OR REPLACE opt_outs SET name_digest = '' WHERE guild_id = ? AND name_digest = ? RETURNING 1",
                guild_id,
                name_digest(name),
            )
        return bool(shown or unbarred)

    async def drop_hidden(self, before: datetime) -> bool:
        """Delete the names that were hidden by the time `before`, and their shares. True if there were any."""
        return bool(await self.db.write("DELETE FROM players WHERE hidden_at <= ? RETURNING 1", before.timestamp()))

    async def drop_empty(self, player_ids: Collection[int]) -> None:
        """Delete each of these players that is only a plain name, is unclaimed and has no shares."""
        await self.db.write_many(
            """DELETE FROM players WHERE id = ?1 AND user_id IS NULL AND claimed_by IS NULL
               AND NOT EXISTS (SELECT 1 FROM shares WHERE player_id = ?1)""",
            ([player_id] for player_id in player_ids),
        )

    async def opt_out(self, guild_id: int, user_id: int | None, names: Collection[str]) -> None:
        """Put a user and their names on the opt-out list, which also blocks any new player with one of those names."""
        await Guilds(self.db).add(guild_id)
        rows = ((guild_id, user_id, name_digest(name)) for name in names)
        await self.db.write_many("INSERT OR IGNORE INTO opt_outs VALUES (?, ?, ?)", rows)

    async def opted_out(self, guild_id: int, user_id: int) -> bool:
        return bool(await self.db.value("SELECT 1 FROM opt_outs WHERE guild_id = ? AND user_id = ?", guild_id, user_id))

    async def rejoin(self, guild_id: int, user: Person, since: int) -> bool:
        """End an opt-out, for the messages with ids from `since` on. False if there was none."""
        async with self.db.transaction():
            sql = "DELETE FROM opt_outs WHERE guild_id = ? AND user_id = ? RETURNING 1"
            if not await self.db.write(sql, guild_id, user.user_id):
                return False
            player = (await self.enrol(guild_id, [user]))[user]
            await self.db.write("UPDATE players SET since = ? WHERE id = ?", since, player.id)
        return True

    async def _is_shared(self, guild_id: int, person: Person) -> bool:
        """Whether a plain name is already a player that is not hidden, or is a name of a user who has not opted out."""
        sql = f"""SELECT 1 FROM players LEFT JOIN names ON player_id = id
                 WHERE guild_id = ?1 AND (names.name = ?2 OR (players.name = ?2 AND {_SHOWN_NAME}))"""
        return not person.user_id and bool(await self.db.value(sql, guild_id, person.name))


def to_player(row: Row) -> Player:
    player_id, user_id, name, claimed_by, hidden_at, since = row
    return Player(player_id, user_id, name, claimed_by, hidden_at is not None, since)


def name_digest(name: str) -> str:
    return hashlib.sha256(name.encode()).hexdigest()
