import math
from itertools import pairwise

import pytest
from hypothesis import given
from hypothesis import strategies as st

from bot.games import BEE, GAMES, Result
from bot.games.lessons import taught
from bot.games.scales import MOST_BARS, Time
from bot.games.teaching import learn
from solver.errors import Mistake
from tests.games.shares import DAY

POINTS = taught(learn("Putter #5 -2", "-2", DAY))
SCORED = [game for game in (*GAMES.values(), POINTS) if game is not BEE]


@pytest.mark.parametrize(
    ("key", "gap", "words"),
    [
        ("wordle", -0.42, "0.4 guesses better"),
        ("wordle", 0.04, ""),
        ("mini", math.log(1.12), "12% slower"),
        ("bee", 0.5, "0.5 ranks worse"),
        ("timeguessr", -1200.4, "1,200 points better"),
        ("contexto", math.log(0.5), "50% better"),
    ],
)
def test_a_gap_is_told_in_the_games_own_unit(key, gap, words):
    assert GAMES[key].scale.show_gap(gap, 1) == words


@pytest.mark.parametrize(
    ("key", "cell", "score"),
    [
        ("wordle", "4/6*", 4),
        ("wordle", "7", None),
        ("wordle", " X/6", None),
        ("mini", "1:39", 99),
        ("mini", "1m 39s", 99),
        ("mini", "0:12.5", 12.5),
        ("mini", "99.0", 99),
        ("mini", "12.345", 12.345),
        ("timeguessr", "41\xa0206", 41206),
    ],
)
def test_a_cell_is_read_as_sheets_write_it(key, cell, score):
    assert GAMES[key].read_score(cell) == score


def test_a_cell_that_is_no_score_is_told_what_one_is():
    with pytest.raises(Mistake, match="1 to 6 guesses"):
        GAMES["wordle"].read_score("four")


@given(st.decimals(-999_999, 999_999, places=2))
def test_a_score_is_written_and_read_back_exactly(exact):
    score = float(exact)
    assert POINTS.read_score(str(score)) == score


@pytest.mark.parametrize("game", SCORED, ids=lambda game: game.key)
def test_the_better_score_comes_first_and_a_loss_last(game):
    low, high = (game.result(DAY, score) for score in (game.scale.least, game.scale.most))
    best_first = [high, low] if game.scale.higher else [low, high]
    best_first += [game.result(DAY, None)] if game.can_lose else []
    assert all(game.order(better) < game.order(worse) for better, worse in pairwise(best_first))


def test_bee_players_of_one_rank_are_ordered_by_points():
    results = [Result("bee", DAY, points, rank=rank) for points, rank in ((99, "Genius"), (91, "Genius"), (95, "Nice"))]
    assert BEE.order(results[0]) < BEE.order(results[1]) < BEE.order(results[2])


@given(st.sampled_from(SCORED), st.data())
def test_a_chart_has_few_bars_that_hold_every_result_and_an_axis_of_distinct_labels(game, data):
    scores = data.draw(st.lists(st.integers(game.scale.least, game.scale.most), min_size=1))
    spread = game.spread([game.result(DAY, score) for score in scores])
    assert (sum(spread.values()), len(spread) <= MOST_BARS + 1) == (len(scores), True)
    costs = [game.cost(score, "") for score in scores]
    axis = game.axis(min(costs), max(costs))
    assert min(axis) <= min(costs) <= max(costs) <= max(axis)
    assert len(set(axis.values())) == len(axis) > 1


@pytest.mark.parametrize("game", SCORED, ids=lambda game: game.key)
def test_a_run_of_one_extreme_score_still_has_an_axis(game):
    for score in (game.scale.least, game.scale.most, game.scale.loss or game.scale.least):
        cost = game.cost(score, "")
        assert len(set(game.axis(cost, cost).values())) > 1


def test_the_bees_axis_names_each_rank_once():
    assert list(BEE.axis(1, 1).values()) == ["Genius", "Amazing"]


@pytest.mark.parametrize(
    ("result", "name"),
    [
        (Result("wordle", DAY, 1), "it in one"),
        (Result("wordle", DAY, 2), None),
        (Result("waffle", DAY, 1), None),
        (Result("connections", DAY, 0, grid="pppp/yyyy/gggg/bbbb"), "purple first"),
        (Result("bee", DAY, 200, rank="Queen Bee"), "Queen Bee"),
    ],
)
def test_only_a_rare_result_is_a_feat(result, name):
    assert getattr(GAMES[result.game].feat(result), "name", None) == name


def test_where_longer_is_better_twice_as_long_is_100_percent_better():
    scale = Time(higher=True)
    gaps = [scale.show_gap(scale.cost(seconds) - scale.cost(60), 1) for seconds in (120, 30)]
    assert gaps == ["100% better", "50% worse"]


def test_one_bad_day_does_not_put_all_the_others_in_one_bar():
    bars = GAMES["contexto"].scale.spread([12, 30, 44, 90, 700])
    assert bars == {"10+": 1, "20+": 2, "50+": 1, "100+": 0, "200+": 0, "500+": 1}
