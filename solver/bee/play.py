"""One player's way through a Bee: the words found, and how far up each hint ladder they are.

A play belongs to seven letters, whichever is the center. Words that lack the center are kept, in case it changes.
"""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from enum import Enum, auto

from solver.bee.hints import Hint, Rung, ladder
from solver.bee.lexicon import Lexicon
from solver.bee.solution import Progress, Solution, progress

FIRST_HINTS = 3  # A word that is no pangram starts with its clue, its length and its first letter together.


class Move(Enum):
    LOOK = auto()  # Show the current word's hints. This costs a hint only if the word has had none.
    NEXT_HINT = auto()
    OTHER_WORD = auto()


@dataclass(frozen=True, slots=True)
class Ladder:
    """A word's hints, as far as a player has seen them."""

    word: str
    seen: list[Hint]
    height: int  # The number of hints that the word has.
    more: bool  # There are other words to hint.
    moved: bool  # An official list has ruled out the word that the player was on.


@dataclass(frozen=True, slots=True, order=True)
class Credit:
    """The help that a player had used when they found a pangram. Less help sorts first."""

    peeked: bool
    hints: int


@dataclass(slots=True)
class Play:
    found: list[str] = field(default_factory=list)
    unsure: list[str] = field(default_factory=list)  # Listed, but not yet known to be words that fit.
    rejected: list[str] = field(default_factory=list)
    revealed: list[str] = field(default_factory=list)
    # The hints seen for each word. The word that was hinted most recently is last.
    rungs: dict[str, list[Rung]] = field(default_factory=dict)
    # Fixed when a pangram is first entered, and kept if it leaves the list, so that putting it back changes nothing.
    credits: dict[str, Credit] = field(default_factory=dict)
    peeked: bool = False  # Whether a pangram has been shown.

    @property
    def credit(self) -> Credit | None:
        """The best among the pangrams that are on the list."""
        return min((credit for word, credit in self.credits.items() if word in self.found), default=None)

    def adjusted(self, solution: Solution) -> Solution:
        return solution.adjusted(self.found, self.rejected)

    def progress(self, solution: Solution) -> Progress:
        return progress(self.adjusted(solution), self.found)

    def wanted(self, solution: Solution, *, pangrams: bool) -> list[str]:
        """The pangrams, or the other words, still to be hinted, starting with the one hinted most recently."""
        # A word that has had hints stays even if the estimate drops it, since the estimate may be wrong.
        begun = [word for word in reversed(self.rungs) if not solution.fault(word)]
        listed = self.adjusted(solution).pangrams if pangrams else self.progress(solution).missing
        done = {*self.found, *self.rejected, *self.revealed}
        return [
            word
            for word in dict.fromkeys([*begun, *listed])
            if word not in done and solution.hive.is_pangram(word) == pangrams
        ]

    def drop_unlisted(self, solution: Solution) -> bool:
        """End the ladders whose word an official list has ruled out. True if there were any."""
        over = {*self.found, *self.rejected, *self.revealed}
        unlisted = [word for word in self.rungs if solution.hive.fits(word) and solution.fault(word)]
        ended = [word for word in unlisted if word not in over]
        self.rejected += ended
        return bool(ended)

    def others(self, wanted: Sequence[str]) -> list[str]:
        """The words to offer after the current one: those with no hints yet, then those hinted longest ago."""
        climbed = list(self.rungs)
        ordered = sorted(wanted, key=lambda word: climbed.index(word) if word in self.rungs else -1)
        return [word for word in ordered if word not in climbed[-1:]] or ordered

    def seen(self, word: str, hints: Sequence[Hint]) -> list[Hint]:
        return [hint for hint in hints if hint.rung in self.rungs.get(word, ())]

    def climb(self, word: str, hints: Sequence[Hint], height: int) -> None:
        """Make a word's ladder the current one, and go up it until `height` hints have been seen."""
        steps = max(height - len(self.seen(word, hints)), 0)
        used = self.rungs.pop(word, [])
        unseen = [hint.rung for hint in hints if hint.rung not in used]
        self.rungs[word] = used + unseen[:steps]

    def find(self, words: Iterable[str]) -> None:
        self.found = _joined(self.found, words)
        self.unsure = _without(self.unsure, self.found)
        self.rejected = _without(self.rejected, self.found)

    def reject(self, words: Iterable[str]) -> None:
        self.rejected = _joined(self.rejected, words)
        self.found = _without(self.found, self.rejected)
        self.unsure = _without(self.unsure, self.rejected)

    def unreject(self, word: str) -> None:
        self.rejected = _without(self.rejected, [word])

    def lists(self, solution: Solution) -> tuple[list[str], list[str]]:
        """The words found and the words rejected, as the player may edit them."""
        found = [word for word in self.found + self.unsure if solution.hive.fits(word)]
        # Leave out words that an official list ruled out mid-hint. The player never saw them, and they could spoil.
        return found, [word for word in self.rejected if not solution.fault(word)]

    def relist(self, found: Sequence[str], rejected: Sequence[str], solution: Solution) -> None:
        """Replace what `lists` gave. A word that is in both goes to the one that it was not in before."""
        was_found, was_rejected = self.lists(solution)
        confirmed = set(self.found)
        self.found = _without(self.found, was_found)
        self.unsure = _without(self.unsure, was_found)
        self.rejected = _without(self.rejected, was_rejected)

        allowed = [word for word in found if not solution.fault(word)]
        self.find(word for word in allowed if word in confirmed or solution.knows(word))
        off_center = [word for word in found if solution.hive.spells(word) and not solution.hive.fits(word)]
        self.unsure = _without(_joined(self.unsure, allowed + off_center), self.found)
        restored = set(found).intersection(was_rejected)
        self.reject(word for word in rejected if solution.hive.fits(word) and word not in restored)

    def doubts(self, solution: Solution) -> list[str]:
        """The words that wait for the player to say that the game took them."""
        return [word for word in self.unsure if not solution.fault(word)]

    def reveal(self, word: str, solution: Solution) -> None:
        self.revealed = _joined(self.revealed, [word])
        if solution.hive.is_pangram(word):
            self.peeked = True

    def sync_with(self, solution: Solution) -> None:
        """Update the words and credits for a solution. A pangram that it doesn't know scores, but earns no credit."""
        self.find(filter(solution.knows, self.unsure))  # The center has changed, or a puzzle has been learned.
        self.credits = {word: credit for word, credit in self.credits.items() if solution.knows(word)}
        hints = sum(len(used) for word, used in self.rungs.items() if solution.hive.is_pangram(word))
        for word in self.found:
            if solution.hive.is_pangram(word) and solution.knows(word):
                self.credits.setdefault(word, Credit(self.peeked, hints))


