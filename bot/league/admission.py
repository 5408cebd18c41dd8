"""A share is one report of a result. A puzzle can have several from one player; these rules say which one stands."""

from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from datetime import date, timedelta
from enum import Enum, StrEnum
from typing import NamedTuple

from bot.games import Result

FROM_FILE = 0  # The message id of a share that was imported from a file.
UNDO_TIME = timedelta(days=30)  # In which an admin can take back an import, or bring back a hidden name.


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
    FORGOTTEN = "deleted by its player"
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


Removed = Collection[tuple[Slot, int]]  # Each slot that someone emptied by hand, and the origins of what it held.


@dataclass(frozen=True, slots=True)
class Player:
    id: int
    user_id: int | None
    name: str
    claimed_by: int | None
    hidden: bool = False  # A name that went with someone's /results forget.
    since: int = 0  # For a user who has rejoined: messages with lower ids are from before.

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
    import_id: int = 0

    @property
    def precedence(self) -> int:
        if self.source is Source.RECAP:
            return 0
        climbed = int(self.result.score or 0) if self.result.improves else 0
        return 1 + bool(self.result.grid) + climbed

    @property
    def origin(self) -> int:
        """What a removal keeps out. A recap only repeats a result, so like a file it does not bring one back."""
        return FROM_FILE if self.source is Source.RECAP else self.message_id

    def agrees_with(self, standing: "Share") -> bool:
        """Whether a share that does not stand is still no contradiction of the one that does."""
        ours, theirs = self.result, standing.result
        same = ours.score == theirs.score and ours.grid in ("", theirs.grid)
        return same or ours.improves or self.source is Source.RECAP


@dataclass(frozen=True, slots=True)
class StoredShare:
    """A share in its slot, and whom it arrived under."""

    player: Player
    share: Share
    id: int = 0
    stands: bool = True
    counts: bool = True  # It stands, or agrees with the share that does. This is what a tick says.

    @property
    def slot(self) -> Slot:
        return self.player.slot(self.share.result)

    def is_hidden(self, removed: Removed) -> bool:
        """A claimer's removal hides a name's share only for as long as the claim lasts."""
        if self.player.hidden:
            return True
        slots = (self.slot, self.slot._replace(owner_id=self.player.id)) if removed else ()
        return any((slot, self.share.origin) in removed for slot in slots)


@dataclass(frozen=True, slots=True)
class Ledger:
    """What a guild already has that bears on some new shares."""

    games_off: Collection[str]
    players: Mapping[Person, Player]  # Without those who opted out.
    held: Mapping[Slot, Sequence[StoredShare]]
    removed: Removed
    first_undoable: int = 1  # No import with a lower id can be taken back.


@dataclass(frozen=True, slots=True)
class Decision:
    verdicts: list[Verdict] = field(default_factory=list)
    writes: list[StoredShare] = field(default_factory=list)
    contested: set[Slot] = field(default_factory=set)  # The slots in which a written share might not stand.


def standing(held: Iterable[StoredShare], removed: Removed) -> StoredShare | None:
    """The fullest share in a slot. Among equals it is the player's own before a claimed name's, and then the first."""
    shown = (one for one in held if not one.is_hidden(removed))
    return max(shown, key=lambda one: (one.share.precedence, not one.player.claimed_by), default=None)


def settled(held: Sequence[StoredShare], removed: Removed) -> Iterator[StoredShare]:
    """The shares in a slot that are marked wrongly, as they should be."""
    best = standing(held, removed)
    for one in held:
        stands = one is best
        counts = best is not None and not one.is_hidden(removed) and one.share.agrees_with(best.share)
        if (stands, counts) != (one.stands, one.counts):
            yield replace(one, stands=stands, counts=counts)


def decide(shares: Iterable[tuple[Person, Share]], ledger: Ledger) -> Decision:
    """Judge shares in order, each against the ledger and those before it."""
    decision, held = Decision(), {slot: list(others) for slot, others in ledger.held.items()}
    for person, share in shares:
        if share.result.game in ledger.games_off:
            verdict = Verdict.GAME_OFF
        elif not (player := ledger.players.get(person)):
            verdict = Verdict.OPTED_OUT
        elif FROM_FILE < share.message_id < player.since:
            verdict = Verdict.FORGOTTEN
        else:
            new = StoredShare(player, share)
            rivals = held.setdefault(new.slot, [])
            before = standing(rivals, ledger.removed)
            if written := _admit(new, rivals, ledger.first_undoable):
                decision.writes.append(written)
                if len(rivals) > 1 or written.is_hidden(ledger.removed):
                    decision.contested.add(new.slot)
            verdict = _judge(written or new, before, standing(rivals, ledger.removed), ledger.removed)
        decision.verdicts.append(verdict)
    return decision


def _admit(new: StoredShare, held: list[StoredShare], first_undoable: int) -> StoredShare | None:
    """Put a share among those in its slot, and return it as it is to be written. None if it adds nothing."""
    share, own = new.share, [one for one in held if one.player.id == new.player.id]
    if share.message_id == FROM_FILE:
        # A file keeps a copy of what another import gave, for as long as that one could be taken back.
        lasting = [one for one in own if one.share.import_id < first_undoable or one.share.import_id == share.import_id]
        if any(one.share.precedence >= share.precedence for one in lasting):
            return None
        own = [one for one in own if one.share.import_id == share.import_id]
    earlier = next((one for one in own if one.share.message_id == share.message_id), None)
    if earlier is None:
        held.append(new)
        return new
    if earlier.share.result == share.result:
        return None
    edited = replace(earlier, share=replace(share, import_id=earlier.share.import_id))
    held[held.index(earlier)] = edited
    return edited


def _judge(new: StoredShare, before: StoredShare | None, after: StoredShare | None, removed: Removed) -> Verdict:
    """What became of a share, given the ones that stood before and after it came."""
    if new.player.hidden:
        return Verdict.OPTED_OUT
    if after is None or new.is_hidden(removed):
        return Verdict.REMOVED
    if after is new:
        repeats = before and (before.share.result, before.share.precedence) == (new.share.result, new.share.precedence)
        return Verdict.KNOWN if repeats else Verdict.ADDED
    return Verdict.KNOWN if new.share.agrees_with(after.share) else Verdict.CONFLICT
