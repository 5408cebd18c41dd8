"""Keeping track of the guilds that the bot is in and their members' names, and deleting expired data."""

import logging
from datetime import timedelta

import discord
from discord.ext import commands, tasks

from bot.services.names import person
from bot.ui.answer import Cog

log = logging.getLogger(__name__)

KEEP = timedelta(days=30)  # How long a guild's data is kept after the bot is removed, and hints after their last use.


class Upkeep(Cog):
    async def cog_load(self) -> None:
        self._sweep.start()

    async def cog_unload(self) -> None:
        self._sweep.cancel()

    @commands.Cog.listener("on_guild_join")
    @commands.Cog.listener("on_ready")
    @commands.Cog.listener("on_guild_remove")
    async def _mark_present(self, *_: object) -> None:
        """On connecting, this also notices the guilds that removed the bot while it was offline."""
        await self.store.guilds.mark_present([guild.id for guild in self.bot.guilds], self.bot.now())
        self.bot.wake_scheduler()

    @commands.Cog.listener("on_interaction")
    async def _note_name(self, interaction: discord.Interaction) -> None:
        if guild_id := self.bot.joined_guild_id(interaction):
            await self.store.players.see(guild_id, person(interaction.user), current=True)

    @tasks.loop(hours=12)
    async def _sweep(self) -> None:
        await self.bot.wait_until_ready()
        try:
            await self._mark_present()  # First, in case a guild has added the bot again.
            await self.store.guilds.drop_left(self.bot.now() - KEEP)
            if await self.store.players.drop_hidden(self.bot.now() - KEEP):
                await self.store.db.empty_log()
            await self.store.bees.drop_old(self.bot.now() - KEEP)
        except Exception:  # An exception would end the loop for good.
            log.exception("Could not drop old data. The next sweep will try again.")
