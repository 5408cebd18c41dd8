"""Replies about reminders, and the reminder itself."""

from collections.abc import Mapping

from bot.games import Game
from bot.store.reminders import Reminder
from bot.ui.reply import Reply, button, key, link
from bot.ui.wording import escape

MOST_GAMES = 4
HOW = "Pick an hour, as in `/remind time:8pm`"


def state(reminder: Reminder | None) -> Reply:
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


def nudge(guild_id: int, server: str, streaks: Mapping[Game, int]) -> Reply:
    games = sorted(streaks, key=streaks.__getitem__, reverse=True)[:MOST_GAMES]
    lines = [f"🔥 Your **{streaks[game]}-day {game.title}** streak needs today's puzzle." for game in games]
    controls = [link(f"Play {game.title}", game.link) for game in games if game.link]
    controls.append(button("Stop reminders", key("remind.stop", guild_id)))
    return Reply("\n".join([*lines, f"Played already? Paste it in {escape(server)}."]), controls=controls)


def stopped() -> Reply:
    return Reply("No more reminders. `/remind` in your server starts them again.")
