"""Reading the NYT's hints page, and pinning: choosing the likeliest words that have exactly its counts.

A word fills one cell of the grid and one pair of the two-letter list. So each first letter is a min-cost flow from its
cells to its pairs, where a word is an edge that gains its log-odds. The pangram counts tie the letters together: each
letter offers its best list for each number of pangrams, and the best combination of those wins.
"""

import re
import unicodedata
from collections import Counter
from collections.abc import Collection, Iterable, Mapping
from dataclasses import dataclass
from functools import lru_cache
from itertools import combinations, product
from math import inf, log
from typing import NamedTuple

from solver.bee.hive import PANGRAM_BONUS, SHORTEST, SIZE, Hive, length_points, parse_hive
from solver.errors import Mistake

MOST_WORDS = 300  # Several times the largest puzzle.

# These match a page's tokens, each followed by one space. A file that cannot hold a Σ has a question mark instead.
_SUM = r"(?:[σ∑?]|tot|total) "
_CELLS = r"(?:(?:\d{1,3}|-) ){2,20}"
_LETTERS = re.compile(r"(?<!\b[a-z] )\b((?:[a-z] ){7})(?![a-z] )")
_TOTALS = re.compile(r"\bwords (\d{1,4}) points (\d{1,4}) pangrams? (\d{1,4}) (?:(\d{1,4}) perfect )?")
_GRID = re.compile(rf"(?:\b((?:\d\d? ){{1,20}}){_SUM})?\b((?:[a-z] {_CELLS}){{2,}})(?:{_SUM}({_CELLS}))?")
_PAIRS = re.compile(r"\b(?:[a-z]{2} - \d{1,3} ){3,}")
# Gains are log-odds in thousandths. Whole numbers add up exactly.
FOUND = 10**6  # The bonus for a word that the game has accepted. It outweighs every other gain.
UNNAMED = -8000  # The gain for a slot that no known word fills. It is a little worse than the unlikeliest word's.
MISCOUNT = -12000  # The penalty per pangram too many or too few. A miscount is allowed, as the lexicon may lack one.
MOST_TRIED = 5  # For each first letter, try every subset of this many pangrams: those whose chances are nearest 50%.


class Slot(NamedTuple):
    """A pattern for words: their first letters and their length. An empty opening, or a length of 0, matches any."""

    opening: str = ""
    length: int = 0

    @property
    def name(self) -> str:
        parts = [self.opening and f"{self.opening.upper()}…", f"{self.length} letters" if self.length else ""]
        return " ".join(filter(None, parts)) or "any opening or length"

    def holds(self, word: str) -> bool:
        return word.startswith(self.opening) and self.length in (0, len(word))

    def like(self, word: str) -> "Slot":
        """The slot that matches `word` and is as specific as this one: as many first letters, and a length or none."""
        return Slot(word[: len(self.opening)], len(word) if self.length else 0)


Counts = tuple[tuple[Slot, int], ...]


class Totals(NamedTuple):
    points: int
    pangrams: int
    perfect: int  # Pangrams that use each letter once.


@dataclass(frozen=True, slots=True)
class Page:
    """The NYT's hints page, parsed. A paste may lack the letters, the totals, the grid or the two-letter list."""

    counts: Mapping[Slot, int]  # The grid's cells, the two-letter list, and under Slot() the stated number of words.
    totals: Totals | None = None
    hive: Hive | None = None

    @property
    def blocks(self) -> list[dict[Slot, int]]:
        """The grid and the two-letter list, or just the word count if both are missing. Each counts each word once."""
        cells = {slot: n for slot, n in self.counts.items() if slot.length}
        pairs = {slot: n for slot, n in self.counts.items() if len(slot.opening) == 2}
        return [block for block in (cells, pairs) if block] or [dict(self.counts)]

    def with_room(self, words: Iterable[str], used: Collection[str] = ()) -> list[str]:
        """The `words` that the page's counts still have room for, after subtracting the `used` words."""
        for block in self.blocks:
            slot_of = next(iter(block)).like
            room = Counter(block) - Counter(map(slot_of, used))
            words = [word for word in words if slot_of(word) in room]
        return list(words)

    def joined(self, other: "Page") -> "Page | None":
        """One page that combines two partial pastes, or None if they disagree."""
        page = Page({**self.counts, **other.counts}, self.totals or other.totals, self.hive or other.hive)
        try:
            _check_sums(page)
        except Mistake:
            return None
        return page if self.counts.items() <= page.counts.items() and other.hive in (None, page.hive) else None


