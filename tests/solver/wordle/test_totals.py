import math
from collections import defaultdict
from functools import cache
from statistics import fmean

import pytest

from solver.wordle import Budget, colours
from solver.wordle.totals import ordinary_play, work_out
from solver.wordle.words import classic_answers

UNLIMITED = Budget(math.inf, lambda: 0)


@pytest.mark.parametrize(
    ("words", "total"), [("salet", 7894), ("parse clint", 8302), ("earnt slick", 8542), ("slant robed chimp", 9600)]
)
def test_best_play_reaches_the_known_totals(words, total):
    start = work_out(words.split(), UNLIMITED)
    assert (start.total, start.lost, start.proven) == (total, 0, True)


def test_a_word_that_can_win_saves_a_guess_by_going_first():
    assert work_out(["clint", "parse"], UNLIMITED).total == 8303


def test_a_hurried_total_is_a_little_high_and_not_proven():
    start = work_out(["salet"], Budget(0, lambda: 0))
    assert 7894 < start.total < 7950
    assert not start.proven


@cache
def plain_play(fitting, fixed, turn=1):
    """The expected guesses and losses, summed over these answers, with every choice of guess followed to its end."""
    outcomes = []
    for guess in fixed[:1] or fitting:
        parts = defaultdict(list)
        for answer in fitting:
            if answer != guess:
                parts[colours(guess, answer)].append(answer)
        later = [plain_play(tuple(part), fixed[1:], turn + 1) for part in parts.values()]
        guesses = len(fitting) + sum(guesses for guesses, _ in later)
        outcomes.append((guesses, len(fitting) if turn == 7 else sum(losses for _, losses in later)))
    return tuple(map(fmean, zip(*outcomes, strict=True)))


def test_ordinary_play_agrees_with_following_every_choice():
    guesses, losses = plain_play(classic_answers(), ("earnt", "slick"))
    play = ordinary_play(["earnt", "slick"])
    assert play.guesses == pytest.approx(guesses / 2309, abs=0.003)
    assert play.losses == pytest.approx(losses / 2309, rel=0.05)


def test_more_fixed_words_lose_fewer_ordinary_games():
    one, two, three = (ordinary_play(["slant", "robed", "chimp"][:size]) for size in (1, 2, 3))
    assert one.losses > two.losses > three.losses > 0
    assert three == ordinary_play(["slant", "robed", "chimp"])
