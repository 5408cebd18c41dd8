"""Writing shares, and keeping track of which one stands for each player and puzzle."""

import json
from collections import defaultdict
from collections.abc import Collection, Iterable
from datetime import date

from bot.games import Result
from bot.league.admission import FROM_FILE, Player, Share, Slot, Source
from bot.store.database import Row, Table

SHARE = "game, day, score, solved, hard, grid, rank, source, message_id"
_IN_SLOT = "guild_id = ?1 AND game = ?2 AND day = ?3 AND owner_id = ?4"
_WANTED = """WITH wanted (game, day, owner_id) AS (
    SELECT json_extract(value, '$[0]'), json_extract(value, '$[1]'), json_extract(value, '$[2]') FROM json_each(?1)
)"""


class Shares(Table):
    async def held(self, guild_id: int, slots: Collection[Slot]) -> dict[Slot, list[Share]]:
        """The shares in each slot, oldest first."""
        rows = await self.db.rows(
            f"""{_WANTED} SELECT {SHARE}, owner_id FROM wanted CROSS JOIN shares USING (game, day, owner_id)
                WHERE guild_id = ?2 ORDER BY shares.id""",
            _as_json(slots),
            guild_id,
        )
        held = defaultdict(list)
        for row in rows:
            share = to_share(row[:-1])
            held[Slot(share.result.game, share.result.day, row[-1])].append(share)
        return held

    async def removed(self, guild_id: int) -> set[tuple[Slot, int]]:
        """The slots and messages that someone took out by hand."""
        rows = await self.db.rows(
            """SELECT game, day, coalesce(claimed_by, id), message_id FROM players JOIN removals ON player_id = id
               WHERE guild_id = ?""",
            guild_id,
        )
        return {(Slot(game, date.fromordinal(day), owner), message) for game, day, owner, message in rows}

    async def put(self, guild_id: int, shares: Collection[tuple[Player, Share]], contested: Iterable[Slot]) -> None:
        """Add or update shares. `contested` are the slots that now hold more than one."""
        async with self.db.transaction():
            await self.db.write_many(
                f"""INSERT INTO shares ({SHARE}, precedence, guild_id, player_id, owner_id)
                    VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)
                    ON CONFLICT (player_id, game, day, message_id) DO UPDATE
                    SET (score, solved, hard, grid, rank, source, precedence) = (?3, ?4, ?5, ?6, ?7, ?8, ?10)
                    WHERE message_id != {FROM_FILE} OR precedence < ?10""",
                ((*_to_row(share), share.precedence, guild_id, player.id, player.owner_id) for player, share in shares),
            )
            await self._settle(guild_id, contested)

    async def withdraw(
        self, guild_id: int, message_id: int, since: date, keep: Collection[tuple[str, date]] = ()
    ) -> list[Slot]:
        """Delete the shares that a player's own message gave for `since` or later, except those to `keep`."""
        rows = await self.db.rows(
            """SELECT game, day, owner_id, id FROM shares
               WHERE message_id = ? AND message_id != 0 AND +guild_id = ? AND day >= ? AND source != ?""",
            message_id,
            guild_id,
            since.toordinal(),
            Source.RECAP,
        )
        gone = {}
        for game, day, owner_id, share_id in rows:
            if (game, date.fromordinal(day)) not in keep:
                gone[share_id] = Slot(game, date.fromordinal(day), owner_id)
        await self.db.write_many("DELETE FROM shares WHERE id = ?", ([share_id] for share_id in gone))
        await self._settle(guild_id, gone.values())
        return list(gone.values())

    async def remove(self, guild_id: int, slot: Slot) -> bool:
        """Empty a slot, and keep out the messages that filled it, and files. False if it was empty."""
        async with self.db.transaction():
            gone = await self.db.write(
                f"DELETE FROM shares WHERE {_IN_SLOT} RETURNING player_id, game, day, message_id",
                *_slot_values(guild_id, slot),
            )
            await self.db.write_many(
                "INSERT OR IGNORE INTO removals VALUES (?, ?, ?, ?)", [*gone, *((*row[:3], FROM_FILE) for row in gone)]
            )
        return bool(gone)

    async def hand_over(self, guild_id: int, player: Player, owner_id: int) -> set[Slot]:
        """Make a name's shares count for `owner_id`. Returns the slots that they move to."""
        async with self.db.transaction():
            rows = await self.db.write(
                "UPDATE shares SET owner_id = ? WHERE player_id = ? RETURNING game, day", owner_id, player.id
            )
            slots = {Slot(game, date.fromordinal(day), owner_id) for game, day in rows}
            await self._settle(guild_id, slots | {slot._replace(owner_id=player.owner_id) for slot in slots})
        return slots

    async def move(self, guild_id: int, message_id: int, old: date, new: date) -> list[Slot]:
        """File a message's shares under another day. Returns the slots that they leave and enter."""
        async with self.db.transaction():
            sql = "UPDATE shares SET day = ? WHERE message_id = ? AND message_id != 0 RETURNING game, owner_id"
            rows = await self.db.write(sql, new.toordinal(), message_id)
            slots = [Slot(game, day, owner_id) for game, owner_id in rows for day in (old, new)]
            await self._settle(guild_id, slots)
        return slots

    async def _settle(self, guild_id: int, slots: Iterable[Slot]) -> None:
        await self.db.write_many(
            f"""UPDATE shares SET stands = id = (SELECT id FROM shares WHERE {_IN_SLOT} ORDER BY precedence DESC, id)
                WHERE {_IN_SLOT}""",
            (_slot_values(guild_id, slot) for slot in slots),
        )


def to_share(row: Row) -> Share:
    game, day, score, solved, hard, grid, rank, source, message_id = row
    result = Result(game, date.fromordinal(day), score, bool(solved), bool(hard), grid, rank)
    return Share(result, Source(source), message_id)


def _to_row(share: Share) -> Row:
    r = share.result
    return r.game, r.day.toordinal(), r.score, r.solved, r.hard, r.grid, r.rank, share.source.value, share.message_id


def _slot_values(guild_id: int, slot: Slot) -> Row:
    return guild_id, slot.game, slot.day.toordinal(), slot.owner_id


def _as_json(slots: Iterable[Slot]) -> str:
    return json.dumps([(slot.game, slot.day.toordinal(), slot.owner_id) for slot in slots])
