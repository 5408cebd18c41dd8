"""Every share, and the removals that hide some. The columns `stands` and `counts` hold `is_result` and `earns_tick`."""

import json
from collections import defaultdict
from collections.abc import Collection, Iterable, Mapping
from dataclasses import dataclass
from datetime import date

from bot.games import Result
from bot.league.admission import Share, Slot, Source, StoredShare
from bot.store.database import Row, Table
from bot.store.players import PLAYER, to_player

SHARE = "game, day, score, solved, hard, grid, rank, source, message_id"
_STORED = f"SELECT shares.id, stands, counts, import_id, {SHARE}, {PLAYER}"
_WITH_PLAYER = "CROSS JOIN players ON players.id = player_id"
_WANTED = """WITH wanted (game, day, owner_id) AS (
    SELECT json_extract(value, '$[0]'), json_extract(value, '$[1]'), json_extract(value, '$[2]') FROM json_each(?1)
)"""
# SQLite uses a partial index only if the query repeats the index's condition.
_OF_MESSAGE = "message_id = ? AND message_id != 0"
_IMPORTED = "guild_id = ? AND import_id != 0"
_ADD_REMOVAL = "INSERT OR IGNORE INTO removals VALUES (?, ?, ?, ?, ?, ?)"
_IN_GUILD = "FROM players JOIN removals ON player_id = id WHERE guild_id = ?"


@dataclass(frozen=True, slots=True)
class Import:
    id: int
    shares: int
    players: int
    from_file: bool


class Shares(Table):
    async def in_slots(self, guild_id: int, slots: Collection[Slot]) -> dict[Slot, list[StoredShare]]:
        """The shares in each slot, oldest first."""
        rows = await self.db.rows(
            f"""{_WANTED} {_STORED} FROM wanted CROSS JOIN shares USING (game, day, owner_id) {_WITH_PLAYER}
                WHERE shares.guild_id = ?2 ORDER BY shares.id""",
            json.dumps([(slot.game, slot.day.toordinal(), slot.owner_id) for slot in slots]),
            guild_id,
        )
        stored = defaultdict(list)
        for one in map(_to_stored, rows):
            stored[one.slot].append(one)
        return stored

    async def of_message(self, guild_id: int, message_id: int) -> list[StoredShare]:
        sql = f"{_STORED} FROM shares {_WITH_PLAYER} WHERE {_OF_MESSAGE} AND +shares.guild_id = ? ORDER BY shares.id"
        return [_to_stored(row) for row in await self.db.rows(sql, message_id, guild_id)]

    async def of_player(self, player_id: int) -> list[StoredShare]:
        """All that arrived under a player or a name, oldest first."""
        sql = f"{_STORED} FROM shares {_WITH_PLAYER} WHERE player_id = ? ORDER BY shares.id"
        return [_to_stored(row) for row in await self.db.rows(sql, player_id)]

    async def count(self, player_id: int) -> int:
        """How many results a player has. For a claimed name, also those that its claimer's own results outrank."""
        sql = """SELECT count(*) FROM (
                     SELECT DISTINCT game, day FROM shares WHERE player_id = ? AND (stands OR owner_id != player_id)
                 )"""
        return int(await self.db.value(sql, player_id))

    async def put(self, guild_id: int, shares: Iterable[StoredShare]) -> None:
        """Add shares, or update those that were edited. A new one is the result until it is flagged otherwise."""
        await self.db.write_many(
            f"""INSERT INTO shares ({SHARE}, import_id, guild_id, player_id, owner_id)
                VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)
                ON CONFLICT (player_id, game, day, message_id, import_id) DO UPDATE
                SET (score, solved, hard, grid, rank, source) = (?3, ?4, ?5, ?6, ?7, ?8)""",
            ((*_to_row(one.share), guild_id, one.player.id, one.player.owner_id) for one in shares),
        )

    async def flag(self, shares: Iterable[StoredShare]) -> None:
        sql = "UPDATE shares SET stands = ?, counts = ? WHERE id = ?"
        await self.db.write_many(sql, ((one.is_result, one.earns_tick, one.id) for one in shares))

    async def delete(self, shares: Iterable[StoredShare]) -> None:
        await self.db.write_many("DELETE FROM shares WHERE id = ?", ([one.id] for one in shares))

    async def hand_over(self, player_id: int, owner_id: int) -> set[Slot]:
        """Make a name's shares count for `owner_id`. Returns the slots that they move to."""
        sql = "UPDATE shares SET owner_id = ? WHERE player_id = ? RETURNING game, day"
        rows = await self.db.write(sql, owner_id, player_id)
        return {Slot(game, date.fromordinal(day), owner_id) for game, day in rows}

    async def move(self, days: Mapping[int, date]) -> set[Slot]:
        """Put each of these messages' shares on another day. Returns the slots that they leave and enter.

        A removal moves too, unless it hid a paste or a file's share on that day.
        """
        slots, removals = set(), []
        for message_id, day in days.items():
            sql = f"SELECT game, day, owner_id FROM shares WHERE {_OF_MESSAGE}"
            for game, old, owner_id in await self.db.rows(sql, message_id):
                slots |= {Slot(game, date.fromordinal(old), owner_id), Slot(game, day, owner_id)}
                sql = """DELETE FROM removals WHERE (player_id, game, day) = (?1, ?2, ?3) AND NOT EXISTS (
                             SELECT 1 FROM removals WHERE (player_id, game, day) = (?1, ?2, ?3) AND message_id
                             UNION SELECT 1 FROM shares WHERE (player_id, game, day) = (?1, ?2, ?3) AND NOT message_id
                         ) RETURNING player_id, game, ?4, message_id, removal_id, replaced_by"""
                removals += await self.db.write(sql, owner_id, game, old, day.toordinal())
            await self.db.write(f"UPDATE shares SET day = ? WHERE {_OF_MESSAGE}", day.toordinal(), message_id)
        await self.db.write_many(_ADD_REMOVAL, removals)
        return slots

    async def imports(self, guild_id: int, first_id: int) -> list[Import]:
        """The imports from `first_id` on that have any share left, newest first."""
        rows = await self.db.rows(
            f"""SELECT import_id, count(*), count(DISTINCT player_id), max(message_id) = 0 FROM shares
                WHERE {_IMPORTED} AND import_id >= ? GROUP BY import_id ORDER BY import_id DESC""",
            guild_id,
            first_id,
        )
        return [Import(import_id, shares, players, bool(from_file)) for import_id, shares, players, from_file in rows]

    async def of_import(self, guild_id: int, import_id: int, most: int) -> list[StoredShare]:
        sql = f"{_STORED} FROM shares {_WITH_PLAYER} WHERE shares.{_IMPORTED} AND import_id = ? LIMIT ?"
        return [_to_stored(row) for row in await self.db.rows(sql, guild_id, import_id, most)]


