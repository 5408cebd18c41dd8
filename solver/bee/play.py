"""One player's way through a Bee: the words found, and how far up each hint ladder they are.

A play belongs to seven letters, whichever is the center. Words that lack the center wait, in case it changes again.
"""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field

from solver.bee.hints import Hint, Rung
from solver.bee.solution import Progress, Solution, progress


@dataclass(frozen=True, slots=True, order=True)
class Credit:
    """The help that a player had taken when they found a pangram. Less help sorts first."""

    peeked: bool
    hints: int


@dataclass(slots=True)
class Play:
    found: list[str] = field(default_factory=list)
    unsure: list[str] = field(default_factory=list)  # Listed, but not yet known to be words that fit.
    rejected: list[str] = field(default_factory=list)
    revealed: list[str] = field(default_factory=list)
    # Hints seen for each word, the one last climbed at the end. Keeping the word itself, and not its place in
    # the list, keeps a ladder whole when the list changes.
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
        """The pangrams, or the other words, still to be hinted: the ladder last climbed first."""
        # An estimate may drop a word that is half hinted, and still be wrong; only an official list settles it.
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
        """Where to go from the first of `wanted`: words with no hints yet, then the ladders left longest ago."""
        climbed = list(self.rungs)
        ordered = sorted(wanted, key=lambda word: climbed.index(word) if word in self.rungs else -1)
        return [word for word in ordered if word not in climbed[-1:]] or ordered

    def seen(self, word: str, hints: Sequence[Hint]) -> list[Hint]:
        return [hint for hint in hints if hint.rung in self.rungs.get(word, ())]

    def climb(self, word: str, hints: Sequence[Hint], height: int) -> None:
        """Make a word's ladder the current one, and go up it until `height` hints have been seen."""
        steps = max(height - len(self.seen(word, hints)), 0)
        taken = self.rungs.pop(word, [])
        unseen = [hint.rung for hint in hints if hint.rung not in taken]
        self.rungs[word] = taken + unseen[:steps]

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
        # A word whose ladder an official list ended was never shown, and could give away one that is on it.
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
        taken_back = set(found).intersection(was_rejected)
        self.reject(word for word in rejected if solution.hive.fits(word) and word not in taken_back)

    def doubts(self, solution: Solution) -> list[str]:
        """The words that wait for the player to say that the game took them."""
        return [word for word in self.unsure if not solution.fault(word)]

    def reveal(self, word: str, solution: Solution) -> None:
        self.revealed = _joined(self.revealed, [word])
        if solution.hive.is_pangram(word):
            self.peeked = True

    def settle(self, solution: Solution) -> None:
        """Bring the words and credits into line with a solution. The player's say-so earns points, but no credit."""
        self.find(filter(solution.knows, self.unsure))  # The center has changed, or a puzzle has been learned.
        self.credits = {word: credit for word, credit in self.credits.items() if solution.knows(word)}
        hints = sum(len(taken) for word, taken in self.rungs.items() if solution.hive.is_pangram(word))
        for word in self.found:
            if solution.hive.is_pangram(word) and solution.knows(word):
                self.credits.setdefault(word, Credit(self.peeked, hints))

    def absorb(self, other: "Play") -> None:
        """Take in the same player's play on the same letters, which the first release kept apart for each center."""
        self.reject(other.rejected)
        self.find(other.found)
        self.revealed = _joined(self.revealed, other.revealed)
        for word, taken in other.rungs.items():
            self.rungs[word] = list(dict.fromkeys(self.rungs.pop(word, []) + taken))
        self.credits = other.credits | self.credits
        self.peeked = self.peeked or other.peeked


def _joined(words: Iterable[str], more: Iterable[str]) -> list[str]:
    return list(dict.fromkeys([*words, *more]))


def _without(words: Iterable[str], unwanted: Iterable[str]) -> list[str]:
    gone = set(unwanted)
    return [word for word in words if word not in gone]
