"""The candidates of one position, and quick lower bounds ("floors") on what any group of them costs to solve.

A group's cost is the sum, over its words, of weight times guesses still to play. A word that is not found in time adds
LOSS for each unit of its weight. So the cheapest strategy is the one that loses least often, and among those the one
with the fewest expected guesses.

Every floor comes from one fact: a guess finds one word at most, and the guess after it one more in each part.
"""

from collections import defaultdict
from collections.abc import Sequence
from functools import cache, reduce
from itertools import groupby, pairwise

import numpy as np
from numpy.typing import NDArray

from solver.wordle.families import Families, Weights
from solver.wordle.feedback import CODES, WIN, Mask, WordSet
from solver.wordle.parts import PartCounter

Part = tuple[int, ...]
"""Candidates by their rows, in order, so the heaviest is first."""

Costs = NDArray[np.int64]

LOSS = 1 << 32
NEVER = 1 << 62
SMALL = 8  # A group up to this size is too quick to scan to be worth remembering.


def plain_floor(weights: Sequence[int], left: int) -> int:
    """The cost if the likeliest word, played first, told all the others apart. Exact for one word or two."""
    hit = weights[0]
    missed = sum(weights) - hit
    return hit + 2 * missed + (0 if left > 1 else LOSS * (missed if left else hit + missed))


def lateness(left: int) -> int:
    """The least that a unit of weight adds to a floor, if neither of the next two guesses finds it."""
    return 1 + LOSS if left == 2 else 1


def _guess_floor(total: int, found: int, hit: int, left: int) -> int:
    """The floor of a guess that itself finds the weight `hit`, and with the guess after it the weight `found`."""
    lost = total - hit if left == 1 else total - found if left == 2 else 0
    return 3 * total - found - hit + LOSS * lost


class Board:
    def __init__(self, words: Sequence[str], weights: Sequence[int], guesses: WordSet) -> None:
        """The words come heaviest first, and all of them are among the guesses."""
        self.guesses = guesses
        self.weights = weights
        self.table = table = guesses.against(words)
        self.columns = columns = [guesses.column[word] for word in words]
        self.families = Families(weights, columns)
        self._colours_under = cache(lambda row: table[:, columns[row]].tobytes())
        self._counter = PartCounter(table)

    def weight(self, group: Part) -> int:
        return sum(map(self.weights.__getitem__, group))

    def split(self, group: Part, guess: int) -> dict[int, list[int]]:
        """The parts that a guess may leave, by their colours. A win leaves none."""
        codes = self.table[:, guess].tobytes()
        parts: dict[int, list[int]] = defaultdict(list)
        for row in group:
            parts[codes[row]].append(row)
        parts.pop(CODES[WIN], None)
        return parts

    def floor(self, group: Part, left: int) -> int:
        return plain_floor([self.weights[row] for row in group], left)

    def own_rise(self, group: Part, left: int) -> tuple[int, bool]:
        """How far trying the group's own words raises its floor, and whether that is then its exact cost."""
        weights, late = self.weights, lateness(left)
        heaviest = weights[group[0]]
        # A guess that cannot win needs another after it, so no such guess adds less than this.
        least, exact = heaviest, False
        for guess in group:
            rise = heaviest - weights[guess]
            if exact and rise >= least:
                break
            codes = self._colours_under(guess)
            seen: list[int] = []
            only_pairs = True
            for row in group:
                if codes[row] in seen:
                    rise += weights[row] * late
                    if rise > least:
                        break
                    only_pairs &= seen.count(codes[row]) == 1
                seen.append(codes[row])
            if rise < least or (rise == least and not exact):
                least, exact = rise, only_pairs
        return least, exact

    def family_rise(self, group: Part, left: int) -> int:
        """How far the families raise the group's floor."""
        family, shared = self.families.closest(group)
        late = shared - family.most_found
        if late < 0:
            return 0
        return late * lateness(left) + max(0, self.weights[group[0]] - family.most_hit)

    def scan(self, group: Part, left: int, allowed: Mask | None = None) -> Costs:
        """A floor for every guess: its cost if each part that it leaves were to cost only its own floor."""
        total, found = self.weight(group), self._found(group)
        change_per_weight_found = _guess_floor(total, 1, 0, left) - _guess_floor(total, 0, 0, left)
        floors = found * np.int64(change_per_weight_found)
        floors += _guess_floor(total, 0, 0, left)
        for row in group:
            column = self.columns[row]
            floors[column] = _guess_floor(total, found.item(column), self.weights[row], left)
        if allowed is not None:
            np.copyto(floors, NEVER, where=~allowed)
        return floors

    def least_floor(self, group: Part, left: int, allowed: Mask | None = None) -> int:
        """The least of a scan's floors, found without writing them all out."""
        total, found = self.weight(group), self._found(group)
        most = int((found if allowed is None else found * allowed).max())
        least = _guess_floor(total, most, 0, left)
        for row in group:
            own, hit = found.item(self.columns[row]), self.weights[row]
            if own + hit > most or left == 1:
                least = min(least, _guess_floor(total, own, hit, left))
        return least

    def _found(self, group: Part) -> Weights:
        """For every guess, the weight that it and one more guess can find: the heaviest word of each part."""
        runs = [list(run) for _, run in groupby(group, self.weights.__getitem__)]
        weights = [self.weights[run[0]] for run in runs]
        # A part is counted again after each lighter run, so the steps down in weight add up to its heaviest word's.
        steps = [weight - lighter for weight, lighter in pairwise([*weights, 0])]
        narrowest = np.min_scalar_type(weights[0] * len(group)).type
        found: Weights = reduce(np.add, map(np.multiply, self._counter.counts(runs), map(narrowest, steps)))
        if len(group) > SMALL:
            self.families.remember(group, found)
        return found
