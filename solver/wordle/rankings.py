"""Where a start stands, from the tables that tools/build/starters makes."""

import math
from bisect import bisect_right
from collections import Counter
from collections.abc import Sequence
from enum import StrEnum
from functools import cache
from itertools import islice

import numpy as np

from solver.blocked import blocked_words
from solver.errors import Mistake
from solver.files import data_file
from solver.wordle.feedback import PATTERNS, WIN
from solver.wordle.letters import Order, best_groups
from solver.wordle.odds import classic_odds
from solver.wordle.plans import Budget
from solver.wordle.starters import check_start
from solver.wordle.totals import Total, work_out
from solver.wordle.words import everyday_words

GROUP_LEADERS = 100
# Only the 200 likeliest words were searched, so longer lists would have gaps, most of all in hard mode.
WORD_LEADERS, HARD_LEADERS = 50, 20

# The mean guesses that best play needs for a part of each size, over the parts that 60 random openers leave.
_SIZES = (1, 2, 3, 4, 5, 8, 15, 29, 57, 111, 218, 427, 837, 1171)
_GUESSES = (1, 1.5, 1.71, 1.84, 1.91, 2.0, 2.16, 2.35, 2.52, 2.68, 2.81, 2.9, 3.03, 3.13)


class Grade(StrEnum):
    BEST = "the best"
    EXCELLENT = "excellent"
    GOOD = "good"
    DECENT = "decent"
    MIDDLING = "middling"
    WEAK = "weak"
    POOR = "poor"


_MOST_BEHIND = {
    Grade.BEST: 0,
    Grade.EXCELLENT: 0.05,
    Grade.GOOD: 0.1,
    Grade.DECENT: 0.15,
    Grade.MIDDLING: 0.25,
    Grade.WEAK: 0.35,
}


def best_play(words: Sequence[str], budget: Budget, *, hard: bool = False) -> Total:
    """The total from the table if it is proven there, and otherwise from a search."""
    check_start(words)
    check_mode(len(words), hard)
    stored = _totals().get((tuple(words), hard))
    return stored if stored and stored.proven else work_out(words, budget, hard=hard)


def look_up(word: str) -> Total:
    """A word's total in normal mode, at once: proven for leaders and popular words, and otherwise an estimate."""
    estimates = _estimates()
    # An answer that our guess list lacks may be someone's opener. It is taken to be an average word.
    total = estimates.get(word) or _ordered_estimates()[len(estimates) // 2]
    stored = _totals().get(((word,), False))
    return stored if stored and stored.proven else Total((word,), hard=False, total=total, lost=0, proven=False)


def percentile(start: Total) -> float:
    """How many in 100 legal openers a single word beats."""
    ordered = _ordered_estimates()
    total = float(np.interp(start.total, *_hard_and_normal())) if start.hard else start.total
    return 100 * (len(ordered) - bisect_right(ordered, total)) / len(ordered)


def grade(start: Total) -> Grade:
    """By how many guesses it is behind the best start of as many words."""
    behind = start.guesses - leaders(len(start.words), hard=start.hard)[0].guesses
    if start.lost and behind <= 0:
        return Grade.EXCELLENT
    return next((grade for grade, most in _MOST_BEHIND.items() if behind <= most), Grade.POOR)


def leaders(size: int, *, hard: bool = False, everyday: bool = False) -> tuple[Total, ...]:
    """The best starts of this many words that never lose, fewest guesses first."""
    check_mode(size, hard)
    starts = (start for start in _totals().values() if len(start.words) == size and start.hard == hard)
    sure = (start for start in starts if not start.lost and blocked_words().isdisjoint(start.words))
    wanted = (start for start in sure if not everyday or everyday_words().issuperset(start.words))
    word_leaders = HARD_LEADERS if hard else WORD_LEADERS
    return tuple(islice(wanted, word_leaders if size == 1 else GROUP_LEADERS))


@cache
def best_by_letters() -> Total:
    """The triple that letter scores put first. A triple is proven in a moment, so it needs no deadline."""
    return work_out(best_groups(Order.PAIR, 1)[0].words, Budget(math.inf, lambda: 0))


def guesses_after(word: str) -> dict[str, float]:
    """For each first row that an opener can give, the guesses still to play with best play, estimated at once.

    A row is judged by how many classic answers give it. The figures are scaled so that their mean, plus the one guess
    for the opener, is `look_up(word).guesses`.
    """
    sizes = Counter(PATTERNS[code] for code in classic_odds().answers.under(word).tolist())
    games = sizes.total()
    won = {WIN: 0.0} if sizes.pop(WIN, 0) else {}
    usual = {row: float(np.interp(np.log(size), np.log(_SIZES), _GUESSES)) for row, size in sizes.items()}
    # One word or two cost the same whatever they are, so the larger parts make up the difference.
    larger = sum(size * usual[row] for row, size in sizes.items() if size > 2)
    missing = look_up(word).total - games - sum(size * usual[row] for row, size in sizes.items())
    return {row: usual[row] * (1 + missing / larger if size > 2 else 1) for row, size in sizes.items()} | won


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
    starts = (
        Total(tuple(words.split()), mode == "hard", int(total), int(lost), proof == "proven")
        for words, mode, total, lost, proof in _rows("words") + _rows("groups")
    )
    return {(start.words, start.hard): start for start in starts}


@cache
def _estimates() -> dict[str, int]:
    return {word: int(total) for word, total in _rows("estimates")}


@cache
def _ordered_estimates() -> list[int]:
    return sorted(_estimates().values())


@cache
def _hard_and_normal() -> tuple[list[int], list[int]]:
    """The totals of the words that were searched in both modes, each in order, to put hard mode on the same scale."""
    hard = [start for start in _totals().values() if start.hard]
    return sorted(start.total for start in hard), sorted(_estimates()[start.words[0]] for start in hard)
