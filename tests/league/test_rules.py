import pytest
from hypothesis import given
from hypothesis import strategies as st

from bot.games.calendar import DAY
from bot.league.rules import Rules, Scoring
from bot.league.titles import titles
from tests.league import twin
from tests.league.marks import MONDAY, contest, scores

CHOICES = st.fixed_dictionaries(
    {"loss": st.sampled_from([None, 6, 6.5, 10]), "miss": st.sampled_from([None, 4, 7.5]), "dropped": st.integers(0, 6)}
)


@pytest.mark.parametrize("scoring", Scoring)
@given(st.lists(st.text("123456X.", max_size=7), min_size=1, max_size=5), CHOICES, st.integers(0, 7))
def test_each_scoring_agrees_with_the_sum_that_a_player_would_do(scoring, players, choices, days_over):
    week = {n: {day: mark for day, mark in enumerate(marks) if mark != "."} for n, marks in enumerate(players)}
    table = contest(scoring, today=MONDAY + days_over * DAY, **choices).table(scores(*players))
    by_hand = twin.figures(week, table.contest.rules, days_over)
    assert {row.player: row.value for row in table.rows} == pytest.approx({n: float(v) for n, v in by_hand.items()})
    assert [row.value for row in table.placed] == sorted(row.value for row in table.placed)

    finished = contest(scoring, **choices).table(scores(*players))
    assert {player for title in titles([finished]) for player in title.winners} == twin.winners(
        week, finished.contest.rules
    )


def test_rules_come_back_from_storage_as_they_were():
    rules = Rules(Scoring.GOLF, 6.5, None, 2, 18, 739970)
    assert Rules.from_json(rules.to_json()) == rules
