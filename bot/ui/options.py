"""Options that several commands share."""

import re
from collections.abc import Sequence
from contextlib import suppress
from datetime import date, datetime

from discord import app_commands

from bot.client import Wordhive
from bot.games import GAMES, Game
from bot.games.calendar import DAY, newest_live
from solver.errors import Mistake

_NAMED_MONTH = ("%d %b %Y", "%d %B %Y", "%b %d %Y", "%B %d %Y")

games = app_commands.choices(game=[app_commands.Choice(name=game.title, value=game.key) for game in GAMES.values()])


def choices(names: Sequence[str]) -> list[app_commands.Choice[str]]:
    """For autocomplete, which shows 25 at most."""
    return [app_commands.Choice(name=name, value=name) for name in names[:25]]


async def puzzle_day(bot: Wordhive, guild_id: int, game: Game, text: str | None) -> date:
    """The day that a `puzzle` option means in a guild."""
    return parse_day(text, game, await bot.today(guild_id, game), newest_live(bot.now()))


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
    with suppress(ValueError):
        return date.fromisoformat(text)
    # 1/12 could be either way round, so any other date must name its month.
    words = re.sub(r"(?<=\d)(st|nd|rd|th)\b|[,.]", " ", text)
    for layout in _NAMED_MONTH:
        for year in ("", today.year, today.year - 1):
            with suppress(ValueError):
                day = datetime.strptime(f"{words} {year}".strip(), layout).date()  # noqa: DTZ007
                if not year or day <= today + DAY:
                    return day
    return None
