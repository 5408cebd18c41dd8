"""Pinning: choosing the likeliest words that have exactly the counts of a hints page.

A word fills one cell of the grid and one pair of the two-letter list. So each first letter is a min-cost flow from its
cells to its pairs, where a word is an edge that gains its log-odds. The pangram counts tie the letters together: each
letter offers its best list for each number of pangrams, and the best combination of those wins.
"""

from collections import Counter
from collections.abc import Collection, Mapping
from functools import lru_cache
from itertools import combinations, product
from math import inf, log
from typing import NamedTuple

from solver.bee.hive import SIZE
from solver.bee.page import Page, Slot

# Gains are log-odds in thousandths. Whole numbers add up exactly.
FOUND = 10**6  # A word that the game has accepted outweighs everything else.
UNNAMED = -8000  # For a place that no known word fills: a little worse than the unlikeliest word.
MISCOUNT = -12000  # For each pangram too many or too few. It is no hard rule, since the lexicon may lack one.
MOST_TRIED = 5  # Of one letter's pangrams, the most doubtful are tried both in and out, in every combination.

Counts = tuple[tuple[Slot, int], ...]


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
        lists = list({_pangram_counts(one.words): one for one in sorted(joined)}.values())  # The best of each count.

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
        # Bellman-Ford. A path alternates between adding an edge's next word and giving back another edge's last one.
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
