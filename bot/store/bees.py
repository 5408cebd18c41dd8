"""Spelling Bee state: the day's letters, and each player's hints and words."""

import json
from dataclasses import asdict
from datetime import date, datetime

from bot.league.admission import Person
from bot.store.database import Table
from solver.bee import Hive, parse_hive
from solver.bee.play import Play


class Bees(Table):
    async def letters(self, scope: int, day: date) -> Hive | None:
        sql = "SELECT letters FROM bee_letters WHERE scope = ? AND day = ?"
        letters = await self.db.value(sql, scope, day.toordinal())
        return parse_hive(letters) if letters else None

    async def set_letters(self, scope: int, day: date, hive: Hive) -> None:
        if await self.letters(scope, day) != hive:
            await self.db.write("REPLACE INTO bee_letters VALUES (?, ?, ?)", scope, day.toordinal(), hive.letters)

    async def play(self, scope: int, hive: Hive, user_id: int) -> Play:
        sql = "SELECT play FROM bee_plays WHERE scope = ? AND letters = ? AND user_id = ?"
        text = await self.db.value(sql, scope, hive.letters, user_id)
        return Play(**json.loads(text)) if text else Play()

    async def plays(self, scope: int, hive: Hive) -> list[tuple[str, Play]]:
        """Each player's name and play, in the order that they began."""
        sql = "SELECT name, play FROM bee_plays WHERE scope = ? AND letters = ? ORDER BY rowid"
        return [(name, Play(**json.loads(text))) for name, text in await self.db.rows(sql, scope, hive.letters)]

    async def save(self, scope: int, hive: Hive, user: Person, play: Play, now: datetime) -> None:
        await self.db.write(
            """INSERT INTO bee_plays VALUES (?1, ?2, ?3, ?4, ?5, ?6)
               ON CONFLICT (scope, letters, user_id) DO UPDATE SET name = ?4, play = ?5, updated_at = ?6""",
            scope,
            hive.letters,
            user.user_id,
            user.name,
            json.dumps(asdict(play)),
            now.timestamp(),
        )

    async def forget(self, scope: int, user_id: int) -> None:
        await self.db.write("DELETE FROM bee_plays WHERE scope = ? AND user_id = ?", scope, user_id)

    async def drop_old(self, before: datetime) -> None:
        async with self.db.transaction():
            await self.db.write("DELETE FROM bee_plays WHERE updated_at <= ?", before.timestamp())
            await self.db.write("DELETE FROM bee_letters WHERE day <= ?", before.toordinal())
