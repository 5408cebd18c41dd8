"""How the game colours a guess: for one answer, and for thousands of guesses and answers at once."""

from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cache, cached_property
from itertools import compress, count, product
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


def _letters(words: Sequence[str]) -> Codes:
    return np.frombuffer("".join(words).encode(), np.uint8).reshape(-1, LENGTH).T.copy()


@dataclass(frozen=True, eq=False)
class WordSet:
    """Words laid out to be coloured all at once."""

    words: tuple[str, ...]
    places: dict[str, Codes]
    """For each letter, where it is in each word."""

    @classmethod
    def of(cls, words: Sequence[str]) -> "WordSet":
        spelling = _letters(words)
        bits = (1 << np.arange(LENGTH, dtype=np.uint8))[:, None]
        by_letter = {letter: ((spelling == ord(letter)) * bits).sum(0, np.uint8) for letter in ascii_lowercase}
        return cls(tuple(words), by_letter)

    @cached_property
    def column(self) -> dict[str, int]:
        return dict(zip(self.words, count()))

    def where(self, keep: Mask) -> "WordSet":
        kept = np.flatnonzero(keep)
        words = tuple(compress(self.words, keep.tobytes()))
        return WordSet(words, {letter: where.take(kept) for letter, where in self.places.items()})

    def worth_trying(self, answers: Sequence[str], *, hard: bool) -> Mask:
        """Leaves out each guess that another is at least as good as, when only these answers are left.

        A letter that no answer has is a blank. Of the guesses that differ only in their blanks, the first is kept. A
        guess is also beaten by one that has a new letter in place of a blank, but not in hard mode, where what that
        letter shows must be obeyed.
        """
        spelling, is_only_copy = self._spelling
        in_use = np.isin(np.arange(32), [ord(letter) % 32 for letter in set("".join(answers))])
        letters = spelling * in_use.take(spelling) << 5 * np.arange(LENGTH, dtype=np.int32)[:, None]
        keys = letters.sum(0, np.int32)
        distinct, firsts = np.unique(keys, return_index=True)
        if not hard:
            beaten = np.sort((keys - letters)[is_only_copy & (letters > 0)])
            firsts = firsts[beaten.take(beaten.searchsorted(distinct), mode="clip") != distinct]
        return np.bincount(firsts, minlength=len(keys)) > 0

    @cached_property
    def _spelling(self) -> tuple[NDArray[np.int32], Mask]:
        """A row for each place: the words' letters from 1 to 26, and whether each is in its word only once."""
        spelling = (_letters(self.words) % 32).astype(np.int32)
        return spelling, np.array([(spelling == row).sum(0) == 1 for row in spelling])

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
