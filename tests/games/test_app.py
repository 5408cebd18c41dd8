import json
from datetime import UTC, date, datetime
from zoneinfo import ZoneInfo

import pytest

from bot.games import WORDLE, Result
from bot.games.app import APP_ID, AppRecap, place_recap, read_app_share, read_playing, read_recap
from tests.cases import CASES_FOLDER

CASES = [json.loads(line) for line in (CASES_FOLDER / "recaps.jsonl").read_bytes().splitlines()]
NOON = datetime(2026, 12, 20, 12, tzinfo=UTC)


@pytest.mark.parametrize("case", [c for c in CASES if int(c["author_id"]) == APP_ID], ids=lambda case: case["id"])
def test_every_recap_gives_its_value(case):
    recap, expect = read_recap(case["text"]), case["expect"]
    if expect is None:
        assert recap is None
        return

    def resolve(player):
        ids = [int(member["id"]) for member in case["members"] if member["display_name"] == player]
        return ids[0] if len(ids) == 1 else player

    anchor = case["previous"] and (case["previous"]["streak"], WORDLE.day(case["previous"]["puzzle"]))
    day = place_recap(recap, datetime.fromisoformat(case["posted_at"]), ZoneInfo(case["guild_tz"]), anchor)
    assert (WORDLE.number(day), recap.streak) == (expect["puzzle"], expect["streak"])
    assert {resolve(player): guesses for player, guesses in recap.scores} == {
        score.get("name") or int(score["user_id"]): score["guesses"]
        for score in expect["results"] + expect["unresolved"]
    }


def test_an_at_sign_inside_a_name_does_not_split_it():
    recap = read_recap("Your group is on a 1,024 day streak!\n👑 3/6: @mo@home <@!7> @a\\\\b")
    assert recap == AppRecap(1024, (("mo@home", 3), (7, 3), ("a\\b", 3)))


@pytest.mark.parametrize(
    ("streak", "posted", "anchor", "day"),
    [
        pytest.param(41, "20T23:40", None, 19, id="the clock alone"),
        pytest.param(41, "20T23:40", (43, 22), 20, id="a later anchor"),
        pytest.param(41, "21T03:00", (40, 18), 19, id="a player further west"),
        pytest.param(1, "21T07:30", (40, 18), 20, id="a reset streak"),
        pytest.param(1, "21T11:00", (1, 18), 20, id="a reset that lands near the old streak"),
        pytest.param(42, "21T07:30", (40, 19), 20, id="a day that is not over anywhere"),
        pytest.param(None, "20T23:40", (40, 19), 20, id="nobody won the day after a win"),
        pytest.param(None, "21T03:00", (1, 20), 19, id="nobody won the day before a win"),
    ],
)
def test_the_streak_places_a_recap_when_the_clock_allows_it(streak, posted, anchor, day):
    anchor = anchor and (anchor[0], date(2026, 12, anchor[1]))
    posted_at = datetime.fromisoformat(f"2026-12-{posted}Z")
    assert place_recap(AppRecap(streak, ()), posted_at, UTC, anchor) == date(2026, 12, day)


@pytest.mark.parametrize(
    ("text", "name"),
    [
        ("Otter was playing", "Otter"),
        ("mo\\_the\\_moth is playing", "mo_the_moth"),
        ("Salt and Pepper was playing", "Salt and Pepper"),
        ("Otter and Blue Heron were playing", None),
        ("Otter and 2 others are playing", None),
    ],
)
def test_only_a_card_for_one_player_gives_a_name(text, name):
    assert read_playing(text) == name


def test_the_apps_share_needs_no_grid_but_keeps_one():
    day = date(2026, 12, 20)
    assert read_app_share("### Otter played **Wordle 2010 X/6** today", NOON) == Result("wordle", day, None, False)
    assert read_app_share("Wordle 2010 1/6\n🟩🟩🟩🟩🟩", NOON) == Result("wordle", day, 1, grid="ggggg")


@pytest.mark.parametrize("text", ["Wordle 1500 3/6", "Play now!"])
def test_an_app_share_without_a_current_result_gives_nothing(text):
    assert read_app_share(text, NOON) is None
