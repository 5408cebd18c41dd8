"""Reading the official Wordle app's card: "Wordle No. 1492" above a grid of five by six for each player."""

import re
from dataclasses import dataclass

import numpy as np
from PIL import Image, ImageFilter

from bot.readers.screenshots.pixels import Box, Floats, Picture, open_picture, shapes
from bot.readers.screenshots.words import inks, read_word, word_boxes
from solver.wordle.words import LENGTH, TURNS

BACKGROUND = 21  # The grey level of the card's background, out of 255.
TILES = {"g": (83, 141, 78), "y": (181, 159, 59), "b": (58, 58, 60), ".": (18, 18, 19)}
# Compression smears hue across small tiles, so colours are compared mostly by brightness.
BRIGHTNESS_FIRST = np.array([[0.3, 0.59, 0.11], [0.3, -0.3, 0], [0, 0.3, -0.3]]).T


@dataclass(frozen=True)
class SeenCard:
    number: int | None
    grids: tuple[str, ...]  # Each player's rows so far, joined by "/". Players go from left to right, then down.


def read_card(data: bytes) -> SeenCard | None:
    """Read a card, or return None. One unreadable grid gives None, or the rest could go to the wrong players."""
    picture = open_picture(data)
    if abs(np.median(picture.grey) - BACKGROUND) > 5:
        return None
    readings = (_grids(picture, level, reach) for level in (13, 17, 22) for reach in (1, 0, 2))
    grids, second, *_ = sorted(readings, key=lambda grids: (-len(grids), "?" in grids.values()))
    if not grids or "?" in grids.values() or len(second) < len(grids):  # Two readings must count the same players.
        return None
    number = _number(picture, above=min(box.top for box in grids))
    return SeenCard(number, tuple(grids.values())) if number or any(grids.values()) else None


def _grids(picture: Picture, level: int, reach: int) -> dict[Box, str]:
    """Find the grids, in order: areas `level` brighter than the background, ignoring gaps up to twice `reach` wide."""
    marks = Image.fromarray(picture.grey > BACKGROUND + level).convert("L").filter(ImageFilter.BoxBlur(reach))
    blocks = [box.grown(-reach) for box in shapes(np.asarray(marks) > 0, shortest=20, most=100)]
    grids = {box: _grid(picture, box) for box in blocks if abs(box.width / box.height - LENGTH / TURNS) < 0.07}
    first = next((box for box in grids if grids[box] != "?"), Box(0, 0, 1, 1))
    boxes = [box for box in grids if 0.92 < box.height / first.height < 1.08]  # An avatar can have a grid's shape.
    boxes.sort(key=lambda box: (round((box.top - first.top) / first.height * 2), box.left))
    return {box: grids[box] for box in boxes}


def _grid(picture: Picture, box: Box) -> str:
    """The rows played, or "?" if this is not a grid."""
    across, down = box.width / LENGTH, box.height / TURNS
    tiles = [Box(box.left + x * across, box.top + y * down, across, down) for y in range(TURNS) for x in range(LENGTH)]
    played = "".join(_colour(tile.grown(-0.3 * across).of(picture.rgb)) for tile in tiles).rstrip(".")
    rows = re.findall(f"[gyb]{{{LENGTH}}}", played)
    return "/".join(rows) if "".join(rows) == played else "?"


def _colour(middle: Floats) -> str:
    distances = np.linalg.norm((middle.reshape(-1, 1, 3) - list(TILES.values())) @ BRIGHTNESS_FIRST, axis=2).mean(0)
    return list(TILES)[distances.argmin()] if distances.min() < 25 else "?"


def _number(picture: Picture, above: float) -> int | None:
    """Read the puzzle number, which ends the top line. Any digits are plausible, so the match must win by more."""
    ink = next(inks(picture.grey))
    words = [box for box in word_boxes(ink) if box.bottom < above]
    line = [box for box in words if box.top < min(other.bottom for other in words)]
    number = line and read_word(max(line).grown(1).of(ink), [*map(str, range(1000, 10_000))], lead=0.025)
    return int(number) if number else None
