"""Listening for results: new messages, edits and deletions."""

import asyncio
from datetime import timedelta

import discord
from discord.ext import commands

from bot.client import Wordhive
from bot.features.results.catching_up import CatchUp
from bot.features.results.notices import follow_up, reply_to
from bot.features.results.ticks import Ticks
from bot.games import GAMES
from bot.services.messages import Channel, read_message, record_deletion, record_message, records_in
from bot.ui.answer import Cog, explain
from bot.ui.reply import Reply

FRESH_EDIT = timedelta(hours=1)


class Recorder(Cog):
    def __init__(self, bot: Wordhive, catch_up: CatchUp, ticks: Ticks) -> None:
        super().__init__(bot)
        self.catch_up, self.ticks = catch_up, ticks

    @commands.Cog.listener()
    async def on_message(self, message: discord.Message, *, edited: bool = False) -> None:
        channel, games = message.channel, GAMES
        if message.author == self.bot.user or not isinstance(channel, Channel):
            return
        try:
            async with self.catch_up.in_order[channel.id]:
                settings = await self.store.guilds.get(channel.guild.id)
                if not records_in(settings, channel):
                    return
                games = settings.catalogue
                if not self.catch_up.has_read(channel) and read_message(games, message):
                    await self.catch_up.hurry(channel)
                    settings = await self.store.guilds.get(settings.id)  # Catching up may have set a numbering.
                if not edited and self.catch_up.has_read(channel, message.id):
                    return
                advance = not edited and self.catch_up.has_read(channel)
                outcome = await record_message(self.intake, settings, message, advance=advance)
        except Exception as error:
            sorry = explain(error)
            if (reading := read_message(games, message)) and not reading.card:
                await reply_to(message, Reply(f"I couldn't record this. {sorry}"))
        else:
            if outcome:
                await asyncio.gather(self.ticks.sync(settings.id), follow_up(self.bot, settings, message, outcome))

    @commands.Cog.listener()
    async def on_raw_message_edit(self, event: discord.RawMessageUpdateEvent) -> None:
        # A link's preview or a pin also arrives as an edit. Without the intent, any edit looks like an emptied message.
        edited_at = event.message.edited_at
        if edited_at and self.bot.now() - edited_at < FRESH_EDIT and self.bot.intents.message_content:
            await self.on_message(event.message, edited=True)

    @commands.Cog.listener()
    async def on_raw_message_delete(self, event: discord.RawMessageDeleteEvent) -> None:
        if event.guild_id:
            async with self.catch_up.in_order[event.channel_id]:
                await record_deletion(self.intake, event.guild_id, event.message_id)

    @commands.Cog.listener()
    async def on_raw_bulk_message_delete(self, event: discord.RawBulkMessageDeleteEvent) -> None:
        """A moderator's purge removes no result, and no later catch-up must think that the players deleted these."""
        await self.store.pastes.drop(event.message_ids)
