"""Posts by the official Wordle app for Discord. Other bots copy its wording, so check the author against `APP_ID`."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from datetime import date, datetime, tzinfo

from bot.games.calendar import DAY, newest_live, oldest_live, oldest_open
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
_PLAYING = re.compile(r"(.+) (?:was|is) playing\.?")
_SEVERAL_PLAYING = re.compile(r"(.+) (?:were|are) playing\.?")
_AND = re.compile(r",? and |, ")
_ESCAPE = re.compile(r"\\([^\w\s]|_)")


@dataclass(frozen=True, slots=True)
class AppRecap:
    """The app's daily summary of yesterday."""

    streak: int | None  # None when nobody won.
    scores: tuple[tuple[int | str, int | None], ...]  # A user id or a plain name, and guesses (None for a loss).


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


def place_recap(recap: AppRecap, posted_at: datetime, zone: tzinfo, anchor: tuple[int, date] | None) -> date:
    """The day of the puzzle that a recap reports. `anchor` is the streak and day of the nearest recap already placed.

    A recap is posted when the first member opens a new puzzle, by their date and not the server's, so the clock can
    be a day out. The streak rises by one a puzzle, which decides it unless the streak was reset in between.
    """
    by_clock = posted_at.astimezone(zone).date() - DAY
    if anchor is None:
        return by_clock
    streak, placed = anchor
    for day in (by_clock, by_clock + DAY, by_clock - DAY):
        if not oldest_live(posted_at) <= day + DAY <= newest_live(posted_at):
            continue
        streak_then = streak + (day - placed).days
        # A day that nobody won cannot lie within the anchor's run of wins.
        if streak_then == recap.streak or (recap.streak is None and not 1 <= streak_then <= streak):
            return day
    return by_clock


def read_playing(text: str) -> str | None:
    """The name in "Otter was playing". A card for several players says "were" or "are", and gives None."""
    match = _PLAYING.fullmatch(text.strip())
    return (_plain_name(match[1]) or None) if match else None


def read_players(text: str) -> list[str]:
    """The names on a card for one player or for several. "2 others" may be among them."""
    if several := _SEVERAL_PLAYING.fullmatch(text.strip()):
        return [_plain_name(name) for name in _AND.split(several[1])]
    return [name] if (name := read_playing(text)) else []


def finished_game(day: date, grid: str) -> Result | None:
    """The result that a grid shows, if it is one that a finished game could leave."""
    rows = grid.split("/")
    result = WORDLE.result(day, len(rows) if rows[-1] == "ggggg" else None, grid=grid)
    return result if grid and isinstance(result, Result) else None


def read_app_share(text: str, sent_at: datetime) -> Result | None:
    """The result in the first text of the app's share, with its grid if it has one that can be read."""
    cleaned = clean(text.lower())
    share = next(WORDLE.read(cleaned, sent_at.date()), None)
    result = share if isinstance(share, Result) else WORDLE.read_header(cleaned)
    return result if result and oldest_open(sent_at) <= result.day <= newest_live(sent_at) else None


def _players(text: str) -> Iterator[int | str]:
    for user_id, escaped in _PLAYER.findall(text):
        if player := int(user_id) if user_id else _plain_name(escaped):
            yield player


def _plain_name(escaped: str) -> str:
    return clean_name(_ESCAPE.sub(r"\1", escaped))
