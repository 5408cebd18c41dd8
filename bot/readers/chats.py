"""Shares in files of messages: WhatsApp's export, Messenger's export, and one player's shares in a text file."""

import json
import re
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from datetime import date, datetime, timedelta
from functools import lru_cache
from itertools import chain, islice
from typing import Any

from bot.games import Catalogue, Refusal, Result
from bot.games.calendar import DateOrder, parse_date
from bot.games.game import BAD_DATE
from bot.league.admission import Source
from bot.readers.entry import NOBODY, WHOSE, Choices, Entry, History, Text, no_such_puzzle, unusable_name
from bot.readers.sheet import cells
from bot.readers.sheet.rows import read_lines
from bot.text import clean_name
from solver.errors import Mistake

# Each WhatsApp message is a timestamp ("stamp"), a sender, and text that runs until the next timestamp.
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
_MOST_UNREAD = 1 << 20  # A file is refused after this many characters without a complete message.
_MOST_VOTES = 20_000
_DECISIVE_LEAD = 25  # Each date that fits a day/month order is a vote for it. The guess is made at this lead.
# Timestamps have no time zone, so a share counts if its puzzle is from _LATE before its message's date to _EARLY after.
_LATE = timedelta(days=2)
_EARLY = timedelta(days=1)

_MESSAGES = re.compile(r'"messages"\s*:\s*\[')
_BETWEEN = re.compile(r"[\s,]*")
_MOST_SORTED = 20_000  # How many shares are sorted at once. Messenger puts 10,000 messages in a file, newest first.
_MOST_LINES = 50  # The most lines that one share can have.
_LINES_ABOVE_A_NAME = 6  # Some shares name their game only at the end.
_LONG_AGO = date(1990, 1, 1)
_DIGIT_DATE = re.compile(r"(?<![\d=-])\d\d?[/.-]\d\d?[/.-]\d{2,4}")

_clean_name = lru_cache(maxsize=1024)(clean_name)
_parse_stamp = lru_cache(maxsize=16)(parse_date)

Share = Result | Refusal


def has_stamp(text: str) -> bool:
    return _STAMP.search(f"\n{text}") is not None


def read_whatsapp(text: Text, newest: date, games: Catalogue) -> Iterator[Entry]:
    """An entry for each share, judged against the day that it was sent. No puzzle after `newest` is out yet."""
    orders = _likeliest_orders(text, newest, games)

    @lru_cache(maxsize=32)  # A highly compressed upload may repeat the same few messages many times.
    def shares(stamp: str, message: str) -> list[Entry]:
        nonlocal games
        days = [day for order, day in _parse_stamp(stamp).items() if order in orders]
        sender, found = _shares(message, days[0] if days else newest, games)
        entries = []
        for share in found:
            entries.append(Entry(None, sender, _judge(sender, share, days, newest, games), Source.WHATSAPP))
            games = games.with_numbering([entries[-1].outcome])
        return entries

    for stamp, message in _messages(text):
        yield from shares(stamp, message)


def _messages(text: Text) -> Iterator[tuple[str, str]]:
    """Each message's date, as written, and the rest of it."""
    stamp, rest, unread = "", "\n", 0
    for piece in text():
        # The last message may continue in the next chunk, and a chunk may end in the middle of a timestamp.
        parts = [stamp, *_STAMP.split(rest[-_LONGEST_STAMP:] + piece)]
        parts[1] = rest[:-_LONGEST_STAMP][:_LONGEST_MESSAGE] + parts[1]
        *whole, (stamp, rest) = zip(parts[::2], parts[1::2], strict=True)
        yield from (message for message in whole if message[0])
        if (unread := 0 if whole else unread + len(piece)) > _MOST_UNREAD:
            raise Mistake("That chat has a message far longer than WhatsApp allows. Export it again, and import that.")
    if stamp:
        yield stamp, rest


def _shares(message: str, sent: date, games: Catalogue) -> tuple[str, list[Share]]:
    if not (sender := _SENDER.match(message)):  # A notice from WhatsApp itself.
        return "", []
    text = message[sender.end() :]
    if "<" in text:
        text = _EDITED.sub("", text)
    if "?????" in text:
        # Saving in a Windows code page destroys the grid, but the score above it can still be read.
        text = _LOST_ROW.sub("", text)
    return _clean_name(sender[1]), games.find(text, sent)


def _likeliest_orders(text: Text, newest: date, games: Catalogue) -> list[DateOrder]:
    """Guess the chat's date order: the one that makes the most timestamps valid and close to their shares' puzzles."""
    votes = Counter(dict.fromkeys(DateOrder, 0))
    for stamp, message in islice(_messages(text), _MOST_VOTES):
        days = _parse_stamp(stamp)
        votes.update(days.keys())
        for share in _shares(message, newest, games)[1]:
            if isinstance(share, Result):
                votes.update(order for order, day in days.items() if -_EARLY <= day - share.day <= _LATE)
        (_, first), (_, second) = votes.most_common(2)
        if first - second >= _DECISIVE_LEAD:
            break
    return [order for order in DateOrder if votes[order] == max(votes.values())]


def _judge(sender: str, share: Share, days: Iterable[date], newest: date, games: Catalogue) -> Share:
    """Return the share's result if it counts when sent on any of `days`, or else the reason that it is refused."""
    outcome: Share | None = None
    for day in days:
        outcome = games.place(share, min(day, newest), day - _LATE, min(day + _EARLY, newest))
        if isinstance(outcome, Result):
            break
    undated = Refusal(share.game, BAD_DATE, "A message's date is not written like the rest of the chat's.")
    return unusable_name(sender, share.game) or outcome or undated


