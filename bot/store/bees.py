"""Spelling Bee state: the day's letters, and each player's hints and words."""

import json
from dataclasses import dataclass
from datetime import date, datetime

from bot.league.admission import Person
from bot.store.database import Table
from solver.bee import Hive, parse_hive
from solver.bee.hints import Rung
from solver.bee.play import Play

# A rung's name in the database. Schema 1 stored only a count, of rungs in this order.
_RUNGS = {
    "length": Rung.LENGTH,
    "first": Rung.FIRST_LETTER,
    "repeats": Rung.REPEATS,
    "clue": Rung.CLUE,
    "opening": Rung.OPENING,
    "ending": Rung.ENDING,
}


@dataclass(frozen=True, slots=True)
class Find:
    """A hive in which a player found a pangram, and the help that they had taken by then."""

    day: date
    letters: str
    hints: int
    peeked: bool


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
        return _to_play(text) if text else Play()

    async def plays(self, scope: int, hive: Hive) -> list[tuple[str, Play]]:
        """Each player's name and play, in the order that they began."""
        sql = "SELECT name, play FROM bee_plays WHERE scope = ? AND letters = ? ORDER BY rowid"
        return [(name, _to_play(text)) for name, text in await self.db.rows(sql, scope, hive.letters)]

    async def save(self, scope: int, hive: Hive, user: Person, play: Play, now: datetime) -> None:
        await self.db.write(
            """INSERT INTO bee_plays VALUES (?1, ?2, ?3, ?4, ?5, ?6)
               ON CONFLICT (scope, letters, user_id) DO UPDATE SET name = ?4, play = ?5, updated_at = ?6""",
            scope,
            hive.letters,
            user.user_id,
            user.name,
            _to_json(play),
            now.timestamp(),
        )

    async def finds(self, player_id: int) -> list[Find]:
        sql = "SELECT day, letters, hints, peeked FROM bee_finds WHERE player_id = ? ORDER BY day"
        rows = await self.db.rows(sql, player_id)
        return [Find(date.fromordinal(day), letters, hints, bool(peeked)) for day, letters, hints, peeked in rows]

    async def forget(self, scope: int, user_id: int) -> None:
        await self.db.write("DELETE FROM bee_plays WHERE scope = ? AND user_id = ?", scope, user_id)

    async def drop_old(self, before: datetime) -> None:
        async with self.db.transaction():
            await self.db.write("DELETE FROM bee_plays WHERE updated_at <= ?", before.timestamp())
            await self.db.write("DELETE FROM bee_letters WHERE day <= ?", before.toordinal())


def _to_json(play: Play) -> str:
    names = {rung: name for name, rung in _RUNGS.items()}
    rungs = {word: [names[rung] for rung in seen] for word, seen in play.rungs.items()}
    words = {"found": play.found, "rejected": play.rejected, "revealed": play.revealed}
    return json.dumps(words | {"rungs": rungs, "hints_to_pangram": play.hints_to_pangram, "peeked": play.peeked})


def _to_play(text: str) -> Play:
    stored = json.loads(text)
    play = Play(found=stored["found"], rejected=stored["rejected"], revealed=stored["revealed"])
    play.hints_to_pangram, play.peeked = stored["hints_to_pangram"], stored["peeked"]
    for word, seen in stored["rungs"].items():
        names = list(_RUNGS)[:seen] if isinstance(seen, int) else seen
        play.rungs[word] = [_RUNGS[name] for name in names]
    return play
