"""What a player is shown of a word: a ladder of hints, each giving away a little more, and the hive's letters."""

from collections import Counter, defaultdict
from collections.abc import Callable
from dataclasses import dataclass
from enum import Enum
from itertools import permutations

from solver.bee.hive import SIZE
from solver.bee.lexicon import Lexicon
from solver.bee.solution import Solution

HIDDEN = 2  # Letters that no hint shows. If only one were hidden, it would be too easy to guess.


class Rung(Enum):
    """A kind of hint. A play stores the kinds seen rather than their number, so a ladder can gain or lose one."""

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


def ring(solution: Solution) -> str:
    """An order for the six outer letters that gives no pangram away.

    It is alphabetical if that is safe. A D I L O Y is not: read backward around an H, it is HOLIDAY.
    """
    spells, suggests = _risk(solution, 4), _risk(solution, 3)
    if not spells(solution.hive.outer):
        return solution.hive.outer
    orders = map("".join, permutations(solution.hive.outer))
    return min(orders, key=lambda order: (spells(order), suggests(order)))


def _risk(solution: Solution, length: int) -> Callable[[str], float]:
    """Scores an order by the chances of the pangrams that share a run of `length` letters with it, either way round."""
    hive = solution.hive
    chances: defaultdict[str, float] = defaultdict(float)
    for pangram in filter(hive.is_pangram, solution.chances):
        spelled = "".join(dict.fromkeys(pangram.replace(hive.center, "")))
        for run in _runs(spelled, length):
            chances[run] += solution.chances[pangram]
            chances[run[::-1]] += solution.chances[pangram]
    return lambda order: sum(chances[run] for run in _runs(order + order[: length - 1], length))


def _runs(letters: str, length: int) -> list[str]:
    return [letters[start : start + length] for start in range(len(letters) - length + 1)]
