"""A group in three time zones plays for a month through the real bot, and what is stored must be what happened.

They play at any hour, in the official app or by pasting, and they slip, edit, delete, change names and review their
games. The bot goes down now and then, and /setup comes at any point or never. To try more seeds than the suite does:

    MONTHS=50 pytest tests/features/results/test_a_month.py
"""

import heapq
import itertools
import json
import os
import random
from dataclasses import dataclass, field
from datetime import datetime, time, timedelta
from zoneinfo import ZoneInfo

import pytest

from bot.games import WORDLE
from bot.league.app_recaps import SURE
from bot.readers.screenshots.card import SeenCard
from bot.services import official_app, searches
from solver.wordle import colours, squares
from tests.features.wordle.playing import can_open
from tests.world import START, TODAY, share

PUZZLES = range(TODAY + 2, TODAY + 32)
ZONES = [
    ("Pacific/Auckland", "Europe/London", "America/Los_Angeles"),
    ("America/New_York", "America/Chicago", "America/Los_Angeles"),
    ("Australia/Sydney", "Asia/Kolkata", "Europe/Berlin"),
]
MISSES = ["crane", "moist", "bulky", "fjord", "whelp", "gauze"]
ANSWERS = """shout tight berry plumb vivid nymph oxide query joker waltz glyph fable dwarf cynic brisk amber zesty yacht
             widow vouch usher thumb swirl ridge prank olive noble mirth lodge kneel"""
ANSWER = dict(zip(PUZZLES, ANSWERS.split(), strict=True))
STRANGER = "Zed"  # In the app's recaps, but no member.
REVIEWS = 4


@dataclass(eq=False)
class Friend:
    member: object
    name: str
    zone: ZoneInfo
    uses_app: bool
    pastes: bool


@dataclass(eq=False)
class Play:
    friend: Friend
    puzzle: int
    guesses: int  # Seven is a loss.
    name: str  # The friend's at the time.
    is_over: bool = False

    @property
    def words(self):
        return MISSES if self.guesses == 7 else [*MISSES[: self.guesses - 1], ANSWER[self.puzzle]]

    @property
    def rows(self):
        return [colours(word, ANSWER[self.puzzle]) for word in self.words]

    @property
    def share(self):
        return "\n".join([share(self.guesses, self.puzzle).partition("\n")[0], "", *map(squares, self.rows)])


@dataclass(eq=False)
class Card:
    is_readable: bool  # Whether its number is.
    plays: list = field(default_factory=list)
    message: object = None


