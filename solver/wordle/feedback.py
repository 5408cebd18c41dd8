"""How the game colours a guess, for one answer or thousands at once, and what the colours demand of later guesses.

In hard mode, green letters must stay in place and yellow letters must be used, but grey letters may be played again.
"""

from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cache, cached_property
from itertools import compress, count, pairwise, product
from string import ascii_lowercase
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from solver.errors import Mistake
from solver.wordle.words import LENGTH

Codes = NDArray[np.uint8]
"""Patterns of colours as base-three numbers, so that each fits in a byte. The number is the index in PATTERNS."""

Mask = NDArray[np.bool_]

PATTERNS = tuple(map("".join, product("byg", repeat=LENGTH)))
CODES = {pattern: code for code, pattern in enumerate(PATTERNS)}
WIN = "g" * LENGTH
ORDINALS = ("first", "second", "third", "fourth", "fifth")
_TILES = {tiles: ([tile == "g" for tile in tiles], [tile != "b" for tile in tiles]) for tiles in PATTERNS}
"""For each pattern, which tiles are green, and which are green or yellow."""


@dataclass(frozen=True)
class Turn:
    """A guess and its colours: g for green, y for yellow and b for grey."""

    word: str
    colours: str


def colours(guess: str, answer: str) -> str:
    """Greens are marked first. Then each unmatched letter of the answer turns its leftmost unmarked copy yellow."""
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
    """For each letter of a word, a bitmask of the positions where it appears."""
    found = dict.fromkeys(word, 0)
    for place, letter in enumerate(word):
        found[letter] |= 1 << place
    return found


@cache
def _letter_codes(in_answer: int) -> bytes:
    """What one letter adds to the colour code, given its bitmask in the answer. Indexed by its bitmask in the guess."""

    def spell(bits: int, filler: str) -> str:
        return "".join("x" if bits >> place & 1 else filler for place in range(LENGTH))

    codes = (CODES[colours(spell(in_guess, "-"), spell(in_answer, "+"))] for in_guess in range(1 << LENGTH))
    return bytes(codes).ljust(256, b"\0")


def _letters(words: Sequence[str]) -> Codes:
    return np.frombuffer("".join(words).encode(), np.uint8).reshape(-1, LENGTH).T.copy()


@dataclass(frozen=True, eq=False)
class WordSet:
    """Words stored as arrays, so that colours can be computed for all of them at once."""

    words: tuple[str, ...]
    places: dict[str, Codes]
    """For each letter, an array with a bitmask of its positions in each word."""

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
        """A mask that drops each guess for which another is at least as good, when only these answers are left.

        A letter that no answer has is a blank. Of the guesses that differ only in their blanks, the first is kept. A
        guess is also dropped if another has a new letter in place of a blank, but not in hard mode, where that
        letter's colour would restrict later guesses.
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
        """Two arrays with a row per position: each word's letter (1 to 26), and whether the word has it only once."""
        spelling = (_letters(self.words) % 32).astype(np.int32)
        return spelling, np.array([(spelling == row).sum(0) == 1 for row in spelling])

    def against(self, answers: Sequence[str]) -> Codes:
        """The colour table: a row for each answer and a column for each guess.

        A tile's colour depends only on where its own letter is in the two words. So a row is the sum of one array
        for each of the answer's letters, and those arrays are cached because many answers share them.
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
    """The colours as the emoji squares that the game uses in shares."""
    return tiles.translate(str.maketrans("gyb", "🟩🟨⬛"))


class Clues(NamedTuple):
    """What hard mode demands after a turn. A legal guess repeats the earlier clues, so only the last turn's matter."""

    greens: tuple[tuple[int, str], ...] = ()
    letters: str = ""
    """The greens and yellows in alphabetical order, each as many times as it must be used."""

    @classmethod
    def of(cls, word: str, colours: str) -> "Clues":
        green, shown = _TILES[colours]
        return cls(tuple(compress(enumerate(word), green)), "".join(sorted(compress(word, shown))))

    def allowed(self, guesses: WordSet) -> Mask:
        allowed = np.ones(len(guesses.words), np.bool_)
        for place, letter in self.greens:
            allowed &= guesses.places[letter] & (1 << place) != 0
        for letter in set(self.letters):
            allowed &= np.bitwise_count(guesses.places[letter]) >= self.letters.count(letter)
        return allowed

    def breach(self, word: str) -> str | None:
        """The rule that a word breaks, if any."""
        for place, letter in self.greens:
            if word[place] != letter:
                return f"its {ORDINALS[place]} letter must be {letter.upper()}"
        for letter in self.letters:
            if word.count(letter) < (needed := self.letters.count(letter)):
                return f"it must use {letter.upper()}" + (f" {needed} times" if needed > 1 else "")
        return None


def hard_guesses(turns: Sequence[Turn], guesses: WordSet) -> WordSet:
    """The guesses that hard mode allows after these turns."""
    for turn in turns:
        guesses = guesses.where(Clues.of(turn.word, turn.colours).allowed(guesses))
    return guesses


def check_hard(turns: Sequence[Turn]) -> None:
    """Raise a Mistake that names the first guess that hard mode would have refused."""
    for number, (earlier, turn) in enumerate(pairwise(turns), 2):
        if breach := Clues.of(earlier.word, earlier.colours).breach(turn.word):
            raise Mistake(
                f"Guess {number}, {turn.word.upper()}, breaks hard mode: {breach}. "
                "Check the guess, or turn hard mode off."
            )


def ruled_out(word: str, turns: Sequence[Turn]) -> str | None:
    """Why a word cannot be the answer after these turns, naming one letter as the reason. None if the word fits."""
    for turn in turns:
        shown = Clues.of(turn.word, turn.colours).letters
        for place, (letter, tile) in enumerate(zip(turn.word, turn.colours, strict=True)):
            name, known, has = letter.upper(), shown.count(letter), word.count(letter)
            if tile == "b" and has > known:
                return f"{turn.word.upper()} had ruled out {'another ' * bool(known)}{name}"
            if (tile == "g") != (word[place] == letter):
                return f"the {name} {'had to' if tile == 'g' else 'could not'} be {ORDINALS[place]}"
            if has < known:
                return f"it needed another {name}" if has else f"it has no {name}"
    return None
