"""Infers a player's opener from the first rows of their grids.

A player has a word, plays it on most days, and now and then changes it or stops having one. That is a hidden Markov
model: each game reweighs every word by how well it explains the row, against having no habit at all. Where the day's
answer is known, a word either gives the row or does not. Otherwise a word is weighted by how often it gives that row.

The constants were chosen on the simulated players of tools/bench/openers.py, and not on real ones.
"""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from datetime import date
from functools import cache
from statistics import fmean
from types import MappingProxyType
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from solver.blocked import offensive_words
from solver.files import data_file
from solver.wordle.feedback import CODES, WordSet, colours
from solver.wordle.odds import classic_odds

Chances = NDArray[np.float32]

SURE = 0.9
"""A word is reported as the player's opener once its probability reaches this."""
LATEST = 365
"""How many of a player's latest games are read."""
SCALE = 60_000
"""The probabilities of first rows in habits.npz are multiplied by this, so that each fits in two bytes."""

_REFUTED = 0.1  # An opener that the player typed is believed until its probability falls to this.
_TYPED_GAMES = 5  # Typing a word counts as much as playing it this many times.
_CHANGE = 1 / 1500  # The chance, in each game, of a new habit.
_NO_HABIT = 0.15
# There are three kinds of player. _LOYALTY is how often each kind plays their word, and _KINDS is each kind's share of
# all players. The first kind does not count as having a habit: their word is only a favourite among several.
_LOYALTY = np.array([[0.3], [0.75], [0.97]], np.float32)
_KINDS = np.array([[0.06], [0.14], [0.65]], np.float32)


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
    """All the first rows that were read."""
    confidence: float = 0
    """The probability of the opener or, if no opener was found, of the likeliest word."""
    opener: str | None = None
    """The player's usual first word, or None if no word is likely enough."""
    confirmed: bool = False
    """Whether `opener` is the word that the player last typed as their opener."""
    games: Sequence[FirstRow] = ()
    """The games that began with `opener`, since it became the player's habit."""

    @property
    def average(self) -> float:
        return fmean(game.guesses for game in self.games)


class _Table(NamedTuple):
    rows: NDArray[np.uint16]
    """How often each word (a column) gives each first row, over the likely answers."""
    prior: Chances
    """How likely each word is to be someone's opener."""


class _Prediction(NamedTuple):
    """The probability of a game's first row: given the earlier games (`by_habits`), and with no habit (`by_chance`)."""

    by_habits: float
    by_chance: float


def read_habit(first_rows: Iterable[FirstRow], typed: Mapping[date, str] = MappingProxyType({})) -> Habit:
    """`typed` has the words that the player said they open with, by the day that they said so."""
    rows, columns = list(first_rows), possible_openers().column
    usable = (columns.keys() & typed.values()) - offensive_words()
    said = [FirstRow(day, "", word=word) for day, word in sorted(typed.items()) if word in usable]
    games = sorted([*said * _TYPED_GAMES, *rows], key=lambda game: game.day)
    if not games:
        return Habit(rows)
    chances, predictions = _follow(games)
    opener, confidence = possible_openers().words[chances.argmax()], float(chances.max())
    last_typed = said[-1].word if said else None
    if last_typed and (chance := chances.item(columns[last_typed])) > _REFUTED:
        opener, confidence = last_typed, max(chance, SURE)
    if confidence < SURE:
        return Habit(rows, confidence)
    since, may_give = _first_day(opener, games, predictions), _table().rows[:, columns[opener]]
    played = [row for row in rows if row.day >= since and may_give[CODES[row.colours]] and row.fits(opener)]
    return Habit(rows, confidence, opener, opener == last_typed, played)


def _follow(games: Sequence[FirstRow]) -> tuple[Chances, list[_Prediction]]:
    """Each word's probability of being the habit after the last game, and how well each game's row was predicted."""
    with_word, without = _KINDS * _table().prior, _NO_HABIT
    changed, row_chances = _CHANGE * with_word, np.empty_like(with_word)
    predictions: list[_Prediction] = []
    for game in games:
        if predictions:
            kept = (1 - _CHANGE) / predictions[-1].by_habits
            with_word *= kept
            with_word += changed
            without = without * kept + _CHANGE * _NO_HABIT
        by_word, by_chance = likelihoods(game)
        np.multiply(_LOYALTY, by_word, out=row_chances)
        row_chances += (1 - _LOYALTY) * by_chance
        with_word *= row_chances
        without *= by_chance
        predictions.append(_Prediction(float(np.einsum("ij->", with_word)) + without, by_chance))
    return with_word[1:].sum(0) / predictions[-1].by_habits, predictions


def _first_day(word: str, games: Sequence[FirstRow], predictions: Sequence[_Prediction]) -> date:
    """The day that a word most likely became the habit, or the day it was typed if the rows had not yet shown it."""
    column = possible_openers().column[word]
    rows = _table().rows[:, column] / SCALE
    by_word = [game.fits(word) if game.word or game.answer else rows[CODES[game.colours]] for game in games]
    by_habits, by_chance = np.transpose(predictions)
    # Rerun the model for this word alone, in logarithms, with a row for each kind of habit and a column for each game.
    gains = np.log((_LOYALTY * by_word + (1 - _LOYALTY) * by_chance) / by_habits)[1:]
    gained = gains.cumsum(1)
    begins = np.log(_KINDS[1:] * _table().prior[column]) - (gained - gains)
    begins[:, 1:] += np.log(_CHANGE)  # A habit that was there from the first game needed no change.
    first = int(np.logaddexp.reduce(begins + gained[:, -1:]).argmax())
    chances = np.exp(np.logaddexp.accumulate(begins, 1) + gained).sum(0)
    for game, chance in zip(games[first:], chances[first:], strict=True):
        if game.word == word and not game.colours:
            return game.day
        if chance >= SURE:
            break
    return games[first].day


def likelihoods(game: FirstRow) -> tuple[Chances, float]:
    """The chance of what was seen if the player opened with each word, and if they picked any word."""
    words = possible_openers()
    if game.word in words.column:
        by_word = np.zeros(len(words.words), np.float32)
        by_word[words.column[game.word]] = 1
    elif game.answer:
        by_word = (words.against([game.answer])[0] == CODES[game.colours]).astype(np.float32)
    else:
        by_word = _table().rows[CODES[game.colours]] * np.float32(1 / SCALE)
    # The floor of 1e-12 means that a row which no word gives (if its date is wrong, say) favours no word.
    return by_word, max(float(np.einsum("i,i", by_word, _table().prior)), 1e-12)


def possible_openers() -> WordSet:
    return classic_odds().guesses


@cache
def _table() -> _Table:
    """The table that tools/build/starters made, with its columns reordered to match `possible_openers`."""
    words = possible_openers().words
    columns = np.argsort(words).argsort()
    with np.load(data_file("wordle/habits.npz")) as stored:
        allowed = [word not in offensive_words() for word in words]  # Never name an offensive word as an opener.
        return _Table(stored["rows"].take(columns, axis=1), stored["prior"][columns] * allowed)
