"""The titles of every finished period, and the queue of days whose titles must be worked out again."""

import json
from collections.abc import Collection, Iterable
from datetime import date

from bot.league.rules import Period, PeriodKind, Rules
from bot.league.titles import CUP, NEWS_DAYS, Erased, Title
from bot.store.database import Table

_HOLDERS = "FROM title_holders JOIN players ON players.id = player_id WHERE hidden_at IS NULL"
_KEY = "guild_id = ?1 AND last_day = ?2 AND first_day = ?3 AND game = ?4"
_STILL_NEWS = f"guild_id = ?1 AND last_day BETWEEN ?2 - {NEWS_DAYS} AND ?2"
_IDS = "(SELECT value FROM json_each(?2))"


class Titles(Table):
    async def overlapping(self, guild_id: int, first: date, last: date) -> list[Title]:
        where = "guild_id = ? AND last_day >= ? AND first_day <= ?"
        return await self._select(where, guild_id, first.toordinal(), last.toordinal())

    async def of_period(self, guild_id: int, period: Period) -> list[Title]:
        where = "guild_id = ? AND last_day = ? AND first_day = ?"
        return await self._select(where, guild_id, period.last.toordinal(), period.first.toordinal())

    async def won(self, player_id: int, game: str) -> list[Title]:
        """A player's titles in one game, and their cups (titles across all games)."""
        theirs = f"SELECT title_id {_HOLDERS} AND (players.id = ?1 OR claimed_by = ?1)"
        return await self._select(f"id IN ({theirs}) AND game IN (?2, ?3)", player_id, game, CUP)

    async def of_post(self, guild_id: int, day: date, *, due_too: bool = False) -> list[Title]:
        """The titles that a day's post announces. With `due_too`, also recent titles that no post has announced."""
        where = f"{_STILL_NEWS} AND (post_day = ?2 OR (?3 AND post_day IS NULL))"
        return await self._select(where, guild_id, day.toordinal(), due_too)

    async def announce(self, guild_id: int, day: date) -> None:
        """Assign to a day's post the recent titles that have no post, or whose post was never sent."""
        await self.db.write(
            f"""UPDATE titles SET post_day = ?2
                WHERE {_STILL_NEWS} AND NOT EXISTS (SELECT 1 FROM posts WHERE guild_id = ?1 AND day = post_day)""",
            guild_id,
            day.toordinal(),
        )

    async def replace(self, guild_id: int, old: Iterable[Title], new: Collection[Title]) -> None:
        async with self.db.transaction():
            await self.db.write_many(f"DELETE FROM titles WHERE {_KEY}", (_key(guild_id, title) for title in old))
            await self.db.write_many(
                """INSERT INTO titles (guild_id, last_day, first_day, game, period, rules, figure, runners_up, lead,
                                       post_day, erased) VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)""",
                ((*_key(guild_id, title), *_details(title)) for title in new),
            )
            await self.db.write_many(
                f"INSERT INTO title_holders SELECT id, ?5 FROM titles WHERE {_KEY}",
                ((*_key(guild_id, title), winner) for title in new for winner in title.winners),
            )

    async def note_erased(self, guild_id: int, player_ids: Collection[int]) -> None:
        """Mark the titles that these players competed for. Call this before their results are erased or hidden."""
        played = f"""SELECT 1 FROM shares WHERE player_id IN {_IDS} AND titles.game IN (shares.game, '{CUP}')
                     AND day BETWEEN first_day AND last_day"""
        holders = f"SELECT 1 {_HOLDERS} AND title_id = titles.id AND players.id"
        await self.db.write(
            f"""UPDATE titles SET erased = max(erased, iif(
                    EXISTS ({holders} IN {_IDS}) AND NOT EXISTS ({holders} NOT IN {_IDS}),
                    {Erased.THE_WINNER:d}, {Erased.A_RIVAL:d}
                )) WHERE guild_id = ?1 AND EXISTS ({played})""",
            guild_id,
            ids := json.dumps(list(player_ids)),
        )
        # A claimed name also becomes a holder, so that the title returns if an admin brings the name back.
        vacant = f"titles.guild_id = ?1 AND erased = {Erased.THE_WINNER:d} AND EXISTS ({holders} IN {_IDS})"
        await self.db.write(
            f"""INSERT OR IGNORE INTO title_holders SELECT titles.id, value FROM titles, json_each(?2) AS name
                WHERE {vacant} AND EXISTS ({played} AND player_id = name.value)""",
            guild_id,
            ids,
        )
        await self.db.write(
            f"UPDATE titles SET figure = '', runners_up = '[]', lead = '' WHERE {vacant}", guild_id, ids
        )

    async def queue_days(self, guild_id: int, settings: str, began: date, today: date) -> None:
        """Queue the days that have ended since the last call.

        `settings` holds everything besides results that titles depend on. If it has changed, every day is queued.
        """
        for until, under in await self.db.rows("SELECT titled_until, titled_under FROM guilds WHERE id = ?", guild_id):
            if (until, under) != (today.toordinal(), settings):
                days = range(max(began.toordinal(), until if under == settings else 0), today.toordinal())
                async with self.db.transaction():
                    sql = "INSERT OR IGNORE INTO changed_days SELECT ?, value FROM json_each(?)"
                    await self.db.write(sql, guild_id, json.dumps(list(days)))
                    sql = "UPDATE guilds SET titled_until = ?, titled_under = ? WHERE id = ?"
                    await self.db.write(sql, today.toordinal(), settings, guild_id)

    async def queued_days(self, guild_id: int) -> list[int]:
        """The days whose titles must be recomputed, as sorted date ordinals."""
        sql = "SELECT json_group_array(day) FROM changed_days WHERE guild_id = ?"
        return sorted(json.loads(await self.db.value(sql, guild_id)))

    async def pop_days(self, guild_id: int, days: Iterable[int]) -> list[date]:
        """Remove these days from the queue, and return those that were still in it."""
        sql = f"DELETE FROM changed_days WHERE guild_id = ?1 AND day IN {_IDS} RETURNING day"
        rows = await self.db.write(sql, guild_id, json.dumps(list(days)))
        return [date.fromordinal(day) for (day,) in rows if day > 0]  # Renumbering a game passes through negative days.

    async def queued_guilds(self) -> list[int]:
        return [guild_id for (guild_id,) in await self.db.rows("SELECT DISTINCT guild_id FROM changed_days")]

    async def _select(self, where: str, *values: object) -> list[Title]:
        rows = await self.db.rows(
            f"""SELECT period, first_day, last_day, game, rules,
                       (SELECT json_group_array(DISTINCT coalesce(claimed_by, players.id))
                        {_HOLDERS} AND title_id = titles.id),
                       figure, runners_up, lead, post_day, erased
                FROM titles WHERE {where} ORDER BY first_day DESC""",
            *values,
        )
        return [
            Title(
                Period(PeriodKind(kind), date.fromordinal(first), date.fromordinal(last)),
                game,
                Rules.from_json(rules),
                tuple(sorted(json.loads(winners))),
                figure,
                tuple(json.loads(runners_up)),
                lead,
                date.fromordinal(post_day) if post_day else None,
                Erased(erased),
            )
            for kind, first, last, game, rules, winners, figure, runners_up, lead, post_day, erased in rows
        ]


def _key(guild_id: int, title: Title) -> tuple[object, ...]:
    return guild_id, title.period.last.toordinal(), title.period.first.toordinal(), title.game


def _details(title: Title) -> tuple[object, ...]:
    outcome = (title.figure, json.dumps(title.runners_up), title.lead)
    post_day = title.post_day and title.post_day.toordinal()
    return title.period.kind.value, title.rules.to_json(), *outcome, post_day, title.erased.value
