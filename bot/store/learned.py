"""The real NYT puzzles that this installation has saved, and whether its owner has turned on the feed for more."""

from collections.abc import Iterable
from datetime import date, datetime

from bot.games.wordle import Answer
from bot.store.database import Table
from solver.bee import Puzzle, parse_hive


class Learned(Table):
    async def add(self, records: Iterable[Puzzle | Answer]) -> None:
        await self.db.write_many(
            "REPLACE INTO learned (game, day, letters, words) VALUES (?, ?, ?, ?)",
            (
                ("bee", record.day.toordinal(), record.hive.letters, " ".join(record.words))
                if isinstance(record, Puzzle)
                else ("wordle", record.day.toordinal(), "", record.word)
                for record in records
            ),
        )

    async def version(self) -> int:
        """A number that rises whenever a puzzle is saved."""
        return await self.db.value("SELECT max(id) FROM learned") or 0

    async def days(self) -> set[tuple[str, date]]:
        return {(game, date.fromordinal(day)) for game, day in await self.db.rows("SELECT game, day FROM learned")}

    async def wants_feed(self) -> bool:
        return bool(await self.db.value("SELECT feed FROM host"))

    async def set_wants_feed(self, wanted: bool) -> None:
        await self.db.write("UPDATE host SET feed = ?", wanted)

    async def postpone(self, game: str, day: date, until: datetime) -> None:
        await self.db.write("REPLACE INTO feed_misses VALUES (?, ?, ?)", game, day.toordinal(), until.timestamp())

    async def postponed(self, now: datetime) -> set[tuple[str, date]]:
        """The puzzles that the feed failed to give, and that it is too soon to ask for again."""
        rows = await self.db.rows("SELECT game, day FROM feed_misses WHERE retry_at > ?", now.timestamp())
        return {(game, date.fromordinal(day)) for game, day in rows}

    async def bees(self) -> Iterable[Puzzle]:
        """The saved Bees, parsed lazily so that the caller can parse thousands of word lists off the event loop."""
        rows = await self.db.rows("SELECT day, letters, words FROM learned WHERE game = 'bee' ORDER BY day")
        return (Puzzle(date.fromordinal(day), parse_hive(hive), tuple(words.split())) for day, hive, words in rows)

    async def wordles(self, before: date) -> dict[date, str]:
        sql = "SELECT day, words FROM learned WHERE game = 'wordle' AND day < ? ORDER BY day"
        return {date.fromordinal(day): word for day, word in await self.db.rows(sql, before.toordinal())}
