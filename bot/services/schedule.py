"""The daily post: when one is due, and for which day."""

from dataclasses import replace
from datetime import date, datetime

from bot.league.schedule import Schedule
from bot.store import Store
from bot.store.guilds import GuildSettings


async def queue_post(store: Store, guild_id: int, now: datetime) -> None:
    """If the guild's time has come, queue the latest board that it is owed, and book the next time."""
    async with store.transaction():
        guild = await store.guilds.get(guild_id)
        plan, due = guild.schedule, guild.next_post_at
        if not plan or not due or due > now:  # Another process was quicker.
            return
        board, posted = plan.board_at(now), await store.posts.last_day(guild_id)
        played = await store.results.last_played(guild, board) or board
        # With no results yet, the latest board waits in the outbox for its first.
        if days := {day for day in (played, board) if day >= plan.board_at(due) and day > posted}:
            await store.posts.add(guild_id, days, plan.channel_id, now)
        await store.guilds.save(replace(guild, next_post_at=plan.next_after(now)))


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
