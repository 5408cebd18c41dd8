from datetime import date, timedelta
from random import Random

import numpy as np
import pytest

from solver.files import data_file
from solver.wordle import colours
from solver.wordle.habits import FirstRow, read_habit
from solver.wordle.words import classic_answers, legal_words
from tools.bench.openers import KINDS, changing, no_habit, trial, typical
from tools.build.starters import habits as build


def day(number):
    return date(2026, 1, 1) + timedelta(number)


def starts(words, *, known=True):
    answers = Random(1).sample(classic_answers(), len(words))
    games = enumerate(zip(words, answers, strict=True))
    return [FirstRow(day(n), colours(word, answer), answer if known else None) for n, (word, answer) in games]


@pytest.mark.parametrize(
    ("kind", "games", "known", "least"), [(typical, 14, True, 18), (typical, 120, False, 16), (changing, 60, True, 18)]
)
def test_most_simulated_players_have_their_opener_named(kind, games, known, least):
    assert trial(kind, games, 20, known=known)["right"] >= least


def test_hardly_any_simulated_player_is_given_a_wrong_opener():
    assert sum(trial(kind, 14, 30, known=True)["wrong"] for kind in KINDS) <= 3
    assert trial(no_habit, 60, 30, known=False)["wrong"] <= 1


def test_no_games_name_nothing():
    assert read_habit([]).opener is None


def days(habit):
    return sorted(game.day for game in habit.games)


def test_a_change_is_dated_to_its_day_whatever_the_order_of_the_games():
    habit = read_habit(reversed(starts(["adieu"] * 30 + ["crony"] * 15)))
    assert (habit.opener, days(habit)) == ("crony", [day(number) for number in range(30, 45)])


@pytest.mark.parametrize("known", [True, False])
def test_a_year_of_one_word_all_counts_as_the_habit(known):
    assert len(read_habit(starts(["crane"] * 365, known=known)).games) == 365


def test_the_table_is_what_its_script_makes_of_todays_word_lists():
    words = sorted(legal_words())
    with np.load(data_file("wordle/habits.npz")) as stored:
        assert (stored["rows"][:, ::50] == build.row_chances(words[::50])).all()
        assert np.allclose(stored["prior"], build.prior(words, stored["rows"]), rtol=1e-4, atol=0)


def test_one_odd_day_is_not_a_change_and_is_not_counted_as_the_habit():
    habit = read_habit(starts(["crane"] * 20 + ["moist"] + ["crane"] * 2))
    assert (habit.opener, days(habit)[-3:]) == ("crane", [day(19), day(21), day(22)])


def test_a_player_who_gives_up_their_word_has_none():
    assert read_habit(starts(["crane"] * 30 + Random(2).sample(classic_answers(), 20))).opener is None


@pytest.mark.parametrize("known", [True, False])
def test_a_typed_word_outweighs_the_past_and_counts_from_its_day(known):
    habit = read_habit(starts(["crane"] * 126 + ["slate"] * 2, known=known), {day(126): "slate"})
    assert (habit.opener, habit.confirmed, days(habit)) == ("slate", True, [day(126), day(127)])


def test_a_typed_word_is_believed_until_the_grids_refute_it():
    assert read_habit(starts(["toner"] * 200, known=False), {day(0): "toner"}).opener == "toner"
    refuted = read_habit(starts(["toner"] * 5 + ["adieu"] * 12), {day(0): "toner"})
    assert (refuted.opener, refuted.confirmed) == ("adieu", False)


def test_confirming_a_word_that_the_grids_show_keeps_its_games():
    assert len(read_habit(starts(["crane"] * 30), {day(30): "crane"}).games) == 30


def test_a_typed_word_that_may_not_be_shown_is_ignored():
    assert read_habit([], {day(0): "bitch"}).opener is None
    assert read_habit([FirstRow(day(n), "bbbbb", word="bitch") for n in range(30)]).opener is None


def test_a_row_that_no_word_gives_tells_nothing():
    impossible = FirstRow(day(14), "ggggy", "shout")
    assert read_habit([*starts(["toner"] * 14), impossible]).opener == "toner"
