"""The titles that have been announced. No later result moves one."""

import json
from collections.abc import Iterable
from dataclasses import dataclass
from datetime import date

from bot.league.periods import Period, PeriodKind
from bot.league.titles import Title
from bot.store.database import Table

CUP = ""  # In place of a game's key.


@dataclass(frozen=True, slots=True)
class StoredTitle:
    period: Period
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
        for kind, first_day, game, post_day, winners in rows:
            period = PeriodKind(kind).around(date.fromordinal(first_day))
            titles.append(StoredTitle(period, game, tuple(json.loads(winners)), date.fromordinal(post_day)))
        return titles

    async def award(self, guild_id: int, post_day: date, titles: Iterable[Title]) -> None:
        """Give a post those of these titles that are new, and forget any whose post never went out."""
        async with self.db.transaction():
            never_sent = "post_day NOT IN (SELECT day FROM posts WHERE guild_id = ?1)"
            await self.db.write(f"DELETE FROM titles WHERE guild_id = ?1 AND {never_sent}", guild_id)
            for title in (to_stored(title, post_day) for title in titles):
                added = await self.db.write(
                    "INSERT OR IGNORE INTO titles VALUES (NULL, ?, ?, ?, ?, ?) RETURNING id",
                    guild_id,
                    title.period.kind.value,
                    title.period.first.toordinal(),
                    title.game,
                    post_day.toordinal(),
                )
                for (title_id,) in added:
                    await self._add_holders(guild_id, title_id, title)

    async def _add_holders(self, guild_id: int, title_id: int, title: StoredTitle) -> None:
        """Each is the name that most of a winner's results came under, so undoing a wrong claim returns its titles."""
        first, last = title.period.first.toordinal(), title.period.last.toordinal()
        await self.db.write_many(
            """INSERT INTO title_holders
               SELECT ?1, player_id FROM shares
               WHERE player_id IN (SELECT id FROM players WHERE guild_id = ?2 AND ?3 IN (id, claimed_by))
               AND ?4 IN (game, ?5) AND day BETWEEN ?6 AND ?7 AND stands
               GROUP BY player_id ORDER BY count(*) DESC LIMIT 1""",
            ((title_id, guild_id, winner, title.game, CUP, first, last) for winner in title.winners),
        )


def to_stored(title: Title, post_day: date) -> StoredTitle:
    return StoredTitle(title.period, title.game.key if title.game else CUP, title.winners, post_day)
