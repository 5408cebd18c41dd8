"""Opening a picture, and finding the shapes and tile colours in it."""

import io
from math import ceil, sqrt
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray
from PIL import Image, ImageOps

from solver.errors import Mistake

MAX_BYTES = 10 * 2**20
MAX_PIXELS = 16_000_000
WORKING_PIXELS = 2_200_000  # Larger pictures are scaled down, which leaves their letters large enough.

EMPTY = "."
# Wordle's tiles in the light, dark and high-contrast themes.
TILES = {
    **dict.fromkeys([(106, 170, 100), (83, 141, 78), (245, 121, 58)], "g"),
    **dict.fromkeys([(201, 180, 88), (181, 159, 59), (133, 192, 249)], "y"),
    **dict.fromkeys([(120, 124, 126), (58, 58, 60)], "b"),
    **dict.fromkeys([(255, 255, 255), (18, 18, 19)], EMPTY),
}
COLOUR_TOLERANCE = 50  # Colour profiles and compression move a colour by less than this distance.

Floats = NDArray[np.floating]
Levels = NDArray[np.uint8]


class Box(NamedTuple):
    left: float
    top: float
    width: float
    height: float

    @property
    def right(self) -> float:
        return self.left + self.width

    @property
    def bottom(self) -> float:
        return self.top + self.height

    def grown(self, margin: float) -> "Box":
        return Box(self.left - margin, self.top - margin, self.width + 2 * margin, self.height + 2 * margin)

    def of(self, pixels: NDArray[np.generic]) -> Floats:
        """The pixels in this box, or in as much of it as lies within the picture."""
        left, top, right, bottom = (max(round(edge), 0) for edge in (self.left, self.top, self.right, self.bottom))
        return pixels[top:bottom, left:right].astype(np.float32)


class Picture(NamedTuple):
    rgb: Levels
    grey: Levels


def open_picture(data: bytes) -> Picture:
    """A file's pixels, upright, with white behind any that are clear."""
    try:
        if len(data) > MAX_BYTES:
            raise Image.DecompressionBombError
        image: Image.Image = Image.open(io.BytesIO(data), formats=["PNG", "JPEG", "WEBP"])
        if (size := image.width * image.height) > MAX_PIXELS:
            raise Image.DecompressionBombError
        ImageOps.exif_transpose(image, in_place=True)
        if image.mode != "RGB":
            clear = image if image.mode == "RGBA" else image.convert("RGBA")
            image = Image.new("RGB", clear.size, "white")
            image.paste(clear, mask=clear)
        image = image.reduce(ceil(sqrt(size / WORKING_PIXELS)))
    except Image.DecompressionBombError:
        limits = f"{MAX_BYTES >> 20} MB and {MAX_PIXELS // 10**6} million pixels"
        raise Mistake(f"That picture is too large: I read up to {limits}. Crop it to the game.") from None
    except (OSError, ValueError, SyntaxError):  # Pillow raises all three for damaged files.
        raise Mistake("I can't open that file as a picture. Send a screenshot as PNG, JPEG or WebP.") from None
    return Picture(np.asarray(image), np.asarray(image.convert("L")))


def shapes(mask: NDArray[np.bool_], shortest: int, most: int = 2000) -> list[Box]:
    """The boxes around a mask's connected areas that are at least `shortest` high: the `most` highest of them.

    Each row is cut into runs of pixels, and runs that touch are joined by a union-find over whole arrays.
    """
    stride = mask.shape[1] + 2
    starts, ends = np.flatnonzero(np.diff(np.pad(mask, ((0, 0), (1, 1))).ravel())).reshape(-1, 2).T
    first = np.searchsorted(ends, starts + stride, "right")
    touching = np.searchsorted(starts, ends + stride) - first
    upper = np.repeat(np.arange(len(starts)), touching)
    lower = np.arange(len(upper)) + np.repeat(first + touching - touching.cumsum(), touching)
    root = np.arange(len(starts))
    while (apart := root[upper] != root[lower]).any():
        upper, lower = upper[apart], lower[apart]
        np.minimum.at(root, np.maximum(root[upper], root[lower]), np.minimum(root[upper], root[lower]))
        while (root != root[root]).any():
            root = root[root]
    top, left, right, bottom = starts // stride, starts % stride, ends % stride, starts // stride + 1
    np.minimum.at(left, root, left.copy())
    np.maximum.at(right, root, right.copy())
    np.maximum.at(bottom, root, bottom.copy())
    boxes = np.stack([left, top, right - left, bottom - top], 1)[root == np.arange(len(root))]
    boxes = boxes[boxes[:, 3] >= shortest]
    return [Box(*box) for box in boxes[np.argsort(-boxes[:, 3], kind="stable")[:most]].tolist()]


def tile_colours(rgb: Floats) -> NDArray[np.str_]:
    """For each pixel, "g", "y", "b", EMPTY, or "?" if no tile has its colour."""
    distances = np.linalg.norm(rgb.reshape(-1, 1, 3) - np.array(list(TILES), np.float32), axis=2)
    return np.where(distances.min(1) < COLOUR_TOLERANCE, np.array(list(TILES.values()))[distances.argmin(1)], "?")
