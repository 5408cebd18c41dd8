"""Delivering an outbox: each day's message is sent once, and then edited whenever it would read differently."""

import asyncio
import hashlib
import logging
from abc import ABC, abstractmethod
from contextlib import suppress
from dataclasses import replace
from datetime import date, timedelta

import discord

from bot.client import Wordhive
from bot.store.guilds import GuildSettings
from bot.store.posts import FIRST_RETRY, Outbox, Post
from bot.ui.permissions import posting_problem
from bot.ui.reply import Reply

log = logging.getLogger(__name__)

AT_ONCE = 4  # So that one guild's slow or failing message holds up no other.
PATIENCE = FIRST_RETRY - 10  # Seconds. An attempt must be over before another process may take its message.
CLOCK_SLACK = timedelta(minutes=10)  # Between this machine's clock and Discord's.
EMPTIED = Reply("That day's results were all removed.")


class Courier(ABC):
    name: str

    def __init__(self, bot: Wordhive, outbox: Outbox) -> None:
        self.bot, self.store, self.outbox = bot, bot.store, outbox
        self._hands = asyncio.Semaphore(AT_ONCE)

    @abstractmethod
    async def write(self, post: Post, settings: GuildSettings) -> Reply | None:
        """The message as it should read now, or None if there is nothing to say."""

    @abstractmethod
    def channel_id(self, post: Post, settings: GuildSettings) -> int | None:
        """Where a new message goes, or None if it is no longer wanted."""

    @abstractmethod
    def marker(self, day: date) -> str:
        """How the custom_id of one of the message's buttons starts. It tells the message apart after a crash."""

    @abstractmethod
    async def note_problem(self, guild_id: int, problem: str) -> None:
        """Keep, or clear, a refusal that no check of permissions would find."""

    def replaces_deleted(self, post: Post, settings: GuildSettings) -> bool:
        return False

    async def deliver_all(self) -> None:
        """Runs may overlap, in this process or with another: the database gives each message to one of them."""
        if (due := await self.outbox.next_due()) and due <= self.bot.now():
            await asyncio.gather(*(self._work() for _ in range(AT_ONCE)))

    async def _work(self) -> None:
        # A message is taken only by a free hand, or its retry could come due while it waited in a backlog.
        async with self._hands:
            while post := await self.outbox.take(self.bot.now(), but=self.bot.behind):
                try:
                    async with asyncio.timeout(PATIENCE):
                        await self._deliver(post, await self.store.guilds.get(post.guild_id))
                except (discord.Forbidden, discord.NotFound) as refusal:
                    problem = f"Discord refused it ({refusal.text[:80] or refusal.status})"
                    await self._give_up(post, problem, lasting=True)
                except Exception:
                    log.exception("The %s of guild %s failed, and will be tried again.", self.name, post.guild_id)

    async def _deliver(self, post: Post, settings: GuildSettings) -> None:
        guild = self.bot.get_guild(post.guild_id)
        if guild is None or guild.unavailable:
            return  # An outage, which the booked retry will outlast, or the bot has left.
        channel_id = self.channel_id(post, settings)
        if message_id := post.message_id or (await self._find(post) if post.attempts > 1 else None):
            await self._edit(replace(post, message_id=message_id), settings, message_id)
        elif not channel_id:
            await self.outbox.drop(post)
        elif problem := posting_problem(guild, channel_id):
            await self._give_up(post, problem, lasting=False)
        elif reply := await self.write(post, settings):
            await self.outbox.aim(post, channel_id)
            nonce = _digest(f"{self.marker(post.day)} {post.guild_id} {post.created_at}")
            message = await self.bot.get_partial_messageable(channel_id).send(**reply.to_send(), nonce=nonce)
            async with self.store.transaction():
                await self.outbox.done(post, message.id, _digest_of(reply), self.bot.now())
                await self.note_problem(post.guild_id, "")
        else:
            await self.outbox.done(post, None, None, self.bot.now())

    async def _edit(self, post: Post, settings: GuildSettings, message_id: int) -> None:
        reply = await self.write(post, settings) or EMPTIED
        message = self.bot.get_partial_messageable(post.channel_id).get_partial_message(message_id)
        try:
            if _digest_of(reply) != post.digest:
                with suppress(discord.Forbidden):
                    await message.edit(**reply.to_edit())
        except discord.NotFound:
            if self.replaces_deleted(post, settings):
                await self.outbox.start_again(post, self.bot.now())
                return
        await self.outbox.done(post, message_id, _digest_of(reply), self.bot.now())

    async def _find(self, post: Post) -> int | None:
        """The message, if an earlier attempt sent it and never lived to say so."""
        channel = self.bot.get_partial_messageable(post.channel_id)
        with suppress(discord.NotFound):
            async for message in channel.history(limit=None, after=post.created_at - CLOCK_SLACK):
                rows = (row for row in message.components if isinstance(row, discord.ActionRow))
                keys = (control.custom_id or "" for row in rows for control in row.children)
                if message.author == self.bot.user and any(key.startswith(self.marker(post.day)) for key in keys):
                    return message.id
        return None

    async def _give_up(self, post: Post, problem: str, *, lasting: bool) -> None:
        """Until it is next queued: a post the next day, and a live board at the next result."""
        log.warning("The %s of guild %s cannot go out: %s.", self.name, post.guild_id, problem)
        async with self.store.transaction():
            await self.outbox.drop(post)
            await self.note_problem(post.guild_id, problem if lasting else "")


def _digest_of(reply: Reply) -> str:
    return _digest(f"{reply.text} {reply.embed and reply.embed.to_dict()} {[file.alt for file in reply.files]}")


def _digest(text: str) -> str:
    return hashlib.sha256(text.encode()).hexdigest()[:24]
