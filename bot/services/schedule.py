"""The timer for posts and reminders, and when a daily post is due."""

from datetime import date, datetime, timedelta

from discord.ext import commands, tasks

from bot.client import Wordhive
from bot.league.schedule import Schedule
from bot.store import Store
from bot.store.guilds import GuildSettings

LONGEST_SLEEP = timedelta(hours=12)


class Timer(commands.Cog):
    """Dispatches `scheduler_wake` when something is due. Code that sets a due time must call `bot.wake_scheduler()`."""

    def __init__(self, bot: Wordhive) -> None:
        self.bot, self._next_due, self._was_woken = bot, bot.now(), False

    async def cog_load(self) -> None:
        self._poll.start()

    async def cog_unload(self) -> None:
        self._poll.cancel()

    @tasks.loop(seconds=30)
    async def _poll(self) -> None:
        """One long sleep would miss a suspended machine or a corrected clock, so the clock is read often."""
        if self.bot.is_ready() and (self._was_woken or self.bot.now() >= self._next_due):
            self.bot.dispatch("timer_check")

    @commands.Cog.listener()
    async def on_timer_check(self) -> None:
        now, store = self.bot.now(), self.bot.store
        self._next_due, self._was_woken = now, False  # If a query fails, the next poll tries again.
        booked = [await table.next_due() for table in (store.guilds, store.posts, store.live_boards, store.reminders)]
        self._next_due = min([*filter(None, booked), now + LONGEST_SLEEP])
        if self._next_due <= now or await store.titles.queued_guilds():
            self.bot.wake_scheduler()

    @commands.Cog.listener("on_scheduler_wake")
    @commands.Cog.listener("on_results_changed")
    async def _check_at_next_poll(self, *_: object) -> None:
        self._was_woken = True


async def setup(bot: Wordhive) -> None:
    await bot.add_cog(Timer(bot))


async def queue_post(store: Store, guild_id: int, now: datetime) -> None:
    """If the guild's post is due, queue the latest day that has not been posted, and set the next post's time."""
    async with store.transaction():
        guild = await store.guilds.get(guild_id)
        plan, due = guild.schedule, guild.next_post_at
        if not plan or not due or due > now:  # Something else has already queued the post or changed the schedule.
            return
        board, posted = plan.board_at(now), await store.posts.last_day(guild_id)
        played = await store.results.last_played(guild, board) or board
        # If the latest day has no results yet, its post waits in the outbox for the first one.
        if days := {day for day in (played, board) if day >= plan.board_at(due) and day > posted}:
            await store.posts.add(guild_id, days, plan.channel_id, now)
        await store.guilds.change(guild_id, next_post_at=plan.next_after(now))


async def first_due(store: Store, guild: GuildSettings, plan: Schedule, now: datetime) -> datetime:
    """When a new schedule first posts. If it would skip the old schedule's next day, that post keeps its old time."""
    due, old, owed_at = plan.next_after(now), guild.schedule, guild.next_post_at
    running = await store.posts.last_day(guild.id) > date.min
    return min(owed_at, due) if running and old and owed_at and old.board_at(owed_at) < plan.board_at(due) else due


async def next_post(store: Store, guild: GuildSettings) -> datetime | None:
    """When the next post comes. This skips times whose day is already posted, as after a change of time or zone."""
    plan, due, posted = guild.schedule, guild.next_post_at, await store.posts.last_day(guild.id)
    while plan and due and plan.board_at(due) <= posted:
        due = plan.next_after(due)
    return due
