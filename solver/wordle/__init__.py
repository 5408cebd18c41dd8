"""Wordle: the best next guess, reviews of finished games, and openers."""

from solver.wordle.feedback import Turn, colours, squares
from solver.wordle.hard import check_hard
from solver.wordle.letters import Group, LetterTables, Order, best_groups, letter_tables
from solver.wordle.odds import Odds, candidates, classic_odds, current_odds, odds_before
from solver.wordle.parse import parse_turns, parse_words, played
from solver.wordle.plans import Advice, Budget, advise
from solver.wordle.ratings import Rating, best_addition, fewest_left, rate
from solver.wordle.reviews import Review, Step, review
from solver.wordle.words import TURNS

__all__ = [
    "TURNS",
    "Advice",
    "Budget",
    "Group",
    "LetterTables",
    "Odds",
    "Order",
    "Rating",
    "Review",
    "Step",
    "Turn",
    "advise",
    "best_addition",
    "best_groups",
    "candidates",
    "check_hard",
    "classic_odds",
    "colours",
    "current_odds",
    "fewest_left",
    "letter_tables",
    "odds_before",
    "parse_turns",
    "parse_words",
    "played",
    "rate",
    "review",
    "squares",
]
