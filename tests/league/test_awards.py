from bot.games import WORDLE
from bot.league.awards import Award, awards, best_streak, hardest_day, most_improved
from bot.league.rules import Rules
from tests.league.marks import scores

AVERAGE = Rules().average(WORDLE)


def test_the_most_improved_gained_on_the_group_and_not_on_easier_puzzles():
    award = most_improved(scores("44442222", "66663333", "55553333"))
    assert award == Award("Most improved", [1], "0.67 guesses better against the group in the second half")
    assert most_improved(scores("44442222", "55553333")) is None


def test_the_hardest_day_goes_to_its_best_player_and_is_not_one_played_alone():
    award = hardest_day(scores("363X", "443", "4X3"), AVERAGE)
    assert award == Award("Hardest day", [1], "4 on 2 Jun, when the group averaged 5.67")


def test_the_longest_streak_is_shared_and_broken_by_a_loss():
    assert best_streak(scores("444X444", "6666.66", "..55554X")) == Award("Longest streak", [2], "5 in a row")
    assert best_streak(scores("4444", "5555")).players == [0, 1]


def test_a_lone_player_gets_no_awards():
    assert awards(scores("3333333333"), AVERAGE) == []
