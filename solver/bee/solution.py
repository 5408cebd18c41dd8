"""A hive's word list (official, estimated, or pinned: fitted to the hints page's counts), and a player's progress.

A learned puzzle is also a verdict on every word that fits it, accepted if listed and rejected if not. For other hives
the latest verdict overrules the lexicon, and an accepted word that the lexicon lacks becomes known.
"""

from collections.abc import Collection, Iterable, Mapping
from dataclasses import dataclass, field
from datetime import date

from solver.bee.hive import SIZE, Hive, length_points, thresholds
from solver.bee.lexicon import Archive, Lexicon, Puzzle
from solver.bee.page import Page, Slot, Totals, pin
from solver.blocked import blocked_words
from solver.errors import Mistake

LIKELY = 0.45  # A word with at least this chance goes on the estimated list. Any other word is a long shot.
DOUBTFUL = 0.1  # The likeliest pangram is always on the estimated list, but below this chance it is called doubtful.
VERDICT_WEIGHT = 0.98  # A past verdict's weight in a word's chance. The rest is the lexicon's, which breaks ties.
TWIN_WEIGHT = 0.5
# If the lexicon lacks more than this many of a hints page's words, the page is refused as another puzzle's.
MOST_UNNAMED = 20
UNNAMED_SHARE = 0.25  # A page that doesn't give its letters has a stricter limit: this fraction of its words.

_NO_PUZZLES = Archive()


@dataclass(frozen=True, slots=True)
class Solution:
    hive: Hive
    words: tuple[str, ...]  # Alphabetical, pangrams included.
    pangrams: tuple[str, ...]  # Likeliest first.
    long_shots: tuple[str, ...]  # Likeliest first.
    chances: Mapping[str, float] = field(compare=False, repr=False)  # Has every word that could be listed.
    official: date | None = None
    blocked: tuple[str, ...] = ()  # Offensive words on the official list. They count, but are never shown.
    page: Page | None = None
    unnamed: tuple[Slot, ...] = ()  # The slots of words that the hints page counts but the lexicon lacks.
    reported: frozenset[str] = frozenset()  # Words that any player has found. Pinning treats them as very likely.

    @property
    def counted(self) -> tuple[str, ...]:
        return self.words + self.blocked

    @property
    def word_count(self) -> int:
        return len(self.counted) + len(self.unnamed)

    @property
    def totals(self) -> Totals:
        if self.page and self.page.totals:
            return self.page.totals
        points, pangrams, perfect = totals_of(self.hive, self.counted)
        return Totals(points + sum(length_points(slot.length) for slot in self.unnamed), pangrams, perfect)

    @property
    def points(self) -> int:
        return self.totals.points

    @property
    def has_true_points(self) -> bool:
        return bool(self.official or (self.page and self.page.totals))

    @property
    def has_true_count(self) -> bool:
        """Whether the number of words is certain. A page that doesn't state it may have been cut short."""
        return bool(self.official or (self.page and Slot() in self.page.counts))

    @property
    def genius(self) -> int:
        return thresholds(self.points)["Genius"]

    @property
    def doubtful(self) -> bool:
        """Whether the game may well reject the first pangram."""
        return bool(self.pangrams) and not self.page and self.chances[self.pangrams[0]] < DOUBTFUL

    def knows(self, word: str) -> bool:
        """Whether a word is on the official list or, for an estimate, a real word that fits, however unlikely."""
        return word in self.chances or word in self.blocked

    def fault(self, word: str) -> str | None:
        """Why the game cannot have accepted a word, as a phrase that can follow it."""
        if (fault := self.hive.fault(word)) or self.knows(word):
            return fault
        if self.page and not self.page.with_room([word]):
            return "isn't on the hints page"
        return "isn't on the official list" if self.official else None

    def correction(self, typed: str) -> str | None:
        """The likeliest answer that is one typo away. Allowing more typos would let a wild guess give words away."""
        near = [word for word in self.words if _one_slip_apart(typed, word)]
        return max(near, key=self.chances.__getitem__, default=None)

    def adjusted(self, found: Iterable[str] = (), rejected: Collection[str] = ()) -> "Solution":
        """One player's view: what the game has told them overrules an estimate."""
        if self.official:
            return self
        accepted = set(filter(self.hive.fits, found)).difference(rejected)
        chances = {word: chance for word, chance in self.chances.items() if word not in rejected}
        if self.page:
            return _pinned(self.hive, dict.fromkeys(accepted, 0.0) | chances, self.page, self.reported, accepted)
        return _estimate(self.hive, chances | dict.fromkeys(accepted, 1.0))

    def pinned(self, page: Page, reported: Iterable[str] = ()) -> "Solution":
        """The likeliest list that has a hints page's counts. `reported` are the words that players have found."""
        return self if self.official else _pinned(self.hive, self.chances, page, frozenset(reported), ())

    def check_page(self, page: Page) -> None:
        """Raise Mistake unless a page is for this hive."""
        if page.hive and page.hive != self.hive:
            why = f"its letters are {page.hive.letters.upper()}, center first"
        elif others := {letter for slot in page.counts for letter in slot.opening}.difference(self.hive.letters):
            why = f"its words use {', '.join(sorted(others)).upper()}"
        else:
            pinned = _pinned(self.hive, self.chances, page, frozenset(), ())
            if len(pinned.unnamed) <= (MOST_UNNAMED if page.hive else UNNAMED_SHARE * pinned.word_count):
                return
            why = f"I could name only {len(pinned.words)} of its {pinned.word_count} words"
        raise Mistake(f"That hints page isn't for {self.hive.letters.upper()}: {why}. Check its date, and the letters.")


