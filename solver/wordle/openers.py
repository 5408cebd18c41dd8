"""How good an opener of one to three fixed words is, over the classic answers, all equally likely.

There are three measures. The number of answers left is quick to count, but a weak guide: ROATE leaves the fewest, yet
ranks 60th by guesses. The number of guesses with best play comes from the search, or from the tables that
tools/build/starters makes with the search. The number of guesses with ordinary play comes from a simulation.
"""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cache, lru_cache
from itertools import islice
from math import log2
from statistics import median_high

import numpy as np
from numpy.typing import NDArray

from solver.blocked import offensive_words
from solver.errors import Mistake
from solver.files import data_file
from solver.wordle.feedback import CODES, PATTERNS, WIN, Codes, Turn, WordSet, colours
from solver.wordle.odds import classic_odds
from solver.wordle.parse import parse_words
from solver.wordle.plans import Budget, Position, best_plans
from solver.wordle.words import TURNS, classic_answers, everyday_words

MOST_WORDS = 3
GROUP_LEADERS = 100
# Only the 200 most promising words were searched, so longer top lists would miss some words, above all in hard mode.
WORD_LEADERS, HARD_LEADERS = 50, 20
# Each key is the most guesses by which an opener can trail the best opener and still get that grade.
_GRADES = {0: "the best", 0.05: "excellent", 0.1: "good", 0.15: "decent", 0.25: "middling", 0.35: "weak"}
_ROUNDS = 200  # Games simulated for each answer, which gives the mean of ordinary play to about 0.003 of a guess.
_AGAINST = re.compile(r"\b(?:versus|vs|v|or)\b\.?", re.IGNORECASE)


@dataclass(frozen=True)
class Rating:
    words: tuple[str, ...]
    remaining: float
    """The mean number of answers left once all the words have been played."""
    bits: float
    """The entropy of the words' colours, in bits."""


@dataclass(frozen=True)
class Total:
    """The result of opening with one to three fixed words, and then playing as well as possible."""

    words: tuple[str, ...]
    hard: bool
    total: int
    """The guesses that it takes to find every classic answer once, the fixed words included."""
    lost: int
    """How many of those answers take more than six guesses."""
    proven: bool

    @property
    def guesses(self) -> float:
        return self.total / len(classic_answers())


@dataclass(frozen=True)
class OrdinaryPlay:
    """After the fixed words, each guess is any classic answer that still fits."""

    guesses: float
    """The mean number of guesses. A lost game is played on until the answer is found."""
    losses: float
    """The share of games that take more than six guesses."""


def parse_openers(text: str, *, hard: bool = False) -> list[tuple[str, ...]]:
    """Read one opener, like "earnt slick", or two, like "salet vs adieu"."""
    sides = _AGAINST.split(text)
    if len(sides) > 2:
        raise Mistake(f"I compare two openers at a time, not {len(sides)}. Try something like salet vs adieu.")
    if len(sides) == 2 and not all(side.strip() for side in sides):
        raise Mistake("Put an opener on each side, like salet vs adieu.")
    openers = [parse_words(side) for side in sides]
    for words in openers:
        if len(words) > MOST_WORDS:
            raise Mistake(f"An opener is one, two or three words, not {len(words)}. Try something like earnt slick.")
        if twice := next((word for word in words if words.count(word) > 1), None):
            raise Mistake(f"{twice.upper()} is there twice, and would tell you nothing new. Give each word once.")
        _check_mode(len(words), hard)
    return openers


def _check_mode(size: int, hard: bool) -> None:
    if hard and size > 1:
        raise Mistake(
            "Hard mode makes you use every green and yellow, so a fixed second word is rarely allowed. "
            "Give one word, or leave hard mode off."
        )


# Rating an opener by how many answers it leaves.


def rate(words: Sequence[str]) -> Rating:
    sizes, total = [len(group) for group in groups_left(words)], len(classic_answers())
    bits = sum(size / total * log2(total / size) for size in sizes)
    return Rating(tuple(words), sum(size * size for size in sizes) / total, bits)


