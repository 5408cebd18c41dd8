import json
import math
import random
from dataclasses import asdict
from itertools import count

import pytest

from solver.errors import Mistake
from solver.wordle import Budget, Odds, Turn, check_hard, classic_odds, colours, current_odds, played, review
from solver.wordle.feedback import ruled_out
from solver.wordle.words import classic_answers, everyday_words

UNLIMITED = Budget(math.inf, lambda: 0)
NO_TIME = Budget(0, lambda: 0)
# Enough answers to make a game of it, and few enough to prove at once.
FEW = Odds({word: 1 for word in classic_answers() if word.endswith(("ght", "out"))}, last_resort=False)


def reviewed(game, answer=None, odds=FEW, budget=UNLIMITED, hard=False):
    words = game.split()
    return review(played(words, answer), answer or words[-1], odds, budget, hard=hard)


def test_par_for_salet_is_its_published_total():
    result = reviewed("salet courd shout", odds=classic_odds())
    assert result.par == 7894 / 2309
    assert result.proven


@pytest.mark.parametrize(
    ("game", "answer", "options"),
    [
        ("shout", None, {}),
        ("crane moist shout", None, {}),
        ("crane qajaq", None, {}),
        ("crane crane crane crane crane shout", None, {}),
        ("night might light fight sight tight", "wight", {}),
        ("night might light fight sight tight", "wight", {"hard": True}),
        ("crane moist shout", None, {"odds": current_odds(), "budget": NO_TIME}),
        ("dozer mower cower lower power tower", "rower", {"odds": current_odds(), "budget": NO_TIME, "hard": True}),
    ],
)
def test_every_review_adds_up(game, answer, options):
    result = reviewed(game, answer, **options)
    assert len(result.steps) + result.remaining == pytest.approx(result.par + result.inaccuracy - result.luck)
    assert result.solved == (answer is None) == (result.remaining == 0)
    assert all(step.inaccuracy >= 0 for step in result.steps)
    assert [step.before for step in result.steps[1:]] == [step.after for step in result.steps[:-1]]
    json.dumps(asdict(result), allow_nan=False)


def test_the_opener_is_not_marked():
    opener = reviewed("qajaq shout").steps[0]
    assert (opener.best, opener.inaccuracy) == (None, 0)


def test_wasting_a_turn_with_one_word_left_costs_one_guess():
    step = reviewed("snout scout spout stout crane shout").steps[4]
    assert (step.before, step.best, step.inaccuracy, step.luck) == (1, "shout", 1, 0)


def test_a_guess_as_good_as_the_best_is_the_best():
    step = reviewed("snout scout spout stout shout").steps[3]
    assert (step.before, step.best, step.inaccuracy, step.luck) == (2, "stout", 0, -0.5)


def test_walking_into_a_trap_is_called_risky():
    assert any(step.risky for step in reviewed("night might light fight sight tight", "wight").steps)


def test_a_hard_mode_game_is_marked_only_against_legal_guesses():
    game = "night might light wight"
    assert reviewed(game).inaccuracy > 0
    result = reviewed(game, hard=True)
    assert result.inaccuracy == 0
    turns = played(game.split())
    for number, step in enumerate(result.steps[1:], 1):
        check_hard([*turns[:number], Turn(step.best, "bbbbb")])


def test_a_game_that_breaks_hard_mode_is_not_marked_as_one():
    with pytest.raises(Mistake, match="Guess 2, CRANE, breaks hard mode"):
        reviewed("night crane wight", hard=True)


def test_a_player_is_judged_against_the_best_everyday_word():
    steps = reviewed("weary bendy pesky petty", odds=current_odds(), budget=Budget(300, count().__next__)).steps
    assert steps[0].everyday is None
    assert all(step.everyday in everyday_words() for step in steps[1:])
    assert steps[1].best not in everyday_words()
    assert 0 < steps[1].everyday_inaccuracy < steps[1].inaccuracy


def test_a_word_is_ruled_out_exactly_when_it_would_have_given_other_colours():
    rng = random.Random(0)
    words = [word for word in classic_answers() if len(set(word) - set("aelrst")) <= 1]
    for guess, answer, word in (rng.choices(words, k=3) for _ in range(20_000)):
        turn = Turn(guess, colours(guess, answer))
        assert (ruled_out(word, [turn]) is None) == (colours(guess, word) == turn.colours)
