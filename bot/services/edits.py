"""Following a message that was edited or deleted."""

import discord

from bot.games import Result
from bot.games.calendar import oldest_open
from bot.league.admission import StoredShare
from bot.league.corrections import may_withdraw, names_puzzle
from bot.services.intake import Intake
from bot.services.messages import Channel, Reading, puzzle, read_message, take


async def take_edit(intake: Intake, channel: Channel, message: discord.Message) -> Reading:
    """Record what a message holds by now, and take out what its author took out. A slip loses nothing."""
    guild_id = channel.guild.id
    games = (await intake.store.guilds.get(guild_id)).catalogue
    before = await intake.store.shares.of_message(guild_id, message.id)
    reading = read_message(games, message, accepted=[puzzle(held.share.result) for held in before])
    if not before or message.author.bot:
        await take(intake, channel, message, reading, advance=False)
        return reading
    async with intake.store.transaction():
        await take(intake, channel, message, reading, advance=False)
        held = await intake.store.shares.of_message(guild_id, message.id)
        await intake.withdraw(guild_id, _edited_out(intake, held, before, message.content, reading))
    return reading


async def take_deletion(intake: Intake, guild_id: int, message_id: int) -> None:
    oldest = oldest_open(intake.now())
    async with intake.store.transaction():
        await intake.store.pastes.drop([message_id])
        held = await intake.store.shares.of_message(guild_id, message_id)
        await intake.withdraw(guild_id, [one for one in held if may_withdraw(one, oldest)])


def _edited_out(
    intake: Intake, held: list[StoredShare], before: list[StoredShare], text: str, reading: Reading
) -> list[StoredShare]:
    """The shares that go. For each that stays although it can't be read, the reading is given what to say."""
    old_ids, read = {one.id for one in before}, {puzzle(share.result) for _, share in reading.shares}
    new_games = {one.share.result.game for one in held if one.id not in old_ids}
    refused_games = {refusal.game for refusal in reading.refusals}
    gone = []
    for one in held:
        result = one.share.result
        if one.id not in old_ids or puzzle(result) in read:
            continue
        if result.game in new_games:  # At any age, or one game would count twice.
            gone.append(one)
        elif result.game in refused_games or names_puzzle(text, reading.games[result.game], result.day):
            _keep(reading, result, text, counts=one.counts)
        elif may_withdraw(one, oldest_open(intake.now())):
            gone.append(one)
    return gone


def _keep(reading: Reading, result: Result, text: str, *, counts: bool) -> None:
    only_a_note = not result.grid and reading.games[result.game].show(result) in text
    if only_a_note:
        reading.refusals = [refusal for refusal in reading.refusals if refusal.game != result.game or refusal.late]
    elif counts:
        reading.unchanged.append(result)
