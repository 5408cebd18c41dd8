"""Commands typed out in full, like `/bee ifmduhe`. simcord's page sends those as chat, so they are run from here."""

import asyncio

import discord
import simcord
from discord import app_commands
from simcord.preview import Preview

from bot.demo.reading import Named, read_command, usage
from bot.demo.stage import CHANNEL, Demo
from solver.errors import Mistake


async def run_typed_commands(demo: Demo, preview: Preview) -> None:
    env, bot, channel, members = demo.env, demo.bot, demo.channel, demo.members
    typed: asyncio.Queue[discord.Message] = asyncio.Queue()

    @bot.listen()
    async def on_message(message: discord.Message) -> None:
        if message.content.startswith("/") and not message.author.bot:
            typed.put_nowait(message)

    commands = {c.qualified_name: c for c in bot.tree.walk_commands() if isinstance(c, app_commands.Command)}
    while message := await typed.get():
        await _until_idle(env)
        author = next(member for member in members if member.id == message.author.id)
        named: Named = {
            discord.AppCommandOptionType.user: {member.name.lower(): member for member in members} | {"me": author},
            discord.AppCommandOptionType.channel: {CHANNEL: channel},
        }
        await author.delete(message)  # As in Discord, what was typed never stays: it may hold the day's answer.
        try:
            name, options = read_command(message.content, commands, named)
            if (await author.slash(channel, name, **options)).modal:  # The page shows only forms that it asked for.
                await message.channel.send(f"That opens a form. Type just `/{name}`, and press Enter.")
        except Mistake as mistake:
            await message.channel.send(str(mistake))
        except simcord.SetupError:  # An option is missing, or out of range.
            await message.channel.send(usage(commands[name], named))
        await _until_idle(env)
        await preview.refresh()


async def _until_idle(env: simcord.Env) -> None:
    """simcord does one thing at a time, and may still be busy with the page."""
    while True:
        try:
            return await env.settle()
        except simcord.SetupError:
            await asyncio.sleep(0.02)
