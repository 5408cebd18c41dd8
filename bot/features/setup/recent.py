"""A look at a channel's latest messages. Nothing in them is recorded."""

from contextlib import suppress

import discord

from bot.client import Wordhive
from bot.games import Catalogue, Result
from bot.services.messages import Channel
from bot.services.names import person
from bot.ui.permissions import TO_READ, lacking

RECENT = 200


async def recent_messages(bot: Wordhive, channel_id: int | None) -> list[discord.Message]:
    """Members' messages, oldest first. None at all if the bot cannot read there."""
    channel = bot.get_channel(channel_id or 0)
    if isinstance(channel, Channel) and bot.intents.message_content and not lacking(channel, TO_READ):
        with suppress(discord.HTTPException):
            latest = [message async for message in channel.history(limit=RECENT)]
            return [message for message in reversed(latest) if not message.author.bot]
    return []


def results_in(messages: list[discord.Message], games: Catalogue) -> list[tuple[str, Result]]:
    """What would count, and for whom."""
    found = []
    for message in messages:
        shares = games.read(message.content, message.created_at)
        games = games.with_numbering(shares)
        found += [(person(message.author).name, share) for share in shares if isinstance(share, Result)]
    return found
