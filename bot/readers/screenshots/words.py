"""Reading words of running text, such as the Bee's list of found words, when it is known which words may be there.

Small letters run together, so a word is never cut into letters. Instead, a spelling's cost is how badly its letters
cover the word's picture at their best widths. A candidate is read only if it costs hardly more than the cheapest
string of any characters at all, which keeps an unknown word from being read as a similar candidate.
"""

from bisect import bisect_right
from collections.abc import Collection, Iterator, Sequence
from functools import cache
from string import ascii_letters, digits

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view
from numpy.typing import NDArray
from PIL import Image, ImageFilter

from bot.readers.screenshots.letters import BASELINE, cropped, drawn
from bot.readers.screenshots.pixels import Box, Floats, Levels, open_picture, shapes

# Each font, with the word heights to try in pixels. Some have two, since a browser may draw "l" taller than a capital.
TEXT_FONTS = {"libre-franklin-500": (48, 51), "libre-franklin-700": (48,), "arimo-400": (45,), "arimo-700": (45,)}
CHARACTERS = ascii_letters + digits + "."
STRETCHES = (0.78, 0.86, 0.94, 1.02, 1.1, 1.2)
ROWS, COLUMNS = 16, 24  # A word is scaled so that a square as tall as the word is this many pixels.
WIDEST, MARGIN = 36, 4  # In scaled pixels: the widest character, and the padding on each side of a word.
WORST_COST = 0.2  # The highest cost at which a word is accepted, as a fraction of the word's ink.
WORST_EXCESS = 0.06  # The most that a word may cost above the cheapest string, as a fraction of one square's ink.
# Words on the game's own buttons and ranks. They count as found words only when they appear in a list.
LABELS = {"enter", "delete", "beginner", "good", "moving", "solid", "nice", "great", "amazing", "genius", "queen"}
LABELS |= {"hint", "hints", "help", "more", "type", "today", "game", "games", "stats", "back", "done", "edit"}


def read_words(data: bytes, candidates: Collection[str]) -> list[str]:
    """The candidates that appear in full in a picture, capitalised or in upper case. They are returned sorted."""
    words = sorted(case(word) for word in {*candidates, *LABELS} for case in (str.capitalize, str.upper))
    found: dict[Box, str] = {}
    for ink in inks(open_picture(data).grey):
        found |= {box: word for box in word_boxes(ink) if (word := read_word(box.grown(1).of(ink), words))}
    return sorted({found[box].lower() for box in found if _is_listed(box, found, words)}.intersection(candidates))


def _is_listed(box: Box, found: dict[Box, str], words: Sequence[str]) -> bool:
    """Whether a word is one of the player's, rather than a label, the word being typed, or the start of a word."""
    word, size = found[box], box.height
    others = [other for other in found if other != box and 0.6 < other.height / size < 1.6]
    in_line = [other for other in others if abs(other.top - box.top) < size / 2]
    if any(0 < other.left - box.right < 1.2 * size for other in in_line):
        return True
    if any(0 < box.left - other.right < 1.2 * size for other in in_line):
        return not any(_next_letters(word, words))  # The last word of the one-line list may be cut short.
    in_column = any(abs(other.left - box.left) < size / 4 and abs(other.top - box.top) < 4 * size for other in others)
    return in_column or (word.istitle() and word.lower() not in LABELS)


def inks(grey: Levels) -> Iterator[Levels]:
    """Yield the "ink" (each pixel's contrast) against the dark and the light background, if the picture has each."""
    for levels in (grey, ~grey):
        counts = np.bincount(levels[::3, ::3].ravel(), minlength=256)
        if counts[:128].sum() > 0.15 * counts.sum():
            background = int(counts[:128].argmax())
            yield np.maximum(levels, background) - background


def word_boxes(ink: Levels) -> list[Box]:
    """The boxes around words, but not those so near the picture's edge that they may go on beyond it."""
    marks = ink > 56
    joined = np.zeros_like(marks)
    for left, top, width, height in (map(int, box) for box in shapes(marks, shortest=3)):
        if height < 100 and width < 12 * height:  # Each letter is widened until it touches the next.
            joined[top : top + height, left : left + width + round(height / 3)] = True
    inside = (box for box in shapes(joined, shortest=5, most=300) if box.top > 0 and box.bottom < len(ink))
    whole = (box for box in inside if box.left > box.height / 4 and box.right < ink.shape[1])
    boxes = (box._replace(width=int(np.flatnonzero(box.of(marks).any(0))[-1]) + 1) for box in whole)
    return [box for box in boxes if 1.2 < box.width / box.height < 16]


