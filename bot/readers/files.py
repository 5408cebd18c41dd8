"""From an uploaded file to the reader for what is in it. No file is ever held whole, unless it arrives that way."""

import io
import zipfile
import zlib
from collections.abc import Iterator
from dataclasses import replace
from datetime import datetime
from functools import partial
from itertools import islice
from typing import IO, TextIO

from bot.games import GAMES, Catalogue
from bot.games.calendar import newest_live
from bot.league.admission import Person
from bot.readers import whatsapp
from bot.readers.entry import Entry, History
from bot.readers.sheet import table
from bot.readers.sheet.layout import lay_out
from bot.readers.sheet.rows import SURE_HEADINGS, check_lines, find_header
from bot.text import NOT_TEXT, encoding_of
from solver.errors import Mistake

MAX_BYTES = 100 * 2**20
MOST_PLAYERS = 10_000

_OPENING = 1 << 16
_PIECE = 1 << 20
_LARGEST_DIRECTORY = 2 << 20  # A zip's list of files is held in memory. This is room for about 20,000.
_WORKBOOK = "That file is a workbook or document. Save it as CSV, or export the chat from WhatsApp, and import that."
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
    filename, file = _unpack(filename, io.BytesIO(data) if isinstance(data, bytes) else data)
    text = _open_text(file)
    opening = text.read(_OPENING)
    if "\0" in opening:
        raise Mistake(NOT_TEXT)
    if not opening.strip():
        raise Mistake("That file is empty. Export it again and import the new copy.")
    named_as_sheet = filename.lower().endswith((".csv", ".tsv"))
    # A message can look like a header, and a row like a stamp, so the first line has the say.
    header = None if whatsapp.has_stamp(opening.partition("\n")[0]) else find_header(opening)
    is_sure = header and (named_as_sheet or header.known >= SURE_HEADINGS)
    if not is_sure and whatsapp.has_stamp(opening):
        history = History(whatsapp.read_export(text, newest_live(now), games))
    elif header and (is_sure or header.known):
        layout = lay_out(header, filename, games, player)
        check_lines(text, layout)
        history = table.read_sheet(text, layout, newest_live(now), games)
    elif named_as_sheet:
        raise Mistake("That CSV has no header row. Add one that names its columns, such as date, player and score.")
    else:
        raise Mistake(
            "That file is not a WhatsApp export or a score sheet. "
            "In WhatsApp, use Export chat without media, and import the .txt or .zip that it makes."
        )
    return replace(history, entries=_limit_players(history))


def _limit_players(history: History) -> Iterator[Entry]:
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


def _open_text(file: IO[bytes]) -> TextIO:
    """A large file is decoded as it is read, in the encoding of its first piece that is not plain ASCII."""
    file.seek(0)
    sample = next((piece for piece in iter(partial(file.read, _PIECE), b"") if not piece.isascii()), b"")
    for _ in range(1000):  # On to two ASCII bytes, which end a whole character, in UTF-16 too.
        sample += b"" if sample[-2:].isascii() else file.read(2)
    file.seek(0)
    return io.TextIOWrapper(file, encoding_of(sample), errors="replace")


def _unpack(filename: str, file: IO[bytes]) -> tuple[str, IO[bytes]]:
    """The file itself or, if it is a zip, the chat or sheet inside."""
    check_size(file.seek(0, io.SEEK_END))
    file.seek(0)
    signature = file.read(4)
    if signature == b"\xd0\xcf\x11\xe0":
        raise Mistake(_WORKBOOK)
    if signature not in (b"PK\x03\x04", b"PK\x05\x06"):
        return filename, file
    try:
        # zipfile has no public way to learn the size of the list before it loads it.
        if (end := zipfile._EndRecData(file)) and end[zipfile._ECD_SIZE] > _LARGEST_DIRECTORY:  # type: ignore[attr-defined]
            raise Mistake("That zip has too many files in it. Export the chat without media, and import that.")
        archive = zipfile.ZipFile(file)
        member = _chat_in(archive)
        if member.file_size > MAX_BYTES:
            raise Mistake(f"Unpacked, that chat {_TOO_LARGE}")
        # The stated size may be a lie. Reading stops there, but only for these two methods.
        if member.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
            raise NotImplementedError
        unpacked = archive.open(member)
        while unpacked.read(_PIECE):  # So that damage shows before anything is recorded.
            pass
    except Mistake:
        raise
    except (zipfile.BadZipFile, zlib.error, EOFError, RuntimeError, ValueError, OverflowError, OSError) as error:
        raise Mistake(
            "That zip is damaged, locked or packed in an unusual way. Unzip it, and import the .txt inside."
        ) from error
    return member.filename, unpacked


def _chat_in(archive: zipfile.ZipFile) -> zipfile.ZipInfo:
    """The chat itself, among any attachments."""
    members = {member.filename.lower(): member for member in archive.infolist()}
    if members.keys() & {"[content_types].xml", "content.xml"}:
        raise Mistake(_WORKBOOK)
    texts = [name for name in members if name.endswith((".txt", ".csv", ".tsv")) and not name.startswith("__macosx/")]
    leaves = {name: name.rpartition("/")[2] for name in texts}
    chats = (
        [name for name in texts if leaves[name] == "_chat.txt"]
        or [name for name in texts if "whatsapp" in leaves[name]]
        or texts
    )
    if not chats:
        raise Mistake("That zip has no chat in it. In WhatsApp, use Export chat, and import the file that it makes.")
    if len(chats) > 1:
        raise Mistake("That zip has several text files in it. Unzip it, and import one at a time.")
    return members[chats[0]]
