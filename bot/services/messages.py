"""Reading Discord messages and recording what they hold: players' pastes, their edits, and the official app's posts."""

from collections.abc import Collection, Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from datetime import date, timedelta
from typing import Self

import discord

from bot.games import WORDLE, Catalogue, Refusal, Result
from bot.games.app import APP_ID, AppCard, AppRecap, read_app_card, read_app_share, read_recap
from bot.games.calendar import oldest_open
from bot.league.admission import Person, Share, Source, StoredShare, Verdict
from bot.league.corrections import is_garbled, may_withdraw
from bot.services.intake import Intake
from bot.services.names import User, look_up, person
from bot.services.official_app import add_recaps, launcher, recap_shares, record_card, with_picture
from bot.store.channels import Paste
from bot.store.guilds import GuildSettings

Channel = discord.TextChannel | discord.VoiceChannel | discord.StageChannel | discord.Thread
PuzzleKey = tuple[str, date]

FORWARDED = "forwarded, so its player is unknown"
CARDS_KEPT = timedelta(days=3)


@dataclass(frozen=True, slots=True)
class Reading:
    """What one message holds and, once it is recorded, what became of it. It is falsy for an ordinary chat message."""

    games: Catalogue  # The guild's catalogue, with any numbering that this message sets.
    shares: Sequence[tuple[Person, Share]] = ()
    refusals: Sequence[Refusal] = ()
    recap: AppRecap | None = None  # Its scores become shares only when recorded, as dating them needs the database.
    card: AppCard | None = None
    verdicts: Sequence[Verdict] = ()  # One for each share.
    kept: Sequence[Result] = ()  # The results that still count after an edit that could not be read.

    def __bool__(self) -> bool:
        return bool(self.shares or self.refusals or self.recap or self.card or self.kept)

    def only(self, game: str) -> Self:
        shares = [(who, share) for who, share in self.shares if share.result.game == game]
        refusals = [refusal for refusal in self.refusals if refusal.game == game]
        only = replace(self, shares=shares, refusals=refusals)
        return only if game == WORDLE.key else replace(only, recap=None, card=None)

    def judged(self, wanted: Verdict) -> list[Result]:
        return [one.result for (_, one), verdict in zip(self.shares, self.verdicts, strict=True) if verdict is wanted]


async def record_message(
    intake: Intake,
    settings: GuildSettings,
    message: discord.Message,
    *,
    vouched: Collection[PuzzleKey] = (),
    advance: bool = False,
) -> Reading:
    """Record a new or edited message, in one transaction.

    The `vouched` puzzles count even if they are late or forwarded. With `advance`, the channel is marked as read up to
    this message.
    """
    store, guild_id, channel = intake.store, settings.id, message.channel
    is_edit = message.edited_at and message.content and not message.author.bot
    before = await store.shares.of_message(guild_id, message.id) if is_edit else []
    reading = read_message(settings.catalogue, message, [*vouched, *(_puzzle(one.share.result) for one in before)])
    for user, current in names_in(message):
        await store.players.see(guild_id, user, current=current)
    if not reading and not before:
        return reading
    if reading.recap and message.guild:
        await look_up(store, message.guild, reading.recap.names)
    if reading.card and message.guild:
        # The app edits a card after every guess, so Discord is asked only about names that are new to the bot.
        unknown = [name for name in reading.card.names if not await store.players.called(guild_id, name)]
        await look_up(store, message.guild, unknown)
        reading = replace(reading, card=await with_picture(reading.card, message))
    async with store.transaction():
        if reading.card:
            await store.app_games.drop_before(guild_id, message.created_at.date() - CARDS_KEPT)
        [outcome] = await record_readings(intake, guild_id, [(message, reading)])
        if before:
            outcome = await _apply_edit(intake, settings, message, before, outcome)
        await store.pastes.add(guild_id, [as_paste(message)])
        await store.channels.watch(guild_id, channel.id, message.id, advance=advance)
        if isinstance(channel, discord.Thread):  # Watch the parent too, so that a catch-up reads its other threads.
            await store.channels.watch(guild_id, channel.parent_id, message.id)
    return outcome


