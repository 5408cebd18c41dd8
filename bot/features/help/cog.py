"""/help, and the greeting on arrival. Both are plain text, so that they show even without Embed Links."""

import re
from collections.abc import Callable
from contextlib import suppress
from typing import Any

import discord
from discord import app_commands, ui
from discord.ext import commands

from bot.client import Wordhive
from bot.features.help.pages import BY_HAND, ELSEWHERE, IN_A_SERVER, PAGES
from bot.portal import user_install_link
from bot.ui.answer import Cog, Seen, action, answers, picked
from bot.ui.links import setup_button
from bot.ui.permissions import TO_INVITE, TO_REPLY, lacking, post_problem, post_stopped
from bot.ui.reply import Reply, key, link

START = "start"
Mention = Callable[[str], str]


def greeting(mention: Mention, *, reads_messages: bool) -> Reply:
    record = "Paste your Wordle share here and I'll record it" if reads_messages else f"Record a result with {BY_HAND}"
    text = (
        "🐝 **Hello! I keep score for the NYT word games.**\n"
        f"1. {record}.\n"
        "2. See who's ahead with [/leaderboard].\n"
        "3. Admins: press **Set up** for a daily post, and bring in past results with [/results import].\n\n"
        "Stuck on the Bee? Try [/bee]. [/help] has the rest."
    )
    return Reply(_clickable(text, mention), controls=[setup_button("Set up")])


def _topics(shown: str, *, in_guild: bool) -> ui.Select[Any]:
    options = [discord.SelectOption(label="The first page", value=START, emoji="↩️")] if shown in PAGES else []
    options += [
        discord.SelectOption(label=page.title, value=topic, emoji=page.emoji)
        for topic, page in PAGES.items()
        if in_guild or not page.needs_server
    ]
    return ui.Select(custom_id=key("help.topic"), placeholder="Tell me about…", options=options)


def _clickable(text: str, mention: Mention) -> str:
    return re.sub(r"\[/([a-z ]+)\]", lambda command: mention(command[1]), text)


class Help(Cog):
    @app_commands.command(name="help", description="What I do, and anything that I lack here")
    @app_commands.allowed_installs(guilds=True, users=True)
    @app_commands.allowed_contexts(guilds=True, dms=True, private_channels=True)
    @answers(Seen.BY_CALLER)
    async def show_help(self, interaction: discord.Interaction) -> Reply:
        return await self._page(interaction, START)

    @action("help.topic")
    async def show_topic(self, interaction: discord.Interaction) -> Reply:
        return await self._page(interaction, picked(interaction)[0])

    async def _page(self, interaction: discord.Interaction, topic: str) -> Reply:
        """The help page for a topic, or the first page if there is no such topic."""
        guild_id, app = self.bot.joined_guild_id(interaction), self.bot.application
        if page := PAGES.get(topic):
            paragraphs = [f"{page.emoji} **{page.title}**\n{page.text}"]
            paragraphs += [f"Try `{page.example}`"] if page.example else []
        elif guild_id:
            paragraphs = [*(f"⚠️ {problem}" for problem in await self._problems(interaction, guild_id)), IN_A_SERVER]
        else:
            paragraphs = [ELSEWHERE]
        controls: list[ui.Item[Any]] = [_topics(topic, in_guild=bool(guild_id))]
        if topic == START and (install := user_install_link(app)):
            controls.append(link("Use me anywhere", install))
        if topic in (START, "privacy") and app and app.privacy_policy_url:
            controls.append(link("Privacy policy", app.privacy_policy_url))
        return Reply(_clickable("\n\n".join(paragraphs), self.bot.mention), controls=controls)

    async def _problems(self, interaction: discord.Interaction, guild_id: int) -> list[str]:
        settings = await self.store.guilds.get(guild_id)
        channel = self.bot.get_channel(interaction.channel_id or 0) or interaction.channel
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
                hello = greeting(self.bot.mention, reads_messages=self.bot.intents.message_content)
                await channel.send(**hello.to_send(), nonce=f"hello{guild.id:x}")


async def setup(bot: Wordhive) -> None:
    await bot.add_cog(Help(bot))
