"""The rules of the word book, for whoever edits it. A failure lists the entries to mend."""

import re

import pytest

from solver.bee import Lexicon
from solver.bee.hints import BOOK_FOLDER
from solver.bee.hive import SIZE, is_playable
from solver.blocked import blocked_words
from solver.files import data_file
from tools.build.bee.book import read_book

BOOK = list(read_book())
LEXICON = Lexicon.load()
ENDING = re.compile(r"(ing|ed|en|er|est|s|ly|ness|ment|ful|able|ion|ity|ive|al|ic|[aeiy])$")
LITTLE_WORDS = {"and", "are", "for", "from", "has", "her", "into", "not", "one", "that", "the", "with", "who", "you"}


def tokens(clue):
    return re.findall("[a-z]+", clue.lower())


def stem(word):
    """HUMID for HUMIDLY, and NAP for NAPPING. It goes by spelling alone."""
    shorter = ENDING.sub("", word)
    return stem(shorter) if 4 <= len(shorter) < len(word) else re.sub(r"(..)(.)\2$", r"\1\2", word)


def holds_the_word(word, clue):
    return word in clue.lower()


def holds_its_stem(word, clue):
    inflected = [re.sub(r"(.)\1?(ed|ing)$", rf"\1{end}", word) for end in ("", "e", "s", "es", "ed", "ing")]
    telling = [token for token in tokens(clue) if len(token) > 2 and token not in LITTLE_WORDS]
    return any(
        stem(token) == stem(word) or token in inflected or (len(token) > 3 and token in word) for token in telling
    )


def holds_a_blocked_word(word, clue):
    return not blocked_words().isdisjoint([word, *tokens(clue)])


def holds_a_pangram_of_its_hive(word, clue):
    pieces = {token[:end] for token in tokens(clue) for end in range(SIZE, len(token) + 1)}
    covering = [piece for piece in pieces if len(set(piece)) == SIZE and set(word) <= set(piece)]
    return any(piece in tokens(clue) or LEXICON.knows(piece) for piece in covering)


def is_blanked_or_long(word, clue):
    return bool(re.search(r"_|…|\.\.\.", clue)) or len(clue) > 70


@pytest.mark.parametrize(
    ("fault", "word", "clue"),
    [
        (holds_the_word, "hook", "Unhook's opposite"),
        (holds_its_stem, "napping", "Taking a nap"),
        (holds_its_stem, "grandly", "In a grander way"),
        (holds_its_stem, "unhooked", "Off the hook"),
        (holds_a_blocked_word, "damn", "Oh, shit"),
        (holds_a_pangram_of_its_hive, "idly", "As on holidays"),
        (is_blanked_or_long, "hook", "Captain ___"),
    ],
)
def test_a_bad_clue_is_noticed(fault, word, clue):
    assert fault(word, clue)


@pytest.mark.parametrize(
    "fault", [holds_the_word, holds_its_stem, holds_a_blocked_word, holds_a_pangram_of_its_hive, is_blanked_or_long]
)
def test_no_clue(fault):
    assert [f"{word}: {clue}" for word, _, clue, _ in BOOK if fault(word, clue)] == []


def test_every_word_has_a_mark_and_all_but_the_plainly_obscure_a_clue():
    assert [word for word, mark, clue, _ in BOOK if mark not in range(5) or (mark and not clue)] == []


def test_each_page_holds_its_own_letter_in_order_and_no_word_twice():
    for page in data_file(BOOK_FOLDER).iterdir():
        words = [line.split("\t")[0] for line in page.read_text("utf-8").splitlines()]
        assert words == sorted(set(words)), page.name
        assert [word for word in words if word[0] != page.stem or not is_playable(word)] == []


def test_the_lexicon_has_been_rebuilt_since_a_word_was_added():
    assert [entry.word for entry in BOOK if not LEXICON.knows(entry.word)] == []
