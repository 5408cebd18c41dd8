"""Following each channel's messages, edits and deletions: as they happen, and those missed while the bot was offline.

After each connection, the bot catches up by reading each channel from its saved position. A new message advances that
position only once its channel has been caught up on, so a failed catch-up leaves no gap.
"""

import asyncio
import logging
from collections import defaultdict
from dataclasses import replace
from datetime import timedelta

import discord
from discord.ext import commands
from discord.utils import snowflake_time, time_snowflake

from bot.client import Wordhive
from bot.features.results import receipts
from bot.features.results.receipts import reply_to, tell
from bot.features.results.ticks import Ticks
from bot.games import GAMES
from bot.league.corrections import players_purged
from bot.services.messages import Channel, Reading, read_message, record_deletions, record_message, records_in
from bot.store.guilds import GuildSettings
from bot.ui.answer import Cog, explain
from bot.ui.permissions import RETRY_SECONDS, TO_READ, TROUBLE, is_refusal, lacking
from bot.ui.reply import Reply

log = logging.getLogger(__name__)

FRESH_EDIT = timedelta(hours=1)
GUILDS_AT_ONCE = 4
LIVE_HOURS = 50  # The hours from a puzzle's release in the first time zone to its end in the last.
MOST_MESSAGES_BACK = 1000
PURGE = 4  # If this many players' consecutive pastes have been deleted, assume that a moderator purged them.
RECORD_CHANNEL_GONE = (
    "The one channel that I recorded results in was deleted, so I'll record them in every channel. "
    "An admin can pick another with `/setup`."
)


