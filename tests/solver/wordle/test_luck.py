from datetime import date

import pytest

from solver.wordle import colours
from solver.wordle.habits import FirstRow, Habits, Spell, record
from solver.wordle.words import classic_answers

DAY = date(2026, 1, 1)
SALET = Habits("salet", 1, (Spell("salet", date.min, date.max),))


def start(answer):
    return FirstRow(DAY, colours("salet", answer), answer)


def test_luck_evens_out_over_all_the_answers():
    games = record(dict.fromkeys(map(start, classic_answers()), 4), SALET)
    assert games.games == 2309
    assert games.luck == pytest.approx(0, abs=1)


def test_a_row_that_leaves_one_word_saves_all_but_two_guesses():
    games = record({start("valet"): 3}, SALET)
    assert games.luck == pytest.approx(7894 / 2309 - 2, abs=0.02)


def test_a_blank_row_is_unlucky():
    games = record({start("mummy"): 3}, SALET)
    assert games.luck < 0


def test_games_with_no_known_opener_are_left_out():
    assert record({start("valet"): 3}, Habits(None, 0, ())) is None
