"""The official Wordle app's recaps: which puzzle each is for, and whose scores it gives."""

from datetime import date, tzinfo

import discord

from bot.games import WORDLE, Result
from bot.games.app import AppRecap, place_recap
from bot.league.admission import Person, Share, Source
from bot.services.intake import Intake
from bot.services.names import person
from bot.store import Store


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