class Recorder(Cog):
    def __init__(self, bot: Wordhive, ticks: Ticks) -> None:
        super().__init__(bot)
        self.ticks = ticks
        # A player's first share counts, so each channel's messages are recorded in the order that they came.
        self._in_order = defaultdict[int, asyncio.Lock](asyncio.Lock)
        self._few_at_once = asyncio.Semaphore(GUILDS_AT_ONCE)
        self._read_up_to: dict[int, int] = {}  # The last message id read in each channel caught up on since connecting.

    # Handling messages, edits and deletions as they happen.

    @commands.Cog.listener()
    async def on_message(self, message: discord.Message, *, edited: bool = False) -> None:
        channel, games = message.channel, GAMES
        if message.author == self.bot.user or not isinstance(channel, Channel):
            return
        try:
            async with self._in_order[channel.id]:
                settings = await self.store.guilds.get(channel.guild.id)
                if not records_in(settings, channel):
                    return
                games = settings.catalogue
                if channel.id not in self._read_up_to and read_message(games, message):
                    await self._try_channel(channel)
                    settings = await self.store.guilds.get(settings.id)  # Catching up may have set a numbering.
                if not edited and message.id <= self._read_up_to.get(channel.id, 0):
                    return
                advance = not edited and channel.id in self._read_up_to
                outcome = await record_message(self.intake, settings, message, advance=advance)
        except Exception as error:
            sorry = explain(error)
            if (reading := read_message(games, message)) and not reading.card:
                await reply_to(message, Reply(f"I couldn't record this. {sorry}"))
        else:
            if outcome:
                await asyncio.gather(self.ticks.sync(settings.id), self._follow_up(settings, message, outcome))

    @commands.Cog.listener("on_missed_paste")
    async def _follow_up(self, settings: GuildSettings, message: discord.Message, outcome: Reading) -> None:
        """Reply with why part of a message does not count, or ask which puzzle an app recap is for."""
        reply, author = receipts.objections(outcome, message.id, settings.games_off), message.author
        if outcome.card:
            self.bot.dispatch("playing_changed", settings.id)
        elif outcome.recap:
            if outcome.refusals and reply:
                await reply_to(message, reply)
            elif await self.store.app_recaps.note_question(message.id):
                await reply_to(message, receipts.which_puzzle(message.id))
        elif reply and not author.bot and not await self.store.players.opted_out(settings.id, author.id):
            await reply_to(message, reply)

    @commands.Cog.listener()
    async def on_raw_message_edit(self, event: discord.RawMessageUpdateEvent) -> None:
        # Link previews and pins also arrive as edits. Without the Message Content intent, every edit looks empty.
        edited_at = event.message.edited_at
        if edited_at and self.bot.now() - edited_at < FRESH_EDIT and self.bot.intents.message_content:
            await self.on_message(event.message, edited=True)

    @commands.Cog.listener()
    async def on_raw_message_delete(self, event: discord.RawMessageDeleteEvent) -> None:
        if event.guild_id:
            async with self._in_order[event.channel_id]:
                await record_deletions(self.intake, event.guild_id, [event.message_id])

    @commands.Cog.listener()
    async def on_raw_bulk_message_delete(self, event: discord.RawBulkMessageDeleteEvent) -> None:
        """A moderator's purge removes no result. Stop tracking the pastes, or a catch-up would withdraw them."""
        await self.store.pastes.drop(event.message_ids)

    @commands.Cog.listener()
    async def on_guild_channel_delete(self, channel: discord.abc.GuildChannel) -> None:
        await self._check_record_channel(channel.guild)

    async def _check_record_channel(self, guild: discord.Guild) -> None:
        """If the one channel that a guild records in has been deleted, record everywhere, and say so."""
        channel_id = (await self.store.guilds.get(guild.id)).record_channel_id
        if not channel_id or guild.unavailable or guild.get_channel(channel_id):
            return
        async with self.store.transaction():
            if (settings := await self.store.guilds.get(guild.id)).record_channel_id != channel_id:
                return  # Something else has changed the setting since it was read above.
            await self.store.guilds.save(replace(settings, record_channel_id=None))
            await self.store.channels.skip_to(guild.id, time_snowflake(self.bot.now()))
        await tell(self.bot, guild, Reply(RECORD_CHANNEL_GONE))

    # Catching up on what happened while the bot was offline.

    @commands.Cog.listener()
    async def on_connect(self) -> None:
        """A new gateway session does not replay missed events, so every channel has to be read again."""
        self.bot.behind, self._read_up_to = {guild.id for guild in self.bot.guilds}, {}

    @commands.Cog.listener()
    async def on_ready(self) -> None:
        for guild_id in await self.store.app_recaps.guilds_never_placed():
            await self.intake.place_app_recaps(guild_id)
        await asyncio.gather(*map(self._catch_up, self.bot.guilds))

    @commands.Cog.listener()
    async def on_guild_available(self, guild: discord.Guild) -> None:
        """Catch up on a guild that is back after an outage, or that became available only after `on_ready`."""
        if guild.id not in self.bot.behind:
            for channel in (*guild.channels, *guild.threads):
                self._read_up_to.pop(channel.id, None)
            await self._catch_up(guild)

    async def _catch_up(self, guild: discord.Guild) -> None:
        """Read a guild's missed messages, with retries. Its daily post waits until this succeeds or gives up."""
        behind = self.bot.behind
        behind.add(guild.id)
        for pause in (0, *RETRY_SECONDS):
            await asyncio.sleep(pause)
            # If `behind` has been replaced, the bot has connected again and started over.
            if behind is not self.bot.behind or await self._try_guild(guild):
                break
        behind.discard(guild.id)
        if not behind:  # While other guilds are behind, the timer's next poll finds what is due.
            self.bot.wake_scheduler()
        await self.ticks.sync(guild.id)  # Finish any tick updates that a shutdown or an outage interrupted.

    async def _try_guild(self, guild: discord.Guild) -> bool:
        """Try once to catch up on a guild's channels. Returns False if it is worth trying again."""
        done = True
        try:
            async with self._few_at_once:
                await self._check_record_channel(guild)
                settings, watched = await self.store.guilds.get(guild.id), await self.store.channels.watched(guild.id)
            threads = [thread.id for thread in guild.threads if thread.parent_id in watched]
            for channel in map(guild.get_channel_or_thread, dict.fromkeys([*threads, *watched])):
                if isinstance(channel, Channel) and records_in(settings, channel):
                    async with self._few_at_once, self._in_order[channel.id]:
                        done &= channel.id in self._read_up_to or await self._try_channel(channel)
        except Exception:
            log.exception("Could not catch up on guild %s. It will be tried again.", guild.id)
            return False
        return done

    async def _try_channel(self, channel: Channel) -> bool:
        """Try once to catch up on a channel, whose lock the caller holds. Returns False if a retry is worthwhile."""
        read_up_to, watched = self._read_up_to, await self.store.channels.watched(channel.guild.id)
        if not (position := watched.get(channel.id) or watched.get(getattr(channel, "parent_id", 0))):
            read_up_to[channel.id] = 0
        elif self.bot.intents.message_content and not lacking(channel, TO_READ):
            settings = await self.store.guilds.get(channel.guild.id)
            try:
                await self._look_back(settings, channel, position)
                read_up_to[channel.id] = await self._read_on(settings, channel, position)
            except TROUBLE as error:
                log.warning("Could not catch up on channel %s (%s).", channel.id, error)
                return is_refusal(error)
        return True

    async def _read_on(self, settings: GuildSettings, channel: Channel, position: int) -> int:
        """Record the messages after a position, and return the new position."""
        async for message in channel.history(limit=None, after=discord.Object(position), oldest_first=True):
            if outcome := await record_message(self.intake, settings, message, advance=True):
                settings = replace(settings, catalogue=outcome.games)
                self.bot.dispatch("missed_paste", settings, message, outcome)  # An event, so replies don't block.
            position = message.id
        await self.store.channels.watch(settings.id, channel.id, position, advance=True)
        return position

    async def _look_back(self, settings: GuildSettings, channel: Channel, position: int) -> None:
        """Apply missed edits and deletions of messages up to `position`, for puzzles that can still be pasted."""
        first = time_snowflake(self.bot.now() - timedelta(days=settings.late_days, hours=LIVE_HOURS))
        if position < first:
            return
        after, before = discord.Object(first), discord.Object(position + 1)
        history = channel.history(limit=MOST_MESSAGES_BACK, after=after, before=before, oldest_first=False)
        left = {message.id: message async for message in history}
        for message in reversed(left.values()):
            if message.edited_at and message.edited_at >= snowflake_time(position):
                outcome = await record_message(self.intake, settings, message)
                if outcome.card:
                    self.bot.dispatch("playing_changed", settings.id)

        reached = min(left) if len(left) == MOST_MESSAGES_BACK else first
        authors = await self.store.pastes.authors(channel.id, reached, position)
        if not (gone := authors.keys() - left):
            return
        # History does not say who deleted a message. A player's deletion withdraws their result, and a purge does not.
        if (players := players_purged(authors, gone, left)) >= PURGE:
            await self.store.pastes.drop(gone)
        elif players < 2:
            await record_deletions(self.intake, settings.id, gone)
        elif in_doubt := await record_deletions(self.intake, settings.id, gone, removal_id=max(gone)):
            await tell(self.bot, channel.guild, receipts.deleted_while_offline(in_doubt, max(gone)), channel.id)
