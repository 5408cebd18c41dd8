"""Reading a Wordle board. One row of five equal squares locates all the tiles, even those under a pop-up message."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cache
from itertools import takewhile

import numpy as np

from bot.readers.screenshots.letters import CLEAR_LIKENESS, likenesses
from bot.readers.screenshots.pixels import Box, Floats, Levels, Picture, open_picture, shapes
from solver.wordle.feedback import CODES, WIN, WordSet
from solver.wordle.words import LENGTH, TURNS, everyday_words, legal_words

TILES = {  # Colours in the light, dark and high-contrast themes. "?" is the background, so an empty tile is not grey.
    "g": [(106, 170, 100), (83, 141, 78), (245, 121, 58)],
    "y": [(201, 180, 88), (181, 159, 59), (133, 192, 249)],
    "b": [(120, 124, 126), (58, 58, 60)],
    "?": [(255, 255, 255), (18, 18, 19)],
}
COLOUR_TOLERANCE = 50  # Colour profiles and compression move a colour by less than this distance.
# Grey thresholds that separate the tiles from a light page and from a dark one. Blurred pictures need the second ones.
LIGHT_LEVELS, DARK_LEVELS = (232, 200), (36, 50)
WORD_LEAD = 0.03  # A row is certain only if its best word's likeness beats every other word's by this much.
WORDS_TRIED = 300  # How many of the likeliest words to try when the best one does not fit the row's colours.


@dataclass(frozen=True)
class SeenBoard:
    guesses: tuple[str, ...]
    colours: tuple[str, ...]
    sure: bool  # Every row is in view, every letter is clear, and some answer gives these words these colours.


@dataclass(frozen=True)
class _Layout:
    """Where tiles are. Rows are counted from the row of `first`, which need not be the board's top row."""

    first: Box
    across: float
    down: float

    def tile(self, row: int, column: int) -> Box:
        return self.first._replace(left=self.first.left + column * self.across, top=self.first.top + row * self.down)


def read_board(data: bytes) -> SeenBoard | None:
    """The guesses made so far. A row that is typed but not entered is left out."""
    picture = open_picture(data)
    boards = [board for layout in _layouts(picture) if (board := _read(picture, layout))]
    best = max(boards, key=lambda board: (board.sure, len(board.guesses)), default=None)
    return replace(best, sure=False) if best and any(board.sure and board != best for board in boards) else best


def _layouts(picture: Picture) -> Iterator[_Layout]:
    for level in LIGHT_LEVELS + DARK_LEVELS:
        found = shapes(picture.grey < level if level in LIGHT_LEVELS else picture.grey > level, shortest=10, most=400)
        rows = _rows_of_five(sorted(box for box in found if 0.75 < box.width / box.height < 1.33))
        while rows:
            first, across = rows[0]
            tops = [box.top for box, _ in rows if abs(box.left - first.left) < first.width / 4]
            rows = [(box, pitch) for box, pitch in rows if abs(box.left - first.left) >= first.width / 4]
            down = across + first.height - first.width
            span = max(tops, key=lambda top: abs(top - first.top)) - first.top
            yield _Layout(first, across, span / round(span / down) if abs(span) > down / 2 else down)


def _rows_of_five(squares: list[Box]) -> list[tuple[Box, float]]:
    """The first square and the spacing of each row of exactly five, from the top. A keyboard's rows are longer."""
    rows: list[list[Box]] = []
    for box in squares:
        for row in rows:
            last, slack = row[-1], 1 + box.width / 12
            is_level = abs(box.top - last.top) <= slack and abs(box.bottom - last.bottom) <= slack
            if is_level and abs(box.width - last.width) <= slack and 0 <= box.left - last.right < box.width / 3:
                row.append(box)
                break
        else:
            rows.append([box])
    fives = sorted((row for row in rows if len(row) == LENGTH), key=lambda row: row[0].top)
    return [(row[0], (row[-1].left - row[0].left) / (LENGTH - 1)) for row in fives[: 3 * TURNS]]


