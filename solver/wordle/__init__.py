"""Wordle: the best next guess, and reviews of finished games. `openers`, `letters` and `habits` are about openers."""

from solver.wordle.feedback import Turn, check_hard, colours, squares
from solver.wordle.odds import Odds, candidates, classic_odds, current_odds, odds_before
from solver.wordle.parse import parse_turns, parse_words, played
from solver.wordle.plans import Advice, Budget, advise
from solver.wordle.reviews import Review, Step, review
from solver.wordle.words import TURNS

__all__ = [
    "TURNS",
    "Advice",
    "Budget",
    "Odds",
    "Review",
    "Step",
    "Turn",
    "advise",
    "candidates",
    "check_hard",
    "classic_odds",
    "colours",
    "current_odds",
    "odds_before",
    "parse_turns",
    "parse_words",
    "played",
    "review",
    "squares",
]
