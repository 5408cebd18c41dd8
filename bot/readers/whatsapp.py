"""WhatsApp's chat export: a stamp, a sender and a message, which runs on until the next stamp."""

import re
from collections import Counter
from collections.abc import Iterator
from datetime import date, timedelta
from functools import lru_cache
from itertools import islice
from typing import TextIO

from bot.games import Catalogue, Refusal, Result
from bot.games.dates import DateOrder, parse_date
from bot.games.game import BAD_DATE
from bot.league.admission import Source
from bot.readers.entry import Entry, lost_name
from bot.text import clean_name
from solver.errors import Mistake

_SECONDS = r"[:.]\d\d"
_HALF_DAY = r"(?i:\s?(?:[ap]\.?\s?m\b\.?|vorm\.|nachm\.))?+"
_ENDINGS = (
    rf"(?:{_SECONDS})?{_HALF_DAY}: ",  # Older iPhones: "13/06/2025 17:03:48: ".
    rf"{_SECONDS}{_HALF_DAY} (?=[^\s\-–][^\n:\]]{{0,200}}+: )",  # The same with no colon, so a name must follow.
    rf"(?:{_SECONDS})?[^\d\n\]\-–]{{0,20}}+[\]\-–]:?",  # "1/12/26, 9:05 PM - " and "[01.12.26, 21:05:09] ".
)
# A "?" is a direction mark that was lost by saving as Windows-1252.
_STAMP = re.compile(
    r"\n[ \t?\u200e\u200f\u202a-\u202e\ufeff]{0,8}+\[?[?\u200e\u200f\ufeff]?"
    r"(\d{1,4}+\u200f?[/.-] ?\d\d?+\u200f?[/.-] ?\d{1,4}+)"
    rf"[^\d\n]{{1,16}}+\d\d?+(?:[:.]| h )\d\d(?:{'|'.join(_ENDINGS)})"
)
_SENDER = re.compile(r"\s*+(.{1,200}?):\s")
_EDITED = re.compile(r"<[^<>\n]{1,60}>\s*+\Z")
_LOST_ROW = re.compile(r"^\?{5,}.*", re.MULTILINE)
_LONGEST_MESSAGE = 1 << 16  # WhatsApp's own limit.
_LONGEST_STAMP = 300
_MOST_PIECES = 16  # A file with so many pieces of that size in a row, and no stamp in them, is refused.
_MOST_VOTES = 20_000

# Stamps have no zone, so a share's window is counted in whole days either side of its stamp.
_LATE = timedelta(days=2)
_EARLY = timedelta(days=1)
_DECISIVE_LEAD = 25  # In votes for one order of dates over the next.

_clean_name = lru_cache(maxsize=1024)(clean_name)


def has_stamp(text: str) -> bool:
    return _STAMP.search(f"\n{text}") is not None


def read_export(text: TextIO, newest: date, games: Catalogue) -> Iterator[Entry]:
    """An entry for each share, judged against the day that it was sent. No puzzle after `newest` is out yet."""
    orders = _likeliest_orders(text, newest, games)
    windows = lru_cache(maxsize=16)(lambda stamp: _windows(stamp, orders, newest))
    for stamp, message in _messages(text):
        sent = windows(stamp)[0][0] + _LATE if windows(stamp) else newest
        sender, shares = _shares(message, sent, games)
        for share in shares:
            outcome = lost_name(sender, share.game) or _judge(share, windows(stamp), games)
            games = games.with_numbering([outcome])
            yield Entry(None, sender, outcome, Source.WHATSAPP)


def _messages(text: TextIO) -> Iterator[tuple[str, str]]:
    """Each message's date, as written, and the rest of it."""
    text.seek(0)
    stamp, rest, unstamped = "", "\n", 0
    while piece := text.read(_LONGEST_MESSAGE):
        # The last message may go on in the next piece, and may end in half of a stamp.
        parts = [stamp, *_STAMP.split(rest + piece)]
        *whole, (stamp, rest) = zip(parts[::2], parts[1::2], strict=True)
        yield from (message for message in whole if message[0])
        unstamped = 0 if whole else unstamped + 1
        if unstamped > _MOST_PIECES:
            raise Mistake("That chat has a message far longer than WhatsApp allows. Export it again, and import that.")
        if len(rest) > _LONGEST_MESSAGE + _LONGEST_STAMP:
            rest = rest[:_LONGEST_MESSAGE] + rest[-_LONGEST_STAMP:]
    if stamp:
        yield stamp, rest


def _shares(message: str, sent: date, games: Catalogue) -> tuple[str, list[Result | Refusal]]:
    if not (sender := _SENDER.match(message)):  # A notice from WhatsApp itself.
        return "", []
    text = message[sender.end() :]
    if "<" in text:
        text = _EDITED.sub("", text)
    if "?????" in text:
        # Saving in a Windows code page destroys the grid, but the score above it can still be read.
        text = _LOST_ROW.sub("", text)
    return _clean_name(sender[1]), games.find(text, sent)


def _likeliest_orders(text: TextIO, newest: date, games: Catalogue) -> list[DateOrder]:
    """How this phone writes dates: the order that makes the stamps real dates, near to the puzzles under them."""
    votes = Counter(dict.fromkeys(DateOrder, 0))
    for stamp, message in islice(_messages(text), _MOST_VOTES):
        days = parse_date(stamp)
        votes.update(days.keys())
        for share in _shares(message, newest, games)[1]:
            if isinstance(share, Result):
                votes.update(order for order, day in days.items() if -_EARLY <= day - share.day <= _LATE)
        (_, first), (_, second) = votes.most_common(2)
        if first - second >= _DECISIVE_LEAD:
            break
    return [order for order in DateOrder if votes[order] == max(votes.values())]


def _windows(stamp: str, orders: list[DateOrder], newest: date) -> list[tuple[date, date]]:
    """The oldest and newest puzzle that a message can count for, for each way of reading its date."""
    days = [day for order, day in parse_date(stamp).items() if order in orders]
    return [(day - _LATE, min(day + _EARLY, newest)) for day in days]


def _judge(share: Result | Refusal, windows: list[tuple[date, date]], games: Catalogue) -> Result | Refusal:
    outcome = None
    for oldest, newest in windows:
        outcome = games.place(share, min(oldest + _LATE, newest), oldest, newest)
        if isinstance(outcome, Result):
            break
    return outcome or Refusal(share.game, BAD_DATE, "A message's date is not written like the rest of the chat's.")
