from datetime import date

import pytest

from bot.games import WORDLE
from bot.league.corrections import is_purge, names_puzzle, resembles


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
    ("text", "named"),
    [("WORDLE 2,011, phew", True), ("wordle 2 011", True), ("Not my Wordle", False), ("Wordle 20110", False)],
)
def test_a_message_names_a_puzzle_by_its_game_and_number(text, named):
    assert names_puzzle(text, WORDLE, date(2026, 12, 21)) == named


@pytest.mark.parametrize(("gone", "purge"), [(set(), False), ({1, 2}, False), ({2, 3}, True), ({1, 3}, False)])
def test_a_purge_is_an_unbroken_run_by_several_authors(gone, purge):
    assert is_purge({1: 10, 2: 10, 3: 11}, gone) == purge
