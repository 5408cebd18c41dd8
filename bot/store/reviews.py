"""Wordle reviews, each kept with the result whose grid it matches."""

import json
from dataclasses import asdict
from datetime import date

from bot.store.database import Table
from bot.store.results import PlayerResult
from solver.wordle import Review, Step

# Matching on the grid hides a review once its share is edited into another game.
_OF_DAY = """FROM shares JOIN reviews ON share_id = id AND reviews.grid = shares.grid
             WHERE guild_id = ? AND game = 'wordle' AND day = ? AND stands"""


class Reviews(Table):
    async def keep(self, record: PlayerResult, review: Review) -> None:
        await self.db.write(
            "INSERT OR REPLACE INTO reviews SELECT id, grid, ? FROM shares WHERE id = ? AND owner_id = ? AND grid = ?",
            json.dumps(asdict(review)),
            record.id,
            record.player_id,
            record.result.grid,
        )

    async def reviewed(self, guild_id: int, day: date) -> set[int]:
        """The players who have a review of that day's puzzle."""
        return {player for (player,) in await self.db.rows(f"SELECT owner_id {_OF_DAY}", guild_id, day.toordinal())}

    async def get(self, guild_id: int, day: date, player_id: int) -> Review | None:
        text = await self.db.value(f"SELECT review {_OF_DAY} AND owner_id = ?", guild_id, day.toordinal(), player_id)
        if text is None:
            return None
        fields = json.loads(text)
        return Review(**fields | {"steps": tuple(Step(**step) for step in fields["steps"])})
