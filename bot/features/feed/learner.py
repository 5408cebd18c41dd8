"""Filling the gaps in what is known, one puzzle at a time, backing off when the feed misbehaves."""

import logging
from collections.abc import Callable
from datetime import datetime, timedelta

import aiohttp

from bot.features.feed.client import FeedError, Wanted, fetch, lacking
from bot.store import Store

log = logging.getLogger(__name__)

FIRST_BACKOFF = 60.0  # Seconds. It doubles with each failure in a row.
LONGEST_BACKOFF = 6 * 3600.0
LONGEST_RETRY_AFTER = 7 * 86400.0
RECENT = timedelta(days=2)
REST_RECENT, REST_OLD = timedelta(minutes=30), timedelta(days=30)  # Before asking again for a day that failed.


class Learner:
    def __init__(self, store: Store, session: aiohttp.ClientSession, now: Callable[[], datetime]) -> None:
        self._store, self._session, self._now = store, session, now
        self._logged: set[str] = set()
        self.failures = 0  # In a row.
        self.error: FeedError | None = None  # The last attempt's.

    async def wanted(self) -> list[Wanted]:
        now = self._now()
        return lacking(await self._store.learned.days() | await self._store.learned.resting(now), now)

    async def learn(self, wanted: Wanted) -> bool:
        """Fetch and store one puzzle. A failure is logged the first time that it comes, and never raised."""
        now = self._now()
        try:
            await self._store.learned.add([await fetch(self._session, wanted, now)])
        except FeedError as error:
            self.failures, self.error = self.failures + 1, error
            if error.one_day or self.failures > 1:  # One day that always fails must not hold up the rest.
                rest = REST_OLD if error.one_day and now.date() - wanted[1] > RECENT else REST_RECENT
                await self._store.learned.put_off(*wanted, now + rest)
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
