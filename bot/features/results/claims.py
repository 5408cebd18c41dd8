"""Tying the results under a plain name to a member, and untying them."""

from bot.features.recording.intake import Intake, private_name
from bot.league.admission import Person, Player
from bot.store import Store
from bot.text import clean_name
from solver.errors import Mistake


async def named(store: Store, guild_id: int, typed: str) -> Player:
    name, players = private_name(clean_name(typed)), await store.players.plain(guild_id)
    found = [p for p in players if p.name == name] or [p for p in players if p.name.casefold() == name.casefold()]
    if len(found) != 1:
        raise Mistake("I have no results under that name. Pick one from the list.")
    return found[0]


async def claim(intake: Intake, guild_id: int, name: str, user: Person) -> tuple[Player, int]:
    """The name that was claimed, and how many results it has."""
    async with intake.store.transaction():
        player = await named(intake.store, guild_id, name)
        if player.claimed_by:
            raise Mistake("That name is already claimed. An admin can undo that with /results unclaim.")
        if not (claimer := (await intake.store.players.enrol(guild_id, [user])).get(user)):
            raise Mistake("A player who opted out can't claim a name. /results rejoin opts back in.")
        return player, await _hand_over(intake, guild_id, player, claimer.id)


async def unclaim(intake: Intake, guild_id: int, name: str, user_id: int, *, is_admin: bool) -> tuple[Player, int]:
    async with intake.store.transaction():
        player, caller = await named(intake.store, guild_id, name), await intake.store.players.find(guild_id, user_id)
        if not player.claimed_by:
            raise Mistake("Nobody has claimed that name.")
        if not is_admin and (not caller or caller.id != player.claimed_by):
            raise Mistake("You need the Manage Server permission to undo someone else's claim.")
        return player, await _hand_over(intake, guild_id, player, None)


async def _hand_over(intake: Intake, guild_id: int, player: Player, claimer_id: int | None) -> int:
    await intake.store.players.set_claim(player.id, claimer_id)
    entered = await intake.store.shares.hand_over(guild_id, player, claimer_id or player.id)
    intake.announce(guild_id, entered | {slot._replace(owner_id=player.owner_id) for slot in entered})
    return len(entered)
