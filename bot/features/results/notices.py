"""What the bot says of its own accord about results: a reply to a paste, or a word to the whole server."""

import asyncio
from collections.abc import Awaitable, Callable
from dataclasses import replace
from functools import partial

import discord

from bot.client import Wordhive
from bot.features.results import receipts
from bot.league.app_recaps import possible_days
from bot.services.messages import Channel, Outcome
from bot.store.guilds import GuildSettings
from bot.ui.permissions import RETRY_SECONDS, TO_REPLY, TROUBLE, is_refusal, lacking
from bot.ui.reply import Reply


async def follow_up(bot: Wordhive, settings: GuildSettings, message: discord.Message, outcome: Outcome) -> None:
    """Say what in a message does not count, or ask what it leaves in doubt."""
    store, reply = bot.store, receipts.objections(outcome, message.id, settings.games_off)
    if outcome.card:
        bot.dispatch("playing_changed", settings.id)
    elif outcome.recap:
        if outcome.refusals and reply:
            await reply_to(message, reply)
        elif await store.app_recaps.claim_question(message.id):
            await reply_to(message, receipts.which_puzzle(message.id, possible_days(message.created_at)))
    elif reply and not message.author.bot and not await store.players.opted_out(settings.id, message.author.id):
        await reply_to(message, reply)


async def reply_to(message: discord.Message, reply: Reply) -> None:
    # The nonce stops a second reply after a retry, or while an old process and a new one overlap.
    version = int((message.edited_at or message.created_at).timestamp())
    if _may_speak(message.channel):
        await _send(lambda: message.reply(**reply.to_send(), nonce=f"{message.id:x}{version:x}"))


async def tell(bot: Wordhive, guild: discord.Guild, reply: Reply, channel_id: int | None = None) -> bool:
    """Post in the channel given, or else where the guild's results are. False if there was nowhere to."""
    schedule, watched = (await bot.store.guilds.get(guild.id)).schedule, await bot.store.channels.watched(guild.id)
    ids = [channel_id, schedule.channel_id if schedule else None, *sorted(watched, key=watched.__getitem__)[::-1]]
    channels = [*(guild.get_channel_or_thread(one) for one in ids if one), guild.system_channel, *guild.text_channels]
    for channel in channels:
        if isinstance(channel, Channel) and _may_speak(channel):
            return await _send(partial(channel.send, **reply.to_send()))
    return False


async def check_record_channel(bot: Wordhive, guild: discord.Guild) -> None:
    """If the one channel that a guild records in has been deleted, record everywhere, and say so."""
    channel_id = (await bot.store.guilds.get(guild.id)).record_channel_id
    if not channel_id or guild.unavailable or guild.get_channel(channel_id):
        return
    async with bot.store.transaction():
        if (settings := await bot.store.guilds.get(guild.id)).record_channel_id != channel_id:
            return  # Another process was quicker.
        await bot.store.guilds.save(replace(settings, record_channel_id=None))
        await bot.store.channels.skip_to(guild.id, discord.utils.time_snowflake(bot.now()))
    await tell(bot, guild, Reply(receipts.RECORD_CHANNEL_GONE))


async def _send(send: Callable[[], Awaitable[object]]) -> bool:
    """Try again after a rate limit or an outage. False if Discord refuses, or the trouble lasts."""
    for pause in (0, *RETRY_SECONDS):
        await asyncio.sleep(pause)
        try:
            await send()
        except TROUBLE as error:
            if is_refusal(error):
                break
        else:
            return True
    return False


def _may_speak(channel: object) -> bool:
    """Checked beforehand, because Discord bans an address that is refused too often."""
    return isinstance(channel, Channel) and not lacking(channel, TO_REPLY)
