"""The daily post: deciding that one is due, and writing it."""

import asyncio
from dataclasses import replace
from datetime import date, datetime

from bot.features.daily.views import daily_post
from bot.games.calendar import DAY
from bot.league.news import news
from bot.league.schedule import Schedule
from bot.store import Store
from bot.store.guilds import GuildSettings
from bot.ui.reply import Reply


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


async def queue_late_post(store: Store, guild_id: int, day: date, now: datetime) -> None:
    """Queue the post that found no results at its time. The official app tells of a day only when the next begins."""
    guild = await store.guilds.get(guild_id)
    plan = guild.schedule if guild.next_post_at else None
    if plan and day == plan.board_at(now) and day > await store.posts.last_day(guild_id):
        await store.posts.add(guild_id, day, plan.channel_id, now)


async def first_due(store: Store, guild: GuildSettings, plan: Schedule, now: datetime) -> datetime:
    """When a new schedule starts. If it would jump over the day that a running one owes, that day keeps its time."""
    due, old, owed_at = plan.next_after(now), guild.schedule, guild.next_post_at
    running = await store.posts.last_day(guild.id) > date.min
    return min(owed_at, due) if running and old and owed_at and old.board_at(owed_at) < plan.board_at(due) else due


async def next_post(store: Store, guild: GuildSettings) -> datetime | None:
    """When the next post comes. After a change of time or zone, the next time may fall on a day already posted."""
    plan, due, posted = guild.schedule, guild.next_post_at, await store.posts.last_day(guild.id)
    while plan and due and plan.board_at(due) <= posted:
        due = plan.next_after(due)
    return due


async def latest_played(store: Store, guild: GuildSettings, last: date) -> date | None:
    days = [await store.results.latest_day(guild.id, game, last) for game in guild.games]
    return max(filter(None, days), default=None)


async def write_post(store: Store, guild: GuildSettings, day: date, posted_at: datetime) -> Reply | None:
    """The post for a day, or None if nobody played. Writing it again later gives the same news, with late results."""
    played = {game: records for game in guild.games if (records := await store.results.on(guild.id, game, day))}
    if not played:
        return None
    # The group's main game leads even on a day off, or the week's crown could go to a game played once.
    last_played = {game: await store.results.latest_day(guild.id, game, day) for game in guild.games}
    lead = next(game for game, last in last_played.items() if last and last > day - 7 * DAY)
    scores, previous = await store.results.scores(guild.id, lead), await store.posts.previous(guild.id, day)
    told = await asyncio.to_thread(news, scores, day, posted_at, previous, guild.zone)
    return daily_post(day, lead, played, told, await store.players.names(guild.id))
