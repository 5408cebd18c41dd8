"""Posts by the official Wordle app for Discord. Other bots copy its wording, so check the author against `APP_ID`."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from datetime import date, datetime
from enum import StrEnum

from bot.games.calendar import newest_live, oldest_open
from bot.games.catalogue import WORDLE
from bot.games.game import Result
from bot.games.markup import clean
from bot.text import clean_name

APP_ID = 1211781489931452447

_STREAK = re.compile(r"Your group is on an? (\d{1,2},?\d{3}|\d{1,3})[ -]day streak")
_SCORE_LINE = re.compile(r"^[ *]*+(?:👑|:crown:)?[ *]*+([1-6X])/6[*\\]*+:(.*)", re.MULTILINE)
_NOBODY = re.compile(r"[ *]*+Nobody got yesterday['’]s Wordle[^@<]*+(.*)", re.DOTALL)
# A plain name may hold spaces, so it runs until the next player starts.
_PLAYER = re.compile(r"<@!?(\d{1,19})>|@(.+?)(?=\s(?:@|<@!?\d)|$)", re.MULTILINE)
_PLAYING = re.compile(r"(.+?)(,? and \d+ others?)? (?:was|is|(were|are)) playing\.?")
_AND = re.compile(r",? and |, ")
_ESCAPE = re.compile(r"\\([^\w\s]|_)")


@dataclass(frozen=True, slots=True)
class AppRecap:
    """The app's daily summary of yesterday."""

    streak: int | None  # None when nobody won.
    scores: tuple[tuple[int | str, int | None], ...]  # A user id or a plain name, and guesses (None for a loss).

    @property
    def names(self) -> list[str]:
        return [who for who, _ in self.scores if isinstance(who, str)]


class Progress(StrEnum):
    """Whether an app card says that its players' games are finished."""

    UNKNOWN = "unknown"
    UNFINISHED = "unfinished"
    MIXED = "mixed"
    FINISHED = "finished"


@dataclass(frozen=True, slots=True)
class AppCard:
    """The app's "was playing" message, which it edits as the games go on."""

    names: tuple[str, ...]
    progress: Progress
    has_others: bool = False  # Whether the card leaves some players unnamed, as in "Otter and 2 others".
    number: int | None = None  # The puzzle's number. The number and the grids appear only in the card's picture.
    grids: tuple[str, ...] = ()

    @property
    def is_solo(self) -> bool:
        return len(self.names) == 1 and not self.has_others


def read_recap(text: str) -> AppRecap | None:
    if nobody := _NOBODY.match(text):
        names = nobody[1].rstrip().removesuffix("🌞").removesuffix(":sun_with_face:")
        return AppRecap(None, tuple((player, None) for player in _players(names)))
    if not (streak := _STREAK.search(text.partition("\n")[0])):
        return None
    scores = tuple(
        (player, None if score == "X" else int(score))
        for score, names in _SCORE_LINE.findall(text)
        for player in _players(names)
    )
    return AppRecap(int(streak[1].replace(",", "")), scores) if scores else None


def read_app_card(text: str, description: str) -> AppCard | None:
    """Parse a card's text, such as "Otter and Wren were playing", and the description of its picture."""
    if not (playing := _PLAYING.fullmatch(text.strip())):
        return None
    written, others, plural = playing.groups()
    said = set(re.findall("(?:un)?finished", description.lower()))
    progress = Progress.MIXED if len(said) > 1 else Progress(said.pop()) if said else Progress.UNKNOWN
    names = tuple(filter(None, map(_plain_name, _AND.split(written) if plural else [written])))
    return AppCard(names, progress, bool(others)) if names else None


def finished_game(day: date, grid: str) -> Result | None:
    """The result that a Wordle grid shows, or None if no finished game could have left that grid."""
    rows = grid.split("/")
    result = WORDLE.result(day, len(rows) if rows[-1] == "ggggg" else None, grid=grid)
    return result if grid and isinstance(result, Result) else None


def read_app_share(text: str, sent_at: datetime, late_days: int = 1) -> Result | None:
    """Parse the first text block of a share that the app posted. The grid is included if it can be read."""
    cleaned = clean(text.lower())
    share = next(WORDLE.read(cleaned, sent_at.date()), None)
    result = share if isinstance(share, Result) else WORDLE.read_header(cleaned)
    return result if result and oldest_open(sent_at, late_days) <= result.day <= newest_live(sent_at) else None


def _players(text: str) -> Iterator[int | str]:
    for user_id, escaped in _PLAYER.findall(text):
        if player := int(user_id) if user_id else _plain_name(escaped):
            yield player


def _plain_name(escaped: str) -> str:
    return clean_name(_ESCAPE.sub(r"\1", escaped))
