from contextlib import suppress
from datetime import date

import pytest
from hypothesis import given
from hypothesis import strategies as st

from solver.errors import Mistake
from solver.wordle import Turn, current_odds, parse_turns, parse_words, played


@pytest.mark.parametrize(
    "text",
    [
        "crane bbbyg moist bbybg",
        "CRANE:BBBYG, Moist:bbYbG",
        "crane ...yg; moist --y-g",
        "crane …yg\nmoist —y_g",
        "crane...yg moist-bbybg",
        "crane ⬛⬛⬛🟨🟩 moist ⬜\ufe0f⬜\ufe0f🟨⬜\ufe0f🟩",
        "crane⬛⬛⬛🟦🟧moist ⬛ ⬛ 🟦 ⬛ 🟧",
    ],
)
def test_colours_may_be_letters_dots_or_squares(text):
    assert parse_turns(text) == (Turn("crane", "bbbyg"), Turn("moist", "bbybg"))


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (" ", "Give each guess and its colours"),
        ("crane", "CRANE has no colours"),
        ("crane moist bbygb", "CRANE has no colours"),
        ("crane bbygb crnae bbbbb", "CRNAE is not a word that Wordle accepts"),
        ("cranes bbygb", "CRANES is not a five-letter word"),
        ("crané bbygb", "CRANÉ is not a five-letter word"),
        ("crane bbyg", "CRANE needs five colours and has 4"),
        ("crane bbqgb", "can't read BBQGB as the colours of CRANE"),
        ("bbygb crane", "The colours BBYGB have no guess"),
        ("crane bbbbb " * 7, "7 guesses"),
    ],
)
def test_a_slip_is_named(text, message):
    with pytest.raises(Mistake, match=message):
        parse_turns(text)


@given(st.text())
def test_any_text_is_read_or_refused_as_a_mistake(text):
    for parse in (parse_turns, parse_words):
        with suppress(Mistake):
            parse(text)


def test_words_come_without_colours():
    assert parse_words("Earnt, SLICK") == ("earnt", "slick")
    with pytest.raises(Mistake, match="BBYGB looks like colours"):
        parse_words("crane bbygb")


def test_a_real_answer_is_legal_even_if_the_guess_list_lacks_it():
    odds = current_odds({date(2026, 1, 1): "zqzqz"})
    assert played(parse_words("crane zqzqz", odds), odds=odds)[-1] == Turn("zqzqz", "ggggg")


def test_the_last_word_is_the_answer_unless_the_game_was_lost():
    assert played(["moist", "shout"]) == (Turn("moist", "bybyg"), Turn("shout", "ggggg"))
    assert played(["moist"] * 6, "SHOUT") == (Turn("moist", "bybyg"),) * 6


@pytest.mark.parametrize(
    ("game", "answer", "message"),
    [
        ("shout crane shout", None, "Guess 1, SHOUT, is the answer"),
        ("crane moist", "shout", "a loss takes six guesses"),
        ("crane " * 7, "shout", "7 guesses"),
        ("crane " * 6, "shuot", "SHUOT is not a word"),
        ("", None, "Give the guesses"),
    ],
)
def test_a_game_that_could_not_have_been_played_is_refused(game, answer, message):
    with pytest.raises(Mistake, match=message):
        played(game.split(), answer)
