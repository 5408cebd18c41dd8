"""Reads the whole word book, whose format is in data/README.md. The bot itself looks up one clue at a time."""

from collections.abc import Iterator
from typing import NamedTuple

from solver.bee.hints import BOOK_FOLDER
from solver.files import data_file

KINDS = ("usual", "s", "er")  # Real puzzles seldom have an S, or both E and R, and the book has fewer such words.


class BookEntry(NamedTuple):
    word: str
    mark: int  # How well the word is known: from 0, plainly obscure, to 4, everyday.
    clue: str  # A word marked 0 may have none.
    is_core: bool  # The models are fitted on the core's marks alone. Any other entry has a + after its mark.


def kind_of(letters: str) -> str:
    return "s" if "s" in letters else "er" if "e" in letters and "r" in letters else "usual"


def read_book() -> Iterator[BookEntry]:
    for page in sorted(data_file(BOOK_FOLDER).glob("*.tsv")):
        for line in page.read_text(encoding="utf-8").splitlines():
            word, _, rest = line.partition("\t")
            mark, _, clue = rest.partition("\t")
            yield BookEntry(word, int(mark.removesuffix("+")), clue, is_core=not mark.endswith("+"))
