import pytest

from solver.errors import Mistake
from solver.wordle.assessments import parse_starts


@pytest.mark.parametrize("between", [" vs ", " VS. ", " v ", " versus ", " or ", ", vs "])
def test_two_starts_are_read_however_they_are_set_against_each_other(between):
    assert parse_starts(f"Earnt Slick{between}lares,toing") == [("earnt", "slick"), ("lares", "toing")]


def test_words_that_hold_a_separator_are_one_start():
    assert parse_starts("vivid orate") == [("vivid", "orate")]


@pytest.mark.parametrize(
    ("text", "hard", "advice"),
    [
        ("crane crane", False, "CRANE is there twice"),
        ("salet vs", False, "on each side"),
        ("salet vs adieu vs crane", False, "two starts at a time"),
        ("salet vs adeiu", False, "ADEIU"),
        ("slant robed chimp fuzzy", False, "one, two or three words"),
        ("earnt slick", True, "Give one word, or leave hard mode off"),
    ],
)
def test_a_slip_says_how_to_mend_it(text, hard, advice):
    with pytest.raises(Mistake, match=advice):
        parse_starts(text, hard=hard)
