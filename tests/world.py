"""A simulated Discord server with the real bot in it, and shorthand for what its members do."""

import asyncio
import csv
import io
from datetime import UTC, date, datetime

import discord
import simcord
from simcord.backend.models import User

from bot.client import Wordhive
from bot.games import GAMES, WORDLE, Result
from bot.games.app import APP_ID
from bot.league.admission import Person, Share, Source
from bot.services.intake import Intake

START = datetime(2026, 12, 21, 7, 30, tzinfo=UTC)  # A Monday.
TODAY = 2011  # That day's Wordle.
MISS, HIT = "⬛🟨⬛⬛⬛", "🟩🟩🟩🟩🟩"


def share(guesses, puzzle=TODAY):
    """A Wordle share. Seven guesses is a loss."""
    rows = [MISS] * 6 if guesses == 7 else [MISS] * (guesses - 1) + [HIT]
    return "\n".join([f"Wordle {puzzle:,} {'X' if guesses == 7 else guesses}/6", "", *rows])


def text(reply):
    """All that a reader would see in a message, or in the response to an interaction."""
    message = getattr(reply, "response", reply)
    parts = [message.content]
    for embed in message.embeds:
        parts += [embed.title, embed.description, *(f"{f.name}\n{f.value}" for f in embed.fields), embed.footer.text]
    return "\n".join(filter(None, parts))


def control(reply, start):
    """The custom_id that starts this way in a response."""
    rows = reply.response.components
    return next(part["custom_id"] for row in rows for part in row["components"] if part["custom_id"].startswith(start))


class World:
    def __init__(self, store):
        self.store = store
        self.env = simcord.Env(self._new_bot(), settle_timeout=60)
        self.env.backend.advance_clock((START - self.env.now()).total_seconds())

    async def open(self):
        await self.env.start()
        self.guild, self.channel, self.admin = self.add_guild()
        self.ada, self.bo = self.member("Ada"), self.member("Bo")
        await self.env.settle()

    def _new_bot(self, **options):
        return Wordhive(self.store, now=lambda: self.env.now(), **options)

    def add_guild(self):
        guild = self.env.create_guild()
        role = guild.create_role("Admin", permissions=discord.Permissions(manage_guild=True))
        return guild, guild.create_text_channel("games"), guild.add_member(self.env.create_user("Admin"), roles=[role])

    def member(self, name, id=None):
        user = self._user(name, id) if id else self.env.create_user(name)
        return self.guild.add_member(user)

    def _user(self, name, id, **fields):
        self.env.backend.users[id] = user = User(id=id, name=name, **fields)
        return simcord.UserHandle(self.env, user)

    async def app_posts(self, content="", *, author_id=APP_ID, launcher=None, **extra):
        """A post by the official Wordle app, or by whoever has `author_id`."""
        if author_id not in self.env.backend.users:
            self.guild.add_member(self._user("Wordle", author_id, bot=True))
        if launcher:
            user = {"id": str(launcher.id), "username": launcher.name, "discriminator": "0", "avatar": None}
            extra["interaction_metadata"] = {"id": "1", "type": 2, "user": user, "authorizing_integration_owners": {}}
        message = self.env.backend.create_message(self.channel.id, author_id, content, **extra)
        await self.env.settle()
        return message

    async def stop(self):
        await self.env.restart_bot(discord.Client(intents=discord.Intents(guilds=True)))

    async def restart(self, at=None, **options):
        """Start a new process, at once or after being down until `at`."""
        await self.stop()
        if at:
            await self.wait_until(at)
        await self.env.restart_bot(self._new_bot(**options))

    async def wait_until(self, moment):
        await self.env.advance_time((moment - self.env.now()).total_seconds())

    def jump_to(self, moment):
        """Move the clock without running the bot's timers, which is quick."""
        self.env.backend.advance_clock((moment - self.env.now()).total_seconds())

    async def slash(self, who, command, /, **options):
        return await who.slash(self.channel, command, **options)

    async def seed(self, scores, game="wordle", guild=None):
        """Put in history: each player's scores by puzzle number. A player is a member or a plain name."""
        shares = [
            (
                Person(None, who) if isinstance(who, str) else Person(who.id, who.name),
                Share(Result(game, GAMES[game].day(puzzle), None if n == 7 else n, n != 7), Source.CSV),
            )
            for who, by_puzzle in scores.items()
            for puzzle, n in by_puzzle.items()
        ]
        await self.record(shares, guild)

    async def record(self, shares, guild=None):
        """Also waits for whoever listens, since simcord follows only the tasks that its own events start."""
        before = asyncio.all_tasks()
        await Intake.of(self.env.bot).record((guild or self.guild).id, shares)
        while listeners := {task for task in asyncio.all_tasks() - before if task.get_name().startswith("discord.py")}:
            await asyncio.wait(listeners)
        await self.env.settle()

    async def scores(self, puzzle=TODAY, game=WORDLE):
        day = puzzle if isinstance(puzzle, date) else game.day(puzzle)
        return {r.person.name: r.result.score for r in await self.store.results.on(self.guild.id, game, day)}

    async def export(self, who):
        data = await (await self.slash(who, "results export")).response.attachments[0].read()
        return data, list(csv.DictReader(io.StringIO(data.decode("utf-8-sig"))))

    def reactions(self, message):
        return [str(r.emoji) for m in self.channel.history() if m.id == message.id for r in m.reactions]

    def said(self, channel=None):
        """What the bot has posted of its own accord."""
        history = (channel or self.channel).history()
        return [m for m in history if m.author.id == self.env.bot.user.id and not m.interaction_metadata]
