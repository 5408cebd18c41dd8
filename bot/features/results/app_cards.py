"""Noting who is playing in the official app, and the score on their card."""

import asyncio
from contextlib import suppress
from datetime import date

import aiohttp
import discord
from discord.ext import commands

from bot.games import WORDLE
from bot.games.app import APP_ID, finished_game, read_players
from bot.games.calendar import oldest_open
from bot.readers.app_card import read_grid
from bot.services.names import person
from bot.ui.answer import Cog

LARGEST_PICTURE = 500_000  # Bytes.


class OfficialApp(Cog):
    async def cog_load(self) -> None:
        self._latest: dict[int, discord.Message] = {}  # Of each card being read, since an edit may overtake it.

    @commands.Cog.listener()
    async def on_raw_message_edit(self, event: discord.RawMessageUpdateEvent) -> None:
        await self.read_card(event.message)

    @commands.Cog.listener("on_message")
    @commands.Cog.listener("on_missed_app_message")
    async def read_card(self, message: discord.Message) -> None:
        if message.author.id != APP_ID or not message.guild or not (names := read_players(message.content)):
            return
        self._latest[message.id] = message
        try:
            await self._note(message.guild.id, message, names)
        finally:
            if self._latest.get(message.id) is message:
                del self._latest[message.id]

    async def _note(self, guild_id: int, message: discord.Message, names: list[str]) -> None:
        settings = await self.store.guilds.get(guild_id)
        day = message.created_at.astimezone(settings.zone).date()  # The puzzle's number is only in the picture.
        watched = settings.records_in(message.channel.id, getattr(message.channel, "parent_id", None))
        if not watched or WORDLE not in settings.games or day < oldest_open(self.bot.now()):
            return
        launcher = [person(message.interaction_metadata.user)] if message.interaction_metadata else []
        named = [await self.store.players.resolve(guild_id, name) for name in names]
        members = [someone for someone in named if someone.user_id]
        if len(names) == 1:
            playing, grid = launcher or members, await _finished_grid(message, day)
        else:
            playing, grid = launcher + members, ""
        if self._latest.get(message.id) is message:
            async with self.store.transaction():
                await self.store.app_games.drop_old(day)
                players = await self.store.players.enrol(guild_id, playing)
                await self.store.app_games.put(message.id, day, {player.id: grid for player in players.values()})
            self.bot.dispatch("playing_changed", guild_id)


async def _finished_grid(message: discord.Message, day: date) -> str:
    match message.attachments:
        case [picture] if picture.size <= LARGEST_PICTURE and "unfinished" not in (picture.description or ""):
            with suppress(discord.HTTPException, aiohttp.ClientError, TimeoutError):
                grid = await asyncio.to_thread(read_grid, await picture.read())
                return grid if finished_game(day, grid) else ""
    return ""
