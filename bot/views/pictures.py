"""Pictures of the games: the honeycomb, everyone's grids, and a reviewed Wordle."""

from collections.abc import Sequence
from functools import lru_cache
from math import ceil, cos, pi, sin

from bot.views.canvas import BLUE, FAINT, GREEN, GROUND, INK, MUTED, ORANGE, SQUARES, YELLOW, Canvas, drawable
from bot.views.reply import Attachment
from solver.wordle import Review

GRIDS_ACROSS = 4
_PALETTES = {
    "wordle": SQUARES,
    "connections": {"y": YELLOW, "g": GREEN, "b": BLUE, "p": "#a85fc0"},
    "strands": {"w": BLUE, "s": YELLOW, "h": FAINT},
}
# So that no square is told from another by colour alone.
_MARKS = {"connections": {"y": "Y", "g": "G", "b": "B", "p": "P"}, "strands": {"s": "S", "h": "?"}}


@lru_cache(maxsize=32)
def honeycomb(center: str, outer: str) -> Attachment:
    canvas = Canvas(300, 300, "#0000")
    around = [(150 + 98 * sin(n * pi / 3), 150 - 98 * cos(n * pi / 3)) for n in range(6)]
    for letter, (x, y) in zip(center + outer, [(150, 150), *around], strict=True):
        canvas.hexagon(x, y, 52, "#f7c531" if letter == center else "#d5d8de")
        canvas.text(x, y, letter.upper(), 52, GROUND, "mm")
    return canvas.attachment("hive", f"A honeycomb with {center.upper()} in the center, in {', '.join(outer.upper())}")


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


def reviewed_game(review: Review) -> Attachment:
    step = 62
    canvas = Canvas(720, 76 + step * len(review.steps), fine=1)
    for x, heading in ((440, "Left"), (560, "Skill"), (690, "Luck")):
        canvas.text(x, 32, heading, 24, MUTED, "rm")
    for row, turn in enumerate(review.steps):
        y = 60 + row * step
        for column, (letter, colour) in enumerate(zip(turn.word, turn.colours, strict=True)):
            canvas.box(24 + column * step, y, 56, 56, SQUARES[colour], 6)
            canvas.text(52 + column * step, y + 28, letter.upper(), 34, GROUND if colour == "y" else INK, "mm")
        if turn.colours != "ggggg":
            canvas.text(440, y + 28, f"{turn.after:,}", 28, INK, "rm")
        for x, gain in ((560, -turn.inaccuracy if turn.best else None), (690, turn.luck)):
            if gain is not None:
                tone = BLUE if gain >= 0.005 else ORANGE if gain <= -0.005 else MUTED
                canvas.text(x, y + 28, signed(gain), 28, tone, "rm")
    alt = "; ".join(f"{turn.word.upper()} left {turn.after}, luck {signed(turn.luck)}" for turn in review.steps)
    return canvas.attachment("review", f"The game, guess by guess: {alt}")


def signed(guesses: float) -> str:
    return f"{guesses:+.2f}" if abs(guesses) >= 0.005 else "0.00"
