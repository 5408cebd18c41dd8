"""Sending each daily post and live board once, and editing it whenever it would read differently."""

import asyncio
import hashlib
import logging
from collections.abc import Collection
from contextlib import suppress
from dataclasses import replace
from datetime import date, timedelta

import discord
from discord.ext import commands

from bot.features.standings.day import live_board, live_marker
from bot.features.standings.post import build_post, post_marker
from bot.games import WORDLE
from bot.games.calendar import DAY, newest_live, oldest_live, oldest_open
from bot.league.admission import Slot
from bot.services.schedule import queue_post
from bot.services.standings import update_titles
from bot.store.guilds import GuildSettings
from bot.store.posts import FIRST_RETRY, Outbox, Post
from bot.ui.answer import Cog
from bot.ui.permissions import posting_problem
from bot.ui.reply import Reply

log = logging.getLogger(__name__)

WORKERS = 4  # Workers per outbox. There are several so that one guild's slow or failing message delays no other.
TIME_LIMIT = FIRST_RETRY - 10  # Seconds. An attempt must end before another process may claim its message.
CLOCK_SLACK = timedelta(minutes=10)  # How far the host's clock may differ from Discord's.
EDIT_DAYS = 8  # A message older than this many days is edited only if a title that it announces changes.
EMPTIED = Reply("That day's results were all removed.")


