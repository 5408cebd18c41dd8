"""The ranking's rules, and seeded simulations of players whose skill is known."""

from datetime import date
from statistics import fmean

import numpy as np
import pytest

from bot.games import BEE, GAMES, WORDLE, Result
from bot.games.calendar import DAY
from bot.league.rules import PeriodKind, Rules
from bot.league.scores import Scores
from tests.league.marks import MONDAY, contest, scores

SEASONS = 300
JUNE = contest("margin", "month")


def standings(played, scoring="margin"):
    return contest(scoring, "all").table(played).rows


def shown(table):
    return [(row.player, row.place, table.method.show(row.value)) for row in table.rows]


def season(rng, skills, plays, days=30):
    """`plays` says who turns up, from each day's difficulty: a row of chances for each player."""
    difficulty = rng.normal(0, 0.55, days)
    luck = rng.normal(0, 0.8, (len(skills), days))
    guesses = np.clip(np.round(4 + np.array(skills)[:, None] + difficulty + luck), 1, 7)
    players, on = np.nonzero(rng.random(guesses.shape) < plays(difficulty))
    costs = guesses[players, on]
    return Scores(
        WORDLE, MONDAY.toordinal() + on, players, np.full(len(costs), None), costs, costs < 7, costs.astype(int)
    )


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


def test_skipping_hard_days_pays_under_the_average_and_not_under_the_margin():
    rng = np.random.default_rng(3)

    def only_player_0_skips(difficulty):
        return np.array([difficulty < 0, *[np.ones(30)] * 4])

    months = [season(rng, [0] * 5, only_player_0_skips) for _ in range(SEASONS)]
    averages, margins = ([standings(month, scoring) for month in months] for scoring in ("average", "margin"))
    assert mean_of(averages, "value", 0) < mean_of(averages, "value", 1) - 0.3
    assert mean_of(margins, "value", 0) == pytest.approx(mean_of(margins, "value", 1), abs=0.03)


def in_true_order(rows, skills):
    """Whether each pair of players comes out in the order of their skill."""
    true = skills[[row.player for row in rows]]
    return [a < b for n, a in enumerate(true) for b in true[n + 1 :]]


@pytest.mark.parametrize("shirkers", [0, 2])
@pytest.mark.parametrize("among", ["everyone", "those with half the puzzles"])
def test_the_margin_ranks_as_well_as_the_average_and_better_if_players_skip_hard_days(shirkers, among):
    """Eight players, who each turn up on 15% to 100% of days. Shirkers also skip the harder half of them."""
    rng = np.random.default_rng(4)
    right = {"margin": [], "average": [], "total": []}
    for _ in range(400):
        skills, turnout = rng.normal(0, 0.35, 8), rng.uniform(0.15, 1, (8, 1))

        def plays(difficulty, turnout=turnout):
            return turnout * ((np.arange(8)[:, None] >= shirkers) | (difficulty < 0))

        month = season(rng, skills, plays)
        rows = standings(month) if among == "everyone" else JUNE.table(month).placed
        average = {row.player: row.value for row in standings(month, "average")}
        by_id = sorted(rows, key=lambda row: row.player)  # So that a baseline's ties are not broken by our order.
        right["margin"] += in_true_order(rows, skills)
        right["average"] += in_true_order(sorted(by_id, key=lambda row: average[row.player]), skills)
        right["total"] += in_true_order(sorted(by_id, key=lambda row: (average[row.player] - 7) * row.games), skills)
    share = {name: round(fmean(pairs), 3) for name, pairs in right.items()}
    print(f"Pairs in their true order, among {among}, with {shirkers} shirkers:", share)
    assert share["margin"] > share["average"] - (0 if shirkers else 0.01) > share["total"]


def test_golf_adds_up_strokes_against_par_with_losses_and_missed_days():
    table = contest("golf").table(scores("3344434", "44X4444", "4444444", "2.22..."))
    assert shown(table) == [(0, 1, "-3"), (2, 2, "E"), (1, 3, "+2.5"), (3, 4, "+6")]


def test_points_run_from_six_down_and_a_loss_or_a_miss_earns_none():
    assert shown(contest("points").table(scores("16X", "6", "X"))) == [
        (0, 1, "7 points"),
        (1, 2, "1 point"),
        (2, 3, "0 points"),
    ]


def test_today_is_not_missed_until_it_is_over():
    assert shown(contest("golf", today=MONDAY + DAY).table(scores("3", "44"))) == [(0, 1, "-1"), (1, 2, "E")]


