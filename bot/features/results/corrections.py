"""Putting a result right by hand: removing it, replacing it, accepting a refused one, and undoing a removal."""

from collections.abc import Collection

import discord

from bot.client import Wordhive
from bot.features.results import receipts
from bot.games import Catalogue, Result
from bot.league.admission import FROM_FILE, Slot, StoredShare
from bot.services.intake import Intake
from bot.services.messages import Reading, puzzle, read_message, record_one
from bot.ui.answer import Cog, Seen, action, require_manager
from bot.ui.reply import Reply
from solver.errors import Mistake


async def remove(
    intake: Intake, guild_id: int, slot: Slot, removal_id: int, but: StoredShare | None = None
) -> Result | None:
    """Hide a slot's shares, and any that a file or a recap gives later. Returns the result that stood, if one did.

    The shares that agree with `but` are spared.
    """
    async with intake.store.transaction():
        held = (await intake.store.shares.held(guild_id, [slot]))[slot]
        stood = next((one.share.result for one in held if one.stands), None)
        if stood:
            spared = [one for one in held if but and one.share.agrees_with(but.share)]
            origins = {one.share.origin for one in held if one not in spared}
            await intake.store.removals.add(removal_id, slot, origins | {FROM_FILE})
            await intake.settle(guild_id, [slot])
    return stood


async def accept(intake: Intake, interaction: discord.Interaction, guild_id: int, message: discord.Message) -> Reading:
    """Record a message, with whatever in it the caller can vouch for."""
    games = (await intake.store.guilds.get(guild_id)).catalogue
    is_sender, is_admin = interaction.user.id == message.author.id, interaction.permissions.manage_guild
    accepted = read_message(games, message).acceptable(by_sender=is_sender, by_admin=is_admin)
    reading = read_message(games, message, accepted)
    await record_one(intake, guild_id, message, reading)
    # If an edit made it late, the result that it held before was kept until now. One game must not count twice.
    read, vouched = {puzzle(share.result) for _, share in reading.shares}, {game for game, _ in accepted}
    held = await intake.store.shares.of_message(guild_id, message.id)
    await intake.withdraw(
        guild_id, [one for one in held if one.slot.game in vouched and puzzle(one.share.result) not in read]
    )
    return reading


class Corrections(Cog):
    def __init__(self, bot: Wordhive) -> None:
        super().__init__(bot)
        self.intake = Intake.of(bot)

    @action("results.replace", Seen.IN_PLACE)
    async def replace(self, interaction: discord.Interaction, message_id: str) -> Reply:
        guild_id = self.guild_id(interaction)
        async with self.store.transaction():
            held = await self.store.shares.of_message(guild_id, int(message_id))
            await self._require_owner(interaction, [one.slot for one in held], "replace someone else's result")
            removed = await self.store.removals.all(guild_id)
            if not (shown := [one for one in held if not one.is_hidden(removed)]):
                raise Mistake("That result has been deleted or removed since. Paste it again to have it count.")
            waiting = [one for one in shown if not one.counts]
            for one in waiting:
                await remove(self.intake, guild_id, one.slot, interaction.id, but=one)
        results = [one.share.result for one in waiting or shown]
        return receipts.replaced(await self._games(guild_id), results, interaction.id if waiting else None)

    @action("results.restore", Seen.IN_PLACE)
    async def restore(self, interaction: discord.Interaction, removal_id: str) -> Reply:
        guild_id = self.guild_id(interaction)
        async with self.store.transaction():
            slots = await self.store.removals.slots(guild_id, int(removal_id))
            await self._require_owner(interaction, slots, "put back someone else's result")
            await self.store.removals.drop(guild_id, int(removal_id))
            await self.intake.settle(guild_id, slots)
            held = await self.store.shares.held(guild_id, slots)
        standing = [one.share.result for shares in held.values() for one in shares if one.stands]
        return receipts.restored(await self._games(guild_id), standing)

    @action("results.accept", Seen.IN_PLACE)
    async def accept_refused(self, interaction: discord.Interaction, message_id: str) -> Reply:
        guild_id = self.guild_id(interaction)
        try:
            message = await self.bot.get_partial_messageable(
                interaction.channel_id or 0, guild_id=guild_id
            ).fetch_message(int(message_id))
        except (discord.NotFound, discord.Forbidden):
            raise Mistake("That message has been deleted, or I can't read it any more. Paste it again.") from None
        if not message.message_snapshots:
            require_manager(interaction, "accept a late result")
        elif interaction.user.id != message.author.id:
            raise Mistake("That button is for whoever forwarded it. If you played it, paste your share here.")
        return receipts.receipt(await accept(self.intake, interaction, guild_id, message), message.id)

    async def _require_owner(self, interaction: discord.Interaction, slots: Collection[Slot], to: str) -> None:
        caller = await self.store.players.find(self.guild_id(interaction), interaction.user.id)
        if any(not caller or slot.owner_id != caller.id for slot in slots):
            require_manager(interaction, to)

    async def _games(self, guild_id: int) -> Catalogue:
        return (await self.store.guilds.get(guild_id)).catalogue
