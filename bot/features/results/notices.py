"""What the bot says of its own accord about results: a reply to a paste, or a word to the whole server."""

import asyncio
from collections.abc import Awaitable, Callable
from functools import partial

import discord

from bot.client import Wordhive
from bot.services.messages import Channel
from bot.ui.permissions import RETRY_SECONDS, TO_REPLY, TROUBLE, is_refusal, lacking
from bot.ui.reply import Reply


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
