import json
import os
import random
import subprocess
import sys
from itertools import combinations
from pathlib import Path

import pytest

from solver.blocked import blocked_words
from solver.errors import Mistake
from solver.wordle.letters import Order, best_groups, letter_tables, word_points
from solver.wordle.words import original_guesses

ROOT = Path(__file__).parents[3]
CASES = json.loads((ROOT / "tests/cases/letter-scores.json").read_text())


def close(expected):
    return pytest.approx(expected, rel=0, abs=CASES["tolerance"])


def plain_scores(order, words):
    """The points of every group, best first, from every three words."""
    points, _ = word_points(words)
    ranked = sorted(set(words) - blocked_words(), key=lambda word: (-points[word], word))
    kept = {frozenset(word): word for word in reversed(ranked) if len(set(word)) == 5}.values()
    triples = [triple for triple in combinations(kept, 3) if len(set("".join(triple))) == 15]
    if order == Order.TOTAL:
        scores = [sorted(map(points.get, triple)) for triple in triples]
        return sorted(((sum(each), sum(each[1:])) for each in scores), reverse=True)
    totals = {}
    for triple in triples:
        for pair in combinations(triple, 2):
            totals[pair] = max(totals.get(pair, 0), sum(map(points.get, triple)))
    return sorted(((sum(map(points.get, pair)), total) for pair, total in totals.items()), reverse=True)


def test_letters_suffixes_and_words_have_their_known_values():
    tables, (points, scale) = letter_tables(), word_points()
    assert {key: tables.letters[key] for key in CASES["letter_value"]} == close(CASES["letter_value"])
    assert {key: tables.suffixes[key] for key in CASES["suffix_value"]} == close(CASES["suffix_value"])
    assert {word: points[word] / scale for word in CASES["word_score"]} == close(CASES["word_score"])
    assert (next(iter(tables.letters)), next(iter(tables.suffixes))) == ("s", "res")


def test_the_best_pairs_are_the_known_ones():
    groups = best_groups(Order.PAIR, 20)
    assert groups[0].words == ("lares", "toing", "ducky")
    assert [group.pair_score for group in groups] == close([case["pair_score"] for case in CASES["best_pairs"]])
    assert [group.total_score for group in groups[:3]] == close([c["total_score"] for c in CASES["greedy"]["first"]])


def test_the_best_totals_are_the_known_ones():
    groups = best_groups(Order.TOTAL, 20)
    assert [group.total_score for group in groups] == close([case["total_score"] for case in CASES["best_totals"]])
    assert [list(group.words) for group in groups[:3]] == [case["words"] for case in CASES["best_totals"][:3]]


@pytest.mark.parametrize("order", Order)
@pytest.mark.parametrize("top", [1, 4, 10_000])
def test_the_search_agrees_with_trying_every_group(order, top):
    words = random.Random(top).sample(original_guesses(), 120)
    _, scale = word_points(words)
    found = [(round(g.pair_score * scale), round(g.total_score * scale)) for g in best_groups(order, top, words)]
    assert found
    assert [scores if order == Order.PAIR else scores[::-1] for scores in found] == plain_scores(order, words)[:top]


def test_the_hash_seed_changes_nothing():
    script = "from solver.wordle.letters import *; print([best_groups(order, 20) for order in Order])"
    outputs = {
        subprocess.check_output([sys.executable, "-c", script], cwd=ROOT, env=os.environ | {"PYTHONHASHSEED": seed})
        for seed in "12"
    }
    assert len(outputs) == 1


def test_a_blocked_word_is_in_no_group():
    assert best_groups(Order.PAIR, 5, ["bitch", "frond", "plumy"]) == []


def test_a_list_needs_five_letter_words():
    with pytest.raises(Mistake, match="no five-letter words"):
        best_groups(Order.PAIR, 5, ["cat", "planet"])
