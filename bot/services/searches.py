"""Wordle searches take seconds of CPU, so they run off the event loop, one at a time, behind a short queue."""

import asyncio
import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import TypeVar

from solver.errors import Mistake
from solver.wordle import Budget

T = TypeVar("T")

ADVICE_SECONDS, REVIEW_SECONDS = 2.0, 2.0  # Search budgets that let the reply arrive within 3 seconds.
RATING_SECONDS = 2.5  # The budget for rating an opener. With simulating ordinary play, the reply takes under 5 seconds.
MOST_WAITING = 4  # The most searches in the queue, counting the running one. Each player may have only one.
RUSH = 10  # While this many commands and presses are in progress, a search pauses so that they finish first.
LONGEST_PAUSE = 4.0  # The most seconds that one search spends paused, in total.


class Searches:
    def __init__(self, answers_in_progress: Callable[[], int] = lambda: 0) -> None:
        self._answers_in_progress = answers_in_progress
        self._thread = ThreadPoolExecutor(1, "search")
        self._players: set[int] = set()

    async def run(self, user_id: int, seconds: float, search: Callable[[Budget], T]) -> T:
        if user_id in self._players:
            raise Mistake("I'm still busy with your last Wordle question. Try again when it has come back.")
        if len(self._players) >= MOST_WAITING:
            raise Mistake("I'm busy with other Wordle questions. Try again in a few seconds.")
        self._players.add(user_id)
        try:
            loop = asyncio.get_running_loop()
            return await loop.run_in_executor(self._thread, lambda: search(Budget(seconds, self._timer())))
        finally:
            self._players.remove(user_id)

    def _timer(self) -> Callable[[], float]:
        """Make the clock that a search checks often. It pauses in a rush, and counts CPU time, so pauses are free."""
        pauses = iter([0.02] * int(LONGEST_PAUSE / 0.02))

        def timer() -> float:
            while self._answers_in_progress() >= RUSH and (pause := next(pauses, 0)):
                time.sleep(pause)
            return time.thread_time()

        return timer

    def close(self) -> None:
        self._thread.shutdown(wait=False, cancel_futures=True)
