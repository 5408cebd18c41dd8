from datetime import UTC, datetime, time
from zoneinfo import ZoneInfo

import pytest
from hypothesis import given
from hypothesis import strategies as st

from bot.games.calendar import DAY
from bot.league.schedule import Schedule, parse_time
from solver.errors import Mistake


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("9:00", "09:00"),
        ("9am", "09:00"),
        ("21.30", "21:30"),
        ("9:30 P.M.", "21:30"),
        ("12am", "00:00"),
        ("12pm", "12:00"),
        ("0730", "07:30"),
        ("noon", "12:00"),
    ],
)
def test_times_are_read_as_people_type_them(typed, meant):
    assert parse_time(typed) == time.fromisoformat(meant)


@pytest.mark.parametrize("typed", ["25:00", "9:60", "13pm", "0am", "soon", "9:5"])
def test_other_times_are_mistakes(typed):
    with pytest.raises(Mistake, match="9am"):
        parse_time(typed)


@given(
    st.sampled_from(
        ["America/New_York", "Pacific/Auckland", "Australia/Lord_Howe", "America/Santiago", "America/Nuuk"]
    ),
    st.builds(time, st.sampled_from([0, 1, 2, 3, 11, 12, 23]), st.sampled_from([0, 30, 59])),
)
def test_a_year_of_posts_shows_each_day_once(zone, at):
    plan, moment, days = Schedule(1, at, ZoneInfo(zone)), datetime(2026, 1, 1, tzinfo=UTC), []
    for _ in range(365):
        moment = plan.next_after(moment)
        days.append(plan.board_at(moment))
    assert days == [days[0] + n * DAY for n in range(365)]
