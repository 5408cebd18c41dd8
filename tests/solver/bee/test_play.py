import pytest

from solver.bee import Lexicon, Slot, parse_hive, solve
from solver.bee.lexicon import shelve
from solver.bee.play import Aim, Move, Play, give_hints

LEXICON = Lexicon.of(["holiday", "hold", "holly", "hhhh"])
SOLUTION = solve(parse_hive("hadiloy"), LEXICON)


@pytest.mark.parametrize(("move", "heights"), [(Move.LOOK, [1] * 6), (Move.NEXT_HINT, [1, 2, 3, 4, 5, 5])])
def test_only_going_up_costs_more_hints_and_only_as_far_as_the_top(move, heights):
    play = Play()
    assert [len(give_hints(play, SOLUTION, LEXICON, move, Aim.PANGRAM).seen) for _ in heights] == heights
    play.find(["holiday"])
    play.sync_with(SOLUTION)
    assert play.credit.hints == heights[-1]


def test_another_word_takes_turns_among_the_words():
    play = Play()
    words = [give_hints(play, SOLUTION, LEXICON, Move.OTHER_WORD, Slot("ho")).word for _ in range(4)]
    assert words == ["hold", "holly", "hold", "holly"]


def test_long_shots_come_likeliest_first_and_only_after_every_expected_word():
    chances = {"holiday": 0.9, "hold": 0.9, "hoya": 0.1, "holla": 0.3}
    solution, play = solve(SOLUTION.hive, Lexicon(shelve(chances))), Play(found=["hold"])
    assert play.wanted(solution, Aim.WORD) == []
    play.find(["holiday"])
    assert play.wanted(solution, Aim.WORD) == ["holla", "hoya"]
    assert play.progress(solution).rank == "Genius"
