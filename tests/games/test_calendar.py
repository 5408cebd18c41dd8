from datetime import datetime

import pytest

from bot.games.calendar import newest_live, oldest_live, oldest_open


@pytest.mark.parametrize(
    ("now", "days"),
    [
        ("2026-12-20T09:59Z", (18, 19, 20)),
        ("2026-12-20T10:00Z", (18, 19, 21)),
        ("2026-12-20T12:00Z", (19, 20, 21)),
        ("2026-12-21T01:00+13:00", (19, 20, 21)),
    ],
)
def test_a_puzzle_is_live_while_its_date_is_today_somewhere_and_open_a_day_longer(now, days):
    moment = datetime.fromisoformat(now)
    assert (oldest_open(moment).day, oldest_live(moment).day, newest_live(moment).day) == days