class Month:
    """Each event acts on the bot, and notes what the bot should then have."""

    def __init__(self, world, seed, readable):
        self.world, self.rng, self.readable = world, random.Random(seed), readable
        self.zones = ZONES[seed % len(ZONES)]
        habits = [(True, False), (True, True), (True, False), (False, True)]
        self.friends = [
            Friend(world.member(name), name, ZoneInfo(zone), *habit)
            for name, zone, habit in zip(("Cy", "Di", "Ed", "Flo"), self.rng.sample(self.zones, 3) * 2, habits)  # noqa: B905
        ]
        self.events, self.order, self.is_up = [], itertools.count(), True
        self.plays, self.cards, self.recaps, self.streak = [], {}, {}, 0
        self.used_by = {friend.name: {friend} for friend in self.friends}
        self.pasted, self.listed = {}, {}  # Guesses, by a member's id and the puzzle.
        self.plain = {}  # Whose each plain name in a recap was, by name and puzzle.
        self.owed_a_reply = set()

    def plan(self):
        rng = self.rng
        for friend in self.friends:
            usual_hour = rng.uniform(0, 23)
            for puzzle in (puzzle for puzzle in PUZZLES if rng.random() < 0.7):
                hour = usual_hour if rng.random() < 0.6 else rng.uniform(0, 23)
                midnight = datetime.combine(WORDLE.day(puzzle), time(), friend.zone)
                self.at(midnight + timedelta(hours=hour, minutes=rng.uniform(0, 30)), self.begin, friend, puzzle)
        self.reviews = set(rng.sample([event[3] for event in self.events], REVIEWS))
        others = [self.go_down] * 4 + [self.rename] * 5 + [self.borrow_a_name, self.paste_late]
        for event in others + [self.set_up] * rng.randint(0, 2):
            self.at(START + timedelta(days=rng.uniform(2, 31)), event)

    def at(self, moment, event, *arguments):
        heapq.heappush(self.events, (moment, next(self.order), event, arguments))

    def soon(self, event, *arguments, most_minutes=20):
        self.at(self.world.env.now() + timedelta(minutes=self.rng.uniform(1, most_minutes)), event, *arguments)

    # Playing

    async def begin(self, friend, puzzle):
        play = Play(friend, puzzle, self.rng.choice([3, 3, 4, 4, 4, 5, 7, 7]), friend.name)
        self.plays.append(play)
        if friend.uses_app:
            if puzzle > max(self.cards, default=0):
                await self.recap(puzzle - 1)
            if puzzle not in self.cards or self.rng.random() < 0.7:
                self.cards.setdefault(puzzle, []).append(Card(self.rng.random() < self.readable))
            self.cards[puzzle][-1].plays.append(play)
            await self.draw(self.cards[puzzle][-1])
        if self.rng.random() < 0.9:
            self.soon(self.finish, play)

    async def finish(self, play):
        play.is_over = True
        for card in self.cards.get(play.puzzle, ()):
            if play in card.plays:
                await self.draw(card)
        if play.friend.pastes:
            self.soon(self.rng.choice([self.paste, self.paste, self.paste_wrongly]), play, most_minutes=200)
        if (play.friend, play.puzzle) in self.reviews:
            self.soon(self.review, play, most_minutes=400)

    async def draw(self, card):
        """The picture is JSON here, since reading real ones is slow and has tests of its own."""
        world, (first, *others) = self.world, card.plays
        grids = ["/".join(play.rows) if play.is_over else "" for play in card.plays]
        picture = json.dumps([first.puzzle if card.is_readable else None, grids]).encode()
        [file] = world.env.backend.store_attachments(world.channel.id, [("image.png", picture)])
        said = ", ".join("finished" if play.is_over else "unfinished" for play in card.plays)
        company = (
            f" and {len(others)} others were" if others[1:] else f" and {others[0].name} were" if others else " was"
        )
        parts = {"content": f"{first.name}{company} playing", "attachments": [file | {"description": said}]}
        if card.message:
            world.env.backend.edit_message(world.channel.id, card.message.id, parts)
            await world.env.settle()
        else:
            card.message = await world.app_posts(launcher=first.friend.member, **parts)

    async def recap(self, puzzle):
        """The app posts it when the next puzzle is first opened, with those who have played by then."""
        cards = self.cards.get(puzzle, [])
        over = [play for card in cards for play in card.plays if play.is_over]
        self.streak = self.streak + 1 if any(play.guesses < 7 for play in over) else 0
        if self.streak:
            lines = [f"{'X' if play.guesses == 7 else play.guesses}/6: {self.listing(play)}" for play in over]
            heading = f"**Your group is on a {self.streak} day streak!** Here are yesterday's results:"
            message = await self.world.app_posts("\n".join([heading, *lines, f"6/6: @{STRANGER}"]))
            self.listed[STRANGER, puzzle] = 6
        elif cards:
            names = " ".join(self.listing(play) for card in cards for play in card.plays)
            message = await self.world.app_posts(f"Nobody got yesterday's Wordle... but today is a new day {names} 🌞")
            unclear = [play for card in cards if len({one.is_over for one in card.plays}) > 1 for play in card.plays]
            over = [play for play in over if play not in unclear]
            self.owed_a_reply |= {message.id} if unclear else set()
        else:
            return
        self.recaps[message.id] = puzzle
        self.listed |= {(play.friend.member.id, puzzle): play.guesses for play in over}

    def listing(self, play):
        if self.rng.random() < 0.5:
            return play.friend.member.mention
        self.plain[play.name, play.puzzle] = play.friend.member.id
        return f"@{play.name}"

    # Pasting

    async def paste(self, play):
        message = await self.send(play, play.share, play.guesses)
        if self.rng.random() < 0.3:
            self.soon(self.garble if self.is_up and self.rng.random() < 0.5 else self.delete, play, message)

    async def paste_wrongly(self, play):
        message = await self.send(play, share(2, play.puzzle), 2)
        self.soon(self.rng.choice([self.edit, self.replace]), play, message)

    async def send(self, play, content, guesses):
        self.pasted[play.friend.member.id, play.puzzle] = guesses
        return await play.friend.member.send(self.world.channel, content)

    async def edit(self, play, message):
        await play.friend.member.edit(message, play.share)
        self.pasted[play.friend.member.id, play.puzzle] = play.guesses

    async def garble(self, play, message):
        await play.friend.member.edit(message, play.share.replace("Wordle", "Wordl"))
        self.owed_a_reply |= {message.id} if self.is_up else set()

    async def delete(self, play, message):
        await play.friend.member.delete(message)
        del self.pasted[play.friend.member.id, play.puzzle]

    async def replace(self, play, wrong):
        second = await self.send(play, play.share, play.guesses)
        if self.is_up:
            await play.friend.member.click(self.replies()[second.id], label="Replace it with this one")
        else:
            await play.friend.member.delete(wrong)

    async def paste_late(self):
        self.owed_a_reply.add((await self.world.ada.send(self.world.channel, share(3, TODAY - 5))).id)

    async def review(self, play):
        if self.is_up:
            member, options = play.friend.member, {"guesses": " ".join(play.words), "answer": ANSWER[play.puzzle]}
            review = await self.world.slash(member, "wordle review", **options)
            if (label := label_with(review.response, f"{play.puzzle:,}")) and self.rng.random() < 0.7:
                await member.click(review.response, label=label)

    # Everything else

    async def rename(self):
        """To a new name, or to one that somebody had before."""
        friend, in_use = self.rng.choice(self.friends), {friend.name for friend in self.friends}
        in_use |= {play.name for play in self.plays[-12:]}
        friend.name = self.rng.choice([*sorted(self.used_by.keys() - in_use), f"Nick {next(self.order)}"])
        self.used_by.setdefault(friend.name, set()).add(friend)
        self.set_nickname(friend.member, friend.name)

    async def borrow_a_name(self):
        self.set_nickname(self.world.bo, STRANGER)
        await self.world.bo.send(self.world.channel, "look who I am")
        self.set_nickname(self.world.bo, "Bo")

    def set_nickname(self, member, name):
        self.world.env.backend.edit_member(self.world.guild.id, member.id, {"nick": name})

    async def set_up(self):
        if self.is_up:
            await self.world.slash(self.world.admin, "setup", timezone=self.rng.choice(self.zones))

    async def go_down(self):
        if self.is_up:
            await self.world.stop()
            self.is_up = False
            self.soon(self.come_back, most_minutes=20 * 60)

    async def come_back(self):
        await self.world.restart()
        self.is_up = True

    def replies(self):
        """The bot's, by the message that each answers."""
        return {reply.reference.message_id: reply for reply in self.world.said() if reply.reference}

    async def answer_questions(self):
        """An admin tells the bot which puzzle a recap was for, whenever it asks."""
        unanswered = "SELECT message_id FROM recaps WHERE asked AND answered_day IS NULL"
        for (recap_id,) in await self.world.store.db.rows(unanswered):
            question = self.replies()[recap_id]
            await self.world.admin.click(question, label=label_with(question, f"{self.recaps[recap_id]:,}"))

    # The checks

    async def stored(self):
        """A name that two friends have had may stay a plain name, since nothing says whose it is."""
        found, world = {}, self.world
        async for page in world.store.results.pages(world.guild.id, WORDLE, None):
            for record in sorted(page, key=lambda record: bool(record.person.user_id)):
                who, puzzle = record.person.user_id or record.person.name, WORDLE.number(record.result.day)
                if len(self.used_by.get(who, ())) > 1:
                    who = self.plain.get((who, puzzle), who)
                if puzzle in PUZZLES:
                    found[who, puzzle] = record.result.score or 7
                if record.source == "recap" and record.result.grid:
                    assert record.result.grid.split("/") == self.play_of(who, puzzle).rows
        return found

    def play_of(self, user_id, puzzle):
        return next((one for one in self.plays if (one.friend.member.id, one.puzzle) == (user_id, puzzle)), None)

    async def check_results(self):
        """Without every card's number, a recap that the bot is not yet sure of may be a day out."""
        rows = await self.world.store.db.rows("SELECT message_id FROM recaps WHERE lead < ?", SURE)
        unsure = {self.recaps[one] + n for (one,) in rows for n in range(-2, 3)} if self.readable < 1 else ()
        differences = (await self.stored()).items() ^ (self.listed | self.pasted).items()
        assert not [(who, puzzle, guesses) for (who, puzzle), guesses in differences if puzzle not in unsure]

    async def check_reviews(self):
        """A review is under its own puzzle. Only a result opens it, so whoever wrongly has one tries to."""
        world = self.world
        for friend, puzzle in (one for one in self.reviews if abs(one[1] - self.plays[-1].puzzle) < 4):
            author, day = await world.store.players.find(world.guild.id, friend.member.id), WORDLE.day(puzzle)
            for near in (puzzle - 1, puzzle, puzzle + 1) if author else ():
                if author.id in await world.store.reviews.reviewed(world.guild.id, WORDLE.day(near)):
                    assert (await world.store.reviews.get(author.id, WORDLE.day(near))).answer == ANSWER.get(near)
            scored = {record.person.user_id for record in await world.store.results.on(world.guild.id, WORDLE, day)}
            for viewer in (one.member for one in self.friends if one.member.id in scored):
                if not ((play := self.play_of(viewer.id, puzzle)) and play.is_over):
                    assert not await can_open(world, viewer, friend.member, puzzle)


