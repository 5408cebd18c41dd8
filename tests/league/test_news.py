from datetime import date

import pytest

from bot.games import WORDLE, Result
from bot.games.calendar import DAY
from bot.league.news import FactKind, headline
from tests.league.marks import contest, scores

LAST = date(2026, 12, 20)


def history(*players, game=WORDLE):
    """A string a player, a character a day up to LAST: guesses, X for a loss, or a dot for no game."""
    days = max(map(len, players))
    return scores("", *(marks.rjust(days, ".") for marks in players), game=game, first=LAST - (days - 1) * DAY)


def told(*players, grid="", before=(), awaited=(), today=LAST + DAY):
    """The grid is the first player's."""
    results = {
        player: Result("wordle", LAST, None if mark == "X" else int(mark), mark != "X", grid=grid * (player == 1))
        for player, (*_, mark) in enumerate(players, 1)
        if mark != "."
    }
    month = contest(kind="month", day=LAST, today=today)
    fact = headline([history(*players)], {WORDLE: results}, month, LAST, before, awaited)
    return fact and (fact.kind, fact.players, fact.number)


@pytest.mark.parametrize(
    ("players", "fact"),
    [
        (["41", "43"], (FactKind.FEAT, (1,), 0)),
        (["34" * 11 + "2", "4"], (FactKind.PERSONAL_BEST, (1,), 23)),
        (["6" + "34" * 20 + "5", "6" + "4" * 40 + "5", "6" + "4" * 40 + "6"], (FactKind.HARDEST, (), 41)),
        (["2" + "4" * 40 + "3"] * 3, (FactKind.EASIEST, (), 41)),
        (["3336", "4442"], (FactKind.NEW_LEADER, (2,), 0)),
        (["4" * 12 + "X", "4"], (FactKind.STREAK_LOST, (1,), 12)),
        (["4" * 12 + ".", "4"], (FactKind.STREAK_LOST, (1,), 12)),
        (["4" * 25, "3"], (FactKind.STREAK, (1,), 25)),
        (["4" + "." * 15 + "4", "4"], (FactKind.BACK, (1,), 16)),
    ],
)
def test_the_headline_is_the_most_remarkable_fact(players, fact):
    assert told(*players) == fact


@pytest.mark.parametrize(
    ("score", "grid", "fact"),
    [
        ("X", "bybbb" + "/gggbb" * 5, (FactKind.STUCK, (1,), 5)),
        ("6", "bbbbb" + "/bgggg" * 4 + "/ggggg", (FactKind.STUCK, (1,), 4)),
        ("4", "bbbbb/ybbyb/byyyb/ggggg", (FactKind.LAST_ROW, (1,), 4)),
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
        ["4" * 40 + "5.445"] * 3,
        ["4" + "." * 60 + "45"] * 3,
        ["X", "6", "X"],
        ["4", "4", "4"],
        ["4" * 12 + "X4", "44"],
    ],
    ids=["best equalled", "short record", "as hard last week", "nobody played", "one solver", "tie", "old loss"],
)
def test_what_is_not_so_or_is_in_the_table_makes_no_headline(players):
    assert told(*players) is None


def test_a_streak_is_not_lost_while_its_day_goes_on_or_the_apps_recap_is_awaited():
    assert told("4" * 12 + ".", "4", today=LAST) is None
    assert told("4" * 12 + ".", "4", awaited=[1]) is None


def test_a_kind_that_was_told_lately_gives_way_to_the_next():
    players = ("4" * 12 + "X", "1")
    assert told(*players, before=["feat"])[0] is FactKind.STREAK_LOST
    assert told(*players, before=["feat", "lost", "leader"]) is None
