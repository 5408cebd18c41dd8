"""The rules of data/blocked.txt, for whoever edits it. A failure lists the words to add."""

import re

import pytest

from solver.bee import Lexicon, parse_hive, solve
from solver.blocked import blocked_words, offensive_words
from solver.files import data_file

PREFIXES = ("", "be", "non", "out", "un")
ENDINGS = (
    "s es ed ing ings er ers y ie ies ier iest ily iness ish ishly ism isms ist ists dom doms hood ling lings like ly "
    "ness ery eries ry ic ical ize ized izing head heads ess"
)
# Each of these only looks like a form of a blocked word.
INNOCENT = """
abory aboy beaneries beanery bears begoy bemingling clitic clitter clitters cripes crippling fagottist fagottists
gypes gypsies gypsy hunkier japed japer japeries japers japery japes japing mingier mingiest mingily minginess
mingling minglings mings mingy monger mongers mongery munting muntings pinched pincher pinches pinching pinchings
shatter shatters shattery sheenier spiced spicer spiceries spicers spicery spices spicier spiciest spicily spiciness
spicing spicy spiked spiker spikers spikery spikes spikier spikiest spikily spikiness spiking spiky taigling tardier
tardies tardiest tardily tardy twattling twinked twinkie twinkies twinking twinkling twinkly unmingling wiggeries
wiggery wopped wopping
"""


def listed(name):
    return set(re.findall("[a-z]+", data_file(name).read_text("utf-8")))


def forms(word):
    stems = {word, word + word[-1], word.removesuffix("e")}
    return {
        prefix + stem + ending for prefix in PREFIXES for stem in stems for ending in ["", *ENDINGS.split()]
    } - stems


def test_every_form_of_a_blocked_word_is_blocked():
    known = listed("bee/words.tsv") | listed("wordle/guesses.txt")
    suspects = {form for word in blocked_words() for form in forms(word)} & known
    assert sorted(suspects - blocked_words() - set(INNOCENT.split())) == []


def test_a_slurs_derived_form_is_not_a_long_shot():
    solution = solve(parse_hive("gnierdl"), Lexicon.load())
    assert [word for word in solution.chances if word.startswith("nigger")] == []
    assert "niggled" in solution.words


@pytest.mark.parametrize("word", ["putas", "merde", "zambo", "poofs", "tards", "gypos"])
def test_offensive_wordle_guesses_are_blocked_whatever_their_language(word):
    assert word in listed("wordle/guesses.txt") & blocked_words()


def test_a_coarse_word_is_offensive_but_stays_in_the_bee():
    assert "porno" in offensive_words()
    assert solve(parse_hive("pornati"), Lexicon.load()).knows("porno")


def test_innocent_words_are_not_blocked():
    ordinary = {"domination", "cocktail", "raccoon", "snigger", "retardant", "shiitake", "negroni", "therapist"}
    assert offensive_words() & {*ordinary, *INNOCENT.split(), *listed("wordle/classic.txt")} == set()
