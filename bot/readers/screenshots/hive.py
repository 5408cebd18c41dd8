"""Reading the Spelling Bee's hive: a yellow hexagon, and six more around it."""

from dataclasses import dataclass
from math import cos, radians, sin
from string import ascii_lowercase

import numpy as np

from bot.readers.screenshots.letters import CLEAR_LIKENESS, likenesses
from bot.readers.screenshots.pixels import Box, Picture, open_picture, shapes

SPACING = 1.1  # From the middle of one cell to the next, in cell heights.
LETTER_LEAD = 0.02  # A cell is certain only if its best letter's likeness beats every other letter's by this much.


@dataclass(frozen=True)
class SeenHive:
    letters: str  # The center, then the others clockwise from the top.
    sure: bool


def read_hive(data: bytes) -> SeenHive | None:
    picture = open_picture(data)
    yellow = (picture.grey > 170) & (picture.rgb[..., 0] > 190) & (picture.rgb[..., 2] < 150)
    centers = [box for box in shapes(yellow, shortest=12, most=50) if 1.05 < box.width / box.height < 1.27]
    hives = [hive for center in centers if (hive := _read(picture, center))]
    return SeenHive(hives[0].letters, hives[0].sure and len(hives) == 1) if hives else None


def _read(picture: Picture, center: Box) -> SeenHive | None:
    side, distance = 0.6 * center.height, SPACING * center.height
    left, top = center.left + (center.width - side) / 2, center.top + (center.height - side) / 2
    ring = [(distance * sin(radians(angle)), -distance * cos(radians(angle))) for angle in range(0, 360, 60)]
    cells = np.array([likenesses(Box(left + x, top + y, side, side).of(picture.grey)) for x, y in [(0, 0), *ring]])
    second, best = np.sort(cells)[:, -2:].T
    if np.count_nonzero(best > CLEAR_LIKENESS) < 5:
        return None
    letters = "".join(ascii_lowercase[letter] for letter in cells.argmax(1))
    are_clear = best.min() > CLEAR_LIKENESS and (best - second).min() > LETTER_LEAD
    return SeenHive(letters, bool(are_clear) and len(set(letters)) == len(letters))
