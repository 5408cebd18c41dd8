"""The candidates (possible answers) of one position, and quick lower bounds on the cost of solving any group of them.

A group's cost is the sum, over its words, of weight times guesses still to play. A word that is not found in time adds
LOSS for each unit of its weight. So the cheapest strategy is the one that loses least often, and among those the one
with the fewest expected guesses. Costs are whole numbers, so that no proof depends on rounding.

A guess splits a group into parts, one for each pattern of colours. Every bound comes from one fact: a guess finds one
word at most, and the guess after it finds at most one more in each part.
"""

from collections import defaultdict
from collections.abc import Sequence
from functools import cache, reduce
from itertools import cycle, groupby, pairwise
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from solver.wordle.feedback import CODES, WIN, Mask, WordSet
from solver.wordle.parts import PartCounter

Part = tuple[int, ...]
"""A group of candidates, as rows of the board in ascending order. The likeliest is first."""

Costs = NDArray[np.int64]
Weights = NDArray[np.integer[Any]]
"""Weights and their sums, in the smallest integer type that holds them, since that type is the fastest."""

LOSS = 1 << 32
NEVER = 1 << 62
SMALL = 8  # Groups up to this size are so quick to scan that they are not worth a slot in the SubsetCache.
_CACHED_SUBSETS = 256


def simple_bound(weights: Sequence[int], left: int) -> int:
    """The cost if the likeliest word were played first and told all the others apart. Exact for one or two words."""
    hit = weights[0]
    missed = sum(weights) - hit
    return hit + 2 * missed + (0 if left > 1 else LOSS * (missed if left else hit + missed))


def late_penalty(left: int) -> int:
    """The least that one unit of a word's weight adds to a bound, if neither of the next two guesses finds the word."""
    return 1 + LOSS if left == 2 else 1


def _guess_bound(total: int, found: int, hit: int, left: int) -> int:
    """A guess's lower bound. The guess alone finds the weight `hit`; it and the next guess together find `found`."""
    lost = total - hit if left == 1 else total - found if left == 2 else 0
    return 3 * total - found - hit + LOSS * lost


def _highest(weights: Weights) -> int:
    return weights.item(weights.argmax())  # Several times as fast as max.


