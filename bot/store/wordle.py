"""Players' Wordle reviews and openers.

There is one review for each player and day. Friends see it only if its day is certain and it matches their result.
The names of a review's fields are its stored keys, so they cannot change without a migration.
"""

from datetime import date

from bot.games.lessons import json_form
from bot.store.database import Table
from solver.wordle import TURNS, Review
from solver.wordle.habits import LATEST, FirstRow

AGREEING = """reviews.player_id = shares.owner_id AND reviews.day = shares.day
              AND reviews.score IS shares.score AND shares.grid IN ('', reviews.grid)"""


class Reviews(Table):
    async def save(self, player_id: int, day: date, review: Review) -> None:
        """Save a review. Answers never repeat within two days, so a review that near with this answer is replaced."""
        async with self.db.transaction():
            await self.db.write(
                """DELETE FROM reviews WHERE player_id = ?1 AND day BETWEEN ?2 - 2 AND ?2 + 2 AND day != ?2
                   AND json_extract(review, '$.answer') = ?3""",
                player_id,
                day.toordinal(),
                review.answer,
            )
            await self.db.write(
                """INSERT INTO reviews (player_id, day, score, grid, review)
                   SELECT id, ?2, ?3, ?4, ?5 FROM players WHERE id = ?1
                   ON CONFLICT DO UPDATE SET (score, grid, review, in_doubt) = (?3, ?4, ?5, 0),
                                             shared = shared AND grid = ?4""",
                player_id,
                day.toordinal(),
                len(review.steps) if review.solved else None,
                "/".join(step.colours for step in review.steps),
                json_form(Review).dump_json(review).decode(),
            )

    async def get(self, player_id: int, day: date) -> Review | None:
        """A player's review, whether or not friends may open it. Use `reviewed` to check that."""
        sql = "SELECT review FROM reviews WHERE player_id = ? AND day = ?"
        text = await self.db.value(sql, player_id, day.toordinal())
        return json_form(Review).validate_json(text) if text else None

    async def reviewed(self, guild_id: int, day: date) -> set[int]:
        """The players whose reviews of a puzzle are open to friends who have finished it."""
        sql = f"""SELECT owner_id FROM shares JOIN reviews ON {AGREEING}
                  WHERE guild_id = ? AND game = 'wordle' AND shares.day = ? AND stands AND NOT in_doubt"""
        return {player for (player,) in await self.db.rows(sql, guild_id, day.toordinal())}

    async def count_share(self, player_id: int, day: date) -> int:
        """Count a request to share a review, and return the total so far, or 0 if the review is not saved."""
        sql = "UPDATE reviews SET shared = shared + 1 WHERE player_id = ? AND day = ? RETURNING shared"
        return sum(times for (times,) in await self.db.write(sql, player_id, day.toordinal()))

    async def answers(self, guild_id: int, first: date, before: date = date.max) -> dict[date, str]:
        """Each day's answer according to the server's reviews of won games, for the days on which they all agree."""
        sql = """SELECT day, json_extract(review, '$.answer') AS answer
                 FROM players CROSS JOIN reviews ON player_id = players.id
                 WHERE guild_id = ? AND day >= ? AND day < ? AND score AND NOT in_doubt
                 GROUP BY day HAVING min(answer) = max(answer)"""
        rows = await self.db.rows(sql, guild_id, first.toordinal(), before.toordinal())
        return {date.fromordinal(day): answer for day, answer in rows}


class Openers(Table):
    async def typed(self, player_id: int) -> dict[date, str]:
        """Each word that a player has said they open with, by the day that they said so."""
        rows = await self.db.rows("SELECT day, word FROM openers WHERE player_id = ?", player_id)
        return {date.fromordinal(day): word for day, word in rows}

    async def add(self, player_id: int, day: date, word: str) -> None:
        """Record a player's opener. A second word on the same day replaces the first."""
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
