"""A player's opener, read from the first rows of their grids, and how lucky those rows were.

A player has a word, plays it on most days, and now and then changes it or stops having one. That is a hidden Markov
model: each game reweighs every word by how well it explains the row, against having no habit at all. Where the day's
answer is known, a word either gives the row or does not. Otherwise it counts by how often it gives that row.
"""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from datetime import date
from functools import cache, lru_cache
from statistics import fmean
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from solver.wordle import rankings
from solver.wordle.feedback import CODES, PATTERNS, Codes, Mask, WordSet, colours
from solver.wordle.odds import current_odds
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


@dataclass(frozen=True, slots=True)
class FirstRow:
    """A game's first row, with the day's answer and the word that was played, where those are known."""

    day: date
    colours: str
    answer: str | None = None
    word: str | None = None


@dataclass(frozen=True, slots=True)
class TypedOpener:
    """What a player said that they open with, and when."""

    day: date
    word: str


@dataclass(frozen=True, slots=True)
class Spell:
    """The days on which a word was the habit."""

    word: str
    first: date
    last: date


@dataclass(frozen=True, slots=True)
class Habits:
    opener: str | None
    """The latest, or None if unsure."""
    confidence: float
    """The chance of the opener or, if there is none, of the likeliest word."""
    spells: tuple[Spell, ...]
    """Newest first."""

    def word_in(self, start: FirstRow) -> str | None:
        """The word that a game was opened with, unless that is unsure or the answer rules the habit out."""
        habit = next((spell.word for spell in self.spells if spell.first <= start.day <= spell.last), None)
        if habit and start.answer and colours(habit, start.answer) != start.colours:
            habit = None
        return start.word or habit


class _Belief(NamedTuple):
    """The likeliest habit after a game."""

    leader: str
    confidence: float
    predicted: float
    """The chance of the game's row, given the games before."""
    by_chance: float
    """The same for a player with no habit."""


def read_habits(starts: Iterable[FirstRow], told: Sequence[TypedOpener] = ()) -> Habits:
    """`told` is oldest first."""
    told = [each for each in told if each.word in possible_openers().column]
    said = [FirstRow(each.day, "", word=each.word) for each in told] * _TYPED_GAMES
    games = sorted([*said, *starts], key=lambda start: start.day)
    if not games:
        return Habits(None, 0.0, ())
    beliefs, chances = _follow(games)
    if told and (chance := chances.item(possible_openers().column[told[-1].word])) > _REFUTED:
        beliefs[-1] = beliefs[-1]._replace(leader=told[-1].word, confidence=max(chance, SURE))
    leader, confidence, *_ = beliefs[-1]
    return Habits(leader if confidence >= SURE else None, confidence, tuple(_spells(games, beliefs)))


def warm_up() -> None:
    """Work out the tables now, so that the first player does not wait for them."""
    _prior()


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


def _spells(games: Sequence[FirstRow], beliefs: Sequence[_Belief]) -> Iterator[Spell]:
    """Newest first. A spell ends at a game after which its word was sure, and starts where it most likely began."""
    last = len(games) - 1
    while last >= 0:
        word, confidence, *_ = beliefs[last]
        if confidence >= SURE:
            first = _beginning(word, games[: last + 1], beliefs)
            # A word that was typed before the grids showed it counts only from that day.
            sure = next(
                n for n in range(first, last + 1) if beliefs[n].leader == word and beliefs[n].confidence >= SURE
            )
            first = next((n for n in range(first, sure + 1) if not games[n].colours and games[n].word == word), first)
            yield Spell(word, games[first].day, games[last].day)
            last = first
        last -= 1


def _beginning(word: str, games: Sequence[FirstRow], beliefs: Sequence[_Belief]) -> int:
    """The game since which this word explains the rows best, against what was believed at the time."""
    column = possible_openers().column[word]
    gains = []
    for game, belief in zip(games, beliefs, strict=False):
        by_habit = _USUAL_LOYALTY * _by_word(game).item(column) + (1 - _USUAL_LOYALTY) * belief.by_chance
        gains.append(by_habit / belief.predicted)
    gains[0] /= _CHANGE  # A habit that was there from the first game pays no penalty for a change.
    since_each = np.log(gains)[::-1].cumsum()[::-1]
    return int(since_each.argmax())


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
        return np.equal(_colours_against(game.answer), CODES[game.colours])
    row: Chances = _row_chances()[CODES[game.colours]] / np.float32(_SCALE)
    return row


@cache
def possible_openers() -> WordSet:
    return current_odds().guesses


@lru_cache(maxsize=512)
def _colours_against(answer: str) -> Codes:
    row: Codes = possible_openers().against([answer])[0]
    return row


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
    return prior


@dataclass(frozen=True, slots=True)
class Record:
    """Some games whose opener is known."""

    games: int
    average: float
    luck: float
    """The guesses that their first rows saved in all. Below 0 they cost guesses."""


def record(guesses: Mapping[FirstRow, int], habits: Habits) -> Record | None:
    """Sum up games, given the guesses that each took. Those with no known opener that fits are left out."""
    taken, luck = [], []
    for start, score in guesses.items():
        opener = habits.word_in(start)
        if opener and (par := _pars(opener).get(start.colours)):
            taken.append(score)
            luck.append(rankings.look_up(opener).guesses - par)
    if not taken:
        return None
    return Record(len(taken), fmean(taken), sum(luck))


@lru_cache(maxsize=256)
def _pars(opener: str) -> dict[str, float]:
    """The guesses that best play takes in all, after each first row that the opener can give."""
    return {row: 1 + to_go for row, to_go in rankings.guesses_after(opener).items()}
