"""The honeycomb."""

from functools import lru_cache
from math import cos, pi, sin

from bot.ui.canvas import GROUND, Canvas
from bot.ui.reply import Attachment


@lru_cache(maxsize=32)
def honeycomb(center: str, outer: str) -> Attachment:
    canvas = Canvas(300, 300, "#0000")
    around = [(150 + 98 * sin(n * pi / 3), 150 - 98 * cos(n * pi / 3)) for n in range(6)]
    for letter, (x, y) in zip(center + outer, [(150, 150), *around], strict=True):
        canvas.hexagon(x, y, 52, "#f7c531" if letter == center else "#d5d8de")
        canvas.text(x, y, letter.upper(), 52, GROUND, "mm")
    return canvas.attachment("hive", f"A honeycomb with {center.upper()} in the center, in {', '.join(outer.upper())}")
