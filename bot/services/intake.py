"""The only writer of results. Each change recomputes which share counts, and is announced after its commit."""

import hashlib
from collections.abc import Callable, Collection, Sequence
from dataclasses import dataclass, replace
from datetime import date, datetime, tzinfo
from functools import partial
from typing import Self

from discord.utils import time_snowflake

from bot.client import Wordhive
from bot.games import WORDLE, Catalogue, Result
from bot.games.calendar import bee_day
from bot.games.scored import Numbering
from bot.league.admission import (
    FROM_FILE,
    UNDO_TIME,
    Ledger,
    Person,
    Player,
    Removed,
    Share,
    Slot,
    StoredShare,
    Verdict,
    decide,
)
from bot.league.app_recaps import place_recaps
from bot.store import Store
from bot.text import mask_phone
from solver.bee import parse_hive


@dataclass(frozen=True, slots=True)
class Intake:
    """Makes every change to results. Each method runs in one transaction, or joins its caller's transaction."""

    store: Store
    now: Callable[[], datetime]
    listener: Callable[[int, Collection[Slot]], None]

    @classmethod
    def of(cls, bot: Wordhive) -> Self:
        """Build an intake that announces its changes to the cogs, as `on_results_changed(guild_id, slots)`."""
        return cls(bot.store, bot.now, partial(bot.dispatch, "results_changed"))

    async def record(self, guild_id: int, shares: Sequence[tuple[Person, Share]]) -> list[Verdict]:
        """Decide what becomes of each share, and store the outcome. Recording the same shares again changes nothing."""
        async with self.store.transaction():
            for result, message_id in ((share.result, share.message_id) for _, share in shares):
                if result.sets_numbering and result.number is not None:
                    await self.renumber(guild_id, result.game, Numbering(result.number, result.day), message_id)
            settings = await self.store.guilds.get(guild_id)
            storable = [_storable(person, share, settings.catalogue) for person, share in shares]
            verdicts, writes = decide(storable, await self._load(guild_id, settings.games_off, storable))
            missed = [share.result for _, share in storable if share.result.game in settings.games_off]
            await self.store.games.note_missed(guild_id, missed)
            await self.store.shares.put(guild_id, writes)
            self._announce(guild_id, slots := {written.slot for written in writes})
            if await self.store.app_recaps.could_move(guild_id, {at.day for at in slots if at.game == WORDLE.key}):
                await self.place_app_recaps(guild_id)
            for (_, share), verdict in zip(shares, verdicts, strict=True):
                if verdict in (Verdict.ADDED, Verdict.KNOWN):
                    await self._keep_letters(guild_id, share.result)
        return verdicts

    async def withdraw(self, guild_id: int, shares: Collection[StoredShare]) -> None:
        """Delete shares for good. Another share for the same puzzle may then become the result."""
        async with self.store.transaction():
            await self.store.shares.delete(shares)
            await self.store.removals.end_replacements(shares)
            await self._recompute(guild_id, {share.slot for share in shares})

    async def remove(self, guild_id: int, slot: Slot, removal_id: int, but: Share | None = None) -> None:
        """Hide a slot's shares, and any that a file or app recap gives later, except those that agree with `but`."""
        async with self.store.transaction():
            stored = (await self.store.shares.in_slots(guild_id, [slot]))[slot]
            origins = {one.share.origin for one in stored if not (but and one.share.agrees_with(but))}
            hidden = [(slot, origin) for origin in origins | {FROM_FILE}]
            await self.hide(guild_id, hidden, removal_id, but.message_id if but else None)

    async def hide(self, guild_id: int, hidden: Removed, removal_id: int, replaced_by: int | None = None) -> None:
        """Hide exactly these shares. `restore` with the same `removal_id` undoes it."""
        async with self.store.transaction():
            await self.store.removals.add(removal_id, hidden, replaced_by)
            await self._recompute(guild_id, {slot for slot, _ in hidden})

    async def restore(self, guild_id: int, removal_id: int) -> set[Slot]:
        """Undo a removal, and return the slots that it affected."""
        async with self.store.transaction():
            await self._recompute(guild_id, slots := await self.store.removals.drop(guild_id, removal_id))
        return slots

    async def hand_over(self, guild_id: int, name: Player, claimer_id: int | None) -> set[Slot]:
        """Make a name's shares count for a claimer, or for the name itself. Returns the slots that they move to."""
        async with self.store.transaction():
            entered = await self.store.shares.hand_over(name.id, claimer_id)
            await self._recompute(guild_id, entered | {slot._replace(owner_id=name.owner_id) for slot in entered})
        return entered

    async def erase(self, scope: int, user_id: int, names: Collection[Player]) -> None:
        """Delete all that is stored about a user, and hide these names."""
        async with self.store.transaction():
            for name in names:
                await self.store.players.hide(name.id, self.now())
                await self.hand_over(scope, name, None)
            if player := await self.store.players.find(scope, user_id):
                self._announce(scope, {one.slot for one in await self.store.shares.of_player(player.id)})
            await self.store.personal.erase(scope, user_id)

    async def place_app_recaps(self, guild_id: int, zone: tzinfo | None = None) -> dict[int, date]:
        """Work out each app recap's day from all that is known, and move its scores there. Returns the days by id."""
        async with self.store.transaction():
            zone = zone or (await self.store.guilds.get(guild_id)).zone
            placings = [one for run in await self.store.app_recaps.facts(guild_id) for one in place_recaps(run, zone)]
            await self.store.app_recaps.put(placings)
            moved = {one.recap.message_id: one.day for one in placings if one.day != one.recap.day}
            await self._recompute(guild_id, await self.store.shares.move(moved))
        return {one.recap.message_id: one.day for one in placings}

    async def renumber(self, guild_id: int, game: str, numbering: Numbering, message_id: int = 0) -> None:
        """Change how a game's numbers fall on the calendar. Its results keep their numbers, and so change days."""
        async with self.store.transaction():
            await self._recompute(guild_id, await self.store.games.renumber(guild_id, game, numbering, message_id))

    async def redate(self, guild_id: int, game: str, day_of: Callable[[int], date]) -> None:
        """Move each of a game's pastes to the day that `day_of` returns for its message id."""
        async with self.store.transaction():
            await self._recompute(guild_id, await self.store.games.redate(guild_id, game, day_of))

    async def remove_game(self, guild_id: int, game: str) -> None:
        """Delete a taught game and its results."""
        async with self.store.transaction():
            self._announce(guild_id, await self.store.games.remove(guild_id, game))

    def first_undoable(self) -> int:
        """The lowest id that an import can have and still be undone."""
        return time_snowflake(self.now() - UNDO_TIME)

    def _announce(self, guild_id: int, slots: Collection[Slot]) -> None:
        """Once the current transaction commits, tell the listeners that these results changed."""
        if slots:
            self.store.after_commit(partial(self.listener, guild_id, slots))

    async def _recompute(self, guild_id: int, slots: Collection[Slot]) -> None:
        if slots:
            await self.store.shares.flag(guild_id, slots)
            self._announce(guild_id, slots)

    async def _load(self, guild_id: int, games_off: frozenset[str], shares: Sequence[tuple[Person, Share]]) -> Ledger:
        played = [(person, share.result) for person, share in shares if share.result.game not in games_off]
        players = await self.store.players.enrol(guild_id, dict(played))
        slots = {players[person].slot(result) for person, result in played if person in players}
        stored = await self.store.shares.in_slots(guild_id, slots)
        return Ledger(games_off, players, stored, await self.store.removals.all(guild_id), self.first_undoable())

    async def _keep_letters(self, guild_id: int, result: Result) -> None:
        """Save the letters from a shared link to today's Bee, so that /bee need not ask for them."""
        if result.letters and result.day == bee_day(self.now()):
            await self.store.bees.set_letters(guild_id, result.day, parse_hive(result.letters))


def private_name(name: str) -> str:
    """Mask a name that is a phone number, for storing. A short hash tells apart numbers with the same last digits."""
    if (masked := mask_phone(name)) == name:
        return name
    digits = "".join(filter(str.isdigit, name))
    return f"{masked} ({hashlib.sha256(digits.encode()).hexdigest()[:2]})"


def _storable(person: Person, share: Share, games: Catalogue) -> tuple[Person, Share]:
    """Prepare a share for storing: mask a phone number, drop Bee letters, and date it by the latest numbering."""
    result = games.dated(share.result)
    if result.letters:
        result = replace(result, letters="")
    share = share if result is share.result else replace(share, result=result)
    return replace(person, name=private_name(person.name)), share