def label_with(message, part):
    rows = (row if isinstance(row, dict) else row.to_dict() for row in message.components)
    labels = (control.get("label", "") for row in rows for control in row["components"])
    return next((label for label in labels if part in label), None)


@pytest.mark.parametrize("seed", range(int(os.environ.get("MONTHS", "2"))))
async def test_every_result_is_on_its_own_puzzle_and_player_and_no_review_leaks(world, monkeypatch, seed):
    monkeypatch.setattr(official_app, "read_card", lambda data: SeenCard(*json.loads(data)))
    monkeypatch.setattr(searches, "REVIEW_SECONDS", 0)
    await world.seed({STRANGER: {TODAY: 6}})
    await world.ada.send(world.channel, share(3))  # The bot catches up only where it has seen a result.
    month = Month(world, seed, readable=[1, 0, 1, 0.5][seed % 4])
    month.plan()
    while month.events:
        moment, _, event, arguments = heapq.heappop(month.events)
        world.jump_to(max(moment, world.env.now()))
        await event(*arguments)
        if month.is_up and month.plays and event in (month.begin, month.come_back, month.review, month.set_up):
            await month.answer_questions()
            await month.check_reviews()
            await month.check_results()
    await month.check_results()
    assert month.owed_a_reply <= month.replies().keys()
    assert len(await month.stored()) > 50
