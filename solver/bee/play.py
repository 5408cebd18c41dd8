"""One player's way through a Bee: the words found, and how far up each hint ladder they are.

A play belongs to seven letters, whichever is the center. Words that lack the center are kept, in case it changes.
"""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from enum import Enum, StrEnum, auto

from solver.bee.hints import Hint, Rung, ladder
from solver.bee.lexicon import Lexicon
from solver.bee.page import Slot
from solver.bee.solution import Progress, Solution, progress

FIRST_HINTS = 3  # A word that is no pangram starts with its clue, its length and its first letter together.
MOST_TYPOS = 20
LONGEST_TYPO = 20


class Aim(StrEnum):
    PANGRAM = auto()
    WORD = auto()  # Any word but a pangram, and after all the expected words, any long shot.


Target = Aim | Slot  # What a player wants hints to.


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
    has_clue: bool
    choices: list[str]  # All the words that could have been hinted.
    moved: bool  # An official list or a hints page has ruled out the word that the player was on.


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
    # A log of the words put on a list. A form notes its length, so that saving it spares what was entered since.
    entered: list[str] = field(default_factory=list)

    @property
    def credit(self) -> Credit | None:
        """The best among the pangrams that are on the list."""
        return min((credit for word, credit in self.credits.items() if word in self.found), default=None)

    def adjusted(self, solution: Solution) -> Solution:
        return solution.adjusted(self.found, self.rejected)

    def progress(self, solution: Solution) -> Progress:
        return progress(self.adjusted(solution), self.found)

    def wanted(self, solution: Solution, target: Target) -> list[str]:
        """The words still to hint: those that have had hints, latest first, and then the likeliest.

        Long shots come only when every expected word is done, or every one in the slot that the player chose.
        """
        view, done = self.adjusted(solution), {*self.found, *self.rejected, *self.revealed}
        # A word that has had hints stays even if the estimate drops it, since the estimate may be wrong.
        begun = [word for word in reversed(self.rungs) if word in view.words or word in view.long_shots]
        slot = target if isinstance(target, Slot) else Slot()

        def left(words: Iterable[str]) -> list[str]:
            return [word for word in dict.fromkeys([*begun, *words]) if word not in done and slot.holds(word)]

        missing = progress(view, self.found).missing
        if target is Aim.PANGRAM:
            return list(filter(view.hive.is_pangram, left(missing)))
        if all(word in done for word in missing if slot.holds(word)):
            return left(view.long_shots)
        plain = [word for word in left(missing) if not view.hive.is_pangram(word)]
        return plain if plain or target is Aim.WORD else left(missing)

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
        found = [word for word in self.found if solution.hive.fits(word)] + self.unsure
        return found, [word for word in self.rejected if not solution.fault(word)]

    def relist(self, found: Sequence[str], rejected: Sequence[str], solution: Solution, since: int) -> None:
        """Replace what `lists` gave when `entered` had `since` words. Words that were entered later stay as they are.

        A word that is in both lists goes to the one that it was not in before.
        """
        newer, confirmed = self.entered[since:], set(self.found)
        was_found, was_rejected = (_without(words, newer) for words in self.lists(solution))
        found, rejected = (_without(words, self.listed().keys() & newer) for words in (found, rejected))
        self.found = _without(self.found, was_found)
        self.unsure = _without(self.unsure, was_found)
        self.rejected = _without(self.rejected, was_rejected)

        self.find(word for word in found if word in confirmed)
        # Words with a wrong letter are kept to be corrected. They go last, and a paste of prose keeps only a few.
        misfits = [word[:LONGEST_TYPO] for word in found if not solution.hive.spells(word)]
        self.add([*filter(solution.hive.spells, found), *misfits[:MOST_TYPOS]], solution)
        restored = set(found).intersection(was_rejected)
        self.reject(word for word in rejected if solution.hive.fits(word) and word not in restored)

    def add(self, words: Sequence[str], solution: Solution) -> None:
        """List words as found. Those that the solution doesn't know are left unsure."""
        self.find(filter(solution.knows, words))
        self.unsure = _without(_joined(self.unsure, words), self.found)

    def listed(self) -> dict[str, str]:
        """Which list each word is on."""
        lists = {"found": self.found, "unsure": self.unsure, "rejected": self.rejected}
        return {word: name for name, words in lists.items() for word in words}

    def note_entered(self, before: Mapping[str, str]) -> None:
        """`before` is what `listed` gave before the player's last action."""
        self.entered += [word for word, name in self.listed().items() if before.get(word) != name]

    def doubts(self, solution: Solution) -> list[str]:
        """The words that wait for the player to say that the game accepted them."""
        return [word for word in self.unsure if not solution.fault(word)]

    def unanswered(self, solution: Solution) -> list[str]:
        """The revealed words that the player has neither entered nor rejected, latest first."""
        return [word for word in _without(reversed(self.revealed), self.listed()) if not solution.fault(word)]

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
    play: Play, solution: Solution, lexicon: Lexicon, move: Move, target: Target, after: tuple[str, int] | None = None
) -> Ladder | None:
    """Give hints to a word, if one is left. `after` is a word and a count of its hints, and asks for the next one."""
    wanted = play.wanted(solution, target)
    if not wanted:
        return None
    last = next(reversed(play.rungs), "")
    moved = solution.hive.fits(last) and bool(solution.fault(last)) and last not in [*play.listed(), *play.revealed]
    word, height = (play.others(wanted) if move is Move.OTHER_WORD else wanted)[0], 0
    if after and after[0] in wanted:
        word, height = after[0], after[1] + 1
    hints = ladder(word, lexicon)
    if move is Move.NEXT_HINT:
        height = len(play.seen(word, hints)) + 1
    play.climb(word, hints, max(height, 1 if solution.hive.is_pangram(word) else FIRST_HINTS))
    return Ladder(word, play.seen(word, hints), len(hints), bool(lexicon.clue(word)), wanted, moved)


def _joined(words: Iterable[str], more: Iterable[str]) -> list[str]:
    return list(dict.fromkeys([*words, *more]))


def _without(words: Iterable[str], unwanted: Iterable[str]) -> list[str]:
    gone = set(unwanted)
    return [word for word in words if word not in gone]
