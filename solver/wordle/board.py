"""The candidates of one position, and quick lower bounds ("floors") on what any group of them costs to solve.

A group's cost is the sum, over its words, of weight times guesses still to play. A word that is not found in time adds
LOSS for each unit of its weight. So the cheapest strategy is the one that loses least often, and among those the one
with the fewest expected guesses.

Every floor comes from one fact: a guess finds one word at most, and the guess after it one more in each part.
"""

from collections.abc import Iterator, Sequence
from itertools import cycle, groupby

import numpy as np
from numpy.typing import NDArray

from solver.wordle.feedback import CODES, WIN, Codes, WordSet

Part = tuple[int, ...]
"""Candidates by their rows, in order, so the heaviest is first."""

Costs = NDArray[np.int64]

LOSS = 1 << 32
SMALL = 10  # A group up to this size is too quick to scan to be worth remembering.
_REMEMBERED = 256
_MANY = 70  # From this size on, ticking off colours is quicker than comparing every row with every other.


class Board:
    def __init__(self, words: Sequence[str], weights: Sequence[int], guesses: WordSet) -> None:
        """The words come heaviest first, and all of them are among the guesses."""
        self.guesses = guesses
        self.weights = weights
        self.table = guesses.against(words)
        self.columns = [guesses.column[word] for word in words]
        # A column for each group scanned lately: the weights of its members, and the most that two guesses find of it.
        self._scanned = np.zeros((len(words), _REMEMBERED), np.int32)
        self._most_found = np.zeros(_REMEMBERED, np.int32)
        self._slots = cycle(range(_REMEMBERED))

    def weight(self, group: Part) -> int:
        return sum(map(self.weights.__getitem__, group))

    def split(self, group: Part, guess: int) -> dict[int, Part]:
        """The parts that a guess may leave, by their colours. A win leaves none."""
        codes = self.table[:, guess].tobytes()
        parts: dict[int, Part] = {}
        for row in group:
            code = codes[row]
            parts[code] = (*parts[code], row) if code in parts else (row,)
        parts.pop(CODES[WIN], None)
        return parts

    def floor(self, group: Part, left: int) -> int:
        """The cost if the likeliest word, played first, told all the others apart. Exact for one word or two."""
        hit = self.weights[group[0]]
        missed = self.weight(group) - hit if len(group) > 1 else 0
        return hit + 2 * missed + (0 if left > 1 else LOSS * (missed if left else hit + missed))

    def family_floor(self, group: Part, left: int) -> int:
        """A floor from the groups scanned lately: two guesses find no more of their words here than they did there.

        Families such as -ER and -IGHT turn up, a few words apart, under thousands of guesses. This spares the scans.
        """
        shared = self._scanned.take(group, axis=0).sum(0, np.int32)
        late = max(0, int((shared - self._most_found).max()))
        return self.floor(group, left) + late * (1 + LOSS if left == 2 else 1)

    def scan(self, group: Part, left: int) -> Costs:
        """A floor for every guess: its cost if each part that it leaves were to cost only its own floor."""
        found = np.zeros(len(self.guesses.words), np.int64)
        for weight, parts in self._parts_of_many(group) if len(group) >= _MANY else self._parts_of_few(group):
            found += parts * np.int64(weight)
        if len(group) > SMALL:
            self._remember(group, int(found.max()))

        total = self.weight(group)
        floors = 3 * total - found
        if left <= 2:
            floors += LOSS * (total - found if left == 2 else total)
        for row in group:
            floors[self.columns[row]] -= self.weights[row] * (1 if left > 1 else 1 + LOSS)
        return floors

    def _remember(self, group: Part, most_found: int) -> None:
        slot = next(self._slots)
        self._scanned[:, slot] = 0
        self._scanned[group, slot] = [self.weights[row] for row in group]
        self._most_found[slot] = most_found

    def _parts_of_few(self, group: Part) -> Iterator[tuple[int, Codes]]:
        """Each weight, and for every guess how many of its parts have a heaviest word of that weight."""
        rows = self.table.take(group, axis=0)
        first = np.ones(rows.shape, np.bool_)
        for row in range(len(group) - 1):
            first[row + 1 :] &= rows[row + 1 :] != rows[row]
        end = 0
        for weight, run in groupby(group, self.weights.__getitem__):
            start, end = end, end + len(list(run))
            yield weight, first[start:end].view(np.uint8).sum(0, np.uint8)

    def _parts_of_many(self, group: Part) -> Iterator[tuple[int, Codes]]:
        """The same as _parts_of_few, in time that grows only in step with the group."""
        width = len(self.guesses.words)
        seen = np.zeros(width * 256, np.uint8)
        starts = np.arange(width) * 256
        before = np.zeros(width, np.uint8)
        for weight, run in groupby(group, self.weights.__getitem__):
            for row in run:
                seen[starts + self.table[row]] = 1
            parts = np.bitwise_count(seen.view(np.uint64)).reshape(width, -1).sum(1, np.uint8)
            yield weight, parts - before
            before = parts
