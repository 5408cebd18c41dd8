"""From an uploaded file to the reader for what is in it."""

import io
import zipfile
import zlib
from collections.abc import Iterator
from datetime import datetime
from typing import TextIO

from bot.features.results.history import table, whatsapp
from bot.features.results.history.entry import Entry
from bot.games import GAMES, Catalogue
from bot.games.calendar import newest_live
from bot.text import encoding_of
from solver.errors import Mistake

MAX_BYTES = 100 * 2**20

_OPENING = 1 << 16
_TOO_LARGE = (
    f"is over the limit of {MAX_BYTES >> 20} MB. Export the chat without media, or split the file and import each part."
)
_WORKBOOK = "That file is a workbook or document. Save it as CSV, or export the chat from WhatsApp, and import that."


def check_size(size: int) -> None:
    if size > MAX_BYTES:
        raise Mistake(f"That file {_TOO_LARGE}")


def read_history(filename: str, data: bytes, now: datetime, games: Catalogue = GAMES) -> Iterator[Entry]:
    """The entries in a WhatsApp export or our CSV. A fault of the whole file is raised here, before any entry."""
    check_size(len(data))
    if data.startswith((b"PK\x03\x04", b"PK\x05\x06")):
        data = _unzip(data)
    elif data.startswith(b"\xd0\xcf\x11\xe0"):
        raise Mistake(_WORKBOOK)
    encoding = encoding_of(data)

    def open_text() -> TextIO:
        # Decoded whole, text with emoji takes four bytes a character, so the readers stream it.
        return io.TextIOWrapper(io.BytesIO(data), encoding, errors="replace")

    opening = open_text().read(_OPENING)
    if not opening.strip():
        raise Mistake("That file is empty. Export it again and import the new copy.")
    # A message can look like a header, and a row like a stamp, so the first line has the say.
    if not whatsapp.has_stamp(opening.partition("\n")[0]) and (header := table.find_header(opening)):
        return table.read_csv(open_text, header, newest_live(now), games)
    if whatsapp.has_stamp(opening):
        return whatsapp.read_export(open_text, newest_live(now), games)
    if filename.lower().endswith((".csv", ".tsv")):
        raise Mistake(f"That CSV has no header row. Add one that names the columns: {','.join(table.COLUMNS)}.")
    raise Mistake(
        "That file is not a WhatsApp export or a wordhive CSV. "
        "In WhatsApp, use Export chat without media, and import the .txt or .zip that it makes."
    )


def _unzip(data: bytes) -> bytes:
    try:
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            member = _chat_in(archive)
            if member.file_size > MAX_BYTES:
                raise Mistake(f"Unpacked, that chat {_TOO_LARGE}")
            # The stated size may be a lie. A read of that size stops there, but only for these two methods.
            if member.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
                raise NotImplementedError
            with archive.open(member) as chat:
                return chat.read(member.file_size + 1)
    except Mistake:
        raise
    except (zipfile.BadZipFile, zlib.error, EOFError, RuntimeError, ValueError, OverflowError) as error:
        raise Mistake(
            "That zip is damaged, locked or packed in an unusual way. Unzip it, and import the .txt inside."
        ) from error


def _chat_in(archive: zipfile.ZipFile) -> zipfile.ZipInfo:
    """The chat itself, among any attachments."""
    members = {member.filename.lower(): member for member in archive.infolist()}
    if members.keys() & {"[content_types].xml", "content.xml"}:
        raise Mistake(_WORKBOOK)
    texts = [name for name in members if name.endswith((".txt", ".csv")) and not name.startswith("__macosx/")]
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
