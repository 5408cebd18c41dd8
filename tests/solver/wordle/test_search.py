"""The search against a plain twin, which tries every guess at every step."""

import math
import random
from collections import Counter, defaultdict
from dataclasses import dataclass, replace
from functools import cache

import pytest

from solver.wordle import Budget, Odds, Turn, colours
from solver.wordle import board as board_module
from solver.wordle import parts as parts_module
from solver.wordle import plans as plans_module
from solver.wordle import search as search_module
from solver.wordle.board import Board
from solver.wordle.feedback import WordSet
from solver.wordle.plans import Position, best_plans
from solver.wordle.words import classic_answers

UNLIMITED = Budget(math.inf, lambda: 0)
NO_TIME = Budget(0, lambda: 0)


@dataclass(frozen=True, eq=False)
class SmallOdds(Odds):
    words: tuple[str, ...]

    @property
    def guesses(self):
        return WordSet.of(self.words)


def obeys(word, turn):
    shown = Counter(letter for letter, tile in zip(turn.word, turn.colours, strict=True) if tile != "b")
    greens_kept = all(word[i] == turn.word[i] for i in range(5) if turn.colours[i] == "g")
    return greens_kept and shown <= Counter(word)


def plain_costs(position):
    """For each guess, the weight that is lost and the weighted guesses still to play."""
    weight, tiles_of, allows = position.odds.weight, cache(colours), cache(obeys)

    @cache
    def costs(words, legal, left):
        found = {}
        for guess in legal:
            parts = defaultdict(list)
            for word in words:
                if word != guess:
                    parts[tiles_of(guess, word)].append(word)
            if any(len(part) == len(words) for part in parts.values()):
                continue
            lost, total = (0 if left or guess not in words else weight(guess)), sum(map(weight, words))
            for tiles, part in parts.items():
                after = tuple(word for word in legal if not position.hard or allows(word, Turn(guess, tiles)))
                best = min(costs(tuple(part), after, max(0, left - 1)).values())
                lost, total = lost + best[0], total + best[1]
            found[guess] = lost, total
        return found

    return costs(position.candidates, position.odds.words, position.left)


def random_position(seed):
    """Words that share an ending or a few letters, since those set the traps."""
    rng = random.Random(seed)
    model, shared = rng.choice(["night", "mower", "batty", "shave", "catch", "eerie"]), rng.choice([2, 3, 3])
    subset = [word for word in classic_answers() if sum(map(str.__eq__, word, model)) >= shared]
    words = rng.sample(subset, min(len(subset), rng.randint(3, 13)))
    weights = {word: rng.choice(rng.choice([[1], [1, 2, 40]])) for word in words}
    odds = SmallOdds(weights, False, tuple(sorted({*words, *rng.sample(classic_answers(), 8)})))
    turns = (Turn("qajaq", "bbbbb"),) * rng.randint(1, 6)
    return Position(turns, odds.answers.words, odds, hard=rng.random() < 0.5)


@pytest.fixture(params=["as shipped", "with the ways of large positions"])
def _thresholds(request, monkeypatch):
    if request.param != "as shipped":
        monkeypatch.setattr(board_module, "SMALL", 3)
        monkeypatch.setattr(parts_module, "_FEW", 4)
        monkeypatch.setattr(board_module, "_CACHED_SUBSETS", 8)
        monkeypatch.setattr(search_module, "_TRIED_FIRST", 1)
        monkeypatch.setattr(search_module, "_MOST_GUESSES", 7)
        monkeypatch.setattr(search_module, "_SMALL", 3)
        monkeypatch.setattr(search_module, "_CACHED_NODES", 10)
        monkeypatch.setattr(plans_module, "_FEW", 0)


@cache
def solved(seed):
    position = random_position(seed)
    return position, plain_costs(position)


@pytest.mark.usefixtures("_thresholds")
def test_the_search_agrees_with_its_twin_with_weights_hard_mode_and_the_cap():
    for position, costs in map(solved, range(200)):
        (plan,) = best_plans([position], UNLIMITED)
        assert plan.proven
        assert (plan.lost, plan.guesses) == costs[plan.guess] == min(costs.values())
        ties = [guess for guess, cost in costs.items() if cost == costs[plan.guess]]
        assert position.rank(plan.guess) == min(map(position.rank, ties))


def test_a_hurried_plan_never_promises_more_than_its_guess_can_do():
    for position, costs in map(solved, range(200)):
        (plan,) = best_plans([position], NO_TIME)
        assert (plan.lost, plan.guesses) >= costs[plan.guess]
        assert not plan.proven or (plan.lost, plan.guesses) == min(costs.values())


@pytest.mark.parametrize("left", [1, 2, 3])
def test_the_bound_from_cached_subsets_is_never_above_the_scanned_bound(left):
    rng = random.Random(left)
    words = [word for word in classic_answers() if word.endswith("er")][:40]
    board = Board(words, sorted(rng.choices([1, 2, 40], k=40), reverse=True), WordSet.of(classic_answers()))
    raised = 0
    for _ in range(50):
        group = tuple(sorted(rng.sample(range(40), rng.randint(25, 40))))
        bound = board.bound(group, left) + board.increase_from_subsets(group, left)
        assert bound <= board.scan(group, left).min() == board.least_bound(group, left)
        raised += bound > board.bound(group, left)
    assert raised


def test_leaving_out_useless_guesses_changes_no_cost(monkeypatch):
    monkeypatch.setattr(plans_module, "_MANY", 0)
    for position, costs in map(solved, range(200)):
        (plan,) = best_plans([position], UNLIMITED)
        assert (plan.lost, plan.guesses) == costs[plan.guess] == min(costs.values())


def test_a_guess_is_left_out_only_if_another_is_kept_that_splits_the_answers_as_finely():
    rng, guesses = random.Random(0), WordSet.of(classic_answers())
    answers = rng.sample([word for word in classic_answers() if not set(word) & set("salt")], 40)
    table, kept = guesses.against(answers), guesses.worth_trying(answers, hard=False)
    together = table[:, None] == table[None]
    assert 0 < kept.sum() < 0.8 * len(kept)
    for left_out in rng.sample(list((~kept).nonzero()[0]), 100):
        assert (together[:, :, kept] <= together[:, :, [left_out]]).all(axis=(0, 1)).any()


def test_the_everyday_guess_is_the_best_of_the_everyday_words(monkeypatch):
    known = frozenset(classic_answers()[::2])
    monkeypatch.setattr(plans_module, "everyday_words", lambda: known)
    for position, costs in map(solved, range(100)):
        if position.left:
            position = replace(position, choices=position.everyday)
            (plan,) = best_plans([position], UNLIMITED)
            assert plan.guess in position.everyday
            assert (plan.lost, plan.guesses) == min(costs[word] for word in costs.keys() & position.everyday)
