"""The daily post: deciding that one is due, and writing it."""

import asyncio
from dataclasses import replace
from datetime import UTC, date, datetime

from bot.games import GAMES
from bot.league.news import news
from bot.store import Store
from bot.store.guilds import Guild
from bot.views.daily import daily_post
from bot.views.reply import Reply


async def queue_post(store: Store, guild_id: int, now: datetime) -> None:
    """If the guild's time has come, queue the latest board that it is owed, and book the next time."""
    async with store.transaction():
        guild = await store.guilds.get(guild_id)
        plan, due = guild.schedule, guild.next_post_at
        if not plan or not due or due > now:  # Another process was quicker.
            return
        day = await latest_played(store, guild, plan.board_at(now))
        if day and day >= plan.board_at(due) and day > await store.posts.last_day(guild_id):
            await store.posts.add(guild_id, day, plan.channel_id, now)
        await store.guilds.save(replace(guild, next_post_at=plan.next_after(now)))


async def next_post(store: Store, guild: Guild) -> datetime | None:
    """When the next post comes. After a change of time or zone, the next time may fall on a day already posted."""
    plan, due, posted = guild.schedule, guild.next_post_at, await store.posts.last_day(guild.id)
    while plan and due and plan.board_at(due) <= posted:
        due = plan.next_after(due)
    return due


async def latest_played(store: Store, guild: Guild, last: date) -> date | None:
    games = [game for game in GAMES.values() if game.key not in guild.games_off]
    return max(filter(None, [await store.results.latest_day(guild.id, game, last) for game in games]), default=None)


async def write_post(store: Store, guild: Guild, day: date, posted_at: datetime) -> Reply | None:
    """The post for a day, or None if nobody played. Writing it again later gives the same news, with late results."""
    games = [game for game in GAMES.values() if game.key not in guild.games_off]
    played = {game.key: records for game in games if (records := await store.results.on(guild.id, game, day))}
    if not played:
        return None
    scores = await store.results.scores(guild.id, GAMES[next(iter(played))])
    previous, zone = await store.posts.previous(guild.id, day), guild.schedule.zone if guild.schedule else UTC
    told = await asyncio.to_thread(news, scores, day, posted_at, previous, zone)
    return daily_post(day, played, told, await store.players.names(guild.id))
