"""Reading what was sent, edited and deleted while the bot was offline."""

import asyncio
import logging
from collections import defaultdict
from collections.abc import Collection, Sequence
from dataclasses import replace
from datetime import timedelta

import discord
from discord.ext import commands
from discord.utils import snowflake_time, time_snowflake

from bot.client import Wordhive
from bot.features.results import receipts
from bot.features.results.notices import check_record_channel, follow_up, tell
from bot.games.calendar import oldest_open
from bot.league.corrections import may_withdraw, sweep_size
from bot.services.messages import Channel, Outcome, record_deletion, record_message, records_in
from bot.store.guilds import GuildSettings
from bot.ui.answer import Cog
from bot.ui.permissions import RETRY_SECONDS, TO_READ, TROUBLE, is_refusal, lacking

log = logging.getLogger(__name__)

CHANNELS_AT_ONCE = 4
STILL_OPEN = timedelta(hours=74)  # From when a puzzle is first out anywhere until it can no longer be pasted.
PAGE, MOST_PAGES_BACK = 100, 10
PURGE = 4  # So many players do not each delete their own paste, one after the other.


class CatchUp(Cog):
    def __init__(self, bot: Wordhive) -> None:
        super().__init__(bot)
        # A player's first share counts, so each channel's messages are recorded as they came.
        self.in_order: defaultdict[int, asyncio.Lock] = defaultdict(asyncio.Lock)
        self._few_at_once = asyncio.Semaphore(CHANNELS_AT_ONCE)
        self._retries: dict[int, asyncio.Task[None]] = {}
        self._left_off: dict[int, int] = {}  # Each channel's saved position, as it was when this connection began.
        # How far each channel's history was read on this connection. Only these channels have no gap, so only
        # their saved positions may move on.
        self._read_up_to: dict[int, int] = {}

    async def cog_unload(self) -> None:
        self._stop_retrying()

    @commands.Cog.listener()
    async def on_connect(self) -> None:
        """A new gateway session does not replay missed events, so every channel has to be read again."""
        self._stop_retrying()
        self.bot.behind = {guild.id for guild in self.bot.guilds}
        self._left_off, self._read_up_to = {}, {}

    @commands.Cog.listener()
    async def on_ready(self) -> None:
        for guild_id in await self.store.app_recaps.guilds_to_weigh():
            await self.intake.place_app_recaps(guild_id)
        await self._catch_up(self.bot.guilds)

    @commands.Cog.listener()
    async def on_guild_available(self, guild: discord.Guild) -> None:
        """A guild that is back after an outage, or that was late for `on_ready`."""
        if guild.id not in self.bot.behind:
            for channel in (*guild.channels, *guild.threads):
                self._left_off.pop(channel.id, None)
                self._read_up_to.pop(channel.id, None)
            await self._catch_up([guild])

    @commands.Cog.listener()
    async def on_guild_channel_delete(self, channel: discord.abc.GuildChannel) -> None:
        await check_record_channel(self.bot, channel.guild)

    @commands.Cog.listener()
    async def on_missed_paste(self, settings: GuildSettings, message: discord.Message, outcome: Outcome) -> None:
        """Reply in a separate task, so that rate limits do not stall the catch-up."""
        await follow_up(self.bot, settings, message, outcome)

    def has_read(self, channel: Channel, message_id: int = 0) -> bool:
        """Whether a channel has been caught up on, and if a message is given, with that message in it."""
        return channel.id in self._read_up_to and message_id <= self._read_up_to[channel.id]

    async def hurry(self, channel: Channel) -> None:
        """Catch up at once, because a new paste has come. The caller holds the channel's lock."""
        try:
            await self._read_missed(channel)
        except TROUBLE as error:
            log.warning("Could not catch up on channel %s (%s). Its next result will try again.", channel.id, error)

    async def _catch_up(self, guilds: Sequence[discord.Guild]) -> None:
        behind = self.bot.behind
        behind.update(guild.id for guild in guilds)

        async def first_try(guild: discord.Guild) -> None:
            if await self._try(guild):
                behind.discard(guild.id)
            elif behind is self.bot.behind:
                self._retries[guild.id] = asyncio.create_task(self._retry(guild))

        await asyncio.gather(*map(first_try, guilds))
        self._announce()

    async def _retry(self, guild: discord.Guild) -> None:
        """The guild's daily post waits for all of these tries."""
        for seconds in RETRY_SECONDS:
            await asyncio.sleep(seconds)
            if await self._try(guild):
                break
        self.bot.behind.discard(guild.id)
        self._announce()

    def _stop_retrying(self) -> None:
        while self._retries:
            self._retries.popitem()[1].cancel()

    def _announce(self) -> None:
        self.bot.wake_scheduler()
        self.bot.dispatch("caught_up")

    async def _try(self, guild: discord.Guild) -> bool:
        """False if it is worth trying again."""
        try:
            async with self._few_at_once:
                await check_record_channel(self.bot, guild)
                settings, watched = await self.store.guilds.get(guild.id), await self.store.channels.watched(guild.id)
            threads = [thread.id for thread in guild.threads if thread.parent_id in watched]
            channels = map(guild.get_channel_or_thread, dict.fromkeys([*threads, *watched]))
            followed = [one for one in channels if isinstance(one, Channel) and records_in(settings, one)]
            done = [await self._try_channel(channel) for channel in followed]
        except Exception:
            log.exception("Could not catch up on guild %s. It will be tried again.", guild.id)
            return False
        return all(done)

    async def _try_channel(self, channel: Channel) -> bool:
        try:
            async with self._few_at_once:
                await self._look_back(channel)
                async with self.in_order[channel.id]:
                    await self._read_missed(channel)
        except TROUBLE as error:
            log.warning("Could not catch up on channel %s (%s).", channel.id, error)
            return is_refusal(error)
        return True

    async def _position(self, channel: Channel) -> int:
        """The last message read in a channel, or 0 if nothing can have been missed there."""
        watched = await self.store.channels.watched(channel.guild.id)
        position = watched.get(channel.id) or watched.get(getattr(channel, "parent_id", 0), 0)
        self._left_off.setdefault(channel.id, position)
        return position

    def _can_read(self, channel: Channel) -> bool:
        return self.bot.intents.message_content and not lacking(channel, TO_READ)

    async def _read_missed(self, channel: Channel) -> None:
        """Record what a channel has had since its saved position, once."""
        read_up_to = self._read_up_to
        if channel.id in read_up_to:
            return
        if not (position := await self._position(channel)):
            read_up_to[channel.id] = 0
        elif self._can_read(channel):
            settings = await self.store.guilds.get(channel.guild.id)
            async for message in channel.history(limit=None, after=discord.Object(position), oldest_first=True):
                if outcome := await record_message(self.intake, settings, message, advance=True):
                    settings = replace(settings, catalogue=outcome.games)
                    self.bot.dispatch("missed_paste", settings, message, outcome)
                position = message.id
            await self.store.channels.watch(channel.guild.id, channel.id, position, advance=True)
            read_up_to[channel.id] = position

    async def _look_back(self, channel: Channel) -> None:
        """Notice the edits and deletions among messages already read, for the puzzles that can still count."""
        guild_id, first = channel.guild.id, time_snowflake(self.bot.now() - STILL_OPEN)
        await self._position(channel)
        last = self._left_off.get(channel.id, 0)
        if last < first or not self._can_read(channel):
            return
        settings = await self.store.guilds.get(guild_id)
        authors = await self.store.pastes.authors(channel.id, first, last)
        left: set[int] = set()
        reached = last + 1
        for _ in range(MOST_PAGES_BACK):
            # A page at a time, so that a new paste waits for one at most.
            async with self.in_order[channel.id]:
                page = [message async for message in channel.history(limit=PAGE, before=discord.Object(reached))]
                for message in reversed(page):
                    if message.edited_at and message.edited_at >= snowflake_time(last):
                        outcome = await record_message(self.intake, settings, message)
                        if outcome.card:
                            self.bot.dispatch("playing_changed", guild_id)
            left |= {message.id for message in page}
            reached = page[-1].id if len(page) == PAGE else 0
            if reached <= first:
                break
        gone = {message_id for message_id in authors.keys() - left if message_id >= reached}
        await self._follow_deletions(channel, gone, sweep_size(authors, gone, left))

    async def _follow_deletions(self, channel: Channel, gone: Collection[int], swept_players: int) -> None:
        """History does not say who deleted a message. A player's deletion takes their result, and a purge does not."""
        guild_id, oldest = channel.guild.id, oldest_open(self.bot.now())
        if swept_players < 2:
            for message_id in gone:
                await record_deletion(self.intake, guild_id, message_id)
            return
        async with self.store.transaction():
            await self.store.pastes.drop(gone)
            stored = [one for message_id in gone for one in await self.store.shares.of_message(guild_id, message_id)]
            in_doubt = [one for one in stored if swept_players < PURGE and may_withdraw(one, oldest)]
            await self.intake.set_aside(guild_id, in_doubt, removal_id=max(gone))
        if names := sorted({one.player.name for one in in_doubt}):
            await tell(self.bot, channel.guild, receipts.deleted_while_offline(names, max(gone)), channel.id)
