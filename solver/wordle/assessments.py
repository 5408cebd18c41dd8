"""All that is said of a start that a player asks about, alone or against another."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace

from solver.errors import Mistake
from solver.wordle.parse import parse_words
from solver.wordle.plans import Budget
from solver.wordle.rankings import best_play, check_mode
from solver.wordle.starters import Rating, best_addition, check_start, rate
from solver.wordle.totals import OrdinaryPlay, Total, ordinary_play

Start = tuple[str, ...]

_AGAINST = re.compile(r"\b(?:versus|vs|v|or)\b\.?", re.IGNORECASE)


@dataclass(frozen=True)
class Assessment:
    best: Total
    ordinary: OrdinaryPlay
    left: Rating
    with_one_more: Rating
    """With the everyday word that leaves the fewest answers."""
    ordinary_with_one_more: OrdinaryPlay


def parse_starts(text: str, *, hard: bool = False) -> list[Start]:
    """Read one start, like "earnt slick", or two, like "salet vs adieu"."""
    sides = _AGAINST.split(text)
    if len(sides) > 2:
        raise Mistake(f"I compare two starts at a time, not {len(sides)}. Try something like salet vs adieu.")
    if len(sides) == 2 and not all(side.strip() for side in sides):
        raise Mistake("Put a start on each side, like salet vs adieu.")
    starts = [parse_words(side) for side in sides]
    for start in starts:
        check_start(start)
        check_mode(len(start), hard)
    return starts


def assess(starts: Sequence[Start], budget: Budget, *, hard: bool = False) -> list[Assessment]:
    """The starts share the budget equally."""
    share = replace(budget, seconds=budget.seconds / len(starts))
    assessments = []
    for words in starts:
        best, longer = best_play(words, share, hard=hard), best_addition(words)
        assessments.append(Assessment(best, ordinary_play(words), rate(words), longer, ordinary_play(longer.words)))
    return assessments
