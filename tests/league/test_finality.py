from datetime import date

import pytest

from bot.games.calendar import DAY
from bot.league.finality import final_titles
from bot.league.periods import PeriodKind
from bot.league.titles import Contest
from tests.league.test_news import LAST, history

WEEK = Contest(PeriodKind.WEEK.around(LAST), began=date.min)


@pytest.mark.parametrize(
    ("players", "oldest_open", "winners"),
    [
        (["3333333", "4444444"], LAST - DAY, [(1,)]),
        (["3333334", "333333."], LAST - DAY, []),
        (["3333334", "333333."], LAST + DAY, [(2,)]),
        (["2222222", "555555."], LAST - DAY, [(1,)]),
        (["3333333", "4444444", "222...."], LAST - DAY, []),
    ],
    ids=["all are in", "a rival is yet to report", "too late for them", "they cannot catch up", "one could qualify"],
)
def test_a_title_is_final_once_no_late_result_can_move_it(players, oldest_open, winners):
    assert [title.winners for title in final_titles(WEEK, [history(*players)], oldest_open)] == winners
