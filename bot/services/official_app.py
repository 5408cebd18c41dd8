"""The official Wordle app's recaps and cards: which puzzle each is for, and whose scores it gives."""

import asyncio
from contextlib import suppress
from datetime import date, tzinfo

import aiohttp
import discord

from bot.client import Wordhive
from bot.games import WORDLE, Result
from bot.games.app import APP_ID, AppRecap, finished_game, place_recap, read_players
from bot.games.calendar import oldest_open
from bot.league.admission import Person, Share, Source
from bot.readers.app_card import read_grid
from bot.services.intake import Intake
from bot.services.names import person
from bot.store import Store
from bot.store.guilds import GuildSettings

LARGEST_PICTURE = 500_000  # Bytes.


async def recap_shares(
    store: Store, guild_id: int, message: discord.Message, recap: AppRecap
) -> list[tuple[Person, Share]]:
    guild = await store.guilds.get(guild_id)
    # A recap is read once. Read again, its names might resolve another way, and then count twice.
    if WORDLE.key in guild.games_off or await store.channels.has_recap(message.id):
        return []
    day = await _place(store, guild_id, message.channel.id, message.id, recap, guild.zone)
    cards = await store.app_games.finished(guild_id, day)
    mentioned = {user.id: person(user) for user in message.mentions}
    listed = [who for who, _ in recap.scores]
    shares = []
    for n, (who, guesses) in enumerate(recap.scores):
        if isinstance(who, int):
            player = mentioned.get(who, Person(who, ""))
        else:
            player = await store.players.resolve(guild_id, who)
            if player.user_id in listed or listed.count(who) > 1:  # Namesakes, each with a score of their own.
                player = Person(None, f"{who} ({earlier + 1})" if (earlier := listed[:n].count(who)) else who)
        card = cards.get(player.user_id)
        grid = card.grid if card and card.score == guesses else ""
        result = Result(WORDLE.key, day, guesses, solved=guesses is not None, grid=grid)
        shares.append((player, Share(result, Source.RECAP, message.id)))
    return shares


async def place_recaps_again(intake: Intake, guild_id: int, zone: tzinfo) -> None:
    """Recaps read before the guild had a zone went by UTC, which puts a morning in Auckland on the day before."""
    store = intake.store
    async with store.transaction():
        for message_id, channel_id, streak, was in await store.channels.pop_recaps(guild_id):
            day = await _place(store, guild_id, channel_id, message_id, AppRecap(streak, ()), zone)
            if day != was:
                await intake.move(guild_id, message_id, was, day)


async def _place(store: Store, guild_id: int, channel_id: int, message_id: int, recap: AppRecap, zone: tzinfo) -> date:
    anchor = await store.channels.nearest_recap(channel_id, message_id)
    day = place_recap(recap, discord.utils.snowflake_time(message_id), zone, anchor)
    await store.channels.add_recap(guild_id, channel_id, message_id, recap.streak, day)
    return day


async def note_card(bot: Wordhive, settings: GuildSettings, message: discord.Message) -> None:
    """If this is one of the app's "was playing" cards, note who is on it, and the grid of a finished game."""
    if message.author.id != APP_ID or not (names := read_players(message.content)):
        return
    day = message.created_at.astimezone(settings.zone).date()  # The puzzle's number is only in the picture.
    if WORDLE not in settings.games or day < oldest_open(bot.now()):
        return
    launcher = [person(message.interaction_metadata.user)] if message.interaction_metadata else []
    members = [one for name in names if (one := await bot.store.players.resolve(settings.id, name)).user_id]
    playing, grid = (launcher + members, "") if names[1:] else (launcher or members, await _finished_grid(message, day))
    async with bot.store.transaction():
        await bot.store.app_games.drop_old(day)
        players = await bot.store.players.enrol(settings.id, playing)
        await bot.store.app_games.put(message.id, day, {player.id: grid for player in players.values()})
    bot.dispatch("playing_changed", settings.id)


async def _finished_grid(message: discord.Message, day: date) -> str:
    match message.attachments:
        case [picture] if picture.size <= LARGEST_PICTURE and "unfinished" not in (picture.description or ""):
            with suppress(discord.HTTPException, aiohttp.ClientError, TimeoutError):
                grid = await asyncio.to_thread(read_grid, await picture.read())
                return grid if finished_game(day, grid) else ""
    return ""
