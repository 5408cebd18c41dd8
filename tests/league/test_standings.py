"""The ranking's rules, and seeded simulations of players whose skill is known."""

from datetime import date
from statistics import fmean

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from bot.games import BEE, GAMES, WORDLE
from bot.league.periods import PeriodKind
from bot.league.scores import Scores
from bot.league.standings import figure, standings, workings
from bot.league.titles import Contest
from tests.league.marks import MONDAY, scores

SEASONS = 300
JUNE = Contest(PeriodKind.MONTH.around(MONDAY), began=date.min)


def season(rng, skills, plays, days=30):
    """`plays` says who turns up, from each day's difficulty: a row of chances for each player."""
    difficulty = rng.normal(0, 0.55, days)
    luck = rng.normal(0, 0.8, (len(skills), days))
    guesses = np.clip(np.round(4 + np.array(skills)[:, None] + difficulty + luck), 1, 7)
    players, on = np.nonzero(rng.random(guesses.shape) < plays(difficulty))
    costs = guesses[players, on]
    return Scores(WORDLE, MONDAY.toordinal() + on, players, costs, costs < 7, costs.astype(int))


def mean_of(seasons, field, player):
    return np.mean([getattr(row, field) for rows in seasons for row in rows if row.player == player])


def test_playing_more_does_not_win_by_itself():
    rng = np.random.default_rng(2)
    turnout = np.array([[1], [0.45], [0.45], [0.8], [0.8]])
    seasons = [standings(season(rng, [0, 0, -0.4, 0, 0], lambda _: turnout)) for _ in range(SEASONS)]

    def beats_the_keen_one(player):
        orders = ([row.player for row in rows] for rows in seasons)
        return np.mean([order.index(player) < order.index(0) for order in orders])

    assert beats_the_keen_one(1) == pytest.approx(0.5, abs=0.08)
    assert beats_the_keen_one(2) > 0.8


def test_skipping_hard_days_does_not_pay():
    rng = np.random.default_rng(3)

    def only_player_0_skips(difficulty):
        return np.array([difficulty < 0, *[np.ones(30)] * 4])

    seasons = [standings(season(rng, [0] * 5, only_player_0_skips)) for _ in range(SEASONS)]
    assert mean_of(seasons, "average", 0) < mean_of(seasons, "average", 1) - 0.3
    assert mean_of(seasons, "gap", 0) == pytest.approx(mean_of(seasons, "gap", 1), abs=0.03)


def in_true_order(rows, skills):
    """Whether each pair of players comes out in the order of their skill."""
    true = skills[[row.player for row in rows]]
    return [a < b for n, a in enumerate(true) for b in true[n + 1 :]]


@pytest.mark.parametrize("shirkers", [0, 2])
@pytest.mark.parametrize("among", ["everyone", "those with half the puzzles"])
def test_a_month_finds_the_true_order_better_than_an_average_or_a_total(shirkers, among):
    """Eight players, who each turn up on 15% to 100% of days. Shirkers also skip the harder half of them."""
    rng = np.random.default_rng(4)
    right = {"ours": [], "average": [], "total": []}
    for _ in range(1000):
        skills, turnout = rng.normal(0, 0.35, 8), rng.uniform(0.15, 1, (8, 1))

        def plays(difficulty, turnout=turnout):
            return turnout * ((np.arange(8)[:, None] >= shirkers) | (difficulty < 0))

        month = season(rng, skills, plays)
        rows = standings(month) if among == "everyone" else [row for row in JUNE.standings(month) if row.place]
        by_id = sorted(rows, key=lambda row: row.player)  # So that a baseline's ties are not broken by our order.
        right["ours"] += in_true_order(rows, skills)
        right["average"] += in_true_order(sorted(by_id, key=lambda row: row.average), skills)
        right["total"] += in_true_order(sorted(by_id, key=lambda row: (row.average - 7) * row.games), skills)
    share = {name: round(fmean(pairs), 3) for name, pairs in right.items()}
    print(f"Pairs in their true order, among {among}, with {shirkers} shirkers:", share)
    assert share["ours"] > share["average"] > share["total"]


@given(st.lists(st.text("123456X.", max_size=9), min_size=1, max_size=5))
def test_the_figure_is_the_sum_that_a_player_would_do(players):
    games = [{day: int(mark.replace("X", "7")) for day, mark in enumerate(marks) if mark != "."} for marks in players]

    def group(day):
        that_day = [mine[day] for mine in games if day in mine]
        return fmean(that_day if len(that_day) > 1 else [score for mine in games for score in mine.values()])

    for row in standings(scores(*players)):
        by_hand = [score - group(day) for day, score in games[row.player].items()]
        assert row.gap == pytest.approx(fmean(by_hand), abs=1e-8)
        assert [day.gap for day in workings(scores(*players), row.player)] == pytest.approx(by_hand)


def test_days_played_alone_count():
    ada, bo = standings(scores("4422222", "43"))
    assert (ada.player, ada.place, bo.place) == (0, 1, 2)


@pytest.mark.parametrize(("regular", "lucky"), [("444", "1"), ("4" * 30, "11"), ("4" * 400, "1" * 29)])
def test_a_few_lucky_games_do_not_top_a_long_record(regular, lucky):
    assert [row.place for row in standings(scores(regular, lucky))] == [1, None]
    assert standings(scores(regular, lucky + "1"))[0].player == 1


def test_ties_share_a_place_and_the_days_win():
    assert [(row.place, row.wins) for row in standings(scores("3", "3", "4"))] == [(1, 1), (1, 1), (3, 0)]


def test_players_who_show_the_same_figure_share_a_place():
    first, second, third = standings(scores("3" * 300, "3" * 299 + "4", "6" * 300))
    assert first.gap < second.gap
    assert figure(WORDLE, first.gap) == figure(WORDLE, second.gap)
    assert (first.place, second.place, third.place) == (1, 1, 3)


def test_a_loss_counts_as_seven_and_never_wins_a_day():
    [row] = standings(scores("X3"))
    assert (row.average, row.wins) == (5, 1)


def test_times_compare_as_ratios():
    first, second = standings(scores("28", "44", game=GAMES["mini"]))
    assert first.place == second.place == 1


def test_where_more_is_better_the_higher_score_leads():
    waffle = GAMES["waffle"]
    leader, _ = standings(scores("1", "4", game=waffle))
    assert (leader.player, figure(waffle, leader.gap)) == (1, "1.50 stars better")


def test_points_decide_the_day_between_bee_players_of_one_rank():
    rows = standings(Scores.of(BEE, [([1], [0], 90, True, "Genius"), ([1], [1], 99, True, "Genius")]))
    assert [(row.place, row.wins) for row in rows] == [(1, 0), (1, 1)]
