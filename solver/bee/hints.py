"""A ladder of hints to one word, each rung giving away a little more."""

from collections import Counter
from dataclasses import dataclass
from enum import Enum

from solver.bee.hive import SIZE
from solver.bee.lexicon import Lexicon

HIDDEN = 2  # Letters that no rung places. With only one, the rest would spell it out.


class Rung(Enum):
    """What a hint tells. A play remembers these, and not places on a ladder, so that the ladder may change."""

    LENGTH = "Length"
    FIRST_LETTER = "First letter"
    REPEATS = "Repeats"
    CLUE = "Clue"
    OPENING = "Opening"
    ENDING = "Ending"


@dataclass(frozen=True, slots=True)
class Hint:
    rung: Rung
    text: str


def ladder(word: str, lexicon: Lexicon) -> tuple[Hint, ...]:
    """The rungs that have something to say: gentlest first for a pangram, and the clue first for another word."""
    is_pangram = len(set(word)) == SIZE
    is_perfect = is_pangram and len(word) == SIZE  # Its length has already said that no letter repeats.
    opening = min(max(2, (len(word) - 1) // 2), 4)
    ending = min(len(word) - opening - HIDDEN, 3)
    rungs = {
        Rung.LENGTH: f"{len(word)} letters",
        Rung.FIRST_LETTER: _outline(word, 1, 0),
        Rung.REPEATS: None if is_perfect else _repeats(word),
        Rung.CLUE: lexicon.clue(word),
        Rung.OPENING: _outline(word, opening, 0),
        Rung.ENDING: _outline(word, opening, ending) if ending else None,
    }
    hints = [Hint(rung, text) for rung, text in rungs.items() if text]
    return tuple(hints if is_pangram else sorted(hints, key=lambda hint: hint.rung is not Rung.CLUE))


def _outline(word: str, opening: int, ending: int) -> str:
    gap = len(word) - opening - ending
    return " ".join(word[:opening] + "·" * gap + word[opening + gap :]).upper()


def _repeats(word: str) -> str:
    # In the alphabet's order, because the word's own would be a hint too.
    counts = Counter(sorted(word.upper()))
    repeats = [f"{letter} {'twice' if n == 2 else f'{n} times'}" for letter, n in counts.items() if n > 1]
    return ", ".join(repeats) or "No letter repeats"
