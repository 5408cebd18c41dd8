"""Words, each with the chance that the editor accepts it, and their clues."""

import gzip
from collections import defaultdict
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from typing import Self

from solver.bee.book import read_book
from solver.bee.hive import Hive, is_playable, letter_set
from solver.files import data_file

WORDS_FILE = "bee/words.tsv"
CLUES_FILE = "bee/clues.tsv.gz"


@dataclass(frozen=True, slots=True)
class Lexicon:
    """The large tables stay as text until they are asked. That loads at once, and takes a fraction of the memory."""

    shelves: Mapping[str, str] = field(repr=False)  # By letter set: "dei" has "died 0.99 eide 0.02".
    written: Mapping[str, str] = field(repr=False, default_factory=dict)  # The word book's clues.
    definitions: bytes = field(repr=False, default=b"")  # Lines of a word, a tab and its clue, each after a newline.

    @classmethod
    def load(cls) -> Self:
        """The lexicon that wordhive ships."""
        with data_file(WORDS_FILE).open(encoding="ascii") as lines:
            return cls(dict(line.rstrip().split("\t") for line in lines), _read_written(), _read_definitions())

    @classmethod
    def of(cls, words: Iterable[str]) -> Self:
        """A plain dictionary, in which every word is accepted."""
        return cls(shelve(dict.fromkeys(filter(is_playable, words), 1)), _read_written(), _read_definitions())

    def chances(self, hive: Hive) -> dict[str, float]:
        """Every word that fits a hive, with its chance."""
        return self._unshelve(hive.letter_sets())

    def knows(self, word: str) -> bool:
        """Whether this is a real word, however unlikely. It knows only words that fit some hive."""
        return word in self._unshelve([letter_set(word)])

    def clue(self, word: str) -> str | None:
        """The written clue, or else a definition with the word and its relatives masked."""
        return self.written.get(word) or self._definition(word)

    def _definition(self, word: str) -> str | None:
        heading = f"\n{word}\t".encode()
        found = self.definitions.find(heading)
        if found < 0:
            return None
        start = found + len(heading)
        return self.definitions[start : self.definitions.index(b"\n", start)].decode()

    def _unshelve(self, letter_sets: Iterable[str]) -> dict[str, float]:
        fields = " ".join(filter(None, map(self.shelves.get, letter_sets))).split()
        return dict(zip(fields[::2], map(float, fields[1::2]), strict=True))


def shelve(chances: Mapping[str, float]) -> dict[str, str]:
    """Words and their chances, as `Lexicon.shelves` holds them."""
    shelves = defaultdict(list)
    for word, chance in chances.items():
        shelves[letter_set(word)].append(f"{word} {round(chance, 3):g}")
    return {letters: " ".join(entries) for letters, entries in shelves.items()}


def _read_written() -> dict[str, str]:
    return {entry.word: entry.clue for entry in read_book() if entry.clue}


def _read_definitions() -> bytes:
    return gzip.decompress(data_file(CLUES_FILE).read_bytes())
