import pytest

from bot.games import GAMES, Result
from tests.games.shares import DAY, NOON, cases


def as_in_cases(result):
    puzzle = {"date": result.day.isoformat()} if result.number is None else {"puzzle": result.number}
    return {"game": result.game, "score": result.score, "solved": result.solved} | puzzle


@pytest.mark.parametrize("case", cases("games"), ids=lambda case: ascii(case["text"][:30]))
def test_every_case_gives_its_value(case):
    shares = GAMES.read(case["text"], NOON)
    assert all(isinstance(share, Result) and share.day == DAY for share in shares)
    assert [as_in_cases(share) for share in shares] == case["expect"]
