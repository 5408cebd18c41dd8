from datetime import date

import pytest

from bot.games import GAMES, Result
from bot.games.calendar import DAY
from bot.league.scores import Scores
from bot.league.titles import CUP, cup, titles
from tests.league.marks import MONDAY, contest, scores

WEEK = contest()
CONNECTIONS, STRANDS = GAMES["connections"], GAMES["strands"]


def winners(*games, contest=WEEK):
    return {title.game or "cup": title.winners for title in titles([*map(contest.table, games)])}


@pytest.mark.parametrize(
    ("scoring", "figure", "lead"),
    [
        ("average", "with an average of 3.43", "0.28"),
        ("golf", "at -4", "2"),
        ("points", "with 25 points", "2"),
        ("margin", "at 0.62 guesses better than the group", "0.29 guesses"),
    ],
)
def test_a_title_has_its_figure_its_lead_and_the_runner_up(scoring, figure, lead):
    [title] = titles([contest(scoring).table(scores("5555555", "3333444", "3344444"))])
    assert (title.winners, title.figure, title.runners_up, title.lead) == ((1,), figure, (2,), lead)


@pytest.mark.parametrize(("visitor", "winner"), [("222", 0), ("2222", 2)])
def test_a_title_needs_half_the_puzzles(visitor, winner):
    assert winners(scores("4444444", "5555", visitor)) == {"wordle": (winner,)}


def test_a_title_needs_two_players_with_a_place():
    assert winners(scores("5555", "333", "333", "444")) == {}


def test_equal_figures_share_a_title():
    assert winners(scores("3434", "4343", "5555")) == {"wordle": (0, 1)}


@pytest.mark.parametrize("wordle", [["", "", "6"], ["4444444"], ["4444444", "5"], ["444", "555"]])
def test_a_game_that_the_group_does_not_really_play_has_no_title(wordle):
    assert winners(scores(*wordle), scores("1111111", "0000000", game=CONNECTIONS)) == {"connections": (1,)}


def test_a_new_group_counts_its_puzzles_from_its_first_day():
    began = date(2026, 12, 18)
    fortnight = scores("3" * 7, "4" * 14, first=began)
    assert winners(fortnight, contest=contest(kind="year", began=began)) == {"wordle": (0,)}
    assert winners(fortnight, contest=contest(kind="year", began=began - 30 * DAY)) == {}


def test_the_cup_goes_by_places_whatever_a_games_units():
    days = [MONDAY.toordinal() + n for n in range(7)]
    high, low = (Result("timeguessr", MONDAY, score) for score in (49_000, 900))
    thousands = Scores.of(GAMES["timeguessr"], [(high, days, [2] * 7), (low, days, [1] * 7)])
    wordle, connections = scores("3333", "4444", "5555"), scores("0000", "1111", "2222", game=CONNECTIONS)
    *_, won = titles([*map(WEEK.table, [wordle, connections, thousands])])
    assert (won.game, won.winners, won.figure, won.runners_up, won.lead) == (CUP, (0,), "with 6 points", (1,), "1")


def test_many_small_games_do_not_swamp_the_cup():
    everyone = [scores("1111", "2222", "3333", "4444", "5555", game=GAMES[key]) for key in ("wordle", "nerdle")]
    a_pair = [scores("", "", "", "2222", "1111", game=GAMES[key]) for key in ("bandle", "framed", "worldle", "flagle")]
    assert {row.player: row.points for row in cup(map(WEEK.table, everyone + a_pair))} == {
        0: 10,
        1: 8,
        2: 6,
        3: 5,
        4: 6,
    }
