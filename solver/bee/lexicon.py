"""Words, each with the chance that the editor accepts it, and the past puzzles that show what they did accept.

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


@dataclass(frozen=True, slots=True)
class Puzzle:
    """A day's official list, pangrams included."""

    day: date
    hive: Hive
    words: tuple[str, ...]


class Archive:
    """The puzzles that have been learned. Each is a verdict on every word that fits it: listed, or rejected."""

    def __init__(self, puzzles: Iterable[Puzzle] = ()) -> None:
        self._by_day = {puzzle.day: puzzle for puzzle in puzzles}
        self._puzzles = [self._by_day[day] for day in sorted(self._by_day)]
        self._by_hive = {puzzle.hive: puzzle for puzzle in self._puzzles}
        # Sets of puzzles by letter, as bits: bit i is puzzle i, so the highest is the latest.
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
        """The puzzle with these letters. Where they ran twice it is that of `day`, or else the latest."""
        puzzle = self.on(day) if day else None
        return puzzle if puzzle and puzzle.hive == hive else self._by_hive.get(hive)

    def verdict(self, word: str) -> bool | None:
        """Whether the editor accepted a word the last time that it fitted, if it ever has."""
        puzzle = self._latest_fitted_by(word)
        return word in puzzle.words if puzzle else None

    def accepted(self, hive: Hive) -> set[str]:
        """The words that fit a hive and whose latest verdict is yes."""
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
