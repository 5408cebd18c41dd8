"""Reading the official Wordle app's card: "Wordle No. 1492" above a grid of five by six for each player."""

import re
from dataclasses import dataclass

import numpy as np
from PIL import Image, ImageFilter

from bot.readers.screenshots.pixels import EMPTY, Box, Picture, open_picture, shapes, tile_colours
from bot.readers.screenshots.words import inks, read_word, word_boxes
from solver.wordle.words import LENGTH, TURNS

BACKGROUND = 21  # Of 255.
WIDTH = 512  # As the app posts it, with one pixel between tiles.


@dataclass(frozen=True)
class SeenCard:
    number: int | None
    grids: tuple[str, ...]
    """Each player's rows so far, joined by "/". Players go from left to right, and then down."""


def read_card(data: bytes) -> SeenCard | None:
    """None also if any grid is unreadable, since the others could then be given to the wrong players."""
    picture = open_picture(data)
    if abs(np.median(picture.grey) - BACKGROUND) > 5:
        return None
    reach = round(picture.grey.shape[1] / WIDTH / 2) + 1
    marks = Image.fromarray(picture.grey > BACKGROUND + 13).convert("L").filter(ImageFilter.BoxBlur(reach))
    blocks = [box.grown(-reach) for box in shapes(np.asarray(marks) > 0, shortest=3 * TURNS + 2 * reach, most=100)]
    grids = {box: _grid(picture, box) for box in blocks if abs(box.width / box.height - LENGTH / TURNS) < 0.07}
    size = max((box.height for box, grid in grids.items() if grid is not None), default=0)
    boxes = [box for box in grids if 0.85 * size < box.height < 1.15 * size]
    if not boxes:
        return None
    top = min(box.top for box in boxes)
    in_order = [grids[box] for box in sorted(boxes, key=lambda box: (round((box.top - top) / size * 2), box.left))]
    card = SeenCard(_number(picture, top), tuple(grid for grid in in_order if grid is not None))
    return card if None not in in_order and (card.number or any(card.grids)) else None


def _grid(picture: Picture, box: Box) -> str | None:
    across, down = box.width / LENGTH, box.height / TURNS
    tiles = [Box(box.left + x * across, box.top + y * down, across, down) for y in range(TURNS) for x in range(LENGTH)]
    middles = [tile.grown(-0.3 * across) for tile in tiles]
    if any(middle.of(picture.grey).std() > 25 for middle in middles):  # A tile with a letter is a board's.
        return None
    colours = "".join(tile_colours(np.array([middle.of(picture.rgb).mean((0, 1)) for middle in middles])))
    played = colours.rstrip(EMPTY)
    rows = re.findall(f"[gyb]{{{LENGTH}}}", played)
    return "/".join(rows) if "".join(rows) == played else None


def _number(picture: Picture, above: float) -> int | None:
    """The last word of the top line."""
    ink = next(inks(picture.grey))
    boxes = [box for box in word_boxes(ink) if box.bottom < above]
    line = [box for box in boxes if box.top < min(other.bottom for other in boxes)]
    number = read_word(max(line).grown(1).of(ink), [*map(str, range(1000, 10_000))]) if len(line) > 1 else None
    return int(number) if number else None
