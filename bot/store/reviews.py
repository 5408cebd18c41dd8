"""Wordle reviews, one for each player and day. Friends see one only if its puzzle is certain and its result agrees."""

from datetime import date
from functools import cache
from typing import TYPE_CHECKING

from bot.store.database import Table
from solver.wordle import Review

if TYPE_CHECKING:
    from pydantic import TypeAdapter

AGREEING = """reviews.player_id = shares.owner_id AND reviews.day = shares.day
              AND reviews.score IS shares.score AND shares.grid IN ('', reviews.grid)"""
# A review whose puzzle is not certain needs a grid that came with its puzzle's number, unlike one from the app's card.
# Nor may the player have that same grid on the day before or after, unless that day has a review of its own.
_CERTAIN = """(NOT needs_grid OR shares.grid != '' AND source != 'recap' AND NOT EXISTS (
                  SELECT 1 FROM shares AS near
                  WHERE (near.guild_id, near.game, near.owner_id, near.grid)
                        = (shares.guild_id, 'wordle', shares.owner_id, shares.grid)
                  AND near.day IN (shares.day - 1, shares.day + 1)
                  AND near.day NOT IN (SELECT day FROM reviews WHERE player_id = near.owner_id)))"""
_OF_DAY = f"""FROM shares JOIN reviews ON {AGREEING} AND {_CERTAIN}
              WHERE guild_id = ? AND game = 'wordle' AND shares.day = ? AND stands"""


@cache
def _json() -> "TypeAdapter[Review]":
    """The names of a review's fields are its stored keys, so they cannot change without a migration."""
    from pydantic import TypeAdapter

    return TypeAdapter(Review)


class Reviews(Table):
    async def keep(self, player_id: int, day: date, review: Review, *, certain: bool) -> None:
        """An answer does not come twice in three days, so this replaces a review of it under a day nearby."""
        async with self.db.transaction():
            await self.db.write(
                """DELETE FROM reviews WHERE player_id = ?1 AND day BETWEEN ?2 - 2 AND ?2 + 2 AND day != ?2
                   AND json_extract(review, '$.answer') = ?3""",
                player_id,
                day.toordinal(),
                review.answer,
            )
            await self.db.write(
                """INSERT INTO reviews (player_id, day, score, grid, review, needs_grid)
                   SELECT id, ?2, ?3, ?4, ?5, ?6 FROM players WHERE id = ?1
                   ON CONFLICT DO UPDATE SET (score, grid, review, needs_grid) = (?3, ?4, ?5, ?6),
                                             shared = shared AND grid = ?4""",
                player_id,
                day.toordinal(),
                len(review.steps) if review.solved else None,
                "/".join(step.colours for step in review.steps),
                _json().dump_json(review).decode(),
                not certain,
            )

    async def own(self, player_id: int, day: date) -> Review | None:
        """For its player's eyes only: it need not agree with any result."""
        sql = "SELECT review FROM reviews WHERE player_id = ? AND day = ?"
        text = await self.db.value(sql, player_id, day.toordinal())
        return _json().validate_json(text) if text else None

    async def is_shared(self, player_id: int, day: date) -> bool:
        sql = "SELECT shared FROM reviews WHERE player_id = ? AND day = ?"
        return bool(await self.db.value(sql, player_id, day.toordinal()))

    async def mark_shared(self, player_id: int, day: date) -> None:
        await self.db.write("UPDATE reviews SET shared = 1 WHERE player_id = ? AND day = ?", player_id, day.toordinal())

    async def reviewed(self, guild_id: int, day: date) -> set[int]:
        """The players who have a review of that day's puzzle."""
        return {player for (player,) in await self.db.rows(f"SELECT owner_id {_OF_DAY}", guild_id, day.toordinal())}

    async def get(self, guild_id: int, day: date, player_id: int) -> Review | None:
        text = await self.db.value(f"SELECT review {_OF_DAY} AND owner_id = ?", guild_id, day.toordinal(), player_id)
        return _json().validate_json(text) if text else None

    async def answers(self, guild_id: int, before: date) -> dict[date, str]:
        """The answers that a server's won reviews show, for each day on which they all agree."""
        rows = await self.db.rows(
            f"""SELECT reviews.day, json_extract(review, '$.answer') AS answer
                FROM players CROSS JOIN reviews ON reviews.player_id = players.id
                LEFT JOIN shares ON shares.guild_id = ?1 AND game = 'wordle' AND stands AND {AGREEING}
                WHERE players.guild_id = ?1 AND reviews.day < ?2 AND reviews.score AND {_CERTAIN}
                GROUP BY reviews.day HAVING min(answer) = max(answer)""",
            guild_id,
            before.toordinal(),
        )
        return {date.fromordinal(day): answer for day, answer in rows}
