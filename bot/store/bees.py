"""Spelling Bee state: the day's letters, the cards posted, each player's hints and words, and their tally."""

import gzip
import json
from dataclasses import dataclass
from datetime import UTC, date, datetime
from functools import cache

from bot.league.admission import Person
from bot.store.database import Table
from bot.store.players import Players
from solver.bee import Hive, parse_hive
from solver.bee.hints import Rung
from solver.bee.hive import SIZE, letter_set
from solver.bee.play import Credit, Play
from solver.files import data_file

SAME_PUZZLE_DAYS = 30  # Letters that come back later than this are a new puzzle, and are tallied again.
MOST_CARDS = 5  # Of one hive, to keep up to date. Discord limits how fast a bot may edit.

# A rung's name in the database, in the order of the first release's ladder.
_RUNGS = {
    "length": Rung.LENGTH,
    "first": Rung.FIRST_LETTER,
    "repeats": Rung.REPEATS,
    "clue": Rung.CLUE,
    "opening": Rung.OPENING,
    "ending": Rung.ENDING,
}
_ANY_CENTER = "scope = ? AND letters IN (SELECT value FROM json_each(?))"


@dataclass(frozen=True, slots=True)
class Card:
    message_id: int
    channel_id: int
    letters: str
    day: int  # The ordinal of the date that was asked for, or 0.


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

    async def cards(self, scope: int, hive: Hive) -> list[Card]:
        """The latest cards with a hive's letters, whatever their center."""
        sql = f"SELECT message_id, channel_id, letters, day FROM bee_cards WHERE {_ANY_CENTER}"
        rows = await self.db.rows(f"{sql} ORDER BY updated_at DESC LIMIT ?", scope, _centers(hive), MOST_CARDS)
        return [Card(*row) for row in rows]

    async def card_letters(self, message_id: int) -> str | None:
        letters: str | None = await self.db.value("SELECT letters FROM bee_cards WHERE message_id = ?", message_id)
        return letters

    async def note_card(self, scope: int, card: Card, now: datetime) -> None:
        """Record that a card is in use. One already known keeps its letters, since `card` may be out of date."""
        await self.db.write(
            "INSERT INTO bee_cards VALUES (?1, ?2, ?3, ?4, ?5, ?6) ON CONFLICT DO UPDATE SET updated_at = ?6",
            card.message_id,
            scope,
            card.channel_id,
            card.letters,
            card.day,
            now.timestamp(),
        )

    async def drop_card(self, message_id: int) -> None:
        await self.db.write("DELETE FROM bee_cards WHERE message_id = ?", message_id)

    async def play(self, scope: int, hive: Hive, user_id: int) -> Play:
        sql = f"SELECT play FROM bee_plays WHERE {_ANY_CENTER} AND user_id = ? ORDER BY rowid"
        return _to_play([text for (text,) in await self.db.rows(sql, scope, _centers(hive), user_id)])

    async def plays(self, scope: int, hive: Hive) -> list[tuple[str, Play]]:
        """Each player's name and play, in the order that they began."""
        sql = f"SELECT user_id, name, play FROM bee_plays WHERE {_ANY_CENTER} ORDER BY rowid"
        names: dict[int, str] = {}
        texts: dict[int, list[str]] = {}
        for user_id, name, text in await self.db.rows(sql, scope, _centers(hive)):
            names[user_id] = name
            texts.setdefault(user_id, []).append(text)
        return [(name, _to_play(texts[user_id])) for user_id, name in names.items()]

    async def save(self, scope: int, hive: Hive, user: Person, play: Play, now: datetime) -> None:
        async with self.db.transaction():
            others = f"DELETE FROM bee_plays WHERE {_ANY_CENTER} AND user_id = ? AND letters != ?"
            await self.db.write(others, scope, _centers(hive), user.user_id, hive.letters)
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

    async def tally(self, scope: int, hive: Hive, user: Person, credit: Credit | None, day: date) -> None:
        """Put a credit in the tally, or take it out. Only a guild keeps one, and not of those who opted out."""
        if scope == user.user_id:
            return
        async with self.db.transaction():
            player = (await Players(self.db).enrol(scope, [user])).get(user)
            if not player:
                return
            find = (player.id, letter_set(hive.letters), day.toordinal())
            sql = "DELETE FROM bee_finds WHERE player_id = ? AND letters = ? AND day >= ? - ?"
            await self.db.write(sql, *find, SAME_PUZZLE_DAYS)
            if credit:
                sql = "INSERT INTO bee_finds VALUES (?, ?, ?, ?, ?)"
                await self.db.write(sql, *find, credit.hints, credit.peeked)

    async def untallied(self) -> list[tuple[int, Hive, Person, datetime]]:
        """The scope, hive, player and last use of each play that the first release credited. Saving one clears it."""
        rows = await self.db.rows(
            """SELECT scope, letters, user_id, name, updated_at FROM bee_plays
               WHERE json_type(play, '$.hints_to_pangram') = 'integer'
               ORDER BY updated_at"""
        )
        return [
            (scope, parse_hive(letters), Person(user_id, name), datetime.fromtimestamp(used, UTC))
            for scope, letters, user_id, name, used in rows
        ]

    async def finds(self, player_id: int) -> list[Find]:
        sql = "SELECT day, letters, hints, peeked FROM bee_finds WHERE player_id = ? ORDER BY day"
        rows = await self.db.rows(sql, player_id)
        return [Find(date.fromordinal(day), letters, hints, bool(peeked)) for day, letters, hints, peeked in rows]

    async def drop_old(self, before: datetime) -> None:
        async with self.db.transaction():
            await self.db.write("DELETE FROM bee_plays WHERE updated_at <= ?", before.timestamp())
            await self.db.write("DELETE FROM bee_cards WHERE updated_at <= ?", before.timestamp())
            await self.db.write("DELETE FROM bee_letters WHERE day <= ?", before.toordinal())


