"""Render labelled screenshots with Chromium, to measure the reader on pictures that it was not written for.

    python -m tools.bench.screenshot_samples FOLDER [SEED]

The pages imitate the games in seven fonts, of which the reader has the shapes of the first two. The boards come in
every theme, some with a toast, a typed row, a clear background or a camera's rotation.
"""

import base64
import io
import json
import random
import shutil
import sys
from collections.abc import Callable
from functools import cache
from pathlib import Path
from typing import Any

from PIL import ExifTags, Image
from playwright.sync_api import sync_playwright

from solver.bee.hive import Hive
from solver.bee.lexicon import Lexicon
from solver.wordle.feedback import colours
from solver.wordle.words import classic_answers, suggestible_words
from tools.build.packages import from_npm

FONTS = ("libre-franklin", "arimo", "public-sans", "inter", "roboto", "work-sans", "open-sans")
SCREENS = ((320, 640, 2), (390, 844, 3), (412, 915, 2.625), (820, 1180, 2), (1366, 768, 1), (1440, 900, 2))
LIGHT = {"page": "#fff", "ink": "#000", "line": "#d3d6da", "g": "#6aaa64", "y": "#c9b458", "b": "#787c7e"}
DARK = {"page": "#121213", "ink": "#f8f8f8", "line": "#3a3a3c", "g": "#538d4e", "y": "#b59f3b", "b": "#3a3a3c"}
HIGH_CONTRAST = {"g": "#f5793a", "y": "#85c0f9"}
STYLE = """
body { margin: 0; color: var(--ink); font: 500 16px sample; text-align: center }
header { font: bold 28px serif; padding: 10px; border-bottom: 1px solid var(--line) }
.board { display: grid; grid: repeat(6, 1fr) / repeat(5, 1fr); gap: 5px; width: min(330px, 80vw); aspect-ratio: 5 / 6;
         margin: 22px auto; font: bold min(32px, 8vw) sample }
.board *, .keys *, .cell { display: grid; place-content: center; box-sizing: border-box }
.keys { display: flex; gap: 6px; justify-content: center; margin: 8px; font-weight: bold; color: #fff }
.keys * { flex: 0 1 43px; height: 58px; border-radius: 4px }
.toast { position: absolute; left: 50%; translate: -50%; padding: 13px; background: var(--ink); color: var(--page) }
.hive { position: relative; width: 280px; height: 292px; margin: 10px auto; font: bold 28px sample }
.cell { position: absolute; width: 104px; height: 90px;
        clip-path: polygon(25% 0,75% 0,100% 50%,75% 100%,25% 100%,0 50%) }
button { font: inherit; color: inherit; background: none; border: 1px solid var(--line); padding: 14px; margin: 6px }
p, ul { text-align: left; margin: 12px; padding: 6px; text-transform: capitalize }
ul { columns: 2; list-style: none; max-width: 500px } li { padding: 7px 0; border-bottom: 1px solid var(--line) }
p span { display: inline-block; padding-right: 7px }
"""

Label = dict[str, Any]
_lexicon = cache(Lexicon.load)


def board(rng: random.Random, dark: bool) -> tuple[str, Label]:
    answer = rng.choice(classic_answers())
    guesses = [*rng.sample(suggestible_words(), rng.randint(1, 6)), *[answer] * (rng.random() < 0.7)][:6]
    patterns = [colours(guess, answer) for guess in guesses]
    letter_colour = "#000" if rng.random() < 0.2 else "#fff"
    tiles = [
        f'<b style="background: var(--{colour}); color: {"#fff" if colour == "b" else letter_colour}">{letter}</b>'
        for letter, colour in zip("".join(guesses).upper(), "".join(patterns), strict=True)
    ]
    typed = "" if answer in guesses else rng.choice(["", "", "PLA", "PLANT"])
    tiles += [f'<b style="border: 2px solid #878a8c">{letter}</b>' for letter in typed]
    tiles += ['<b style="border: 2px solid var(--line)"></b>'] * 30
    html = f'<header>Wordle</header><div class="board">{"".join(tiles[:30])}</div>'
    for row in ("QWERTYUIOP", "ASDFGHJKL", "ZXCVBNM"):
        keys = "".join(f'<b style="background: var(--{rng.choice("bbbgy")})">{key}</b>' for key in row)
        html += f'<div class="keys">{keys}</div>'
    if toast := rng.random() < 0.2:
        html += f'<b class="toast" style="top: {rng.randint(40, 85)}px">{rng.choice(["Phew", "Magnificent"])}</b>'
    return html, {"kind": "wordle", "guesses": guesses, "colours": patterns, "toast": toast}


