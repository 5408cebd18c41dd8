"""The official Wordle app's recaps and cards: whose scores they give, and for which puzzle."""

import asyncio
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from datetime import date

import aiohttp
import discord

from bot.games import WORDLE, Refusal, Result
from bot.games.app import AppCard, AppRecap, Progress, finished_game
from bot.league.admission import Person, Share, Source
from bot.league.app_recaps import day_by_clock
from bot.readers.screenshots import read_card
from bot.services.intake import Intake
from bot.services.names import person
from bot.store import Store
from bot.store.guilds import GuildSettings
from solver.errors import Mistake

LARGEST_PICTURE = 500_000  # Bytes.
PICTURE_SECONDS = 10  # The download timeout. The channel's next paste cannot be recorded until the download ends.
MAYBE_UNFINISHED = WORDLE.refuse(
    "not played to the end", "The app doesn't say who played to the end. If you did, paste your share to have it count."
)


def launcher(message: discord.Message) -> Person | None:
    """The member who opened the app, for a message that it posted in response."""
    return person(message.interaction_metadata.user) if message.interaction_metadata else None


async def with_picture(card: AppCard, message: discord.Message) -> AppCard:
    """Add to an app card the puzzle number and grids in its picture, if the picture can be fetched and read."""
    match message.attachments:
        case [picture] if picture.size <= LARGEST_PICTURE:
            with suppress(discord.HTTPException, aiohttp.ClientError, TimeoutError, Mistake):
                data = await asyncio.wait_for(picture.read(), PICTURE_SECONDS)
                if seen := await asyncio.to_thread(read_card, data):
                    return replace(card, number=seen.number, grids=seen.grids)
    return card


async def record_card(intake: Intake, settings: GuildSettings, message: discord.Message, card: AppCard) -> None:
    """Store who is playing on an app card. A grid is stored only from a card with one player and one finished grid."""
    store, by_clock = intake.store, message.created_at.astimezone(settings.zone).date()
    day = by_clock if card.number is None else WORDLE.day(card.number)
    members = [one for name in card.names if (one := await store.players.resolve(settings.id, name)).user_id]
    if opener := launcher(message):
        members = [opener] if card.is_solo else [opener, *members]
    is_own = card.is_solo and len(card.grids) == 1 and card.progress is not Progress.UNFINISHED
    grid = card.grids[0] if is_own and finished_game(day, card.grids[0]) else ""
    grids = {player.id: grid for player in (await store.players.enrol(settings.id, members)).values()}
    card = replace(card, has_others=card.has_others or len(grids) < len(card.names))
    await store.app_games.put(message.id, day, card, grids)
    if card.number is not None and await store.app_recaps.learn_from_cards(settings.id, message.id):
        await intake.place_app_recaps(settings.id)


async def add_recaps(
    intake: Intake, settings: GuildSettings, recaps: Sequence[tuple[discord.Message, AppRecap]]
) -> dict[int, date]:
    """Store the app recaps that are new, work out their days, and return those days by message id.

    A recap is read only once, as a second reading might match its names to other players and count scores twice.
    """
    table, added = intake.store.app_recaps, []
    for message, recap in recaps:
        day = day_by_clock(message.created_at, settings.zone)
        if await table.add(settings.id, message.channel.id, message.id, recap.streak, day):
            await table.learn_from_cards(settings.id, message.id)
            added.append(message.id)
    days = await intake.place_app_recaps(settings.id) if added else {}
    return {message_id: days[message_id] for message_id in added}


async def recap_shares(
    store: Store, guild_id: int, message: discord.Message, recap: AppRecap, day: date
) -> tuple[list[tuple[Person, Share]], list[Refusal]]:
    """The scores in a recap, and a refusal for each player who may have lost or may have stopped early."""
    cards = await store.app_games.on(guild_id, day)
    # When nobody won, the recap lists those who gave up as well as those who lost.
    progress = {} if recap.streak else await store.app_games.progress(guild_id, day, message.id)
    mentioned = {user.id: person(user) for user in message.mentions}
    listed = [who for who, _ in recap.scores]
    shares, refusals = [], []
    for n, (who, guesses) in enumerate(recap.scores):
        if isinstance(who, int):
            player = mentioned.get(who, Person(who, ""))
        else:
            player = await store.players.resolve(guild_id, who)
            if player.user_id in listed or listed.count(who) > 1:  # Players who share a name each keep their score.
                player = Person(None, f"{who} ({earlier + 1})" if (earlier := listed[:n].count(who)) else who)
        if (said := progress.get(who) or progress.get(None)) is Progress.MIXED:
            refusals.append(MAYBE_UNFINISHED)
        elif said is not Progress.UNFINISHED:
            member = await store.players.find(guild_id, player.user_id or 0)
            card = cards.get(member.id) if member else None
            grid = card.grid if card and card.score == guesses else ""
            result = Result(WORDLE.key, day, guesses, solved=guesses is not None, grid=grid)
            shares.append((player, Share(result, Source.RECAP, message.id)))
    return shares, refusals