async def record_readings(
    intake: Intake, guild_id: int, read: Sequence[tuple[discord.Message, Reading]], import_id: int = 0
) -> list[Reading]:
    """Record the shares, app cards and app recaps of many messages. The caller must have opened a transaction."""
    settings, readings = await intake.store.guilds.get(guild_id), []
    from_app = read if WORDLE in settings.games else []
    for message, reading in from_app:
        if reading.card:
            await record_card(intake, settings, message, reading.card)
    days = await add_recaps(intake, settings, [(message, one.recap) for message, one in from_app if one.recap])
    for message, reading in read:
        if reading.recap and message.id in days:
            listed, refusals = await recap_shares(intake.store, guild_id, message, reading.recap, days[message.id])
            reading = replace(reading, shares=listed, refusals=refusals)
        readings.append(reading)
    shares = [(who, replace(share, import_id=import_id)) for reading in readings for who, share in reading.shares]
    verdicts = iter(await intake.record(guild_id, shares))
    return [replace(one, verdicts=[next(verdicts) for _ in one.shares]) for one in readings]


async def record_form(intake: Intake, settings: GuildSettings, text: str, form: discord.Interaction) -> Reading:
    found = settings.catalogue.read(text, form.created_at)
    reading = _reading(settings.catalogue, found, form.user, Source.FORM, form.id)
    return replace(reading, verdicts=await intake.record(settings.id, reading.shares))


async def record_deletions(
    intake: Intake, guild_id: int, message_ids: Collection[int], removal_id: int = 0
) -> list[StoredShare]:
    """Withdraw the shares of deleted messages, and return them. A `removal_id` hides them instead, to allow Undo."""
    store = intake.store
    async with store.transaction():
        oldest = oldest_open(intake.now(), (await store.guilds.get(guild_id)).late_days)
        stored = [one for message_id in message_ids for one in await store.shares.of_message(guild_id, message_id)]
        gone = [one for one in stored if may_withdraw(one, oldest)]
        await store.pastes.drop(message_ids)
        if removal_id:
            await intake.hide(guild_id, [(one.slot, one.share.origin) for one in gone], removal_id)
        else:
            await intake.withdraw(guild_id, gone)
    return gone


def records_in(settings: GuildSettings, channel: Channel) -> bool:
    return settings.records_in(channel.id, channel.parent_id if isinstance(channel, discord.Thread) else None)


def read_message(games: Catalogue, message: discord.Message, vouched: Collection[PuzzleKey] = ()) -> Reading:
    if message.author.id == APP_ID:
        text = next(_texts(message.components), "")
        if (player := launcher(message)) and (result := read_app_share(text, message.created_at, games.late_days)):
            return Reading(games, [(player, Share(result, Source.APP, message.id))])
        card = read_app_card(message.content, " ".join(file.description or "" for file in message.attachments))
        return Reading(games, recap=read_recap(message.content or text), card=card)
    if message.author.bot or message.is_system():
        return Reading(games)
    found = games.read(message.content, message.created_at)
    for original in message.message_snapshots:
        found += [_forwarded(games, share) for share in games.read(original.content, original.created_at)]
    return _reading(games, [_accept(vouched, share) for share in found], message.author, Source.PASTE, message.id)


def vouchable(games: Catalogue, message: discord.Message, by: discord.Interaction) -> list[PuzzleKey]:
    """The refused results that a member can vouch for: their own forwards, and if they are an admin, late pastes."""
    is_sender, is_admin = by.user.id == message.author.id, by.permissions.manage_guild
    refusals = read_message(games, message).refusals
    return [_puzzle(one.late) for one in refusals if one.late and (is_sender if one.label == FORWARDED else is_admin)]


