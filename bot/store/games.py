"""A server's taught games, its numberings, and which games it plays."""

import json
from collections.abc import Callable, Iterable
from datetime import date, timedelta

from bot.games import FIRST_FIVE, Game, Result
from bot.games.lessons import MOST_TAUGHT
from bot.games.scored import TRIAL, Numbering
from bot.league.admission import Slot
from bot.store.database import Table, sent_at
from bot.store.guilds import Guilds
from solver.errors import Mistake

_TABLES_BY_DAY = {
    "shares": "guild_id = ?1",
    "removals": "player_id IN (SELECT id FROM players WHERE guild_id = ?1)",
}
_TABLES_BY_GAME = _TABLES_BY_DAY | {"titles": "guild_id = ?1", "games": "guild_id = ?1"}


class Games(Table):
    async def teach(self, guild_id: int, game: Game) -> None:
        """Add a taught game, or change the one that has its key. It may replace a built-in game that nobody plays."""
        async with self.db.transaction():
            games = (await Guilds(self.db).get(guild_id)).catalogue
            other = games.named(game.title) or game
            if other.key != game.key and (other.lesson or other in FIRST_FIVE or await self.slots(guild_id, other.key)):
                raise Mistake(f"There is already a game called {other.title} here. Pick another name.")
            if game.key not in games and sum(bool(one.lesson) for one in games.values()) >= MOST_TAUGHT:
                raise Mistake(f"A server can teach me {MOST_TAUGHT} games. Remove one first, under Games in /setup.")
            await self._set(guild_id, game.key, "lesson = ?", game.lesson)

    async def remove(self, guild_id: int, game: str) -> set[Slot]:
        """Delete a taught game and its results. Returns the slots that were emptied."""
        async with self.db.transaction():
            slots = await self.slots(guild_id, game)
            for table, in_guild in _TABLES_BY_GAME.items():
                await self.db.write(f"DELETE FROM {table} WHERE {in_guild} AND game = ?2", guild_id, game)
        return slots

    async def slots(self, guild_id: int, game: str) -> set[Slot]:
        """The slot (game, day and player) of each of a game's results."""
        sql = "SELECT day, owner_id FROM shares WHERE guild_id = ? AND game = ? AND stands"
        rows = await self.db.rows(sql, guild_id, game)
        return {Slot(game, date.fromordinal(day), owner_id) for day, owner_id in rows}

    async def renumber(self, guild_id: int, game: str, numbering: Numbering, message_id: int = 0) -> set[Slot]:
        """Set a game's numbering. Results keep their numbers, so their days move. Returns the slots that changed."""
        sql = "SELECT tie_day - tie_number FROM games WHERE guild_id = ? AND game = ?"
        number, day = numbering.number, numbering.day.toordinal()
        old_origin = await self.db.value(sql, guild_id, game)
        await self._set(guild_id, game, "tie_number = ?, tie_day = ?, numbered_by = ?", number, day, message_id)
        shift = timedelta(0 if old_origin is None else day - number - old_origin)

        def new_day(paste_id: int, old: date) -> date:
            """If a paste corrects the numbering, a share that would land over a week ahead is a typo, and stays."""
            sent = sent_at(paste_id).date()
            return old if message_id and paste_id and old + shift > sent + TRIAL else old + shift

        return await self._move(guild_id, game, new_day) if shift else set()

    async def numbered_by(self, guild_id: int) -> dict[str, int]:
        """The message that set each game's numbering, where one did."""
        sql = "SELECT game, numbered_by FROM games WHERE guild_id = ? AND numbered_by"
        return dict(await self.db.rows(sql, guild_id))

    async def redate(self, guild_id: int, game: str, day_of: Callable[[int], date]) -> set[Slot]:
        """Move each of a game's pastes to the day `day_of(message_id)`. Returns the slots that changed."""
        return await self._move(guild_id, game, lambda paste_id, old: day_of(paste_id) if paste_id else old)

    async def played(self, guild_id: int) -> dict[str, date]:
        """The latest day with a result, for each game that has any. The most recently played come first."""
        # This does one index lookup per game. GROUP BY would read every result.
        sql = """SELECT value, (SELECT max(day) FROM shares WHERE guild_id = ? AND game = value AND stands) AS latest
                 FROM json_each(?) WHERE latest ORDER BY latest DESC, value"""
        rows = await self.db.rows(sql, guild_id, json.dumps(list((await Guilds(self.db).get(guild_id)).catalogue)))
        return {game: date.fromordinal(day) for game, day in rows}

    async def note_missed(self, guild_id: int, results: Iterable[Result]) -> None:
        """Record that these games were pasted while turned off. Neither the player nor the score is stored."""
        latest = {result.game: result.day for result in sorted(results, key=lambda result: result.day)}
        for game, day in latest.items():
            await self._set(guild_id, game, "missed_day = max(coalesce(missed_day, 0), ?)", day.toordinal())

    async def missed(self, guild_id: int, since: date) -> set[str]:
        sql = "SELECT game FROM games WHERE guild_id = ? AND missed_day >= ?"
        return {game for (game,) in await self.db.rows(sql, guild_id, since.toordinal())}

    async def _set(self, guild_id: int, game: str, columns: str, *values: object) -> None:
        await Guilds(self.db).add(guild_id)
        await self.db.write("INSERT OR IGNORE INTO games (guild_id, game) VALUES (?, ?)", guild_id, game)
        await self.db.write(f"UPDATE games SET {columns} WHERE guild_id = ? AND game = ?", *values, guild_id, game)

    async def _move(self, guild_id: int, game: str, new_day: Callable[[int, date], date]) -> set[Slot]:
        """Move each of a game's shares and removals to `new_day(message_id, day)`. Nothing is deleted."""
        before, changed = await self.slots(guild_id, game), set[int]()
        for table, in_guild in _TABLES_BY_DAY.items():
            where = f"WHERE {in_guild} AND game = ?2"
            rows = await self.db.rows(f"SELECT DISTINCT message_id, day FROM {table} {where}", guild_id, game)
            days = [(message, day, new_day(message, date.fromordinal(day)).toordinal()) for message, day in rows]
            moves = [(guild_id, game, message, old, new) for message, old, new in days if new != old]
            changed.update(day for move in moves for day in move[-2:])
            # Go through negative days, so that no row collides with one that has not moved yet.
            await self.db.write_many(f"UPDATE {table} SET day = -?5 {where} AND message_id = ?3 AND day = ?4", moves)
            await self.db.write(f"UPDATE {table} SET day = -day {where} AND day < 0", guild_id, game)
        return {slot for slot in before | await self.slots(guild_id, game) if slot.day.toordinal() in changed}
