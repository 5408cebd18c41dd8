"""Wordle: the best next guess, reviews of finished games, and starters. docs/wordle.md says how it works."""

from solver.wordle.advice import Advice, advise
from solver.wordle.feedback import Turn, colours, squares
from solver.wordle.hard import check_hard
from solver.wordle.letters import Group, LetterTables, Order, best_groups, letter_tables
from solver.wordle.odds import Odds, candidates, classic_odds, current_odds, odds_before, warm_up
from solver.wordle.parse import parse_turns, parse_words, played
from solver.wordle.plans import Budget
from solver.wordle.reviews import Review, Step, review
from solver.wordle.starters import Rating, best_addition, best_starters, rate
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
    "best_starters",
    "candidates",
    "check_hard",
    "classic_odds",
    "colours",
    "current_odds",
    "letter_tables",
    "odds_before",
    "parse_turns",
    "parse_words",
    "played",
    "rate",
    "review",
    "squares",
    "warm_up",
]
