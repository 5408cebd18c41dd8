"""What a start costs in guesses over the classic answers: with best play after it, and with ordinary play."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache

import numpy as np

from solver.wordle.feedback import CODES, PATTERNS, WIN, Codes, Turn
from solver.wordle.odds import classic_odds
from solver.wordle.plans import Budget, Position, best_plans
from solver.wordle.words import TURNS, classic_answers

_ROUNDS = 200  # Of every answer. This gives an ordinary player's mean to about 0.003 of a guess.


@dataclass(frozen=True)
class Total:
    """One to three fixed words, and best play after them."""

    words: tuple[str, ...]
    hard: bool
    total: int
    """The guesses that it takes to find every classic answer once, the fixed words included."""
    lost: int
    """How many of those answers take more than six."""
    proven: bool

    @property
    def guesses(self) -> float:
        return self.total / len(classic_answers())


@dataclass(frozen=True)
class OrdinaryPlay:
    """After the fixed words, each guess is any classic answer that still fits."""

    guesses: float
    """The mean. A lost game is played on to its end."""
    losses: float
    """The share of games that take more than six."""


def work_out(words: Sequence[str], budget: Budget, *, hard: bool = False) -> Total:
    odds = classic_odds()
    answers = odds.answers
    parts: defaultdict[tuple[int, ...], list[str]] = defaultdict(list)
    for answer, *codes in zip(answers.words, *(answers.under(word).tolist() for word in words), strict=True):
        if answer not in words:
            parts[tuple(codes)].append(answer)
    positions = []
    for pattern_codes, candidates in parts.items():
        turns = tuple(Turn(word, PATTERNS[code]) for word, code in zip(words, pattern_codes, strict=True))
        positions.append(Position(turns, tuple(candidates), odds, hard))
    # The largest come last, so that one which cannot be proven in time holds up no other.
    plans = best_plans(sorted(positions, key=lambda position: len(position.candidates)), budget)
    total = fixed_guesses(words) + sum(plan.guesses for plan in plans)
    return Total(tuple(words), hard, total, sum(plan.lost for plan in plans), all(plan.proven for plan in plans))


def fixed_guesses(words: Sequence[str]) -> int:
    """The guesses spent on the fixed words, over all the answers. One of them may win before the rest are played."""
    spared = sum(len(words) - turn for turn, word in enumerate(words, 1) if word in classic_odds().weights)
    return len(words) * len(classic_answers()) - spared


def ordinary_play(words: Sequence[str]) -> OrdinaryPlay:
    """A seeded simulation, so the same words always get the same figures."""
    answers, rng = classic_odds().answers, np.random.default_rng(0)
    seen = np.zeros(len(answers.words), np.int64)  # The colours that each answer has shown, as one number.
    for word in words:
        seen = seen * len(PATTERNS) + answers.under(word)
    unfound = np.flatnonzero(~np.isin(answers.words, list(words)))
    guesses = lost = 0
    for _ in range(_ROUNDS):
        # The player of a round has favourites, and always guesses the first of them that fits.
        waiting = rng.permutation(unfound)
        clues, turn = seen[waiting], len(words)
        while len(waiting):
            guesses += len(waiting)
            lost += len(waiting) if turn == TURNS else 0
            _, favourites, groups = np.unique(clues, return_index=True, return_inverse=True)
            codes = _among_answers()[waiting, waiting[favourites][groups]]
            missed = codes != CODES[WIN]
            waiting, clues, turn = waiting[missed], (groups * len(PATTERNS) + codes)[missed], turn + 1
    games = len(answers.words)
    return OrdinaryPlay((fixed_guesses(words) + guesses / _ROUNDS) / games, lost / _ROUNDS / games)


@cache
def _among_answers() -> Codes:
    answers = classic_odds().answers
    return answers.against(answers.words)
