"""When no likely word fits a position, a tile was probably mistyped. This finds which."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import product

import numpy as np

from solver.wordle.feedback import CODES, WIN, Turn
from solver.wordle.odds import Odds
from solver.wordle.words import LENGTH


@dataclass(frozen=True)
class Slip:
    row: int
    place: int
    mended: tuple[Turn, ...]
    """The turns with that one tile changed."""


def likely_slip(turns: Sequence[Turn], odds: Odds) -> Slip | None:
    """The change of one tile after which the most likely answers fit. None if no one change lets any fit."""
    weights = np.array([odds.weight(word) for word in odds.answers.words])
    codes = np.array([odds.answers.under(turn.word) for turn in turns])

    def weight(slip: Slip) -> int:
        wanted = np.array([[CODES[turn.colours]] for turn in slip.mended])
        return int(weights[(codes == wanted).all(axis=0)].sum())

    best = max(_slips(turns), key=weight, default=None)
    return best if best and weight(best) else None


def _slips(turns: Sequence[Turn]) -> Iterator[Slip]:
    for (row, turn), place, tile in product(enumerate(turns), range(LENGTH), "byg"):
        tiles = turn.colours[:place] + tile + turn.colours[place + 1 :]
        # Nobody is wrong about whether they have won.
        if tiles != turn.colours and WIN not in (tiles, turn.colours):
            yield Slip(row, place, (*turns[:row], Turn(turn.word, tiles), *turns[row + 1 :]))
