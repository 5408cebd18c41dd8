"""Getting a group going: the greeting, the help and the settings panel."""

from collections.abc import Sequence
from datetime import datetime
from typing import Any

import discord
from discord import ui

from bot.games import GAMES
from bot.schedule import NOON
from bot.store.guilds import Guild
from bot.views.reply import HONEY, Reply, button, card, key

BY_HAND = "`/results submit`, or long-press or right-click a share and pick Apps, then Record result"
KEEP_SCORE = """Paste a share from Wordle, Connections, Strands, the Mini or the Bee.
`/today` everyone's attempts
`/leaderboard` who's ahead
`/stats` your record
`/compare` head to head
`/results` correct, import, export, delete
`/setup` the daily post, for admins"""
GET_UNSTUCK = """`/bee` private hints to the pangram
`/wordle next` what to play
`/wordle review` your skill and luck
`/wordle starters` the best openers"""


def greeting(*, reads_messages: bool) -> Reply:
    """Plain text, so that it shows even without Embed Links."""
    record = "Paste your Wordle share here and I'll record it" if reads_messages else f"Record a result with {BY_HAND}"
    return Reply(
        "🐝 **Hello! I keep score for the NYT word games.**\n"
        f"1. {record}.\n"
        "2. See who's ahead with `/leaderboard`.\n"
        "3. An admin can start a daily post with `/setup`, and bring in past results with `/results import`.\n\n"
        "Stuck on the Bee? Try `/bee`. `/help` has the rest."
    )


def help_card(problems: Sequence[str], *, in_guild: bool) -> Reply:
    lines = [f"⚠️ {problem}" for problem in problems]
    sections = {"Keep score": KEEP_SCORE if in_guild else "Add me to a server.", "Get unstuck": GET_UNSTUCK}
    return card("🐝 wordhive", lines, HONEY, sections=sections)


def stopped(problem: str) -> str:
    return f"The daily post can't go out: {problem}. Fix that, or pick another channel with `/setup`."


def panel(guild: Guild, next_post: datetime | None, problem: str) -> Reply:
    lines = [f"⚠️ {stopped(problem)}", ""] if problem else []
    if plan := guild.schedule:
        board = "yesterday's" if plan.at < NOON else "that day's"
        zone = plan.zone.key.replace("_", " ")
        lines.append(f"**Daily post:** {board} board in <#{plan.channel_id}> at {plan.at:%H:%M}, {zone} time.")
        if next_post:
            when = f"{discord.utils.format_dt(next_post, 'f')} ({discord.utils.format_dt(next_post, 'R')})"
            lines.append(f"The next comes {when}, if anyone has played.")
        else:
            lines.append("It is turned off.")
        if plan.zone.key == "UTC":
            lines.append("To use your own time zone, run `/setup` with `timezone`.")
    else:
        lines.append("**Daily post:** not set. Try `/setup time:9am timezone:Europe/London`.")
    games = ", ".join(game.title for game in guild.games)
    lines += [
        "",
        f"**Games:** {games or 'none'}",
        f"**Recording in:** {f'<#{guild.record_channel_id}>' if guild.record_channel_id else 'every channel'}",
        f"**Reactions:** {'on' if guild.reactions else 'off'}",
    ]
    return Reply("\n".join(lines), controls=_controls(guild))


def _controls(guild: Guild) -> list[ui.Item[Any]]:
    post, reactions = ("off" if guild.next_post_at else "on"), ("off" if guild.reactions else "on")
    games = [
        discord.SelectOption(label=game.title, value=game.key, default=game.key not in guild.games_off)
        for game in GAMES.values()
    ]
    return [
        button("Preview", key("setup.preview"), discord.ButtonStyle.primary),
        button(f"Turn post {post}", key("setup.post", post), enabled=bool(guild.schedule)),
        button(f"Turn reactions {reactions}", key("setup.reactions", reactions)),
        ui.Select(
            custom_id=key("setup.games"), placeholder="No games", options=games, min_values=0, max_values=len(games)
        ),
        ui.ChannelSelect(
            custom_id=key("setup.record"),
            placeholder="Record in one channel only",
            channel_types=[discord.ChannelType.text, discord.ChannelType.news, discord.ChannelType.forum],
            default_values=[discord.Object(guild.record_channel_id)] if guild.record_channel_id else [],
            min_values=0,
        ),
    ]
