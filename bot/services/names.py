"""Who a name belongs to: members' own names, and claims on plain names."""

import asyncio
from collections.abc import AsyncIterator, Iterable
from dataclasses import dataclass

import discord

from bot.league.admission import Person, Player
from bot.league.corrections import Clash, clashes, resembles
from bot.services.intake import Intake, private_name
from bot.store import Store
from bot.text import clean_name
from solver.errors import Mistake

User = discord.User | discord.Member
MOST_LOOK_UPS = 50  # The most names to look up in one batch. Discord's gateway allows 120 requests a minute.
LOOK_UP_SECONDS = 5
NO_SUCH_NAME = "I have no results under that name. Pick one from the list."


@dataclass(frozen=True, slots=True)
class Claim:
    name: Player
    claimer: Person
    results: int
    clashes: list[Clash]


async def find_name(store: Store, guild_id: int, typed: str, *, hidden_too: bool = False) -> Player | None:
    """Find the plain name that was typed: exactly, ignoring case, or cut short with "…" as the boards show it."""
    name = private_name(clean_name(typed))
    start = name.removesuffix("…").removesuffix("...").casefold()
    players = [player for player in await store.players.plain(guild_id) if hidden_too or not player.hidden]
    found = (
        [player for player in players if player.name == name]
        or [player for player in players if player.name.casefold() == name.casefold()]
        or [player for player in players if start != name.casefold() and player.name.casefold().startswith(start)]
    )
    if len({player.name for player in found}) > 1:
        raise Mistake("Several names look like that. Pick one from the list.")
    return max(found, key=lambda player: bool(player.claimed_by), default=None)


async def look_up(store: Store, guild: discord.Guild, names: Iterable[str]) -> None:
    """Ask Discord which members go by these plain names, so that `players.resolve` knows them."""
    async for _, members in _members_called(store, guild, names):
        for member in members:
            await store.players.see(guild.id, person(member), current=True)


async def claim_for_members(intake: Intake, guild: discord.Guild, names: Iterable[str]) -> list[str]:
    """Give each of a file's new names to the one member who goes by it, and return those names.

    Each is stored as a claim, so that /results unclaim can undo a wrong match. An opted-out member's name is blocked.
    """
    claimed = []
    async for name, members in _members_called(intake.store, guild, names):
        if len(members) == 1 and await intake.store.players.opted_out(guild.id, members[0].id):
            await intake.store.players.opt_out(guild.id, members[0].id, [name])
        elif len(members) == 1:
            people = Person(None, name), person(members[0])
            if len(players := await intake.store.players.enrol(guild.id, people)) == len(people):
                await intake.hand_over(guild.id, players[people[0]], players[people[1]].id)
                claimed.append(name)
    return claimed


async def _members_called(
    store: Store, guild: discord.Guild, names: Iterable[str]
) -> AsyncIterator[tuple[str, list[discord.Member]]]:
    """Yield each name not yet in use, with the members who go by it. If Discord is slow, the rest are skipped."""
    new = [name for name in dict.fromkeys(names) if name and not await store.players.is_in_use(guild.id, name)]
    for name in new[:MOST_LOOK_UPS]:
        try:
            found = await asyncio.wait_for(guild.query_members(name, limit=100, cache=False), LOOK_UP_SECONDS)
        except (TimeoutError, OSError):
            return
        yield name, [one for one in found if not one.bot and person(one).name.casefold() == name.casefold()]


async def named(store: Store, guild_id: int, typed: str) -> Player:
    if player := await find_name(store, guild_id, typed):
        return player
    raise Mistake(NO_SUCH_NAME)


async def with_id(store: Store, guild_id: int, name_id: int) -> Player:
    """Find the plain name with this id, which comes from a button."""
    for player in await store.players.plain(guild_id):
        if player.id == name_id:
            return player
    raise Mistake("The results under that name have been deleted since.")


async def unclaimed(store: Store, guild_id: int) -> list[Player]:
    return [player for player in await store.players.plain(guild_id) if not player.claimed_by and not player.hidden]


async def alike(store: Store, guild_id: int, user: Person) -> dict[Player, int]:
    """The unclaimed names that could be a user's, and how many results each has, with the most results first."""
    own = [user.name, *await store.players.known_as(guild_id, user.user_id or 0)]
    names = [player for player in await unclaimed(store, guild_id) if any(resembles(player.name, one) for one in own)]
    counts = {player: await store.shares.count(player.id) for player in names}
    return dict(sorted(counts.items(), key=lambda pair: -pair[1]))


async def claim(intake: Intake, guild_id: int, name: str, user: Person) -> Claim:
    store = intake.store
    async with store.transaction():
        player = await named(store, guild_id, name)
        claimer = (await store.players.enrol(guild_id, [user])).get(user)
        if not claimer:
            raise Mistake("A player who opted out can't claim a name. /results rejoin opts back in.")
        if player.claimed_by == claimer.id:
            raise Mistake(f"That name already counts for {user.name}.")
        if player.claimed_by:
            raise Mistake("That name is already claimed. An admin can undo that with /results unclaim.")
        results = await store.shares.count(player.id)
        stored = await store.shares.in_slots(guild_id, await intake.hand_over(guild_id, player, claimer.id))
        return Claim(player, user, results, clashes(stored.values(), player.id, await store.removals.all(guild_id)))


async def unclaim(intake: Intake, guild_id: int, name: str, user_id: int, *, is_admin: bool) -> tuple[str, int]:
    """Undo a claim on a name, or unhide a name that was hidden by an opt-out. Returns the name and its result count."""
    store = intake.store
    async with store.transaction():
        player = await find_name(store, guild_id, name, hidden_too=is_admin)
        name = player.name if player else private_name(clean_name(name))
        if player and player.claimed_by:
            caller = await store.players.find(guild_id, user_id)
            if not is_admin and (not caller or caller.id != player.claimed_by):
                raise Mistake("You need the Manage Server permission to undo someone else's claim.")
        elif not is_admin or not await store.players.unhide(guild_id, name):
            raise Mistake("Nobody has claimed that name." if player else NO_SUCH_NAME)
        # A name that was only on the opt-out list becomes a player here, so that an import can give it results.
        [player] = (await store.players.enrol(guild_id, [Person(None, name)])).values()
        await intake.hand_over(guild_id, player, None)
        return name, await store.shares.count(player.id)


def person(user: User) -> Person:
    return Person(user.id, clean_name(user.display_name))
