"""Cards drawn to the measurements of the official app's."""

import io

from PIL import Image, ImageDraw

COLOURS = {"g": (83, 141, 78), "y": (181, 159, 59), "b": (58, 58, 60), ".": (18, 18, 19)}


def drawn(grid, *, size=(512, 280), left=269, top=89, colours=COLOURS):
    image = Image.new("RGB", size, (21, 21, 21))
    draw = ImageDraw.Draw(image)
    draw.ellipse((122, 98, 247, 223), (88, 101, 242))
    for n, square in enumerate(grid.replace("/", "").ljust(30, ".")):
        x, y = left + n % 5 * 24, top + n // 5 * 24
        draw.rectangle((x, y, x + 22, y + 22), colours[square], colours["b" if square == "." else square])
    image.save(png := io.BytesIO(), "PNG")
    return png.getvalue()
