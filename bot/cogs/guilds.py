"""Arriving, helping and leaving: the greeting, /help, and dropping data that has had its time."""

import logging
from contextlib import suppress
from datetime import timedelta

import discord
from discord import app_commands
from discord.ext import commands, tasks

from bot.client import Wordhive
from bot.cogs.answer import Cog, Seen, answers
from bot.messages import person
from bot.permissions import TO_INVITE, TO_REPLY, lacking
from bot.views import guilds as view
from bot.views.reply import Reply

log = logging.getLogger(__name__)

KEEP = timedelta(days=30)  # A guild's data after the bot is removed, and hints after their last use.


class Guilds(Cog):
    async def cog_load(self) -> None:
        self._sweep.start()

    async def cog_unload(self) -> None:
        self._sweep.cancel()

    @app_commands.command(name="help", description="What I do, and anything that I lack here")
    @app_commands.allowed_installs(guilds=True, users=True)
    @app_commands.allowed_contexts(guilds=True, dms=True, private_channels=True)
    @answers(Seen.BY_CALLER)
    async def show_help(self, interaction: discord.Interaction) -> Reply:
        if not (guild_id := self.bot.joined(interaction)):
            return view.help_card([], in_guild=False)
        settings, channel = await self.store.guilds.get(guild_id), self.bot.get_channel(interaction.channel_id or 0)
        problems = []
        if not self.bot.intents.message_content:
            problems.append(
                f"I can't see pastes until my host turns on the Message Content intent. Use {view.BY_HAND}."
            )
        if isinstance(channel, discord.abc.GuildChannel | discord.Thread):
            if missing := lacking(channel, TO_INVITE):
                problems.append(f"In this channel I lack {', '.join(missing)}.")
            if not settings.records_in(channel.id, getattr(channel, "parent_id", None)):
                problems.append(f"I record pastes only in <#{settings.record_channel_id}>.")
        if problem := self.bot.post_problem(settings):
            problems.append(view.stopped(problem))
        return view.help_card(problems, in_guild=True)

    @commands.Cog.listener()
    async def on_guild_join(self, guild: discord.Guild) -> None:
        await self._mark_present()
        channels = filter(None, [guild.system_channel, *guild.text_channels])
        if channel := next((channel for channel in channels if not lacking(channel, TO_REPLY)), None):
            with suppress(discord.HTTPException):
                greeting = view.greeting(reads_messages=self.bot.intents.message_content)
                await channel.send(**greeting.to_send(), nonce=f"hello{guild.id:x}")

    @commands.Cog.listener("on_ready")
    @commands.Cog.listener("on_guild_remove")
    async def _mark_present(self, *_: object) -> None:
        """On connecting, this also notices the guilds that removed the bot while it was offline."""
        await self.store.guilds.mark_present([guild.id for guild in self.bot.guilds], self.bot.now())
        self.bot.wake_scheduler()

    @commands.Cog.listener("on_interaction")
    async def _note_name(self, interaction: discord.Interaction) -> None:
        if guild_id := self.bot.joined(interaction):
            await self.store.players.see(guild_id, person(interaction.user), current=True)

    @tasks.loop(hours=12)
    async def _sweep(self) -> None:
        await self.bot.caught_up.wait()
        try:
            await self._mark_present()  # A guild may have had the bot back since it was last seen gone.
            await self.store.guilds.drop_left(self.bot.now() - KEEP)
            await self.store.bees.drop_old(self.bot.now() - KEEP)
        except Exception:  # An exception would end the loop for good.
            log.exception("Could not drop old data. The next sweep will try again.")


async def setup(bot: Wordhive) -> None:
    await bot.add_cog(Guilds(bot))
