"""How the game colours a guess: for one answer, and for thousands of guesses and answers at once."""

from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cache, cached_property
from itertools import product
from string import ascii_lowercase

import numpy as np
from numpy.typing import NDArray

from solver.wordle.words import LENGTH

Codes = NDArray[np.uint8]
"""Colours as numbers in base three, so that each fits a byte. The number is the place in PATTERNS."""

Mask = NDArray[np.bool_]

PATTERNS = tuple(map("".join, product("byg", repeat=LENGTH)))
CODES = {pattern: code for code, pattern in enumerate(PATTERNS)}
WIN = "g" * LENGTH


@dataclass(frozen=True)
class Turn:
    """A guess and its colours: g for green, y for yellow and b for grey."""

    word: str
    colours: str


def colours(guess: str, answer: str) -> str:
    """Greens come first. Then each of the answer's other letters turns one copy yellow, from the left."""
    spare = Counter(wanted for letter, wanted in zip(guess, answer, strict=True) if letter != wanted)
    tiles = ""
    for letter, wanted in zip(guess, answer, strict=True):
        if letter == wanted:
            tiles += "g"
        elif spare[letter]:
            tiles += "y"
            spare[letter] -= 1
        else:
            tiles += "b"
    return tiles


def places(word: str) -> dict[str, int]:
    """Where each of a word's letters is, as a bit for each place."""
    found = dict.fromkeys(word, 0)
    for place, letter in enumerate(word):
        found[letter] |= 1 << place
    return found


@cache
def _letter_codes(in_answer: int) -> bytes:
    """What one letter adds to the colours, for each set of places that it may have in the guess."""

    def spell(bits: int, filler: str) -> str:
        return "".join("x" if bits >> place & 1 else filler for place in range(LENGTH))

    codes = (CODES[colours(spell(in_guess, "-"), spell(in_answer, "+"))] for in_guess in range(1 << LENGTH))
    return bytes(codes).ljust(256, b"\0")


@dataclass(frozen=True, eq=False)
class WordSet:
    """Words laid out to be coloured all at once."""

    words: tuple[str, ...]
    places: dict[str, Codes]
    """For each letter, where it is in each word."""

    @classmethod
    def of(cls, words: Sequence[str]) -> "WordSet":
        spelling = np.frombuffer("".join(words).encode(), np.uint8).reshape(-1, LENGTH).T.copy()
        bits = (1 << np.arange(LENGTH, dtype=np.uint8))[:, None]
        by_letter = {letter: ((spelling == ord(letter)) * bits).sum(0, np.uint8) for letter in ascii_lowercase}
        return cls(tuple(words), by_letter)

    @cached_property
    def column(self) -> dict[str, int]:
        return {word: column for column, word in enumerate(self.words)}

    def where(self, keep: Mask) -> "WordSet":
        kept = np.flatnonzero(keep)
        words = tuple(map(self.words.__getitem__, kept.tolist()))
        return WordSet(words, {letter: where.take(kept) for letter, where in self.places.items()})

    def against(self, answers: Sequence[str]) -> Codes:
        """The colour table: a row for each answer and a column for each guess.

        A tile's colour depends only on where its own letter is in the two words. So a row is the sum of one part
        for each of the answer's letters, and answers share most of their parts.
        """
        table = np.zeros((len(answers), len(self.words)), np.uint8)
        for row, answer in zip(table, answers, strict=True):
            for letter, in_answer in places(answer).items():
                row += self._part(letter, in_answer)
        return table

    @cached_property
    def _part(self) -> Callable[[str, int], Codes]:
        """What a letter adds to every guess's colours, given its places in the answer."""
        spelt = {letter: where.tobytes() for letter, where in self.places.items()}

        @cache
        def part(letter: str, in_answer: int) -> Codes:
            return np.frombuffer(spelt[letter].translate(_letter_codes(in_answer)), np.uint8)

        return part

    def under(self, guess: str) -> Codes:
        """The colours of one guess, with each of these words as the answer."""
        codes = np.zeros(len(self.words), np.uint8)
        for letter, in_guess in places(guess).items():
            by_answer = np.array([_letter_codes(in_answer)[in_guess] for in_answer in range(1 << LENGTH)], np.uint8)
            codes += by_answer.take(self.places[letter])
        return codes


def squares(tiles: str) -> str:
    """Colours as the game shares them."""
    return tiles.translate(str.maketrans("gyb", "🟩🟨⬛"))
