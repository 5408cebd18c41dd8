"""The three ways to count parts, against a plain twin."""

import random

import pytest

from solver.wordle.feedback import WordSet
from solver.wordle.parts import PartBits, by_comparing, by_ticking
from solver.wordle.words import classic_answers

WAYS = {"comparing": by_comparing, "ticking": by_ticking, "bits": lambda table, runs: PartBits(table).counts(runs)}


@pytest.mark.parametrize("way", WAYS)
@pytest.mark.parametrize("size", [3, 30, 250])
def test_each_way_counts_the_different_colours_so_far_after_each_run(way, size):
    table = WordSet.of(["trace", "qajaq", "eerie", "salet", "fuzzy"]).against(classic_answers())
    rows = sorted(random.Random(size).sample(range(len(table)), size))
    counts = WAYS[way](table, [rows[:1], rows[1 : size // 2 + 1], rows[size // 2 + 1 :]])
    plain = [[len(set(column)) for column in table[rows[:end]].T] for end in (1, size // 2 + 1, size)]
    assert [count.tolist() for count in counts] == plain
