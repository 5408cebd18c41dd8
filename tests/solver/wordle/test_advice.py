import json
import math
from datetime import date
from itertools import count

import pytest

from solver.errors import Mistake
from solver.wordle import Budget, Turn, advise, check_hard, classic_odds, colours, current_odds, parse_turns
from solver.wordle.odds import candidates
from solver.wordle.plans import Position, best_plans
from tests.cases import CASES_FOLDER

UNLIMITED = Budget(math.inf, lambda: 0)
CASES = list(map(json.loads, (CASES_FOLDER / "wordle-positions.jsonl").read_text().splitlines()))


@pytest.mark.parametrize("case", CASES, ids=lambda case: " ".join(map(":".join, case["history"])))
def test_given_time_it_proves_the_known_totals(case):
    advice = advise([Turn(*turn) for turn in case["history"]], classic_odds(), UNLIMITED)
    assert len(advice.candidates) == case["candidates"]
    assert advice.expected == case["total"] / case["candidates"]
    assert advice.proven
    assert advice.safe


def test_more_time_never_gives_worse_advice():
    turns = parse_turns("slate bbbbb")
    tries = [advise(turns, classic_odds(), Budget(ticks, count().__next__)) for ticks in (0, 30, 300, math.inf)]
    expected = [advice.expected for advice in tries]
    assert expected == sorted(expected, reverse=True)
    assert expected[0] > expected[-1]
    assert [advice.proven for advice in tries] == [False, False, False, True]


def test_hard_mode_advice_obeys_the_clues_even_into_a_trap():
    turns = parse_turns("night bgggg")
    assert advise(turns, classic_odds(), UNLIMITED).safe
    advice = advise(turns, classic_odds(), UNLIMITED, hard=True)
    check_hard([*turns, Turn(advice.best, "bbbbb")])
    assert advice.proven
    assert not advice.safe


def test_it_gives_up_a_likely_hit_to_make_a_win_certain():
    used = {date(2026, 1, day): word for day, word in enumerate(["boxer", "joker"], 1)}
    turns = [Turn(word, colours(word, "foyer")) for word in ["mower", "clasp", "dight", "vizir"]]
    early = advise(turns, current_odds(used), UNLIMITED)
    assert early.safe
    assert early.best not in early.candidates


def test_the_last_guess_is_a_word_that_can_win():
    advice = advise(parse_turns("night bgggg " * 5), current_odds(), UNLIMITED)
    assert advice.chances[advice.candidates.index(advice.best)] == max(advice.chances)
    assert sum(advice.chances) == pytest.approx(1)
    assert not advice.safe


@pytest.mark.parametrize("answer", ["qajaq", "zight"])
def test_following_the_advice_finds_an_unlikely_answer(answer):
    odds, turns = current_odds({date(2026, 1, 1): "zight"}), [Turn("salet", colours("salet", answer))]
    while turns[-1].word != answer and len(turns) < 6:
        best = advise(turns, odds, Budget(100, count().__next__)).best
        turns.append(Turn(best, colours(best, answer)))
    assert turns[-1].word == answer


@pytest.mark.parametrize(
    ("text", "message"),
    [("crane bbbbb moist ggggg", "MOIST is all green"), ("crane bbbbb " * 6, "CRANE was the sixth guess")],
)
def test_a_finished_game_has_no_next_guess(text, message):
    with pytest.raises(Mistake, match=message):
        advise(parse_turns(text), classic_odds(), UNLIMITED)


def test_an_offensive_word_is_not_advised_even_where_it_alone_is_best():
    turns = parse_turns("salet bbgbb")
    position = Position(turns, candidates(turns, classic_odds()), classic_odds(), hard=False)
    assert best_plans([position], UNLIMITED)[0].guess == "fugly"
    advice = advise(turns, classic_odds(), UNLIMITED)
    assert (advice.best, advice.everyday) == ("dough", "dough")
