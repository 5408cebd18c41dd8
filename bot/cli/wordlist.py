"""One's own word list, for --dictionary."""

import re
from pathlib import Path

from bot.text import decode
from solver.errors import Mistake

_BETWEEN_ENTRIES = re.compile(r"[,;\t]")
_AROUND_ENTRY = " \u00a0\u200b\ufeff\"'[]"


def read_words(path: Path) -> list[str]:
    """The different words of a file, in lower case and in the file's order.

    An entry is a line or a spreadsheet's cell. One with anything but A to Z in it (don't, ice cream, café) is skipped.
    """
    lines = (line for line in decode(path.read_bytes()).splitlines() if not line.lstrip().startswith("#"))
    entries = (entry.strip(_AROUND_ENTRY) for line in lines for entry in _BETWEEN_ENTRIES.split(line))
    words = dict.fromkeys(entry.lower() for entry in entries if entry.isascii() and entry.isalpha())
    if not words:
        raise Mistake(f"{path} has no words in it. Put one word on each line.")
    return list(words)
