"""Bringing in history from a channel or a file, and taking it back, a batch at a time so that commands still answer."""

from collections import Counter
from collections.abc import AsyncIterator, Iterable
from dataclasses import dataclass, field

import discord

from bot.features.results.uploads import Reader, Skipped
from bot.games import WORDLE, Catalogue, Game, Refusal
from bot.games.calendar import oldest_open
from bot.league.admission import Person, Player, Share, Source, Verdict
from bot.readers.entry import Entry
from bot.services.intake import Intake, private_name
from bot.services.messages import Reading, as_paste, names_in, read_message, record_readings

FILE_BATCH = 2_000
CHANNEL_BATCH = 100

Read = list[tuple[discord.Message, Reading]]


@dataclass(slots=True)
class Report:
    read: int = 0
    added: int = 0
    known: int = 0
    skipped: Skipped = field(default_factory=Skipped)
    notes: list[str] = field(default_factory=list)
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
            self.skipped.add_game_off(game.title, times)
        else:
            self.skipped.counts[verdict.value] += times

    def refuse(self, refusals: Iterable[Refusal]) -> None:
        for refusal in refusals:
            self.skipped.add(refusal)


@dataclass(frozen=True, slots=True)
class Importer:
    intake: Intake
    guild_id: int
    id: int  # The id of the command that started it. Every share that it adds carries this, for Undo.
    report: Report = field(default_factory=Report)

    async def read_file(self, reader: Reader) -> None:
        store, history = self.intake.store, reader.history
        games = (await store.guilds.get(self.guild_id)).catalogue
        plain = {player.name.casefold(): player for player in await store.players.plain(self.guild_id)}
        while batch := await reader.batch(FILE_BATCH):
            while history.taught:
                game = history.taught.pop()
                await store.games.teach(self.guild_id, game)
                games = games.including(game)
                self.report.notes.append(f"I learned {game.title} from the file.")
            await self._record_entries(games, batch, plain)
        if not self.report.read:
            self.report.notes.append("I found no results in that file, for any game that I know.")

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

    async def _record_entries(self, games: Catalogue, entries: list[Entry], plain: dict[str, Player]) -> None:
        copies = Counter(entry for entry in entries if not isinstance(entry.outcome, Refusal))
        shares = [
            (_whose(entry, plain), Share(entry.outcome, entry.source, import_id=self.id))
            for entry in copies
            if not isinstance(entry.outcome, Refusal)
        ]
        verdicts = await self.intake.record(self.guild_id, shares)
        self.report.count(games, shares, verdicts)
        for (_, share), verdict, times in zip(shares, verdicts, copies.values(), strict=True):
            self.report.add(Verdict.KNOWN if verdict is Verdict.ADDED else verdict, games[share.result.game], times - 1)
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
    store = intake.store
    while True:
        async with store.transaction():
            if not (batch := await store.shares.of_import(guild_id, import_id, FILE_BATCH)):
                return
            await intake.withdraw(guild_id, batch)
            await store.app_recaps.drop({one.share.message_id for one in batch if one.share.source is Source.RECAP})
            await store.players.drop_empty({one.player.id for one in batch})


def _whose(entry: Entry, plain: dict[str, Player]) -> Person:
    """What was exported under a claim goes back to the claimed name, which counts for whoever has it by now."""
    known = plain.get((entry.claimed_name if entry.user_id else entry.name).casefold())
    return (
        Person(None, known.name)
        if known and not (entry.user_id and known.hidden)
        else Person(entry.user_id, entry.name)
    )
