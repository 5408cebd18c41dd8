"""Puzzles in the shape that the NYT's feed gives them, one at a time or as a JSON Lines file."""

import json
import re
from collections.abc import Iterator
from datetime import date

from bot.games import BEE, WORDLE, Game
from bot.games.wordle import Answer
from bot.text import decode
from solver.bee import Hive, Puzzle
from solver.errors import Mistake


def read_record(data: object) -> Puzzle | Answer:
    """One object of either game. No Mistake names a word, since it may be logged while the puzzle is live."""
    if isinstance(data, dict):
        if "solution" in data:
            return _answer(data)
        if "center_letter" in data:
            return _puzzle(data)
    raise Mistake("A record should be a JSON object with solution (Wordle) or center_letter (Spelling Bee).")


def read_records(data: bytes) -> Iterator[tuple[int, Puzzle | Answer | Mistake]]:
    """Each line that is not blank, by its number. A bad line does not stop the rest."""
    for number, line in enumerate(decode(data).split("\n"), 1):
        # Files joined together keep their byte-order marks.
        if text := line.removeprefix("\ufeff").strip():
            yield number, _read_line(text)


def _read_line(line: str) -> Puzzle | Answer | Mistake:
    try:
        return read_record(json.loads(line))
    except Mistake as mistake:
        return mistake
    except (ValueError, RecursionError):
        return Mistake("The line is not JSON. Put one whole object on each line, with no comma after it.")


def _answer(record: dict[str, object]) -> Answer:
    day, word = _day(record, WORDLE), _letters(record, "solution", 5)
    number = record.get("days_since_launch")
    if number is not None and number not in (WORDLE.number(day), str(WORDLE.number(day))):
        raise Mistake(f"The field days_since_launch should be {WORDLE.number(day)} for {day}, or be left out.")
    return Answer(day, word)


def _puzzle(record: dict[str, object]) -> Puzzle:
    hive = Hive(_letters(record, "center_letter", 1), _letters(record, "outer_letters", 6))
    pangrams, answers = _words(record, "pangrams"), _words(record, "answers")
    puzzle = Puzzle(_day(record, BEE), hive, tuple(dict.fromkeys(pangrams + answers)))
    puzzle.check()
    if not all(map(hive.is_pangram, pangrams)):
        raise Mistake("The field pangrams should list only words that use all seven letters.")
    return puzzle


def _day(record: dict[str, object], game: Game) -> date:
    try:
        day = date.fromisoformat(str(record.get("print_date")).strip())
    except ValueError:
        raise Mistake("The field print_date should be a date, written as 2026-12-20.") from None
    if day < game.first_day:
        raise Mistake(f"The field print_date should not be before {game.first_day}, when {game.title} began.")
    return day


def _letters(record: dict[str, object], field: str, length: int) -> str:
    word = _word(record.get(field))
    if len(word) != length:
        raise Mistake(f"The field {field} should be a string of length {length}, in the letters A to Z.")
    return word


def _words(record: dict[str, object], field: str) -> list[str]:
    value = record.get(field)
    words = [_word(item) for item in value] if isinstance(value, list) else []
    if not words or not all(words):
        raise Mistake(f"The field {field} should be a list of one or more words, in the letters A to Z.")
    return words


def _word(value: object) -> str:
    """The value in lower case, or "" if it is not a word."""
    return value.strip().lower() if isinstance(value, str) and re.fullmatch(r"\s*[a-zA-Z]+\s*", value) else ""
