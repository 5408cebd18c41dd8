"""Who a name belongs to: members' own names, and claims on plain names."""

from dataclasses import dataclass

import discord

from bot.league.admission import Person, Player
from bot.league.corrections import Clash, clashes, resembles
from bot.services.intake import Intake, private_name
from bot.store import Store
from bot.text import clean_name
from solver.errors import Mistake

User = discord.User | discord.Member
NO_SUCH_NAME = "I have no results under that name. Pick one from the list."


@dataclass(frozen=True, slots=True)
class Claim:
    name: Player
    claimer: Person
    results: int
    clashes: list[Clash]


async def find_name(store: Store, guild_id: int, typed: str, *, hidden_too: bool = False) -> Player | None:
    name = private_name(clean_name(typed))
    players = [player for player in await store.players.plain(guild_id) if hidden_too or not player.hidden]
    found = [p for p in players if p.name == name] or [p for p in players if p.name.casefold() == name.casefold()]
    return found[0] if len(found) == 1 else None


async def named(store: Store, guild_id: int, typed: str) -> Player:
    if player := await find_name(store, guild_id, typed):
        return player
    raise Mistake(NO_SUCH_NAME)


async def with_id(store: Store, guild_id: int, name_id: int) -> Player:
    """The name that a button stands for."""
    for player in await store.players.plain(guild_id):
        if player.id == name_id:
            return player
    raise Mistake("The results under that name have been deleted since.")


async def unclaimed(store: Store, guild_id: int) -> list[Player]:
    return [player for player in await store.players.plain(guild_id) if not player.claimed_by and not player.hidden]


async def alike(store: Store, guild_id: int, user: Person) -> dict[Player, int]:
    """The unclaimed names that could be a user's, and how many results each has. The fullest comes first."""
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
    """Free a name from its claimer, or from someone who opted out. Returns it, and how many results it has."""
    store = intake.store
    async with store.transaction():
        player = await find_name(store, guild_id, name, hidden_too=is_admin)
        name = player.name if player else private_name(clean_name(name))
        if player and player.claimed_by:
            caller = await store.players.find(guild_id, user_id)
            if not is_admin and (not caller or caller.id != player.claimed_by):
                raise Mistake("You need the Manage Server permission to undo someone else's claim.")
        elif not is_admin or not await store.players.free(guild_id, name):
            raise Mistake("Nobody has claimed that name." if player else NO_SUCH_NAME)
        if not player:  # It was on the opt-out list. Once it is a player, an import can give it results.
            await store.players.enrol(guild_id, [Person(None, name)])
            return name, 0
        await intake.hand_over(guild_id, player, None)
        return name, await store.shares.count(player.id)


def person(user: User) -> Person:
    return Person(user.id, clean_name(user.display_name))
