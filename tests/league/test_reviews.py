from datetime import UTC, date, datetime

import pytest

from bot.games import Result
from bot.league.reviews import certain_day, possible_days
from solver.wordle import played

SUN, MON, TUE = (date(2026, 12, day) for day in (20, 21, 22))
SAME, OTHER, NO_GRID = "bbbbb/bybyg/ggggg", "ybbbb/bybyg/ggggg", ""


@pytest.mark.parametrize(
    ("grids", "hour", "days", "certain"),
    [
        pytest.param({MON: SAME}, 7, [MON], True, id="it matches the newest puzzle on Earth"),
        pytest.param({MON: NO_GRID}, 7, [MON], True, id="its score does"),
        pytest.param({MON: SAME}, 21, [MON, TUE], False, id="a later puzzle is out"),
        pytest.param({MON: OTHER, TUE: SAME}, 21, [TUE], True, id="the player is a day ahead"),
        pytest.param({SUN: SAME, MON: SAME}, 7, [SUN, MON], False, id="two results match"),
        pytest.param({SUN: NO_GRID, MON: OTHER}, 7, [SUN], False, id="it may be today's with a typo"),
        pytest.param({}, 7, [SUN, MON], False, id="there is no result"),
        pytest.param({MON: OTHER}, 21, [TUE], False, id="a typo, or the next game"),
    ],
)
def test_a_games_puzzle_is_certain_only_if_it_can_be_no_other(grids, hour, days, certain):
    results = {day: Result("wordle", day, 3, grid=grid) for day, grid in grids.items()}
    now = datetime(2026, 12, 21, hour, tzinfo=UTC)
    assert possible_days(played(["crane", "moist", "shout"]), results, now) == days
    assert certain_day(days, results, [], now) == (days[0] if certain else None)


def test_a_known_answer_makes_a_day_certain_only_for_a_player_whose_result_matches():
    evening, results = datetime(2026, 12, 21, 21, tzinfo=UTC), {MON: Result("wordle", MON, 3, grid=SAME)}
    assert certain_day([MON, TUE], results, [MON], evening) == MON
    assert certain_day([MON, TUE], results, [TUE], evening) is None
