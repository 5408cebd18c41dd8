import math
from collections import defaultdict
from functools import cache
from statistics import fmean

import pytest

from solver.blocked import blocked_words
from solver.wordle import Budget, colours
from solver.wordle.feedback import WordSet
from solver.wordle.openers import best_addition, fewest_left, ordinary_play, rate, search_total, squares_with_each
from solver.wordle.words import classic_answers, everyday_words


@pytest.mark.parametrize(
    ("words", "remaining", "bits"),
    [("earnt slick", 7.217, 9.169), ("soare clint", 4.367, 9.629), ("lares toing ducky", 1.902, 10.542)],
)
def test_starters_are_rated_by_the_classic_answers_that_they_leave(words, remaining, bits):
    rating = rate(words.split())
    assert (round(rating.remaining, 3), round(rating.bits, 3)) == (remaining, bits)


@pytest.mark.parametrize("start", [("fuzzy",), ("earnt", "slick")])
def test_rating_every_addition_at_once_agrees_with_rating_each(start):
    words = classic_answers()[::200]
    squares = squares_with_each(start, WordSet.of(words).against(classic_answers()))
    assert (squares / 2309).tolist() == [rate([*start, word]).remaining for word in words]


def test_the_best_word_to_add_completes_the_best_everyday_triple():
    assert best_addition(["slant", "robed"]) == rate(["slant", "robed", "chimp"])


def test_the_outright_best_match_exhaustive_searches():
    assert fewest_left(2, everyday=False)[0].remaining <= 4.282
    assert fewest_left(3, everyday=False)[0].remaining <= 1.418


@pytest.mark.parametrize("size", [1, 2, 3])
@pytest.mark.parametrize("everyday", [False, True])
def test_the_stored_lists_are_true_in_order_and_fit_to_suggest(size, everyday):
    ratings = fewest_left(size, everyday=everyday)
    assert len(ratings) >= 20
    assert list(ratings) == sorted(ratings, key=lambda rating: rating.remaining)
    assert all(rating.remaining == rate(rating.words).remaining for rating in ratings[:20])
    words = {word for rating in ratings for word in rating.words}
    assert words <= everyday_words() if everyday else words.isdisjoint(blocked_words())


UNLIMITED = Budget(math.inf, lambda: 0)


@pytest.mark.parametrize(
    ("words", "total"), [("salet", 7894), ("parse clint", 8302), ("earnt slick", 8542), ("slant robed chimp", 9600)]
)
def test_best_play_reaches_the_known_totals(words, total):
    start = search_total(words.split(), UNLIMITED)
    assert (start.total, start.lost, start.proven) == (total, 0, True)


def test_a_word_that_can_win_saves_a_guess_by_going_first():
    assert search_total(["clint", "parse"], UNLIMITED).total == 8303


def test_a_hurried_total_is_a_little_high_and_not_proven():
    start = search_total(["salet"], Budget(0, lambda: 0))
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