def names_in(message: discord.Message) -> Iterator[tuple[Person, bool]]:
    """Yield each user that a message names, and whether that name is known to be their current one in the guild."""
    for user in (message.author, *message.mentions):
        if not user.bot:
            # Message history has no nicknames, so the name of a User that is not a Member may differ in the guild.
            yield person(user), isinstance(user, discord.Member)
    if message.author.id == APP_ID and (player := launcher(message)):
        yield player, False
        if (card := read_app_card(message.content, "")) and card.is_solo:
            yield replace(player, name=card.names[0]), False


def as_paste(message: discord.Message) -> Paste:
    return Paste(message.id, message.channel.id, [str(reaction.emoji) for reaction in message.reactions if reaction.me])


async def _apply_edit(
    intake: Intake, settings: GuildSettings, message: discord.Message, before: Sequence[StoredShare], outcome: Reading
) -> Reading:
    """Withdraw the shares that an edit took out. A share that the edit only made unreadable is kept."""
    read, old_ids = {_puzzle(share.result) for _, share in outcome.shares}, {one.id for one in before}
    stored = await intake.store.shares.of_message(settings.id, message.id)
    has_others = bool(outcome.shares or outcome.refusals or before[1:])
    new_games = {one.slot.game for one in stored if one.id not in old_ids}
    refusals, gone, kept = list(outcome.refusals), [], []
    for one in (one for one in stored if one.id in old_ids and _puzzle(one.share.result) not in read):
        result, game = one.share.result, outcome.games[one.slot.game]
        is_refused = any(refusal.game == game.key for refusal in refusals)
        if game.key in new_games:  # The edit changed the puzzle. Drop the old share at any age, or both would count.
            gone.append(one)
        elif is_refused or is_garbled(message.content, game, result, has_others=has_others):
            if is_refused and not result.grid and game.show(result) in message.content:  # Only a remark was added.
                refusals = [refusal for refusal in refusals if refusal.game != game.key or refusal.late]
            elif one.earns_tick:
                kept.append(result)
        elif may_withdraw(one, oldest_open(intake.now(), settings.late_days)):
            gone.append(one)
    await intake.withdraw(settings.id, gone)
    return replace(outcome, refusals=refusals, kept=kept)


def _reading(
    games: Catalogue, found: Sequence[Result | Refusal], author: User, source: Source, message_id: int
) -> Reading:
    """Build a Reading with one share for each puzzle: the one with the highest precedence, or the first in a tie."""
    games, refusals = games.with_numbering(found), [refusal for refusal in found if isinstance(refusal, Refusal)]
    shares = [Share(result, source, message_id) for result in found if isinstance(result, Result)]
    best: dict[PuzzleKey, Share] = {}
    for share in sorted(shares, key=lambda share: -share.precedence):
        if not share.agrees_with(best.setdefault(_puzzle(share.result), share)):
            label = games[share.result.game].label(share.result.day)
            reason = f"There are two different results for {label} here, and only the first counts."
            refusals.append(Refusal(share.result.game, Verdict.CONFLICT.value, reason))
    return Reading(games, [(person(author), share) for share in shares if share in best.values()], refusals)


def _forwarded(games: Catalogue, share: Result | Refusal) -> Refusal:
    if isinstance(share, Refusal):
        return replace(share, late=None)  # An admin cannot count it, since nobody knows who played it.
    label = games.with_numbering([share])[share.game].label(share.day)
    reason = f"A forward doesn't say who played, so I haven't counted this {label}."
    return Refusal(share.game, FORWARDED, reason, late=share)


def _accept(vouched: Collection[PuzzleKey], share: Result | Refusal) -> Result | Refusal:
    waiting = share.late if isinstance(share, Refusal) else None
    return waiting if waiting and _puzzle(waiting) in vouched else share


def _puzzle(result: Result) -> PuzzleKey:
    return result.game, result.day


def _texts(components: Iterable[object]) -> Iterator[str]:
    for component in components:
        if isinstance(component, discord.TextDisplay):
            yield component.content
        yield from _texts(getattr(component, "children", ()))
