"""Reading results: the one share that counts for each player and puzzle."""

import json
from collections.abc import AsyncIterator, Iterable
from dataclasses import dataclass
from datetime import date

from bot.games import Game, Result
from bot.league.admission import Person, Source
from bot.league.scores import Scores
from bot.store.database import Row, Table
from bot.store.guilds import GuildSettings
from bot.store.shares import SHARE, to_share

PAGE = 5_000


@dataclass(frozen=True, slots=True)
class PlayerResult:
    """A result, and whose it is."""

    id: int
    player_id: int
    person: Person
    result: Result
    source: Source
    message_id: int = 0
    claimed_name: str = ""  # The plain name that the result was recorded under, if the player claimed that name.


class Results(Table):
    async def scores(self, guild_id: int, game: Game, first: date = date.min, last: date = date.max) -> Scores:
        which = "guild_id = ?2 AND day BETWEEN ?3 AND ?4"
        return await self._scores(game, "''", which, guild_id, first.toordinal(), last.toordinal())

    async def stamp(self, guild_id: int) -> int:
        """A number that changes whenever one of the guild's results does."""
        return await self.db.value("SELECT results_stamp FROM guilds WHERE id = ?", guild_id) or 0

    async def career(self, game: Game, *player_ids: int) -> Scores:
        """All of these players' results. A grid is cut to "pppp" if its first row is purple (a feat), or else to ""."""
        ids = "(SELECT value FROM json_each(?2))"
        which = f"player_id IN (SELECT id FROM players WHERE id IN {ids} OR claimed_by IN {ids}) AND owner_id IN {ids}"
        return await self._scores(game, "iif(grid GLOB 'pppp*', 'pppp', '')", which, json.dumps(player_ids))

    async def on(self, guild_id: int, game: Game, day: date) -> list[PlayerResult]:
        """Everyone's result for one puzzle, best first."""
        found = await self._find(guild_id, game, "day = ? ORDER BY shares.id", day.toordinal())
        return sorted(found, key=lambda one: game.order(one.result))

    async def of(
        self, guild_id: int, game: Game, player_id: int, first: date = date.min, last: date = date.max
    ) -> list[PlayerResult]:
        """One player's results in a game, newest first."""
        which = "owner_id = ? AND day BETWEEN ? AND ? ORDER BY day DESC"
        return await self._find(guild_id, game, which, player_id, first.toordinal(), last.toordinal())

    async def pages(self, guild_id: int, game: Game, player_id: int | None) -> AsyncIterator[list[PlayerResult]]:
        """All of a game's results, or one player's, oldest first and a page at a time."""
        which = "owner_id = coalesce(?, owner_id) AND (day, owner_id) > (?, ?) ORDER BY day, owner_id LIMIT ?"
        after = (0, 0)
        while page := await self._find(guild_id, game, which, player_id, *after, PAGE):
            after = (page[-1].result.day.toordinal(), page[-1].player_id)
            yield page

    async def counts(
        self, guild: GuildSettings, first: date, last: date, player_id: int | None = None
    ) -> dict[Game, int]:
        """Count the guild's results, or one player's, in each enabled game that has any."""
        rows = await self.db.rows(
            """SELECT game, count(*) FROM shares
               WHERE guild_id = ? AND game IN (SELECT value FROM json_each(?)) AND day BETWEEN ? AND ? AND stands
               AND owner_id = coalesce(?, owner_id) GROUP BY game""",
            guild.id,
            _keys(guild.games),
            first.toordinal(),
            last.toordinal(),
            player_id,
        )
        return {guild.catalogue[game]: results for game, results in rows}

    async def began(self, guild: GuildSettings) -> date:
        """The day of the guild's first result in any enabled game, or `date.max` if there is none."""
        return await self.first_played(guild, date.min) or date.max

    async def first_played(self, guild: GuildSettings, first: date) -> date | None:
        """The first day, on or after `first`, with a result in any enabled game."""
        return await self._nearest_day("min", ">=", guild.id, guild.games, first)

    async def last_played(self, guild: GuildSettings, last: date = date.max) -> date | None:
        """The last day up to `last` with a result in any enabled game."""
        return await self._nearest_day("max", "<=", guild.id, guild.games, last)

    async def latest_day(self, guild_id: int, game: Game, last: date) -> date | None:
        """The last day up to `last` with a result in one game."""
        return await self._nearest_day("max", "<=", guild_id, [game], last)

    async def _scores(self, game: Game, grids: str, which: str, *values: object) -> Scores:
        # Grouped in SQL, because each row fetched competes with the event loop for the GIL.
        sql = f"""SELECT score, solved, {grids}, rank, json_group_array(day), json_group_array(owner_id) FROM shares
                  WHERE game = ?1 AND stands AND {which} GROUP BY 1, 2, 3, 4"""
        batches = [
            (Result(game.key, date.min, score, bool(solved), grid=grid, rank=rank), json.loads(days), json.loads(ids))
            for score, solved, grid, rank, days, ids in await self.db.rows(sql, game.key, *values)
        ]
        return Scores.of(game, batches)

    async def _find(self, guild_id: int, game: Game, which: str, *values: object) -> list[PlayerResult]:
        sql = f"""SELECT {SHARE}, shares.id, owner_id, user_id, name,
                         iif(player_id = owner_id, '', (SELECT name FROM players WHERE id = player_id))
                  FROM shares CROSS JOIN players ON players.id = owner_id
                  WHERE stands AND shares.guild_id = ? AND game = ? AND {which}"""
        return [_to_result(row) for row in await self.db.rows(sql, guild_id, game.key, *values)]

    async def _nearest_day(self, end: str, side: str, guild_id: int, games: Iterable[Game], day: date) -> date | None:
        # This does one index lookup per game. A plain min() or max() over all the games would read every result.
        found = await self.db.value(
            f"""SELECT {end}((SELECT {end}(day) FROM shares
                              WHERE guild_id = ? AND game = value AND day {side} ? AND stands))
                FROM json_each(?)""",
            guild_id,
            day.toordinal(),
            _keys(games),
        )
        return date.fromordinal(found) if found else None


def _keys(games: Iterable[Game]) -> str:
    return json.dumps([game.key for game in games])


def _to_result(row: Row) -> PlayerResult:
    share, (share_id, owner, user_id, name, claimed) = to_share(row[:-5]), row[-5:]
    return PlayerResult(share_id, owner, Person(user_id, name), share.result, share.source, share.message_id, claimed)
