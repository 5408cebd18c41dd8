"""groups.tsv: the best pairs and triples in guesses. A beam finds the likely ones, and the search proves each total."""

import numpy as np
from numpy.typing import NDArray
from rich.progress import track

from solver.wordle import TURNS, classic_odds
from solver.wordle.board import LOSS
from solver.wordle.feedback import Codes
from solver.wordle.openers import GROUP_LEADERS, Total, fixed_guesses, rate, repeats_with_each
from solver.wordle.search import PROOF, Search
from solver.wordle.words import everyday_words, suggestible_words
from tools.build.starters.beam import Pool, Start
from tools.build.starters.rough import classic_board, parts_after
from tools.build.starters.tables import write_totals

# How many groups of each size are held, how many of those are swapped, and how many proven.
WIDTHS = {1: (400, 400, 0), 2: (2000, 300, 500), 3: (1500, 700, 1500)}


def groups() -> None:
    """Rebuild groups.tsv, the best pairs and triples in guesses."""
    search = Search(classic_board(classic_odds().guesses), PROOF, lambda: False)
    kept: list[Total] = []
    for name, words in {"everyday": sorted(everyday_words()), "any": suggestible_words()}.items():
        pool = Pool(name, [word for word in words if len(set(word)) == len(word)], likely_costs)
        leaders: list[Start] = [()]
        for size, (beam, swapped, proven) in WIDTHS.items():
            leaders = pool.leaders(size, leaders, beam, swapped)
            if proven:
                kept += best_of(leaders[:proven], search)
    write_totals("groups", kept)


def best_of(likeliest: list[Start], search: Search) -> list[Total]:
    totals = [prove(in_order(start), search) for start in track(likeliest, "Proving")]
    best = sorted(totals, key=lambda start: (start.lost, start.total))[:GROUP_LEADERS]
    # If these come near the end of the beam, it is too narrow.
    print(f"Of {len(totals):,} proven, the best ten were numbers", *(totals.index(start) + 1 for start in best[:10]))
    return best


def likely_costs(words: Start, table: Codes) -> NDArray[np.int64]:
    """A guide to the total, in sixteenths of a guess.

    Each answer that shares its colours with an earlier one costs a guess, and a little more for each that it shares
    them with.
    """
    costs = np.zeros(table.shape[1], np.int64)
    for repeats in repeats_with_each(words, table):
        costs += repeats + np.uint16(15) * (repeats > 0)
    return costs


def in_order(start: Start) -> Start:
    """Words that can win go first, which saves a guess now and then, and after that the strongest."""
    return tuple(sorted(start, key=lambda word: (word not in classic_odds().weights, rate([word]).remaining)))


def prove(words: Start, search: Search) -> Total:
    cost = sum(search.cost(part, TURNS - len(words)) for part in parts_after(words))
    lost, guesses = divmod(cost, LOSS)
    return Total(words, hard=False, total=fixed_guesses(words) + guesses, lost=lost, proven=True)
