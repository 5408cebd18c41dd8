"""Fetching puzzles from the NYT's feed. It is undocumented, so every reply is checked and none is trusted."""

import json
import logging
from collections.abc import Callable, Collection
from contextlib import suppress
from datetime import date, datetime, timedelta
from email.utils import parsedate_to_datetime
from http import HTTPStatus

import aiohttp

from bot.games import GAMES
from bot.games.calendar import DAY, bee_day, oldest_live
from bot.games.wordle import Answer
from bot.store import Store
from solver.bee import Puzzle
from solver.errors import Mistake

log = logging.getLogger(__name__)

FIRST_BACKOFF = 60.0  # The seconds to wait after a failure. The wait doubles with each failure in a row.
LONGEST_BACKOFF = 6 * 3600.0
LONGEST_RETRY_AFTER = 7 * 86400.0
RECENT = timedelta(days=2)
RETRY_RECENT, RETRY_OLD = timedelta(minutes=30), timedelta(days=30)  # The waits before retrying a day that failed.
NYT = "https://www.nytimes.com"
PATHS = {"bee": "/svc/spelling-bee/v1/{}.json", "wordle": "/svc/wordle/v2/{}.json"}
HEADERS = {"User-Agent": "wordhive (a self-hosted Discord bot)", "Accept": "application/json"}
TIMEOUT = 15.0
MAX_BYTES = 1 << 18

Wanted = tuple[str, date]  # A game and a day.


class FeedError(Exception):
    """A puzzle that could not be fetched. The message names none of its words."""

    def __init__(self, reason: str, *, one_day: bool = False, retry_after: float = 0) -> None:
        super().__init__(reason)
        self.one_day = one_day  # Whether only this day's puzzle failed, so that other days are worth trying.
        self.retry_after = retry_after


def missing(known: Collection[Wanted], now: datetime) -> list[Wanted]:
    """The puzzles still to learn, newest first. A Wordle is not asked for until it is over everywhere."""
    newest = {"bee": bee_day(now), "wordle": oldest_live(now) - DAY}
    wanted = [
        (game, last - n * DAY) for game, last in newest.items() for n in range((last - GAMES[game].first_day).days + 1)
    ]
    return sorted((pair for pair in wanted if pair not in known), key=lambda pair: pair[1], reverse=True)


async def fetch(base: str, wanted: Wanted, now: datetime) -> Puzzle | Answer:
    from bot.readers.feed import read_record  # Slow to import, and most starts never need it.

    game, day = wanted
    url, timeout = base.rstrip("/") + PATHS[game].format(day), aiohttp.ClientTimeout(total=TIMEOUT)
    try:
        async with aiohttp.request("GET", url, headers=HEADERS, timeout=timeout, allow_redirects=False) as response:
            if response.status != HTTPStatus.OK:
                wait = _seconds(response.headers.get("Retry-After", ""), now)
                missing = response.status == HTTPStatus.NOT_FOUND
                raise FeedError(f"it answered with status {response.status}", one_day=missing, retry_after=wait)
            body = b""
            async for chunk in response.content.iter_any():
                if len(body := body + chunk) > MAX_BYTES:
                    raise FeedError("its reply is too large to be a puzzle")
    except TimeoutError:
        raise FeedError("it timed out") from None
    except aiohttp.ClientError as error:
        raise FeedError(f"it could not be reached ({type(error).__name__})") from None
    try:
        record = read_record(json.loads(body))
    except Mistake as mistake:
        raise FeedError(f"its puzzle is not as expected ({str(mistake).rstrip('.')})", one_day=True) from None
    except (ValueError, RecursionError):
        raise FeedError("its reply is not JSON") from None
    if record.day != day or isinstance(record, Puzzle) != (game == "bee"):
        raise FeedError("it sent another puzzle than the one asked for", one_day=True)
    return record


def _seconds(retry_after: str, now: datetime) -> float:
    """Convert a Retry-After header, which holds either seconds or a date, to seconds. Returns 0 if it is unreadable."""
    with suppress(ValueError):
        return int(retry_after)
    with suppress(ValueError, TypeError, OverflowError):
        return (parsedate_to_datetime(retry_after) - now).total_seconds()
    return 0


class Learner:
    """Fetches the missing puzzles one at a time, and backs off while the feed fails."""

    def __init__(self, store: Store, base: str, now: Callable[[], datetime]) -> None:
        self._store, self._base, self._now = store, base, now
        self._logged: set[str] = set()
        self.failures = 0  # The number of failures in a row.
        self.error: FeedError | None = None  # Why the last attempt failed, if it did.

    async def wanted(self) -> list[Wanted]:
        now = self._now()
        return missing(await self._store.learned.days() | await self._store.learned.postponed(now), now)

    async def learn(self, wanted: Wanted) -> bool:
        """Fetch and store one puzzle. A feed error returns False, and each distinct error is logged only once."""
        now = self._now()
        try:
            await self._store.learned.add([await fetch(self._base, wanted, now)])
        except FeedError as error:
            self.failures, self.error = self.failures + 1, error
            if error.one_day or self.failures > 1:  # One day that always fails must not hold up the rest.
                delay = RETRY_OLD if error.one_day and now.date() - wanted[1] > RECENT else RETRY_RECENT
                await self._store.learned.postpone(*wanted, now + delay)
            if str(error) not in self._logged:
                self._logged.add(str(error))
                log.warning("The NYT feed gave no %s for %s: %s. Estimates fill in.", *wanted, error)
            return False
        self.failures, self.error = 0, None
        return True

    @property
    def backoff(self) -> float:
        """Seconds to wait before the next request, beyond the usual pace."""
        if not self.error:
            return 0
        doubled = min(FIRST_BACKOFF * 2.0 ** min(self.failures - 1, 20), LONGEST_BACKOFF)
        return max(doubled, min(self.error.retry_after, LONGEST_RETRY_AFTER))
