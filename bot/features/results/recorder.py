"""Listening for results: new messages, edits and deletions."""

from datetime import timedelta

import discord
from discord.ext import commands

from bot.client import Wordhive
from bot.features.results.catching_up import CatchUp
from bot.features.results.notices import object_to, reply_to
from bot.games import GAMES
from bot.services.edits import take_deletion, take_edit
from bot.services.intake import Intake
from bot.services.messages import Channel, Reading, read_message, records_in, take
from bot.ui.answer import Cog, explain
from bot.ui.reply import Reply

FRESH_EDIT = timedelta(hours=1)


class Recorder(Cog):
    def __init__(self, bot: Wordhive, catch_up: CatchUp) -> None:
        super().__init__(bot)
        self.intake, self.catch_up = Intake.of(bot), catch_up

    @commands.Cog.listener()
    async def on_message(self, message: discord.Message) -> None:
        await self._follow(message, edited=False)

    @commands.Cog.listener()
    async def on_raw_message_edit(self, event: discord.RawMessageUpdateEvent) -> None:
        # A link's preview or a pin also arrives as an edit. Without the intent, any edit looks like an emptied message.
        edited_at = event.message.edited_at
        if edited_at and self.bot.now() - edited_at < FRESH_EDIT and self.bot.intents.message_content:
            await self._follow(event.message, edited=True)

    @commands.Cog.listener()
    async def on_raw_message_delete(self, event: discord.RawMessageDeleteEvent) -> None:
        if event.guild_id:
            async with self.catch_up.in_order[event.channel_id]:
                await take_deletion(self.intake, event.guild_id, event.message_id)

    @commands.Cog.listener()
    async def on_raw_bulk_message_delete(self, event: discord.RawBulkMessageDeleteEvent) -> None:
        """A purge takes out no result, and no later catch-up must think that the players deleted these."""
        await self.store.pastes.drop(event.message_ids)

    async def _follow(self, message: discord.Message, *, edited: bool) -> None:
        channel = message.channel
        if message.author == self.bot.user or not isinstance(channel, Channel):
            return
        try:
            async with self.catch_up.in_order[channel.id]:
                reading = await self._record(channel, message, edited=edited)
        except Exception as error:
            sorry = explain(error)
            if read_message(GAMES, message):
                await reply_to(message, Reply(f"I couldn't record this. {sorry}"))
        else:
            if reading:
                await object_to(self.store, message, reading)

    async def _record(self, channel: Channel, message: discord.Message, *, edited: bool) -> Reading | None:
        settings = await self.store.guilds.get(channel.guild.id)
        if not records_in(settings, channel):
            return None
        reading = read_message(settings.catalogue, message)
        if reading and not self.catch_up.has_read(channel):
            await self.catch_up.hurry(channel)
            # What was missed may have tied this game's numbers.
            reading = read_message((await self.store.guilds.get(channel.guild.id)).catalogue, message)
        if edited:
            return await take_edit(self.intake, channel, message)
        if self.catch_up.has_read(channel, message.id):
            return None
        await take(self.intake, channel, message, reading, advance=self.catch_up.has_read(channel))
        return reading
