from dataclasses import replace
from datetime import UTC, date, datetime, timedelta
from zoneinfo import ZoneInfo

import pytest

from bot.league.app_recaps import DOUBTFUL, SURE, RecapFacts, place_recaps

NEW_YORK = ZoneInfo("America/New_York")


def december(day):
    return date(2026, 12, day)


def recap(streak, posted, **known):
    """`posted` is a day of December and a time in UTC."""
    posted_at = datetime.fromisoformat(f"2026-12-{posted}Z")
    return RecapFacts(int(posted_at.timestamp()), posted_at, streak, date.min, **known)


def days(*recaps, zone=UTC):
    return [placing.day.day for placing in sorted(place_recaps(recaps, zone), key=lambda one: one.recap.message_id)]


@pytest.mark.parametrize(
    ("recaps", "placed"),
    [
        pytest.param([(41, "20T23:40")], [19], id="the clock alone"),
        pytest.param([(41, "20T23:40"), (43, "23T08:00")], [20, 22], id="a later recap"),
        pytest.param([(40, "19T08:00"), (41, "21T03:00")], [18, 19], id="a player further west"),
        pytest.param([(40, "19T08:00"), (1, "21T07:30")], [18, 20], id="a reset streak"),
        pytest.param([(1, "19T11:00"), (1, "21T11:00")], [18, 20], id="a reset that lands near the old streak"),
        pytest.param([(7, "19T08:00"), (7, "19T08:01")], [18, 18], id="the same recap twice"),
        pytest.param([(40, "20T08:00"), (42, "21T07:30")], [18, 20], id="a streak that leaves one choice"),
        pytest.param([(40, "20T08:00"), (None, "20T23:40")], [19, 20], id="nobody won the day after a win"),
        pytest.param([(None, "21T03:00"), (1, "21T09:00")], [19, 20], id="nobody won the day before a win"),
    ],
)
def test_a_streak_places_its_recaps_together(recaps, placed):
    assert days(*(recap(*one) for one in recaps)) == placed


def test_breakfasts_outvote_a_first_recap_in_the_evening():
    month = [recap(1, "03T02:00"), *(recap(n, f"{n + 1:02}T13:00") for n in range(2, 31))]
    assert days(*month) == list(range(1, 31))


def test_breakfasts_outvote_a_member_in_the_next_zone():
    assert days(recap(5, "02T04:30"), recap(6, "03T13:00"), zone=NEW_YORK) == [1, 2]


@pytest.mark.parametrize(
    "known",
    [
        {"own_scores": {december(9): (1, 0)}},
        {"own_scores": {december(10): (0, 1)}},
        {"card_day": december(9)},
        {"answered_day": december(9)},
    ],
    ids=["the same score", "another score", "a card", "an answer"],
)
def test_one_fact_outranks_a_month_of_evenings(known):
    evenings = [recap(n, f"{n:02}T02:00") for n in range(3, 30)]
    assert days(*evenings) == list(range(2, 29))
    assert next(place_recaps(evenings, UTC)).lead < DOUBTFUL
    evenings[8] = replace(evenings[8], **known)
    assert days(*evenings) == list(range(1, 28))


@pytest.mark.parametrize("own_scores", [{december(9): (0, 1)}, {december(8): (1, 0)}], ids=["false", "by chance"])
def test_one_odd_paste_does_not_move_a_run_of_breakfasts(own_scores):
    assert days(recap(3, "10T08:00", own_scores=own_scores), recap(4, "11T08:00")) == [9, 10]


def test_the_clock_alone_is_never_sure():
    first = datetime(2026, 1, 1, 8, tzinfo=UTC)
    year = [RecapFacts(n, first + timedelta(days=n), n + 1, date.min) for n in range(365)]
    assert max(placing.lead for placing in place_recaps(year, UTC)) < SURE
