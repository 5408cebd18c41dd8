"""What every board needs to know about a server: the game that it mainly plays."""

from collections.abc import Mapping
from datetime import date

from bot.client import Wordhive
from bot.games import WORDLE, Game
from bot.games.calendar import DAY, newest_live
from bot.store.guilds import GuildSettings

LATELY = 28 * DAY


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