def give_hints(
    play: Play,
    solution: Solution,
    lexicon: Lexicon,
    move: Move,
    *,
    pangram: bool,
    after: tuple[str, int] | None = None,
) -> Ladder | None:
    """Give hints to a word, if one is left. `after` is a word and a count of its hints, and asks for the next one."""
    moved = play.drop_unlisted(solution)
    wanted = play.wanted(solution, pangrams=pangram)
    if not wanted:
        return None
    height = 1 if pangram else FIRST_HINTS
    choices = play.others(wanted) if move is Move.OTHER_WORD else wanted
    if after and after[0] in wanted:
        word, height = after[0], after[1] + 1
    elif pangram:
        word = choices[0]
    else:
        word = next(filter(lexicon.clue, choices), choices[0])
    hints = ladder(word, lexicon)
    if move is Move.NEXT_HINT:
        height = max(height, len(play.seen(word, hints)) + 1)
    play.climb(word, hints, height)
    return Ladder(word, play.seen(word, hints), len(hints), more=len(wanted) > 1, moved=moved)


def _joined(words: Iterable[str], more: Iterable[str]) -> list[str]:
    return list(dict.fromkeys([*words, *more]))


def _without(words: Iterable[str], unwanted: Iterable[str]) -> list[str]:
    gone = set(unwanted)
    return [word for word in words if word not in gone]
