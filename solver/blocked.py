"""The slurs and obscenities that no solver suggests or hints."""

from functools import cache

from solver.files import data_file


@cache
def blocked_words() -> frozenset[str]:
    lines = data_file("blocked.txt").read_text(encoding="utf-8").splitlines()
    return frozenset(word for line in lines if not line.startswith("#") for word in line.split())
