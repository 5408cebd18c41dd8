"""The permissions that the bot needs in a channel, which of them it lacks, and which failed calls not to retry."""

from http import HTTPStatus

import aiohttp
import discord

from bot.store.guilds import GuildSettings

TO_POST = discord.Permissions(view_channel=True, send_messages=True, embed_links=True, attach_files=True)
# The bot reads the channel's history to look for a post that it may have sent just before a crash.
TO_POST_DAILY = TO_POST | discord.Permissions(read_message_history=True)
TO_READ = discord.Permissions(view_channel=True, read_message_history=True)
TO_REPLY = TO_READ | discord.Permissions(send_messages=True)
TO_REACT = TO_READ | discord.Permissions(add_reactions=True)
TO_INVITE = TO_POST | TO_REACT | discord.Permissions(send_messages_in_threads=True)

# The ways in which a call to Discord can fail.
TROUBLE = (discord.HTTPException, aiohttp.ClientError, OSError)
RETRY_SECONDS = (5, 20, 60, 180, 600)
HOW_TO_FIX = "Fix that, or pick another channel with `/setup`."

_NAMES = {"read_messages": "View Channel", "send_messages_in_threads": "Send Messages in Threads"}


def lacking(channel: discord.abc.GuildChannel | discord.Thread, needed: discord.Permissions) -> list[str]:
    """The needed permissions that the bot does not have there, as Discord's settings name them."""
    granted = channel.permissions_for(channel.guild.me)
    if isinstance(channel, discord.Thread) and channel.is_private() and not granted.manage_threads:
        seen = channel.guild.get_thread(channel.id)  # An interaction's copy has the caller's membership, not ours.
        if not seen or not seen.me:
            return ["access (mention me here to let me into this private thread)"]
    in_thread = {"send_messages": "send_messages_in_threads"} if isinstance(channel, discord.Thread) else {}
    names = [in_thread.get(name, name) for name, wanted in needed if wanted]
    return [_NAMES.get(name, name.replace("_", " ").title()) for name in names if not getattr(granted, name)]


def posting_problem(guild: discord.Guild, channel_id: int) -> str:
    """Why the daily post cannot go to a channel, or nothing if it can."""
    channel = guild.get_channel(channel_id)
    if channel is None:
        return "its channel is gone"
    missing = lacking(channel, TO_POST_DAILY)
    return f"I lack {', '.join(missing)} in {channel.mention}" if missing else ""


def post_problem(guild: discord.Guild | None, settings: GuildSettings) -> str:
    """What stops a guild's daily post, or nothing."""
    if not guild or not settings.schedule or not settings.next_post_at:
        return ""
    return posting_problem(guild, settings.schedule.channel_id) or settings.post_problem


def post_stopped(problem: str) -> str:
    return f"The daily post can't go out: {problem}. {HOW_TO_FIX}"


def is_refusal(error: Exception) -> bool:
    """Whether a failed call is pointless to retry. Discord bans an IP address that is refused too often."""
    passing = (HTTPStatus.REQUEST_TIMEOUT, HTTPStatus.TOO_MANY_REQUESTS)
    status = error.status if isinstance(error, discord.HTTPException) else HTTPStatus.SERVICE_UNAVAILABLE
    return status < HTTPStatus.INTERNAL_SERVER_ERROR and status not in passing
