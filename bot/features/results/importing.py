"""Bringing in history, from a channel or a file, a batch at a time so that commands still answer."""

import asyncio
from collections import Counter
from collections.abc import AsyncIterator, Iterable
from dataclasses import dataclass, field
from itertools import islice

import discord

from bot.features.recording.intake import Intake
from bot.features.recording.messages import Reading, names_in, read_message, record
from bot.features.results.history import check_size, read_history
from bot.games import WORDLE, Refusal
from bot.league.admission import Person, Share, Verdict

FILE_BATCH = 2_000
CHANNEL_BATCH = 100
EXAMPLES = 3


@dataclass(slots=True)
class Report:
    read: int = 0
    added: int = 0
    known: int = 0
    skipped: Counter[str] = field(default_factory=Counter)
    examples: list[str] = field(default_factory=list)  # The first few refusals, in full.

    def count(self, verdicts: Iterable[Verdict], refusals: Iterable[Refusal]) -> None:
        counts = Counter(verdicts)
        self.added += counts.pop(Verdict.ADDED, 0)
        self.known += counts.pop(Verdict.KNOWN, 0)
        self.skipped.update({verdict.value: n for verdict, n in counts.items()})
        for refusal in refusals:
            self.skipped[refusal.label] += 1
            if len(self.examples) < EXAMPLES and refusal.reason not in self.examples:
                self.examples.append(refusal.reason)


async def import_file(intake: Intake, guild_id: int, file: discord.Attachment, report: Report) -> None:
    check_size(file.size)  # Before it is downloaded.
    games = (await intake.store.guilds.get(guild_id)).catalogue
    entries = await asyncio.to_thread(read_history, file.filename, await file.read(), intake.now(), games)
    while batch := await asyncio.to_thread(lambda: list(islice(entries, FILE_BATCH))):
        shares = [
            (Person(entry.user_id, entry.name), Share(entry.outcome, entry.source))
            for entry in batch
            if not isinstance(entry.outcome, Refusal)
        ]
        refusals = [entry.outcome for entry in batch if isinstance(entry.outcome, Refusal)]
        report.count(await intake.record(guild_id, shares), refusals)
        report.read += len(batch)


async def import_messages(
    intake: Intake, guild_id: int, history: AsyncIterator[discord.Message], report: Report
) -> None:
    """Record a channel's messages, which come oldest first."""
    settings = await intake.store.guilds.get(guild_id)
    games, wordle_off = settings.catalogue, WORDLE.key in settings.games_off
    unread = Verdict.GAME_OFF if wordle_off else Verdict.KNOWN  # Why a recap gives no shares.

    async def flush(read: list[tuple[discord.Message, Reading]]) -> None:
        await record(intake, guild_id, read)
        for _, reading in read:
            report.count(reading.verdicts, reading.refusals)
            if reading.recap and not reading.shares:
                report.count([unread] * len(reading.recap.scores), [])
        read.clear()

    seen: set[tuple[Person, bool]] = set()
    pastes: list[tuple[discord.Message, Reading]] = []
    recaps: list[tuple[discord.Message, Reading]] = []
    async for message in history:
        report.read += 1
        for user, current in set(names_in(message)) - seen:
            seen.add((user, current))
            await intake.store.players.see(guild_id, user, current=current)
        if reading := read_message(games, message):
            games = reading.games
            (recaps if reading.recap else pastes).append((message, reading))
        if len(pastes) >= CHANNEL_BATCH:
            await flush(pastes)
    await flush(pastes)
    # Recaps go last, when every name in the channel is known.
    for start in range(0, len(recaps), CHANNEL_BATCH):
        await flush(recaps[start : start + CHANNEL_BATCH])
