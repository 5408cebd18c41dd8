"""Words, each with the chance that the editor accepts it, and past puzzles, which show what was really accepted.

tools/build/bee works out the chances.
"""

from collections import defaultdict
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from datetime import date
from typing import Self

from solver.bee.hive import Hive, is_playable, letter_set
from solver.files import data_file

WORDS_FILE = "bee/words.tsv"


@dataclass(frozen=True, slots=True)
class Lexicon:
    """Words and their chances. They stay unparsed until a hive needs them, for a quick load and far less memory."""

    shelves: Mapping[str, str] = field(repr=False)  # Letter set to words and chances: "dei" -> "died 0.99 eide 0.02".

    @classmethod
    def load(cls) -> Self:
        """The lexicon that wordhive ships."""
        with data_file(WORDS_FILE).open(encoding="ascii") as lines:
            return cls(dict(line.rstrip().split("\t") for line in lines))

    @classmethod
    def of(cls, words: Iterable[str]) -> Self:
        """A lexicon made from a plain word list, in which every word is certain to be accepted."""
        return cls(shelve(dict.fromkeys(filter(is_playable, words), 1)))

    def chances(self, hive: Hive) -> dict[str, float]:
        """Every word that fits a hive, with its chance."""
        return self._unshelve(hive.letter_sets())

    def knows(self, word: str) -> bool:
        """Whether this is a real word, however unlikely. The lexicon holds only words that fit some hive."""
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


@dataclass(frozen=True, slots=True)
class Puzzle:
    """A day's official list, pangrams included."""

    day: date
    hive: Hive
    words: tuple[str, ...]


class Archive:
    """Past official puzzles. Each gives a verdict on every word that fits it: accepted if listed, else rejected."""

    def __init__(self, puzzles: Iterable[Puzzle] = ()) -> None:
        self._by_day = {puzzle.day: puzzle for puzzle in puzzles}
        self._puzzles = [self._by_day[day] for day in sorted(self._by_day)]
        self._by_hive = {puzzle.hive: puzzle for puzzle in self._puzzles}
        # These map a letter to a bitmask of puzzles. Bit i stands for puzzle i, so the highest bit is the latest.
        self._with_letter: dict[str, int] = {}
        self._with_center: dict[str, int] = {}
        for index, puzzle in enumerate(self._puzzles):
            center, bit = puzzle.hive.center, 1 << index
            self._with_center[center] = self._with_center.get(center, 0) | bit
            for letter in puzzle.hive.letters:
                self._with_letter[letter] = self._with_letter.get(letter, 0) | bit

    def __len__(self) -> int:
        return len(self._puzzles)

    def on(self, day: date) -> Puzzle | None:
        return self._by_day.get(day)

    def official(self, hive: Hive, day: date | None = None) -> Puzzle | None:
        """The puzzle with this hive. If the hive was used more than once, prefer the one on `day`, then the latest."""
        puzzle = self.on(day) if day else None
        return puzzle if puzzle and puzzle.hive == hive else self._by_hive.get(hive)

    def verdict(self, word: str) -> bool | None:
        """Whether the editor accepted a word in the latest puzzle that it fits. None if it fits no past puzzle."""
        puzzle = self._latest_fitted_by(word)
        return word in puzzle.words if puzzle else None

    def accepted(self, hive: Hive) -> set[str]:
        """The words that fit a hive and that the editor accepted in the latest puzzle that they fit."""
        puzzles = set(filter(None, map(self._latest_fitted_by, hive.letter_sets())))
        listed = {word for puzzle in puzzles for word in puzzle.words}
        return set(filter(self.verdict, filter(hive.fits, listed)))

    def _latest_fitted_by(self, letters: str) -> Puzzle | None:
        """The last puzzle to have all of these letters, one of them as its center."""
        with_all, centered = -1, 0
        for letter in letters:
            with_all &= self._with_letter.get(letter, 0)
            centered |= self._with_center.get(letter, 0)
        fitted = with_all & centered
        return self._puzzles[fitted.bit_length() - 1] if fitted else None