class Board:
    def __init__(self, words: Sequence[str], weights: Sequence[int], guesses: WordSet) -> None:
        """`words` must be sorted by weight, highest first, and every one of them must be in `guesses`."""
        self.guesses = guesses
        self.weights = weights
        self.table = table = guesses.against(words)
        self.columns = columns = table.argmax(1).tolist()  # A win has the highest code, so this is each word's column.
        self.subsets = SubsetCache(weights, columns)
        self._colours_under = cache(lambda row: table[:, columns[row]].tobytes())
        self._counter = PartCounter(table)
        self._scanned: dict[Part, Weights] = {}

    def weight(self, group: Part) -> int:
        return sum(map(self.weights.__getitem__, group))

    def split(self, group: Part, guess: int) -> list[list[int]]:
        """The parts into which a guess splits the group, largest first. The guessed word itself is left out."""
        codes = self.table[:, guess].tobytes()
        parts: dict[int, list[int]] = defaultdict(list)
        for row in group:
            parts[codes[row]].append(row)
        parts.pop(CODES[WIN], None)
        return sorted(parts.values(), key=len, reverse=True)

    def bound(self, group: Part, left: int) -> int:
        return simple_bound([self.weights[row] for row in group], left)

    def increase_from_own_words(self, group: Part, left: int) -> tuple[int, bool]:
        """What trying each of the group's words as the guess adds to its simple bound, and whether the sum is exact."""
        weights, late = self.weights, late_penalty(left)
        heaviest = weights[group[0]]
        # A guess from outside the group cannot win at once, so it adds at least the heaviest word's weight.
        least, exact = heaviest, False
        for guess in group:
            increase = heaviest - weights[guess]
            if exact and increase >= least:
                break
            codes = self._colours_under(guess)
            seen: list[int] = []
            only_pairs = True
            for row in group:
                if codes[row] in seen:
                    increase += weights[row] * late
                    if increase > least:
                        break
                    only_pairs &= seen.count(codes[row]) == 1
                seen.append(codes[row])
            if increase < least or (increase == least and not exact):
                least, exact = increase, only_pairs
        return least, exact

    def increase_from_subsets(self, group: Part, left: int) -> int:
        """How much the cached subsets raise the group's simple bound."""
        subset, shared = self.subsets.closest(group)
        late = shared - subset.most_found
        if late < 0:
            return 0
        return late * late_penalty(left) + max(0, self.weights[group[0]] - subset.most_hit)

    def scan(self, group: Part, left: int, allowed: Mask | None = None) -> Costs:
        """A lower bound for every guess: its cost if each part that it leaves cost only its simple bound."""
        total, found = self.weight(group), self._found(group)
        change_per_weight_found = _guess_bound(total, 1, 0, left) - _guess_bound(total, 0, 0, left)
        bounds = found * np.int64(change_per_weight_found)
        bounds += _guess_bound(total, 0, 0, left)
        for row in group:
            column = self.columns[row]
            bounds[column] = _guess_bound(total, found.item(column), self.weights[row], left)
        if allowed is not None:
            np.copyto(bounds, NEVER, where=~allowed)
        return bounds

    def least_bound(self, group: Part, left: int, allowed: Mask | None = None) -> int:
        """The lowest bound that `scan` would return, found without computing the bound of every guess."""
        total, found = self.weight(group), self._found(group)
        most = _highest(found if allowed is None else found * allowed)
        least = _guess_bound(total, most, 0, left)
        for row in group:
            own, hit = found.item(self.columns[row]), self.weights[row]
            if own + hit > most or left == 1:
                least = min(least, _guess_bound(total, own, hit, left))
        return least

    def _found(self, group: Part) -> Weights:
        """For each guess, the weight that it and the next guess can find: the sum of each part's heaviest word."""
        if group in self._scanned:
            return self._scanned[group]
        runs = [list(run) for _, run in groupby(group, self.weights.__getitem__)]
        weights = [self.weights[run[0]] for run in runs]
        # A part counts in its heaviest word's run and in all later runs, so its steps add up to that word's weight.
        steps = [weight - lighter for weight, lighter in pairwise([*weights, 0])]
        narrowest = np.min_scalar_type(weights[0] * len(group)).type
        found: Weights = reduce(np.add, map(np.multiply, self._counter.counts(runs), map(narrowest, steps)))
        if len(group) > SMALL:
            self.subsets.add(group, found)
        if len(self._scanned) >= _CACHED_SUBSETS:
            self._scanned.clear()
        self._scanned[group] = found
        return found


class Subset(NamedTuple):
    members: tuple[int, ...]
    most_found: int
    """The most weight that any two guesses can find among the members."""
    most_hit: int
    """The most by which guessing a candidate beats `most_found`, with its own weight added because it may win."""


class SubsetCache:
    """Lower bounds from the groups that were scanned lately.

    Sets such as the -ER and -IGHT words recur, a few words apart, under thousands of guesses. Two guesses find no more
    of a set's words in any group than they did in the set itself, so one scan bounds all those groups.
    """

    def __init__(self, weights: Sequence[int], columns: Sequence[int]) -> None:
        """Each candidate has a weight, and a column among the guesses."""
        self.weights: Weights = np.array(weights, np.min_scalar_type(-2 * sum(weights) - 1))
        self._columns = np.array(columns)
        self._members = np.zeros((len(weights), _CACHED_SUBSETS), self.weights.dtype)
        self._most_saved = np.full(_CACHED_SUBSETS, sum(weights), self.weights.dtype)
        self._subsets = [Subset((), sum(weights), 0)] * _CACHED_SUBSETS
        self._slots = cycle(range(_CACHED_SUBSETS))

    def add(self, group: tuple[int, ...], found: Weights) -> None:
        """Cache a group, evicting the oldest. `found` is the group's weight that each guess and one more can find."""
        most_found = _highest(found)
        most_saved = max(most_found, _highest(found.take(self._columns) + self.weights))
        slot, rows = next(self._slots), np.array(group)
        members = self._members[:, slot]
        members.fill(0)
        members[rows] = self.weights[rows]
        self._most_saved[slot] = most_saved
        self._subsets[slot] = Subset(group, most_found, most_saved - most_found)

    def closest(self, group: Part | NDArray[np.intp]) -> tuple[Subset, int]:
        """The subset that gives a group the highest bound, and the weight that the two share."""
        shared = np.add.reduce(self._members.take(group, axis=0), 0, self.weights.dtype)
        slot = (shared - self._most_saved).argmax()
        return self._subsets[slot], shared.item(slot)
