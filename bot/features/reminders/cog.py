"""/remind, and sending each reminder when its hour comes."""

import logging
from collections.abc import Mapping
from dataclasses import replace
from datetime import date, timedelta

import discord
from discord import app_commands
from discord.ext import commands

from bot.client import Wordhive
from bot.games import WORDLE, Game
from bot.games.calendar import DAY
from bot.league.schedule import next_time, parse_time, parse_zone
from bot.services.names import person
from bot.store.posts import Reminder
from bot.ui import options
from bot.ui.answer import Cog, Seen, action, answers
from bot.ui.reply import Reply, button, key, link
from bot.ui.wording import escape
from solver.errors import Mistake

log = logging.getLogger(__name__)

MOST_GAMES = 4
HOW = "Pick an hour, as in `/remind time:8pm`"
SHORTEST_STREAK = 2
TOO_LATE = timedelta(hours=1)  # A reminder that is this late, as after the bot was down, is not sent.


class Reminders(Cog):
    @app_commands.command(description="A private nudge on days when your streak is at risk")
    @app_commands.describe(at="When, as in 8pm or 20:30", timezone="A big city near you. By default, the server's")
    @app_commands.rename(at="time")
    @options.zones
    @answers(Seen.BY_CALLER)
    async def remind(
        self, interaction: discord.Interaction, at: str | None = None, timezone: str | None = None
    ) -> Reply:
        guild_id, user = self.guild_id(interaction), person(interaction.user)
        old = await self.store.reminders.get(guild_id, interaction.user.id)
        hour = parse_time(at) if at else old.at if old and timezone else None
        if hour is None:
            return _state(old)
        known = old or (await self.store.guilds.get(guild_id)).schedule
        zone = parse_zone(timezone) if timezone else known.zone if known else None
        if zone is None:
            raise Mistake(f"Which time zone is that in? Add yours, as in /remind time:{hour:%H:%M} timezone:London")
        if not (player := (await self.store.players.enrol(guild_id, [user])).get(user)):
            raise Mistake("You opted out, so I have no streak to remind you of. /results rejoin opts back in.")
        reminder = Reminder(guild_id, interaction.user.id, player.id, hour, zone, next_time(hour, zone, self.bot.now()))
        await self.store.reminders.save(reminder)
        self.bot.wake_scheduler()
        return _state(reminder)

    @action("remind.stop", Seen.IN_PLACE)
    async def stop(self, interaction: discord.Interaction, guild_id: str) -> Reply:
        await self.store.reminders.stop(int(guild_id), interaction.user.id)
        return Reply("No more reminders. `/remind` in your server starts them again.")

    @commands.Cog.listener()
    async def on_scheduler_wake(self) -> None:
        await self.bot.wait_until_ready()
        now = self.bot.now()
        if not await self.store.reminders.due(now):
            return
        # Schedule the next reminder before sending this one: a crash may lose a reminder, but never repeats one.
        async with self.store.transaction():
            due = [one for one in await self.store.reminders.due(now) if one.guild_id not in self.bot.behind]
            for reminder in due:
                await self.store.reminders.save(replace(reminder, due_at=next_time(reminder.at, reminder.zone, now)))
        for reminder in due:
            if reminder.due_at and now - reminder.due_at < TOO_LATE:
                await self._send(reminder)

    async def _send(self, reminder: Reminder) -> None:
        guild = self.bot.get_guild(reminder.guild_id)
        if not guild or not (at_risk := await self._at_risk(reminder)):
            return
        try:
            channel = await self.bot.create_dm(discord.Object(reminder.user_id))
            await channel.send(**_nudge(guild.id, guild.name, at_risk).to_send())
        except discord.Forbidden:
            await self.store.reminders.pause(reminder)
        except (discord.HTTPException, OSError) as error:
            log.warning("Could not send a reminder: %s", error)

    async def _at_risk(self, reminder: Reminder) -> dict[Game, int]:
        """The streaks that ran up to yesterday, in games whose puzzle the player has not played today."""
        guild_id, player, at_risk = reminder.guild_id, reminder.player_id, {}
        for game in (await self.store.guilds.get(guild_id)).games:
            today = game.today(self.bot.now(), reminder.zone)
            mine = await self.store.results.career(game, player)
            in_app = game is WORDLE and player in await self.store.app_games.on(guild_id, today)
            streak = mine.streak_on(today - DAY)
            if streak >= SHORTEST_STREAK and not in_app and not mine.between(today, date.max):
                at_risk[game] = streak
        return at_risk


def _state(reminder: Reminder | None) -> Reply:
    if not reminder:
        return Reply(f"{HOW}, and I'll DM you then on days when a streak of yours is at risk.")
    if not reminder.due_at:
        return Reply(
            "Your DMs were closed when I last tried, so I stopped. "
            f"Allow Direct Messages in this server's Privacy Settings. Then start again: {HOW.lower()}."
        )
    when = f"{reminder.at:%H:%M}, {reminder.zone.key.replace('_', ' ')} time"
    return Reply(
        f"⏰ I'll DM you at **{when}**, but only on a day when a streak of yours is at risk.",
        controls=[button("Stop reminders", key("remind.stop", reminder.guild_id))],
    )


def _nudge(guild_id: int, server: str, streaks: Mapping[Game, int]) -> Reply:
    games = sorted(streaks, key=streaks.__getitem__, reverse=True)[:MOST_GAMES]
    lines = [f"🔥 Your **{streaks[game]}-day {game.title}** streak needs today's puzzle." for game in games]
    controls = [link(f"Play {game.title}", game.link) for game in games if game.link]
    controls.append(button("Stop reminders", key("remind.stop", guild_id)))
    return Reply("\n".join([*lines, f"Played already? Paste it in {escape(server)}."]), controls=controls)


async def setup(bot: Wordhive) -> None:
    await bot.add_cog(Reminders(bot))
