from dataclasses import replace
from functools import cache

import pytest

from bot.features.wordle.verdicts import Summary, comment, explanation, key_moment
from solver.wordle import Budget, classic_odds, played, review

GAMES = ["crane match patch batch", "waste stunk snort", "north bound model moldy", "flesh fiber force forge forte"]


@cache
def reviewed(game):
    return review(played(game.split()), game.split()[-1], classic_odds(), Budget(0, lambda: 0))


def test_the_guess_that_mattered_names_the_words_left_and_what_the_better_word_would_have_done():
    said = explanation(reviewed("slate catch match batch"))
    assert "BATCH, HATCH, MATCH, PATCH and WATCH were left" in said
    assert "couldn't be the answer, but tests" in said
    assert "and MATCH to 3.2" in said
    assert "(in 1 of them)" in said
    assert said.endswith("test as many of their untried letters as you can.")


def test_a_guess_that_could_not_be_the_answer_says_which_letter_ruled_it_out():
    assert "couldn't be the answer, as NORTH had ruled out N" in comment(reviewed("north bound model moldy"), 1)


@pytest.mark.parametrize("game", GAMES)
def test_a_cheap_guess_is_not_corrected_and_one_that_worked_only_on_average(game):
    for number, step in enumerate(reviewed(game).steps):
        said = comment(reviewed(game), number)
        corrected = f"{(step.everyday or '?').upper()} was better" in said
        assert not corrected or step.everyday_inaccuracy >= 0.1
        assert not corrected or step.after > 1 or "on average" in said


@pytest.mark.parametrize("game", GAMES)
def test_the_opening_line_names_luck_only_if_it_went_the_way_of_the_verdict(game):
    verdict, moment = Summary.of(reviewed(game)).verdict(), key_moment(reviewed(game))
    assert not (" lucky" in moment or "right way" in moment) or verdict.endswith(("good luck.", "great luck."))
    assert not ("unlucky" in moment or "wrong way" in moment) or verdict.endswith(("bad luck.", "rotten luck."))


def test_a_wasted_guess_names_the_one_word_left_and_says_to_heed_the_colours():
    said = explanation(reviewed("board field lipid lucid"))
    assert "LUCID was the only likely word left" in said
    assert "choose a word that fits all your clues" in said


def test_letters_are_given_as_the_reason_only_where_they_are_the_better_ones():
    said = explanation(reviewed("slate catch match batch"))
    step = max(reviewed("slate catch match batch").steps, key=lambda step: step.everyday_inaccuracy)
    worse_letters = replace(step, everyday_outlook=replace(step.everyday_outlook, tests=()))
    assert "of them)" in said
    assert "and MATCH puts" in explanation(replace(reviewed("slate catch match batch"), steps=(worse_letters,)))
