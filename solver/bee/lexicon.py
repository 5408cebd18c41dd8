"""Words, each with the chance that the editor accepts it, and their clues."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field
from typing import NamedTuple, Self

from solver.bee.hive import Hive, is_playable, letter_set
from solver.files import data_file

WORDS_FILE = "bee/words.tsv"
BOOK_FOLDER = "bee/book"


class BookEntry(NamedTuple):
    """A line of the word book, whose format is in data/README.md."""

    word: str
    mark: int  # How well the word is known: from 0, plainly obscure, to 4, everyday.
    clue: str  # A word marked 0 may have none.


@dataclass(frozen=True, slots=True)
class Lexicon:
    """The words stay as text until a hive needs them, which loads quickly and saves most of the memory."""

    shelves: Mapping[str, str] = field(repr=False)  # By letter set: "dei" has "died 0.99 eide 0.02".
    written: Mapping[str, str] = field(repr=False, default_factory=dict)  # The word book's clues.

    @classmethod
    def load(cls) -> Self:
        """The lexicon that wordhive ships."""
        with data_file(WORDS_FILE).open(encoding="ascii") as lines:
            return cls(dict(line.rstrip().split("\t") for line in lines), _read_written())

    @classmethod
    def of(cls, words: Iterable[str]) -> Self:
        """A plain dictionary, in which every word is accepted."""
        return cls(shelve(dict.fromkeys(filter(is_playable, words), 1)), _read_written())

    def chances(self, hive: Hive) -> dict[str, float]:
        """Every word that fits a hive, with its chance."""
        return self._unshelve(hive.letter_sets())

    def knows(self, word: str) -> bool:
        """Whether this is a real word, however unlikely. It knows only words that fit some hive."""
        return word in self._unshelve([letter_set(word)])

    def clue(self, word: str) -> str | None:
        """The word book's clue, if it has one."""
        return self.written.get(word)

    def _unshelve(self, letter_sets: Iterable[str]) -> dict[str, float]:
        fields = " ".join(filter(None, map(self.shelves.get, letter_sets))).split()
        return dict(zip(fields[::2], map(float, fields[1::2]), strict=True))


def shelve(chances: Mapping[str, float]) -> dict[str, str]:
    """Words and their chances, as `Lexicon.shelves` holds them."""
    shelves = defaultdict(list)
    for word, chance in chances.items():
        shelves[letter_set(word)].append(f"{word} {round(chance, 3):g}")
    return {letters: " ".join(entries) for letters, entries in shelves.items()}


def read_book() -> Iterator[BookEntry]:
    for page in sorted(data_file(BOOK_FOLDER).glob("*.tsv")):
        for line in page.read_text(encoding="utf-8").splitlines():
            word, _, rest = line.partition("\t")
            mark, _, clue = rest.partition("\t")
            yield BookEntry(word, int(mark), clue)


def _read_written() -> dict[str, str]:
    return {entry.word: entry.clue for entry in read_book() if entry.clue}
