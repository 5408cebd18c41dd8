"""The results that were taken out by hand. Their shares are kept, out of sight."""

from collections.abc import Iterable
from datetime import date

from bot.league.admission import Slot
from bot.store.database import Table

_IN_GUILD = "FROM players JOIN removals ON player_id = id WHERE guild_id = ?"


class Removals(Table):
    async def all(self, guild_id: int) -> set[tuple[Slot, int]]:
        rows = await self.db.rows(f"SELECT game, day, player_id, message_id {_IN_GUILD}", guild_id)
        return {(Slot(game, date.fromordinal(day), player), origin) for game, day, player, origin in rows}

    async def add(self, removal_id: int, slot: Slot, origins: Iterable[int]) -> None:
        await self.db.write_many(
            "INSERT OR IGNORE INTO removals VALUES (?, ?, ?, ?, ?)",
            ((slot.owner_id, slot.game, slot.day.toordinal(), origin, removal_id) for origin in origins),
        )

    async def slots(self, guild_id: int, removal_id: int) -> set[Slot]:
        """The slots that one removal bears on."""
        sql = f"SELECT game, day, coalesce(claimed_by, id) {_IN_GUILD} AND removal_id = ?"
        rows = await self.db.rows(sql, guild_id, removal_id)
        return {Slot(game, date.fromordinal(day), owner_id) for game, day, owner_id in rows}

    async def drop(self, guild_id: int, removal_id: int) -> None:
        sql = "DELETE FROM removals WHERE removal_id = ? AND player_id IN (SELECT id FROM players WHERE guild_id = ?)"
        await self.db.write(sql, removal_id, guild_id)
