import pytest
from hypothesis import given
from hypothesis import strategies as st

from solver.bee import Hive, parse_hive
from solver.bee.hive import split_words
from solver.errors import Mistake

HIVE = Hive("i", "fmduhe")


@pytest.mark.parametrize(
    "text",
    [
        "ifmduhe",
        "IFMDUHE",
        "Ifmduhe",
        "i f m d u h e",
        "i,f,m,d,u,h,e",
        " I / FMDUHE\n",
        "fmd[i]uhe",
        "FMD (I) UHE",
        "fmd**i**uhe",
        "fmdIuhe",
        "FmdIuhe",
        "ｉｆｍｄｕｈｅ",
    ],
)
def test_letters_may_be_typed_in_many_ways(text):
    assert parse_hive(text) == HIVE


@pytest.mark.parametrize("text", ["fmduhe", "fmdiuhe", "Fmd[u]ihe"])
def test_a_center_given_apart_goes_with_six_letters_or_seven(text):
    assert parse_hive(text, center=" I ") == HIVE


@pytest.mark.parametrize(
    ("text", "center", "problem"),
    [
        ("", None, "I got 0"),
        ("ifmduh", None, "I got 6"),
        ("ifmduhex", None, "I got 8"),
        ("ifmduh", "i", "I got 6"),
        ("ifmduhh", None, "H more than once"),
        ("ifmduh3", None, "3 is a digit"),
        ("ifmduhé", None, "é is not a letter from A to Z"),
        ("[i]fm[d]uhe", None, "one center"),
        ("ifmduhe", "z", "Z, is not one of IFMDUHE"),
        ("ifmduhe", "if", "center is one letter"),
    ],
)
def test_a_mistake_names_the_problem(text, center, problem):
    with pytest.raises(Mistake, match=problem):
        parse_hive(text, center)


@given(st.text() | st.text("abcdefgHIJ[], ", min_size=7, max_size=10), st.none() | st.text(max_size=1))
def test_any_text_is_a_mistake_or_a_hive_that_survives_storage(text, center):
    try:
        hive = parse_hive(text, center)
    except Mistake:
        return
    assert len(set(hive.letters)) == 7
    assert parse_hive(hive.letters) == hive


@pytest.mark.parametrize(("word", "points"), [("mime", 1), ("humid", 5), ("humidified", 17)])
def test_four_letters_score_one_longer_words_their_length_and_pangrams_seven_more(word, points):
    assert HIVE.points(word) == points


@pytest.mark.parametrize(
    ("word", "fault"),
    [("hid", "is too short"), ("heed", "lacks the center letter, I"), ("diet", "uses T, not in the hive")],
)
def test_a_word_that_does_not_fit_is_told_why(word, fault):
    assert HIVE.fault(word) == fault


@given(st.text("ifmduhet", max_size=8))
def test_a_word_fits_when_it_has_no_fault(word):
    assert HIVE.fits(word) == (HIVE.fault(word) is None)


def test_pasted_words_may_have_any_separator_or_case():
    assert split_words("1. Humid,DIED;mime\r\n• ||hide||\u00a0humid_dime") == ["humid", "died", "mime", "hide", "dime"]


def test_the_games_own_labels_are_left_out():
    assert split_words("You have found 2 words\nFound\nConfounded (pangram)") == ["found", "confounded"]


def test_a_word_may_be_spelled_out():
    assert split_words("M I M E") == ["mime"]
