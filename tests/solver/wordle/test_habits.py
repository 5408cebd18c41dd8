from datetime import date, timedelta
from random import Random

import pytest

from solver.wordle import colours
from solver.wordle.habits import FirstRow, Spell, TypedOpener, read_habits
from solver.wordle.words import classic_answers
from tools.bench.openers import KINDS, changing, no_habit, trial, typical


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
    assert read_habits([]).opener is None


def test_a_change_is_dated_to_its_day_whatever_the_order_of_the_games():
    habits = read_habits(reversed(starts(["adieu"] * 30 + ["crony"] * 15)))
    assert habits.spells == (Spell("crony", day(30), day(44)), Spell("adieu", day(0), day(29)))


def test_one_odd_day_is_not_a_change_and_is_not_counted_as_the_habit():
    games = starts(["crane"] * 20 + ["moist"] + ["crane"] * 2)
    habits = read_habits(games)
    assert habits.opener == "crane"
    assert [habits.word_in(game) for game in games[19:22]] == ["crane", None, "crane"]


def test_a_player_who_gives_up_their_word_has_none():
    habits = read_habits(starts(["crane"] * 30 + Random(2).sample(classic_answers(), 20)))
    assert habits.opener is None
    assert [spell.word for spell in habits.spells] == ["crane"]


def test_a_players_own_word_outweighs_their_past():
    habits = read_habits(starts(["crane"] * 100), [TypedOpener(day(100), "slate")])
    assert [spell.word for spell in habits.spells] == ["slate", "crane"]


def test_a_players_own_word_stands_until_the_grids_refute_it():
    assert read_habits(starts(["toner"] * 200, known=False), [TypedOpener(day(0), "toner")]).opener == "toner"
    assert read_habits(starts(["toner"] * 5 + ["adieu"] * 12), [TypedOpener(day(0), "toner")]).opener == "adieu"


def test_confirming_a_word_that_the_grids_show_keeps_its_games():
    assert read_habits(starts(["crane"] * 30), [TypedOpener(day(30), "crane")]).spells[0].first == day(0)


def test_a_typed_word_that_may_not_be_shown_is_ignored():
    assert read_habits([], [TypedOpener(day(0), "bitch")]).opener is None


def test_a_row_that_no_word_gives_tells_nothing():
    impossible = FirstRow(day(14), "ggggy", "shout")
    assert read_habits([*starts(["toner"] * 14), impossible]).opener == "toner"
