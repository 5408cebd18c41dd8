"""What players have said about their openers, and the first rows that tell the rest."""

from datetime import date

from bot.store.database import Table
from bot.store.reviews import AGREEING
from solver.wordle import TURNS
from solver.wordle.habits import LATEST, FirstRow


class Openers(Table):
    async def typed(self, player_id: int) -> dict[date, str]:
        """Each word that a player has said they open with, by the day that they said so."""
        rows = await self.db.rows("SELECT day, word FROM openers WHERE player_id = ?", player_id)
        return {date.fromordinal(day): word for day, word in rows}

    async def add(self, player_id: int, day: date, word: str) -> None:
        """A second word on the same day corrects the first."""
        await self.db.write("REPLACE INTO openers VALUES (?, ?, ?)", player_id, day.toordinal(), word)

    async def clear(self, player_id: int) -> None:
        await self.db.write("DELETE FROM openers WHERE player_id = ?", player_id)

    async def show(self, player_id: int) -> None:
        await self.db.write("INSERT OR IGNORE INTO shown_openers VALUES (?)", player_id)

    async def hide(self, player_id: int) -> None:
        await self.db.write("DELETE FROM shown_openers WHERE player_id = ?", player_id)

    async def shown(self, guild_id: int) -> set[int]:
        sql = "SELECT id FROM shown_openers JOIN players ON id = player_id WHERE guild_id = ?"
        return {player for (player,) in await self.db.rows(sql, guild_id)}

    async def first_rows(self, guild_id: int, player_id: int) -> list[FirstRow]:
        """A player's latest games that have a grid or a review."""
        sql = f"""SELECT shares.day, substr(coalesce(reviews.grid, shares.grid), 1, 5) AS colours,
                         json_extract(review, '$.steps[0].word'), shares.score
                  FROM shares LEFT JOIN reviews ON {AGREEING}
                  WHERE guild_id = ? AND game = 'wordle' AND owner_id = ? AND stands AND colours != ''
                  ORDER BY shares.day DESC LIMIT {LATEST}"""
        return [
            FirstRow(date.fromordinal(day), colours, word=word, guesses=score or TURNS + 1)
            for day, colours, word, score in await self.db.rows(sql, guild_id, player_id)
        ]
