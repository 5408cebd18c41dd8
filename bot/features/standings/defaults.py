"""What a command means when an option is left out."""

from collections.abc import Mapping
from datetime import date

from bot.client import Wordhive
from bot.games import WORDLE, Game
from bot.games.calendar import DAY, newest_live
from bot.league.periods import Period, Span
from bot.store import Store
from bot.store.guilds import GuildSettings

LATELY = 28 * DAY
TOO_YOUNG = {Period.MONTH: 7 * DAY, Period.YEAR: 31 * DAY}  # Until then, a recap is of the one before.


def main_game(results: Mapping[Game, int]) -> Game:
    """Wordle, unless another game has four times its results."""
    most_played = max(results, key=lambda game: results[game], default=WORDLE)
    return WORDLE if 4 * results.get(WORDLE, 0) > results.get(most_played, 0) else most_played


async def usual_game(bot: Wordhive, guild: GuildSettings, player_id: int | None = None) -> Game:
    """The main game of the group, or of one player, in the group's last four weeks of play, or else ever."""
    store = bot.store
    latest = await store.results.last_played(guild, newest_live(bot.now()))
    if not latest:
        return WORDLE
    lately = await store.results.counts(guild, latest - LATELY, latest, player_id)
    return main_game(lately or await store.results.counts(guild, date.min, latest, player_id))


async def span_to_recap(store: Store, guild: GuildSettings, period: Period, today: date) -> Span | None:
    """The latest that has results, passing over one that has only just begun, or has begun only further east."""
    current = period.around(today)
    is_young = today - current.first < TOO_YOUNG[period]
    before = await store.results.last_played(guild, current.first - DAY) if is_young else None
    day = before or await store.results.last_played(guild, current.last)
    return period.around(day) if day else None
