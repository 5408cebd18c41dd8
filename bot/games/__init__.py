"""The games, and how to read their shares. `listed.py` says how to add one."""

from bot.games.catalogue import BEE, FIRST_FIVE, GAMES, WORDLE, Catalogue
from bot.games.game import Feat, Game, Refusal, Result, Square
from bot.games.scales import Score

__all__ = ["BEE", "FIRST_FIVE", "GAMES", "WORDLE", "Catalogue", "Feat", "Game", "Refusal", "Result", "Score", "Square"]
