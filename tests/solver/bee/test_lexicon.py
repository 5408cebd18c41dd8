import pytest
from hypothesis import given
from hypothesis import strategies as st

from solver.bee import Hive, Lexicon, parse_hive, solve


@pytest.fixture(scope="module")
def lexicon():
    return Lexicon.load()


@given(st.permutations("abcdefghi"), st.lists(st.text("abcdefghi", max_size=9)))
def test_the_index_finds_what_a_scan_would(letters, words):
    hive = Hive(letters[0], "".join(letters[1:7]))
    assert set(Lexicon.of(words).chances(hive)) == set(filter(hive.fits, words))


def test_the_shipped_lexicon_solves_a_hive(lexicon):
    solution = solve(parse_hive("ifmduhe"), lexicon)
    assert set(solution.pangrams) == {"humidified", "dehumidified"}
    assert {"humid", "died", "mime"} <= set(solution.words)
    assert not {"hid", "him", "heed", "feud"} & {*solution.words, *solution.long_shots}


def test_an_obscure_word_is_known_but_a_long_shot(lexicon):
    assert lexicon.knows("heid")
    assert "heid" in solve(parse_hive("ifmduhe"), lexicon).long_shots
    assert not lexicon.knows("dhei")


def test_plurals_are_likely_though_puzzles_seldom_have_an_s(lexicon):
    assert {"cats", "boats", "coats", "tosses"} <= set(solve(parse_hive("scatboe"), lexicon).words)
