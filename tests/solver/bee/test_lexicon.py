import re

import pytest
from hypothesis import given
from hypothesis import strategies as st

from solver.bee import Hive, Lexicon, parse_hive, solve
from solver.blocked import blocked_words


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


def test_a_word_in_the_book_has_its_written_clue(lexicon):
    assert lexicon.clue("humidified") == lexicon.written["humidified"]


def test_another_word_has_a_definition_without_its_relatives(lexicon):
    assert lexicon.clue("retention").startswith("(noun) ")
    assert "retain" not in lexicon.clue("retention")


def test_no_definition_is_all_scaffolding(lexicon):
    empty = r"\) (in an? \[…\] manner|undergo \[…\]|make \(more\) \[…\]|the quality of being \[…\])\n"
    assert not re.findall(empty, lexicon.definitions.decode())


def test_a_word_with_no_definition_has_no_clue(lexicon):
    assert lexicon.clue("humidif") is None


def test_no_definition_holds_a_blocked_word_or_is_the_sense_of_a_slur(lexicon):
    clues = lexicon.definitions.decode().lower()
    assert blocked_words().isdisjoint(re.findall("[a-z]+", clues))
    assert not re.search("ethnic slur|(offensive|derogatory|disparaging) (term|name)", clues)


def test_ordinary_words_are_not_blocked():
    assert blocked_words().isdisjoint({"domination", "cocktail", "queen", "spade", "raccoon", "spice"})
