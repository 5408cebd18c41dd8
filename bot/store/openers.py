"""What players have said about their openers, and the first rows that tell the rest."""

from dataclasses import dataclass
from datetime import date

from bot.store.database import Table
from bot.store.reviews import AGREEING
from solver.wordle.habits import TypedOpener


@dataclass(frozen=True, slots=True)
class StoredFirstRow:
    day: date
    colours: str
    score: int | None
    word: str | None  # From the player's review of that game.


class Openers(Table):
    async def told(self, player_id: int, last: date) -> list[TypedOpener]:
        """What a player has said up to a day, oldest first."""
        sql = "SELECT day, word FROM openers WHERE player_id = ? AND day <= ? ORDER BY day"
        return [
            TypedOpener(date.fromordinal(day), word)
            for day, word in await self.db.rows(sql, player_id, last.toordinal())
        ]

    async def tell(self, player_id: int, told: TypedOpener) -> None:
        """A second word on the same day corrects the first."""
        await self.db.write("REPLACE INTO openers VALUES (?, ?, ?)", player_id, told.day.toordinal(), told.word)

    async def clear(self, player_id: int) -> None:
        await self.db.write("DELETE FROM openers WHERE player_id = ?", player_id)

    async def show(self, player_id: int) -> None:
        await self.db.write("INSERT OR IGNORE INTO shown_openers VALUES (?)", player_id)

    async def hide(self, player_id: int) -> None:
        await self.db.write("DELETE FROM shown_openers WHERE player_id = ?", player_id)

    async def shown(self, guild_id: int) -> set[int]:
        sql = "SELECT id FROM shown_openers JOIN players ON id = player_id WHERE guild_id = ?"
        return {player for (player,) in await self.db.rows(sql, guild_id)}

    async def first_rows(self, guild_id: int, player_id: int, last: date, most: int) -> list[StoredFirstRow]:
        """A player's latest games up to a day, newest first. Those with neither a grid nor a review are left out."""
        rows = await self.db.rows(
            f"""SELECT shares.day, substr(coalesce(reviews.grid, shares.grid), 1, 5) AS colours, shares.score,
                       json_extract(review, '$.steps[0].word')
                FROM shares LEFT JOIN reviews ON {AGREEING}
                WHERE guild_id = ? AND game = 'wordle' AND owner_id = ? AND stands AND colours != '' AND shares.day <= ?
                ORDER BY shares.day DESC LIMIT ?""",
            guild_id,
            player_id,
            last.toordinal(),
            most,
        )
        return [StoredFirstRow(date.fromordinal(day), *rest) for day, *rest in rows]
