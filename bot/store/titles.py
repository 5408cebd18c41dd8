"""The titles that have been announced. A stored title never changes hands."""

import json
from collections.abc import Iterable
from dataclasses import dataclass
from datetime import date

from bot.league.periods import Period, Span
from bot.league.titles import Title
from bot.store.database import Table

CUP = ""  # In place of a game's key.


@dataclass(frozen=True, slots=True)
class StoredTitle:
    span: Span
    game: str
    winners: tuple[int, ...]  # Empty once they have all been forgotten.
    post_day: date  # Of the post that announces it.


class Titles(Table):
    async def of(self, guild_id: int, since: date = date.min) -> list[StoredTitle]:
        """Those announced by the posts from a day on, in the order that they were won."""
        rows = await self.db.rows(
            """SELECT period, first_day, game, post_day,
                      (SELECT json_group_array(DISTINCT coalesce(claimed_by, players.id))
                       FROM title_holders JOIN players ON players.id = player_id
                       WHERE title_id = titles.id AND hidden_at IS NULL)
               FROM titles WHERE guild_id = ? AND post_day >= ? ORDER BY id""",
            guild_id,
            since.toordinal(),
        )
        titles = []
        for period, first_day, game, post_day, winners in rows:
            span = Period(period).around(date.fromordinal(first_day))
            titles.append(StoredTitle(span, game, tuple(json.loads(winners)), date.fromordinal(post_day)))
        return titles

    async def award(self, guild_id: int, post_day: date, titles: Iterable[Title]) -> None:
        """Give a post these titles, unless they are stored already, and any whose own post never went out."""
        async with self.db.transaction():
            await self.db.write(
                """UPDATE titles SET post_day = ?2
                   WHERE guild_id = ?1 AND post_day NOT IN (SELECT day FROM posts WHERE guild_id = ?1)""",
                guild_id,
                post_day.toordinal(),
            )
            for title in titles:
                added = await self.db.write(
                    "INSERT OR IGNORE INTO titles VALUES (NULL, ?, ?, ?, ?, ?) RETURNING id",
                    guild_id,
                    title.span.period.value,
                    title.span.first.toordinal(),
                    title.game.key if title.game else CUP,
                    post_day.toordinal(),
                )
                await self.db.write_many(
                    "INSERT INTO title_holders SELECT ?, id FROM players WHERE id = ?",
                    ((title_id, winner) for (title_id,) in added for winner in title.winners),
                )
