from solver.wordle import current_odds, parse_turns
from solver.wordle.slips import likely_slip


def test_the_slip_may_be_in_an_earlier_row():
    slip = likely_slip(parse_turns("crane bbbby moist bybyg shout ggggg"), current_odds())
    assert (slip.row, slip.place, slip.mended[0].colours) == (0, 4, "bbbbb")


def test_no_slip_is_offered_when_one_tile_cannot_mend_it():
    assert likely_slip(parse_turns("crane gggbb crane bbbgg"), current_odds()) is None
