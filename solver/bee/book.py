"""The word book: for each likely word, how well it is known and a written clue. data/README.md has its format."""

from collections.abc import Iterator
from typing import NamedTuple

from solver.files import data_file

BOOK_FOLDER = "bee/book"


class Entry(NamedTuple):
    word: str
    mark: int  # From 0, plainly obscure, to 4, everyday.
    clue: str  # Empty for a word that is plainly obscure.


def read_book() -> Iterator[Entry]:
    for page in sorted(data_file(BOOK_FOLDER).glob("*.tsv")):
        for line in page.read_text(encoding="utf-8").splitlines():
            word, _, rest = line.partition("\t")
            mark, _, clue = rest.partition("\t")
            yield Entry(word, int(mark), clue)
