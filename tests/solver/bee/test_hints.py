import pytest
from hypothesis import given
from hypothesis import strategies as st

from solver.bee import Hive, Lexicon, ladder

LEXICON = Lexicon.load()
FULL_SETS = sorted(letters for letters in LEXICON.shelves if len(letters) == 7)


def rungs(word):
    return {hint.rung.value: hint.text for hint in ladder(word, LEXICON)}


def test_each_rung_gives_away_a_little_more():
    assert list(rungs("humidified").items()) == [
        ("Length", "10 letters"),
        ("First letter", "H · · · · · · · · ·"),
        ("Repeats", "D twice, I 3 times"),
        ("Clue", LEXICON.clue("humidified")),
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
    outline = ladder(word, LEXICON)[-1].text.lower().split()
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
