"""A ladder of hints to one word, each rung giving away a little more."""

from collections import Counter
from dataclasses import dataclass

from solver.bee.lexicon import Lexicon

HIDDEN = 2  # Letters that no rung places. With only one, the rest would spell it out.


@dataclass(frozen=True, slots=True)
class Hint:
    label: str
    text: str


def ladder(word: str, lexicon: Lexicon) -> tuple[Hint, ...]:
    """The rungs, gentlest first. A word with no definition has no clue, and a four-letter word no ending."""
    opening = min(max(2, (len(word) - 1) // 2), 4)
    ending = min(len(word) - opening - HIDDEN, 3)
    rungs = {
        "Length": f"{len(word)} letters",
        "First letter": _outline(word, 1, 0),
        "Repeats": _repeats(word),
        "Clue": lexicon.clue(word),
        "Opening": _outline(word, opening, 0),
        "Ending": _outline(word, opening, ending) if ending else None,
    }
    return tuple(Hint(label, text) for label, text in rungs.items() if text)


def _outline(word: str, opening: int, ending: int) -> str:
    gap = len(word) - opening - ending
    return " ".join(word[:opening] + "·" * gap + word[opening + gap :]).upper()


def _repeats(word: str) -> str:
    # In the alphabet's order, because the word's own would be a hint too.
    counts = Counter(sorted(word.upper()))
    repeats = [f"{letter} {'twice' if n == 2 else f'{n} times'}" for letter, n in counts.items() if n > 1]
    return ", ".join(repeats) or "No letter repeats"
