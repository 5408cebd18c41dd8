"""Seeded simulations of players whose skill is known."""

import numpy as np
import pytest

from bot.games import GAMES, WORDLE
from bot.league.scores import Scores
from bot.league.standings import standings

SEASONS = 300


def season(rng, skills, plays, days=30):
    """`plays` says who turns up, from each day's difficulty: a row of chances for each player."""
    difficulty = rng.normal(0, 0.55, days)
    guesses = np.clip(
        np.round(4 + np.array(skills)[:, None] + difficulty + rng.normal(0, 0.8, (len(skills), days))), 1, 7
    )
    players, on = np.nonzero(rng.random(guesses.shape) < plays(difficulty))
    return Scores(on, players, guesses[players, on], guesses[players, on] < 7)


def table(*players, game=WORDLE):
    rows = [([day], [n], score, score is not None, "") for n, days in enumerate(players) for day, score in days.items()]
    return standings(Scores.of(game, rows))


def mean_of(rows, field, player):
    return np.mean([getattr(row, field) for season in rows for row in season if row.player == player])


@pytest.mark.parametrize("days", [3, 7, 30])
def test_one_lucky_game_never_tops_a_regular(days):
    rng = np.random.default_rng(1)
    for _ in range(SEASONS):
        s = season(rng, [0, 0.2, -0.2], lambda _: 1, days)
        lucky = Scores(np.append(s.days, 0), np.append(s.players, 9), np.append(s.costs, 1), np.append(s.solved, True))
        assert standings(lucky)[-1].player == 9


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
    assert mean_of(seasons, "rating", 0) == pytest.approx(mean_of(seasons, "rating", 1), abs=0.03)


@pytest.mark.parametrize("shirkers", [0, 2])
def test_a_month_finds_the_true_order_better_than_an_average_or_a_total(shirkers):
    """Eight players, who each turn up on 15% to 100% of days. Shirkers also skip the harder half of them."""
    rng = np.random.default_rng(4)
    right = {"ours": [], "average": [], "total": []}
    for _ in range(1000):
        skills, turnout = rng.normal(0, 0.35, 8), rng.uniform(0.15, 1, (8, 1))

        def plays(difficulty, turnout=turnout):
            return turnout * ((np.arange(8)[:, None] >= shirkers) | (difficulty < 0))

        rows = standings(season(rng, skills, plays))
        orders = {
            "ours": rows,
            "average": sorted(rows, key=lambda row: row.average),
            "total": sorted(rows, key=lambda row: (row.average - 7) * row.games),
        }
        for name, order in orders.items():
            true = skills[[row.player for row in order]]
            right[name].append(np.mean([a < b for n, a in enumerate(true) for b in true[n + 1 :]]))
    share = {name: round(float(np.mean(pairs)), 3) for name, pairs in right.items()}
    print(f"Pairs in their true order, with {shirkers} shirkers:", share)
    assert share["ours"] > share["average"] > share["total"]


def test_ties_share_a_place_and_the_days_win():
    rows = table({1: 3}, {1: 3}, {1: 4})
    assert [(row.place, row.wins) for row in rows] == [(1, 1), (1, 1), (3, 0)]


def test_a_loss_counts_as_seven_and_never_wins_a_day():
    [row] = table({1: None, 2: 3})
    assert (row.average, row.rating, row.wins) == (5, 5, 1)


def test_mini_times_compare_as_ratios():
    first, second = table({1: 20, 2: 200}, {1: 40, 2: 100}, game=GAMES["mini"])
    assert first.place == second.place == 1
