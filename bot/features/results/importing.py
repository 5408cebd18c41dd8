"""Importing history from a channel or a file, and undoing an import. Both work in batches, so commands still answer."""

import asyncio
import io
import time
from collections import Counter
from collections.abc import AsyncIterator
from concurrent.futures import Executor, ThreadPoolExecutor
from contextlib import asynccontextmanager
from dataclasses import dataclass, field, replace
from datetime import datetime
from itertools import islice
from tempfile import TemporaryFile
from typing import IO

import aiohttp
import discord

from bot.games import WORDLE, Catalogue, Game, Refusal
from bot.games.calendar import oldest_open
from bot.league.admission import Person, Player, Share, Source, Verdict
from bot.readers.entry import Choices, Entry, History
from bot.readers.files import check_size, read_history
from bot.services import names
from bot.services.intake import Intake, private_name
from bot.services.messages import Reading, as_paste, names_in, read_message, record_readings
from bot.services.official_app import with_picture
from bot.ui.permissions import TROUBLE
from solver.errors import Mistake

FILE_BATCH = 2_000
CHANNEL_BATCH = 100
DAYS_OF_PICTURES = 3  # An import reads app cards' puzzle numbers only this far into a streak, which dates all of it.
MOST_IN_MEMORY = 10 << 20  # Larger files are streamed to disk, as discord.py needs twice a file's size in memory.
READING_SECONDS = 10  # The CPU time allowed for reading a file, plus the same again for each megabyte.

Read = list[tuple[discord.Message, Reading]]


@dataclass(frozen=True, slots=True)
class Upload:
    """An open file, read in its own thread so that its CPU time can be measured and nothing else has to wait."""

    history: History
    thread: Executor

    async def batch(self, size: int) -> list[Entry]:
        return await asyncio.wrap_future(self.thread.submit(lambda: list(islice(self.history, size))))


@asynccontextmanager
async def opened(file: discord.Attachment, now: datetime, games: Catalogue, choices: Choices) -> AsyncIterator[Upload]:
    def check_time() -> None:
        """The limit depends on the uploaded size, so that a small zip cannot unpack into a long job."""
        if time.thread_time() > READING_SECONDS * (1 + file.size / 2**20):
            raise Mistake("That file takes too long to read, so I stopped. Unzip it or split it, and import that.")

    async with download(file) as data:
        thread = ThreadPoolExecutor(1)
        reading = thread.submit(read_history, file.filename, data, now, games, choices, check_time)
        yield Upload(await asyncio.wrap_future(reading), thread)


@asynccontextmanager
async def download(attachment: discord.Attachment) -> AsyncIterator[IO[bytes]]:
    """Download a file. A large one goes to a nameless temporary file, so that not even a crash leaves it on disk."""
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


@dataclass(slots=True)
class Report:
    """What an import has done so far."""

    read: int = 0
    added: int = 0
    known: int = 0
    skipped: Counter[str] = field(default_factory=Counter)  # The number skipped for each reason.
    examples: dict[str, str] = field(default_factory=dict)  # The first refusal for each reason, in full.
    notes: list[str] = field(default_factory=list)
    claimed: list[str] = field(default_factory=list)  # Plain names that were given to the members who go by them.
    kept_out: set[str] = field(default_factory=set)  # Plain names skipped because they match an opted-out member.

    def add(self, verdict: Verdict, game: Game, who: Person | None = None, times: int = 1) -> None:
        if verdict is Verdict.ADDED:
            self.added += 1
            self.known += times - 1
        elif verdict is Verdict.KNOWN:
            self.known += times
        elif verdict is Verdict.GAME_OFF:
            self.skipped[f"{game.title} is off here (/setup turns it on)"] += times
        else:
            self.skipped[verdict.value] += times
        if verdict is Verdict.OPTED_OUT and who and not who.user_id:
            self.kept_out.add(private_name(who.name))

    def refuse(self, refusal: Refusal, times: int = 1) -> None:
        self.skipped[refusal.label] += times
        self.examples.setdefault(refusal.label, refusal.reason)


