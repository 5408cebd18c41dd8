import pytest

from solver.bee import Lexicon, parse_hive, solve
from solver.bee.climb import Move, climb
from solver.bee.hints import Rung
from solver.bee.play import Play

LEXICON = Lexicon.of(["holiday", "hold", "holly", "hhhh"])
SOLUTION = solve(parse_hive("hadiloy"), LEXICON)


@pytest.mark.parametrize(("move", "heights"), [(Move.LOOK, [1] * 6), (Move.UP, [1, 2, 3, 4, 5, 5])])
def test_only_going_up_costs_more_hints_and_only_as_far_as_the_top(move, heights):
    play = Play()
    assert [len(climb(play, SOLUTION, LEXICON, move, pangram=True).seen) for _ in heights] == heights
    play.find(["holiday"])
    play.settle(SOLUTION)
    assert play.credit.hints == heights[-1]


def test_a_word_whose_ladder_began_with_letters_still_starts_with_its_clue():
    play = Play(rungs={"holly": [Rung.LENGTH, Rung.FIRST_LETTER, Rung.REPEATS]})
    for _ in range(2):
        seen = climb(play, SOLUTION, LEXICON, Move.LOOK, pangram=False).seen
        assert [hint.rung for hint in seen] == [Rung.CLUE, Rung.LENGTH, Rung.FIRST_LETTER, Rung.REPEATS]


def test_going_across_takes_turns_among_the_words_that_have_a_clue():
    play = Play()
    words = [climb(play, SOLUTION, LEXICON, Move.ACROSS, pangram=False).word for _ in range(4)]
    assert words == ["hold", "holly", "hold", "holly"]