def to_share(row: Row, import_id: int = 0) -> Share:
    game, day, score, solved, hard, grid, rank, source, message_id = row
    result = Result(game, date.fromordinal(day), score, bool(solved), bool(hard), grid, rank)
    return Share(result, Source(source), message_id, import_id)


def _to_stored(row: Row) -> StoredShare:
    (share_id, stands, counts, import_id), share, player = row[:4], row[4:13], row[13:]
    return StoredShare(to_player(player), to_share(share, import_id), share_id, bool(stands), bool(counts))


def _to_row(share: Share) -> Row:
    r = share.result
    result = (r.game, r.day.toordinal(), r.score, r.solved, r.hard, r.grid, r.rank)
    return *result, share.source.value, share.message_id, share.import_id


class Removals(Table):
    async def all(self, guild_id: int) -> set[tuple[Slot, int]]:
        rows = await self.db.rows(f"SELECT game, day, player_id, message_id {_IN_GUILD}", guild_id)
        return {(Slot(game, date.fromordinal(day), player), origin) for game, day, player, origin in rows}

    async def add(self, removal_id: int, slot: Slot, origins: Iterable[int], replaced_by: int | None = None) -> None:
        place = slot.owner_id, slot.game, slot.day.toordinal()
        await self.db.write_many(_ADD_REMOVAL, ((*place, origin, removal_id, replaced_by) for origin in origins))

    async def end_replacements(self, deleted: Iterable[StoredShare]) -> None:
        """Bring back what these shares replaced, unless a second copy of one is left to take over from it."""
        this = "(player_id, game, day, replaced_by) = (?1, ?2, ?3, ?4)"
        rows = [
            (one.slot.owner_id, one.slot.game, one.slot.day.toordinal(), one.share.message_id)
            for one in deleted
            if one.share.message_id
        ]
        await self.db.write_many(
            f"""UPDATE removals SET replaced_by = coalesce((
                    SELECT min(message_id) FROM shares WHERE (player_id, game, day) = (?1, ?2, ?3) AND counts
                    AND source != 'recap'
                ), ?4) WHERE {this}""",
            rows,
        )
        await self.db.write_many(f"DELETE FROM removals WHERE {this}", rows)

    async def slots(self, guild_id: int, removal_id: int) -> set[Slot]:
        """The slots that one removal bears on."""
        sql = f"SELECT game, day, coalesce(claimed_by, id) {_IN_GUILD} AND removal_id = ?"
        rows = await self.db.rows(sql, guild_id, removal_id)
        return {Slot(game, date.fromordinal(day), owner_id) for game, day, owner_id in rows}

    async def drop(self, guild_id: int, removal_id: int) -> None:
        sql = "DELETE FROM removals WHERE removal_id = ? AND player_id IN (SELECT id FROM players WHERE guild_id = ?)"
        await self.db.write(sql, removal_id, guild_id)
