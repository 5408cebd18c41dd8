"""Listening for results: new messages, edits, deletions, and whatever was missed while offline."""

import asyncio
import logging
from contextlib import suppress

import discord
from discord.ext import commands

from bot.client import Wordhive
from bot.cogs.answer import Cog, explain
from bot.messages import Reading, names_in, read_message, record
from bot.permissions import TO_REACT, TO_READ, TO_REPLY, lacking
from bot.shares import Verdict
from bot.store.guilds import Guild
from bot.views.results import objections

log = logging.getLogger(__name__)

TICK = "✅"
Channel = discord.TextChannel | discord.VoiceChannel | discord.StageChannel | discord.Thread


class Recorder(Cog):
    def __init__(self, bot: Wordhive) -> None:
        super().__init__(bot)
        self._in_order = asyncio.Lock()  # The first result stands, so messages are recorded as they came.
        self._read_up_to: dict[int, int] = {}  # How far the catch-up read each channel.
        self._behind: set[int] = set()  # Channels whose catch-up failed. They keep their place for the next one.

    @commands.Cog.listener()
    async def on_connect(self) -> None:
        """A new session, which unlike a resumed one replays nothing. New messages wait for the missed ones."""
        self.bot.caught_up.clear()

    @commands.Cog.listener()
    async def on_ready(self) -> None:
        missed: list[tuple[discord.Message, Reading, Guild]] = []
        try:
            async with self._in_order:
                for guild in self.bot.guilds if self.bot.intents.message_content else ():
                    missed += await self._catch_up(guild)
        finally:
            self.bot.caught_up.set()
        for message, reading, settings in missed:  # Last, because Discord rations reactions.
            await _acknowledge(message, reading, settings)

    @commands.Cog.listener()
    async def on_message(self, message: discord.Message) -> None:
        await self.bot.caught_up.wait()
        if message.id > self._read_up_to.get(message.channel.id, 0):
            await self._take(message)

    @commands.Cog.listener()
    async def on_raw_message_edit(self, event: discord.RawMessageUpdateEvent) -> None:
        # A link's preview also arrives as an edit. Without the intent, every edit would look like an emptied message.
        if event.message.edited_at and self.bot.intents.message_content:
            await self.bot.caught_up.wait()
            await self._take(event.message, edited=True)

    @commands.Cog.listener()
    async def on_raw_message_delete(self, event: discord.RawMessageDeleteEvent) -> None:
        """A purge comes as another event, which is ignored."""
        if event.guild_id:
            await self.bot.caught_up.wait()
            async with self._in_order:
                await self.bot.intake.withdraw(event.guild_id, event.message_id)

    async def _take(self, message: discord.Message, *, edited: bool = False) -> None:
        if not message.guild or message.author == self.bot.user or not isinstance(message.channel, Channel):
            return
        reading = read_message(message)
        try:
            async with self._in_order:
                settings = await self.store.guilds.get(message.guild.id)
                if not _records(settings, message.channel):
                    return
                await self._record(message, message.channel, reading, advance=not edited)
                # A refused edit leaves the result that was there.
                if edited and not reading.refusals and not message.author.bot:
                    await self.bot.intake.withdraw(settings.id, message.id, [s.result for _, s in reading.shares])
        except Exception as error:
            sorry = explain(error)
            if reading:
                await _reply(message, f"I couldn't record this. {sorry}")
        else:
            await _acknowledge(message, reading, settings)

    async def _record(self, message: discord.Message, channel: Channel, reading: Reading, *, advance: bool) -> None:
        guild_id = channel.guild.id
        for user, current in names_in(message):
            await self.store.players.see(guild_id, user, current=current)
        if reading:
            async with self.store.transaction():
                await record(self.bot.intake, guild_id, [(message, reading)])
                advance = advance and channel.id not in self._behind
                await self.store.channels.watch(guild_id, channel.id, message.id, advance=advance)
                if isinstance(channel, discord.Thread):  # So that the catch-up reads the threads beside it.
                    await self.store.channels.watch(guild_id, channel.parent_id, message.id)

    async def _catch_up(self, guild: discord.Guild) -> list[tuple[discord.Message, Reading, Guild]]:
        settings, watched = await self.store.guilds.get(guild.id), await self.store.channels.watched(guild.id)
        places = {thread.id: watched[thread.parent_id] for thread in guild.threads if thread.parent_id in watched}
        missed = []
        for channel_id, place in (places | watched).items():
            channel = guild.get_channel_or_thread(channel_id)
            if not isinstance(channel, Channel) or not _records(settings, channel) or lacking(channel, TO_READ):
                continue
            self._behind.discard(channel_id)
            try:
                async for message in channel.history(limit=None, after=discord.Object(place), oldest_first=True):
                    await self._record(message, channel, reading := read_message(message), advance=True)
                    self._read_up_to[channel_id] = place = message.id
                    if reading:
                        missed.append((message, reading, settings))
                await self.store.channels.watch(guild.id, channel_id, place, advance=True)
            except Exception:
                self._behind.add(channel_id)
                log.exception("Could not catch up on channel %s. The next start will try again.", channel_id)
        return missed


def _records(settings: Guild, channel: Channel) -> bool:
    return settings.records_in(channel.id, channel.parent_id if isinstance(channel, discord.Thread) else None)


async def _acknowledge(message: discord.Message, reading: Reading, settings: Guild) -> None:
    """Called only once the result is on disk."""
    if settings.reactions and reading.judged(Verdict.ADDED, Verdict.KNOWN) and _may(message, TO_REACT):
        with suppress(discord.HTTPException):
            await message.add_reaction(TICK)
    if not message.author.bot and (text := objections(reading, settings.games_off)):
        await _reply(message, text)


async def _reply(message: discord.Message, text: str) -> None:
    if _may(message, TO_REPLY):
        with suppress(discord.HTTPException):
            # The nonce stops a second reply while an old process and a new one overlap.
            version = int((message.edited_at or message.created_at).timestamp())
            await message.reply(text, nonce=f"{message.id:x}{version:x}")


def _may(message: discord.Message, needed: discord.Permissions) -> bool:
    """Checked beforehand, because Discord bans an address that is refused too often."""
    return isinstance(message.channel, Channel) and not lacking(message.channel, needed)


async def setup(bot: Wordhive) -> None:
    await bot.add_cog(Recorder(bot))
