"""Bringing in history from a channel or a file, and taking it back, a batch at a time so that commands still answer."""

import asyncio
import io
from collections import Counter
from collections.abc import AsyncIterator, Iterable
from contextlib import asynccontextmanager
from dataclasses import dataclass, field
from itertools import islice
from tempfile import TemporaryFile
from typing import IO

import aiohttp
import discord

from bot.games import WORDLE, Catalogue, Game, Refusal
from bot.games.calendar import oldest_open
from bot.league.admission import Person, Share, Source, Verdict
from bot.readers.entry import Entry
from bot.readers.files import check_size, read_history
from bot.services.intake import Intake, private_name
from bot.services.messages import Reading, as_paste, names_in, read_message, record_readings
from solver.errors import Mistake

FILE_BATCH = 2_000
CHANNEL_BATCH = 100
EXAMPLES = 3
MOST_IN_MEMORY = 10 << 20  # discord.py needs twice a file's size to fetch it.

Read = list[tuple[discord.Message, Reading]]


@dataclass(slots=True)
class Report:
    read: int = 0
    added: int = 0
    known: int = 0
    skipped: Counter[str] = field(default_factory=Counter)
    examples: list[str] = field(default_factory=list)  # The first few refusals, in full.
    notes: list[str] = field(default_factory=list)  # What a file's reader had to assume.
    kept_out: set[str] = field(default_factory=set)  # Plain names that were skipped as those of members who opted out.

    def count(self, games: Catalogue, shares: Iterable[tuple[Person, Share]], verdicts: Iterable[Verdict]) -> None:
        for (who, share), verdict in zip(shares, verdicts, strict=True):
            if verdict is Verdict.OPTED_OUT and not who.user_id:
                self.kept_out.add(private_name(who.name))
            self.add(verdict, games[share.result.game])

    def add(self, verdict: Verdict, game: Game, times: int = 1) -> None:
        if verdict is Verdict.ADDED:
            self.added += times
        elif verdict is Verdict.KNOWN:
            self.known += times
        elif verdict is Verdict.GAME_OFF:
            self.skipped[f"{game.title} is off here (/setup turns it on)"] += times
        else:
            self.skipped[verdict.value] += times

    def refuse(self, refusals: Iterable[Refusal]) -> None:
        for refusal in refusals:
            self.skipped[refusal.label] += 1
            if len(self.examples) < EXAMPLES and refusal.reason not in self.examples:
                self.examples.append(refusal.reason)


@dataclass(frozen=True, slots=True)
class Importer:
    intake: Intake
    guild_id: int
    id: int  # The id of the command that started it. Every share that it adds carries this, for Undo.
    report: Report = field(default_factory=Report)

    async def read_file(self, file: discord.Attachment, player: Person | None = None) -> None:
        """`player` is for a sheet that names nobody."""
        store = self.intake.store
        games = (await store.guilds.get(self.guild_id)).catalogue
        async with download(file) as data:
            history = await asyncio.to_thread(read_history, file.filename, data, self.intake.now(), games, player)
            while batch := await asyncio.to_thread(lambda: list(islice(history, FILE_BATCH))):
                while history.taught:
                    game = history.taught.pop()
                    await store.games.teach(self.guild_id, game)
                    games = games.including(game)
                    self.report.notes.append(f"I learned {game.title} from the file.")
                await self._record_entries(games, batch)
        self.report.notes[:0] = history.notes

    async def read_messages(self, history: AsyncIterator[discord.Message], only: str | None = None) -> None:
        """Record a channel's messages, which come oldest first: all that they hold, or `only` one game."""
        games = (await self.intake.store.guilds.get(self.guild_id)).catalogue
        seen: set[tuple[Person, bool]] = set()
        pastes: Read = []
        recaps: Read = []
        async for message in history:
            self.report.read += 1
            for user, current in set(names_in(message)) - seen:
                seen.add((user, current))
                await self.intake.store.players.see(self.guild_id, user, current=current)
            reading = read_message(games, message)
            games = reading.games
            if only:
                reading = reading.only(only)
            if reading:
                (recaps if reading.recap else pastes).append((message, reading))
            if len(pastes) >= CHANNEL_BATCH:
                await self._record_messages(pastes)
                pastes.clear()
        await self._record_messages(pastes)
        # Recaps go last, when every name in the channel is known.
        for start in range(0, len(recaps), CHANNEL_BATCH):
            await self._record_messages(recaps[start : start + CHANNEL_BATCH])

    async def _record_entries(self, games: Catalogue, entries: list[Entry]) -> None:
        shares = [
            (Person(entry.user_id, entry.name), Share(entry.outcome, entry.source, import_id=self.id))
            for entry in entries
            if not isinstance(entry.outcome, Refusal)
        ]
        self.report.count(games, shares, await self.intake.record(self.guild_id, shares))
        self.report.refuse(entry.outcome for entry in entries if isinstance(entry.outcome, Refusal))
        self.report.read += len(entries)

    async def _record_messages(self, read: Read) -> None:
        store, oldest = self.intake.store, oldest_open(self.intake.now())
        async with store.transaction():
            outcomes = await record_readings(self.intake, self.guild_id, read, self.id)
            # Ticking years of messages would take Discord hours, so only what can still be corrected gets one.
            for (message, _), reading in zip(read, outcomes, strict=True):
                paste = as_paste(message)
                if paste.reactions or any(share.result.day >= oldest for _, share in reading.shares):
                    await store.pastes.add(self.guild_id, [paste])
            wordle_off = WORDLE.key in (await store.guilds.get(self.guild_id)).games_off
        for reading in outcomes:
            self.report.count(reading.games, reading.shares, reading.verdicts)
            self.report.refuse(reading.refusals)
            if reading.recap and not reading.shares:
                self.report.add(Verdict.GAME_OFF if wordle_off else Verdict.KNOWN, WORDLE, len(reading.recap.scores))


async def take_back(intake: Intake, guild_id: int, import_id: int) -> None:
    """Delete what an import added, and the names that have nothing else."""
    if import_id < intake.first_undoable():
        raise Mistake("That import is more than 30 days old. /results remove can still take out single results.")
    store = intake.store
    while True:
        async with store.transaction():
            if not (batch := await store.shares.of_import(guild_id, import_id, FILE_BATCH)):
                return
            await intake.withdraw(guild_id, batch)
            await store.channels.drop_recaps(
                {one.share.message_id for one in batch if one.share.source is Source.RECAP}
            )
            await store.players.drop_empty({one.player.id for one in batch})


@asynccontextmanager
async def download(attachment: discord.Attachment) -> AsyncIterator[IO[bytes]]:
    """A large file waits on disk with no name, so that not even a crash leaves a chat behind."""
    check_size(attachment.size)
    if attachment.size <= MOST_IN_MEMORY:
        yield io.BytesIO(await attachment.read())
        return
    with TemporaryFile() as file:
        try:
            async with aiohttp.request("GET", attachment.url, raise_for_status=True) as response:
                async for piece in response.content.iter_any():
                    await asyncio.to_thread(file.write, piece)
        except (aiohttp.ClientError, OSError) as error:
            raise Mistake("I couldn't fetch that file, or had no room for it. Zip it, and try again.") from error
        yield file
