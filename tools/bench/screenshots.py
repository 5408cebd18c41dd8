"""How well screenshots are read, as they are and as rescaled, recompressed and cropped copies.

    python -m tools.bench.screenshots FOLDER [--copies N] [--misses]

FOLDER holds pictures and their labels.jsonl; tools.bench.screenshot_samples writes one. The time and memory are for
its tallest board, read once in a new process, beside a process that only decodes the file.
"""

import io
import json
import random
import subprocess
import sys
from collections import Counter, defaultdict
from pathlib import Path
from typing import Annotated, Any

import typer
from PIL import Image, ImageOps

from bot.readers.screenshots import read_board, read_card, read_hive, read_words
from solver.bee.hive import Hive, letter_set
from solver.bee.lexicon import Lexicon
from solver.errors import Mistake

SMALLEST_SIDE = 150  # A copy is scaled down no further than this.
COST = """
import io, sys, time
from PIL import Image
from bot.readers.screenshots import read_board, read_hive
peak = lambda: int(open("/proc/self/status").read().split("VmHWM:")[1].split()[0]) / 1024
data, memory, start = open(sys.argv[1], "rb").read(), peak(), time.process_time()
{}
print(f"{{time.process_time() - start:.2f}} s of CPU, {{peak() - memory:.0f}} MB")
"""

Label = dict[str, Any]


def copy_of(data: bytes, rng: random.Random) -> tuple[bytes, str]:
    """Up to 2% off each side, at 0.5 to 1.5 times the size, as PNG or as JPEG or WebP of quality 50 to 90."""
    clear = ImageOps.exif_transpose(Image.open(io.BytesIO(data))).convert("RGBA")
    image = Image.alpha_composite(Image.new("RGBA", clear.size, "white"), clear).convert("RGB")
    left, top, right, bottom = (round(rng.uniform(0, 0.02) * side) for side in image.size * 2)
    image = ImageOps.crop(image, (left, top, right, bottom))
    scale = min(max(rng.uniform(0.5, 1.5), SMALLEST_SIDE / min(image.size)), 4000 / max(image.size))
    method = rng.choice([Image.Resampling.BILINEAR, Image.Resampling.BICUBIC, Image.Resampling.LANCZOS])
    kind, quality = rng.choice(["PNG", "JPEG", "JPEG", "WEBP"]), rng.randint(50, 90)
    image = image.resize((round(image.width * scale), round(image.height * scale)), method)
    image.save(file := io.BytesIO(), kind, quality=quality, compress_level=1, method=0)
    return file.getvalue(), f"x{scale:.2f} {kind} {quality}"


def judged(data: bytes, label: Label) -> tuple[bool, bool, object]:
    """Whether a picture is read exactly, whether it is called sure, and what was read."""
    board = read_board(data)
    if label["kind"] == "wordle" and board:
        return [list(board.guesses), list(board.colours)] == [label["guesses"], label["colours"]], board.sure, board
    if board and board.sure:
        return False, True, board
    if label["kind"] == "app" and (card := read_card(data)):
        scores = [grid.count("/") + 1 if grid.endswith("ggggg") else None for grid in card.grids]
        is_right = (card.number, len(scores), scores) == (
            label["number"],
            label["players"],
            label.get("scores", scores),
        )
        return is_right and card.grids == label.setdefault("grids", card.grids), card.number is not None, card
    hive = read_hive(data)
    if label["kind"] == "bee" and hive:
        return hive.letters == label["letters"], hive.sure, hive
    is_sure = bool(hive and hive.sure)
    return label["kind"] in ("other", "bee-words") and not is_sure, is_sure, hive


def candidates(label: Label, lexicon: Lexicon) -> dict[str, float]:
    """The words that fit the hive. A list without one is given the hive that its words spell out."""
    letters = label.get("letters") or letter_set("".join(label["found"]))
    center = next(letter for letter in letters if all(letter in word for word in label["found"]))
    return lexicon.chances(Hive(center, letters.replace(center, "")))


def main(
    folder: Path, copies: int = 10, misses: Annotated[bool, typer.Option(help="List each miss.")] = False, seed: int = 0
) -> None:
    labels = [json.loads(line) for line in (folder / "labels.jsonl").read_text("utf-8").splitlines()]
    lexicon, tallies = Lexicon.load(), defaultdict[str, Counter[str]](Counter)
    for label in labels:
        original, rng = (folder / label["file"]).read_bytes(), random.Random(f"{seed}{label['file']}")
        for data, change in [(original, ""), *(copy_of(original, rng) for _ in range(copies))]:
            group = "copies" if change else "originals"
            tally = tallies[f"{label['kind']}{' under a toast' * label.get('toast', False)}, {group}"]
            try:
                is_right, is_sure, seen = judged(data, label)
            except Mistake:
                tally.update({"pictures": 1, "refused as too large": 1})
                continue
            tally.update({"pictures": 1, "exact": int(is_right), "sure": int(is_sure)})
            tally["sure and wrong"] += is_sure and not is_right
            if misses and not is_right:
                print(label["file"], change, seen)
            if "found" in label:
                shown, read = set(label["found"]), set(read_words(data, candidates(label, lexicon)))
                tallies[f"words, {group}"].update(shown=len(shown), read=len(shown & read), invented=len(read - shown))
                if misses and shown != read:
                    print(label["file"], change, "missed", *shown - read, "invented", *read - shown)
    for name, tally in sorted(tallies.items()):
        print(f"{name}: {', '.join(f'{count} {what}' for what, count in tally.items())}")
    boards = [folder / label["file"] for label in labels if label["kind"] == "wordle"]
    tallest = max(boards, key=lambda path: Image.open(path).height)
    for call in ("Image.open(io.BytesIO(data)).load()", "read_board(data)", "read_hive(data)"):
        cost = subprocess.check_output([sys.executable, "-c", COST.format(call), tallest], text=True)
        print(f"{call} at {Image.open(tallest).size}: {cost.strip()}")


if __name__ == "__main__":
    typer.run(main)
