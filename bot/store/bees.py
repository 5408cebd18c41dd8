"""Spelling Bee state: the day's letters, hints pages, the cards posted, and each player's hints, words and tally."""

import json
from datetime import date, datetime
from typing import NamedTuple

from bot.league.admission import Person
from bot.store.database import Table
from bot.store.players import Players
from solver.bee import Hive, Solution, parse_hive
from solver.bee.page import Page, Slot, Totals
from solver.bee.play import Credit, Play, Status

SAME_PUZZLE_DAYS = 30  # Letters that come back later than this are a new puzzle, and are tallied again.
MOST_CARDS = 5  # How many of a hive's messages (cards) are kept up to date. Discord rate-limits edits.


class Card(NamedTuple):
    message_id: int
    channel_id: int
    letters: str
    day: int  # The ordinal of the date that was asked for, or 0.


class PastedPage(NamedTuple):
    page: Page
    user_id: int
    name: str


class Bees(Table):
    async def letters(self, scope: int, day: date) -> Hive | None:
        sql = "SELECT letters FROM bee_letters WHERE scope = ? AND day = ?"
        letters = await self.db.value(sql, scope, day.toordinal())
        return parse_hive(letters) if letters else None

    async def giver(self, scope: int) -> int | None:
        """The user who gave the latest letters: 0 for the game's own link, and None if it is not known."""
        user_id: int | None = await self.db.value("SELECT user_id FROM bee_letters WHERE scope = ?", scope)
        return user_id

    async def set_letters(self, scope: int, day: date, hive: Hive, user_id: int = 0) -> None:
        if await self.letters(scope, day) != hive:
            sql = "REPLACE INTO bee_letters VALUES (?, ?, ?, ?)"
            await self.db.write(sql, scope, day.toordinal(), hive.letters, user_id)

    async def recenter(self, scope: int, old: Hive, new: Hive) -> None:
        """Change the center of every card of a hive, and of the day's letters if they are that hive."""
        async with self.db.transaction():
            for table in "bee_cards", "bee_letters":
                sql = f"UPDATE {table} SET letters = ? WHERE scope = ? AND letters = ?"
                await self.db.write(sql, new.letters, scope, old.letters)

    async def page(self, scope: int, hive: Hive) -> PastedPage | None:
        """The hints page for a hive's seven letters, whichever letter is the center."""
        sql = "SELECT user_id, name, page FROM bee_pages WHERE scope = ? AND letters = ?"
        for user_id, name, text in await self.db.rows(sql, scope, hive.key):
            slots, totals, letters = json.loads(text)
            counts = {Slot(*slot): n for slot, n in slots}
            return PastedPage(Page(counts, totals and Totals(*totals), letters and parse_hive(letters)), user_id, name)
        return None

    async def set_page(self, scope: int, hive: Hive, user: Person, page: Page, now: datetime) -> None:
        text = json.dumps([list(page.counts.items()), page.totals, page.hive and page.hive.letters])
        sql = "REPLACE INTO bee_pages VALUES (?, ?, ?, ?, ?, ?)"
        await self.db.write(sql, scope, hive.key, user.user_id, user.name, text, now.timestamp())

    async def drop_page(self, scope: int, hive: Hive) -> None:
        await self.db.write("DELETE FROM bee_pages WHERE scope = ? AND letters = ?", scope, hive.key)

    async def cards(self, scope: int, hive: Hive) -> list[Card]:
        """The latest cards with a hive's seven letters, whichever letter is the center."""
        sql = """SELECT message_id, channel_id, letters, day FROM bee_cards
                 WHERE scope = ? AND letters IN (SELECT value FROM json_each(?)) ORDER BY updated_at DESC LIMIT ?"""
        centers = [hive.centered(letter).letters for letter in hive.letters]
        rows = await self.db.rows(sql, scope, json.dumps(centers), MOST_CARDS)
        return [Card(*row) for row in rows]

    async def card_letters(self, message_id: int) -> str | None:
        letters: str | None = await self.db.value("SELECT letters FROM bee_cards WHERE message_id = ?", message_id)
        return letters

    async def note_card(self, scope: int, card: Card, now: datetime) -> None:
        """Record that a card is in use. A card that is already stored keeps its letters, since `card` may be stale."""
        sql = """INSERT INTO bee_cards (message_id, channel_id, letters, day, scope, updated_at)
                 VALUES (?1, ?2, ?3, ?4, ?5, ?6) ON CONFLICT DO UPDATE SET updated_at = ?6"""
        await self.db.write(sql, *card, scope, now.timestamp())

    async def drop_card(self, message_id: int) -> None:
        await self.db.write("DELETE FROM bee_cards WHERE message_id = ?", message_id)

    async def play(self, scope: int, solution: Solution, user_id: int) -> Play:
        sql = "SELECT play FROM bee_plays WHERE scope = ? AND letters = ? AND user_id = ?"
        text = await self.db.value(sql, scope, solution.hive.key, user_id)
        return _read_play(solution, text) if text else Play(solution)

    async def plays(self, scope: int, solution: Solution) -> list[tuple[str, Play]]:
        """Each player's name and progress on a hive, in the order that they began."""
        sql = "SELECT name, play FROM bee_plays WHERE scope = ? AND letters = ? ORDER BY rowid"
        return [(name, _read_play(solution, text)) for name, text in await self.db.rows(sql, scope, solution.hive.key)]

    async def save(self, scope: int, user: Person, play: Play, now: datetime) -> None:
        sql = """INSERT INTO bee_plays VALUES (?1, ?2, ?3, ?4, ?5, ?6)
                 ON CONFLICT DO UPDATE SET name = ?4, play = ?5, updated_at = ?6"""
        text = json.dumps({name: getattr(play, name) for name in ("words", "hints", "credits", "peeked", "entered")})
        await self.db.write(sql, scope, play.solution.hive.key, user.user_id, user.name, text, now.timestamp())

    async def tally(self, scope: int, hive: Hive, user: Person, credit: Credit | None, day: date) -> None:
        """Save the help a user took to find a pangram, or delete it if None. Only in guilds, and not if opted out."""
        if scope == user.user_id:
            return
        async with self.db.transaction():
            player = (await Players(self.db).enrol(scope, [user])).get(user)
            if not player:
                return
            find = (player.id, hive.key, day.toordinal())
            sql = "DELETE FROM bee_finds WHERE player_id = ? AND letters = ? AND day >= ? - ?"
            await self.db.write(sql, *find, SAME_PUZZLE_DAYS)
            if credit:
                sql = "INSERT INTO bee_finds VALUES (?, ?, ?, ?, ?)"
                await self.db.write(sql, *find, credit.hints, credit.peeked)

    async def finds(self, player_id: int) -> list[Credit]:
        """The help that the player had used, for each hive in which they found a pangram."""
        rows = await self.db.rows("SELECT peeked, hints FROM bee_finds WHERE player_id = ?", player_id)
        return [Credit(bool(peeked), hints) for peeked, hints in rows]

    async def drop_old(self, before: datetime) -> None:
        async with self.db.transaction():
            for table in "bee_plays", "bee_cards", "bee_pages":
                await self.db.write(f"DELETE FROM {table} WHERE updated_at <= ?", before.timestamp())
            await self.db.write("DELETE FROM bee_letters WHERE day <= ?", before.toordinal())


def _read_play(solution: Solution, text: str) -> Play:
    stored = json.loads(text)
    words = {word: Status(status) for word, status in stored["words"].items()}
    earned = {word: Credit(*credit) for word, credit in stored["credits"].items()}
    return Play(solution, **stored | {"words": words, "credits": earned})
