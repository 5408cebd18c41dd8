"""Commands typed out in full, like `/bee letters:ifmduhe`. Discord runs those; simcord's page sends them as chat."""

import asyncio
import re
from collections.abc import Sequence
from typing import Any

import discord
import simcord
from discord import app_commands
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
        try:
            command, options = _read(message.content, bot, members)
            await author.slash(channel, command, **options)
            await author.delete(message)
        except (LookupError, simcord.SetupError):
            await message.reply("That isn't a command that I can run. `/help` lists them.")
        await preview.refresh()


def _read(text: str, bot: Wordhive, members: Sequence[simcord.MemberActor]) -> tuple[str, dict[str, Any]]:
    commands = {c.qualified_name: c for c in bot.tree.walk_commands() if isinstance(c, app_commands.Command)}
    name = re.split(r"\s[a-z]+:", text[1:])[0].strip()
    known = {option.display_name for option in commands[name].parameters}
    _, *pairs = re.split(rf"\s({'|'.join(known)}):", text)
    meanings = {"true": True, "false": False} | {member.name.split()[0].lower(): member for member in members}
    values = (meanings.get(value.strip(" @").lower(), value.strip()) for value in pairs[1::2])
    return name, dict(zip(pairs[::2], values, strict=True))


async def _until_idle(env: simcord.Env) -> None:
    """simcord does one thing at a time, and is still delivering the message."""
    while True:
        try:
            return await env.settle()
        except simcord.SetupError:
            await asyncio.sleep(0.02)
