from datetime import date, timedelta

import pytest
from hypothesis import given
from hypothesis import strategies as st

from solver.bee import Archive, Lexicon, Puzzle, parse_hive, solve
from solver.bee.lexicon import shelve

HIVE = parse_hive("tplanig")
LEXICON = Lexicon.of(["plant", "tint", "gnat", "plating"])


def day(number):
    return date(2030, 1, 1) + timedelta(number)


def puzzle(number, letters, words):
    return Puzzle(day(number), parse_hive(letters), tuple(words.split()))


def test_known_letters_get_their_official_list():
    solution = solve(HIVE, LEXICON, Archive([puzzle(1, "tgilnap", "planting tilt")]))
    assert (solution.words, solution.pangrams, solution.long_shots) == (("planting", "tilt"), ("planting",), ())
    assert solution.official == day(1)


@pytest.mark.parametrize(("asked", "given_day"), [(None, day(2)), (day(1), day(1)), (day(3), day(2)), (day(9), day(2))])
def test_letters_that_ran_twice_get_the_list_of_the_day_asked_for_or_else_the_latest(asked, given_day):
    archive = Archive([puzzle(2, "tplanig", "plating"), puzzle(1, "tplanig", "planting"), puzzle(3, "ptlanig", "")])
    assert solve(HIVE, LEXICON, archive, asked).official == given_day


def test_a_day_without_a_puzzle_has_none():
    archive = Archive([known := puzzle(1, "tplanig", "plating")])
    assert (archive.on(day(1)), archive.on(day(2))) == (known, None)


def test_the_editor_overrules_the_lexicon_and_adds_to_it():
    solution = solve(HIVE, LEXICON, Archive([puzzle(1, "nitagxy", "gnat tian taxying")]))
    assert solution.words == ("gnat", "plant", "plating", "tian")
    assert solution.long_shots == ("tint",)
    assert solution.official is None


def test_the_latest_verdict_wins():
    archive = Archive([puzzle(2, "nitagxy", "tint"), puzzle(1, "nitagxz", "gnat")])
    assert solve(HIVE, LEXICON, archive).words == ("plant", "plating", "tint")


def test_a_pangram_that_the_editor_rejected_is_a_doubtful_last_resort():
    solution = solve(HIVE, LEXICON, Archive([puzzle(1, "ptlanig", "plant")]))
    assert (solution.pangrams, solution.doubtful) == (("plating",), True)


@pytest.mark.parametrize(("listed", "chance", "is_likely"), [("tilted", 0.1, True), ("", 0.7, False)])
def test_a_verdict_on_an_ed_form_sways_the_ing_form(listed, chance, is_likely):
    lexicon = Lexicon(shelve({"tilted": chance, "tilting": chance}))
    assert ("tilting" in solve(HIVE, lexicon, Archive([puzzle(1, "tiledxy", listed)])).words) == is_likely


hives = st.permutations("abcdefgh").map(lambda letters: parse_hive("".join(letters[:7])))


@given(hives, st.lists(hives, max_size=6), st.lists(st.text("abcdefgh", min_size=4, max_size=6)), st.randoms())
def test_verdicts_are_those_of_a_replay_of_every_puzzle(hive, past_hives, words, random):
    puzzles = [
        Puzzle(day(number), past, tuple(word for word in words if past.fits(word) and random.random() < 0.5))
        for number, past in enumerate(past_hives)
    ]
    fitting = list(filter(hive.fits, words))
    replayed = {word: word in past.words for past in puzzles for word in fitting if past.hive.fits(word)}
    archive = Archive(reversed(puzzles))
    assert [archive.verdict(word) for word in fitting] == [replayed.get(word) for word in fitting]
    assert archive.accepted(hive) == {word for word, accepted in replayed.items() if accepted}