@dataclass(frozen=True, slots=True)
class Progress:
    points: int
    rank: str
    next_rank: str | None
    to_next: int
    found: tuple[str, ...]  # The words that counted.
    missing: tuple[str, ...]  # The words left to hint, likeliest first.


def solve(hive: Hive, lexicon: Lexicon, archive: Archive = _NO_PUZZLES, day: date | None = None) -> Solution:
    """The official list if the archive has it, else an estimate in which the editor's verdicts overrule the lexicon."""
    chances = lexicon.chances(hive)
    if puzzle := archive.official(hive, day):
        return _official(puzzle, chances)
    if archive:
        chances = dict.fromkeys(archive.accepted(hive), 0.0) | chances
        chances = {word: _judged(word, chance, lexicon, archive) for word, chance in chances.items()}
    for word in blocked_words().intersection(chances):
        del chances[word]
    return _estimate(hive, chances)


def progress(solution: Solution, found: Iterable[str]) -> Progress:
    counted = set(found).intersection(solution.counted)
    points = sum(map(solution.hive.points, counted))
    ranks = thresholds(solution.points)
    is_complete = solution.has_true_count and len(counted) == solution.word_count and points == solution.points
    # Queen Bee means every word, which an estimate can never promise.
    ranks["Queen Bee"] = points if is_complete else max(solution.points, points + 1)
    # In a tiny puzzle several ranks round to no points at all, but earning them still needs a word.
    rank = [name for name, needed in ranks.items() if needed <= points][-1 if points else 0]
    next_rank = next((name for name, needed in ranks.items() if needed > points), None)
    if next_rank == "Queen Bee" and not solution.has_true_count:
        next_rank = None
    missing = _likeliest_first({word: solution.chances[word] for word in solution.words if word not in counted})
    to_next = ranks[next_rank] - points if next_rank else 0
    return Progress(points, rank, next_rank, to_next, tuple(sorted(counted)), tuple(missing))


def totals_of(hive: Hive, words: Collection[str]) -> Totals:
    lengths = [len(word) for word in words if hive.is_pangram(word)]
    return Totals(sum(map(hive.points, words)), len(lengths), lengths.count(SIZE))


def _official(puzzle: Puzzle, estimated: Mapping[str, float]) -> Solution:
    blocked = blocked_words().intersection(puzzle.words)
    chances = {word: _blended(estimated.get(word, 0), True, VERDICT_WEIGHT) for word in set(puzzle.words) - blocked}
    pangrams = tuple(filter(puzzle.hive.is_pangram, _likeliest_first(chances)))
    return Solution(puzzle.hive, tuple(sorted(chances)), pangrams, (), chances, puzzle.day, tuple(sorted(blocked)))


def _estimate(hive: Hive, chances: dict[str, float]) -> Solution:
    ranked = _likeliest_first(chances)
    words = [word for word in ranked if chances[word] >= LIKELY]
    long_shots = ranked[len(words) :]
    pangrams = list(filter(hive.is_pangram, words))
    if not pangrams and (likeliest := next(filter(hive.is_pangram, long_shots), None)):
        long_shots.remove(likeliest)
        words.append(likeliest)
        pangrams.append(likeliest)
    return Solution(hive, tuple(sorted(words)), tuple(pangrams), tuple(long_shots), chances)


def _pinned(
    hive: Hive, chances: Mapping[str, float], page: Page, reported: frozenset[str], found: Collection[str]
) -> Solution:
    chances = {word: chances[word] for word in page.with_room(chances)}
    _, words, unnamed = pin(page, chances | dict.fromkeys(reported.intersection(chances), 1.0), found)
    ranked = _likeliest_first(chances)
    pangrams = tuple(word for word in ranked if word in words and hive.is_pangram(word))
    long_shots = tuple(page.with_room([word for word in ranked if word not in words], found))
    return Solution(hive, tuple(sorted(words)), pangrams, long_shots, chances, None, (), page, unnamed, reported)


def _judged(word: str, chance: float, lexicon: Lexicon, archive: Archive) -> float:
    """A word's chance, adjusted by the editor's last verdict on it or, failing that, on its -ED or -ING form."""
    if (verdict := archive.verdict(word)) is not None:
        return _blended(chance, verdict, VERDICT_WEIGHT)
    if (twin := _twin(word)) and lexicon.knows(twin) and (verdict := archive.verdict(twin)) is not None:
        return _blended(chance, verdict, TWIN_WEIGHT)
    return chance


def _twin(word: str) -> str | None:
    """PRAWNING for PRAWNED, and the reverse: the editor tends to accept both or neither."""
    for ending, other in ("ed", "ing"), ("ing", "ed"):
        if word.endswith(ending):
            return word.removesuffix(ending) + other
    return None


def _blended(chance: float, accepted: bool, weight: float) -> float:
    return weight * accepted + (1 - weight) * chance


def _likeliest_first(chances: Mapping[str, float]) -> list[str]:
    """Among equal chances, the shorter word is first, and then the alphabet decides."""
    words = sorted(sorted(chances), key=len)
    return sorted(words, key=chances.__getitem__, reverse=True)


def _one_slip_apart(first: str, second: str) -> bool:
    """Whether two words differ by at most one typo: a letter added, dropped or changed, or two neighbours swapped."""
    while first and second and first[0] == second[0]:
        first, second = first[1:], second[1:]
    added, dropped, changed = first[1:] == second, first == second[1:], first[1:] == second[1:]
    swapped = first[:2] == second[:2][::-1] and first[2:] == second[2:]
    return added or dropped or changed or swapped
