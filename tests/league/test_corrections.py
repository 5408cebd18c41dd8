from datetime import date

import pytest

from bot.games import WORDLE, Result
from bot.league.corrections import is_garbled, players_purged, resembles


@pytest.mark.parametrize(
    ("name", "other", "alike"),
    [
        ("Ada", "ada quill", True),
        ("ada_quill", "Ada 🐝", True),
        ("🐝", "🐝", True),
        ("Ada", "Adam", False),
        ("Sam Hill", "Sam Ash", False),
        ("", "Ada", False),
    ],
)
def test_names_are_alike_if_one_begins_with_the_other_s_words(name, other, alike):
    assert resembles(name, other) == resembles(other, name) == alike


@pytest.mark.parametrize(
    ("text", "has_others", "garbled"),
    [
        ("WORDLE 2,011, phew", True, True),
        ("wordle 2 011", True, True),
        ("Wordl 2,011 3/6", True, True),
        ("Wordle 2,01 3/6", True, True),
        ("Wrdl\n⬛🟨⬛⬛⬛", False, True),
        ("Connections\n🟨🟨🟨🟨", True, False),
        ("Not my Wordle", False, False),
        ("Wordle 20110", False, False),
    ],
)
def test_an_edit_is_a_slip_if_the_grid_or_most_of_the_heading_is_left(text, has_others, garbled):
    result = Result("wordle", date(2026, 12, 21), 3, hard=True, grid="bybbb/bybbb/ggggg")
    assert is_garbled(text, WORDLE, result, has_others=has_others) == garbled


@pytest.mark.parametrize(("gone", "left", "players"), [({1, 2}, {4}, 1), ({2, 4}, {1}, 2), ({2, 4}, {1, 3}, 0)])
def test_a_sweep_leaves_no_message_between_those_that_it_took(gone, left, players):
    assert players_purged({1: 10, 2: 10, 4: 11}, gone, left) == players