def test_a_weeks_best_five_count_when_two_days_are_dropped():
    table = contest("points", dropped=2).table(scores("33333XX", "4444422", "33333"))
    assert shown(table) == [(0, 1, "20 points"), (2, 1, "20 points"), (1, 3, "19 points")]


def test_a_long_good_record_is_above_two_middling_games():
    table = contest(kind="month", today=MONDAY + 14 * DAY).table(scores("22222222223333", "." * 12 + "33"))
    assert shown(table) == [(0, 1, "2.29"), (1, 2, "3.00")]


@pytest.mark.parametrize(("game", "kind"), [("wordle", "year"), ("wordle", "all"), ("connections", "week")])
def test_the_average_stands_in_where_golf_does_not_fit(game, kind):
    assert shown(contest("golf", kind).table(scores("12", game=GAMES[game]))) == [(0, 1, "1.50")]


def test_weeks_begin_on_any_weekday_and_rounds_on_any_day():
    week = Rules(start=4).period(PeriodKind.WEEK, MONDAY)
    assert (week.first, week.last) == (date(2026, 5, 28), date(2026, 6, 3))
    rounds = Rules(length=9, start=MONDAY.toordinal())
    assert [rounds.period(PeriodKind.WEEK, MONDAY + n * DAY).name for n in (-1, 8, 9)] == [
        "round from 23 May 2026",
        "round from 1 Jun 2026",
        "round from 10 Jun 2026",
    ]


@pytest.mark.parametrize(("chaser", "needs"), [("444444", 3), ("444445", 2), ("444466", 0)])
def test_what_second_place_needs_on_the_last_day(chaser, needs):
    assert contest("golf", today=MONDAY + 6 * DAY).table(scores("344444", chaser)).to_catch_up(1) == needs


def test_a_place_is_for_those_who_can_still_win_the_title():
    def placed(days_gone):
        return [row.player for row in contest(today=MONDAY + days_gone * DAY).table(scores("44444", "22")).placed]

    assert placed(5) == [1, 0]
    assert placed(6) == [0]


def test_everyone_has_a_place_when_nobody_can_win_the_title():
    assert [row.place for row in contest().table(scores("4", "3")).rows] == [1, 2]


@pytest.mark.parametrize("days_gone", [5, 6, 7])
def test_the_only_player_who_can_reach_a_title_does_not_lead_those_who_have_done_better_since(days_gone):
    week = scores(*(marks[:days_gone] for marks in ("...4544", "....334", "....443")))
    table = contest(today=MONDAY + days_gone * DAY).table(week)
    assert (table.leaders, len(table.placed), table.is_contested) == ((1,), 3, False)


def test_days_played_alone_count():
    ada, bo = standings(scores("4422222", "43"))
    assert (ada.player, ada.place, bo.place) == (0, 1, 2)


@pytest.mark.parametrize(("regular", "lucky"), [("444", "1"), ("4" * 30, "11"), ("4" * 400, "1" * 29)])
def test_a_few_lucky_games_do_not_top_a_long_record(regular, lucky):
    assert [row.place for row in standings(scores(regular, lucky))] == [1, None]
    assert standings(scores(regular, lucky + "1"))[0].player == 1


def test_players_who_show_the_same_figure_share_a_place():
    table = contest(kind="all").table(scores("3" * 300, "3" * 299 + "4", "6" * 300))
    assert shown(table) == [(0, 1, "3.00"), (1, 1, "3.00"), (2, 3, "6.00")]


def test_times_are_averaged_plainly_and_compare_as_ratios_under_the_margin():
    times = scores("28", "44", game=GAMES["mini"])
    assert shown(contest().table(times)) == [(1, 1, "0:04"), (0, 2, "0:05")]
    assert [row.place for row in standings(times)] == [1, 1]


def test_where_more_is_better_the_higher_score_leads():
    assert shown(contest().table(scores("1", "4", game=GAMES["waffle"]))) == [(1, 1, "4.00"), (0, 2, "1.00")]


def test_bee_players_whose_averages_round_to_one_rank_do_not_tie():
    genius, amazing = Result("bee", MONDAY, 90, rank="Genius"), Result("bee", MONDAY, 70, rank="Amazing")
    played = Scores.of(BEE, [(genius, [1, 2, 3, 1, 2], [0, 0, 0, 1, 1]), (amazing, [3], [1])])
    assert shown(contest(kind="all").table(played)) == [(0, 1, "Genius (1.00)"), (1, 2, "Genius (1.33)")]