def _read(picture: Picture, layout: _Layout) -> SeenBoard | None:
    above = list(takewhile(lambda row: _has_tiles(picture, layout, row), range(-1, -TURNS, -1)))
    below = list(takewhile(lambda row: _has_tiles(picture, layout, row), range(TURNS)))
    rows = above[::-1] + below
    tiles = [[layout.tile(row, column).grown(-0.1 * layout.first.width) for column in range(LENGTH)] for row in rows]
    colours = ["".join(_colour(tile.of(picture.rgb)) for tile in row) for row in tiles[:TURNS]]
    while colours and colours[-1] == "?" * LENGTH:
        colours.pop()
    letters = np.array([[likenesses(tile.of(picture.grey)) for tile in row] for row in tiles[: len(colours)]])
    if not colours or (letters.max(2) > CLEAR_LIKENESS).mean() < 0.3:
        return None
    patterns = tuple(row.replace("?", "b") for row in colours)
    guesses, are_clear = _words(letters, patterns)
    # With fewer than six rows in view, the picture must show where the game began and where it stopped.
    shows_start = layout.tile(rows[0] - 1, 0).bottom > 0.25 * layout.first.height
    shows_end = WIN in colours or len(rows) > len(colours)
    is_cropped_below = layout.tile(rows[-1] + 1, 0).bottom > len(picture.grey)
    is_whole = len(rows) >= TURNS or (shows_start and shows_end and is_cropped_below)
    return SeenBoard(guesses, patterns, are_clear and is_whole and "?" not in "".join(colours))


def _has_tiles(picture: Picture, layout: _Layout, row: int) -> bool:
    """Whether a row, filled or empty, has edges where the gaps between its tiles should be."""
    reach = max(layout.across - layout.first.width, 2)
    tiles = (layout.tile(row, column) for column in range(1, LENGTH))
    gaps = (Box(tile.left - 2 * reach, tile.top, 3 * reach, tile.height).of(picture.grey) for tile in tiles)
    edges = (np.quantile(np.ptp(gap, axis=1), 0.6) > 10 for gap in gaps if len(gap) > 0.2 * layout.first.height)
    return sum(edges) >= LENGTH - 2


def _colour(tile: Floats) -> str:
    """A tile's colour, or "?" if it is empty or almost wholly covered."""
    step = len(tile) // 24 + 1
    pixels = tile[::step, ::step].reshape(-1, 1, 3)
    distances = np.array([np.linalg.norm(pixels - shades, axis=2).min(1) for shades in TILES.values()])
    votes = np.bincount(distances.argmin(0)[distances.min(0) < COLOUR_TOLERANCE], minlength=len(TILES))[:-1]
    return list(TILES)[votes.argmax()] if votes.max() > 0.25 * len(pixels) else "?"


def _words(letters: Floats, colours: tuple[str, ...]) -> tuple[tuple[str, ...], bool]:
    """The likeliest legal guesses that could get these colours from a single answer, and whether they are certain.

    The clearest rows are read first, so that they narrow down the answer for a row that is partly covered.
    """
    answers, spellings = _legal()
    words, guesses, are_clear = answers.words, [""] * len(colours), WIN not in colours[:-1]
    for row in np.argsort(-letters.max(2).min(1)):
        by_letter = letters[row][np.arange(LENGTH), spellings]
        totals = by_letter.sum(1)
        likeliest = np.argsort(-totals, kind="stable")[:WORDS_TRIED]
        fitting = (word for word in likeliest if (answers.under(words[word]) == CODES[colours[row]]).any())
        best, second = likeliest[:2]
        # Colours may overrule only unclear letters. Overruling clear letters would hide a misread colour.
        is_legible = by_letter[best].min() > CLEAR_LIKENESS and (letters[row].max(1) - by_letter[best]).max() < 0.03
        is_clear = is_legible and totals[best] - totals[second] > WORD_LEAD
        guesses[row] = words[best if is_clear else next(fitting, best)]
        answers = answers.where(answers.under(guesses[row]) == CODES[colours[row]])
        are_clear = are_clear and is_clear and len(answers.words) > 0
    return tuple(guesses), bool(are_clear)


@cache
def _legal() -> tuple[WordSet, Levels]:
    """The legal words, everyday ones first, and their letters as numbers from 0."""
    words = [*sorted(everyday_words()), *sorted(legal_words() - everyday_words())]
    return WordSet.of(words), np.frombuffer("".join(words).encode(), np.uint8).reshape(-1, LENGTH) - ord("a")
