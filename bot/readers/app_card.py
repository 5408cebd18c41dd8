"""Reading the grid in a one-player card's picture. Anything but the one layout that has been seen gives nothing."""

import io

import numpy as np
from numpy.typing import NDArray
from PIL import Image

SIZE = (512, 280)
LEFT, TOP, TILE, STEP = 269, 89, 23, 24
MARGIN = 10
ROWS, COLUMNS = 6, 5
EMPTY = "."
TILES = {"g": (83, 141, 78), "y": (181, 159, 59), "b": (58, 58, 60), EMPTY: (18, 18, 19)}
GROUND = (21, 21, 21)
TOLERANCE = 6  # Of 255, in case the file is encoded again on its way.

Pixels = NDArray[np.int16]


def read_grid(png: bytes) -> str:
    """The rows played so far, with "/" between them."""
    pixels = _pixels(png)
    if pixels is None or not _is_laid_out(pixels):
        return ""
    rows = ["".join(_tile(pixels, row, column) for column in range(COLUMNS)) for row in range(ROWS)]
    while rows and rows[-1] == EMPTY * COLUMNS:
        rows.pop()
    return "/".join(rows) if set("".join(rows)) <= set("gyb") else ""


def _pixels(png: bytes) -> Pixels | None:
    try:
        with Image.open(io.BytesIO(png), formats=["PNG", "WEBP"]) as image:
            return np.asarray(image.convert("RGB"), np.int16) if image.size == SIZE else None
    except (OSError, ValueError, SyntaxError, Image.DecompressionBombError):  # Pillow's ways of saying "damaged".
        return None


def _is_laid_out(pixels: Pixels) -> bool:
    """Whether the lines around and between the tiles are bare, as they would not be if the grid had moved."""
    area = pixels[TOP - 1 : TOP + ROWS * STEP, LEFT - 1 : LEFT + COLUMNS * STEP]
    above = pixels[TOP - MARGIN : TOP, LEFT : LEFT + COLUMNS * STEP]
    return all(_is_all(strip, GROUND) for strip in (area[::STEP], area[:, ::STEP], above))


def _tile(pixels: Pixels, row: int, column: int) -> str:
    top, left = TOP + row * STEP, LEFT + column * STEP
    inside = pixels[top + 1 : top + TILE - 1, left + 1 : left + TILE - 1]  # An empty tile has a border.
    return next((letter for letter, colour in TILES.items() if _is_all(inside, colour)), "?")


def _is_all(pixels: Pixels, colour: tuple[int, int, int]) -> bool:
    return bool(np.abs(pixels - colour).max() <= TOLERANCE)
