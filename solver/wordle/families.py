"""Floors from the groups scanned lately.

Families such as -ER and -IGHT turn up, a few words apart, under thousands of guesses. Two guesses find no more of a
family's words in any group than they did in the family itself, so one scan bounds all those groups.
"""

from collections.abc import Sequence
from itertools import cycle
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

Weights = NDArray[np.integer[Any]]
"""Weights and their sums, in the narrowest type that holds them, since that is the quickest."""

_REMEMBERED = 256


class Family(NamedTuple):
    members: tuple[int, ...]
    most_found: int
    """The most weight of it that two guesses find."""
    most_hit: int
    """The most by which a candidate does better than that, once its own weight is added for the chance of a win."""


class Families:
    def __init__(self, weights: Sequence[int], columns: Sequence[int]) -> None:
        """Each candidate has a weight, and a column among the guesses."""
        self.weights: Weights = np.array(weights, np.min_scalar_type(-2 * sum(weights) - 1))
        self._columns = np.array(columns)
        self._members = np.zeros((len(weights), _REMEMBERED), self.weights.dtype)
        self._most_saved = np.full(_REMEMBERED, sum(weights), self.weights.dtype)
        self._families = [Family((), sum(weights), 0)] * _REMEMBERED
        self._slots = cycle(range(_REMEMBERED))

    def remember(self, group: tuple[int, ...], found: Weights) -> None:
        """`found` is what each guess, with one more after it, finds of the group. The oldest family makes way."""
        most_found = int(found.max())
        most_saved = max(most_found, int((found.take(self._columns) + self.weights).max()))
        slot, rows = next(self._slots), np.array(group)
        members = self._members[:, slot]
        members.fill(0)
        members[rows] = self.weights[rows]
        self._most_saved[slot] = most_saved
        self._families[slot] = Family(group, most_found, most_saved - most_found)

    def closest(self, group: Sequence[int]) -> tuple[Family, int]:
        """The family that says the most about a group, and the weight that the two share."""
        shared = np.add.reduce(self._members.take(group, axis=0), 0, self.weights.dtype)
        slot = (shared - self._most_saved).argmax()
        return self._families[slot], shared.item(slot)
