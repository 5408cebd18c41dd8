"""Screenshots of the games, drawn for tests. Each function returns a PNG file's bytes."""

import io
from math import ceil, cos, radians, sin

from PIL import Image, ImageDraw, ImageFont

from solver.files import data_file
from solver.wordle.feedback import colours

LIGHT = {"page": "#ffffff", "outline": "#d3d6da", "g": "#6aaa64", "y": "#c9b458", "b": "#787c7e"}
DARK = {"page": "#121213", "outline": "#3a3a3c", "g": "#538d4e", "y": "#b59f3b", "b": "#3a3a3c"}
HIGH_CONTRAST = DARK | {"g": "#f5793a", "y": "#85c0f9"}


def board(guesses, answer, *, theme=LIGHT, patterns=None, toast=False):
    """A phone's Wordle, as in board("crane moist", "moist"). `patterns` overrides the rows' colours."""
    image, draw = _page(390, 700, theme["page"])
    words = guesses.split()
    patterns = patterns or [colours(word, answer) for word in words]
    for row in range(6):
        for column in range(5):
            x, y = 30 + column * 67, 80 + row * 67
            if row < len(words):
                draw.rectangle((x, y, x + 61, y + 61), theme[patterns[row][column]])
                draw.text((x + 31, y + 31), words[row][column].upper(), "white", _font(32), "mm")
            else:
                draw.rectangle((x, y, x + 61, y + 61), None, theme["outline"], 2)
    for row, keys in enumerate(["QWERTYUIOP", "ASDFGHJKL", "ZXCVBNM"]):
        for column, key in enumerate(keys):
            x, y = 198 - 19 * len(keys) + 38 * column, 505 + 62 * row
            draw.rounded_rectangle((x, y, x + 32, y + 55), 4, theme["b"])
            draw.text((x + 16, y + 28), key, "white", _font(18), "mm")
    if toast:
        draw.rounded_rectangle((150, 70, 240, 115), 4, "black" if theme is LIGHT else "white")
    return saved(image)


def hive(letters, *, dark=False):
    """A Spelling Bee hive, center first and then clockwise from the top."""
    image, draw = _page(390, 420, "#121213" if dark else "white")
    ring = [(195 + 98 * sin(radians(angle)), 210 - 98 * cos(radians(angle))) for angle in range(0, 360, 60)]
    for n, (letter, middle) in enumerate(zip(letters, [(195, 210), *ring], strict=True)):
        draw.regular_polygon((*middle, 52), 6, fill="#f7da21" if n == 0 else "#3a3a3c" if dark else "#e6e6e6")
        draw.text(middle, letter.upper(), "white" if dark and n else "black", _font(30), "mm")
    return saved(image)


def word_list(words, *, dark=False, one_line=False):
    """The Bee's found words, in two columns or in the one line that stands above the hive."""
    words = words.split() if isinstance(words, str) else list(words)
    rows = ceil(len(words) / 2)
    image, draw = _page(780, 160 + 64 * rows, "#121213" if dark else "white")
    ink, font, x = "white" if dark else "black", _font(32, "libre-franklin-500"), 40
    draw.text((40, 60), f"You have found {len(words)} words", ink, font, "ls")
    for n, word in enumerate(map(str.capitalize, words)):
        place = (x, 140) if one_line else (40 + 370 * (n // rows), 140 + 64 * (n % rows))
        draw.text(place, word, ink, font, "ls")
        x += font.getlength(word) + 14
    return saved(image)


def app_card(*grids, number=None):
    """The official app's card, for one to nine players' grids such as "bybbb/ggggg"."""
    image, draw = _page(512, 280, (21, 21, 21))
    if number:
        title, pen = _page(2048, 160, (21, 21, 21))
        pen.text((1024, 88), f"Wordle No. {number}", "white", _font(52, "libre-franklin-500"), "mm")
        image.paste(title.reduce(4))
    step = 24 if len(grids) == 1 else 16 if len(grids) <= 3 else 9
    for n, grid in enumerate(grids):
        if len(grids) == 1:
            left, top, avatar = 269, 89, (122, 98, 247, 223)
        elif len(grids) <= 3:
            left, top = 276 - 60 * len(grids) + 120 * n, 155
            avatar = (left - 2, 55, left + 82, 139)
        else:
            left, top = 131 + 130 * (n % 3), 50 + 78 * (n // 3)
            avatar = (left - 55, top + 2, left - 7, top + 50)
        draw.ellipse(avatar, (88, 101, 242))
        for place, square in enumerate(grid.replace("/", "").ljust(30, ".")):
            x, y = left + place % 5 * step, top + place // 5 * step
            fill, outline = DARK.get(square, DARK["page"]), DARK.get(square, DARK["outline"])
            draw.rectangle((x, y, x + step - 2, y + step - 2), fill, outline)
    return saved(image)


def opened(data):
    return Image.open(io.BytesIO(data))


def saved(image, kind="PNG", **options):
    image.save(file := io.BytesIO(), kind, **options)
    return file.getvalue()


def _page(width, height, colour):
    image = Image.new("RGB", (width, height), colour)
    return image, ImageDraw.Draw(image)


def _font(size, name="libre-franklin-700"):
    return ImageFont.truetype(data_file(f"letters/{name}.ttf"), size)
