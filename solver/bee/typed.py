"""Words as a player types or pastes them, slips and all."""

import re
import unicodedata

from solver.bee.solution import Solution

# What comes along when the game's own list is copied.
_FURNITURE = re.compile(r"you\s+have\s+found\s+\d+\s+words?|your\s+words|\(pangram\)")


def split_words(text: str) -> list[str]:
    """The different words in pasted text, in lower case, whatever stands between them. H U M I D is one word."""
    plain = _FURNITURE.sub(" ", unicodedata.normalize("NFKC", text).lower())
    words: list[str] = re.findall(r"[^\W\d_]+", plain)
    is_spelled_out = {len(word) for word in words} == {1}
    return ["".join(words)] if is_spelled_out else list(dict.fromkeys(words))


def meant(typed: str, solution: Solution) -> str | None:
    """The likeliest answer that is one slip away. Any further, and a wild guess would fish out words."""
    near = [word for word in solution.words if _one_slip_apart(typed, word)]
    return max(near, key=solution.chances.__getitem__, default=None)


def _one_slip_apart(first: str, second: str) -> bool:
    """A letter added, dropped or changed, or two neighbours swapped."""
    while first and second and first[0] == second[0]:
        first, second = first[1:], second[1:]
    added, dropped, changed = first[1:] == second, first == second[1:], first[1:] == second[1:]
    swapped = first[:2] == second[:2][::-1] and first[2:] == second[2:]
    return added or dropped or changed or swapped
