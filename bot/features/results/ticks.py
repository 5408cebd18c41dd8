"""Keeping a ✅ on each message that counts, and on no other. The emoji for a rare feat is kept in step the same way."""

import asyncio
import logging
from collections import defaultdict
from collections.abc import Collection, Sequence
from itertools import chain, repeat

import discord
from discord.ext import commands

from bot.client import Wordhive
from bot.league.admission import Slot, Source
from bot.services.messages import Channel
from bot.store.channels import Paste
from bot.ui.answer import Cog
from bot.ui.permissions import RETRY_SECONDS, TO_REACT, TO_READ, TROUBLE, is_refusal, lacking

log = logging.getLogger(__name__)

TICK = "✅"


class Ticks(Cog):
    def __init__(self, bot: Wordhive) -> None:
        super().__init__(bot)
        self._one_at_a_time: defaultdict[int, asyncio.Lock] = defaultdict(asyncio.Lock)
        self._retrying: set[int] = set()

    @commands.Cog.listener()
    async def on_results_changed(self, guild_id: int, slots: Collection[Slot]) -> None:
        """A removal, a claim or an import can change the ticks on earlier pastes."""
        await self.sync(guild_id)

    async def sync(self, guild_id: int) -> None:
        """Update every queued paste's reactions. If Discord fails, one caller per guild retries and the rest return."""
        for pause in chain(RETRY_SECONDS, repeat(RETRY_SECONDS[-1])):
            async with self._one_at_a_time[guild_id]:
                if guild_id in self._retrying or await self._try(guild_id):
                    return
                self._retrying.add(guild_id)
            await asyncio.sleep(pause)
            self._retrying.remove(guild_id)

    async def _try(self, guild_id: int) -> bool:
        """Update the newest paste first, so that a new one never waits behind a backlog. False means try again."""
        guild = self.bot.get_guild(guild_id)
        try:
            while guild and not guild.unavailable and (paste := await self.store.pastes.newest_changed(guild_id)):
                shown = await self._show(guild, paste, await self._wanted(guild_id, paste))
                await self.store.pastes.done(paste, shown)
        except TROUBLE as error:
            log.warning("Could not update the ticks in guild %s (%s).", guild_id, error)
            return False
        return True

    async def _wanted(self, guild_id: int, paste: Paste) -> list[str]:
        settings = await self.store.guilds.get(guild_id)
        counting = [one for one in await self.store.shares.of_message(guild_id, paste.message_id) if one.earns_tick]
        wanted = [TICK] if counting else []
        if settings.feats:
            own = [one.share.result for one in counting if one.is_result and one.share.source is not Source.RECAP]
            feats = [game.feat(result) for result in own if (game := settings.catalogue.get(result.game))]
            wanted += dict.fromkeys(feat.emoji for feat in feats if feat)
        return [emoji for emoji in wanted if settings.reactions or emoji in paste.reactions]

    async def _show(self, guild: discord.Guild, paste: Paste, wanted: Sequence[str]) -> list[str]:
        """Set a paste's reactions and return them. Permissions are checked first, as many refusals lead to a ban."""
        shown, channel = list(paste.reactions), guild.get_channel_or_thread(paste.channel_id)
        if not isinstance(channel, Channel) or lacking(channel, TO_READ):
            return shown
        message = channel.get_partial_message(paste.message_id)
        try:
            for emoji in paste.reactions:
                if emoji not in wanted:
                    await message.remove_reaction(emoji, guild.me)
                    shown.remove(emoji)
            for emoji in wanted:
                if emoji not in shown and not lacking(channel, TO_REACT):
                    await message.add_reaction(emoji)
                    shown.append(emoji)
        except discord.HTTPException as error:
            # A refusal means that the message has gone, or that its author has blocked the bot.
            if not is_refusal(error):
                raise
        return shown
