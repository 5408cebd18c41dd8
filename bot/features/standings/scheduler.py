"""The scheduler: asks the database what is due, has it sent or edited, and sleeps until the next thing is."""

import asyncio
import logging
from collections.abc import Collection
from datetime import date, timedelta

import discord
from discord.ext import commands, tasks

from bot.features.standings.day import day_sheet
from bot.features.standings.live import Live
from bot.features.standings.morning import Morning
from bot.games.calendar import oldest_open
from bot.league.admission import Slot
from bot.services.schedule import queue_post
from bot.ui.answer import Cog, Seen, action, require_manager
from bot.ui.reply import Reply

log = logging.getLogger(__name__)

LONGEST_SLEEP = timedelta(hours=12)
AFTER_TROUBLE = timedelta(seconds=30)


class Daily(Cog):
    async def cog_load(self) -> None:
        self._morning, self._live = Morning(self.bot), Live(self.bot)
        self._wake_at = self.bot.now()
        for outbox in (self.store.posts, self.store.live_boards):
            await outbox.check_again(oldest_open(self.bot.now()), self.bot.now())
        self._glance.start()

    async def cog_unload(self) -> None:
        self._glance.cancel()

    @action("daily.all", Seen.BY_CALLER_APART)
    async def all_scores(self, interaction: discord.Interaction, day: str) -> Reply:
        settings = await self.settings(interaction)
        return (await day_sheet(self.store, settings, date.fromordinal(int(day)))).in_full()

    @action("live.all", Seen.BY_CALLER_APART)
    async def all_scores_so_far(self, interaction: discord.Interaction, day: str) -> Reply:
        settings = await self.settings(interaction)
        return (await day_sheet(self.store, settings, date.fromordinal(int(day)), live=True)).in_full()

    @action("setup.preview", Seen.BY_CALLER_APART)
    async def preview(self, interaction: discord.Interaction) -> Reply:
        require_manager(interaction, "change my setup")
        return await self._morning.preview(await self.settings(interaction))

    @commands.Cog.listener()
    async def on_results_changed(self, guild_id: int, slots: Collection[Slot]) -> None:
        since = min(slot.day for slot in slots)
        async with self.store.transaction():
            posts = await self.store.posts.mark_stale(guild_id, since, self.bot.now())
            boards = await self._live.refresh(guild_id, since)
        if posts or boards:
            self.bot.wake_scheduler()

    @commands.Cog.listener()
    async def on_playing_changed(self, guild_id: int) -> None:
        """Someone is playing in the official app, or the live board has been switched."""
        if await self._live.refresh(guild_id):
            self.bot.wake_scheduler()

    @tasks.loop(seconds=30)
    async def _glance(self) -> None:
        """One long sleep would miss a suspended machine or a corrected clock, so look at the clock often."""
        if self.bot.now() >= self._wake_at:
            self.bot.wake_scheduler()

    @commands.Cog.listener()
    async def on_scheduler_wake(self) -> None:
        await self.bot.wait_until_ready()
        self._wake_at = self.bot.now() + AFTER_TROUBLE
        # A guild that is still being caught up on waits, or its post would go out short.
        for guild_id in set(await self.store.guilds.due(self.bot.now())) - self.bot.behind:
            try:
                await queue_post(self.store, guild_id, self.bot.now())
            except Exception:
                log.exception("Could not queue the daily post of guild %s. It will be tried again.", guild_id)
        await asyncio.gather(self._morning.deliver_all(), self._live.deliver_all())
        posts, boards = self.store.posts, self.store.live_boards
        due = [await posts.next_scheduled(), await posts.next_due(), await boards.next_due()]
        self._wake_at = min([*filter(None, due), self.bot.now() + LONGEST_SLEEP])
