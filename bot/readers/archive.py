"""A zip's one chat or sheet, which is read as it is unpacked and never held whole."""

import zipfile
import zlib
from collections.abc import Iterator
from contextlib import contextmanager

from solver.errors import Mistake

WORKBOOK = "That file is a workbook or document. Save it as CSV, or export the chat from WhatsApp, and import that."


@contextmanager
def unzipping() -> Iterator[None]:
    try:
        yield
    except Mistake:
        raise
    except (zipfile.BadZipFile, zlib.error, EOFError, RuntimeError, ValueError, OverflowError, OSError) as error:
        raise Mistake(
            "That zip is damaged, locked or packed in an unusual way. Unzip it, and import the .txt inside."
        ) from error


def check_member(archive: zipfile.ZipFile, member: zipfile.ZipInfo) -> None:
    """Read it through once, so that damage shows before anything is recorded."""
    # The stated size may be a lie. Reading stops there, but only for these two methods.
    if member.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
        raise NotImplementedError
    with archive.open(member) as data:
        while data.read(1 << 20):
            pass


def chat_in(archive: zipfile.ZipFile) -> zipfile.ZipInfo:
    """The chat itself, among any attachments."""
    members = {member.filename.lower(): member for member in archive.infolist()}
    if members.keys() & {"[content_types].xml", "content.xml"}:
        raise Mistake(WORKBOOK)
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
