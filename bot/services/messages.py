"""Reading Discord messages, and recording what they hold: players' pastes, the official app's posts, and names."""

from collections.abc import Collection, Iterable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from datetime import date, datetime

import discord

from bot.games import Catalogue, Refusal, Result
from bot.games.app import APP_ID, Recap, read_app_share, read_playing, read_recap
from bot.league.admission import Person, Share, Source, Verdict
from bot.services.intake import Intake
from bot.services.names import User, person
from bot.services.recaps import recap_shares
from bot.store.guilds import GuildSettings
from bot.store.pastes import Paste

Channel = discord.TextChannel | discord.VoiceChannel | discord.StageChannel | discord.Thread
Puzzle = tuple[str, date]

FORWARDED = "forwarded, so its player is unknown"


@dataclass(slots=True)
class Reading:
    """What one message holds, and once recorded, what became of it."""

    games: Catalogue  # The guild's, with any numbers that this message ties.
    shares: list[tuple[Person, Share]] = field(default_factory=list)
    refusals: list[Refusal] = field(default_factory=list)
    recap: Recap | None = None  # Its scores become shares when it is recorded, as only the store can place them.
    verdicts: list[Verdict] = field(default_factory=list)
    unchanged: list[Result] = field(default_factory=list)  # What still counts after an edit that could not be read.

    def __bool__(self) -> bool:
        return bool(self.shares or self.refusals or self.recap or self.unchanged)

    def judged(self, *wanted: Verdict) -> list[Result]:
        pairs = zip(self.shares, self.verdicts, strict=True)
        return [share.result for (_, share), verdict in pairs if verdict in wanted]

    def acceptable(self, *, by_sender: bool, by_admin: bool) -> list[Puzzle]:
        """The refused results that its sender can vouch for, if forwarded, or that an admin can, if too late."""
        refused = [refusal for refusal in self.refusals if (by_sender if refusal.label == FORWARDED else by_admin)]
        return [puzzle(refusal.late) for refusal in refused if refusal.late]


def puzzle(result: Result) -> Puzzle:
    return result.game, result.day


def records_in(settings: GuildSettings, channel: Channel) -> bool:
    return settings.records_in(channel.id, channel.parent_id if isinstance(channel, discord.Thread) else None)


def read_form(games: Catalogue, text: str, author: User, sent_at: datetime, form_id: int) -> Reading:
    return _reading(games, games.read(text, sent_at), author, Source.FORM, form_id)


def read_message(games: Catalogue, message: discord.Message, accepted: Collection[Puzzle] = ()) -> Reading:
    """The `accepted` puzzles count even if they are too late, or were forwarded."""
    if message.author.id == APP_ID:
        text = next(_texts(message.components), "")
        if (launcher := _launcher(message)) and (result := read_app_share(text, message.created_at)):
            return Reading(games, [(person(launcher), Share(result, Source.APP, message.id))])
        return Reading(games, recap=read_recap(message.content or text))
    if message.author.bot or message.is_system():
        return Reading(games)
    found = games.read(message.content, message.created_at)
    for original in message.message_snapshots:
        found += [_forwarded(games, share) for share in games.read(original.content, original.created_at)]
    return _reading(games, [_unless(accepted, share) for share in found], message.author, Source.PASTE, message.id)


def names_in(message: discord.Message) -> Iterator[tuple[Person, bool]]:
    """The users that a message names, and whether each name is surely the one that they now have in the guild."""
    for user in (message.author, *message.mentions):
        if not user.bot:
            # History carries no nicknames, so a plain user's name may not be the one that friends see.
            yield person(user), isinstance(user, discord.Member)
    if message.author.id == APP_ID and (launcher := _launcher(message)):
        yield person(launcher), False
        if name := read_playing(message.content):
            yield Person(launcher.id, name), False


def as_paste(message: discord.Message) -> Paste:
    return Paste(message.id, message.channel.id, [str(reaction.emoji) for reaction in message.reactions if reaction.me])


async def take(intake: Intake, channel: Channel, message: discord.Message, reading: Reading, *, advance: bool) -> None:
    """Record a message from a channel that is being followed. With `advance`, the channel's saved place moves to it."""
    store, guild_id = intake.store, channel.guild.id
    for user, current in names_in(message):
        await store.players.see(guild_id, user, current=current)
    if not reading:
        return
    async with store.transaction():
        await record_one(intake, guild_id, message, reading)
        await store.channels.watch(guild_id, channel.id, message.id, advance=advance)
        if isinstance(channel, discord.Thread):  # So that the catch-up reads the threads beside it.
            await store.channels.watch(guild_id, channel.parent_id, message.id)


async def record_one(intake: Intake, guild_id: int, message: discord.Message, reading: Reading) -> None:
    """Record a message, and have its tick follow its shares from here on."""
    async with intake.store.transaction():
        await record(intake, guild_id, [(message, reading)])
        await intake.store.pastes.add(guild_id, [as_paste(message)])


async def record(
    intake: Intake, guild_id: int, read: Sequence[tuple[discord.Message, Reading]], import_id: int = 0
) -> None:
    """Record what was read from these messages, in one transaction, and fill in each reading's verdicts."""
    async with intake.store.transaction():
        for message, reading in read:
            if reading.recap:
                reading.shares = await recap_shares(intake.store, guild_id, message, reading.recap)
        shares = [(who, replace(share, import_id=import_id)) for _, reading in read for who, share in reading.shares]
        verdicts = iter(await intake.record(guild_id, shares))
    for _, reading in read:
        reading.verdicts = [next(verdicts) for _ in reading.shares]


def _reading(
    games: Catalogue, found: Sequence[Result | Refusal], author: User, source: Source, message_id: int
) -> Reading:
    reading = Reading(
        games.with_numbering(found), refusals=[refusal for refusal in found if isinstance(refusal, Refusal)]
    )
    # A message holds one share for each puzzle: its fullest, or else its first.
    shares = [Share(result, source, message_id) for result in found if isinstance(result, Result)]
    best: dict[Puzzle, Share] = {}
    for share in sorted(shares, key=lambda share: -share.precedence):
        if not share.agrees_with(best.setdefault(puzzle(share.result), share)):
            label = reading.games[share.result.game].label(share.result.day)
            reason = f"There are two different results for {label} here, and only the first counts."
            reading.refusals.append(Refusal(share.result.game, Verdict.CONFLICT.value, reason))
    reading.shares = [(person(author), share) for share in shares if share in best.values()]
    return reading


def _forwarded(games: Catalogue, share: Result | Refusal) -> Refusal:
    if isinstance(share, Refusal):
        return replace(share, late=None)  # An admin can't tell who played it.
    label = games.with_numbering([share])[share.game].label(share.day)
    reason = f"A forward doesn't say who played, so I haven't counted this {label}."
    return Refusal(share.game, FORWARDED, reason, late=share)


def _unless(accepted: Collection[Puzzle], share: Result | Refusal) -> Result | Refusal:
    waiting = share.late if isinstance(share, Refusal) else None
    return waiting if waiting and puzzle(waiting) in accepted else share


def _launcher(message: discord.Message) -> discord.User | None:
    return message.interaction_metadata.user if message.interaction_metadata else None


def _texts(components: Iterable[object]) -> Iterator[str]:
    for component in components:
        if isinstance(component, discord.TextDisplay):
            yield component.content
        yield from _texts(getattr(component, "children", ()))
