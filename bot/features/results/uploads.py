"""An uploaded file: fetching it, reading it off the event loop and within a time limit, and summing it up."""

import asyncio
import io
import time
from collections import Counter
from collections.abc import AsyncIterator, Callable, Collection
from contextlib import asynccontextmanager
from dataclasses import dataclass, field
from datetime import date, datetime
from itertools import islice
from tempfile import TemporaryFile
from typing import IO, Any, TypeVar

import aiohttp
import discord

from bot.games import Catalogue, Refusal
from bot.readers.entry import Choices, Entry, History
from bot.readers.files import check_size, read_history
from bot.ui.permissions import TROUBLE
from solver.errors import Mistake

MOST_IN_MEMORY = 10 << 20  # discord.py needs twice a file's size to fetch it.
READING_SECONDS = 10  # Of processor time, for any file and again for each megabyte of it.
MOST_PREVIEWED = 20_000
EXAMPLES = 3

T = TypeVar("T")


@dataclass(frozen=True, slots=True)
class Upload:
    attachment: dict[str, Any]  # As Discord describes it.
    choices: Choices = field(default_factory=Choices)


@dataclass(slots=True)
class Skipped:
    counts: Counter[str] = field(default_factory=Counter)  # By reason.
    examples: dict[str, str] = field(default_factory=dict)  # The first refusal for each reason, in full.

    def add(self, refusal: Refusal) -> None:
        self.counts[refusal.label] += 1
        self.examples.setdefault(refusal.label, refusal.reason)

    def add_game_off(self, title: str, times: int = 1) -> None:
        self.counts[f"{title} is off here (/setup turns it on)"] += times


@dataclass(slots=True)
class Summary:
    """What importing a file would do."""

    games: Catalogue  # With those that the file would teach.
    played: Counter[str] = field(default_factory=Counter)  # Results, by game.
    players: Counter[str] = field(default_factory=Counter)
    days: set[date] = field(default_factory=set)
    first: list[Entry] = field(default_factory=list)
    skipped: Skipped = field(default_factory=Skipped)
    is_whole: bool = True  # False for a file that is longer than a preview reads.
    problem: str = ""  # Why the import would stop.


class Reader:
    """One reading of an upload. Its time depends on the size as sent, so a small zip cannot unpack into long work."""

    def __init__(self, attachment: discord.Attachment) -> None:
        self._seconds_left = READING_SECONDS * (1 + attachment.size / 2**20)
        self._deadline = 0.0
        self.history = History()

    async def batch(self, size: int) -> list[Entry]:
        return await self.run(lambda: list(islice(self.history, size)))

    async def run(self, work: Callable[[], T]) -> T:
        def timed() -> T:
            self._deadline = time.thread_time() + self._seconds_left
            result = work()
            self._seconds_left = self._deadline - time.thread_time()
            return result

        return await asyncio.to_thread(timed)

    def check_time(self) -> None:
        if time.thread_time() > self._deadline:
            raise Mistake("That file takes too long to read, so I stopped. Unzip it or split it, and import that.")


@asynccontextmanager
async def reading(file: discord.Attachment, choices: Choices, games: Catalogue, now: datetime) -> AsyncIterator[Reader]:
    async with download(file) as data:
        reader = Reader(file)
        reader.history = await reader.run(
            lambda: read_history(file.filename, data, now, games, choices, reader.check_time)
        )
        yield reader


@asynccontextmanager
async def download(attachment: discord.Attachment) -> AsyncIterator[IO[bytes]]:
    """A large file waits on disk with no name, so that not even a crash leaves a chat behind."""
    check_size(attachment.size)
    is_small = attachment.size <= MOST_IN_MEMORY
    with io.BytesIO() if is_small else TemporaryFile() as file:
        try:
            if is_small:
                file.write(await attachment.read())
            else:
                async with aiohttp.request("GET", attachment.url, raise_for_status=True) as response:
                    async for piece in response.content.iter_any():
                        await asyncio.to_thread(file.write, piece)
        except TROUBLE as error:
            raise Mistake("I couldn't fetch that file. Its link may have expired, so upload it again.") from error
        yield file


def sum_up(history: History, games: Catalogue, games_off: Collection[str]) -> Summary:
    summary = Summary(games)
    try:
        for entry in islice(history, MOST_PREVIEWED):
            if isinstance(outcome := entry.outcome, Refusal):
                summary.skipped.add(outcome)
            elif outcome.game in games_off:
                summary.skipped.add_game_off(games[outcome.game].title)
            else:
                summary.played[outcome.game] += 1
                summary.players[entry.name] += 1
                summary.days.add(outcome.day)
                summary.first += [entry] if len(summary.first) < EXAMPLES else []
        summary.is_whole = next(history.entries, None) is None
    except Mistake as mistake:  # Another choice of columns may mend it, so the preview must still show.
        summary.problem = str(mistake)
    summary.games = games.including(*history.taught)
    return summary
