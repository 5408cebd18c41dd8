"""Everyone's grids, side by side."""

from collections.abc import Sequence
from math import ceil
from typing import NamedTuple

from bot.games import Game, Square
from bot.ui.canvas import BLUE, FAINT, GREEN, GROUND, INK, MUTED, YELLOW, Canvas, drawable
from bot.ui.reply import Attachment
from bot.ui.wording import short_name

GRIDS_ACROSS = 4
_STEP = 28  # A square and the gap after it.
_NARROWEST = 5  # In squares: room for a name.
_COLOURS = {"green": GREEN, "yellow": YELLOW, "blue": BLUE, "purple": "#a85fc0", "grey": FAINT}


class Tile(NamedTuple):
    place: int | None
    name: str
    score: str
    grid: str


def grids(game: Game, tiles: Sequence[Tile]) -> Attachment:
    """The tiles keep the order and the places of the list above them, for names that we cannot draw."""
    columns, most_rows = game.grid_size
    rows = min(max(tile.grid.count("/") + 1 for tile in tiles), most_rows)
    width, height = 32 + max(columns, _NARROWEST) * _STEP, 82 + rows * _STEP
    across = max(min(len(tiles), GRIDS_ACROSS), 3)
    canvas = Canvas(across * width + 24, ceil(len(tiles) / across) * height + 14, fine=1)
    for n, tile in enumerate(tiles):
        left, top = 28 + n % across * width, 14 + n // across * height
        name = drawable(tile.name, 23, width - 50)
        canvas.text(left, top + 16, f"{tile.place}. {name}" if tile.place else name, 23)
        canvas.text(left, top + 44, tile.score if tile.place else f"{tile.score}, in the app", 20, MUTED)
        for row, letters in enumerate(tile.grid.split("/")[:rows]):
            for column, letter in enumerate(letters[:columns]):
                _square(canvas, left + column * _STEP, top + 64 + row * _STEP, game.squares[letter])
    alt = ", ".join(f"{short_name(tile.name)} {tile.score}" for tile in tiles)
    return canvas.attachment("grids", f"The grids, best first: {alt}")


def _square(canvas: Canvas, x: int, y: int, square: Square) -> None:
    canvas.box(x, y, _STEP - 4, _STEP - 4, _COLOURS[square.colour], 3)
    ink = INK if square.colour == "grey" else GROUND
    if not square.mark.isascii():  # The font has no other marks.
        canvas.box(x + 9, y + 9, 6, 6, ink, 1)
    elif square.mark:
        canvas.text(x + 12, y + 12, square.mark, 16, ink, "mm")
