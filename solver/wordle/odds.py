"""Which words may be the answer, how likely each is, and which tile was mistyped when none fits."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from datetime import date
from functools import cache, cached_property, lru_cache
from itertools import compress, product
from types import MappingProxyType

import numpy as np

from solver.blocked import offensive_words
from solver.errors import Mistake
from solver.wordle.feedback import CODES, WIN, Turn, WordSet
from solver.wordle.words import LENGTH, classic_answers, is_word_shaped, legal_words, outsiders, suggestible_words

# The weights of a classic answer that is unused, and of a used answer. They are integers so that proofs need no
# rounding. Answers have repeated since February 2026, and that year 8% of them came from outside the classic list.
_FRESH = 40
_USED = 2
_OUTSIDERS_SHARE = 0.08


@dataclass(frozen=True, eq=False)
class Odds:
    """A weight for each likely answer."""

    weights: Mapping[str, int]
    last_resort: bool
    """Whether any legal word may be the answer once the likely ones have been ruled out."""

    def including(self, answer: str) -> "Odds":
        """These odds with `answer` added, if it is missing, at the weight of the least likely word."""
        return replace(self, weights={answer: min(self.weights.values()), **self.weights})

    def weight(self, word: str) -> int:
        return self.weights.get(word, 1)

    @cached_property
    def answers(self) -> WordSet:
        """The likely answers, likeliest first."""
        return WordSet.of(sorted(self.weights, key=lambda word: (-self.weights[word], word)))

    @cached_property
    def guesses(self) -> WordSet:
        """Every word that a strategy may play. An answer can always be guessed, even one that our list lacks."""
        return _guesses(frozenset(self.weights) - legal_words())


@lru_cache(maxsize=2)
def _guesses(extra: frozenset[str]) -> WordSet:
    return WordSet.of((*suggestible_words(), *sorted(legal_words() & offensive_words() | extra)))


@cache
def classic_odds() -> Odds:
    """The 2,309 classic answers, equally likely."""
    return Odds(dict.fromkeys(classic_answers(), 1), last_resort=False)


def current_odds(used: Mapping[date, str] = MappingProxyType({})) -> Odds:
    """Today's odds. Unused classic answers are likeliest, then outsiders and used answers, then any legal word."""
    return _odds_after(frozenset(used.values()))


@lru_cache(maxsize=2)
def _odds_after(used: frozenset[str]) -> Odds:
    past = set(filter(is_word_shaped, used)) - offensive_words()
    weights = dict.fromkeys(classic_answers(), _FRESH) | dict.fromkeys(past, _USED)
    # Outsiders keep a fixed share of the total weight, so each weighs less as the classic answers are used up.
    others = [word for word in outsiders() if word not in past]
    total = sum(weights.values()) * _OUTSIDERS_SHARE / (1 - _OUTSIDERS_SHARE)
    return Odds(weights | dict.fromkeys(others, max(_USED, round(total / len(outsiders())))), last_resort=True)


def odds_before(used: Mapping[date, str], day: date | None, answer: str) -> Odds:
    """The odds on the day of a finished game. If `day` is None, use the last day that had this answer."""
    day = day or max((when for when, word in used.items() if word == answer), default=date.max)
    return current_odds({when: word for when, word in used.items() if when < day})


def candidates(turns: Sequence[Turn], odds: Odds) -> tuple[str, ...]:
    """The words that may still be the answer, likeliest first."""
    if found := _fitting(turns, odds.answers):
        return found
    if odds.last_resort and (found := _any_fitting(turns)):
        return found
    raise Mistake(_why_none_fit(turns))


def _fitting(turns: Sequence[Turn], words: WordSet) -> tuple[str, ...]:
    fits = np.ones(len(words.words), np.bool_)
    for turn in turns:
        fits &= words.under(turn.word) == CODES[turn.colours]
    return tuple(compress(words.words, fits.tobytes()))


def _any_fitting(turns: Sequence[Turn]) -> tuple[str, ...]:
    """The legal words that fit and that we may suggest."""
    return tuple(word for word in _fitting(turns, classic_odds().guesses) if word not in offensive_words())


def _why_none_fit(turns: Sequence[Turn]) -> str:
    for number, turn in enumerate(turns, 1):
        guess = f"guess {number}, {turn.word.upper()}"
        if not _any_fitting([turn]):
            return f"No word gives the colours of {guess}. Check them against your game."
        for before, earlier in enumerate(turns[: number - 1], 1):
            if not _any_fitting([earlier, turn]):
                other = f"guess {before}, {earlier.word.upper()}"
                return f"The colours of {guess}, don't fit with those of {other}. Check both against your game."
        if not _any_fitting(turns[:number]):
            return f"The colours of {guess}, don't fit with the guesses before it. Check them against your game."
    return (
        f"No classic answer is left after {turns[-1].word.upper()}, though other words fit. "
        "Check the colours, or don't limit the answers to the classic list."
    )


@dataclass(frozen=True)
class Slip:
    row: int
    place: int
    mended: tuple[Turn, ...]
    """The turns with that one tile changed."""


def likely_slips(turns: Sequence[Turn], odds: Odds) -> list[Slip]:
    """The one-tile corrections after which a likely answer fits, ordered by the weight that then fits, most first."""
    weights = np.array([odds.weight(word) for word in odds.answers.words])
    codes = np.array([odds.answers.under(turn.word) for turn in turns])

    def weight(slip: Slip) -> int:
        wanted = np.array([[CODES[turn.colours]] for turn in slip.mended])
        return int(weights[(codes == wanted).all(axis=0)].sum())

    return sorted(filter(weight, _slips(turns)), key=weight, reverse=True)


def _slips(turns: Sequence[Turn]) -> Iterator[Slip]:
    for (row, turn), place, tile in product(enumerate(turns), range(LENGTH), "byg"):
        tiles = turn.colours[:place] + tile + turn.colours[place + 1 :]
        # A player would not mistype whether they won, so never change a row to or from all green.
        if tiles != turn.colours and WIN not in (tiles, turn.colours):
            yield Slip(row, place, (*turns[:row], Turn(turn.word, tiles), *turns[row + 1 :]))
