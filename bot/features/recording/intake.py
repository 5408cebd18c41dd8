"""The one way in for results, whether pasted, edited, typed into a form, caught up on, recapped or imported."""

import hashlib
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from datetime import date, datetime
from operator import attrgetter

from bot.games import Result
from bot.games.calendar import bee_day
from bot.league.admission import FROM_FILE, Person, Share, Source, Verdict, judge
from bot.store import Store
from bot.store.players import Player
from bot.store.shares import Slot
from bot.text import mask_phone
from solver.bee import parse_hive


@dataclass(frozen=True, slots=True)
class Intake:
    store: Store
    now: Callable[[], datetime]
    on_stale_posts: Callable[[], None]

    async def record(self, guild_id: int, shares: Sequence[tuple[Person, Share]]) -> list[Verdict]:
        """Judge shares in order and store them in one transaction. Recording the same ones again changes nothing."""
        async with self.store.transaction():
            games_off = (await self.store.guilds.get(guild_id)).games_off
            people = {person: _private(person) for person, share in shares if share.result.game not in games_off}
            players = await self.store.players.enrol(guild_id, list(people.values()))
            placed = {
                n: (player, _slot(player, share))
                for n, (person, share) in enumerate(shares)
                if share.result.game not in games_off and (player := players.get(people[person]))
            }
            held = await self.store.shares.held(guild_id, {slot for _, slot in placed.values()})
            removed = await self.store.shares.removed(guild_id)

            verdicts, writes, contested = [], [], set()
            for n, (_, share) in enumerate(shares):
                if n not in placed:
                    verdicts.append(Verdict.GAME_OFF if share.result.game in games_off else Verdict.OPTED_OUT)
                    continue
                player, slot = placed[n]
                # A recap only repeats a result, so like a file it does not bring back one that was removed.
                if (slot, FROM_FILE if share.source is Source.RECAP else share.message_id) in removed:
                    verdicts.append(Verdict.REMOVED)
                    continue
                if share.result.letters:
                    share = await self._take_letters(guild_id, share)
                if held[slot]:
                    contested.add(slot)
                verdict, changed = _admit(share, held[slot])
                verdicts.append(verdict)
                # A claimed name keeps its own copy, in case the claim is undone.
                if changed or (player.claimed_by and share.message_id == FROM_FILE):
                    writes.append((player, share))
            if writes:
                await self.store.shares.put(guild_id, writes, contested)
                await self.changed(guild_id, min(share.result.day for _, share in writes))
        return verdicts

    async def withdraw(self, guild_id: int, message_id: int, since: date, keep: Sequence[Result] = ()) -> None:
        """Take out what a deleted or edited message gave for the puzzles from `since` on."""
        kept = [(result.game, result.day) for result in keep]
        async with self.store.transaction():
            if slots := await self.store.shares.withdraw(guild_id, message_id, since, kept):
                await self.changed(guild_id, min(slot.day for slot in slots))

    async def changed(self, guild_id: int, since: date = date.min) -> None:
        """Have the daily posts from that day on brought up to date."""
        if await self.store.posts.mark_stale(guild_id, since, self.now()):
            self.on_stale_posts()

    async def _take_letters(self, guild_id: int, share: Share) -> Share:
        """Give /bee the letters in a link to today's puzzle. They are no part of the result."""
        if share.result.day == bee_day(self.now()):
            await self.store.bees.set_letters(guild_id, share.result.day, parse_hive(share.result.letters))
        return replace(share, result=replace(share.result, letters=""))


def private_name(name: str) -> str:
    """A phone number is masked before it is stored. The tag keeps apart two numbers that end alike."""
    if (masked := mask_phone(name)) == name:
        return name
    digits = "".join(filter(str.isdigit, name))
    return f"{masked} ({hashlib.sha256(digits.encode()).hexdigest()[:2]})"


def _private(person: Person) -> Person:
    return replace(person, name=private_name(person.name))


def _slot(player: Player, share: Share) -> Slot:
    return Slot(share.result.game, share.result.day, player.owner_id)


def _admit(share: Share, held: list[Share]) -> tuple[Verdict, bool]:
    """Judge a share against those in its slot, and put it among them if it is worth keeping. Says whether it was."""
    standing = max(held, key=attrgetter("precedence"), default=None)
    verdict = judge(share, standing)
    if share.message_id == FROM_FILE and verdict is not Verdict.ADDED:
        return verdict, False
    editable = share.message_id != FROM_FILE and share.source is not Source.RECAP
    earlier = next((other for other in held if editable and other.message_id == share.message_id), None)
    if earlier is None:
        held.append(share)
        return verdict, True
    if earlier.result == share.result:
        return verdict, False
    held[held.index(earlier)] = share
    return Verdict.ADDED if earlier is standing else verdict, True
