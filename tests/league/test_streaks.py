import pytest

from bot.games.calendar import DAY
from tests.league.marks import MONDAY, scores

FRIDAY = MONDAY + 4 * DAY
WEDNESDAY, THURSDAY = FRIDAY - 2 * DAY, FRIDAY - DAY


@pytest.mark.parametrize(
    ("marks", "streak"),
    [("44444", 5), ("4444.", 4), ("444444", 6), ("4444X", 0), ("444X4", 1), ("444..", 0), ("444.4", 1), (".", 0)],
)
def test_a_loss_or_a_missed_day_ends_a_streak_at_once(marks, streak):
    assert scores(marks).running_streak(today=FRIDAY) == streak


@pytest.mark.parametrize(
    ("marks", "offer"),
    [
        ("444.4", ([THURSDAY], 5)),
        ("444..", ([THURSDAY], 4)),
        ("44..4", ([WEDNESDAY, THURSDAY], 5)),
        ("X44.4", ([THURSDAY], 4)),
        ("4444.", None),
        ("4.444", None),
        ("44X.4", None),
        ("444.X", None),
        ("....4", None),
    ],
)
def test_a_late_paste_is_offered_only_if_it_can_count_and_would_restore_a_streak(marks, offer):
    assert scores(marks).rescue(today=FRIDAY, oldest_open=WEDNESDAY) == offer


def test_the_groups_streak_holds_while_anyone_solves_it():
    group = scores("44.X4", "4.4X.")
    assert [group.streak_on(MONDAY + n * DAY) for n in range(5)] == [1, 2, 3, 0, 1]
