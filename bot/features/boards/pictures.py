"""Everyone's grids, side by side."""

from collections.abc import Sequence
from math import ceil

from bot.ui.canvas import BLUE, FAINT, GREEN, GROUND, INK, MUTED, SQUARES, YELLOW, Canvas, drawable
from bot.ui.reply import Attachment

GRIDS_ACROSS = 4
_PALETTES = {
    "wordle": SQUARES,
    "connections": {"y": YELLOW, "g": GREEN, "b": BLUE, "p": "#a85fc0"},
    "strands": {"w": BLUE, "s": YELLOW, "h": FAINT},
}
# So that no square is told from another by colour alone.
_MARKS = {"connections": {"y": "Y", "g": "G", "b": "B", "p": "P"}, "strands": {"s": "S", "h": "?"}}


def grids(game: str, tiles: Sequence[tuple[str, str, str]], alt: str) -> Attachment:
    """Each tile is a name, a score and a grid. They are numbered like the list above them, for names we cannot draw."""
    step, tile_width = 28, 172
    tallest = min(max(grid.count("/") + 1 for _, _, grid in tiles), 8)
    tile_height = 82 + tallest * step
    across = max(min(len(tiles), GRIDS_ACROSS), 3)
    canvas = Canvas(across * tile_width + 24, ceil(len(tiles) / across) * tile_height + 14, fine=1)
    for n, (name, score, grid) in enumerate(tiles):
        left, top = 28 + n % across * tile_width, 14 + n // across * tile_height
        canvas.text(left, top + 16, f"{n + 1}. {drawable(name, 23, 122)}", 23)
        canvas.text(left, top + 44, score, 20, MUTED)
        for row, squares in enumerate(grid.split("/")[:tallest]):
            for column, square in enumerate(squares[:5]):
                x, y = left + column * step, top + 64 + row * step
                canvas.box(x, y, step - 4, step - 4, _PALETTES.get(game, {}).get(square, MUTED), 3)
                if mark := _MARKS.get(game, {}).get(square):
                    canvas.text(x + 12, y + 12, mark, 16, INK if square == "h" else GROUND, "mm")
                elif game == "wordle" and square == "y":
                    canvas.box(x + 9, y + 9, 6, 6, GROUND, 1)
    return canvas.attachment("grids", alt)
