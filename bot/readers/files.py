"""Unpacking an uploaded file and choosing the reader for it, within limits on size, time and memory."""

import io
import json
import re
import shutil
import subprocess
import sys
import threading
import zipfile
import zlib
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from datetime import date, datetime
from functools import partial
from itertools import islice
from pathlib import Path, PurePosixPath
from tempfile import TemporaryFile
from typing import IO

from bot.games import GAMES, Catalogue
from bot.games.calendar import newest_live
from bot.readers import chats
from bot.readers.entry import Choices, Entry, History, Text
from bot.readers.sheet.columns import is_known
from bot.readers.sheet.rows import find_sheet, has_score
from bot.readers.sheet.table import read_sheet
from bot.text import NOT_TEXT, encoding_of
from solver.errors import Mistake

MAX_BYTES = 100 * 2**20
MOST_PLAYERS = 10_000
WORKBOOK_SECONDS = 15
WORKBOOK_MEMORY = 200 * 2**20

_PIECE = 1 << 14
_SAMPLE = 1 << 20  # How many bytes of a large file are sampled to detect its encoding.
_LARGEST_DIRECTORY = 2 << 20  # A zip's list of files is held in memory. This is room for about 20,000.
_ZIP, _OLD_EXCEL = (b"PK\x03\x04", b"PK\x05\x06"), b"\xd0\xcf\x11\xe0"
# The names of the files in a zip that hold results, the likeliest first. The rest are attachments.
_MEMBERS = (r"(^|/)_chat\.txt$", r"whatsapp[^/]*\.txt$", r"(^|/)message_\d+\.json$", r"\.(txt|[ct]sv|json)$")
_ACCEPTED = "Import a WhatsApp export, a Messenger export in JSON, a sheet of scores or a text file of shares."
_WORKBOOK_PROGRAM = str(Path(__file__).with_name("workbook.py"))
_NO_CHOICES = Choices()
_one_workbook = threading.Lock()


def check_size(size: int, what: str = "That file") -> None:
    if size > MAX_BYTES:
        raise Mistake(f"{what} is over the limit of {MAX_BYTES >> 20} MB. Export it without media, or in parts.")


def read_history(
    filename: str,
    data: bytes | IO[bytes],
    now: datetime,
    games: Catalogue = GAMES,
    choices: Choices = _NO_CHOICES,
    check_time: Callable[[], None] = lambda: None,
) -> History:
    """The entries in a file. `check_time` is called often while they are read, and can stop that by raising.

    Errors in the file as a whole are raised here. A limit that is only hit while reading is raised during iteration.
    """
    parts, members = _unpack(filename, io.BytesIO(data) if isinstance(data, bytes) else data, choices.part)
    texts = [partial(_pieces, _open_text(file), check_time) for _, file in members]
    try:
        history = _read(f"{members[0][0]} {filename}", texts, newest_live(now), games, choices)
    except Mistake as mistake:
        if len(parts) < 2:
            raise
        history = History(question="Which sheet or chat has the results?", notes=[str(mistake)])
    history.entries, history.parts = _with_players_checked(history.entries), parts
    history.needs_preview |= len(parts) > 1 or history.has_unclear_dates
    return history


def _read(names: str, texts: Sequence[Text], newest: date, games: Catalogue, choices: Choices) -> History:
    """Pick the reader for the text. `names` has the names of the file and its sheet, which may mention the game."""
    opening = "".join(islice(texts[0](), 4))
    if "\0" in opening:
        raise Mistake(NOT_TEXT)
    if not opening.strip():
        raise Mistake("That is empty. Import a file or a sheet that has results in it.")
    if chats.is_messenger(opening):
        return History(chats.read_messenger(texts, newest, games), needs_preview=False)
    # Chats and sheets can look alike. Treat the text as a sheet if it is a .csv or .tsv, or has known headings.
    sheet, is_csv = find_sheet(opening), re.search(r"\.[ct]sv\b", names.lower())
    has_headings = sheet and sum(map(is_known, sheet.headings)) > 1 and not chats.has_stamp(opening.partition("\n")[0])
    if sheet and (is_csv or has_headings):
        return read_sheet(texts[0], sheet, names, newest, games, choices)
    if chats.has_stamp(opening):
        return History(chats.read_whatsapp(texts[0], newest, games), needs_preview=False)
    if not opening.lstrip().startswith(("<", "{")) and games.find(opening, newest):
        return chats.read_shares(texts[0], newest, games, choices)
    if sheet and sum(map(has_score, sheet.sample)) > len(sheet.sample) / 2:
        return read_sheet(texts[0], sheet, names, newest, games, choices)
    raise Mistake(f"I can't find results there. {_ACCEPTED}")


