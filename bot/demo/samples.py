"""Made-up players and months of made-up results, for the demo."""

import io
import random
from collections.abc import Iterator, Sequence
from datetime import date
from functools import cache

from PIL import Image, ImageDraw, ImageFont

from bot.games import Result
from bot.games.calendar import DAY
from bot.league.reviews import result_of
from solver.files import data_file
from solver.wordle import Turn, candidates, classic_odds, colours

# Each sample player's opener, and how often they waste a turn.
PLAYERS = {"Ada": ("slate", 0.0), "Bo": ("crane", 0.1), "Cy": ("audio", 0.1), "Dee": ("house", 0.25)}
VISITOR = ("stare", 0.0)
DAYS = 150  # Days of history: enough to infer a player's opener from their grids without knowing the answers.
_TILES = {"g": "#538d4e", "y": "#b59f3b", "b": "#3a3a3c"}
_PERFECT = ["yyyy", "gggg", "bbbb", "pppp"]


def sample_results(names: Sequence[str], today: date) -> Iterator[tuple[str, Result]]:
    """The first player never misses a day, and the last has yet to play today."""
    chance = random.Random(7)
    for age in range(DAYS, -1, -1):
        day = today - age * DAY
        for name in names if age else names[:-1]:
            if name == names[0] or age <= 1 or chance.random() < 0.85:
                yield name, result_of(sample_game(name, age), day)
                mistakes = chance.choice((0, 0, 1, 1, 2, 3))
                yield name, Result("connections", day, mistakes, grid="/".join(["ygyy"] * mistakes + _PERFECT))


def sample_game(name: str, age: int) -> list[Turn]:
    """The turns of a player's made-up Wordle game from `age` days ago."""
    answers = _answers()
    answer, chance = random.Random(age).choice(answers), random.Random(f"{name} {age}")
    opener, waste = PLAYERS.get(name, VISITOR)
    turns = [Turn(opener, colours(opener, answer))]
    while turns[-1].word != answer and len(turns) < 6:
        guess = chance.choice(answers if chance.random() < waste else candidates(turns, classic_odds()))
        turns.append(Turn(guess, colours(guess, answer)))
    return turns


def sample_screenshot(turns: Sequence[Turn]) -> bytes:
    """A Wordle board in the dark theme, as a PNG file."""
    image = Image.new("RGB", (250, 296), "#121213")
    draw, font = ImageDraw.Draw(image), ImageFont.truetype(data_file("letters/libre-franklin-700.ttf"), 24)
    for row in range(6):
        for column in range(5):
            x, y = 12 + 46 * column, 12 + 46 * row
            draw.rectangle((x, y, x + 41, y + 41), None, _TILES["b"], 2)
            if row < len(turns):
                draw.rectangle((x, y, x + 41, y + 41), _TILES[turns[row].colours[column]])
                draw.text((x + 21, y + 21), turns[row].word[column].upper(), "white", font, "mm")
    image.save(file := io.BytesIO(), "PNG")
    return file.getvalue()


@cache
def _answers() -> list[str]:
    return sorted(candidates((), classic_odds()))
