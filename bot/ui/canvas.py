"""Drawing pictures. Each has a dark background, so they look the same in Discord's light and dark themes."""

import io
import unicodedata
from collections.abc import Sequence
from functools import cache, lru_cache

from PIL import Image, ImageDraw, ImageFont

from bot.ui.reply import Attachment
from solver.files import data_file

GROUND, FAINT, MUTED, INK = "#1e2128", "#3d424e", "#a9b0bd", "#f5f6f8"
# From the Okabe-Ito palette, whose colours stay apart with every common kind of colour blindness.
BLUE, ORANGE, GREEN, YELLOW = "#56b4e9", "#e69f00", "#009e73", "#f0e442"
SQUARES = {"g": GREEN, "y": YELLOW, "b": FAINT}
_FINE = 2  # Pillow's shapes have jagged edges, so each is drawn this many times too large and scaled down.

Point = tuple[float, float]


class Canvas:
    """A picture. Each shape or text is drawn by painting a colour through a mask. Box and text masks are cached."""

    def __init__(self, width: int, height: int, ground: str = GROUND) -> None:
        self._image = Image.new("RGBA" if ground == "#0000" else "RGB", (width, height), ground)
        self._draw = ImageDraw.Draw(self._image)

    def box(self, x: float, y: float, width: float, height: float, colour: str, radius: float = 4) -> None:
        self._draw.bitmap((round(x), round(y)), _box(round(width), round(height), radius), colour)

    def dot(self, x: float, y: float, radius: float, colour: str) -> None:
        self.box(x - radius, y - radius, 2 * radius, 2 * radius, colour, radius)

    def line(self, points: Sequence[Point], colour: str, width: int) -> None:
        left, top = (int(min(axis)) - width for axis in zip(*points, strict=True))
        right, bottom = (int(max(axis)) + width for axis in zip(*points, strict=True))
        mask, pen = _blank(right - left, bottom - top)
        scaled = [((x - left) * _FINE, (y - top) * _FINE) for x, y in points]
        pen.line(scaled, 255, width * _FINE)
        for joint in scaled:
            pen.circle(joint, (width * _FINE - 1) / 2, 255)
        self._draw.bitmap((left, top), mask.reduce(_FINE), colour)

    def hexagon(self, x: float, y: float, radius: int, colour: str) -> None:
        mask, pen = _blank(2 * radius, 2 * radius)
        pen.regular_polygon((radius * _FINE, radius * _FINE, radius * _FINE), 6, fill=255)
        self._draw.bitmap((round(x - radius), round(y - radius)), mask.reduce(_FINE), colour)

    def text(self, x: float, y: float, text: str, size: int, colour: str = INK, anchor: str = "lm") -> None:
        mask, left, top = _text(text, size, anchor)
        self._draw.bitmap((round(x + left), round(y + top)), mask, colour)

    def attachment(self, name: str, alt: str) -> Attachment:
        png = io.BytesIO()
        # With a palette, a picture takes about half the time to encode, and half the bytes.
        self._image.quantize(method=Image.Quantize.FASTOCTREE).save(png, "PNG", compress_level=1)
        return Attachment(f"{name}.png", png.getvalue(), alt[:1024])


def _blank(width: int, height: int) -> tuple[Image.Image, ImageDraw.ImageDraw]:
    mask = Image.new("L", (width * _FINE, height * _FINE))
    return mask, ImageDraw.Draw(mask)


@lru_cache(maxsize=64)
def _box(width: int, height: int, radius: float) -> Image.Image:
    mask, pen = _blank(width, height)
    pen.rounded_rectangle((0, 0, mask.width - 1, mask.height - 1), radius * _FINE, 255)
    return mask.reduce(_FINE)


@lru_cache(maxsize=512)
def _text(text: str, size: int, anchor: str) -> tuple[Image.Image, int, int]:
    """A text's mask, and the offset of the mask's top left corner from the anchor."""
    left, top, right, bottom = map(int, _font(size).getbbox(text, anchor=anchor))
    mask = Image.new("L", (right - left, bottom - top))
    ImageDraw.Draw(mask).text((-left, -top), text, 255, _font(size), anchor)
    return mask, left, top


def drawable(name: str, size: int, width: float) -> str:
    """A name without emoji at its ends and shortened to fit `width`, or "" if the font lacks one of its characters."""
    text = unicodedata.normalize("NFKC", name)
    decoration = {c for c in text if not _in_font(c) and not c.isalnum()}
    text = text.strip("".join(decoration) + " ")
    if not all(map(_in_font, text)):
        return ""
    while len(text) > 1 and _font(size).getlength(text) > width:
        text = text.removesuffix("…")[:-1].rstrip() + "…"
    return text


@lru_cache(maxsize=1024)
def _in_font(character: str) -> bool:
    """Compare with U+FFFF, which no font has: a font draws the same box for every character that it lacks."""
    drawn, box = (bytes(_font(20).getmask(c)) for c in (character, "\uffff"))
    return character.isprintable() and drawn != box


@cache
def _font(size: int) -> ImageFont.FreeTypeFont:
    """Roboto, which covers Latin, Greek and Cyrillic. The basic layout gives the same picture on every system."""
    return ImageFont.truetype(data_file("roboto.ttf"), size, layout_engine=ImageFont.Layout.BASIC)
