from datetime import date

import pytest

from bot.games import WORDLE, Result
from bot.games.calendar import DAY
from bot.league.news import FactKind, news
from tests.league.marks import scores

LAST = date(2026, 12, 20)


def history(*players, game=WORDLE):
    """A string a player, a character a day up to LAST: guesses, X for a loss, or a dot for no game."""
    days = max(map(len, players))
    return scores("", *(marks.rjust(days, ".") for marks in players), game=game, first=LAST - (days - 1) * DAY)


def told(*players, before=()):
    results = {
        player: Result("wordle", LAST, None if marks[-1] == "X" else int(marks[-1]), marks[-1] != "X")
        for player, marks in enumerate(players, 1)
        if marks[-1] != "."
    }
    return news([history(*players)], {WORDLE: results}, LAST, before)


@pytest.mark.parametrize(
    ("players", "kind", "player", "number"),
    [
        (["41", "43"], FactKind.FEAT, 1, 0),
        (["34" * 11 + "2", "4"], FactKind.PERSONAL_BEST, 1, 23),
        (["6" + "34" * 20 + "5", "6" + "4" * 40 + "5", "6" + "4" * 40 + "6"], FactKind.HARDEST, 0, 41),
        (["2" + "4" * 40 + "3"] * 3, FactKind.EASIEST, 0, 41),
        (["X", "6", "X"], FactKind.ONLY_SOLVER, 2, 3),
        (["X", "X"], FactKind.NOBODY, 0, 2),
        (["3336", "4442"], FactKind.NEW_LEADER, 2, 0),
        (["444444X", "4"], FactKind.STREAK_LOST, 1, 6),
        (["4" * 10, "3"], FactKind.STREAK, 1, 10),
        (["4", "4", "4"], FactKind.ALL_TIED, 0, 3),
        (["4" + "." * 15 + "4", "4"], FactKind.BACK, 1, 16),
        (["3", "4"], FactKind.TOP_SCORE, 1, 0),
    ],
)
def test_the_headline_is_the_most_remarkable_fact(players, kind, player, number):
    headline = told(*players).headline
    assert (headline.kind, headline.player, headline.number) == (kind, player, number)


@pytest.mark.parametrize(
    ("players", "kind"),
    [
        (["2" + "34" * 11 + "2", "4"], FactKind.PERSONAL_BEST),
        (["4442", "4"], FactKind.PERSONAL_BEST),
        (["4" * 40 + "5.445"] + ["4" * 40 + "5.445"] * 2, FactKind.HARDEST),
        (["4" + "." * 60 + "45"] * 3, FactKind.HARDEST),
    ],
    ids=["a best equalled", "a short record", "as hard last week", "two months in which nobody played"],
)
def test_what_is_not_so_is_not_said(players, kind):
    assert told(*players).headline.kind is not kind


def test_the_dullest_day_still_differs_from_the_posts_on_either_side():
    topics = []
    for _ in range(3):
        topics.append(told("4", before=topics).headline.topic)
    assert len(set(topics)) == 3


def test_a_loss_ends_a_streak_that_very_day_and_is_told_once():
    assert [(fact.kind, fact.player) for fact in told("444444X", "1").streaks] == [(FactKind.STREAK_LOST, 1)]
    later = told("444444X4", "41")
    assert not later.streaks


def test_the_group_s_streak_needs_one_solver_a_day():
    assert told("4X.4X4", "X4444.").group_streak == 6
    assert told("4X44", ".X..").group_streak == 2


def test_the_month_shows_who_moved():
    assert told("334", "553", "44X").moves[3] == -1
