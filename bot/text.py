"""Text that comes from outside: files in whatever encoding an editor chose, word lists, and people's names."""

import math
import re
import unicodedata
from pathlib import Path

from solver.errors import Mistake

MAX_NAME = 80
NOT_TEXT = "I can't read that as text: it is damaged, or in an unusual encoding. Save it again as UTF-8."

_ENCODINGS = ["utf_8", "utf_16", "cp1252"]
_MOST_CHAOS = 0.2  # charset_normalizer's default. Without a limit, even damaged UTF-8 would pass as Windows-1252.
_BLANK = re.compile(r"[\t\n\r\xa0\u2028\u2029\u202f]")
# Zero-width joiners and non-joiners are not stripped, because emoji and Persian are spelled with them.
_INVISIBLE = re.compile(r"[\x00-\x1f\x7f-\x9f\u061c\u200b\u200e\u200f\u202a-\u202e\u2066-\u2069\ufeff\ud800-\udfff]")
_PHONE = re.compile(r"\+?[\d ().\-\u2010-\u2015]+")
_BETWEEN_ENTRIES = re.compile(r"[,;\t]")
_AROUND_ENTRY = " \u00a0\u200b\ufeff\"'[]"


def encoding_of(data: bytes) -> str:
    """Detect UTF-8, UTF-16 with a byte-order mark, or Windows-1252. The bytes must not end partway into a character."""
    from charset_normalizer import from_bytes

    # Rank the encodings here, as the library mistakes valid UTF-8 for Windows-1252 when a name ends in an emoji.
    matches = from_bytes(data, cp_isolation=_ENCODINGS, threshold=math.inf)
    match = min(matches, key=lambda match: _ENCODINGS.index(match.encoding), default=None)
    if match is None or "\0" in str(match) or (match.encoding == "cp1252" and match.chaos > _MOST_CHAOS):
        raise Mistake(NOT_TEXT)
    return "utf_8_sig" if match.encoding == "utf_8" else match.encoding


def decode(data: bytes) -> str:
    """A file's text, with "\\n" for every kind of newline."""
    return data.decode(encoding_of(data)).replace("\r\n", "\n").replace("\r", "\n")


def clean_name(name: str) -> str:
    """Normalize a name's spaces, invisible characters and length, so that the same person matches from file to file."""
    name = _INVISIBLE.sub("", _BLANK.sub(" ", name)).replace("\u2011", "-")
    return unicodedata.normalize("NFC", name.strip()[: 4 * MAX_NAME])[:MAX_NAME].strip()


def mask_phone(name: str) -> str:
    """Mask a name that is a phone number, which is how WhatsApp names an unsaved contact. Other names are unchanged."""
    cleaned = clean_name(name)
    digits = re.sub(r"\D", "", cleaned)
    return f"•••{digits[-4:]}" if len(digits) >= 7 and _PHONE.fullmatch(cleaned) else name


def read_words(path: Path) -> list[str]:
    """The distinct words of a file, in lower case and in the file's order.

    An entry is a line or a spreadsheet's cell. One with anything but A to Z in it (don't, ice cream, café) is skipped.
    """
    lines = (line for line in decode(path.read_bytes()).splitlines() if not line.lstrip().startswith("#"))
    entries = (entry.strip(_AROUND_ENTRY) for line in lines for entry in _BETWEEN_ENTRIES.split(line))
    words = dict.fromkeys(entry.lower() for entry in entries if entry.isascii() and entry.isalpha())
    if not words:
        raise Mistake(f"{path} has no words in it. Put one word on each line.")
    return list(words)
