"""The game's rules: the seven letters, words, points and ranks. Also reads letters and words as people type them."""

import re
import unicodedata
from collections import Counter
from dataclasses import dataclass
from math import floor

from solver.errors import Mistake

SIZE = 7
SHORTEST = 4
PANGRAM_BONUS = 7
# Each rank's share of all the points, in percent.
RANKS = {
    "Beginner": 0,
    "Good Start": 2,
    "Moving Up": 5,
    "Good": 8,
    "Solid": 15,
    "Nice": 25,
    "Great": 40,
    "Amazing": 50,
    "Genius": 70,
    "Queen Bee": 100,
}

_EXAMPLE = "Type seven different letters, center first, like IFMDUHE."
_MARKED = re.compile(r"[\[({<*]\s*([a-zA-Z])\s*[\])}>*]")
_GAME_LABELS = re.compile(r"you\s+have\s+found\s+\d+\s+words?|your\s+words|\(pangram\)")  # Found in pasted lists.


@dataclass(frozen=True, slots=True)
class Hive:
    """A puzzle's letters, in lower case. `outer` is sorted, so the same letters always make an equal hive."""

    center: str
    outer: str

    def __post_init__(self) -> None:
        object.__setattr__(self, "outer", "".join(sorted(self.outer)))

    @property
    def letters(self) -> str:
        return self.center + self.outer

    @property
    def key(self) -> str:
        """The seven letters, sorted. The key ignores the center, so data stored under it survives a new center."""
        return letter_set(self.letters)

    def centered(self, letter: str) -> "Hive":
        """The same seven letters, with this one of them in the center."""
        return Hive(letter, self.letters.replace(letter, ""))

    def is_slip_of(self, other: "Hive") -> bool:
        """Whether this hive may be a typo for `other`: they differ, but only in one letter, the center, or both."""
        return self != other and len(set(self.letters) - set(other.letters)) <= 1

    def fits(self, word: str) -> bool:
        return self.center in word and self.spells(word)

    def spells(self, word: str) -> bool:
        """Whether a word is long enough and uses only the hive's letters. It need not use the center."""
        return len(word) >= SHORTEST and not word.strip(self.letters)

    def is_pangram(self, word: str) -> bool:
        return len(word) >= SIZE and set(word) == set(self.letters)

    def points(self, word: str) -> int:
        """What a word that fits is worth."""
        return length_points(len(word)) + PANGRAM_BONUS * self.is_pangram(word)

    def fault(self, word: str) -> str | None:
        """Why a word does not fit, as a phrase that can follow it: "HID is too short"."""
        if others := sorted(set(word) - set(self.letters)):
            return f"uses {', '.join(others).upper()}, not in the hive"
        if len(word) < SHORTEST:
            return "is too short"
        if self.center not in word:
            return f"lacks the center letter, {self.center.upper()}"
        return None

    def letter_sets(self) -> list[str]:
        """The 64 values of `letter_set` that a word which fits can have."""
        sets = [""]
        for letter in sorted(self.letters):
            longer = [letters + letter for letters in sets]
            sets = longer if letter == self.center else sets + longer
        return sets


def length_points(length: int) -> int:
    return 1 if length <= SHORTEST else length


def letter_set(word: str) -> str:
    """A word's different letters, sorted. Words that share them fit the same hives."""
    return "".join(sorted(set(word)))


def is_playable(word: str) -> bool:
    """Whether a word fits any hive at all."""
    return len(word) >= SHORTEST and word.isascii() and word.isalpha() and word.islower() and len(set(word)) <= SIZE


def thresholds(points: int) -> dict[str, int]:
    """The score that earns each rank, in a puzzle worth `points`."""
    # This copies the game's floating-point arithmetic. Python's round() would differ, as it rounds halves to even.
    return {rank: floor(percent / 100 * points + 0.5) for rank, percent in RANKS.items()}


def split_words(text: str) -> list[str]:
    """The different words in pasted text, in lower case, whatever separates them. H U M I D is one word."""
    plain = _GAME_LABELS.sub(" ", unicodedata.normalize("NFKC", text).lower())
    words: list[str] = re.findall(r"[^\W\d_]+", plain)
    is_spelled_out = {len(word) for word in words} == {1}
    return ["".join(words)] if is_spelled_out else list(dict.fromkeys(words))


def parse_hive(text: str, center: str | None = None) -> Hive:
    """The hive that someone typed.

    Its center is `center`, else the letter in brackets, else the one capital among small letters, else the first.
    """
    text = unicodedata.normalize("NFKC", text)
    typed = _letters_in(text)
    letters = typed.lower()
    if center is not None and center.strip():
        middle = _letters_in(unicodedata.normalize("NFKC", center)).lower()
        if len(middle) != 1:
            raise Mistake(f"The center is one letter, but I got {len(middle)}. Give just the one in the middle.")
        if len(letters) == SIZE - 1 and middle not in letters:
            letters += middle
    else:
        middle = _center_in(text, typed).lower()

    if len(letters) != SIZE:
        raise Mistake(f"A hive has {SIZE} letters, but I got {len(letters)}. {_EXAMPLE}")
    if repeated := [letter for letter, count in Counter(letters).items() if count > 1]:
        raise Mistake(f"A hive has no repeated letters, but I got {repeated[0].upper()} more than once. {_EXAMPLE}")
    if middle not in letters:
        raise Mistake(
            f"The center, {middle.upper()}, is not one of {letters.upper()}. Pick one of those, or give six others."
        )
    return Hive(middle, letters.replace(middle, ""))


def _letters_in(text: str) -> str:
    typed = "".join(filter(str.isalnum, text))
    if other := re.search("[^a-zA-Z]", typed):
        kind = "a digit, not a letter" if other[0].isdigit() else "not a letter from A to Z"
        raise Mistake(f"{other[0]} is {kind}. {_EXAMPLE}")
    return typed


def _center_in(text: str, typed: str) -> str:
    marked: list[str] = _MARKED.findall(text)
    if len(marked) == 1:
        return marked[0]
    if 1 < len(marked) < len(typed):
        raise Mistake("A hive has one center, but several letters are in brackets. Mark just one, like fmd[i]uhe.")
    # A phone capitalizes the first letter unasked, so only a later capital marks the center.
    capitals = [letter for letter in typed[1:] if letter.isupper()]
    return capitals[0] if len(capitals) == 1 else typed[:1]
