"""Wordle reviews, each kept with the result whose grid it matches."""

import json
from datetime import date

from bot.store.database import Table
from bot.store.results import PlayerResult
from solver.wordle import Review, Step

# Matching on the grid hides a review once its share is edited into another game.
_OF_DAY = """FROM shares JOIN reviews ON share_id = id AND reviews.grid = shares.grid
             WHERE guild_id = ? AND game = 'wordle' AND day = ? AND stands"""
# From the stored key, which never changes, to the solver's field, which may.
_REVIEW = {
    "answer": "answer",
    "solved": "solved",
    "hard": "hard",
    "par": "par",
    "inaccuracy": "inaccuracy",
    "luck": "luck",
    "remaining": "remaining",
    "proven": "proven",
}
_STEP = {
    "word": "word",
    "colours": "colours",
    "before": "before",
    "after": "after",
    "best": "best",
    "inaccuracy": "inaccuracy",
    "luck": "luck",
    "proven": "proven",
    "risky": "risky",
}


class Reviews(Table):
    async def keep(self, record: PlayerResult, review: Review) -> None:
        await self.db.write(
            "INSERT OR REPLACE INTO reviews SELECT id, grid, ? FROM shares WHERE id = ? AND owner_id = ? AND grid = ?",
            _to_json(review),
            record.id,
            record.player_id,
            record.result.grid,
        )

    async def reviewed(self, guild_id: int, day: date) -> set[int]:
        """The players who have a review of that day's puzzle."""
        return {player for (player,) in await self.db.rows(f"SELECT owner_id {_OF_DAY}", guild_id, day.toordinal())}

    async def get(self, guild_id: int, day: date, player_id: int) -> Review | None:
        text = await self.db.value(f"SELECT review {_OF_DAY} AND owner_id = ?", guild_id, day.toordinal(), player_id)
        return _to_review(text) if text else None


def _to_json(review: Review) -> str:
    steps = [{key: getattr(step, field) for key, field in _STEP.items()} for step in review.steps]
    return json.dumps({key: getattr(review, field) for key, field in _REVIEW.items()} | {"steps": steps})


def _to_review(text: str) -> Review:
    stored = json.loads(text)
    steps = tuple(Step(**{field: step[key] for key, field in _STEP.items()}) for step in stored["steps"])
    return Review(steps=steps, **{field: stored[key] for key, field in _REVIEW.items()})
