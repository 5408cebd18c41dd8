"""A share is one report of a result. A puzzle can have several from one player; these rules say which one stands."""

from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from datetime import date
from enum import Enum, StrEnum
from operator import attrgetter
from typing import NamedTuple

from bot.games import Result

FROM_FILE = 0  # The message id of a share that was imported from a file.


class Source(StrEnum):
    PASTE = "paste"
    FORM = "form"
    APP = "app"  # The official app's share button.
    RECAP = "recap"  # The official app's morning summary.
    WHATSAPP = "whatsapp"
    CSV = "csv"


class Verdict(Enum):
    """What became of a share. The values label an import's report."""

    ADDED = "added"
    KNOWN = "already known"
    CONFLICT = "a second, different result"
    REMOVED = "removed earlier"
    OPTED_OUT = "the player opted out"
    GAME_OFF = "the game is turned off"


@dataclass(frozen=True, slots=True)
class Person:
    """A Discord user, or with no id, just a name."""

    user_id: int | None
    name: str


class Slot(NamedTuple):
    """One player's place for one puzzle."""

    game: str
    day: date
    owner_id: int


@dataclass(frozen=True, slots=True)
class Player:
    id: int
    user_id: int | None
    name: str
    claimed_by: int | None

    @property
    def owner_id(self) -> int:
        """The player that this one's results count for."""
        return self.claimed_by or self.id

    def slot(self, result: Result) -> Slot:
        return Slot(result.game, result.day, self.owner_id)


@dataclass(frozen=True, slots=True)
class Share:
    result: Result
    source: Source
    message_id: int = FROM_FILE

    @property
    def precedence(self) -> int:
        """Of a player's shares for one puzzle, the first with the highest precedence stands."""
        if self.source is Source.RECAP:
            return 0
        climbed = int(self.result.score or 0) if self.result.improves else 0
        return 1 + bool(self.result.grid) + climbed


@dataclass(frozen=True, slots=True)
class Ledger:
    """What a guild already has that bears on some new shares."""

    games_off: Collection[str]
    players: Mapping[Person, Player]  # Without those who opted out.
    held: Mapping[Slot, Sequence[Share]]
    removed: Collection[tuple[Slot, int]]  # The messages that someone took out of a slot by hand.


@dataclass(frozen=True, slots=True)
class Decision:
    verdicts: list[Verdict] = field(default_factory=list)
    writes: list[tuple[Player, Share]] = field(default_factory=list)
    contested: set[Slot] = field(default_factory=set)  # The slots that will hold more than one share.


def decide(shares: Iterable[tuple[Person, Share]], ledger: Ledger) -> Decision:
    """Judge shares in order, each against the ledger and those before it."""
    decision, held = Decision(), {slot: list(others) for slot, others in ledger.held.items()}
    for person, share in shares:
        # A recap only repeats a result, so like a file it does not bring back one that was removed.
        origin = FROM_FILE if share.source is Source.RECAP else share.message_id
        if share.result.game in ledger.games_off:
            verdict = Verdict.GAME_OFF
        elif not (player := ledger.players.get(person)):
            verdict = Verdict.OPTED_OUT
        elif ((slot := player.slot(share.result)), origin) in ledger.removed:
            verdict = Verdict.REMOVED
        else:
            if held.setdefault(slot, []):
                decision.contested.add(slot)
            verdict, changed = _admit(share, held[slot])
            # A claimed name keeps its own copy, in case the claim is undone.
            if changed or (player.claimed_by and share.message_id == FROM_FILE):
                decision.writes.append((player, share))
        decision.verdicts.append(verdict)
    return decision


def judge(new: Share, standing: Share | None) -> Verdict:
    """Whether a share takes the standing one's place, repeats it or contradicts it."""
    if standing is None or new.precedence > standing.precedence:
        return Verdict.ADDED
    ours, theirs = new.result, standing.result
    agrees = ours.score == theirs.score and ours.grid in ("", theirs.grid)
    if agrees or new.source is Source.RECAP or ours.improves:
        return Verdict.KNOWN
    return Verdict.CONFLICT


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
