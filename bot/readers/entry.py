"""What a history file holds."""

from collections.abc import Iterator
from dataclasses import dataclass, field

from bot.games import Game, Refusal, Result
from bot.league.admission import Source
from solver.errors import Mistake

BAD_ROW = "unreadable row"


@dataclass(frozen=True, slots=True)
class Entry:
    """One player's result, or why it was skipped."""

    user_id: int | None  # None for a player known only by name.
    name: str
    outcome: Result | Refusal
    source: Source  # How the result first arrived.


@dataclass(frozen=True, slots=True)
class History:
    """A file's entries, read as they are asked for, and only once."""

    entries: Iterator[Entry]
    notes: list[str] = field(default_factory=list)  # What had to be assumed, for the report. Whole once all is read.
    taught: list[Game] = field(default_factory=list)  # Grows with the entries. Save these before their results.

    def __iter__(self) -> Iterator[Entry]:
        return self.entries


class WhoseResults(Mistake):
    """A sheet has scores but no names. It can be read again for one player."""


def lost_name(name: str, game: str) -> Refusal | None:
    """An old encoding saves "?" for each letter that it lacks, which would make one player of several."""
    lost = name.count("?") + name.count("\ufffd")
    if not lost or lost <= sum(map(str.isalnum, name)):
        return None
    reason = f"A name became {name} when this was saved as Windows-1252 (ANSI). Save the original as UTF-8."
    return Refusal(game, "name lost in saving", reason)
