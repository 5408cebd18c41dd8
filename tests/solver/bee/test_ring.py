import pytest

from solver.bee import Lexicon, parse_hive, solve
from solver.bee.ring import ring


@pytest.mark.parametrize(
    ("letters", "pangram"), [("hadiloy", "holiday"), ("backlot", "backlot"), ("kablcot", "backlot")]
)
def test_the_ring_spells_no_stretch_of_a_pangram_in_either_direction(letters, pangram):
    outer = ring(solve(parse_hive(letters), Lexicon.of([pangram])))
    spelled = pangram.replace(letters[0], "")
    assert sorted(outer) == sorted(spelled)
    for start in range(4):
        assert spelled[start : start + 3] not in f"{outer * 2} {outer[::-1] * 2}"


def test_a_ring_that_spells_nothing_is_alphabetical():
    assert ring(solve(parse_hive("ifmduhe"), Lexicon.of(["humidified"]))) == "defhmu"
