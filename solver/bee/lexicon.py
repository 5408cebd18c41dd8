"""Words, each with the chance that the editor accepts it. tools/build/bee works out the chances.

Words are indexed by their set of letters. A hive has 64 sets that hold its center, so a search is 64 look-ups.
"""

from collections import defaultdict
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from typing import Self

from solver.bee.hive import Hive, is_playable, letter_set
from solver.files import data_file

WORDS_FILE = "bee/words.tsv"


@dataclass(frozen=True, slots=True)
class Lexicon:
    """The words stay as text until a hive needs them, which loads quickly and saves most of the memory."""

    shelves: Mapping[str, str] = field(repr=False)  # By letter set: "dei" has "died 0.99 eide 0.02".

    @classmethod
    def load(cls) -> Self:
        """The lexicon that wordhive ships."""
        with data_file(WORDS_FILE).open(encoding="ascii") as lines:
            return cls(dict(line.rstrip().split("\t") for line in lines))

    @classmethod
    def of(cls, words: Iterable[str]) -> Self:
        """A plain dictionary, in which every word is accepted."""
        return cls(shelve(dict.fromkeys(filter(is_playable, words), 1)))

    def chances(self, hive: Hive) -> dict[str, float]:
        """Every word that fits a hive, with its chance."""
        return self._unshelve(hive.letter_sets())

    def knows(self, word: str) -> bool:
        """Whether this is a real word, however unlikely. It knows only words that fit some hive."""
        return word in self._unshelve([letter_set(word)])

    def _unshelve(self, letter_sets: Iterable[str]) -> dict[str, float]:
        fields = " ".join(filter(None, map(self.shelves.get, letter_sets))).split()
        return dict(zip(fields[::2], map(float, fields[1::2]), strict=True))


def shelve(chances: Mapping[str, float]) -> dict[str, str]:
    """Words and their chances, as `Lexicon.shelves` holds them."""
    shelves = defaultdict(list)
    for word, chance in chances.items():
        shelves[letter_set(word)].append(f"{word} {round(chance, 3):g}")
    return {letters: " ".join(entries) for letters, entries in shelves.items()}
