"""A server's taught games, its numberings, and which games it plays."""

from collections.abc import Iterable
from datetime import date

from bot.games import Game, Result
from bot.games.lessons import MOST_TAUGHT
from bot.games.scored import TRIAL, Numbering
from bot.league.admission import Slot
from bot.store.database import Table
from bot.store.guilds import Guilds
from solver.errors import Mistake

_TABLES_BY_DAY = {
    "shares": "guild_id = ?1",
    "removals": "player_id IN (SELECT id FROM players WHERE guild_id = ?1)",
}
_TABLES_BY_GAME = _TABLES_BY_DAY | {"titles": "guild_id = ?1", "games": "guild_id = ?1"}
# The day on which a share's message was sent. The top of a Discord id counts milliseconds from the start of 2015.
_DAY_SENT = f"(message_id >> 22) / 86400000 + {date(2015, 1, 1).toordinal()}"


class Games(Table):
    async def teach(self, guild_id: int, game: Game) -> None:
        """Add a taught game, or change the one that has its key."""
        async with self.db.transaction():
            games = (await Guilds(self.db).get(guild_id)).catalogue
            if (namesake := games.named(game.title)) and namesake.key != game.key:
                raise Mistake(f"There is already a game called {namesake.title} here. Pick another name.")
            if game.key not in games and sum(bool(other.lesson) for other in games.values()) >= MOST_TAUGHT:
                raise Mistake(f"A server can teach me {MOST_TAUGHT} games. Remove one first, under Games in /setup.")
            await self._add(guild_id, game.key)
            sql = "UPDATE games SET lesson = ? WHERE guild_id = ? AND game = ?"
            await self.db.write(sql, game.lesson, guild_id, game.key)

    async def remove(self, guild_id: int, game: str) -> set[Slot]:
        """Delete a taught game and its results. Returns the slots that were emptied."""
        async with self.db.transaction():
            slots = await self.slots(guild_id, game)
            for table, in_guild in _TABLES_BY_GAME.items():
                await self.db.write(f"DELETE FROM {table} WHERE {in_guild} AND game = ?2", guild_id, game)
        return slots

    async def slots(self, guild_id: int, game: str) -> set[Slot]:
        """One for each of a game's results."""
        sql = "SELECT day, owner_id FROM shares WHERE guild_id = ? AND game = ? AND stands"
        rows = await self.db.rows(sql, guild_id, game)
        return {Slot(game, date.fromordinal(day), owner_id) for day, owner_id in rows}

    async def renumber(self, guild_id: int, game: str, numbering: Numbering) -> set[Slot]:
        """Set a game's numbering. Results keep their numbers, so their days move. Returns the slots that changed."""
        async with self.db.transaction():
            await self._add(guild_id, game)
            [(number, day)] = await self.db.rows(
                "SELECT tie_number, tie_day FROM games WHERE guild_id = ? AND game = ?", guild_id, game
            )
            await self.db.write(
                "UPDATE games SET tie_number = ?, tie_day = ? WHERE guild_id = ? AND game = ?",
                numbering.number,
                numbering.day.toordinal(),
                guild_id,
                game,
            )
            shift = (numbering.first_day - Numbering(number, date.fromordinal(day)).first_day).days if day else 0
            return await self._move(guild_id, game, shift) if shift else set()

    async def played(self, guild_id: int) -> dict[str, date]:
        """The latest day with a result, for each game that has any. The most recently played come first."""
        # One seek a game, where GROUP BY would read every result.
        rows = await self.db.rows(
            """WITH RECURSIVE played (game) AS (
                   SELECT min(game) FROM shares WHERE guild_id = ?1
                   UNION ALL
                   SELECT (SELECT min(game) FROM shares WHERE guild_id = ?1 AND game > played.game)
                   FROM played WHERE game IS NOT NULL
               )
               SELECT game,
                      (SELECT max(day) FROM shares WHERE guild_id = ?1 AND game = played.game AND stands) AS latest
               FROM played WHERE latest IS NOT NULL ORDER BY latest DESC""",
            guild_id,
        )
        return {game: date.fromordinal(day) for game, day in rows}

    async def note_missed(self, guild_id: int, results: Iterable[Result]) -> None:
        """Remember that these games were pasted while off. Nothing is kept of the player or the score."""
        latest = {result.game: result.day for result in sorted(results, key=lambda result: result.day)}
        for game, day in latest.items():
            await self._add(guild_id, game)
            await self.db.write(
                "UPDATE games SET missed_day = max(coalesce(missed_day, 0), ?) WHERE guild_id = ? AND game = ?",
                day.toordinal(),
                guild_id,
                game,
            )

    async def missed(self, guild_id: int, since: date) -> set[str]:
        sql = "SELECT game FROM games WHERE guild_id = ? AND missed_day >= ?"
        return {game for (game,) in await self.db.rows(sql, guild_id, since.toordinal())}

    async def _add(self, guild_id: int, game: str) -> None:
        await Guilds(self.db).add(guild_id)
        await self.db.write("INSERT OR IGNORE INTO games (guild_id, game) VALUES (?, ?)", guild_id, game)

    async def _move(self, guild_id: int, game: str, shift: int) -> set[Slot]:
        before = await self.slots(guild_id, game)
        for table, in_guild in _TABLES_BY_DAY.items():
            # Go through negative days, so that no row collides with one that has not moved yet.
            for new_day in (f"-(day + {shift})", "-day"):
                await self.db.write(
                    f"UPDATE {table} SET day = {new_day} WHERE {in_guild} AND game = ?2", guild_id, game
                )
        await self._drop_mistyped(guild_id, game)
        return before | await self.slots(guild_id, game)

    async def _drop_mistyped(self, guild_id: int, game: str) -> None:
        """A lone paste left far ahead had a wrong number. If there are several, it is the numbering that is wrong."""
        sql = f"SELECT id FROM shares WHERE guild_id = ? AND game = ? AND message_id AND day > {_DAY_SENT} + ?"
        ahead = await self.db.rows(sql, guild_id, game, TRIAL.days)
        if len(ahead) == 1:
            await self.db.write("DELETE FROM shares WHERE id = ?", *ahead[0])