class Delivery(Cog):
    async def cog_load(self) -> None:
        outboxes: list[Outbox] = [self.store.posts, self.store.live_boards]
        self._workers = {outbox: asyncio.Semaphore(WORKERS) for outbox in outboxes}
        for outbox in outboxes:
            await outbox.check_again(oldest_open(self.bot.now()), self.bot.now())

    @commands.Cog.listener()
    async def on_results_changed(self, guild_id: int, slots: Collection[Slot]) -> None:
        since = min(slot.day for slot in slots)
        async with self.store.transaction():
            posts = await self.store.posts.mark_stale(guild_id, self._days_to_edit(since), self.bot.now())
            boards = await self._queue_live_board(guild_id, since)
        if posts or boards:
            self.bot.wake_scheduler()

    @commands.Cog.listener()
    async def on_playing_changed(self, guild_id: int) -> None:
        """Someone is playing in the official app, or the live board has been turned on or off."""
        if await self._queue_live_board(guild_id, date.max):
            self.bot.wake_scheduler()

    @commands.Cog.listener()
    async def on_scheduler_wake(self) -> None:
        """Send what is due. Calls may overlap, even across processes: the database gives each message to only one."""
        await self.bot.wait_until_ready()
        # Skip guilds whose missed messages are still being read, or their posts would lack results.
        for guild_id in set(await self.store.guilds.due(self.bot.now())) - self.bot.behind:
            try:
                await queue_post(self.store, guild_id, self.bot.now())
            except Exception:
                log.exception("Could not queue the daily post of guild %s. It will be tried again.", guild_id)
        busy = [outbox for outbox in self._workers if (due := await outbox.next_due()) and due <= self.bot.now()]
        await asyncio.gather(*(self._work(outbox) for outbox in busy * WORKERS))
        importing = {job.guild_id for job in await self.store.imports.unfinished()}
        for guild_id in set(await self.store.titles.queued_guilds()) - self.bot.behind - importing:
            try:
                await update_titles(self.bot, guild_id)
            except Exception:
                log.exception("Could not update the titles of guild %s. It will be tried again.", guild_id)

    async def _queue_live_board(self, guild_id: int, since: date) -> bool:
        """Queue today's live board, and edits to the boards from `since` on. True if there is anything to do."""
        settings, now = await self.store.guilds.get(guild_id), self.bot.now()
        day = since if await self._is_today(since, settings) else await self.bot.today(guild_id, WORDLE)
        if settings.live_channel_id:
            await self.store.live_boards.add(guild_id, [day], settings.live_channel_id, now)
        return await self.store.live_boards.mark_stale(guild_id, self._days_to_edit(min(since, day)), now)

    def _days_to_edit(self, since: date) -> list[date]:
        recent = (newest_live(self.bot.now()) - n * DAY for n in range(EDIT_DAYS + 1))
        return [day for day in recent if day >= since]

    async def _is_today(self, day: date, settings: GuildSettings) -> bool:
        """In a server with no time zone, any day that is still going on somewhere can have a live board."""
        if settings.schedule:
            return day == await self.bot.today(settings.id, WORDLE)
        return oldest_live(self.bot.now()) <= day <= newest_live(self.bot.now())

    async def _work(self, outbox: Outbox) -> None:
        # Claim a message only when a worker is free, or its retry could come due while it waits.
        async with self._workers[outbox]:
            while post := await outbox.claim_next(self.bot.now(), but=self.bot.behind):
                try:
                    async with asyncio.timeout(TIME_LIMIT):
                        await self._deliver(outbox, post)
                except (discord.Forbidden, discord.NotFound) as refusal:
                    problem = f"Discord refused it ({refusal.text[:80] or refusal.status})"
                    await self._give_up(outbox, post, problem, lasting=True)
                except Exception:
                    log.exception("The %s of guild %s failed, and will be tried again.", outbox.name, post.guild_id)

    async def _deliver(self, outbox: Outbox, post: Post) -> None:
        guild, settings = self.bot.get_guild(post.guild_id), await self.store.guilds.get(post.guild_id)
        if guild is None or guild.unavailable:
            return  # The bot has left, or Discord has an outage. The retry is already booked.
        if message_id := post.message_id or (await self._find(post) if post.attempts > 1 else None):
            await self._edit(outbox, replace(post, message_id=message_id), settings, message_id)
        elif not (channel_id := await self._channel_id(post, settings)):
            await outbox.drop(post)
        elif problem := posting_problem(guild, channel_id):
            await self._give_up(outbox, post, problem, lasting=False)
        elif reply := await self._write(post, settings):
            await outbox.set_channel(post, channel_id)
            nonce = _digest(f"{_marker(post)} {post.guild_id} {post.created_at}")
            message = await self.bot.get_partial_messageable(channel_id).send(**reply.to_send(), nonce=nonce)
            async with self.store.transaction():
                await outbox.done(post, message.id, _digest_of(reply), self.bot.now())
                if not post.is_live:
                    await self.store.guilds.change(post.guild_id, post_problem="")
        else:
            await outbox.done(post, None, None, self.bot.now())

    async def _channel_id(self, post: Post, settings: GuildSettings) -> int | None:
        """Where a new message goes, or None if it has been turned off or is out of date."""
        if post.is_live:
            return settings.live_channel_id if await self._is_today(post.day, settings) else None
        is_fresh = self.bot.now() - post.created_at <= DAY
        return settings.schedule.channel_id if settings.schedule and settings.next_post_at and is_fresh else None

    async def _write(self, post: Post, settings: GuildSettings) -> Reply | None:
        """Build a live board or a daily post. A daily post reads the stored titles, so they are updated first."""
        if post.is_live:
            return await live_board(self.store, settings, post.day)
        await update_titles(self.bot, post.guild_id)
        if not post.message_id:
            await self.store.titles.announce(post.guild_id, post.day)
        reply, topic = await build_post(self.bot, settings, post.day) or (None, None)
        await self.store.posts.set_topic(post, topic)
        return reply

    async def _edit(self, outbox: Outbox, post: Post, settings: GuildSettings, message_id: int) -> None:
        reply = await self._write(post, settings) or EMPTIED
        message = self.bot.get_partial_messageable(post.channel_id).get_partial_message(message_id)
        try:
            if _digest_of(reply) != post.digest:
                with suppress(discord.Forbidden):
                    await message.edit(**reply.to_edit())
        except discord.NotFound:
            if post.is_live and await self._channel_id(post, settings):  # A deleted live board is sent again.
                await outbox.start_again(post, self.bot.now())
                return
        await outbox.done(post, message_id, _digest_of(reply), self.bot.now())

    async def _find(self, post: Post) -> int | None:
        """The message's id, if an earlier attempt sent it and crashed before storing that."""
        channel = self.bot.get_partial_messageable(post.channel_id)
        with suppress(discord.NotFound):
            async for message in channel.history(limit=None, after=post.created_at - CLOCK_SLACK):
                rows = (row for row in message.components if isinstance(row, discord.ActionRow))
                keys = (control.custom_id or "" for row in rows for control in row.children)
                if message.author == self.bot.user and any(key.startswith(_marker(post)) for key in keys):
                    return message.id
        return None

    async def _give_up(self, outbox: Outbox, post: Post, problem: str, *, lasting: bool) -> None:
        """Drop a message. A `lasting` problem, which a permission check cannot find, is stored for /setup to show."""
        log.warning("The %s of guild %s cannot go out: %s.", outbox.name, post.guild_id, problem)
        async with self.store.transaction():
            await outbox.drop(post)
            if not post.is_live:
                await self.store.guilds.change(post.guild_id, post_problem=problem if lasting else "")


def _marker(post: Post) -> str:
    """The start of the custom_id of one of the message's buttons. It identifies the message after a crash."""
    return live_marker(post.day) if post.is_live else post_marker(post.day)


def _digest_of(reply: Reply) -> str:
    return _digest(f"{reply.text} {reply.embed and reply.embed.to_dict()} {[file.alt for file in reply.files]}")


def _digest(text: str) -> str:
    return hashlib.sha256(text.encode()).hexdigest()[:24]
