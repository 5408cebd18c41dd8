"""What a player means by editing or deleting a message, and what a claim on a name changes."""

import re
from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import replace
from datetime import date
from typing import NamedTuple

from bot.games import Game, Result
from bot.league.admission import Removed, Source, StoredShare, best_share

_GROUPING = re.compile(r"(?<=\d)[,.'’\s](?=\d{3})")
_GRID_ROW = re.compile(r"(?:[⬛⬜🟥-🟫🔵🟡💡]\ufe0f? ?){4}")


class Clash(NamedTuple):
    """A puzzle for which a member and the name that they claimed have different results."""

    own: Result
    claimed: Result
    own_counts: bool


def may_withdraw(stored: StoredShare, oldest_open: date) -> bool:
    """Deleting a paste deletes its result only while another could be pasted. An app recap's scores always stay."""
    return stored.share.source is not Source.RECAP and stored.share.result.day >= oldest_open


def is_garbled(text: str, game: Game, result: Result, *, has_others: bool) -> bool:
    """Whether an edited message is still meant as this result, though none can be read from it.

    True if it keeps a grid that no other share accounts for, or two of these: game name, puzzle number and score.
    """
    number, numbers = game.number(result.day), re.findall(r"\d+", _GROUPING.sub("", text))
    score = game.show(replace(result, hard=False))
    signs = [game.keyword in text.lower(), number is None or str(number) in numbers, score in text]
    return sum(signs) >= 2 or bool(result.grid and not has_others and _GRID_ROW.search(text))


def players_purged(authors: Mapping[int, int], gone: Collection[int], left: Collection[int]) -> int:
    """How many players wrote the `gone` pastes, or 0 if a message is `left` between them, which rules out a purge."""
    is_broken = any(min(gone) < message_id < max(gone) for message_id in left)
    return 0 if is_broken else len({authors[message_id] for message_id in gone})


def resembles(name: str, other: str) -> bool:
    """Whether two names could be one person's: "Ada" and "ada quill", but not "Sam Hill" and "Sam Ash"."""
    shorter, longer = sorted((_words(name), _words(other)), key=len)
    return bool(shorter) and longer[: len(shorter)] == shorter


def clashes(slots: Iterable[Sequence[StoredShare]], name_id: int, removed: Removed) -> list[Clash]:
    """The puzzles for which a newly claimed name's result differs from its claimer's own, newest first."""
    found = []
    for stored in slots:
        own = best_share((one for one in stored if one.player.id != name_id), removed)
        claimed = best_share((one for one in stored if one.player.id == name_id), removed)
        if own and claimed:
            ours, theirs = own.share.result, claimed.share.result
            grids_differ = ours.grid and theirs.grid and ours.grid != theirs.grid
            if ours.score != theirs.score or grids_differ:
                found.append(Clash(ours, theirs, own_counts=own.is_result))
    # A clash that replaces the member's own result comes first, so that it is never cut from a long list.
    return sorted(found, key=lambda clash: (not clash.own_counts, clash.own.day), reverse=True)


def _words(name: str) -> list[str]:
    folded = name.casefold()
    return re.findall(r"[^\W_]+", folded) or folded.split()
