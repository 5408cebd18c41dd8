from bot.league.awards import Award, awards, best_day, hardest_day, longest_streak, luckiest_starts, most_improved
from tests.league.marks import scores


def test_the_most_improved_gained_on_the_group_and_not_on_easier_puzzles():
    award = most_improved(scores("44442222", "66663333", "55553333"))
    assert award == Award("Most improved", [1], "0.67 guesses better in the second half")
    assert most_improved(scores("44442222", "55553333")) is None


def test_the_hardest_day_goes_to_its_best_player_and_is_not_one_played_alone():
    award = hardest_day(scores("363X", "443", "4X3"))
    assert award == Award("Hardest day", [1], "4 on 2 Jun, against the group's average 5.67")


def test_the_longest_streak_is_shared_and_broken_by_a_loss():
    assert longest_streak(scores("444X444", "6666.66", "..55554X")) == Award("Longest streak", [2], "5 in a row")
    assert longest_streak(scores("4444", "5555")).players == [0, 1]


def test_nobody_is_luckiest_if_nobody_was_lucky():
    assert luckiest_starts({1: -0.4, 2: 0.01}) is None
    assert luckiest_starts({1: -0.4, 2: 1.26}) == Award("Luckiest starts", [2], "first rows saved 1.3 guesses")


def test_awards_spread_beyond_a_champion_who_takes_the_usual_ones():
    given = awards(scores("3343332222", "2X2X444X44", "5X5551555X"), luck={}, champions=[0])
    assert {award.name: award.players for award in given} == {
        "Most improved": [0],
        "Hardest day": [0],
        "Longest streak": [0],
        "Giant killer": [1],
    }


def test_the_best_day_is_the_widest_margin_and_not_the_lowest_score():
    assert best_day(scores("26", "23")) == Award("Best day", [1], "1.50 guesses better than the group on 2 Jun")


def test_a_lone_player_gets_no_awards():
    assert awards(scores("3333333333"), luck={0: 2}, champions=[0]) == []
