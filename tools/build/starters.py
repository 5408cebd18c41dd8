"""Rebuild data/wordle/starters.tsv, the starters that leave the fewest answers: python -m tools.build.starters

Every single word is rated. Pairs and triples come from a beam search. It extends the best smaller groups by every word,
then swaps each word of the best groups for every other, until no swap makes a new leader.
"""

from collections.abc import Sequence
from itertools import combinations

import numpy as np
from rich.progress import track

from solver.files import data_file
from solver.wordle import rate
from solver.wordle.feedback import WordSet
from solver.wordle.starters import squares_with_each
from solver.wordle.words import classic_answers, everyday_words, sayable_words

KEPT = 100
BEAMS = {1: 400, 2: 4000, 3: 1500}

Start = tuple[str, ...]


class Pool:
    """The words that a starter may be made of."""

    def __init__(self, name: str, words: Sequence[str]) -> None:
        self.name = name
        self.words = words
        self.table = WordSet.of(words).against(classic_answers())

    def leaders(self, size: int, seeds: Sequence[Start]) -> list[Start]:
        """The best groups of a size, from seeds that are one word short."""
        beam = BEAMS[size]
        squares: dict[Start, int] = {}
        tried: set[Start] = set()
        bar = len(self.table) ** 2
        while seeds:
            for seed in track(seeds, f"{self.name}, size {size}: {len(seeds):,} to extend"):
                sums = squares_with_each(seed, self.table)
                for column in np.flatnonzero(sums <= bar).tolist():
                    if self.words[column] not in seed:
                        squares[tuple(sorted((*seed, self.words[column])))] = int(sums[column])
                if len(squares) > 2 * beam:
                    squares = {start: squares[start] for start in ranked(squares)[:beam]}
                    bar = max(squares.values())
            tried.update(seeds)
            # A pair takes twenty times as long to extend as a triple, so only the pairs that will be kept are swapped.
            swapped = ranked(squares)[: beam if size == 3 else 3 * KEPT]
            seeds = sorted({seed for start in swapped for seed in combinations(start, size - 1)} - tried)
        return ranked(squares)[:beam]


def ranked(squares: dict[Start, int]) -> list[Start]:
    return sorted(squares, key=lambda start: (squares[start], start))


def main() -> None:
    lines = []
    for name, words in {"everyday": sorted(everyday_words()), "any": sayable_words()}.items():
        pool = Pool(name, words)
        leaders: list[Start] = [()]
        for size in BEAMS:
            leaders = pool.leaders(size, leaders)
            for start in leaders[:KEPT]:
                # The strongest word goes first, for the days when it is enough.
                rating = rate(sorted(start, key=lambda word: rate([word]).remaining))
                lines.append(f"{name}\t{' '.join(rating.words)}\t{rating.remaining!r}\t{rating.bits!r}\n")
    data_file("wordle/starters.tsv").write_text("".join(lines), "utf-8", newline="\n")


if __name__ == "__main__":
    main()
