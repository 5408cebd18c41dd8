"""One player's way through a Bee: the words found, and how far up each hint ladder they are."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field

from solver.bee.hints import Hint, Rung
from solver.bee.solution import Solution, progress

FIRST_CLUE = 4  # A plain word's ladder starts this far up, at its definition.


@dataclass(slots=True)
class Play:
    found: list[str] = field(default_factory=list)
    rejected: list[str] = field(default_factory=list)
    revealed: list[str] = field(default_factory=list)
    # Hints seen for each word, the one last climbed at the end. Keeping the word itself, and not its place in
    # the list, keeps a ladder whole when the list changes.
    rungs: dict[str, list[Rung]] = field(default_factory=dict)
    hints_to_pangram: int | None = None  # Set by the first pangram found.
    peeked: bool = False  # Whether a pangram had been shown by then.

    def adjusted(self, solution: Solution) -> Solution:
        return solution.adjusted(self.found, self.rejected)

    def wanted(self, solution: Solution, *, pangrams: bool) -> list[str]:
        """The pangrams, or the other words, still to be hinted: the ladder last climbed first."""
        view = self.adjusted(solution)
        # An estimate may drop a word that is half hinted, and still be wrong; only an official list settles it.
        begun = [word for word in reversed(self.rungs) if not solution.official or word in view.words]
        listed = view.pangrams if pangrams else progress(view, self.found).missing
        done = {*self.found, *self.rejected, *self.revealed}
        return [
            word
            for word in dict.fromkeys([*begun, *listed])
            if word not in done and solution.hive.is_pangram(word) == pangrams
        ]

    def drop_unlisted(self, solution: Solution) -> bool:
        """End the ladders whose word an official list has ruled out. True if there were any."""
        over = {*solution.words, *self.found, *self.rejected, *self.revealed}
        unlisted = [word for word in self.rungs if solution.official and word not in over]
        self.reject(unlisted, solution)
        return bool(unlisted)

    def longest_unseen(self, words: Sequence[str]) -> str:
        """The first word with no hints yet, or else the one whose ladder was left longest ago."""
        climbed = list(self.rungs)
        return min(words, key=lambda word: climbed.index(word) if word in self.rungs else -1)

    def climb(self, word: str, hints: Sequence[Hint], steps: int, *, pangram: bool) -> list[Hint]:
        """Go up a word's ladder, or get on it, and make that ladder the current one. Returns the hints seen."""
        seen = self.rungs.pop(word, [])
        unseen = [hint.rung for hint in hints if hint.rung not in seen]
        first_steps = 1 if pangram else FIRST_CLUE
        self.rungs[word] = seen + unseen[: steps if seen else first_steps]
        return [hint for hint in hints if hint.rung in self.rungs[word]]

    def find(self, words: Iterable[str], solution: Solution) -> None:
        for word in words:
            _move(word, self.found, self.rejected)
            if self.hints_to_pangram is None and solution.hive.is_pangram(word):
                hinted = filter(solution.hive.is_pangram, self.rungs)
                self.hints_to_pangram = sum(len(self.rungs[pangram]) for pangram in hinted)

    def reject(self, words: Iterable[str], solution: Solution) -> None:
        for word in words:
            _move(word, self.rejected, self.found)
        if not any(map(solution.hive.is_pangram, self.found)):
            self.hints_to_pangram = None

    def reveal(self, word: str, solution: Solution) -> None:
        self.revealed = list(dict.fromkeys([*self.revealed, word]))
        if solution.hive.is_pangram(word):
            self.peek()

    def peek(self) -> None:
        self.peeked = self.peeked or self.hints_to_pangram is None


def _move(word: str, into: list[str], out_of: list[str]) -> None:
    if word not in into:
        into.append(word)
    if word in out_of:
        out_of.remove(word)