def read_word(ink: Floats, words: Sequence[str], lead: float = 0.01) -> str | None:
    """The word in sorted `words` that the ink shows, or None unless it beats all others by `lead` of a square's ink."""
    fit = min((_Fit(cropped(ink), descends) for descends in (False, True)), key=lambda fit: fit.cheapest)
    square = COLUMNS / len(fit.start)
    limit = min(fit.cheapest + WORST_EXCESS * square, WORST_COST)
    costs = sorted(fit.search(words, "", fit.start, limit + lead * square))
    rivals = [word for cost, word in costs if cost < costs[0][0] + lead * square]
    return rivals[0] if len(rivals) == 1 and costs[0][0] < limit else None


def _next_letters(beginning: str, words: Sequence[str]) -> Iterator[str]:
    at = bisect_right(words, beginning)
    while at < len(words) and words[at].startswith(beginning):
        yield (letter := words[at][len(beginning)])
        at = bisect_right(words, f"{beginning}{letter}~")  # "~" sorts after every letter.


class _Fit:
    """How well each character, at each of its widths, covers each part of a word's picture."""

    def __init__(self, image: Image.Image, descends: bool) -> None:
        known, widths = _known_characters(descends)
        word = np.pad(_blurred(image, image.width * COLUMNS // image.height + 1), ((0, 0), (MARGIN, MARGIN)))
        word *= 1.05 / np.quantile(word, 0.97)
        columns = np.arange(word.shape[1] + 1)
        windows = sliding_window_view(np.pad(word, ((0, 0), (WIDEST, 0))), (ROWS, WIDEST)).reshape(len(columns), -1)
        ink = np.append(0, (word**2).sum(0).cumsum())
        # By character, stretch and end column: the squared difference from the picture, in the font that suits best.
        overlap = (2 * np.tensordot(known, windows, (-1, -1)) - np.vecdot(known, known)[..., None]).max(0)
        self._starts = (columns - widths[..., None]).clip(0)
        self._costs = (ink - ink[self._starts] - overlap) / ink[-1]
        self.start = np.where(columns <= MARGIN, 0, np.inf)
        self._rest = self.start[::-1].copy()  # The least cost of covering all that is to the right of each column.
        for end in columns[:0:-1]:
            np.minimum.at(self._rest, self._starts[..., end].ravel(), self._costs[..., end].ravel() + self._rest[end])
        self.cheapest = float((self.start + self._rest).min())

    def search(self, words: Sequence[str], beginning: str, costs: Floats, limit: float) -> Iterator[tuple[float, str]]:
        """Yield the words with this prefix that cost under `limit`. `costs` has the prefix's cost up to each column."""
        if (cost := costs[-MARGIN - 1 :].min()) < limit and words[bisect_right(words, beginning) - 1] == beginning:
            yield cost, beginning
        for letter in _next_letters(beginning, words):
            index = CHARACTERS.index(letter)
            longer = (costs[self._starts[index]] + self._costs[index]).min(0)
            if (longer + self._rest).min() < limit:
                yield from self.search(words, beginning + letter, longer, limit)


def _blurred(image: Image.Image, width: int) -> Floats:
    small = image.resize((width, ROWS), Image.Resampling.BILINEAR)
    return np.asarray(small.filter(ImageFilter.GaussianBlur((1.1, 0.45))), np.float32) / 255


@cache
def _known_characters(descends: bool) -> tuple[Floats, NDArray[np.int_]]:
    """Each character's pixels in every font and stretch, right-aligned in a fixed frame, and the widths."""
    bottom = BASELINE + 11 * descends  # The tail of a g, p or y goes 11 pixels below the baseline.
    styles = [(font, BASELINE - height, bottom) for font, heights in TEXT_FONTS.items() for height in heights]
    images = [[drawn(character, *style) for character in CHARACTERS] for style in styles]
    natural = [image.width * COLUMNS / image.height for image in images[0]]
    widths = np.outer(natural, STRETCHES).round().clip(2, WIDEST).astype(int)
    frames = np.zeros((len(images), *widths.shape, ROWS, WIDEST), np.float32)
    for font, character, stretch in np.ndindex(frames.shape[:3]):
        width = int(widths[character, stretch])
        frames[font, character, stretch, :, -width:] = _blurred(images[font][character], width)
    return frames.reshape(*frames.shape[:3], -1), widths