def read_page(text: str) -> Page | None:
    """The hints page in a paste, whatever surrounds it, or None if there is none. Raises Mistake if a sum is wrong."""
    plain = re.sub("[\u2010-\u2015\u2212]", "-", unicodedata.normalize("NFKC", text)).casefold()
    tokens = "".join(f"{token} " for token in re.findall(r"[a-z]+|[0-9]+|[-σ∑?]", plain))
    stated, grid, letters = _TOTALS.search(tokens), _GRID.search(tokens), _LETTERS.search(tokens)
    counts = _read_grid(*grid.groups("")) if grid else {}
    listed = max(_PAIRS.findall(tokens), key=len, default="").split()
    counts |= {Slot(pair): int(n) for pair, n in zip(listed[::3], listed[2::3], strict=True) if int(n)}
    totals = None
    if stated:
        counts[Slot()], *figures = map(int, stated.groups("0"))
        totals = Totals(*figures)
    if not counts:
        return None
    page = Page(counts, totals, parse_hive(letters[1]) if letters else None)
    _check_sums(page)
    return page


def _read_grid(heading: str, body: str, foot: str) -> dict[Slot, int]:
    rows = {letter: _numbers(cells) for letter, cells in re.findall(r"([a-z]) ([\d -]+)", body)}
    width = len(next(iter(rows.values())))
    lengths = _numbers(heading)[1 - width :]
    _require(len(lengths) == width - 1 and min(lengths) >= SHORTEST, "its grid lacks the top row of lengths")
    counts: dict[Slot, int] = {}
    for letter, (*cells, total) in rows.items():
        _require(len(cells) == len(lengths) and sum(cells) == total, f"the {letter.upper()} row doesn't add up")
        counts |= {Slot(letter, length): n for length, n in zip(lengths, cells, strict=True) if n}
    if foot:
        sums = [sum(column) for column in zip(*rows.values(), strict=True)]
        _require(_numbers(foot)[:width] == sums, "the grid's columns don't add up")
        counts[Slot()] = sums[-1]
    return counts


def _check_sums(page: Page) -> None:
    first, last = page.blocks[0], page.blocks[-1]
    words = sum(first.values())
    _require(0 < words <= MOST_WORDS, f"it counts {words:,} words, and I allow from 1 to {MOST_WORDS}")
    _require(page.counts.get(Slot(), words) == words, f"it lists {words} words, but says {page.counts.get(Slot())}")
    for letter in sorted({slot.opening[:1] for slot in first | last}):
        in_grid, in_list = (sum(n for slot, n in one.items() if slot.opening[:1] == letter) for one in (first, last))
        _require(in_grid == in_list, f"{letter.upper()} has {in_grid} in the grid but {in_list} in the two-letter list")
    if page.totals:
        _require(page.totals.perfect <= page.totals.pangrams <= words, "its numbers of pangrams can't be right")
    if page.totals and all(slot.length for slot in first):
        points = sum(n * length_points(slot.length) for slot, n in first.items())
        points += PANGRAM_BONUS * page.totals.pangrams
        _require(points == page.totals.points, f"its grid makes {points} points, but it says {page.totals.points}")


def _require(is_right: bool, fault: str) -> None:
    if not is_right:
        raise Mistake(f"I can't use that hints page: {fault}. Copy it again, down to the end of the two-letter list.")


def _numbers(cells: str) -> list[int]:
    return [int(cell) for cell in cells.replace("-", "0").split()]


class Pinned(NamedTuple):
    gain: int
    words: tuple[str, ...] = ()
    unnamed: tuple[Slot, ...] = ()  # The page's words that no known word fits.


def pin(page: Page, chances: Mapping[str, float], found: Collection[str] = ()) -> Pinned:
    """The best list from the words in `chances`. Those that are also in `found` are on it if there is room."""
    gains = {word: log_odds(chance) + FOUND * (word in found) for word, chance in sorted(chances.items())}
    best = _best(page, gains, 0)
    if page.totals and _pangram_counts(best.words) != (page.totals.pangrams, page.totals.perfect):
        return _best(page, gains, MOST_TRIED)
    return best


def log_odds(chance: float) -> int:
    chance = min(max(chance, 0.0005), 0.9995)
    return round(1000 * log(chance / (1 - chance)))


