"""Games under way in the official Wordle app, which count only once its recap tells of them."""

from collections import defaultdict
from collections.abc import Mapping
from datetime import date

from bot.games import WORDLE, Result
from bot.games.app import finished_game
from bot.games.calendar import DAY
from bot.league.admission import Source
from bot.store.database import Table

KEEP_DAYS = 3
A_MOMENT = 5 * 60_000 << 22  # Five minutes, as a difference of message ids.


class AppGames(Table):
    async def put(self, message_id: int, day: date, grids: Mapping[int, str]) -> None:
        """What a card shows: each player's finished grid, or nothing."""
        await self.db.write_many(
            "REPLACE INTO app_games VALUES (?, ?, ?, ?)",
            ((player_id, message_id, day.toordinal(), grid) for player_id, grid in grids.items()),
        )

    async def on(self, guild_id: int, day: date) -> dict[int, Result | None]:
        """Who has opened that day's puzzle and has no result for it, each with their game if it is known to be over."""
        games = await self._games(guild_id, day)
        sql = "SELECT owner_id FROM shares WHERE guild_id = ? AND game = ? AND day = ? AND stands"
        recorded = {player_id for (player_id,) in await self.db.rows(sql, guild_id, WORDLE.key, day.toordinal())}
        return {player_id: game for player_id, game in games.items() if player_id not in recorded}

    async def finished(self, guild_id: int, day: date) -> dict[int | None, Result]:
        """The finished game on each user's card, by user id."""
        if not (games := await self._games(guild_id, day)):
            return {}
        users = await self.db.rows("SELECT user_id, id FROM players WHERE guild_id = ? AND user_id", guild_id)
        return {user_id: game for user_id, player_id in users if (game := games.get(player_id))}

    async def drop_old(self, today: date) -> None:
        await self.db.write("DELETE FROM app_games WHERE day < ?", today.toordinal() - KEEP_DAYS)

    async def _games(self, guild_id: int, day: date) -> dict[int, Result | None]:
        """Two different grids mean that one is another day's puzzle, so neither is believed."""
        sql = """SELECT player_id, grid FROM players JOIN app_games ON player_id = id
                 WHERE guild_id = ? AND day = ? AND message_id > ?"""
        grids: defaultdict[int, set[str]] = defaultdict(set)
        for player_id, grid in await self.db.rows(sql, guild_id, day.toordinal(), await self._opened(guild_id, day)):
            grids[player_id].update([grid] if grid else [])
        return {player: finished_game(day, *seen) if len(seen) == 1 else None for player, seen in grids.items()}

    async def _opened(self, guild_id: int, day: date) -> int:
        """The app recaps a puzzle as the next is first opened, so a card with a lower id is of an earlier puzzle."""
        sql = "SELECT min(message_id) FROM shares WHERE guild_id = ? AND game = ? AND day = ? AND source = ?"
        recap_id = await self.db.value(sql, guild_id, WORDLE.key, (day - DAY).toordinal(), Source.RECAP)
        return recap_id - A_MOMENT if recap_id else 0
