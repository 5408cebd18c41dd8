"""The one way in for results, whether pasted, edited, typed into a form, caught up on, recapped or imported."""

import hashlib
from collections.abc import Callable, Collection, Sequence
from dataclasses import dataclass, replace
from datetime import datetime
from functools import partial
from typing import Self

from discord.utils import time_snowflake

from bot.client import Wordhive
from bot.games import Catalogue, Result
from bot.games.calendar import bee_day
from bot.games.scored import Numbering
from bot.league.admission import UNDO_TIME, Ledger, Person, Share, Slot, StoredShare, Verdict, decide, settled
from bot.store import Store
from bot.text import mask_phone
from solver.bee import parse_hive


@dataclass(frozen=True, slots=True)
class Intake:
    store: Store
    now: Callable[[], datetime]
    listener: Callable[[int, Collection[Slot]], None]

    @classmethod
    def of(cls, bot: Wordhive) -> Self:
        """Any cog can listen, with `on_results_changed(guild_id, slots)`."""
        return cls(bot.store, bot.now, partial(bot.dispatch, "results_changed"))

    async def record(self, guild_id: int, shares: Sequence[tuple[Person, Share]]) -> list[Verdict]:
        """Load, decide and write, in one transaction. Recording the same shares again changes nothing."""
        async with self.store.transaction():
            await self._tie_numbers(guild_id, [share.result for _, share in shares])
            settings = await self.store.guilds.get(guild_id)
            bare = [(_private(person), _bare(share, settings.catalogue)) for person, share in shares]
            decision = decide(bare, await self._load(guild_id, settings.games_off, bare))
            missed = [share.result for _, share in bare if share.result.game in settings.games_off]
            await self.store.games.note_missed(guild_id, missed)
            await self.store.shares.put(guild_id, decision.writes)
            await self._mark(guild_id, decision.contested)
            self.announce(guild_id, {written.slot for written in decision.writes})
            for (_, share), verdict in zip(shares, decision.verdicts, strict=True):
                if verdict in (Verdict.ADDED, Verdict.KNOWN):
                    await self._keep_letters(guild_id, share.result)
        return decision.verdicts

    async def withdraw(self, guild_id: int, shares: Collection[StoredShare]) -> None:
        """Delete shares for good. Any that waited behind them may then stand."""
        async with self.store.transaction():
            await self.store.shares.delete(shares)
            await self.settle(guild_id, {share.slot for share in shares})

    async def settle(self, guild_id: int, slots: Collection[Slot]) -> None:
        """Within the transaction that changed these slots: work out what stands in each, and announce them."""
        await self._mark(guild_id, slots)
        self.announce(guild_id, slots)

    def first_undoable(self) -> int:
        """The lowest id that an import can have and still be taken back."""
        return time_snowflake(self.now() - UNDO_TIME)

    def announce(self, guild_id: int, slots: Collection[Slot]) -> None:
        """Within a transaction: once it commits, tell the listeners that these results changed."""
        if slots:
            self.store.after_commit(partial(self.listener, guild_id, slots))

    async def _mark(self, guild_id: int, slots: Collection[Slot]) -> None:
        if slots:
            held, removed = await self.store.shares.held(guild_id, slots), await self.store.removals.all(guild_id)
            await self.store.shares.mark(share for shares in held.values() for share in settled(shares, removed))

    async def _tie_numbers(self, guild_id: int, results: Sequence[Result]) -> None:
        for result in results:
            if result.sets_numbering and result.number is not None:
                tie = Numbering(result.number, result.day)
                self.announce(guild_id, await self.store.games.renumber(guild_id, result.game, tie))

    async def _load(self, guild_id: int, games_off: frozenset[str], shares: Sequence[tuple[Person, Share]]) -> Ledger:
        played = [(person, share.result) for person, share in shares if share.result.game not in games_off]
        players = await self.store.players.enrol(guild_id, dict(played))
        slots = {players[person].slot(result) for person, result in played if person in players}
        held = await self.store.shares.held(guild_id, slots)
        return Ledger(games_off, players, held, await self.store.removals.all(guild_id), self.first_undoable())

    async def _keep_letters(self, guild_id: int, result: Result) -> None:
        """Give /bee the letters in a link to today's puzzle."""
        if result.letters and result.day == bee_day(self.now()):
            await self.store.bees.set_letters(guild_id, result.day, parse_hive(result.letters))


def private_name(name: str) -> str:
    """A phone number is masked before it is stored. The tag keeps apart two numbers that end alike."""
    if (masked := mask_phone(name)) == name:
        return name
    digits = "".join(filter(str.isdigit, name))
    return f"{masked} ({hashlib.sha256(digits.encode()).hexdigest()[:2]})"


def _private(person: Person) -> Person:
    return replace(person, name=private_name(person.name))


def _bare(share: Share, games: Catalogue) -> Share:
    """A share as it is stored: under the day that its number has by now, and without a Bee's letters."""
    result = games.dated(share.result)
    if result.letters:
        result = replace(result, letters="")
    return share if result is share.result else replace(share, result=result)
