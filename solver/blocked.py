"""The words that no solver suggests or hints."""

from functools import cache

from solver.files import data_file


@cache
def blocked_words() -> frozenset[str]:
    """Slurs and obscenities, in all their forms."""
    return _read("blocked.txt")


@cache
def offensive_words() -> frozenset[str]:
    """The blocked words plus the merely coarse ones. Wordle advice avoids both, as it can suggest another word."""
    return blocked_words() | _read("coarse.txt")


def _read(name: str) -> frozenset[str]:
    lines = data_file(name).read_text(encoding="utf-8").splitlines()
    return frozenset(word for line in lines if not line.startswith("#") for word in line.split())