def _best(page: Page, gains: Mapping[str, int], tried: int) -> Pinned:
    blocks = page.blocks
    lists = [Pinned(0)]
    for letter in sorted({slot.opening[:1] for slot in blocks[0]}):
        cells, pairs = (tuple(item for item in blocks[n].items() if item[0].opening[:1] == letter) for n in (0, -1))
        options = _options(cells, pairs, tuple(item for item in gains.items() if item[0].startswith(letter)), tried)
        joined = (Pinned(a.gain + b.gain, a.words + b.words, a.unnamed + b.unnamed) for a, b in product(lists, options))
        lists = list({_pangram_counts(one.words): one for one in sorted(joined)}.values())  # Keep the best per count.

    def score(pinned: Pinned) -> int:
        pangrams, perfect = _pangram_counts(pinned.words)
        wrong = abs(pangrams - page.totals.pangrams) + abs(perfect - page.totals.perfect) if page.totals else 0
        return pinned.gain + MISCOUNT * wrong

    return max(lists, key=score)


@lru_cache(maxsize=256)  # A word that is found or rejected changes only its own letter's lists.
def _options(cells: Counts, pairs: Counts, words: tuple[tuple[str, int], ...], tried: int) -> frozenset[Pinned]:
    """One letter's best list for each choice among its doubtful pangrams."""
    gains = dict(words)
    doubtful = sorted((word for word in gains if len(set(word)) == SIZE), key=lambda word: abs(gains[word]))[:tried]
    others = {word: gain for word, gain in words if word not in doubtful}
    options = set()
    for size in range(len(doubtful) + 1):
        for chosen in combinations(doubtful, size):
            named, unnamed = _fill(Counter(dict(cells)), Counter(dict(pairs)), others | dict.fromkeys(chosen, FOUND))
            options.add(Pinned(sum(map(gains.__getitem__, named)) + UNNAMED * len(unnamed), named, unnamed))
    return frozenset(options)


def _fill(
    cells: Counter[Slot], pairs: Counter[Slot], gains: Mapping[str, int]
) -> tuple[tuple[str, ...], tuple[Slot, ...]]:
    """The words and unnamed slots that use up both counts with the most gain, by successive shortest paths."""
    ranked = sorted(gains, key=gains.__getitem__, reverse=True)
    # If the page has only one block, it is on both sides, and each slot is joined to itself alone.
    edges = list(zip(cells, pairs, strict=True) if cells == pairs else product(cells, pairs))
    words = {(cell, pair): [word for word in ranked if cell.holds(word) and pair.holds(word)] for cell, pair in edges}
    steps = {edge: [gains[word] for word in words[edge]] + [UNNAMED] * cells[edge[0]] for edge in edges}
    used = dict.fromkeys(edges, 0)
    while +cells:
        # Bellman-Ford. A path alternates between adding an edge's next word and removing another edge's last word.
        to_cell: dict[Slot, tuple[float, list[Slot]]] = {cell: (0 if cells[cell] else -inf, [cell]) for cell in cells}
        to_pair: dict[Slot, tuple[float, list[Slot]]] = dict.fromkeys(pairs, (-inf, []))
        improved = True
        while improved:
            improved = False
            for (cell, pair), n in used.items():
                if n < len(steps[cell, pair]) and (gain := to_cell[cell][0] + steps[cell, pair][n]) > to_pair[pair][0]:
                    to_pair[pair], improved = (gain, [*to_cell[cell][1], pair]), True
                if n and (gain := to_pair[pair][0] - steps[cell, pair][n - 1]) > to_cell[cell][0]:
                    to_cell[cell], improved = (gain, [*to_pair[pair][1], cell]), True
        _, path = max(to_pair[pair] for pair in +pairs)
        for edge in zip(path[::2], path[1::2], strict=True):
            used[edge] += 1
        for edge in zip(path[2::2], path[1::2], strict=False):
            used[edge] -= 1
        cells[path[0]] -= 1
        pairs[path[-1]] -= 1
    named = [word for edge, n in used.items() for word in words[edge][:n]]
    unnamed = [
        Slot(pair.opening, cell.length) for (cell, pair), n in used.items() for _ in range(len(words[cell, pair]), n)
    ]
    return tuple(named), tuple(unnamed)


def _pangram_counts(words: Collection[str]) -> tuple[int, int]:
    """The number of pangrams, and of perfect ones."""
    lengths = [len(word) for word in words if len(set(word)) == SIZE]
    return len(lengths), lengths.count(SIZE)
