from solver.bee import Lexicon, parse_hive, solve
from solver.bee.lexicon import shelve
from solver.bee.page import Slot
from solver.bee.play import Aim, Play, Status

SOLUTION = solve(parse_hive("hadiloy"), Lexicon.of(["holiday", "hold", "holly", "hhhh"]))


def test_only_asking_for_more_costs_hints_and_only_as_far_as_the_last():
    play = Play(SOLUTION)
    assert [play.hints[play.hint(Aim.PANGRAM)] for _ in range(3)] == [1, 1, 1]
    assert [play.hints[play.hint(Aim.PANGRAM, after=("holiday", n))] for n in (1, 1, 2, 3, 4, 5)] == [2, 2, 3, 4, 5, 5]
    play.add(["holiday"])
    play.refresh()
    assert play.credit.hints == 5


def test_another_word_takes_turns_among_the_words():
    play = Play(SOLUTION)
    assert [play.hint(Slot("ho"), other=True) for _ in range(4)] == ["hold", "holly", "hold", "holly"]


def test_long_shots_come_likeliest_first_and_only_after_every_expected_word():
    chances = {"holiday": 0.9, "hold": 0.9, "hoya": 0.1, "holla": 0.3}
    play = Play(solve(SOLUTION.hive, Lexicon(shelve(chances))), {"hold": Status.FOUND})
    assert play.wanted(Aim.WORD) == []
    play.add(["holiday"])
    assert play.wanted(Aim.WORD) == ["holla", "hoya"]
    assert play.progress.rank == "Genius"
