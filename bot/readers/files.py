"""From an uploaded file to the reader for what is in it. No file is ever held whole, unless it arrives that way."""

import io
import zipfile
from collections.abc import Callable, Iterator
from dataclasses import replace
from datetime import datetime
from functools import partial
from itertools import islice
from typing import IO, Any, TextIO

from bot.games import GAMES, Catalogue
from bot.games.calendar import newest_live
from bot.league.admission import Person
from bot.readers import archive, whatsapp
from bot.readers.entry import Entry, History
from bot.readers.sheet import table
from bot.readers.sheet.layout import lay_out
from bot.readers.sheet.rows import SURE_HEADINGS, check_lines, find_header
from bot.text import encoding_of
from solver.errors import Mistake

MAX_BYTES = 100 * 2**20
MOST_PLAYERS = 10_000

_OPENING = 1 << 16
_LONGEST_READ = 2 << 20  # Only a zip's list of files is read at one go. This is room for about 20,000.
_TOO_LARGE = (
    f"is over the limit of {MAX_BYTES >> 20} MB. Export the chat without media, or split the file and import each part."
)


def check_size(size: int) -> None:
    if size > MAX_BYTES:
        raise Mistake(f"That file {_TOO_LARGE}")


def read_history(
    filename: str, data: bytes | IO[bytes], now: datetime, games: Catalogue = GAMES, player: Person | None = None
) -> History:
    """The entries in a WhatsApp export or a sheet. `player` is whose they are, if the sheet does not say.

    A fault of the whole file is raised here. Only a limit that shows in the reading is raised among the entries.
    """
    filename, open_text = _unpack(filename, io.BytesIO(data) if isinstance(data, bytes) else data)
    opening = open_text().read(_OPENING)
    if not opening.strip():
        raise Mistake("That file is empty. Export it again and import the new copy.")
    named_as_sheet = filename.lower().endswith((".csv", ".tsv"))
    # A message can look like a header, and a row like a stamp, so the first line has the say.
    header = None if whatsapp.has_stamp(opening.partition("\n")[0]) else find_header(opening)
    is_sure = header and (named_as_sheet or header.known >= SURE_HEADINGS)
    if not is_sure and whatsapp.has_stamp(opening):
        history = History(whatsapp.read_export(open_text, newest_live(now), games))
    elif header and (is_sure or header.known):
        layout = lay_out(header, filename, games, player)
        check_lines(open_text(), layout)
        history = table.read_sheet(open_text, layout, newest_live(now), games)
    elif named_as_sheet:
        raise Mistake("That CSV has no header row. Add one that names its columns, such as date, player and score.")
    else:
        raise Mistake(
            "That file is not a WhatsApp export or a score sheet. "
            "In WhatsApp, use Export chat without media, and import the .txt or .zip that it makes."
        )
    return replace(history, entries=_watched(history))


def _watched(history: History) -> Iterator[Entry]:
    """The entries, as long as they are of few enough players. If there are none, a note says so."""
    players: set[int | str] = set()
    # Reading ahead refuses a file of nothing but strangers before any of them is recorded.
    while ahead := list(islice(history, MOST_PLAYERS + 1)):
        players.update(entry.user_id or entry.name for entry in ahead)
        if len(players) > MOST_PLAYERS:
            raise Mistake(f"That file names more than {MOST_PLAYERS:,} players, so I stopped. Check its player column.")
        yield from ahead
    if not players:
        history.notes.append("I found no results in that file, for any game that I know.")


def _unpack(filename: str, file: IO[bytes]) -> tuple[str, Callable[[], TextIO]]:
    """The name of the text inside, and a way to read it from the start as often as needed."""
    check_size(file.seek(0, io.SEEK_END))
    open_bytes: Callable[[], IO[bytes]] = partial(_Cursor.open, file)
    signature = open_bytes().read(4)
    if signature == b"\xd0\xcf\x11\xe0":
        raise Mistake(archive.WORKBOOK)
    if signature in (b"PK\x03\x04", b"PK\x05\x06"):
        with archive.unzipping():
            packed = zipfile.ZipFile(open_bytes())
            member = archive.chat_in(packed)
            if member.file_size > MAX_BYTES:
                raise Mistake(f"Unpacked, that chat {_TOO_LARGE}")
            archive.check_member(packed, member)
        filename, open_bytes = member.filename, partial(packed.open, member)
    pieces = iter(partial(open_bytes().read, _OPENING), b"")
    encoding = encoding_of(next(pieces, b""), pieces)
    return filename, lambda: io.TextIOWrapper(open_bytes(), encoding, errors="replace")


class _Cursor(io.RawIOBase):
    """A place of one's own in a file that others read too. Closing it leaves the file open."""

    def __init__(self, file: IO[bytes]) -> None:
        self._file, self._place = file, 0

    @classmethod
    def open(cls, file: IO[bytes]) -> IO[bytes]:
        return io.BufferedReader(cls(file))

    def readable(self) -> bool:
        return True

    def seekable(self) -> bool:
        return True

    def seek(self, offset: int, whence: int = io.SEEK_SET) -> int:
        self._file.seek(self._place)
        self._place = self._file.seek(offset, whence)
        return self._place

    def readinto(self, buffer: Any) -> int:  # noqa: ANN401
        if len(buffer) > _LONGEST_READ:
            raise Mistake("That zip has too many files in it. Export the chat without media, and import that.")
        self._file.seek(self._place)
        data = self._file.read(len(buffer))
        buffer[: len(data)] = data
        self._place += len(data)
        return len(data)
