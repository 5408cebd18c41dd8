"""What a player means by editing or deleting a message, and what a claim on a name changes."""

import re
from collections.abc import Collection, Iterable, Mapping, Sequence
from datetime import date
from typing import NamedTuple

from bot.games import Game, Result
from bot.league.admission import Removed, Source, StoredShare, best_share

_GROUPING = re.compile(r"(?<=\d)[,.'’\s](?=\d{3})")


class Clash(NamedTuple):
    """A puzzle for which a member and the name that they claimed have different results."""

    own: Result
    claimed: Result
    own_counts: bool


def may_withdraw(stored: StoredShare, oldest_open: date) -> bool:
    """Deleting a paste deletes its result only while another could be pasted. An app recap's scores always stay."""
    return stored.share.source is not Source.RECAP and stored.share.result.day >= oldest_open


def names_puzzle(text: str, game: Game, day: date) -> bool:
    """Whether a message is still about a puzzle, even if no result can be read from it."""
    number = game.number(day)
    numbers = re.findall(r"\d+", _GROUPING.sub("", text))
    return game.keyword in text.lower() and (number is None or str(number) in numbers)


def is_purge(authors: Mapping[int, int], gone: Collection[int]) -> bool:
    """Whether the messages that have gone look like a moderator's sweep: an unbroken run by several authors."""
    if len({authors[message_id] for message_id in gone}) < 2:
        return False
    return all(message_id in gone for message_id in authors if min(gone) < message_id < max(gone))


def resembles(name: str, other: str) -> bool:
    """Whether two names could be one person's: "Ada" and "ada quill", but not "Sam Hill" and "Sam Ash"."""
    shorter, longer = sorted((_words(name), _words(other)), key=len)
    return bool(shorter) and longer[: len(shorter)] == shorter


def clashes(slots: Iterable[Sequence[StoredShare]], name_id: int, removed: Removed) -> list[Clash]:
    """Where a newly claimed name disagrees with what its claimer had, newest first."""
    found = []
    for stored in slots:
        own = best_share((one for one in stored if one.player.id != name_id), removed)
        claimed = best_share((one for one in stored if one.player.id == name_id), removed)
        if own and claimed:
            ours, theirs = own.share.result, claimed.share.result
            grids_differ = ours.grid and theirs.grid and ours.grid != theirs.grid
            if ours.score != theirs.score or grids_differ:
                found.append(Clash(ours, theirs, own_counts=own.is_result))
    # One that replaces the member's own result comes first, so that it is never cut from a long list.
    return sorted(found, key=lambda clash: (not clash.own_counts, clash.own.day), reverse=True)


def _words(name: str) -> list[str]:
    folded = name.casefold()
    return re.findall(r"[^\W_]+", folded) or folded.split()