def best_addition(words: Sequence[str]) -> Rating:
    """The rating of these words followed by one more: the everyday word that then leaves the fewest answers."""
    guesses = WordSet.of(sorted(everyday_words().difference(words)))
    squares = squares_with_each(words, guesses.against(classic_answers()))
    return rate([*words, guesses.words[squares.argmin()]])


@cache
def fewest_left(size: int, *, everyday: bool) -> tuple[Rating, ...]:
    """The best groups of this many words, fewest answers left first, as found by tools/build/starters."""
    return tuple(
        Rating(tuple(words.split()), float(remaining), float(bits))
        for pool, words, remaining, bits in _rows("starters")
        if pool == ("everyday" if everyday else "any")
        and len(words.split()) == size
        and offensive_words().isdisjoint(words.split())
    )


def squares_with_each(words: Sequence[str], table: Codes) -> NDArray[np.int64]:
    """The sum of squared group sizes after these words and each guess (column) of the classic answers' colour table."""
    pairs = np.zeros(table.shape[1], np.int64)
    for repeats in repeats_with_each(words, table):
        pairs += repeats
    return 2 * pairs + len(table)


def repeats_with_each(words: Sequence[str], table: Codes) -> Iterator[NDArray[np.uint8 | np.uint16]]:
    """For each answer but the first in its group: for each guess, how many earlier members get the same colours."""
    for group in groups_left(words):
        if len(group) > 1:
            rows = table.take(group, axis=0)
            for row in range(1, len(group)):
                yield (rows[:row] == rows[row]).view(np.uint8).sum(0, np.uint8 if row < 256 else np.uint16)


def groups_left(words: Sequence[str]) -> list[list[int]]:
    """The indexes of the classic answers, in groups that these words cannot tell apart."""
    codes, groups = [classic_odds().answers.under(word).tolist() for word in words], defaultdict(list)
    for answer, *shown in zip(range(len(classic_answers())), *codes, strict=True):
        groups[tuple(shown)].append(answer)
    return list(groups.values())


# Rating an opener by how many guesses it takes with best play.


def best_plays(openers: Sequence[Sequence[str]], budget: Budget, *, hard: bool = False) -> list[Total]:
    """The best play after each opener. The openers share the time budget equally."""
    return [best_play(words, budget.share(1 / len(openers)), hard=hard) for words in openers]


def best_play(words: Sequence[str], budget: Budget, *, hard: bool = False) -> Total:
    """The total from the table if it is proven there, and otherwise from a search."""
    stored = _totals().get((tuple(words), hard))
    return stored if stored and stored.proven else search_total(words, budget, hard=hard)


def look_up(word: str) -> Total:
    """A word's normal-mode total, without a search: proven for the best and popular words, otherwise an estimate."""
    # An answer that our guess list lacks may be someone's opener. It is taken to be an average word.
    total = _estimates().get(word) or median_high(_estimates().values())
    stored = _totals().get(((word,), False))
    return stored if stored and stored.proven else Total((word,), hard=False, total=total, lost=0, proven=False)


def percentile(opener: Total) -> float:
    """The percentage of legal openers that this one-word opener beats."""
    total = float(np.interp(opener.total, *_hard_and_normal())) if opener.hard else opener.total
    return 100 * sum(other > total for other in _estimates().values()) / len(_estimates())


def grade(opener: Total) -> str:
    """Grade an opener against the best one with as many words. An opener that can lose is never graded "the best"."""
    behind = opener.guesses - leaders(len(opener.words), hard=opener.hard)[0].guesses
    return next((grade for most, grade in _GRADES.items() if behind <= most and (most or not opener.lost)), "poor")


def leaders(size: int, *, hard: bool = False, everyday: bool = False) -> tuple[Total, ...]:
    """The best openers of this many words that never lose, fewest guesses first."""
    _check_mode(size, hard)
    openers = (opener for opener in _totals().values() if len(opener.words) == size and opener.hard == hard)
    sure = (opener for opener in openers if not opener.lost and offensive_words().isdisjoint(opener.words))
    wanted = (opener for opener in sure if not everyday or everyday_words().issuperset(opener.words))
    word_leaders = HARD_LEADERS if hard else WORD_LEADERS
    return tuple(islice(wanted, word_leaders if size == 1 else GROUP_LEADERS))


