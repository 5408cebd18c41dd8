import pytest
from hypothesis import given
from hypothesis import strategies as st

from solver.errors import Mistake
from solver.wordle import check_hard, colours, played
from solver.wordle.feedback import PATTERNS, WordSet

# Three letters, so that nearly every word repeats some.
words = st.lists(st.text("abz", min_size=5, max_size=5), min_size=1, max_size=8)


@pytest.mark.parametrize(
    ("guess", "answer", "expected"),
    [
        ("crane", "crane", "ggggg"),
        ("speed", "abide", "bbyby"),
        ("speed", "erase", "ybyyb"),
        ("geese", "those", "bbbgg"),
        ("allol", "lolly", "bygyy"),
        ("mummy", "madam", "gbybb"),
    ],
)
def test_greens_come_first_and_then_yellows_from_the_left(guess, answer, expected):
    assert colours(guess, answer) == expected


@given(words, words)
def test_colouring_in_bulk_agrees_with_colouring_one_at_a_time(guesses, answers):
    expected = [[PATTERNS.index(colours(guess, answer)) for guess in guesses] for answer in answers]
    assert WordSet.of(guesses).against(answers).tolist() == expected
    assert WordSet.of(answers).under(guesses[0]).tolist() == [row[0] for row in expected]


@pytest.mark.parametrize(
    ("game", "message"),
    [
        ("slate moist shout", "Guess 2, MOIST, breaks hard mode: its first letter must be S"),
        ("crane moist lucky shout", "Guess 3, LUCKY, breaks hard mode: its fifth letter must be T"),
        ("hairy moist shout", "Guess 2, MOIST, breaks hard mode: it must use H"),
        ("speed stern erase", "Guess 2, STERN, breaks hard mode: it must use E 2 times"),
    ],
)
def test_hard_mode_names_the_guess_that_ignores_a_clue(game, message):
    with pytest.raises(Mistake, match=message):
        check_hard(played(game.split()))


def test_hard_mode_allows_greys_again_and_yellows_in_the_same_place():
    check_hard(played(["hairy", "hairy", "shout"]))
