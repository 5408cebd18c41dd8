import pytest

from solver.blocked import blocked_words
from solver.errors import Mistake
from solver.wordle import best_addition, best_starters, rate
from solver.wordle.feedback import WordSet
from solver.wordle.starters import squares_with_each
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
    assert best_starters(2, everyday=False)[0].remaining <= 4.282
    assert best_starters(3, everyday=False)[0].remaining <= 1.418


@pytest.mark.parametrize("size", [1, 2, 3])
@pytest.mark.parametrize("everyday", [False, True])
def test_the_stored_lists_are_true_in_order_and_fit_to_suggest(size, everyday):
    ratings = best_starters(size, everyday=everyday)
    assert len(ratings) >= 20
    assert list(ratings) == sorted(ratings, key=lambda rating: rating.remaining)
    assert all(rating.remaining == rate(rating.words).remaining for rating in ratings[:20])
    words = {word for rating in ratings for word in rating.words}
    assert words <= everyday_words() if everyday else words.isdisjoint(blocked_words())


@pytest.mark.parametrize("words", [[], ["crane"] * 4])
def test_a_start_is_one_to_three_words(words):
    with pytest.raises(Mistake, match="one, two or three words"):
        rate(words)
