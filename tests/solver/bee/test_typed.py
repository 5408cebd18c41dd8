import pytest

from solver.bee import Lexicon, parse_hive, solve, split_words
from solver.bee.typed import meant


def test_pasted_words_may_have_any_separator_or_case():
    assert split_words("1. Humid,DIED;mime\r\n• ||hide||\u00a0humid_dime") == ["humid", "died", "mime", "hide", "dime"]


def test_the_games_own_labels_are_left_out():
    assert split_words("You have found 2 words\nFound\nConfounded (pangram)") == ["found", "confounded"]


def test_a_word_may_be_spelled_out():
    assert split_words("M I M E") == ["mime"]


@pytest.mark.parametrize(
    ("typed", "word"),
    [
        ("muddeid", "muddied"),
        ("mudied", "muddied"),
        ("muddiedd", "muddied"),
        ("huddied", "muddied"),
        ("humidif", None),
        ("mdudeid", None),
    ],
)
def test_only_a_word_one_slip_away_is_suggested(typed, word):
    assert meant(typed, solve(parse_hive("ifmduhe"), Lexicon.of(["muddied", "humidified"]))) == word
