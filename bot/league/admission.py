"""A share is one report of a result. A puzzle can have several from one player; these rules pick the result."""

from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from datetime import date, timedelta
from enum import Enum, StrEnum
from typing import NamedTuple

from bot.games import Result

FROM_FILE = 0  # The message id of a share that was imported from a file.
UNDO_TIME = timedelta(days=30)  # How long an admin has to undo an import, or to bring back a hidden name.


class Source(StrEnum):
    PASTE = "paste"
    FORM = "form"
    APP = "app"  # The official app's share button.
    RECAP = "recap"  # The official app's recap.
    WHATSAPP = "whatsapp"
    MESSENGER = "messenger"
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
    """One player and one puzzle. A slot can hold several shares, but at most one result."""

    game: str
    day: date
    owner_id: int


# The shares that someone removed by hand, each as its slot and its `origin`.
Removed = Collection[tuple[Slot, int]]


@dataclass(frozen=True, slots=True)
class Player:
    id: int
    user_id: int | None
    name: str
    claimed_by: int | None
    hidden: bool = False  # True for a plain name that was hidden by someone's /results forget.
    since: int = 0  # For a user who opted out and rejoined: messages with lower ids are from before they rejoined.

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
        """A grid beats a bare score, which beats an app recap. Among Bee shares the most points win."""
        if self.source is Source.RECAP:
            return 0
        points = int(self.result.score or 0) if self.result.improves else 0
        return 1 + bool(self.result.grid) + points

    @property
    def origin(self) -> int:
        """The id that a removal stores for this share: its message's id, or FROM_FILE for files and app recaps."""
        return FROM_FILE if self.source is Source.RECAP else self.message_id

    def agrees_with(self, best: "Share") -> bool:
        """Whether this share fits with the one that is the result. An app recap or an earlier Bee rank always does."""
        ours, theirs = self.result, best.result
        same = ours.score == theirs.score and ours.grid in ("", theirs.grid)
        return same or ours.improves or self.source is Source.RECAP


@dataclass(frozen=True, slots=True)
class StoredShare:
    """A share in the store, and the member or plain name that it arrived under."""

    player: Player
    share: Share
    id: int = 0
    is_result: bool = True
    earns_tick: bool = True  # True if the share is the result, or agrees with the result.

    @property
    def slot(self) -> Slot:
        return self.player.slot(self.share.result)

    def is_hidden(self, removed: Removed) -> bool:
        """Whether the share is removed or its name hidden. A claimer's removal lasts only as long as the claim."""
        if self.player.hidden:
            return True
        slots = (self.slot, self.slot._replace(owner_id=self.player.id)) if removed else ()
        return any((slot, self.share.origin) in removed for slot in slots)


@dataclass(frozen=True, slots=True)
class Ledger:
    """The part of a guild's stored data that is needed to judge some new shares."""

    games_off: Collection[str]
    players: Mapping[Person, Player]  # People who opted out are left out.
    stored: Mapping[Slot, Sequence[StoredShare]]
    removed: Removed
    first_undoable: int = 1  # No import with a lower id can be undone.


def best_share(stored: Iterable[StoredShare], removed: Removed) -> StoredShare | None:
    """The share with the highest precedence. Ties go to the player's own over a claimed name's, then to the first."""
    shown = (one for one in stored if not one.is_hidden(removed))
    return max(shown, key=lambda one: (one.share.precedence, not one.player.claimed_by), default=None)


def to_write(shares: Sequence[StoredShare], stored: Sequence[StoredShare], removed: Removed) -> Iterator[StoredShare]:
    """A slot's shares with `is_result` and `earns_tick` recomputed, leaving out those already stored that way."""
    best = best_share(shares, removed)
    for one in shares:
        agrees = best is not None and not one.is_hidden(removed) and one.share.agrees_with(best.share)
        if (flagged := StoredShare(one.player, one.share, one.id, one is best, agrees)) not in stored:
            yield flagged


def decide(shares: Iterable[tuple[Person, Share]], ledger: Ledger) -> tuple[list[Verdict], list[StoredShare]]:
    """Judge shares in order, each against the ledger and those before it. Returns the verdicts, and what to write."""
    verdicts, removed = [], ledger.removed
    slots: dict[Slot, list[StoredShare]] = {}
    for person, share in shares:
        if share.result.game in ledger.games_off:
            verdicts.append(Verdict.GAME_OFF)
        elif not (player := ledger.players.get(person)):
            verdicts.append(Verdict.OPTED_OUT)
        elif FROM_FILE < share.message_id < player.since:
            verdicts.append(Verdict.FORGOTTEN)
        else:
            slot = player.slot(share.result)
            rivals = slots.setdefault(slot, list(ledger.stored.get(slot, ())))
            before = best_share(rivals, removed)
            new = _admit(StoredShare(player, share), rivals, ledger.first_undoable)
            verdicts.append(_judge(new, before, best_share(rivals, removed), removed))
    return verdicts, [one for slot in slots for one in to_write(slots[slot], ledger.stored.get(slot, ()), removed)]


def _admit(new: StoredShare, stored: list[StoredShare], first_undoable: int) -> StoredShare:
    """Put a share among those in its slot, unless it adds nothing. An edit replaces its message's earlier share."""
    share, own = new.share, [one for one in stored if one.player.id == new.player.id]
    if share.message_id == FROM_FILE:
        # Store a file's share even if another import has the same one, as long as that import could still be undone.
        lasting = [one for one in own if one.share.import_id < first_undoable or one.share.import_id == share.import_id]
        if any(one.share.precedence >= share.precedence for one in lasting):
            return new
        own = [one for one in own if one.share.import_id == share.import_id]
    earlier = next((one for one in own if one.share.message_id == share.message_id), None)
    if earlier is None:
        stored.append(new)
    elif earlier.share.result != share.result:
        new = replace(earlier, share=replace(share, import_id=earlier.share.import_id))
        stored[stored.index(earlier)] = new
    return new


def _judge(new: StoredShare, before: StoredShare | None, after: StoredShare | None, removed: Removed) -> Verdict:
    """What became of a share, given the slot's best share before and after it came."""
    if after is None or new.is_hidden(removed):
        return Verdict.REMOVED
    if after is new:
        repeats = before and (before.share.result, before.share.precedence) == (new.share.result, new.share.precedence)
        return Verdict.KNOWN if repeats else Verdict.ADDED
    return Verdict.KNOWN if new.share.agrees_with(after.share) else Verdict.CONFLICT
