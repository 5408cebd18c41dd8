from datetime import UTC, date, datetime, time

import pytest

from bot.games import WORDLE
from bot.games.calendar import DAY
from bot.league.news import news
from bot.league.periods import Period
from bot.league.scores import Scores
from bot.league.streaks import current_streak


def december(*players):
    """Each player is a string with a character a day from the 1st: guesses, X for a loss, or a dot for no game."""
    rows = [
        ([date(2026, 12, 1).toordinal() + day], [player], None if mark == "X" else int(mark), mark != "X", "")
        for player, marks in enumerate(players)
        for day, mark in enumerate(marks)
        if mark != "."
    ]
    return Scores.of(WORDLE, rows)


def morning(scores, day, previous=None):
    """The news at 09:00 UTC on a day of December, or of January from 32."""
    at = datetime.combine(date(2026, 11, 30), time(9), UTC) + day * DAY
    return news(scores, at.date() - DAY, at, at - (day - previous) * DAY if previous else None, UTC)


@pytest.mark.parametrize(("marks", "streak"), [("444", 3), ("44.", 2), ("4..", 0), ("44X", 0), ("X44", 2), ("44.4", 2)])
def test_a_streak_holds_while_its_next_puzzle_can_still_count(marks, streak):
    assert current_streak(december(marks), oldest_open=date(2026, 12, 3)) == streak


def test_a_streak_is_told_at_its_milestones():
    assert [morning(december("4" * 12), day).reached for day in (5, 6, 7, 11)] == [{}, {0: 5}, {}, {0: 10}]


@pytest.mark.parametrize("marks", ["444444.4444", "444444X4444"])
def test_an_ended_streak_is_told_once_when_its_puzzle_can_no_longer_count(marks):
    # The puzzle of the 7th counts until noon UTC on the 9th.
    assert [morning(december(marks), day).ended for day in (8, 9, 10, 11)] == [{}, {}, {0: 6}, {}]


def test_the_day_is_measured_against_the_usual_and_moves_the_month():
    told = morning(december("34", "53", "47", ".2"), 3)
    assert (told.average, told.usual) == (4, 4)
    assert told.moves[2] == -2


def test_only_the_first_post_after_a_period_closes_crowns_its_winner():
    scores = december("3" * 6 + "5" * 30, "4" * 36)

    def crowns(day, previous):
        return [(c.span.period, [row.player for row in c.winners]) for c in morning(scores, day, previous).crowns]

    assert crowns(6, 5) == []
    assert crowns(7, 6) == crowns(9, 5) == [(Period.WEEK, [0])]
    assert crowns(8, 7) == []
    assert crowns(32, 31) == [(Period.MONTH, [1])]
