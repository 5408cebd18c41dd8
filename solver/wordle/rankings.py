"""How an opener compares with the others, from the tables that tools/build/starters makes."""

import math
import re
from bisect import bisect_right
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache
from itertools import islice

import numpy as np

from solver.blocked import offensive_words
from solver.errors import Mistake
from solver.files import data_file
from solver.wordle.letters import Order, best_groups
from solver.wordle.parse import parse_words
from solver.wordle.plans import Budget
from solver.wordle.ratings import (
    OrdinaryPlay,
    Rating,
    Total,
    best_addition,
    check_opener,
    ordinary_play,
    rate,
    search_total,
)
from solver.wordle.words import everyday_words

_AGAINST = re.compile(r"\b(?:versus|vs|v|or)\b\.?", re.IGNORECASE)
GROUP_LEADERS = 100
# Only the 200 likeliest words were searched, so longer lists would have gaps, most of all in hard mode.
WORD_LEADERS, HARD_LEADERS = 50, 20
# Each grade holds up to that many guesses behind the best opener.
_GRADES = {0: "the best", 0.05: "excellent", 0.1: "good", 0.15: "decent", 0.25: "middling", 0.35: "weak"}


def best_play(words: Sequence[str], budget: Budget, *, hard: bool = False) -> Total:
    """The total from the table if it is proven there, and otherwise from a search."""
    check_opener(words)
    check_mode(len(words), hard)
    stored = _totals().get((tuple(words), hard))
    return stored if stored and stored.proven else search_total(words, budget, hard=hard)


def look_up(word: str) -> Total:
    """A word's total in normal mode, at once: proven for leaders and popular words, and otherwise an estimate."""
    estimates = _estimates()
    # An answer that our guess list lacks may be someone's opener. It is taken to be an average word.
    total = estimates.get(word) or _ordered_estimates()[len(estimates) // 2]
    stored = _totals().get(((word,), False))
    return stored if stored and stored.proven else Total((word,), hard=False, total=total, lost=0, proven=False)


def percentile(opener: Total) -> float:
    """How many in 100 legal openers a single word beats."""
    ordered = _ordered_estimates()
    total = float(np.interp(opener.total, *_hard_and_normal())) if opener.hard else opener.total
    return 100 * (len(ordered) - bisect_right(ordered, total)) / len(ordered)


def grade(opener: Total) -> str:
    """Against openers of as many words. One that can lose is never the best."""
    behind = opener.guesses - leaders(len(opener.words), hard=opener.hard)[0].guesses
    return next((grade for most, grade in _GRADES.items() if behind <= most and (most or not opener.lost)), "poor")


def leaders(size: int, *, hard: bool = False, everyday: bool = False) -> tuple[Total, ...]:
    """The best openers of this many words that never lose, fewest guesses first."""
    check_mode(size, hard)
    openers = (opener for opener in _totals().values() if len(opener.words) == size and opener.hard == hard)
    sure = (opener for opener in openers if not opener.lost and offensive_words().isdisjoint(opener.words))
    wanted = (opener for opener in sure if not everyday or everyday_words().issuperset(opener.words))
    word_leaders = HARD_LEADERS if hard else WORD_LEADERS
    return tuple(islice(wanted, word_leaders if size == 1 else GROUP_LEADERS))


@cache
def best_by_letters() -> Total:
    """The triple that letter scores put first. A triple is proven in a moment, so it needs no deadline."""
    return search_total(best_groups(Order.PAIR, 1)[0].words, Budget(math.inf, lambda: 0))


def check_mode(size: int, hard: bool) -> None:
    if hard and size > 1:
        raise Mistake(
            "Hard mode makes you use every green and yellow, so a fixed second word is rarely allowed. "
            "Give one word, or leave hard mode off."
        )


def _rows(name: str) -> list[list[str]]:
    return [line.split("\t") for line in data_file(f"wordle/{name}.tsv").read_text(encoding="utf-8").splitlines()]


@cache
def _totals() -> dict[tuple[tuple[str, ...], bool], Total]:
    """By words and mode, in the tables' own order: best first."""
    openers = (
        Total(tuple(words.split()), mode == "hard", int(total), int(lost), proof == "proven")
        for words, mode, total, lost, proof in _rows("words") + _rows("groups")
    )
    return {(opener.words, opener.hard): opener for opener in openers}


@cache
def _estimates() -> dict[str, int]:
    return {word: int(total) for word, total in _rows("estimates")}


@cache
def _ordered_estimates() -> list[int]:
    return sorted(_estimates().values())


@cache
def _hard_and_normal() -> tuple[list[int], list[int]]:
    """The totals of the words that were searched in both modes, each in order, to put hard mode on the same scale."""
    hard = [opener for opener in _totals().values() if opener.hard]
    return sorted(opener.total for opener in hard), sorted(_estimates()[opener.words[0]] for opener in hard)


@dataclass(frozen=True)
class Assessment:
    """Every figure for an opener that a player asks about."""

    best: Total
    ordinary: OrdinaryPlay
    left: Rating
    with_one_more: Rating
    """With the everyday word that leaves the fewest answers."""
    ordinary_with_one_more: OrdinaryPlay


def parse_openers(text: str, *, hard: bool = False) -> list[tuple[str, ...]]:
    """Read one opener, like "earnt slick", or two, like "salet vs adieu"."""
    sides = _AGAINST.split(text)
    if len(sides) > 2:
        raise Mistake(f"I compare two openers at a time, not {len(sides)}. Try something like salet vs adieu.")
    if len(sides) == 2 and not all(side.strip() for side in sides):
        raise Mistake("Put an opener on each side, like salet vs adieu.")
    openers = [parse_words(side) for side in sides]
    for opener in openers:
        check_opener(opener)
        check_mode(len(opener), hard)
    return openers


def assess(openers: Sequence[tuple[str, ...]], budget: Budget, *, hard: bool = False) -> list[Assessment]:
    """The openers share the budget equally."""
    share = budget.share(1 / len(openers))
    assessments = []
    for words in openers:
        best, longer = best_play(words, share, hard=hard), best_addition(words)
        assessments.append(Assessment(best, ordinary_play(words), rate(words), longer, ordinary_play(longer.words)))
    return assessments
