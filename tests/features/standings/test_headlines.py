from datetime import date

import pytest

from bot.features.standings.day import DayResults
from bot.features.standings.headlines import headline, stretch
from bot.games import WORDLE, Result
from bot.games.calendar import DAY
from tests.league.marks import scores

LAST = date(2026, 12, 20)


def history(*players, game=WORDLE):
    """A string a player, a character a day up to LAST: guesses, X for a loss, or a dot for no game."""
    days = max(map(len, players))
    return scores("", *(marks.rjust(days, ".") for marks in players), game=game, first=LAST - (days - 1) * DAY)


def told(*players, grid="", before=(), awaited=(), is_over=True):
    """The grid is the first player's."""
    results = {
        player: Result("wordle", LAST, None if mark == "X" else int(mark), mark != "X", grid=grid * (player == 1))
        for player, (*_, mark) in enumerate(players, 1)
        if mark != "."
    }
    daily = DayResults(LAST, [WORDLE], {WORDLE: results}, {1: "Ada", 2: "Bo", 3: "Cy"})
    news = headline([history(*players)], daily, before, awaited, is_over=is_over)
    return news and news.text


@pytest.mark.parametrize(
    ("players", "fact"),
    [
        (["41", "43"], "🎯 Wordle: **Ada** got it in one!"),
        (
            ["1" + "4" * 20 + "1", "1"],
            "🎯 Wordle: **Ada and Bo** got it in one! Nobody here had done as well in 3 weeks.",
        ),
        (["34" * 11 + "2", "4"], "🌟 That was **Ada**'s best Wordle in 23 games."),
        (["6" + "34" * 20 + "5", *["6" + "4" * 40 + "5"] * 2], "🧱 That was your hardest Wordle in 5 weeks."),
        (["2" + "4" * 40 + "3"] * 3, "🍰 That was your easiest Wordle in 5 weeks."),
        (["4" * 12 + "X", "4"], "🍂 A loss ended **Ada**'s Wordle streak at 12."),
        (["4" * 12 + ".", "4"], "🍂 A missed day ended **Ada**'s Wordle streak at 12."),
        (["4" * 25, "3"], "🔥 **Ada** has solved Wordle 25 days running."),
        (["4" + "." * 15 + "4", "4"], "👋 **Ada** is back after 2 weeks."),
    ],
)
def test_the_headline_is_the_most_remarkable_fact(players, fact):
    assert told(*players) == fact


@pytest.mark.parametrize(
    ("score", "grid", "fact"),
    [
        ("X", "bybbb" + "/gggbb" * 5, "😩 **Ada** lost after 5 rows of\n🟩🟩🟩⬛⬛"),
        ("6", "bbbbb" + "/bgggg" * 4 + "/ggggg", "😅 **Ada** escaped after 4 rows of\n⬛🟩🟩🟩🟩"),
        ("5", "bbbbb/ybbyb/byyyb/yybyb/ggggg", "✨ **Ada** had no green square in 4 rows, and then all five."),
        ("3", "bbbbb/bbbbb/ggggg", "✨ **Ada** had no green square in 2 rows, and then all five."),
        ("4", "bbbbb/ybbyb/byyyb/ggggg", None),
        ("4", "bbbbb/bgggg/bgggg/ggggg", None),
        ("3", "bbbby/yybbb/ggggg", None),
    ],
)
def test_a_grid_can_be_the_news(score, grid, fact):
    assert told(score, "4", grid=grid) == fact


@pytest.mark.parametrize(
    "players",
    [
        ["2" + "34" * 11 + "2", "4"],
        ["4442", "4"],
        ["3336", "4442"],
        ["4" * 40 + "5.445"] * 3,
        ["4" + "." * 60 + "45"] * 3,
        ["X", "6", "X"],
        ["4", "4", "4"],
        ["4" * 12 + "X4", "44"],
    ],
    ids=[
        "best equalled",
        "short record",
        "new leader",
        "as hard last week",
        "nobody played",
        "one solver",
        "tie",
        "old loss",
    ],
)
def test_what_is_not_so_or_is_in_the_table_makes_no_headline(players):
    assert told(*players) is None


def test_a_streak_is_not_lost_while_its_day_goes_on_or_the_apps_recap_is_awaited():
    assert told("4" * 12 + ".", "4", is_over=False) is None
    assert told("4" * 12 + ".", "4", awaited=[1]) is None


def test_a_kind_that_was_told_lately_gives_way_to_the_next():
    players = ("4" * 12 + "X", "1")
    assert told(*players, before=["feat"]).endswith("streak at 12.")
    assert told(*players, before=["feat", "lost"]) is None


@pytest.mark.parametrize(("days", "words"), [(30, "4 weeks"), (61, "8 weeks"), (62, "2 months"), (366, "a year")])
def test_a_stretch_of_time_is_never_overstated(days, words):
    assert stretch(days) == words
