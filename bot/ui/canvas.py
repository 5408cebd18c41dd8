"""Drawing pictures. Each has a dark background, so they look the same in Discord's light and dark themes."""

import io
import unicodedata
from collections.abc import Sequence
from functools import cache

from PIL import Image, ImageDraw, ImageFont

from bot.ui.reply import Attachment
from solver.files import data_file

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
    """A name as it can be drawn, without emoji at its ends and shortened to fit, or "" if the font lacks a part."""
    text = unicodedata.normalize("NFKC", name)
    decoration = {c for c in text if not _in_font(c) and not c.isalnum()}
    text = text.strip("".join(decoration) + " ")
    if not all(map(_in_font, text)):
        return ""
    while len(text) > 1 and _font(size).getlength(text) > width:
        text = text.removesuffix("…")[:-1].rstrip() + "…"
    return text


def _in_font(character: str) -> bool:
    """A font draws the same box for every character that it lacks, and no font has U+FFFF."""
    drawn, box = (bytes(_font(20).getmask(c)) for c in (character, "\uffff"))
    return character.isprintable() and drawn != box


@cache
def _font(size: int) -> ImageFont.FreeTypeFont:
    """Roboto, which covers Latin, Greek and Cyrillic. The basic layout gives the same picture on every system."""
    return ImageFont.truetype(data_file("roboto.ttf"), size, layout_engine=ImageFont.Layout.BASIC)
