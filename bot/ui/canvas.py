"""Drawing. Pictures bring their own dark ground, so they look the same on both of Discord's themes."""

import io
import unicodedata
from collections.abc import Sequence
from functools import cache

from PIL import Image, ImageDraw, ImageFont

from bot.ui.reply import Attachment

GROUND, FAINT, MUTED, INK = "#1e2128", "#3d424e", "#a9b0bd", "#f5f6f8"
# From the Okabe-Ito palette, whose colours stay apart with every common kind of colour blindness.
BLUE, ORANGE, GREEN, YELLOW = "#56b4e9", "#e69f00", "#009e73", "#f0e442"
SQUARES = {"g": GREEN, "y": YELLOW, "b": FAINT}

Point = tuple[float, float]


class Canvas:
    """Pillow's shapes have jagged edges, so they are drawn `fine` times too large and scaled down."""

    def __init__(self, width: int, height: int, ground: str = GROUND, fine: int = 2) -> None:
        self._fine = fine
        self._image = Image.new("RGBA" if ground == "#0000" else "RGB", (width * fine, height * fine), ground)
        self._draw = ImageDraw.Draw(self._image)

    def box(self, x: float, y: float, width: float, height: float, colour: str, radius: float = 4) -> None:
        corners = self._scaled([(x, y), (x + width, y + height)])
        self._draw.rounded_rectangle(corners, radius * self._fine, colour)

    def dot(self, x: float, y: float, radius: float, colour: str) -> None:
        self._draw.ellipse(self._scaled([(x - radius, y - radius), (x + radius, y + radius)]), colour)

    def line(self, points: Sequence[Point], colour: str, width: int) -> None:
        self._draw.line(self._scaled(points), colour, width * self._fine, joint="curve")

    def hexagon(self, x: float, y: float, radius: float, colour: str) -> None:
        self._draw.regular_polygon((*self._scaled([(x, y)])[0], radius * self._fine), 6, fill=colour)

    def text(self, x: float, y: float, text: str, size: int, colour: str = INK, anchor: str = "lm") -> None:
        self._draw.text(self._scaled([(x, y)])[0], text, colour, _font(size * self._fine), anchor)

    def attachment(self, name: str, alt: str) -> Attachment:
        png = io.BytesIO()
        self._image.reduce(self._fine).save(png, "PNG", compress_level=3)
        return Attachment(f"{name}.png", png.getvalue(), alt[:1024])

    def _scaled(self, points: Sequence[Point]) -> list[Point]:
        return [(x * self._fine, y * self._fine) for x, y in points]


def drawable(name: str, size: int, width: float) -> str:
    """As much of a name as the font has and the width allows, perhaps nothing. The font covers only ASCII."""
    letters = "".join(c for c in unicodedata.normalize("NFKD", name) if c.isascii() and c.isprintable()).strip()
    if sum(map(str.isalnum, letters)) < 0.75 * sum(map(str.isalnum, name)):
        return ""
    while _font(size).getlength(letters) > width:
        letters = letters.removesuffix("…")[:-1].rstrip() + "…"
    return letters


@cache
def _font(size: int) -> ImageFont.FreeTypeFont | ImageFont.ImageFont:
    return ImageFont.load_default(size)
