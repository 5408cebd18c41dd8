import pytest
from hypothesis import given
from hypothesis import strategies as st

from solver.bee import Hive, Lexicon
from solver.bee.hints import clue, ladder
from tools.build.bee.book import read_book

LEXICON = Lexicon.load()
FULL_SETS = sorted(letters for letters in LEXICON.shelves if len(letters) == 7)


def rungs(word):
    return dict(ladder(word))


def test_each_rung_gives_away_a_little_more():
    assert list(rungs("humidified").items()) == [
        ("Length", "10 letters"),
        ("First letter", "H · · · · · · · · ·"),
        ("Repeats", "D twice, I 3 times"),
        ("Clue", clue("humidified")),
        ("Opening", "H U M I · · · · · ·"),
        ("Ending", "H U M I · · · I E D"),
    ]


@pytest.mark.parametrize(("word", "absent"), [("hide", "Ending"), ("fumhide", "Clue"), ("holiday", "Repeats")])
def test_a_rung_with_nothing_to_say_is_left_out(word, absent):
    assert absent not in rungs(word)


def test_a_plain_words_ladder_starts_with_its_clue():
    assert list(rungs("humid"))[:4] == ["Clue", "Length", "First letter", "Repeats"]


@given(st.text("ifmduhe", min_size=4, max_size=20))
def test_the_rungs_together_leave_two_letters_unplaced(word):
    outline = ladder(word)[-1][1].lower().split()
    assert outline.count("·") >= 2
    assert all(shown in (letter, "·") for shown, letter in zip(outline, word, strict=True))


@given(st.sampled_from(FULL_SETS), st.data())
def test_no_hint_to_any_word_of_a_hive_contains_one_of_its_pangrams(letters, data):
    center = data.draw(st.sampled_from(letters))
    hive = Hive(center, letters.replace(center, ""))
    words = list(LEXICON.chances(hive))
    pangrams = list(filter(hive.is_pangram, words))
    for word in [*pangrams, data.draw(st.sampled_from(words))]:
        text = str(rungs(word)).lower()
        assert not [pangram for pangram in pangrams if pangram in text]


def test_a_word_has_the_clue_that_the_book_gives_it():
    entries = [entry for entry in read_book() if entry.clue]
    sample = [*entries[::100], entries[-1]]
    assert [clue(entry.word) for entry in sample] == [entry.clue for entry in sample]


@pytest.mark.parametrize("word", ["retriever", "tosses", "atlatl"])
def test_words_with_e_and_r_or_an_s_and_long_shots_have_clues(word):
    assert clue(word)


@pytest.mark.parametrize(("word", "stem", "ending"), [("holidays", "holiday", "S"), ("hotboxes", "hotbox", "ES")])
def test_a_word_with_no_clue_of_its_own_borrows_one_from_the_word_without_its_s(word, stem, ending):
    assert clue(word) == f"{clue(stem)} (then add {ending})"


@pytest.mark.parametrize("word", ["humidif", "humidifs", "ssss"])
def test_a_word_outside_the_book_has_no_clue(word):
    assert clue(word) is None
