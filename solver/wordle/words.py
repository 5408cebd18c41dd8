"""The word lists, each read once. data/README.md says where they come from."""

from functools import cache

from solver.blocked import offensive_words
from solver.files import data_file

LENGTH = 5
TURNS = 6


def _read(name: str) -> tuple[str, ...]:
    return tuple(data_file(f"wordle/{name}.txt").read_text(encoding="utf-8").split())


def is_word_shaped(text: str) -> bool:
    return len(text) == LENGTH and text.isascii() and text.isalpha() and text.islower()


@cache
def legal_words() -> frozenset[str]:
    """Every word that the game accepts as a guess."""
    return frozenset(_read("guesses"))


@cache
def classic_answers() -> tuple[str, ...]:
    return _read("classic")


@cache
def outsiders() -> tuple[str, ...]:
    """Words that are not classic answers, but that the editor might pick."""
    return tuple(word for word in _read("outsiders") if word not in offensive_words())


@cache
def everyday_words() -> frozenset[str]:
    return frozenset(_read("everyday")) - offensive_words()


@cache
def suggestible_words() -> tuple[str, ...]:
    """The legal words that we may suggest, everyday ones first."""
    return (*sorted(everyday_words()), *sorted(legal_words() - everyday_words() - offensive_words()))


def original_guesses() -> tuple[str, ...]:
    """The 12,972 words that the game accepted before the NYT added more."""
    return _read("original")