def search_total(words: Sequence[str], budget: Budget, *, hard: bool = False) -> Total:
    odds, positions = classic_odds(), []
    # Search the largest groups last, so that a group which cannot be proven in time does not delay the others.
    for group in sorted(groups_left(words), key=len):
        candidates = tuple(odds.answers.words[answer] for answer in group)
        if candidates[0] not in words:
            turns = tuple(Turn(word, colours(word, candidates[0])) for word in words)
            positions.append(Position(turns, candidates, odds, hard))
    plans = best_plans(positions, budget)
    total = fixed_guesses(words) + sum(plan.guesses for plan in plans)
    return Total(tuple(words), hard, total, sum(plan.lost for plan in plans), all(plan.proven for plan in plans))


def fixed_guesses(words: Sequence[str]) -> int:
    """The guesses spent on the fixed words, over all the answers. One of them may win before the rest are played."""
    spared = sum(len(words) - turn for turn, word in enumerate(words, 1) if word in classic_odds().weights)
    return len(words) * len(classic_answers()) - spared


# Rating an opener by how many guesses it takes with ordinary play.


def ordinary_play(words: Sequence[str]) -> OrdinaryPlay:
    """The figures come from the stored table if we recommend this opener, and otherwise from a simulation."""
    for opener, guesses, losses in _rows("ordinary"):
        if opener == " ".join(words):
            return OrdinaryPlay(float(guesses), float(losses))
    return simulate(tuple(words))


@lru_cache(maxsize=16)
def simulate(words: tuple[str, ...]) -> OrdinaryPlay:
    """Simulate ordinary play. The random seed is fixed, so the same words always get the same figures."""
    answers, rng = classic_odds().answers, np.random.default_rng(0)
    seen = np.zeros(len(answers.words), np.int64)  # The colours that each answer has shown, as one number.
    for word in words:
        seen = seen * len(PATTERNS) + answers.under(word)
    unfound = np.flatnonzero(~np.isin(answers.words, list(words)))
    table = answers.against(answers.words)
    guesses = lost = 0
    for _ in range(_ROUNDS):
        # Each round puts the answers in a random order, and the player always guesses the first that fits.
        waiting = rng.permutation(unfound)
        clues, turn = seen[waiting], len(words)
        while len(waiting):
            guesses += len(waiting)
            lost += len(waiting) if turn == TURNS else 0
            _, favourites, groups = np.unique(clues, return_index=True, return_inverse=True)
            codes = table[waiting, waiting[favourites][groups]]
            missed = codes != CODES[WIN]
            waiting, clues, turn = waiting[missed], (groups * len(PATTERNS) + codes)[missed], turn + 1
    games = len(answers.words)
    return OrdinaryPlay((fixed_guesses(words) + guesses / _ROUNDS) / games, lost / _ROUNDS / games)


# Reading the precomputed tables.


def _rows(name: str) -> list[list[str]]:
    return [line.split("\t") for line in data_file(f"wordle/{name}.tsv").read_text(encoding="utf-8").splitlines()]


@cache
def _totals() -> dict[tuple[tuple[str, ...], bool], Total]:
    """The stored totals, keyed by words and hard mode. They keep the tables' order, which is best first."""
    openers = (
        Total(tuple(words.split()), mode == "hard", int(total), int(lost), proof == "proven")
        for words, mode, total, lost, proof in _rows("words") + _rows("groups")
    )
    return {(opener.words, opener.hard): opener for opener in openers}


@cache
def _estimates() -> dict[str, int]:
    return {word: int(total) for word, total in _rows("estimates")}


@cache
def _hard_and_normal() -> tuple[list[int], list[int]]:
    """The sorted hard and normal totals of the words searched in both modes, for converting a hard total to normal."""
    hard = [opener for opener in _totals().values() if opener.hard]
    return sorted(opener.total for opener in hard), sorted(_estimates()[opener.words[0]] for opener in hard)
