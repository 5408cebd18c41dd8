from datetime import date

import pytest

from bot.games import GAMES
from bot.games.calendar import DAY
from bot.league.periods import PeriodKind
from bot.league.scores import Scores
from bot.league.titles import Contest, cup, finished_periods
from tests.league.marks import MONDAY, scores

WEEK = Contest(PeriodKind.WEEK.around(MONDAY), began=date.min)
CONNECTIONS, STRANDS = GAMES["connections"], GAMES["strands"]


def winners(*games, contest=WEEK):
    return {title.game.key if title.game else "cup": title.winners for title in contest.titles(games)}


def test_ada_wins_her_week():
    [title] = WEEK.titles([scores("4422222", "43")])
    assert (title.winners, title.figure) == ((0,), "0.48 guesses better than the group")


@pytest.mark.parametrize(("visitor", "winner"), [("222", 0), ("2222", 1)])
def test_a_title_needs_half_the_puzzles(visitor, winner):
    assert winners(scores("4444444", visitor)) == {"wordle": (winner,)}


def test_equal_figures_share_a_title():
    assert winners(scores("3434", "4343", "5555")) == {"wordle": (0, 1)}


@pytest.mark.parametrize("wordle", [["", "", "6"], ["4444444"], ["4444444", "5"], ["444", "555"]])
def test_a_game_that_the_group_does_not_really_play_has_no_title(wordle):
    assert winners(scores(*wordle), scores("1111111", "0000000", game=CONNECTIONS)) == {"connections": (1,)}


def test_a_new_group_counts_its_puzzles_from_its_first_day():
    began = date(2026, 12, 18)
    fortnight, year = scores("3" * 7, "4" * 14, first=began), PeriodKind.YEAR.around(began)
    assert winners(fortnight, contest=Contest(year, began)) == {"wordle": (0,)}
    assert winners(fortnight, contest=Contest(year, began - 30 * DAY)) == {}


def test_a_place_is_for_those_who_can_still_win_the_title():
    played = scores("44444", "22")

    def placed(days_gone):
        contest = Contest(WEEK.period, date.min, today=MONDAY + days_gone * DAY)
        return [row.player for row in contest.standings(played) if row.place]

    assert placed(5) == [1, 0]
    assert placed(6) == [0]


def test_everyone_has_a_place_when_nobody_can_win_the_title():
    assert [row.place for row in WEEK.standings(scores("4", "3"))] == [1, 2]


def test_the_cup_goes_by_places_whatever_a_games_units():
    days = [MONDAY.toordinal() + n for n in range(7)]
    thousands = Scores.of(GAMES["timeguessr"], [(days, [2] * 7, 49_000, True, ""), (days, [1] * 7, 900, True, "")])
    wordle, connections = scores("3333", "4444", "5555"), scores("0000", "1111", "2222", game=CONNECTIONS)
    *_, won = WEEK.titles([wordle, connections, thousands])
    assert (won.game, won.winners, won.figure) == (None, (0,), "6 points")


def test_many_small_games_do_not_swamp_the_cup():
    everyone = WEEK.standings(scores("2222", "3333", "4444", "5555", "6666"))
    a_pair = WEEK.standings(scores("", "", "", "1111", "0000", game=STRANDS))
    table = cup(dict.fromkeys(GAMES.values(), a_pair) | {CONNECTIONS: everyone, STRANDS: everyone})
    assert {row.player: row.points for row in table} == {0: 10, 1: 8, 2: 6, 3: 5, 4: 6}


def test_a_period_is_finished_once_its_last_puzzle_can_no_longer_count():
    def names(oldest_open):
        return [period.name for period in finished_periods(date(2026, 12, 22), oldest_open)]

    assert names(date(2026, 12, 31)) == ["week of 21 Dec 2026"]
    assert names(date(2027, 1, 1)) == ["week of 21 Dec 2026", "December 2026", "2026"]
