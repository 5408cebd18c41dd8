import json
from datetime import UTC, date, datetime

import pytest

from bot.games import Result
from bot.games.app import APP_ID, AppRecap, Progress, read_app_card, read_app_share, read_recap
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

    assert recap.streak == expect["streak"]
    assert {resolve(player): guesses for player, guesses in recap.scores} == {
        score.get("name") or int(score["user_id"]): score["guesses"]
        for score in expect["results"] + expect["unresolved"]
    }


def test_an_at_sign_inside_a_name_does_not_split_it():
    recap = read_recap("Your group is on a 1,024 day streak!\n👑 3/6: @mo@home <@!7> @a\\\\b")
    assert recap == AppRecap(1024, (("mo@home", 3), (7, 3), ("a\\b", 3)))


@pytest.mark.parametrize(
    ("text", "names"),
    [
        ("Otter was playing", ("Otter",)),
        ("mo\\_the\\_moth is playing", ("mo_the_moth",)),
        ("Salt and Pepper was playing", ("Salt and Pepper",)),
        ("Otter and Blue Heron were playing", ("Otter", "Blue Heron")),
        ("Otter and 2 others are playing", ("Otter",)),
    ],
)
def test_a_card_gives_its_names(text, names):
    assert read_app_card(text, "").names == names


@pytest.mark.parametrize(
    ("description", "progress"),
    [
        ("2 finished games", Progress.FINISHED),
        ("1 unfinished game", Progress.UNFINISHED),
        ("1 unfinished game and 1 finished game", Progress.MIXED),
        ("", Progress.UNKNOWN),
    ],
)
def test_a_card_s_description_says_whether_its_games_are_over(description, progress):
    assert read_app_card("Otter was playing", description).progress is progress


def test_the_apps_share_needs_no_grid_but_keeps_one():
    day = date(2026, 12, 20)
    assert read_app_share("### Otter played **Wordle 2010 X/6** today", NOON) == Result("wordle", day, None, False)
    assert read_app_share("Wordle 2010 1/6\n🟩🟩🟩🟩🟩", NOON) == Result("wordle", day, 1, grid="ggggg")


@pytest.mark.parametrize("text", ["Wordle 1500 3/6", "Play now!"])
def test_an_app_share_without_a_current_result_gives_nothing(text):
    assert read_app_share(text, NOON) is None


def test_an_app_share_may_be_as_late_as_the_server_allows():
    assert read_app_share("Wordle 2006 3/6", NOON) is None
    assert read_app_share("Wordle 2006 3/6", NOON, late_days=5).score == 3
