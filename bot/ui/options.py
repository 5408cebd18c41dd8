"""Options that several commands share."""

import re
from collections.abc import Sequence
from datetime import date
from typing import cast

import discord
from discord import app_commands

from bot.client import Wordhive
from bot.games import FIRST_FIVE, Game
from bot.games.calendar import DAY, parse_date
from bot.league.schedule import zones_like
from solver.errors import Mistake

MOST_CHOICES = 25


async def _game_choices(interaction: discord.Interaction, typed: str) -> list[app_commands.Choice[str]]:
    """Suggest the games that the guild has played, or FIRST_FIVE if none. Others appear once the user starts typing."""
    store, guild_id = cast(Wordhive, interaction.client).store, interaction.guild_id or 0
    settings, played = await store.guilds.get(guild_id), await store.games.played(guild_id)
    own = [game for game in settings.games if game.key in played]
    if typed.strip():
        offered = own + [game for game in settings.catalogue.values() if game not in own]
    else:
        offered = own or [game for game in settings.games if game in FIRST_FIVE]
    wanted = typed.strip().casefold()
    found = [game for game in offered if wanted in game.title.casefold() or wanted in game.key]
    return [app_commands.Choice(name=game.title, value=game.key) for game in found[:MOST_CHOICES]]


async def _zone_choices(_: discord.Interaction, typed: str) -> list[app_commands.Choice[str]]:
    return choices(zones_like(typed))


games = app_commands.autocomplete(game=_game_choices)
zones = app_commands.autocomplete(timezone=_zone_choices)


async def game(bot: Wordhive, guild_id: int, text: str) -> Game:
    """The guild's game that a `game` option or a button names."""
    catalogue = (await bot.store.guilds.get(guild_id)).catalogue
    if found := catalogue.named(text):
        return found
    like = [game.title for game in catalogue.values() if text.strip().casefold() in game.title.casefold()]
    if 0 < len(like) <= 3:
        raise Mistake(f"Did you mean {' or '.join(like)}? Pick it from the list.")
    raise Mistake("I don't know that game. Pick one from the list. An admin can add one with Apps > Track this game.")


def choices(names: Sequence[str]) -> list[app_commands.Choice[str]]:
    return [app_commands.Choice(name=name, value=name) for name in names[:MOST_CHOICES]]


async def puzzle_day(bot: Wordhive, guild_id: int, game: Game, text: str | None, user_id: int = 0) -> date:
    """The day that a `puzzle` option means to a member."""
    today = await bot.today(guild_id, game, user_id)
    if text and user_id:  # A late paste can put a member's "today" behind the server's. "Yesterday" must not shift.
        today = max(today, await bot.today(guild_id, game))
    return parse_day(text, game, today, game.newest(bot.now()))


def parse_day(text: str | None, game: Game, today: date, newest: date) -> date:
    """The day of the puzzle given as a number, a date, "today" or "yesterday". `newest` is the latest that is out."""
    day = _read_day((text or "today").strip().lower(), game, today)
    if day is None:
        number = f"a puzzle number such as {game.number(today)}, " if game.first_number is not None else ""
        raise Mistake(f"I can't tell which day that is. Give {number}a date such as {today}, or yesterday.")
    if day > newest:
        raise Mistake(f"{game.label(day)} isn't out yet. Pick an earlier one.")
    if day < game.first_day:
        raise Mistake(f"{game.title} began on {game.first_day}. Pick a later day.")
    return day


def _read_day(text: str, game: Game, today: date) -> date | None:
    if text in ("today", "yesterday"):
        return today - DAY * (text == "yesterday")
    if game.first_number is not None and re.fullmatch(r"#?(\d{1,2}[,.'’\s]?\d{3}|\d{1,3})", text):
        return game.day(int(re.sub(r"\D", "", text)))
    days = set(parse_date(text, today).values())
    return days.pop() if len(days) == 1 else None  # 1/12/2026 could be either way round.
