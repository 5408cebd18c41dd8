import asyncio
import threading

import pytest

from bot.services.searches import MOST_WAITING, Searches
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
