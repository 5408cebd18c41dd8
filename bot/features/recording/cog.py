"""Listening for results: new messages, edits, deletions, and whatever was missed while offline."""

import asyncio
import logging
from collections import defaultdict
from collections.abc import Sequence
from contextlib import suppress
from datetime import timedelta

import discord
from discord.ext import commands

from bot.client import Wordhive
from bot.features.recording.intake import Intake
from bot.features.recording.messages import Channel, Reading, drop_edited_out, names_in, read_message, record
from bot.features.recording.views import objections
from bot.games import GAMES
from bot.games.calendar import oldest_live
from bot.league.admission import Verdict
from bot.store.guilds import GuildSettings
from bot.ui.answer import Cog, explain
from bot.ui.permissions import TO_REACT, TO_READ, TO_REPLY, lacking

log = logging.getLogger(__name__)

TICK = "✅"
CHANNELS_AT_ONCE = 4
FRESH_EDIT = timedelta(hours=1)
Taken = list[tuple[discord.Message, Reading]]


class Recorder(Cog):
    def __init__(self, bot: Wordhive) -> None:
        super().__init__(bot)
        self.intake = Intake.of(bot)
        # The first result stands, so each channel's messages are recorded as they came.
        self._in_order: defaultdict[int, asyncio.Lock] = defaultdict(asyncio.Lock)
        self._few_at_once = asyncio.Semaphore(CHANNELS_AT_ONCE)
        # How far each channel's history was read on this connection. Only these channels have no gap, so only
        # their saved places may move on.
        self._read_up_to: dict[int, int] = {}

    @commands.Cog.listener()
    async def on_connect(self) -> None:
        """A new gateway session, which unlike a resumed one replays nothing."""
        self.bot.behind = {guild.id for guild in self.bot.guilds}
        self._read_up_to = {}

    @commands.Cog.listener()
    async def on_ready(self) -> None:
        await self._catch_up(self.bot.guilds)

    @commands.Cog.listener()
    async def on_guild_available(self, guild: discord.Guild) -> None:
        """A guild that is back after an outage, or that was late for `on_ready`."""
        if guild.id not in self.bot.behind:
            for channel in (*guild.channels, *guild.threads):
                self._read_up_to.pop(channel.id, None)
            await self._catch_up([guild])

    @commands.Cog.listener()
    async def on_message(self, message: discord.Message) -> None:
        await self._take(message, edited=False)

    @commands.Cog.listener()
    async def on_raw_message_edit(self, event: discord.RawMessageUpdateEvent) -> None:
        # A link's preview or a pin also arrives as an edit. Without the intent, any edit looks like an emptied message.
        edited_at = event.message.edited_at
        if edited_at and self.bot.now() - edited_at < FRESH_EDIT and self.bot.intents.message_content:
            await self._take(event.message, edited=True)

    @commands.Cog.listener()
    async def on_raw_message_delete(self, event: discord.RawMessageDeleteEvent) -> None:
        """A purge comes as another event, which is ignored."""
        if event.guild_id:
            async with self._in_order[event.channel_id]:
                await self.intake.withdraw(event.guild_id, event.message_id, oldest_live(self.bot.now()))

    async def _take(self, message: discord.Message, *, edited: bool) -> None:
        channel, taken = message.channel, []
        if message.author == self.bot.user or not isinstance(channel, Channel):
            return
        reading = None
        try:
            async with self._in_order[channel.id]:
                settings = await self.store.guilds.get(channel.guild.id)
                if not _records(settings, channel):
                    return
                reading = read_message(settings.catalogue, message)
                if reading:  # A result does not wait for its channel's turn to be caught up on.
                    taken = await self._read_missed(channel)
                if taken:  # What was missed may have tied this game's numbers.
                    reading = read_message(taken[-1][1].games, message)
                if edited or message.id > self._read_up_to.get(channel.id, 0):
                    await self._record(message, channel, reading, advance=channel.id in self._read_up_to and not edited)
                    taken.append((message, reading))
                if edited:
                    await drop_edited_out(self.intake, channel.guild.id, message, reading)
        except Exception as error:
            sorry = explain(error)
            if reading or read_message(GAMES, message):
                await _reply(message, f"I couldn't record this. {sorry}")
        else:
            await self._acknowledge(taken)

    async def _record(self, message: discord.Message, channel: Channel, reading: Reading, *, advance: bool) -> None:
        guild_id = channel.guild.id
        for user, current in names_in(message):
            await self.store.players.see(guild_id, user, current=current)
        if not reading:
            return
        async with self.store.transaction():
            await record(self.intake, guild_id, [(message, reading)])
            await self.store.channels.watch(guild_id, channel.id, message.id, advance=advance)
            if isinstance(channel, discord.Thread):  # So that the catch-up reads the threads beside it.
                await self.store.channels.watch(guild_id, channel.parent_id, message.id)
        if reading.recap and reading.shares:
            self.bot.dispatch("recap", guild_id, reading.shares[0][1].result.day)

    async def _catch_up(self, guilds: Sequence[discord.Guild]) -> None:
        behind = self.bot.behind
        behind.update(guild.id for guild in guilds)
        missed = await asyncio.gather(*(self._catch_up_guild(guild, behind) for guild in guilds))
        self.bot.wake_scheduler()
        await asyncio.gather(*map(self._acknowledge, missed))  # Last, because Discord rations reactions.

    async def _catch_up_guild(self, guild: discord.Guild, behind: set[int]) -> Taken:
        missed: Taken = []
        try:
            async with self._few_at_once:
                settings, watched = await self.store.guilds.get(guild.id), await self.store.channels.watched(guild.id)
            threads = [thread.id for thread in guild.threads if thread.parent_id in watched]
            for channel in map(guild.get_channel_or_thread, [*threads, *watched]):
                if isinstance(channel, Channel) and _records(settings, channel):
                    async with self._few_at_once, self._in_order[channel.id]:
                        missed += await self._read_missed(channel)
        except Exception:
            log.exception("Could not catch up on guild %s. Its next result will try again.", guild.id)
        behind.discard(guild.id)
        return missed

    async def _read_missed(self, channel: Channel) -> Taken:
        """Record what a channel has had since its saved place, once. With no place, it has missed nothing."""
        missed: Taken = []
        read_up_to = self._read_up_to
        if channel.id in read_up_to:
            return missed
        watched = await self.store.channels.watched(channel.guild.id)
        place = watched.get(channel.id) or watched.get(getattr(channel, "parent_id", 0))
        if place is None:
            read_up_to[channel.id] = 0
        elif self.bot.intents.message_content and not lacking(channel, TO_READ):
            games = (await self.store.guilds.get(channel.guild.id)).catalogue
            try:
                async for message in channel.history(limit=None, after=discord.Object(place), oldest_first=True):
                    await self._record(message, channel, reading := read_message(games, message), advance=True)
                    games, place = reading.games, message.id
                    missed += [(message, reading)] if reading else []
            except discord.HTTPException as error:
                log.warning("Could not catch up on channel %s (%s). Its next result will try again.", channel.id, error)
            else:
                await self.store.channels.watch(channel.guild.id, channel.id, place, advance=True)
                read_up_to[channel.id] = place
        return missed

    async def _acknowledge(self, taken: Taken) -> None:
        """Called only once the results are on disk."""
        for message, reading in taken:
            if not reading or not message.guild:
                continue
            settings = await self.store.guilds.get(message.guild.id)
            if settings.reactions and reading.judged(Verdict.ADDED, Verdict.KNOWN) and _may(message, TO_REACT):
                with suppress(discord.HTTPException):
                    await message.add_reaction(TICK)
            text = "" if message.author.bot else objections(reading, settings.games_off)
            if text and not await self.store.players.opted_out(settings.id, message.author.id):
                await _reply(message, text)


def _records(settings: GuildSettings, channel: Channel) -> bool:
    return settings.records_in(channel.id, channel.parent_id if isinstance(channel, discord.Thread) else None)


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
