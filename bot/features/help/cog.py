"""/help, and the greeting on arrival."""

from contextlib import suppress

import discord
from discord import app_commands
from discord.ext import commands

from bot.client import Wordhive
from bot.features.help import views
from bot.features.help.pages import BY_HAND
from bot.ui.answer import Cog, Seen, action, answers, picked
from bot.ui.permissions import TO_INVITE, TO_REPLY, lacking, post_problem, post_stopped
from bot.ui.reply import Reply


class Help(Cog):
    @app_commands.command(name="help", description="What I do, and anything that I lack here")
    @app_commands.allowed_installs(guilds=True, users=True)
    @app_commands.allowed_contexts(guilds=True, dms=True, private_channels=True)
    @answers(Seen.BY_CALLER)
    async def show_help(self, interaction: discord.Interaction) -> Reply:
        return await self._page(interaction, views.START)

    @action("help.topic")
    async def show_topic(self, interaction: discord.Interaction) -> Reply:
        return await self._page(interaction, picked(interaction)[0])

    async def _page(self, interaction: discord.Interaction, topic: str) -> Reply:
        guild_id = self.bot.joined_guild_id(interaction)
        problems = await self._problems(interaction, guild_id) if guild_id else []
        policy = self.bot.application.privacy_policy_url if self.bot.application else None
        return views.help_page(topic, problems, self.bot.mention, policy, in_guild=bool(guild_id))

    async def _problems(self, interaction: discord.Interaction, guild_id: int) -> list[str]:
        settings, channel = await self.store.guilds.get(guild_id), self.bot.get_channel(interaction.channel_id or 0)
        problems = []
        if not self.bot.intents.message_content:
            problems.append(f"I can't see pastes until my host turns on the Message Content intent. Use {BY_HAND}.")
        if isinstance(channel, discord.abc.GuildChannel | discord.Thread):
            if missing := lacking(channel, TO_INVITE):
                problems.append(f"In this channel I lack {', '.join(missing)}.")
            if not settings.records_in(channel.id, getattr(channel, "parent_id", None)):
                problems.append(f"I record pastes only in <#{settings.record_channel_id}>.")
        if problem := post_problem(self.bot.get_guild(settings.id), settings):
            problems.append(post_stopped(problem))
        return problems

    @commands.Cog.listener()
    async def on_guild_join(self, guild: discord.Guild) -> None:
        channels = filter(None, [guild.system_channel, *guild.text_channels])
        if channel := next((channel for channel in channels if not lacking(channel, TO_REPLY)), None):
            with suppress(discord.HTTPException):
                greeting = views.greeting(self.bot.mention, reads_messages=self.bot.intents.message_content)
                await channel.send(**greeting.to_send(), nonce=f"hello{guild.id:x}")


async def setup(bot: Wordhive) -> None:
    await bot.add_cog(Help(bot))
