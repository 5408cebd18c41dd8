"""Which word a player is hinted next, and how far up its ladder that leaves them."""

from dataclasses import dataclass
from enum import Enum, auto

from solver.bee.hints import Hint, ladder
from solver.bee.lexicon import Lexicon
from solver.bee.play import Play
from solver.bee.solution import Solution

WORD_START = 3  # A plain word's first hints come together: its clue, its length and its first letter.


class Move(Enum):
    LOOK = auto()  # At the current ladder. Only getting on one costs a hint.
    UP = auto()
    ACROSS = auto()  # To another word's ladder.


@dataclass(frozen=True, slots=True)
class Place:
    word: str
    seen: list[Hint]
    height: int  # Of the whole ladder.
    more: bool  # There are other words to hint.
    moved: bool  # An official list has ruled out the word that the player was on.


def climb(
    play: Play,
    solution: Solution,
    lexicon: Lexicon,
    move: Move,
    *,
    pangram: bool,
    after: tuple[str, int] | None = None,
) -> Place | None:
    """Make a move, if there is a word left to hint. `after` asks for the hint after so many of that word's."""
    moved = play.drop_unlisted(solution)
    wanted = play.wanted(solution, pangrams=pangram)
    if not wanted:
        return None
    height = 0
    choices = play.others(wanted) if move is Move.ACROSS else wanted
    if after and after[0] in wanted:
        word, height = after[0], after[1] + 1
    elif pangram:
        word = choices[0]
    else:
        word = next(filter(lexicon.clue, choices), choices[0])
    hints = ladder(word, lexicon)
    seen = play.seen(word, hints)
    if move is Move.UP:
        height = len(seen) + 1
    # The first release's ladders began with letters, so a player may have rungs and still lack the first ones.
    start = hints[: 1 if pangram else WORD_START]
    play.climb(word, hints, max(height, len({*seen, *start})))
    return Place(word, play.seen(word, hints), len(hints), more=len(wanted) > 1, moved=moved)
