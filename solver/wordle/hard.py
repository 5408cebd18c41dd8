"""What colours demand of later guesses. In hard mode greens must stay and yellows be used, but greys may return."""

from collections.abc import Sequence
from itertools import compress, pairwise
from typing import NamedTuple

import numpy as np

from solver.errors import Mistake
from solver.wordle.feedback import PATTERNS, Mask, Turn, WordSet

ORDINALS = ("first", "second", "third", "fourth", "fifth")
_TILES = {tiles: ([tile == "g" for tile in tiles], [tile != "b" for tile in tiles]) for tiles in PATTERNS}
"""For each pattern, which tiles are green, and which are green or yellow."""


class Clues(NamedTuple):
    """What a turn demands of later guesses. A guess that obeys its clues repeats them, so only the latest matter."""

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
    """Why a word cannot be the answer after these turns, by one letter. None if it fits them."""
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
