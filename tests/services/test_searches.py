import asyncio
import threading

import pytest

from bot.services.searches import MOST_WAITING, RUSH, Searches
from solver.errors import Mistake


async def test_searches_past_the_limits_are_told_at_once_that_it_is_busy():
    searches, gate = Searches(), threading.Event()
    waiting = [asyncio.create_task(searches.run(user, 1, lambda _: gate.wait())) for user in range(MOST_WAITING)]
    await asyncio.sleep(0)
    try:
        with pytest.raises(Mistake, match="your last"):
            await searches.run(0, 1, lambda _: None)
        with pytest.raises(Mistake, match="other Wordle"):
            await searches.run(99, 1, lambda _: None)
    finally:
        gate.set()
    await asyncio.gather(*waiting)
    assert await searches.run(0, 1, lambda _: "free") == "free"


@pytest.mark.parametrize(("in_progress", "pauses"), [([RUSH - 1], 0), ([RUSH, RUSH, 1], 2), ([RUSH] * 999, 200)])
async def test_a_search_pauses_during_a_rush_but_not_for_ever(monkeypatch, in_progress, pauses):
    slept = []
    monkeypatch.setattr("bot.services.searches.time.sleep", slept.append)
    await Searches(iter(in_progress).__next__).run(1, 1, lambda budget: budget.timer())
    assert len(slept) == pauses