def _with_players_checked(entries: Iterator[Entry]) -> Iterator[Entry]:
    """Yield the entries, with each player's name spelled as it first appears. Raise if there are too many players."""
    names: dict[int | str, str] = {}
    # Read ahead, so that a file with a new player in every entry is refused before anything is recorded.
    while ahead := list(islice(entries, MOST_PLAYERS + 1)):
        firsts = [names.setdefault(entry.user_id or entry.name.casefold(), entry.name) for entry in ahead]
        if len(names) > MOST_PLAYERS:
            raise Mistake(f"That file names more than {MOST_PLAYERS:,} players, so I stopped. Check its player column.")
        for entry, first in zip(ahead, firsts, strict=True):
            yield entry if entry.name == first else replace(entry, name=first)


def _open_text(file: IO[bytes]) -> IO[str]:
    """A large file is decoded as it is read, in the encoding of its first piece that is not plain ASCII."""
    file.seek(0)
    sample = next((piece for piece in iter(partial(file.read, _SAMPLE), b"") if not piece.isascii()), b"")
    for _ in range(1000):  # Extend the sample until it ends in two ASCII bytes, so that no character is cut in half.
        sample += b"" if sample[-2:].isascii() else file.read(2)
    file.seek(0)
    return io.TextIOWrapper(file, encoding_of(sample), errors="replace")


def _pieces(text: IO[str], check_time: Callable[[], None]) -> Iterator[str]:
    text.seek(0)
    while piece := text.read(_PIECE):
        check_time()
        yield piece


def _unpack(filename: str, file: IO[bytes], part: int) -> tuple[list[str], list[tuple[str, IO[bytes]]]]:
    """The names of a file's sheets or chats, and the files of the chosen one. Only a Messenger chat has several."""
    check_size(file.seek(0, io.SEEK_END))
    file.seek(0)
    signature = file.read(4)
    if signature == _OLD_EXCEL:
        return _workbook_as_csv(file, part)
    if signature not in _ZIP:
        return [filename], [("", file)]
    try:
        # zipfile has no public way to get the size of a zip's list of files without loading the list.
        if (end := zipfile._EndRecData(file)) and end[zipfile._ECD_SIZE] > _LARGEST_DIRECTORY:  # type: ignore[attr-defined]
            raise Mistake("That zip has too many files in it. Export the chat without media, and import that.")
        archive = zipfile.ZipFile(file)
        if not {"[Content_Types].xml", "content.xml"} & set(archive.namelist()):
            parts = _parts(archive)
            return [name for name, _ in parts], _open_members(archive, parts[part][1])
    except Mistake:
        raise
    except (zipfile.BadZipFile, zlib.error, EOFError, RuntimeError, ValueError, OverflowError, OSError) as error:
        raise Mistake(
            "That file is damaged, locked or packed in an unusual way. Save it again or, if it is a zip, unzip it."
        ) from error
    check_size(sum(member.file_size for member in archive.infolist()), "Unpacked, that workbook")
    return _workbook_as_csv(file, part)


def _parts(archive: zipfile.ZipFile) -> list[tuple[str, list[zipfile.ZipInfo]]]:
    """The chats or sheets in a zip, the largest first. A Messenger chat is several files, numbered newest first."""
    members = [member for member in archive.infolist() if not member.filename.startswith("__MACOSX/")]
    parts: dict[str, list[zipfile.ZipInfo]] = {}
    for pattern in _MEMBERS:
        found = [member for member in members if re.search(pattern, member.filename.lower())]
        for member in sorted(found, key=lambda member: (len(member.filename), member.filename), reverse=True):
            parts.setdefault(re.sub(r"/?message_\d+\.json$", "", member.filename), []).append(member)
        if parts:
            by_size = sorted(parts.items(), key=lambda part: -sum(member.file_size for member in part[1]))
            return [(PurePosixPath(path).name, files) for path, files in by_size]
    raise Mistake(f"That zip has no chat in it. {_ACCEPTED}")


def _open_members(archive: zipfile.ZipFile, members: Sequence[zipfile.ZipInfo]) -> list[tuple[str, IO[bytes]]]:
    check_size(sum(member.file_size for member in members), "Unpacked, that file")
    # A zip can understate a file's size. zipfile stops unpacking at the stated size only for these two methods.
    if any(member.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED) for member in members):
        raise NotImplementedError
    files = [(member.filename, archive.open(member)) for member in members]
    for _, file in files:
        while file.read(_SAMPLE):  # Read to the end now, so that damage is found before anything is recorded.
            pass
    return files


def _workbook_as_csv(file: IO[bytes], part: int) -> tuple[list[str], list[tuple[str, IO[bytes]]]]:
    command = [sys.executable, "-P", "-Xutf8", _WORKBOOK_PROGRAM, str(part), str(WORKBOOK_MEMORY)]
    with _one_workbook, TemporaryFile() as copy:
        file.seek(0)
        shutil.copyfileobj(file, copy)
        copy.seek(0)
        try:
            done = subprocess.run(command, stdin=copy, capture_output=True, timeout=WORKBOOK_SECONDS, check=True)
        except subprocess.SubprocessError as error:
            raise Mistake(
                "I can't open that as a workbook: it is damaged, has a password or is too large. Save it as CSV."
            ) from error
    first_line, _, rows = done.stdout.partition(b"\n")
    names = json.loads(first_line)
    return names, [(f"{names[part]}.csv", io.BytesIO(rows))]
