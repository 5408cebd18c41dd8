"""A player's opener, read from the first rows of their grids, and how lucky those rows were.

A player has a word, plays it on most days, and now and then changes it or stops having one. That is a hidden Markov
model: each game reweighs every word by how well it explains the row, against having no habit at all. Where the day's
answer is known, a word either gives the row or does not. Otherwise it counts by how often it gives that row.

The constants were chosen on the simulated players of tools/bench/openers.py, and not on real ones.
"""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from datetime import date
from functools import cache, lru_cache
from statistics import fmean
from types import MappingProxyType
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from solver.blocked import offensive_words
from solver.wordle.feedback import CODES, PATTERNS, WIN, Mask, WordSet, colours
from solver.wordle.odds import classic_odds, current_odds
from solver.wordle.words import LENGTH, everyday_words

Chances = NDArray[np.float32]

SURE = 0.9
"""The chance from which a word is named."""
LATEST = 365
"""How many of a player's latest games are read."""

_REFUTED = 0.1  # A typed opener is believed until its chance falls to this.
_TYPED_GAMES = 5  # Typing a word counts as much as playing it this many times.
_CHANGE = 1 / 1500  # The chance, in each game, of a new habit.
_NO_HABIT = 0.15
# How often the word is played, and the share of players who are like that. The first kind does not count as a
# habit: the word is only a favourite among several.
_LOYALTY = np.array([[0.3], [0.75], [0.97]], np.float32)
_KINDS = np.array([[0.06], [0.14], [0.65]], np.float32)
_USUAL_LOYALTY = 0.9
_SCALE = 60_000  # A chance is multiplied by this, to be stored in two bytes.
_FAMOUS = (
    "about adieu aisle alert alone arise arose audio canoe crane crate dream earth great heart house irate later learn "
    "least media ocean orate ouija plate raise ratio react roast roate saint salet share slant slate soare stale stare "
    "steam stern store tares tarse tears trace train"
)
# The mean guesses that best play needs for a part of each size, over the parts that 60 random openers leave.
_SIZES = (1, 2, 3, 4, 5, 8, 15, 29, 57, 111, 218, 427, 837, 1171)
_GUESSES = (1, 1.5, 1.71, 1.84, 1.91, 2.0, 2.16, 2.35, 2.52, 2.68, 2.81, 2.9, 3.03, 3.13)


@dataclass(frozen=True, slots=True)
class FirstRow:
    """A game's first row, with the day's answer, the word that was played and the guesses taken, where known."""

    day: date
    colours: str
    answer: str | None = None
    word: str | None = None
    guesses: int = 0

    def fits(self, word: str) -> bool:
        return self.word == word if self.word else not self.answer or colours(word, self.answer) == self.colours


@dataclass(frozen=True, slots=True)
class Habit:
    rows: Sequence[FirstRow]
    """All that were read."""
    confidence: float = 0
    """The chance of the opener or, if there is none, of the likeliest word."""
    opener: str | None = None
    """None if unsure."""
    confirmed: bool = False
    """Whether it is the word that the player last typed."""
    games: Sequence[FirstRow] = ()
    """Those that were opened with it, since it became the habit."""
    luck: float = 0
    """The guesses that their first rows saved in all. Below 0 they cost guesses."""

    @property
    def average(self) -> float:
        return fmean(game.guesses for game in self.games)


class _Belief(NamedTuple):
    """The likeliest habit after a game."""

    leader: str
    confidence: float
    predicted: float
    """The chance of the game's row, given the games before."""
    by_chance: float
    """The same for a player with no habit."""


def read_habit(first_rows: Iterable[FirstRow], typed: Mapping[date, str] = MappingProxyType({})) -> Habit:
    """`typed` has the words that the player said they open with, by the day that they said so."""
    rows, columns = list(first_rows), possible_openers().column
    usable = (columns.keys() & typed.values()) - offensive_words()
    said = [FirstRow(day, "", word=word) for day, word in sorted(typed.items()) if word in usable]
    games = sorted([*said * _TYPED_GAMES, *rows], key=lambda game: game.day)
    if not games:
        return Habit(rows)
    beliefs, chances = _follow(games)
    last_typed = said[-1].word if said else None
    if last_typed and (chance := chances.item(columns[last_typed])) > _REFUTED:
        beliefs[-1] = beliefs[-1]._replace(leader=last_typed, confidence=max(chance, SURE))
    opener, confidence, *_ = beliefs[-1]
    if confidence < SURE:
        return Habit(rows, confidence)
    since, luck = _first_day(opener, games, beliefs), first_row_luck(opener)
    played = [row for row in rows if row.day >= since and row.colours in luck and row.fits(opener)]
    return Habit(rows, confidence, opener, opener == last_typed, played, sum(luck[row.colours] for row in played))


