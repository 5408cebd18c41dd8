"""One player's progress in a Bee: the words that they have found, and how many hints they have seen for each word."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from enum import StrEnum, auto
from typing import NamedTuple

from solver.bee.hints import ladder
from solver.bee.page import Slot
from solver.bee.solution import Progress, Solution, progress

FIRST_HINTS = 3  # A word other than a pangram starts with three hints at once: its clue, length and first letter.
MOST_TYPOS = 20
LONGEST_TYPO = 20


class Aim(StrEnum):
    PANGRAM = auto()
    WORD = auto()  # Any word but a pangram. Once every expected word is done, this means any long shot.


Target = Aim | Slot  # The kind of word that a player wants hints for.


class Status(StrEnum):
    FOUND = auto()
    UNSURE = auto()  # Listed as found, but not known to be a word that fits.
    REJECTED = auto()
    REVEALED = auto()  # Shown to the player, who has not yet said whether the game accepted it.


class Credit(NamedTuple):
    """The help that a player had used when they found a pangram. Less help sorts first."""

    peeked: bool
    hints: int


@dataclass(slots=True)
class Play:
    """One player's state for seven letters, with any center. Words without the center are kept, as it may change."""

    solution: Solution  # The list that all players share. The other fields are the player's own, and are stored.
    words: dict[str, Status] = field(default_factory=dict)
    hints: dict[str, int] = field(default_factory=dict)  # Hints seen for each word. The latest word hinted is last.
    # A pangram's credit is set when it is first entered. Removing the word and entering it again does not change it.
    credits: dict[str, Credit] = field(default_factory=dict)
    peeked: bool = False  # Whether a pangram has been shown.
    # A log of the words entered. The My words form records the log's length, so that saving it keeps later entries.
    entered: list[str] = field(default_factory=list)

    @property
    def found(self) -> list[str]:
        return self.having(Status.FOUND)

    @property
    def credit(self) -> Credit | None:
        """The credit with the least help, among the pangrams on the player's list of found words."""
        return min((credit for word, credit in self.credits.items() if word in self.found), default=None)

    @property
    def view(self) -> Solution:
        """The solution, corrected by what the game has told this player."""
        return self.solution.adjusted(self.found, self.having(Status.REJECTED))

    @property
    def progress(self) -> Progress:
        return progress(self.view, self.found)

    @property
    def lost_its_word(self) -> bool:
        """Whether an official list or a hints page has ruled out the word that was being hinted."""
        word = next(reversed(self.hints), "")
        return self.solution.hive.fits(word) and bool(self.solution.fault(word)) and word not in self.words

    def having(self, status: Status) -> list[str]:
        return [word for word in self.words if self.words[word] is status]

    def possible(self, status: Status) -> list[str]:
        """The words that have this status, leaving out any that the game cannot have accepted."""
        return [word for word in self.having(status) if not self.solution.fault(word)]

    def enter(self, words: Iterable[str], status: Status) -> None:
        for word in words:
            if self.words.get(word) is not status:
                self.words[word] = status
                self.entered.append(word)

    def add(self, words: Iterable[str]) -> None:
        """Mark words as found. A word that the solution doesn't know is marked unsure, unless it is already found."""
        for word in words:
            is_sure = self.solution.knows(word) or self.words.get(word) is Status.FOUND
            self.enter([word], Status.FOUND if is_sure else Status.UNSURE)

    def reveal(self, word: str) -> None:
        if word not in self.found:
            self.words[word] = Status.REVEALED
        if self.solution.hive.is_pangram(word):
            self.peeked = True

    def lists(self) -> tuple[list[str], list[str]]:
        """The words found and the words rejected, as the player may edit them."""
        found = [*filter(self.solution.hive.fits, self.found), *self.having(Status.UNSURE)]
        return found, self.possible(Status.REJECTED)

    def relist(self, found: Sequence[str], rejected: Sequence[str], since: int) -> None:
        """Save the player's edited `lists`. Words entered after the form opened (`entered[since:]`) are left alone.

        A word that is in both lists goes to the one that it was not in before.
        """
        hive, newer = self.solution.hive, self.words.keys() & self.entered[since:]
        was_found, was_rejected = self.lists()
        # Words with a wrong letter are kept to be corrected. They go last, and a paste of prose keeps only a few.
        typos = [word[:LONGEST_TYPO] for word in found if not hive.spells(word)]
        found, rejected = [*filter(hive.spells, found), *typos[:MOST_TYPOS]], [*filter(hive.fits, rejected)]
        for word in {*was_found, *was_rejected}.difference(found, rejected, newer):
            del self.words[word]
        self.add(word for word in found if word not in newer)
        restored = set(found).intersection(was_rejected)
        self.enter((word for word in rejected if word not in newer and word not in restored), Status.REJECTED)

    def refresh(self) -> None:
        """Recheck unsure words, as the center or list may have changed, and credit only the known pangrams found."""
        knows, is_pangram = self.solution.knows, self.solution.hive.is_pangram
        self.add(self.having(Status.UNSURE))
        hints = sum(seen for word, seen in self.hints.items() if is_pangram(word))
        earned = dict.fromkeys(filter(is_pangram, self.found), Credit(self.peeked, hints)) | self.credits
        self.credits = {word: credit for word, credit in earned.items() if knows(word)}

    def wanted(self, target: Target) -> list[str]:
        """The words still to hint: those that have had hints, latest first, and then the likeliest.

        Long shots come only when every expected word is done, or every one in the slot that the player chose.
        """
        view, slot = self.view, target if isinstance(target, Slot) else Slot()
        # A word that has had hints stays even if the estimate drops it, since the estimate may be wrong.
        begun = [word for word in reversed(self.hints) if word in view.words or word in view.long_shots]

        def left(words: Iterable[str]) -> list[str]:
            return [word for word in dict.fromkeys([*begun, *words]) if word not in self.words and slot.holds(word)]

        missing = progress(view, self.found).missing
        if target is Aim.PANGRAM:
            return list(filter(view.hive.is_pangram, left(missing)))
        if all(word in self.words for word in missing if slot.holds(word)):
            return left(view.long_shots)
        plain = [word for word in left(missing) if not view.hive.is_pangram(word)]
        return plain if plain or target is Aim.WORD else left(missing)

    def hint(self, target: Target, *, other: bool = False, after: tuple[str, int] | None = None) -> str | None:
        """Choose a word to hint, if any is left. A new word gets its first hints, and asking again adds no more.

        `other` moves on to another word. `after` is a word and how many of its hints were seen, and asks for the next.
        """
        if not (wanted := self.wanted(target)):
            return None
        word, asked = wanted[0], 0
        if after and after[0] in wanted:
            word, asked = after[0], after[1] + 1
        elif other:  # Choose a word with no hints yet, or else the word hinted longest ago.
            word = next((fresh for fresh in wanted if fresh not in self.hints), wanted[-1])
        first = 1 if self.solution.hive.is_pangram(word) else FIRST_HINTS
        self.hints[word] = min(max(self.hints.pop(word, 0), asked, first), len(ladder(word)))
        return word
