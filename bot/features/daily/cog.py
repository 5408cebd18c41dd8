"""The scheduler: asks the database what is due, sends or edits it, and sleeps until the next thing is."""

import asyncio
import logging
from collections.abc import Collection
from contextlib import suppress
from datetime import date, timedelta

import discord
from discord.ext import commands, tasks

from bot.client import Wordhive
from bot.features.daily.posting import queue_late_post, queue_post, write_post
from bot.features.daily.views import marker
from bot.league.admission import Slot
from bot.store.guilds import GuildSettings
from bot.store.posts import Post
from bot.ui.answer import Cog
from bot.ui.permissions import posting_problem
from bot.ui.reply import Reply

log = logging.getLogger(__name__)

LONGEST_SLEEP = timedelta(hours=12)
AFTER_TROUBLE = timedelta(seconds=30)
CLOCK_SLACK = timedelta(minutes=10)  # Between this machine's clock and Discord's.


class Daily(Cog):
    async def cog_load(self) -> None:
        self._few_at_once = asyncio.Semaphore(4)
        self._wake_at = self.bot.now()
        self._glance.start()

    async def cog_unload(self) -> None:
        self._glance.cancel()

    @tasks.loop(seconds=30)
    async def _glance(self) -> None:
        """One long sleep would miss a suspended machine or a corrected clock, so look at the clock often."""
        if self.bot.now() >= self._wake_at:
            self.bot.wake_scheduler()

    @commands.Cog.listener()
    async def on_scheduler_wake(self) -> None:
        """Runs may overlap, in this process or with another: the database gives each post to one of them."""
        await self.bot.wait_until_ready()
        self._wake_at = self.bot.now() + AFTER_TROUBLE
        await self._post_what_is_due()
        latest = self.bot.now() + LONGEST_SLEEP
        self._wake_at = min(await self.store.posts.next_due() or latest, latest)

    @commands.Cog.listener()
    async def on_results_changed(self, guild_id: int, slots: Collection[Slot]) -> None:
        if await self.store.posts.mark_stale(guild_id, min(slot.day for slot in slots), self.bot.now()):
            self.bot.wake_scheduler()

    @commands.Cog.listener()
    async def on_recap(self, guild_id: int, day: date) -> None:
        async with self.store.transaction():
            await queue_late_post(self.store, guild_id, day, self.bot.now())
        self.bot.wake_scheduler()

    async def _post_what_is_due(self) -> None:
        """A guild that is still being caught up on waits, or its post would go out short."""
        for guild_id in set(await self.store.guilds.due(self.bot.now())) - self.bot.behind:
            try:
                await queue_post(self.store, guild_id, self.bot.now())
            except Exception:
                log.exception("Could not queue the daily post of guild %s. It will be tried again.", guild_id)
        # Side by side, so that one guild's slow or failing post holds up no other.
        await asyncio.gather(*map(self._attempt, await self.store.posts.take_due(self.bot.now(), but=self.bot.behind)))

    async def _attempt(self, post: Post) -> None:
        try:
            async with self._few_at_once:
                await self._deliver(post, await self.store.guilds.get(post.guild_id))
        except (discord.Forbidden, discord.NotFound) as refusal:
            await self._give_up(post, f"Discord refused it ({refusal.text[:80] or refusal.status})", lasting=True)
        except Exception:
            log.exception("The daily post of guild %s failed, and will be tried again.", post.guild_id)

    async def _deliver(self, post: Post, settings: GuildSettings) -> None:
        guild = self.bot.get_guild(post.guild_id)
        if guild is None or guild.unavailable:
            return  # An outage, which the booked retry will outlast, or the bot has left.
        reply = await write_post(self.store, settings, post.day, post.created_at)
        message_id = post.message_id or (await self._find(post) if post.attempts > 1 else None)
        if message_id:
            await self._edit(post, message_id, reply or Reply("That day's results were all removed."))
        elif not reply or not settings.schedule or not settings.next_post_at:
            await self.store.posts.drop(post)
        elif problem := posting_problem(guild, settings.schedule.channel_id):
            await self._give_up(post, problem, lasting=False)
        else:
            channel = self.bot.get_partial_messageable(settings.schedule.channel_id)
            await self.store.posts.aim(post, channel.id)
            message = await channel.send(**reply.to_send(), nonce=f"{post.guild_id:x}.{post.day.toordinal():x}")
            async with self.store.transaction():
                await self.store.posts.done(post, message.id)
                await self.store.guilds.set_problem(post.guild_id, "")

    async def _edit(self, post: Post, message_id: int, reply: Reply) -> None:
        message = self.bot.get_partial_messageable(post.channel_id).get_partial_message(message_id)
        with suppress(discord.Forbidden, discord.NotFound):  # Someone deleted it, and it stays deleted.
            await message.edit(**reply.to_edit())
        await self.store.posts.done(post, message_id)

    async def _find(self, post: Post) -> int | None:
        """The message, if an earlier attempt sent it and never lived to say so."""
        channel = self.bot.get_partial_messageable(post.channel_id)
        with suppress(discord.NotFound):
            async for message in channel.history(limit=None, after=post.created_at - CLOCK_SLACK):
                rows = (row for row in message.components if isinstance(row, discord.ActionRow))
                keys = (control.custom_id or "" for row in rows for control in row.children)
                if message.author == self.bot.user and any(key.startswith(marker(post.day)) for key in keys):
                    return message.id
        return None

    async def _give_up(self, post: Post, problem: str, *, lasting: bool) -> None:
        """Until the next day's post, which gets one try of its own. A `lasting` problem is one that no check sees."""
        log.warning("The daily post of guild %s cannot go out: %s.", post.guild_id, problem)
        async with self.store.transaction():
            await self.store.posts.drop(post)
            await self.store.guilds.set_problem(post.guild_id, problem if lasting else "")


async def setup(bot: Wordhive) -> None:
    await bot.add_cog(Daily(bot))
