"""The settings panel, and the form for a server's first settings."""

from collections.abc import Sequence
from datetime import datetime, timedelta
from typing import Any

import discord
from discord import ButtonStyle, ui

from bot.client import Wordhive
from bot.features.setup import feed
from bot.features.setup.game_views import history_offer
from bot.features.setup.rules import CALENDARS, calendar_of, scoring_options
from bot.games import FIRST_FIVE, Game
from bot.league.schedule import NOON
from bot.services.schedule import next_post
from bot.store.guilds import GuildSettings
from bot.ui.links import history_button, preview_button, setup_button
from bot.ui.options import MOST_CHOICES
from bot.ui.permissions import HOW_TO_FIX, post_problem, post_stopped, posting_problem
from bot.ui.reply import Field, Form, Reply, button, key
from bot.ui.wording import some

MOST_OFFERS = 3
LATELY = timedelta(days=30)  # How long the panel keeps mentioning that a game which is off was pasted.


def form(channel_id: str, scoring: str, at: str, zone: str) -> Form:
    channels: ui.ChannelSelect[Any] = ui.ChannelSelect(
        custom_id="channel",
        channel_types=[discord.ChannelType.text, discord.ChannelType.news],
        default_values=[discord.Object(channel_id)],
    )
    scorings: ui.Select[Any] = ui.Select(custom_id="scoring", options=scoring_options(scoring))
    fields = [
        ui.Label(text="Where does the daily post go?", component=channels),
        Field("time", "At what time?", "9am", value=at),
        Field("zone", "Which big city keeps your time?", "London, New York, Mumbai", value=zone),
        ui.Label(text="How do you keep score?", component=scorings),
    ]
    return Form("Set up wordhive", key("setup.filled"), fields)


async def panel(
    bot: Wordhive, interaction: discord.Interaction, guild: GuildSettings, turned_on: Sequence[Game] = ()
) -> Reply:
    """The /setup panel. `turned_on` lists the games that the user has just turned on."""
    pasted = await bot.store.games.missed(guild.id, bot.now().date() - LATELY)
    missed = [game for game in guild.catalogue.values() if game.key in pasted & guild.games_off]
    # A new server has many more games on than it plays, so only those in use are listed.
    in_use = {*await bot.store.games.played(guild.id), *(game.key for game in (*FIRST_FIVE, *missed, *turned_on))}
    listed = [game for game in guild.catalogue.values() if game.key in in_use or game.lesson]
    feed_switch = await feed.offer(bot, interaction.user)  # Empty for all but the bot's owner.

    server, live_in = bot.get_guild(guild.id), guild.live_channel_id
    notices = [f"⚠️ {post_stopped(problem)}"] if (problem := post_problem(server, guild)) else []
    if server and live_in and (live_problem := posting_problem(server, live_in)):
        notices.append(f"⚠️ The live board can't be shown: {live_problem}. {HOW_TO_FIX}")
    if turned_on:
        notices.append(history_offer(turned_on))
    on = [game.title for game in listed if game.key not in guild.games_off]
    unplayed = len(guild.games) - len(on)
    lines = [
        *_daily_post(guild, await next_post(bot.store, guild), is_stopped=bool(problem)),
        f"**Scoring:** {guild.rules.scoring}, in {CALENDARS[calendar_of(guild.rules)]}",
        f"**Live board:** {_place(live_in, 'off')}",
        f"**Games:** {some(on, 200) or 'none'}" + (f", and {unplayed} more if anyone plays them" if unplayed else ""),
        f"**Pasted lately, but off:** {some([game.title for game in missed], 120)}" if missed else "",
        f"**Recording in:** {_place(guild.record_channel_id, 'every channel')}",
        f"**Reactions:** {_reactions(guild)}",
        feed_switch.text,
    ]
    text = "\n\n".join([*notices, "\n".join(filter(None, lines))])

    offers = [history_button(game) for game in turned_on]
    offers += [button(f"Turn {game.title} on", key("setup.game", game.key), ButtonStyle.primary) for game in missed]
    rows: list[Sequence[ui.Item[Any]]] = [offers[:MOST_OFFERS], *_buttons(guild, feed_switch.controls)]
    rows += [[menu] for menu in _menus(guild, listed)]
    for place, row in enumerate(rows):
        for control in row:
            control.row = place
    return Reply(text, controls=[control for row in rows for control in row])


def _daily_post(guild: GuildSettings, due: datetime | None, *, is_stopped: bool) -> list[str]:
    if not (plan := guild.schedule):
        return ["**Daily post:** not set up."]
    board = "yesterday's" if plan.at < NOON else "that day's"
    zone = plan.zone.key.replace("_", " ")
    lines = [f"**Daily post:** {board} board in <#{plan.channel_id}> at {plan.at:%H:%M}, {zone} time."]
    if not due:
        lines.append("It is turned off.")
    elif not is_stopped:
        when = f"{discord.utils.format_dt(due, 'f')} ({discord.utils.format_dt(due, 'R')})"
        lines.append(f"The next comes {when}, if anyone has played.")
    if plan.zone.key == "UTC":
        lines.append("To use your own time zone, press **Change**.")
    return lines


def _place(channel_id: int | None, otherwise: str) -> str:
    return f"<#{channel_id}>" if channel_id else otherwise


def _reactions(guild: GuildSettings) -> str:
    if not guild.reactions:
        return "off"
    return "on, with a cheer for a rare feat" if guild.feats else "on"


def _buttons(guild: GuildSettings, for_owner: Sequence[ui.Item[Any]]) -> list[list[ui.Item[Any]]]:
    def switch(name: str, action: str, now: object, *, enabled: bool = True) -> ui.Item[Any]:
        wanted = "off" if now else "on"
        return button(f"Turn {name} {wanted}", key(action, wanted), enabled=enabled)

    main = [
        setup_button("Change" if guild.schedule else "Set up"),
        preview_button(),
        *([switch("post", "setup.post", guild.next_post_at)] if guild.schedule else []),
        button("Rules", key("rules.form")),
        button("All games", key("games.list")),
    ]
    extras = [
        switch("reactions", "setup.reactions", guild.reactions),
        switch("cheers", "setup.feats", guild.feats, enabled=guild.reactions),
        switch("live board", "setup.live", guild.live_channel_id),
    ]
    return [main, [*extras, *for_owner]]


def _menus(guild: GuildSettings, listed: Sequence[Game]) -> list[ui.Item[Any]]:
    games = [
        discord.SelectOption(label=game.title, value=game.key, default=game.key not in guild.games_off)
        for game in listed[:MOST_CHOICES]
    ]
    record_in = guild.record_channel_id
    # Discord rejects a menu with min_values=0 unless it also has required=False.
    return [
        ui.Select(
            custom_id=key("setup.games"),
            placeholder="No games",
            options=games,
            min_values=0,
            max_values=len(games),
            required=False,
        ),
        ui.ChannelSelect(
            custom_id=key("setup.record"),
            placeholder="Record in one channel only",
            channel_types=[discord.ChannelType.text, discord.ChannelType.news, discord.ChannelType.forum],
            default_values=[discord.Object(record_in)] if record_in else [],
            min_values=0,
            required=False,
        ),
    ]
