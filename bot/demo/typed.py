"""Commands typed out in full, like `/bee letters:ifmduhe`. Discord runs those; simcord's page sends them as chat."""

import asyncio
import re
from collections.abc import Sequence

import discord
import simcord
from simcord.preview import Preview

from bot.client import Wordhive


async def run_typed_commands(
    env: simcord.Env,
    bot: Wordhive,
    channel: simcord.ChannelHandle,
    members: Sequence[simcord.MemberActor],
    preview: Preview,
) -> None:
    typed: asyncio.Queue[discord.Message] = asyncio.Queue()

    @bot.listen()
    async def on_message(message: discord.Message) -> None:
        if message.content.startswith("/"):
            typed.put_nowait(message)

    while message := await typed.get():
        await _until_idle(env)
        author = next(member for member in members if member.id == message.author.id)
        command, *pairs = (part.strip() for part in re.split(r"\s([a-z]+):", message.content[1:], maxsplit=4))
        values = {"true": True, "false": False} | {member.name.split()[0].lower(): member for member in members}
        options = {
            name: values.get(text.lower().lstrip("@"), text) for name, text in zip(pairs[::2], pairs[1::2], strict=True)
        }
        try:
            await author.slash(channel, command, **options)
            await author.delete(message)
        except simcord.SetupError:
            await message.reply("That isn't a command that I can run. Type / and pick one from the list.")
        await preview.refresh()


async def _until_idle(env: simcord.Env) -> None:
    """simcord does one thing at a time, and is still delivering the message."""
    while True:
        try:
            return await env.settle()
        except simcord.SetupError:
            await asyncio.sleep(0.02)
