"""Text that comes from outside: files in whatever encoding an editor chose, and people's names."""

import codecs
import re
import unicodedata
from collections.abc import Iterable
from itertools import chain

MAX_NAME = 80

_BOMS = {
    codecs.BOM_UTF8: "utf-8-sig",
    codecs.BOM_UTF32_LE: "utf-32",  # Before UTF-16, whose mark it starts with.
    codecs.BOM_UTF32_BE: "utf-32",
    codecs.BOM_UTF16_LE: "utf-16",
    codecs.BOM_UTF16_BE: "utf-16",
}
_SAMPLE = 4096
_DECISIVE_LEAD = 100_000
_BLANK = re.compile(r"[\t\n\r\xa0\u2028\u2029\u202f]")
# Joiners are not here, because emoji and Persian are spelled with them.
_INVISIBLE = re.compile(r"[\x00-\x1f\x7f-\x9f\u061c\u200b\u200e\u200f\u202a-\u202e\u2066-\u2069\ufeff\ud800-\udfff]")
_PHONE = re.compile(r"\+?[\d ().\-\u2010-\u2015]+")


def encoding_of(start: bytes, rest: Iterable[bytes] = ()) -> str:
    """The encoding that a file was most likely saved in. A large one can come in pieces."""
    for mark, encoding in _BOMS.items():
        if start.startswith(mark):
            return encoding
    sample = start[:_SAMPLE]
    if sample.count(0) > len(sample) / 8:
        return "utf-16-be" if sample[::2].count(0) > sample[1::2].count(0) else "utf-16-le"
    return "utf-8" if _is_mostly_utf8(chain([start], rest)) else "cp1252"


def _is_mostly_utf8(pieces: Iterable[bytes]) -> bool:
    """One damaged byte must not turn every emoji in a file into Windows letters."""
    good = bad = 0
    for piece in codecs.iterdecode(pieces, "utf-8", "replace"):
        damaged = piece.count("\ufffd")
        bad += damaged
        good += len(piece) - len(piece.encode("ascii", "ignore")) - damaged
        if abs(good - bad) > _DECISIVE_LEAD:
            break
    return good > bad or not bad


def decode(data: bytes) -> str:
    """A file's text, with "\\n" for every kind of newline."""
    return data.decode(encoding_of(data), "replace").replace("\r\n", "\n").replace("\r", "\n")


def clean_name(name: str) -> str:
    """A name in one spelling, so that the same person matches from file to file."""
    name = _INVISIBLE.sub("", _BLANK.sub(" ", name)).replace("\u2011", "-")
    return unicodedata.normalize("NFC", name.strip()[: 4 * MAX_NAME])[:MAX_NAME].strip()


def mask_phone(name: str) -> str:
    """A name that is safe to show. WhatsApp names an unsaved contact by their phone number."""
    cleaned = clean_name(name)
    digits = re.sub(r"\D", "", cleaned)
    return f"•••{digits[-4:]}" if len(digits) >= 7 and _PHONE.fullmatch(cleaned) else name
