"""Recognising a capital letter that stands alone on a tile."""

from functools import cache
from math import ceil, sqrt
from string import ascii_uppercase

import numpy as np
from PIL import Image, ImageDraw, ImageFilter, ImageFont

from bot.readers.screenshots.pixels import Floats
from solver.files import data_file

TILE_FONTS = ("libre-franklin-700", "clear-sans-700", "arimo-700")
BASELINE = 64  # In pixels: the font size of the reference letters, and also the y position of their baseline.
FAINTEST = 35  # The least contrast with the background, out of 255, that counts as a letter rather than noise.
CLEAR_LIKENESS = 0.85  # A letter with a lower likeness may be covered, or no letter at all.


def likenesses(tile: Floats) -> Floats:
    """Score a tile's likeness to each letter, up to 1. All are 0 if the tile is blank or something crosses its edge."""
    if tile.size:
        edge = np.concatenate([tile[0], tile[-1], tile[:, 0], tile[:, -1]])
        ink = (tile - np.median(edge)) * np.sign(tile.mean() - np.median(edge))
        if ink.max() > FAINTEST and np.ptp(edge) < 0.7 * ink.max():
            return np.asarray((_known_letters() @ _outline(ink)).max(0))
    return np.zeros(len(ascii_uppercase))


def cropped(ink: Floats) -> Image.Image:
    """The ink at full contrast, cropped to its edges. Enlarging it first finds the edges to a fraction of a pixel."""
    image = Image.fromarray((ink.clip(0) * (255 / ink.max())).astype(np.uint8))
    scale = max(96 // image.height, 1)
    image = image.resize((image.width * scale, image.height * scale), Image.Resampling.BICUBIC)
    return image.crop(image.point(lambda level: level > 100).getbbox())


def drawn(character: str, font_name: str, top: int = 0, bottom: int = BASELINE * 3 // 2) -> Image.Image:
    """Draw a character, keeping pixel rows `top` to `bottom`. The image is as wide as the character's advance."""
    font = ImageFont.truetype(data_file(f"letters/{font_name}.ttf"), BASELINE, layout_engine=ImageFont.Layout.BASIC)
    image = Image.new("L", (round(font.getlength(character)), bottom - top))
    ImageDraw.Draw(image).text((0, BASELINE - top), character, 255, font, anchor="ls")
    return image


def _outline(ink: Floats) -> Floats:
    """A letter at a standard height, as a vector whose dot product with another is their correlation."""
    letter = cropped(ink)
    # Fonts differ most in width, so the square root pulls each letter's width towards a standard one.
    half_width = min(ceil(10 * sqrt(letter.width / letter.height)), 14)
    frame = Image.new("L", (32, 24))
    frame.paste(letter.resize((2 * half_width, 20), Image.Resampling.BILINEAR), (16 - half_width, 2))
    vector = np.array(frame.filter(ImageFilter.GaussianBlur(0.8)), np.float32).ravel()
    vector -= vector.mean()
    return vector / float(np.linalg.norm(vector))


@cache
def _known_letters() -> Floats:
    """Each font's alphabet, both sharp and as it looks in a small picture."""
    alphabets = [[drawn(letter, font) for letter in ascii_uppercase] for font in TILE_FONTS]
    return np.array([[_outline(np.array(image.reduce(by))) for image in each] for each in alphabets for by in (1, 6)])
