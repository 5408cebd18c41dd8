"""Puzzles in the shape that the NYT's feed gives them, one at a time or as a JSON Lines file."""

import json
from collections.abc import Iterator
from datetime import date
from typing import Annotated

from pydantic import BaseModel, BeforeValidator, Field, StringConstraints, ValidationError

from bot.games import BEE, WORDLE, Game
from bot.games.wordle import Answer
from bot.text import decode
from solver.bee import Hive, Puzzle
from solver.errors import Mistake

Word = Annotated[str, StringConstraints(strip_whitespace=True, to_lower=True, pattern="^[a-zA-Z]+$")]
Words = Annotated[list[Word], Field(min_length=1, description="a list of one or more words, in the letters A to Z")]
Day = Annotated[date, BeforeValidator(lambda day: str(day).strip()), Field(description="a date, written as 2026-12-20")]


class _WordleRecord(BaseModel, defer_build=True):
    print_date: Day
    solution: Word = Field(min_length=5, max_length=5, description="a string of five letters from A to Z")
    days_since_launch: int | None = Field(None, description="the puzzle's number, or be left out")

    def checked(self) -> Answer:
        day = _checked_day(self.print_date, WORDLE)
        if self.days_since_launch not in (None, WORDLE.number(day)):
            raise Mistake(f"The field days_since_launch should be {WORDLE.number(day)} for {day}, or be left out.")
        return Answer(day, self.solution)


class _BeeRecord(BaseModel, defer_build=True):
    print_date: Day
    center_letter: Word = Field(max_length=1, description="one letter from A to Z")
    outer_letters: Word = Field(min_length=6, max_length=6, description="a string of six letters from A to Z")
    pangrams: Words
    answers: Words

    def checked(self) -> Puzzle:
        day, hive = _checked_day(self.print_date, BEE), Hive(self.center_letter, self.outer_letters)
        words = tuple(dict.fromkeys(self.pangrams + self.answers))
        if len(hive.key) < len(hive.letters):
            raise Mistake(f"The Spelling Bee of {day} breaks the rules: its seven letters should be all different.")
        if fault := next(filter(None, map(hive.fault, words)), None):
            raise Mistake(f"The Spelling Bee of {day} breaks the rules: one of its words {fault}.")
        if not all(map(hive.is_pangram, self.pangrams)):
            raise Mistake("The field pangrams should list only words that use all seven letters.")
        return Puzzle(day, hive, words)


def read_record(data: object) -> Puzzle | Answer:
    """Parse a Wordle or Bee record. Errors never quote an answer, since they may be logged while the puzzle is live."""
    if not isinstance(data, dict) or not data.keys() & {"solution", "center_letter"}:
        raise Mistake("A record should be a JSON object with solution (Wordle) or center_letter (Spelling Bee).")
    model = _WordleRecord if "solution" in data else _BeeRecord
    try:
        return model.model_validate(data).checked()
    except ValidationError as error:
        field = str(error.errors()[0]["loc"][0])
        raise Mistake(f"The field {field} should be {model.model_fields[field].description}.") from None


def read_records(data: bytes) -> Iterator[tuple[int, Puzzle | Answer | Mistake]]:
    """Yield each non-blank line's number, with its puzzle or its error. A bad line does not stop the rest."""
    for number, line in enumerate(decode(data).split("\n"), 1):
        # If several files were concatenated, any line may start with a byte-order mark.
        if text := line.removeprefix("\ufeff").strip():
            yield number, _read_line(text)


def _read_line(line: str) -> Puzzle | Answer | Mistake:
    try:
        return read_record(json.loads(line))
    except Mistake as mistake:
        return mistake
    except (ValueError, RecursionError):
        return Mistake("The line is not JSON. Put one whole object on each line, with no comma after it.")


def _checked_day(day: date, game: Game) -> date:
    if day < game.first_day:
        raise Mistake(f"The field print_date should not be before {game.first_day}, when {game.title} began.")
    return day
