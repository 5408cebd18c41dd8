"""SCOWL, as Debian's `scowl` package installs it: word lists by dialect and size. A smaller size is a commoner word."""

import unicodedata
from collections import defaultdict
from pathlib import Path

FOLDER = Path("/usr/share/dict/scowl")
UNLISTED = 100

Sizes = dict[str, int]


def read_scowl(folder: Path = FOLDER) -> dict[str, Sizes]:
    """For each kind of list, the smallest size that holds each word. Words lose their capitals and accents."""
    lists: dict[str, Sizes] = defaultdict(dict)
    for path in sorted(folder.iterdir(), key=lambda path: (int(path.suffix[1:]), path.name)):
        kind, size = _kind(*path.stem.split("-", 1)), int(path.suffix[1:])
        for entry in path.read_text(encoding="utf-8").split():
            word = unicodedata.normalize("NFKD", entry).encode("ascii", "ignore").decode().lower()
            lists[kind].setdefault(word, size)
            if not entry.isascii():
                lists["accented"].setdefault(word, size)
    return dict(lists)


def _kind(dialect: str, category: str) -> str:
    if category != "words":
        return category
    if dialect in ("english", "american"):
        return "standard"
    return dialect if dialect.startswith("variant") else "overseas"
