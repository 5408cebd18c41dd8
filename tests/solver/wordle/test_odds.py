from datetime import date

import pytest

from solver.blocked import offensive_words
from solver.errors import Mistake
from solver.wordle import candidates, classic_odds, current_odds, parse_turns
from solver.wordle.odds import likely_slips

DAY = date(2026, 1, 1)


def left(text, odds):
    return candidates(parse_turns(text), odds)


def test_the_classic_answers_are_equally_likely():
    assert len(classic_odds().weights) == 2309
    assert set(classic_odds().weights.values()) == {1}


def test_outsiders_come_after_classic_answers():
    assert left("night bgggg", current_odds()) == (*left("night bgggg", classic_odds()), "bight")


def test_a_used_answer_is_less_likely_but_still_possible():
    assert left("night bgggg", current_odds({DAY: "eight"}))[-1] == "eight"


def test_any_legal_word_is_a_last_resort():
    assert left("qajaq ggggg", current_odds()) == ("qajaq",)
    with pytest.raises(Mistake, match="No classic answer is left after QAJAQ"):
        left("qajaq ggggg", classic_odds())


@pytest.mark.parametrize("word", ["hight", "zight"])
def test_a_real_outsider_becomes_known(word):
    assert word not in left("night bgggg", current_odds())
    assert word in left("night bgggg", current_odds({DAY: word}))


def test_an_offensive_word_is_never_among_the_words_left():
    assert offensive_words().isdisjoint(current_odds().weights)
    with pytest.raises(Mistake, match="No word gives"):  # Only FUGLY fits.
        candidates(parse_turns("bugle bgggb"), current_odds())


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("moist bbbbb crane ggggy", "No word gives the colours of guess 2, CRANE"),
        ("crane gbbbb moist bbbbb clump bbbbb", "guess 3, CLUMP, don't fit with those of guess 1, CRANE"),
        ("ethic bbbbb mayor bbbbb puffs bbbbb", "guess 3, PUFFS, don't fit with the guesses before it"),
    ],
)
def test_colours_that_contradict_name_the_guess(text, message):
    with pytest.raises(Mistake, match=message):
        left(text, current_odds())


def test_the_slip_may_be_in_an_earlier_row():
    slip, *_ = likely_slips(parse_turns("crane bbbby moist bybyg shout ggggg"), current_odds())
    assert (slip.row, slip.place, slip.mended[0].colours) == (0, 4, "bbbbb")


def test_no_slip_is_offered_when_one_tile_cannot_mend_it():
    assert not likely_slips(parse_turns("crane gggbb crane bbbgg"), current_odds())
