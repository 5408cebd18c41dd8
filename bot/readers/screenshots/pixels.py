"""Opening a picture, and finding the shapes in it."""

import io
from math import ceil, sqrt
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray
from PIL import ExifTags, Image, ImageOps

from solver.errors import Mistake

MAX_BYTES = 10 * 2**20
MAX_PIXELS = 16_000_000
MAX_WEBP_PIXELS = 9_000_000  # Enough for a 4K screen. Decoding WebP needs 16 bytes a pixel, and other formats need 6.
WORKING_PIXELS = 2_200_000  # Larger pictures are scaled down, which leaves their letters large enough.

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
    """Decode a picture, rotate it upright and make transparent pixels white, without copying it at full size."""
    try:
        if len(data) > MAX_BYTES:
            raise Image.DecompressionBombError
        image: Image.Image = Image.open(io.BytesIO(data), formats=["PNG", "JPEG", "WEBP"])
        if (size := image.width * image.height) > (MAX_WEBP_PIXELS if image.format == "WEBP" else MAX_PIXELS):
            raise Image.DecompressionBombError
        image = image if image.mode in ("RGB", "RGBA") else image.convert("RGBA")
        if image.mode == "RGBA":
            image.paste("white", mask=ImageOps.invert(image.getchannel("A")))
        factor = ceil(sqrt(size / WORKING_PIXELS))
        small = Image.merge("RGB", [image.getchannel(band).reduce(factor) for band in "RGB"])
        small.info.clear()  # Pillow fails on damaged tags when it turns a picture, so only the orientation is kept.
        small.getexif()[ExifTags.Base.Orientation] = image.getexif().get(ExifTags.Base.Orientation)
        image.close()
        ImageOps.exif_transpose(small, in_place=True)
    except Image.DecompressionBombError:
        limits = f"{MAX_BYTES >> 20} MB and {MAX_PIXELS // 10**6} million pixels ({MAX_WEBP_PIXELS // 10**6} as WebP)"
        raise Mistake(f"That picture is too large: I read up to {limits}. Crop it to the game.") from None
    except (OSError, ValueError, SyntaxError):  # Pillow raises all three for damaged files.
        raise Mistake("I can't open that file as a picture. Send a screenshot as PNG, JPEG or WebP.") from None
    return Picture(np.asarray(small), np.asarray(small.convert("L")))


def shapes(mask: NDArray[np.bool_], shortest: int, most: int = 2000) -> list[Box]:
    """The bounding boxes of a mask's connected areas: the `most` tallest of those at least `shortest` pixels tall.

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
    for outermost, edge in ((np.minimum, left), (np.maximum, right), (np.maximum, bottom)):
        outermost.at(edge, root, edge.copy())
    areas = np.flatnonzero((root == np.arange(len(root))) & (bottom - top >= shortest))
    kept = areas[np.argsort((top - bottom)[areas], kind="stable")[:most]]
    return [Box(*box) for box in np.stack([side[kept] for side in (left, top, right - left, bottom - top)], 1).tolist()]