def hive(rng: random.Random, dark: bool) -> tuple[str, Label]:
    letters, words = _puzzle(rng)
    found = rng.sample(words, 3)
    html = f"<p><b>Good</b></p><p>{''.join(f'<span>{word}</span>' for word in found)} …</p><div class='hive'>"
    places = [(88, 100), (88, 2), (173, 51), (173, 149), (88, 198), (3, 149), (3, 51)]
    for letter, (x, y) in zip(letters, places, strict=True):
        paint = "#f7da21; color: #000" if letter == letters[0] else "#3a3a3c" if dark else "#e6e6e6"
        html += f'<b class="cell" style="left: {x}px; top: {y}px; background: {paint}">{letter.upper()}</b>'
    html += "</div><button>Delete</button><button>↻</button><button>Enter</button>"
    return html, {"kind": "bee", "letters": letters, "found": found}


def word_list(rng: random.Random, dark: bool) -> tuple[str, Label]:
    letters, words = _puzzle(rng)
    found = sorted(rng.sample(words, 20))
    items = "".join(f"<li>{f'<b>{word}</b>' if set(word) == set(letters) else word}</li>" for word in found)
    html = f"<p><b>Nice</b></p><p style='text-transform: none'>You have found 20 words</p><ul>{items}</ul>"
    return html, {"kind": "bee-words", "letters": letters, "found": found}


def _puzzle(rng: random.Random) -> tuple[str, list[str]]:
    lexicon = _lexicon()
    seven_letters = [letters for letters in lexicon.shelves if len(letters) == 7 and "s" not in letters]
    while True:
        letters = "".join(rng.sample(rng.choice(seven_letters), 7))
        words = [word for word, chance in lexicon.chances(Hive(letters[0], letters[1:])).items() if chance > 0.5]
        if len(words) >= 20:
            return letters, words


def font_faces(family: str) -> str:
    files = from_npm(f"@fontsource/{family}@5", *(f"files/{family}-latin-{n}-normal.woff2" for n in (500, 700)))
    sources = (f"url(data:font/woff2;base64,{base64.b64encode(file).decode()})" for file in files)
    return "".join(
        f"@font-face {{ font-family: sample; font-weight: {weight}; src: {source} }}"
        for weight, source in zip((500, 700), sources, strict=True)
    )


def as_from_a_camera(png: bytes) -> bytes:
    exif = Image.Exif()
    exif[ExifTags.Base.Orientation] = 6
    Image.open(io.BytesIO(png)).convert("RGB").rotate(90, expand=True).save(file := io.BytesIO(), "JPEG", exif=exif)
    return file.getvalue()


def main() -> None:
    folder, rng = Path(sys.argv[1]), random.Random(sys.argv[2] if sys.argv[2:] else "0")
    folder.mkdir(parents=True, exist_ok=True)
    faces = {family: font_faces(family) for family in FONTS}
    makers: list[Callable[[random.Random, bool], tuple[str, Label]]] = [board, board, hive, word_list]
    with sync_playwright() as playwright, (folder / "labels.jsonl").open("w") as labels:
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
        for width, height, scale in SCREENS:
            page = browser.new_page(viewport={"width": width, "height": height}, device_scale_factor=scale)
            for family, (n, make) in ((family, maker) for family in FONTS for maker in enumerate(makers)):
                dark, odd = rng.random() < 0.5, rng.random()
                theme = (DARK if dark else LIGHT) | (HIGH_CONTRAST if rng.random() < 0.3 else {})
                html, label = make(rng, dark)
                paint = "".join(f"--{name}: {colour};" for name, colour in theme.items())
                paint += "" if odd < 0.2 and not dark else "background: var(--page)"
                page.set_content(f"<!doctype html><style>{faces[family]}{STYLE}</style><body style='{paint}'>{html}")
                page.evaluate("document.fonts.ready")
                png, name = page.screenshot(omit_background=True), f"{make.__name__}-{family}-{width}-{n}.png"
                (folder / name).write_bytes(as_from_a_camera(png) if odd > 0.9 else png)
                print(json.dumps({"file": name, **label}), file=labels)


if __name__ == "__main__":
    main()
