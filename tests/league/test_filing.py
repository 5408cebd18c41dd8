from datetime import date

import pytest

from bot.games import Result
from bot.league.filing import Diary, possible_days
from solver.wordle import played

YESTERDAY, TODAY, TOMORROW = (date(2026, 12, day) for day in (20, 21, 22))
SAME, OTHER, NO_GRID = "bbbbb/bybyg/ggggg", "ybbbb/bybyg/ggggg", ""


@pytest.mark.parametrize(
    ("grids", "answers", "days"),
    [
        pytest.param({}, {}, [TODAY], id="before any paste"),
        pytest.param({YESTERDAY: SAME, TODAY: SAME}, {}, [TODAY], id="the newer of two that agree"),
        pytest.param({YESTERDAY: SAME, TODAY: OTHER}, {}, [YESTERDAY], id="today's is another game"),
        pytest.param({YESTERDAY: NO_GRID, TODAY: OTHER}, {}, [TODAY], id="a score alone does not take a typo"),
        pytest.param({YESTERDAY: SAME}, {}, [YESTERDAY, TODAY], id="colours alone do not say"),
        pytest.param({YESTERDAY: NO_GRID}, {}, [YESTERDAY, TODAY], id="nor does a score"),
        pytest.param({YESTERDAY: SAME}, {YESTERDAY: "shout"}, [YESTERDAY], id="its answer was yesterday's"),
        pytest.param({YESTERDAY: SAME}, {YESTERDAY: "spout"}, [TODAY], id="yesterday's answer was another"),
        pytest.param({TODAY: SAME}, {TODAY: "spout"}, [TODAY, TOMORROW], id="a correction, or the next game"),
        pytest.param({TODAY: NO_GRID}, {}, [TODAY, TOMORROW], id="today's score, or the next game's"),
        pytest.param({TODAY: OTHER}, {TODAY: "spout"}, [TODAY, TOMORROW], id="today's has been reviewed"),
        pytest.param({TODAY: OTHER}, {}, [TODAY], id="a typo in today's"),
        pytest.param({YESTERDAY: SAME, TODAY: SAME}, {YESTERDAY: "shout"}, [YESTERDAY, TODAY], id="filed early"),
    ],
)
def test_a_game_is_filed_only_under_a_day_that_is_certain(grids, answers, days):
    results = {day: Result("wordle", day, 3, grid=grid) for day, grid in grids.items()}
    assert possible_days(played(["crane", "moist", "shout"]), "shout", Diary(TODAY, TOMORROW, results, answers)) == days