@lru_cache(maxsize=64)
def first_row_luck(word: str) -> dict[str, float]:
    """The guesses that each first row saves against this opener's average row, going by how many answers it leaves."""
    sizes = Counter(PATTERNS[code] for code in classic_odds().answers.under(word).tolist())
    to_go = {row: np.interp(np.log(size), np.log(_SIZES), _GUESSES) * (row != WIN) for row, size in sizes.items()}
    usual = fmean(to_go.values(), sizes.values())
    return {row: usual - float(guesses) for row, guesses in to_go.items()}


def _follow(games: Sequence[FirstRow]) -> tuple[list[_Belief], Chances]:
    """The belief after each game, and at the end the chance that each word is the habit."""
    fresh = _KINDS * _prior()
    changed = _CHANGE * fresh
    with_word, without = fresh.copy(), _NO_HABIT
    beliefs = []
    for game in games:
        by_word, by_chance = likelihoods(game)
        with_word *= _LOYALTY * (by_word - by_chance) + by_chance
        without *= by_chance
        predicted = float(with_word.sum()) + without
        chances = (with_word[1] + with_word[2]) / predicted
        leader = int(chances.argmax())
        beliefs.append(_Belief(possible_openers().words[leader], chances.item(leader), predicted, by_chance))

        kept = (1 - _CHANGE) / predicted
        with_word *= kept
        with_word += changed
        without = without * kept + _CHANGE * _NO_HABIT
    return beliefs, chances


def _first_day(word: str, games: Sequence[FirstRow], beliefs: Sequence[_Belief]) -> date:
    """The day since which a word explains the rows best, or on which it was typed if the rows had not yet shown it."""
    column = possible_openers().column[word]
    gains = []
    for game, belief in zip(games, beliefs, strict=True):
        by_habit = _USUAL_LOYALTY * _by_word(game).item(column) + (1 - _USUAL_LOYALTY) * belief.by_chance
        gains.append(by_habit / belief.predicted)
    gains[0] /= _CHANGE  # A habit that was there from the first game pays no penalty for a change.
    first = int(np.log(gains)[::-1].cumsum()[::-1].argmax())
    for game, belief in zip(games[first:], beliefs[first:], strict=True):
        if game.word == word and not game.colours:
            return game.day
        if belief.leader == word and belief.confidence >= SURE:
            break
    return games[first].day


def likelihoods(game: FirstRow) -> tuple[Chances, float]:
    """The chance of what was seen if the player opened with each word, and if they picked any word."""
    by_word = np.asarray(_by_word(game), np.float32)
    # A row that no word gives, as under a wrong date, then tells nothing.
    return by_word, max(float(np.einsum("i,i", by_word, _prior())), 1e-12)


def _by_word(game: FirstRow) -> Chances | Mask:
    columns = possible_openers().column
    if game.word in columns:
        return np.equal(np.arange(len(columns)), columns[game.word])
    if game.answer:
        gives_the_row: Mask = possible_openers().against([game.answer])[0] == CODES[game.colours]
        return gives_the_row
    row: Chances = _row_chances()[CODES[game.colours]] / np.float32(_SCALE)
    return row


def possible_openers() -> WordSet:
    return classic_odds().guesses


@cache
def _row_chances() -> NDArray[np.uint16]:
    """How often each word (a column) gives each first row, over the likely answers."""
    odds, words = current_odds(), possible_openers()
    answers, total = odds.answers.words, sum(odds.weights.values())
    table = np.zeros((len(PATTERNS), len(words.words)), np.uint16)
    columns = np.arange(len(words.words))
    for start in range(0, len(answers), 32):  # All at once would take 50 MB.
        batch = answers[start : start + 32]
        for answer, codes in zip(batch, words.against(batch), strict=True):
            table[codes, columns] += round(_SCALE * odds.weight(answer) / total)
    return table


@cache
def _prior() -> Chances:
    """Which words people open with: famous ones, telling ones, everyday ones with five different letters, or any."""
    words, famous = possible_openers().words, set(_FAMOUS.split())
    everyday = np.array([word in everyday_words() for word in words])
    varied = np.array([len(set(word)) == LENGTH for word in words])
    bits = sum(row / _SCALE * np.log2(_SCALE / np.maximum(row, 1)) for row in _row_chances())
    telling = np.exp(3 * bits) * np.where(everyday, 1, 0.1)
    shares = [
        (0.3, np.array([word in famous for word in words])),
        (0.45, telling),
        (0.2, everyday * np.where(varied, 1, 0.2)),
        (0.05, np.ones(len(words))),
    ]
    prior: Chances = np.sum([share * weights / weights.sum() for share, weights in shares], axis=0, dtype=np.float32)
    prior[[word in offensive_words() for word in words]] = 0  # So that none is ever named.
    return prior
