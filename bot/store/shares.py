"""Every share, and the removals that hide some. The columns `stands` and `counts` hold `is_result` and `earns_tick`."""

import json
from collections import defaultdict
from collections.abc import Collection, Iterable, Mapping
from dataclasses import dataclass
from datetime import date

from bot.games import Result
from bot.league.admission import Removed, Share, Slot, Source, StoredShare, to_write
from bot.store.database import Row, Table
from bot.store.players import PLAYER, to_player

SHARE = "game, day, score, solved, hard, grid, rank, source, message_id"
# SQLite uses a partial index only if the query repeats the index's condition.
_OF_MESSAGE = "message_id = ? AND message_id != 0"
_IMPORTED = "guild_id = ? AND import_id != 0"
_ADD_REMOVAL = "INSERT OR IGNORE INTO removals VALUES (?, ?, ?, ?, ?, ?)"


@dataclass(frozen=True, slots=True)
class Import:
    id: int
    shares: int
    players: int
    from_file: bool


class Shares(Table):
    async def in_slots(self, guild_id: int, slots: Collection[Slot]) -> dict[Slot, list[StoredShare]]:
        """The shares in each slot, oldest first."""
        wanted = json.dumps([(slot.game, slot.day.toordinal(), slot.owner_id) for slot in slots])
        which = """shares.id IN (
                       SELECT shares.id FROM json_each(?) CROSS JOIN shares WHERE (guild_id, game, day, owner_id)
                       = (?, json_extract(value, '$[0]'), json_extract(value, '$[1]'), json_extract(value, '$[2]'))
                   ) ORDER BY shares.id"""
        stored = defaultdict(list)
        for one in await self._select(which, wanted, guild_id):
            stored[one.slot].append(one)
        return stored

    async def of_message(self, guild_id: int, message_id: int) -> list[StoredShare]:
        return await self._select(f"{_OF_MESSAGE} AND +shares.guild_id = ? ORDER BY shares.id", message_id, guild_id)

    async def of_player(self, player_id: int) -> list[StoredShare]:
        """Every share that was recorded under a member or a plain name, oldest first."""
        return await self._select("player_id = ? ORDER BY shares.id", player_id)

    async def of_import(self, guild_id: int, import_id: int, most: int) -> list[StoredShare]:
        return await self._select(f"shares.{_IMPORTED} AND import_id = ? LIMIT ?", guild_id, import_id, most)

    async def count(self, player_id: int) -> int:
        """Count a player's results. For a claimed name, include puzzles where the claimer's own share is the result."""
        sql = """SELECT count(*) FROM (
                     SELECT DISTINCT game, day FROM shares WHERE player_id = ? AND (stands OR owner_id != player_id)
                 )"""
        return int(await self.db.value(sql, player_id))

    async def put(self, guild_id: int, shares: Iterable[StoredShare]) -> None:
        """Insert shares, or update stored ones that were edited or whose `is_result` or `earns_tick` changed."""
        await self.db.write_many(
            f"""INSERT INTO shares ({SHARE}, import_id, stands, counts, player_id, owner_id, guild_id)
                VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)
                ON CONFLICT (player_id, game, day, message_id, import_id) DO UPDATE
                SET (score, solved, hard, grid, rank, source, stands, counts) = (?3, ?4, ?5, ?6, ?7, ?8, ?11, ?12)""",
            ((*_to_row(one), guild_id) for one in shares),
        )

    async def flag(self, guild_id: int, slots: Collection[Slot]) -> None:
        """Mark which share is the result, and which earn a tick, in each slot (one player's shares of one puzzle)."""
        stored, removed = await self.in_slots(guild_id, slots), await Removals(self.db).all(guild_id)
        await self.put(guild_id, (one for shares in stored.values() for one in to_write(shares, shares, removed)))

    async def delete(self, shares: Iterable[StoredShare]) -> None:
        await self.db.write_many("DELETE FROM shares WHERE id = ?", ([one.id] for one in shares))

    async def hand_over(self, name_id: int, claimer_id: int | None) -> set[Slot]:
        """Make a name's shares count for a claimer, or for the name itself. Returns the slots that they move to."""
        await self.db.write("UPDATE players SET claimed_by = ? WHERE id = ?", claimer_id, name_id)
        sql = "UPDATE shares SET owner_id = ? WHERE player_id = ? RETURNING game, day, owner_id"
        return {to_slot(*row) for row in await self.db.write(sql, claimer_id or name_id, name_id)}

    async def move(self, days: Mapping[int, date]) -> set[Slot]:
        """Put each of these messages' shares on another day. Returns the slots that they leave and enter.

        A removal on the old day moves with the shares, unless it also hid a paste or an imported share on that day.
        """
        slots, removals = set(), []
        for message_id, day in days.items():
            sql = f"SELECT game, day, owner_id FROM shares WHERE {_OF_MESSAGE}"
            for game, old, owner_id in await self.db.rows(sql, message_id):
                slots |= {to_slot(game, old, owner_id), Slot(game, day, owner_id)}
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

    async def _select(self, which: str, *values: object) -> list[StoredShare]:
        sql = f"""SELECT shares.id, stands, counts, import_id, {SHARE}, {PLAYER}
                  FROM shares CROSS JOIN players ON players.id = player_id WHERE {which}"""
        return [_to_stored(row) for row in await self.db.rows(sql, *values)]


def to_share(row: Row, import_id: int = 0) -> Share:
    game, day, score, solved, hard, grid, rank, source, message_id = row
    result = Result(game, date.fromordinal(day), score, bool(solved), bool(hard), grid, rank)
    return Share(result, Source(source), message_id, import_id)


def _to_stored(row: Row) -> StoredShare:
    (share_id, stands, counts, import_id), share, player = row[:4], row[4:13], row[13:]
    return StoredShare(to_player(player), to_share(share, import_id), share_id, bool(stands), bool(counts))


def _to_row(one: StoredShare) -> Row:
    share, r = one.share, one.share.result
    result = (r.game, r.day.toordinal(), r.score, r.solved, r.hard, r.grid, r.rank)
    origin = (share.source.value, share.message_id, share.import_id)
    return *result, *origin, one.is_result, one.earns_tick, one.player.id, one.player.owner_id


def to_slot(game: str, day: int, owner_id: int) -> Slot:
    return Slot(game, date.fromordinal(day), owner_id)


class Removals(Table):
    async def all(self, guild_id: int) -> Removed:
        sql = "SELECT game, day, player_id, message_id FROM players JOIN removals ON player_id = id WHERE guild_id = ?"
        return {(to_slot(*slot), origin) for *slot, origin in await self.db.rows(sql, guild_id)}

    async def add(self, removal_id: int, hidden: Removed, replaced_by: int | None) -> None:
        rows = ((at.owner_id, at.game, at.day.toordinal(), origin, removal_id, replaced_by) for at, origin in hidden)
        await self.db.write_many(_ADD_REMOVAL, rows)

    async def end_replacements(self, deleted: Iterable[StoredShare]) -> None:
        """Restore the shares that these deleted shares replaced, unless a duplicate of the deleted share remains."""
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

    async def drop(self, guild_id: int, removal_id: int) -> set[Slot]:
        """Undo a removal, and return the slots in which it hid shares."""
        sql = """DELETE FROM removals WHERE removal_id = ? AND player_id IN (SELECT id FROM players WHERE guild_id = ?)
                 RETURNING game, day, (SELECT coalesce(claimed_by, id) FROM players WHERE id = player_id)"""
        return {to_slot(*row) for row in await self.db.write(sql, removal_id, guild_id)}