def is_messenger(opening: str) -> bool:
    return re.match(r'(?s)\s*+\{.*?"(participants|sender_name|senderName)"', opening) is not None


def read_messenger(files: Sequence[Text], newest: date, games: Catalogue) -> Iterator[Entry]:
    """An entry for each share, oldest first. Facebook's ordinary and encrypted-chat exports use different JSON keys."""

    def shares(text: Text) -> Iterator[tuple[datetime, str, Share]]:
        for message in _json_messages(text):
            content = message.get("content") or message.get("text") or ""
            sent = datetime.fromtimestamp((message.get("timestamp_ms") or message["timestamp"]) / 1000, games.zone)
            for share in games.find(_repaired(content), sent.date()):
                sender = message.get("sender_name") or message.get("senderName") or ""  # A deleted account has none.
                yield sent, _clean_name(_repaired(sender)), share

    try:
        for found in map(shares, files):
            while batch := sorted(islice(found, _MOST_SORTED), key=lambda one: one[0]):
                for sent, sender, share in batch:
                    outcome = _judge(sender, share, [sent.date()], newest, games)
                    games = games.with_numbering([outcome])
                    yield Entry(None, sender, outcome, Source.MESSENGER)
    except Mistake:
        raise
    except (ValueError, LookupError, TypeError, AttributeError, OverflowError, OSError, RecursionError) as error:
        raise Mistake("That Messenger export is damaged or cut short. Download it again, as JSON.") from error


def _json_messages(text: Text) -> Iterator[Any]:
    """The items of the "messages" list, one by one, since a whole export takes many times its size in memory."""
    decoder, rest, has_begun = json.JSONDecoder(), "", False
    for piece in text():
        rest, at = rest + piece, 0
        if not has_begun and (start := _MESSAGES.search(rest)):
            has_begun, at = True, start.end()
        with suppress(json.JSONDecodeError):  # The item is incomplete, and continues in the next chunk.
            while has_begun and (gap := _BETWEEN.match(rest, at)):
                if rest.startswith("]", gap.end()):
                    return
                message, at = decoder.raw_decode(rest, gap.end())
                yield message
        if len(rest := rest[at:]) > _MOST_UNREAD:
            break
    raise ValueError("The list of messages does not end.")


def _repaired(text: str) -> str:
    """Repair the text's encoding: Facebook escapes each byte of UTF-8 as if it were a character."""
    with suppress(UnicodeError):
        return text.encode("latin-1").decode()
    return text


def read_shares(text: Text, newest: date, games: Catalogue, choices: Choices) -> History:
    """Read one player's shares from a text file. The file has no timestamps, so each share must identify its puzzle."""
    dates = {(found, None) for line in islice(read_lines(text), _MOST_VOTES) for found in _DIGIT_DATE.findall(line)}
    orders = {DateOrder[choices.order]} if choices.order else cells.date_orders(dates)
    player = choices.player or NOBODY

    def in_iso(written: re.Match[str]) -> str:
        days = cells.meanings(written[0], orders)
        return days.pop().isoformat() if len(days) == 1 else written[0]

    def entries() -> Iterator[Entry]:
        for number, passage in _split_shares(text, newest, games):
            message = _DIGIT_DATE.sub(in_iso, passage)
            last_line = message.strip().rpartition("\n")[2]
            if games.find(last_line, newest) and len(games.find(message, newest)) == 1:
                message = last_line  # A score with no grid counts only if it stands alone.
            dated = games.find(message, _LONG_AGO)  # A share with a full date parses the same whatever today is.
            for share in games.find(message, newest):
                if isinstance(share, Result) and share not in dated:
                    share = Refusal(share.game, cells.AMBIGUOUS_DATE, "The share's date is unclear or has no year.")
                elif isinstance(share, Result):
                    share = no_such_puzzle(games[share.game], share.day, newest) or share
                if isinstance(share, Refusal):
                    share = Refusal(share.game, share.label, f"Line {number}: {share.reason}")
                yield Entry(player.user_id, player.name, share, Source.CSV)

    is_unclear = any(len(cells.meanings(written, orders)) > 1 for written, _ in dates)
    question = "" if choices.player else WHOSE
    return History(entries(), question=question, is_one_players=True, has_unclear_dates=is_unclear)


def _split_shares(text: Text, today: date, games: Catalogue) -> Iterator[tuple[int, str]]:
    """Yield each share's line number and text. A new paragraph of words, or a line naming a game, starts a share."""
    keywords = re.compile("|".join(re.escape(game.keyword) for game in games.values()))
    lines: list[str] = []
    for number, line in enumerate(chain(read_lines(text), ["", "end"]), 1):
        is_apart = len(lines) > _MOST_LINES or (bool(lines) and not lines[-1].strip() and any(map(str.isalpha, line)))
        if is_apart or keywords.search(line.lower()):
            found = games.find(message := "\n".join(lines), today)
            if any(is_apart or isinstance(share, Result) for share in found):  # A refused share's grid may come next.
                yield number - len(lines), message
                lines.clear()
            elif not found:
                del lines[:-_LINES_ABOVE_A_NAME]
        lines.append(line)
