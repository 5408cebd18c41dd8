"""The games, and how to read their shares. To add one, write its module and list it in `shares.GAMES`."""

from bot.games.catalogue import GAMES, WORDLE, check_day, find_shares, read_shares
from bot.games.game import Game, Refusal, Result

__all__ = ["GAMES", "WORDLE", "Game", "Refusal", "Result", "check_day", "find_shares", "read_shares"]
