"""The settings panel, and the form for a server's first settings."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass
from datetime import datetime
from typing import Any

import discord
from discord import ui

from bot.features.setup.game_views import history_offer
from bot.features.setup.rules import calendar_name, scoring_options
from bot.games import FIRST_FIVE, Game
from bot.league.schedule import NOON
from bot.store.guilds import GuildSettings
from bot.ui.links import history_button, preview_button, setup_button
from bot.ui.options import MOST_CHOICES
from bot.ui.permissions import HOW_TO_FIX, post_stopped
from bot.ui.reply import Field, Form, Reply, button, key
from bot.ui.wording import some

MOST_OFFERS = 3


@dataclass(frozen=True, slots=True)
class Panel:
    settings: GuildSettings
    next_post: datetime | None
    post_problem: str
    live_problem: str
    played: Collection[str]
    missed: Sequence[Game]  # Off, and pasted lately.
    turned_on: Sequence[Game]  # By the press that this answers.
    feed: Reply  # Empty for all but the bot's owner.

    @property
    def games(self) -> list[Game]:
        """Those worth showing: a new server has many more on than it plays."""
        catalogue = self.settings.catalogue.values()
        in_use = {*self.played, *(game.key for game in (*FIRST_FIVE, *self.missed, *self.turned_on))}
        return [game for game in catalogue if game.key in in_use or game.lesson]


def form(channel_id: int, scoring: str, at: str, zone: str) -> Form:
    channels: ui.ChannelSelect[Any] = ui.ChannelSelect(
        custom_id="channel",
        channel_types=[discord.ChannelType.text, discord.ChannelType.news],
        default_values=[discord.Object(channel_id)],
    )
    scorings: ui.Select[Any] = ui.Select(custom_id="scoring", options=scoring_options(scoring))
    fields: list[Field | ui.Label[Any]] = [
        ui.Label(text="Where does the daily post go?", component=channels),
        Field("time", "At what time?", "9am", value=at),
        Field("zone", "Which big city keeps your time?", "London, New York, Mumbai", value=zone),
        ui.Label(text="How do you keep score?", component=scorings),
    ]
    return Form("Set up wordhive", key("setup.filled"), fields)


def panel(state: Panel) -> Reply:
    guild = state.settings
    notices = [f"⚠️ {post_stopped(state.post_problem)}"] if state.post_problem else []
    if state.live_problem:
        notices.append(f"⚠️ The live board can't be shown: {state.live_problem}. {HOW_TO_FIX}")
    if state.turned_on:
        notices.append(history_offer(state.turned_on))
    on = [game.title for game in state.games if game.key not in guild.games_off]
    unplayed = len(guild.games) - len(on)
    lines = [
        *_daily_post(state),
        f"**Scoring:** {guild.rules.scoring}, in {calendar_name(guild.rules)}",
        f"**Live board:** {_place(guild.live_channel_id, 'off')}",
        f"**Games:** {some(on, 200) or 'none'}" + (f", and {unplayed} more if anyone plays them" if unplayed else ""),
        f"**Pasted lately, but off:** {some([game.title for game in state.missed], 120)}" if state.missed else "",
        f"**Recording in:** {_place(guild.record_channel_id, 'every channel')}",
        f"**Reactions:** {_reactions(guild)}",
        state.feed.text,
    ]
    text = "\n\n".join([*notices, "\n".join(filter(None, lines))])
    rows = [_offers(state), *_buttons(state), *([menu] for menu in _menus(state))]
    for place, row in enumerate(rows):
        for control in row:
            control.row = place
    return Reply(text, controls=[control for row in rows for control in row])


def _daily_post(state: Panel) -> list[str]:
    plan = state.settings.schedule
    if not plan:
        return ["**Daily post:** not set up."]
    board = "yesterday's" if plan.at < NOON else "that day's"
    zone = plan.zone.key.replace("_", " ")
    lines = [f"**Daily post:** {board} board in <#{plan.channel_id}> at {plan.at:%H:%M}, {zone} time."]
    if not state.next_post:
        lines.append("It is turned off.")
    elif not state.post_problem:
        when = f"{discord.utils.format_dt(state.next_post, 'f')} ({discord.utils.format_dt(state.next_post, 'R')})"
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


def _offers(state: Panel) -> list[ui.Item[Any]]:
    """What the panel's notices ask about."""
    primary = discord.ButtonStyle.primary
    offers = [history_button(game) for game in state.turned_on]
    offers += [button(f"Turn {game.title} on", key("setup.game", game.key), primary) for game in state.missed]
    return list(offers[:MOST_OFFERS])


def _buttons(state: Panel) -> list[list[ui.Item[Any]]]:
    """Two rows."""
    guild = state.settings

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
    return [main, [*extras, *state.feed.controls]]


def _menus(state: Panel) -> list[ui.Item[Any]]:
    guild = state.settings
    games = [
        discord.SelectOption(label=game.title, value=game.key, default=game.key not in guild.games_off)
        for game in state.games[:MOST_CHOICES]
    ]
    record_in = guild.record_channel_id
    # Discord refuses a menu that may be emptied unless it is also said not to be required.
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
