"""The settings panel."""

from datetime import datetime
from typing import Any

import discord
from discord import ui

from bot.games import FIRST_FIVE
from bot.league.schedule import NOON
from bot.store.guilds import GuildSettings
from bot.ui.reply import Reply, button, key


def stopped(problem: str) -> str:
    return f"The daily post can't go out: {problem}. Fix that, or pick another channel with `/setup`."


def panel(guild: GuildSettings, next_post: datetime | None, problem: str) -> Reply:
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


def _controls(guild: GuildSettings) -> list[ui.Item[Any]]:
    post, reactions = ("off" if guild.next_post_at else "on"), ("off" if guild.reactions else "on")
    games = [
        discord.SelectOption(label=game.title, value=game.key, default=game.key not in guild.games_off)
        for game in FIRST_FIVE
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
