"""Reading Discord messages: players' pastes, the official app's posts, and the names that go by."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from datetime import date, datetime, tzinfo

import discord

from bot.features.recording.intake import Intake
from bot.games import WORDLE, Catalogue, Refusal, Result
from bot.games.app import APP_ID, Recap, place_recap, read_app_share, read_playing, read_recap
from bot.games.calendar import oldest_live
from bot.league.admission import Person, Share, Source, Verdict, judge
from bot.store import Store
from bot.ui.people import User, person

Channel = discord.TextChannel | discord.VoiceChannel | discord.StageChannel | discord.Thread


@dataclass(slots=True)
class Reading:
    """What one message holds, and once recorded, what became of it."""

    games: Catalogue  # The guild's, with any numbers that this message ties.
    shares: list[tuple[Person, Share]] = field(default_factory=list)
    refusals: list[Refusal] = field(default_factory=list)
    recap: Recap | None = None  # Its scores become shares when it is recorded, as only the store can place them.
    verdicts: list[Verdict] = field(default_factory=list)

    def __bool__(self) -> bool:
        return bool(self.shares or self.refusals or self.recap)

    def judged(self, *wanted: Verdict) -> list[Result]:
        pairs = zip(self.shares, self.verdicts, strict=True)
        return [share.result for (_, share), verdict in pairs if verdict in wanted]


def read_text(games: Catalogue, text: str, author: User, sent_at: datetime, source: Source, message_id: int) -> Reading:
    found = games.read(text, sent_at)
    reading = Reading(games.tied(found), refusals=[refusal for refusal in found if isinstance(refusal, Refusal)])
    # A message holds one share for each puzzle: its fullest, or else its first.
    shares = [Share(result, source, message_id) for result in found if isinstance(result, Result)]
    best: dict[object, Share] = {}
    for share in sorted(shares, key=lambda share: -share.precedence):
        if judge(share, best.setdefault((share.result.game, share.result.day), share)) is Verdict.CONFLICT:
            label = reading.games[share.result.game].label(share.result.day)
            reason = f"There are two different results for {label} here, and only the first counts."
            reading.refusals.append(Refusal(share.result.game, Verdict.CONFLICT.value, reason))
    reading.shares = [(person(author), share) for share in shares if share in best.values()]
    return reading


def read_message(games: Catalogue, message: discord.Message) -> Reading:
    if message.author.id == APP_ID:
        text = next(_texts(message.components), "")
        if (launcher := _launcher(message)) and (result := read_app_share(text, message.created_at)):
            return Reading(games, [(person(launcher), Share(result, Source.APP, message.id))])
        return Reading(games, recap=read_recap(message.content or text))
    if message.author.bot or message.is_system():
        return Reading(games)
    return read_text(games, message.content, message.author, message.created_at, Source.PASTE, message.id)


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


async def record(intake: Intake, guild_id: int, read: Sequence[tuple[discord.Message, Reading]]) -> None:
    """Record what was read from these messages, in one transaction, and fill in each reading's verdicts."""
    async with intake.store.transaction():
        for message, reading in read:
            if reading.recap:
                reading.shares = await _recap_shares(intake.store, guild_id, message, reading.recap)
        verdicts = iter(await intake.record(guild_id, [pair for _, reading in read for pair in reading.shares]))
    for _, reading in read:
        reading.verdicts = [next(verdicts) for _ in reading.shares]


async def drop_edited_out(intake: Intake, guild_id: int, message: discord.Message, reading: Reading) -> None:
    """Once an edited message is recorded, take out what it no longer holds. A refused edit changes nothing."""
    if reading.refusals or message.author.bot:
        return
    # An edit that gives a new result replaces the old one at any age, or it would count twice.
    since = date.min if reading.judged(Verdict.ADDED) else oldest_live(intake.now())
    await intake.withdraw(guild_id, message.id, since, keep=[share.result for _, share in reading.shares])


async def place_recaps_again(intake: Intake, guild_id: int, zone: tzinfo) -> None:
    """Recaps read before the guild had a zone went by UTC, which puts a morning in Auckland on the day before."""
    store = intake.store
    async with store.transaction():
        for message_id, channel_id, streak, was in await store.channels.take_recaps(guild_id):
            day = await _place(store, guild_id, channel_id, message_id, Recap(streak, ()), zone)
            if day != was:
                intake.announce(guild_id, await store.shares.move(guild_id, message_id, was, day))


async def _place(store: Store, guild_id: int, channel_id: int, message_id: int, recap: Recap, zone: tzinfo) -> date:
    anchor = await store.channels.nearest_recap(channel_id, message_id)
    day = place_recap(recap, discord.utils.snowflake_time(message_id), zone, anchor)
    await store.channels.add_recap(guild_id, channel_id, message_id, recap.streak, day)
    return day


async def _recap_shares(
    store: Store, guild_id: int, message: discord.Message, recap: Recap
) -> list[tuple[Person, Share]]:
    guild = await store.guilds.get(guild_id)
    # A recap is read once. Read again, its names might resolve another way, and then count twice.
    if WORDLE.key in guild.games_off or await store.channels.has_recap(message.id):
        return []
    day = await _place(store, guild_id, message.channel.id, message.id, recap, guild.zone)
    mentioned = {user.id: person(user) for user in message.mentions}
    listed = [who for who, _ in recap.scores]
    shares = []
    for n, (who, guesses) in enumerate(recap.scores):
        if isinstance(who, int):
            player = mentioned.get(who, Person(who, ""))
        else:
            player = await store.players.resolve(guild_id, who)
            if player.user_id in listed or listed.count(who) > 1:  # Namesakes, each with a score of their own.
                player = Person(None, f"{who} ({earlier + 1})" if (earlier := listed[:n].count(who)) else who)
        result = Result(WORDLE.key, day, guesses, solved=guesses is not None)
        shares.append((player, Share(result, Source.RECAP, message.id)))
    return shares


def _launcher(message: discord.Message) -> discord.User | None:
    return message.interaction_metadata.user if message.interaction_metadata else None


def _texts(components: Iterable[object]) -> Iterator[str]:
    for component in components:
        if isinstance(component, discord.TextDisplay):
            yield component.content
        yield from _texts(getattr(component, "children", ()))
