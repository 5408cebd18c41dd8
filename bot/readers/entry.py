"""What a file of results holds, and what an admin can say about how to read it."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from datetime import date

from bot.games import Game, Refusal, Result
from bot.league.admission import Person, Source

WHOSE = "Whose results are these?"
NOBODY = Person(None, "Someone")  # Stands for the player in a preview, until the admin has picked one.

Text = Callable[[], Iterator[str]]  # Each call reads the file's text again from the start, in chunks.


@dataclass(frozen=True, slots=True)
class Entry:
    """One player's result, or why it was skipped."""

    user_id: int | None  # None for a player known only by name.
    name: str
    outcome: Result | Refusal
    source: Source  # How the result first arrived.
    claimed_name: str = ""  # The plain name that the result was recorded under, if the player claimed that name.


@dataclass(frozen=True, slots=True)
class Choices:
    """An admin's choices in the preview of an import. Any choice left empty is guessed."""

    part: int = 0  # The index of the chosen sheet in a workbook, or of the chosen chat in a zip.
    roles: Sequence[str] = ()  # What each column holds.
    game: str = ""
    player: Person | None = None
    order: str = ""  # The name of a DateOrder.
    minutes: bool | None = None  # Whether 1:39:00 means 1:39, as it does once a spreadsheet has saved it.
    column: int | None = None  # The column that the admin is correcting. Cleared once they say what it holds.
    first_game: int = 0  # The index of the first game on the current page of the game menu.


@dataclass(frozen=True, slots=True)
class Column:
    place: int  # The column's index, counting from 0.
    heading: str
    values: Sequence[str]  # A sample of the column's values, from the sheet's first rows.


@dataclass(frozen=True, slots=True)
class Layout:
    """How a sheet's rows become results."""

    columns: Sequence[Column]
    roles: Sequence[str]
    scores: Mapping[int, dict[str, str]]  # Each column of scores, and the player, game or day that its heading names.
    game: str | None  # The game's key. Empty if unknown, and None if a column or the headings name the games.
    minutes: bool | None  # None unless the times look as if a spreadsheet had added :00 to them.


@dataclass(slots=True)
class History:
    """The contents of an imported file. Its entries are parsed lazily, and can be iterated only once."""

    entries: Iterator[Entry] = field(default_factory=lambda: iter(()))
    needs_preview: bool = True
    question: str = ""  # A question that the admin must answer before the file can be imported.
    is_one_players: bool = False
    has_unclear_dates: bool = False
    layout: Layout | None = None
    parts: Sequence[str] = ()
    notes: list[str] = field(default_factory=list)
    taught: list[Game] = field(default_factory=list)  # Filled as entries are read. Save each game before its results.

    def __iter__(self) -> Iterator[Entry]:
        return self.entries


def unusable_name(name: str, game: str) -> Refusal | None:
    """Refuse a name that is missing, or that an old encoding turned mostly into "?": it could merge several players."""
    if not name:
        return Refusal(game, "no player", "A result needs a player's name.")
    lost = name.count("?") + name.count("\ufffd")
    if not lost or lost <= sum(map(str.isalnum, name)):
        return None
    reason = f"A name became {name} when this was saved as Windows-1252 (ANSI). Save the original as UTF-8."
    return Refusal(game, "name lost in saving", reason)


def no_such_puzzle(game: Game, day: date, newest: date) -> Refusal | None:
    if day > newest:
        return game.refuse("not out yet", f"{game.label(day)} is not out yet.")
    if day < game.first_day:
        return game.refuse("before the game began", f"{game.title} began on {game.first_day}.")
    return None
