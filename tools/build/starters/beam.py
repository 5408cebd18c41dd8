"""A beam search for groups of words. It extends the best smaller groups by every word, then swaps each word of the best
groups for every other, until no swap makes a new leader."""

from collections.abc import Callable, Sequence
from itertools import combinations

import numpy as np
from numpy.typing import NDArray
from rich.progress import track

from solver.wordle.feedback import Codes, WordSet
from solver.wordle.words import classic_answers

Start = tuple[str, ...]
Scorer = Callable[[Start, Codes], NDArray[np.int64]]
"""For each column of a classic answers' table, the score if it is played with these words. Lower is better."""


class Pool:
    """The words that a starter may be made of."""

    def __init__(self, name: str, words: Sequence[str], scorer: Scorer) -> None:
        self.name = name
        self.words = words
        self.scorer = scorer
        self.table = WordSet.of(words).against(classic_answers())

    def leaders(self, size: int, seeds: Sequence[Start], beam: int, swapped: int) -> list[Start]:
        """The best `beam` groups of a size, from seeds that are one word short. The best `swapped` are swapped."""
        scores: dict[Start, int] = {}
        tried: set[Start] = set()
        bar = np.iinfo(np.int64).max
        while seeds:
            for seed in track(seeds, f"{self.name}, size {size}: {len(seeds):,} to extend"):
                sums = self.scorer(seed, self.table)
                for column in np.flatnonzero(sums <= bar).tolist():
                    if self.words[column] not in seed:
                        scores[tuple(sorted((*seed, self.words[column])))] = int(sums[column])
                if len(scores) > 2 * beam:
                    scores = {start: scores[start] for start in ranked(scores)[:beam]}
                    bar = max(scores.values())
            tried.update(seeds)
            best = ranked(scores)[:swapped]
            seeds = sorted({seed for start in best for seed in combinations(start, size - 1)} - tried)
        print(f"{self.name}, size {size}: each of {len(tried):,} seeds was tried with {len(self.words):,} words")
        return ranked(scores)[:beam]


def ranked(scores: dict[Start, int]) -> list[Start]:
    return sorted(scores, key=lambda start: (scores[start], start))
