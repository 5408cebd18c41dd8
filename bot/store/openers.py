"""What players have said about their openers, and the first rows that tell the rest."""

from dataclasses import dataclass
from datetime import date

from bot.store.database import Table
from bot.store.reviews import AGREEING
from solver.wordle.habits import Told


@dataclass(frozen=True, slots=True)
class FirstRow:
    day: date
    colours: str
    score: int | None
    word: str | None  # From the player's review of that game.


class Openers(Table):
    async def told(self, player_id: int) -> Told | None:
        rows = await self.db.rows("SELECT day, word FROM openers WHERE player_id = ? AND word IS NOT NULL", player_id)
        return next((Told(date.fromordinal(day), word) for day, word in rows), None)

    async def tell(self, player_id: int, told: Told | None) -> None:
        await self.db.write(
            """INSERT INTO openers (player_id, word, day) VALUES (?1, ?2, ?3)
               ON CONFLICT DO UPDATE SET (word, day) = (?2, ?3)""",
            player_id,
            *((told.word, told.day.toordinal()) if told else (None, None)),
        )

    async def show(self, player_id: int, *, shown: bool) -> None:
        sql = "INSERT INTO openers (player_id, shown) VALUES (?1, ?2) ON CONFLICT DO UPDATE SET shown = ?2"
        await self.db.write(sql, player_id, shown)

    async def shown(self, guild_id: int) -> set[int]:
        """The players who let the group see their opener."""
        sql = "SELECT id FROM openers JOIN players ON id = player_id WHERE guild_id = ? AND shown"
        return {player for (player,) in await self.db.rows(sql, guild_id)}

    async def first_rows(self, guild_id: int, player_id: int, last: date, most: int) -> list[FirstRow]:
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
        return [FirstRow(date.fromordinal(day), *rest) for day, *rest in rows]
