"""A server's taught games, its drafts of them, its numberings, and which games it plays."""

from collections.abc import Callable, Iterable
from datetime import date

from pydantic import TypeAdapter

from bot.games import FIRST_FIVE, Game, Result
from bot.games.lessons import MOST_TAUGHT
from bot.games.scored import TRIAL, Numbering
from bot.games.teaching import GameDraft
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
        """Add a taught game, or change the one that has its key. It may replace a built-in game that nobody plays."""
        async with self.db.transaction():
            games = (await Guilds(self.db).get(guild_id)).catalogue
            other = games.named(game.title) or game
            if other.key != game.key and (other.lesson or other in FIRST_FIVE or await self.slots(guild_id, other.key)):
                raise Mistake(f"There is already a game called {other.title} here. Pick another name.")
            if game.key not in games and sum(bool(one.lesson) for one in games.values()) >= MOST_TAUGHT:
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

    async def renumber(self, guild_id: int, game: str, numbering: Numbering, message_id: int = 0) -> set[Slot]:
        """Set a game's numbering. Results keep their numbers, so their days move. Returns the slots that changed."""
        async with self.db.transaction():
            await self._add(guild_id, game)
            [(number, day)] = await self.db.rows(
                "SELECT tie_number, tie_day FROM games WHERE guild_id = ? AND game = ?", guild_id, game
            )
            sql = "UPDATE games SET tie_number = ?, tie_day = ?, numbered_by = ? WHERE guild_id = ? AND game = ?"
            await self.db.write(sql, numbering.number, numbering.day.toordinal(), message_id, guild_id, game)
            days = (numbering.first_day - Numbering(number, date.fromordinal(day)).first_day).days if day else 0
            return await self._shift(guild_id, game, days, by_paste=bool(message_id)) if days else set()

    async def numbered_by(self, guild_id: int) -> dict[str, int]:
        """The message that set each game's numbering, where one did."""
        return dict(
            await self.db.rows("SELECT game, numbered_by FROM games WHERE guild_id = ? AND numbered_by", guild_id)
        )

    async def redate(self, guild_id: int, game: str, day_of: Callable[[int], date]) -> set[Slot]:
        """Put each of a game's pastes on the day that its message's id gives. Returns the slots that changed."""
        sql = "SELECT message_id, day, owner_id FROM shares WHERE guild_id = ? AND game = ? AND message_id"
        rows = await self.db.rows(sql, guild_id, game)
        moved = [(message, day, owner) for message, day, owner in rows if day_of(message).toordinal() != day]
        for table, in_guild in _TABLES_BY_DAY.items():
            await self.db.write_many(
                f"UPDATE {table} SET day = ?4 WHERE {in_guild} AND game = ?2 AND message_id = ?3",
                ((guild_id, game, message, day_of(message).toordinal()) for message, _, _ in moved),
            )
        return {Slot(game, day, owner) for one, old, owner in moved for day in (date.fromordinal(old), day_of(one))}

    async def save_draft(self, guild_id: int, draft: GameDraft) -> None:
        await Guilds(self.db).add(guild_id)
        text = TypeAdapter(GameDraft).dump_json(draft).decode()
        await self.db.write("INSERT OR REPLACE INTO game_drafts VALUES (?, ?, ?)", draft.id, guild_id, text)

    async def draft(self, guild_id: int, draft_id: int) -> GameDraft | None:
        text = await self.db.value("SELECT draft FROM game_drafts WHERE guild_id = ? AND id = ?", guild_id, draft_id)
        return TypeAdapter(GameDraft).validate_json(text) if text else None

    async def drop_drafts(self, before_id: int) -> None:
        await self.db.write("DELETE FROM game_drafts WHERE id < ?", before_id)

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

    async def _shift(self, guild_id: int, game: str, days: int, *, by_paste: bool) -> set[Slot]:
        """When a paste corrects the numbering, a share that would land weeks ahead was mistyped, and stays put."""
        before = await self.slots(guild_id, game)
        mistyped = f"message_id AND day + {days} > {_DAY_SENT} + {TRIAL.days}" if by_paste else "FALSE"
        for table, in_guild in _TABLES_BY_DAY.items():
            # Go through negative days, so that no row collides with one that has not moved yet.
            for new_day, rows in ((f"-(day + {days})", f"NOT ({mistyped})"), ("-day", "day < 0")):
                sql = f"UPDATE {table} SET day = {new_day} WHERE {in_guild} AND game = ?2 AND {rows}"
                await self.db.write(sql, guild_id, game)
        return before | await self.slots(guild_id, game)
