"""From a message to the results in it."""

from datetime import date, datetime

from bot.games.bee import Bee
from bot.games.calendar import newest_live, oldest_open
from bot.games.connections import Connections
from bot.games.game import Game, Refusal, Result
from bot.games.markup import clean
from bot.games.mini import Mini
from bot.games.strands import Strands
from bot.games.wordle import Wordle

WORDLE = Wordle()
GAMES: dict[str, Game] = {game.key: game for game in (WORDLE, Connections(), Strands(), Mini(), Bee())}


def read_shares(text: str, sent_at: datetime) -> list[Result | Refusal]:
    """Every share in a message, as a result or the reason that it cannot count. Chat gives nothing."""
    shares = find_shares(text)
    if not shares:
        return []
    oldest, newest = oldest_open(sent_at), newest_live(sent_at)
    return [check_day(share, oldest, newest) for share in shares]


def find_shares(text: str) -> list[Result | Refusal]:
    """A message's shares, game by game and each once, whatever their dates."""
    lowered = text.lower()
    games = [game for game in GAMES.values() if game.keyword in lowered]
    if not games:
        return []
    cleaned = clean(lowered)
    shares = [share for game in games for share in game.read(cleaned)]
    return shares if len(shares) < 2 else list(dict.fromkeys(shares))


def check_day(share: Result | Refusal, oldest: date, newest: date) -> Result | Refusal:
    """The share, unless it is a result for a puzzle outside these days."""
    if isinstance(share, Refusal) or oldest <= share.day <= newest:
        return share
    game = GAMES[share.game]
    if share.day > newest:
        return game.refuse("not out yet", f"{game.label(share.day)} is not out yet, so it cannot count.")
    return game.refuse("too old", f"{game.label(share.day)} ended more than a day ago, so it is too late to count.")