def _centers(hive: Hive) -> str:
    return json.dumps([hive.centered(letter).letters for letter in hive.letters])


def _to_json(play: Play) -> str:
    names = {rung: name for name, rung in _RUNGS.items()}
    rungs = {word: [names[rung] for rung in seen] for word, seen in play.rungs.items()}
    words = {"found": play.found, "unsure": play.unsure, "rejected": play.rejected, "revealed": play.revealed}
    earned = {word: [credit.peeked, credit.hints] for word, credit in play.credits.items()}
    return json.dumps(words | {"rungs": rungs, "credits": earned, "peeked": play.peeked})


def _to_play(texts: list[str]) -> Play:
    """One play from a player's rows. There are several only if the first release wrote them, one for each center."""
    play, *others = map(_from_json, texts) if texts else [Play()]
    for other in others:
        play.absorb(other)
    return play


def _from_json(text: str) -> Play:
    stored = json.loads(text)
    play = Play(stored["found"], stored.get("unsure", []), stored["rejected"], stored["revealed"])
    play.peeked = stored["peeked"]
    play.credits = {word: Credit(peeked, hints) for word, (peeked, hints) in stored.get("credits", {}).items()}
    if (hints := stored.get("hints_to_pangram")) is not None:  # The first release kept one credit for all.
        play.credits = {word: Credit(play.peeked, hints) for word in play.found if len(set(word)) == SIZE}
    for word, seen in stored["rungs"].items():
        names = _first_ladder(word)[:seen] if isinstance(seen, int) else seen
        play.rungs[word] = [_RUNGS[name] for name in names]
    return play


def _first_ladder(word: str) -> list[str]:
    """The first release stored only a count of rungs, on a ladder that had a clue for some words and not others."""
    had_clue = f"\n{word}\n" in _first_clued()
    return [name for name in _RUNGS if name != "clue" or had_clue]


@cache
def _first_clued() -> str:
    return gzip.decompress(data_file("bee/clued-in-1.0.txt.gz").read_bytes()).decode()