@dataclass(frozen=True, slots=True)
class Importer:
    intake: Intake
    guild: discord.Guild
    id: int  # The id of the interaction that started the import. Each share that it adds stores this id, for Undo.
    report: Report = field(default_factory=Report)

    async def read_file(self, upload: Upload) -> None:
        store, taught, looked_up = self.intake.store, upload.history.taught, set[Person]()
        plain = {player.name: player for player in await store.players.plain(self.guild.id)}
        plain = {name.casefold(): player for name, player in plain.items()} | plain  # The exact spelling wins.
        self.report.notes += upload.history.notes
        while batch := await upload.batch(FILE_BATCH):
            while taught:
                await store.games.teach(self.guild.id, game := taught.pop())
                self.report.notes.append(f"I learned {game.title} from the file.")
            shares = Counter[tuple[Person, Share]]()
            for entry, times in Counter(batch).items():
                if isinstance(entry.outcome, Refusal):
                    self.report.refuse(entry.outcome, times)
                else:
                    shares[_whose(entry, plain), Share(entry.outcome, entry.source, import_id=self.id)] += times
            new = [private_name(who.name) for who, _ in shares if not who.user_id and who not in looked_up]
            looked_up.update(who for who, _ in shares)
            self.report.claimed += await names.claim_for_members(self.intake, self.guild, new)
            verdicts = await self.intake.record(self.guild.id, list(shares))
            games = (await store.guilds.get(self.guild.id)).catalogue
            for ((who, share), times), verdict in zip(shares.items(), verdicts, strict=True):
                self.report.add(verdict, games[share.result.game], who, times)
            self.report.read += len(batch)
        if not self.report.read:
            self.report.notes.append("I found no results in that file, for any game that I know.")

    async def read_messages(self, history: AsyncIterator[discord.Message], only: str | None = None) -> None:
        """Record a channel's messages, which must come oldest first. If `only` is a game's key, skip other games."""
        store = self.intake.store
        games = (await store.guilds.get(self.guild.id)).catalogue
        seen: set[tuple[Person, bool]] = set()
        pastes: Read = []
        recaps: Read = []
        streak = 0
        async for message in history:
            self.report.read += 1
            for user, current in set(names_in(message)) - seen:
                seen.add((user, current))
                await store.players.see(self.guild.id, user, current=current)
            reading = read_message(games, message)
            games, reading = reading.games, reading.only(only) if only else reading
            if reading.recap:
                streak = reading.recap.streak or 0
            elif reading.card and streak < DAYS_OF_PICTURES:
                reading = replace(reading, card=await with_picture(reading.card, message))
            if reading:
                (recaps if reading.recap else pastes).append((message, reading))
            if len(pastes) >= CHANNEL_BATCH:
                await self._record_messages(pastes)
                pastes.clear()
        await self._record_messages(pastes)
        # App recaps go last, when every name in the channel is known.
        await names.look_up(store, self.guild, (name for _, one in recaps if one.recap for name in one.recap.names))
        for start in range(0, len(recaps), CHANNEL_BATCH):
            await self._record_messages(recaps[start : start + CHANNEL_BATCH])

    async def _record_messages(self, read: Read) -> None:
        store = self.intake.store
        settings = await store.guilds.get(self.guild.id)
        oldest = oldest_open(self.intake.now(), settings.late_days)
        async with store.transaction():
            outcomes = await record_readings(self.intake, self.guild.id, read, self.id)
            # Adding ticks to years of messages would take hours, so only pastes that can still be corrected get one.
            for (message, _), outcome in zip(read, outcomes, strict=True):
                paste = as_paste(message)
                if paste.reactions or any(share.result.day >= oldest for _, share in outcome.shares):
                    await store.pastes.add(self.guild.id, [paste])
        for outcome in outcomes:
            for (who, share), verdict in zip(outcome.shares, outcome.verdicts, strict=True):
                self.report.add(verdict, outcome.games[share.result.game], who)
            for refusal in outcome.refusals:
                self.report.refuse(refusal)
            if outcome.recap and not outcome.shares:
                verdict = Verdict.KNOWN if WORDLE in settings.games else Verdict.GAME_OFF
                self.report.add(verdict, WORDLE, times=len(outcome.recap.scores))


async def take_back(intake: Intake, guild_id: int, import_id: int) -> None:
    """Delete the shares that an import added, and any plain names that are left with none."""
    store = intake.store
    while True:
        async with store.transaction():
            if not (batch := await store.shares.of_import(guild_id, import_id, FILE_BATCH)):
                return
            await intake.withdraw(guild_id, batch)
            await store.app_recaps.drop({one.share.message_id for one in batch if one.share.source is Source.RECAP})
            await store.players.drop_empty({one.player.id for one in batch})


def _whose(entry: Entry, plain: dict[str, Player]) -> Person:
    """Whose entry this is. A result exported under a claim returns to the claimed name, whoever now holds that name."""
    name = entry.claimed_name if entry.user_id else entry.name
    known = plain.get(name) or plain.get(name.casefold())
    if known and not (entry.user_id and known.hidden):
        return Person(None, known.name)
    return Person(entry.user_id, entry.name)
