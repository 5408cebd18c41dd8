import re
from itertools import combinations

import pytest
from hypothesis import given
from hypothesis import strategies as st

from solver.bee import Lexicon, Page, parse_hive, read_page, solve
from solver.bee.hints import grid
from solver.bee.lexicon import shelve
from solver.bee.page import Slot, Totals
from solver.bee.solution import progress
from solver.errors import Mistake
from tests.solver.bee.pages import BLOCKS, page_text

HIVE = parse_hive("hadiloy")
WORDS = ["ahoy", "dahlia", "hail", "hold", "holiday", "holly", "lahal"]  # A made-up list.
TEXT = page_text(HIVE, WORDS)
LEXICON = Lexicon(shelve(dict.fromkeys(WORDS, 0.9) | {"holy": 0.5, "hill": 0.9}))


def test_a_page_gives_its_letters_totals_and_counts():
    cells = {Slot("a", 4): 1, Slot("d", 6): 1, Slot("h", 4): 2, Slot("h", 5): 1, Slot("h", 7): 1, Slot("l", 5): 1}
    pairs = {Slot("ah"): 1, Slot("da"): 1, Slot("ha"): 1, Slot("ho"): 3, Slot("la"): 1}
    assert read_page(TEXT) == Page(cells | pairs | {Slot(): 7}, Totals(33, 1, 1), HIVE)


@pytest.mark.parametrize(
    "copy",
    [
        TEXT.lower(),
        " ".join(TEXT.split()),
        TEXT.replace("\t", "\n"),
        TEXT.replace("\t", "\t \xa0").replace("\t \xa0-", " –"),
        TEXT.replace("Σ", "?"),
        re.sub(r"(?<=[\dΣ])\s+(?=[A-ZΣ]:|[A-Z]{2}-)", "", TEXT),
        f"Games\nJuly 9, 2024, 3:00 a.m. ET\nBee No. 2,255\n{TEXT}\n412 Comments\nI still need HO-1 and a 7.\n© 2024",
    ],
    ids=["lower case", "one line", "a cell a line", "padded", "no sigma", "run together", "select all"],
)
def test_every_way_of_copying_it_reads_the_same(copy):
    assert read_page(copy) == read_page(TEXT)


@pytest.mark.parametrize("blocks", [some for n in (1, 2, 3) for some in combinations(BLOCKS, n) if some != BLOCKS[:1]])
def test_any_block_may_be_missing(blocks):
    pinned = solve(HIVE, LEXICON).pinned(read_page(page_text(HIVE, WORDS, blocks)))
    assert pinned.word_count == len(WORDS)
    assert pinned.has_true_points == ("totals" in blocks)
    assert pinned.has_true_count == ("totals" in blocks or "grid" in blocks)


@pytest.mark.parametrize("text", ["", "hold holly", "You have found 2 words\n1. Hold\n2. Holly", "H O L I D A Y"])
def test_a_list_of_words_is_no_page(text):
    assert read_page(text) is None


@pytest.mark.parametrize(
    ("old", "new", "why"),
    [
        ("H:\t2", "H:\t3", "the H row"),
        ("Σ:\t3", "Σ:\t4", "columns"),
        ("WORDS: 7", "WORDS: 8", "lists 7 words, but says 8"),
        ("POINTS: 33", "POINTS: 30", "makes 33 points"),
        ("LA-1", "", "L has 1 in the grid but 0"),
        ("\t4\t5\t6\t7\tΣ", "", "top row"),
        ("(1 Perfect)", "(2 Perfect)", "pangrams"),
    ],
)
def test_a_page_that_does_not_add_up_says_where(old, new, why):
    with pytest.raises(Mistake, match=why):
        read_page(TEXT.replace(old, new))


@given(st.lists(st.sampled_from([*TEXT.split(), "0", "999", "-"]), max_size=60))
def test_a_garbled_page_is_refused_or_pins_as_many_words_as_it_counts(tokens):
    try:
        page = read_page(" ".join(tokens))
    except Mistake:
        return
    if page:
        assert grid(solve(HIVE, LEXICON).pinned(page)).words == sum(page.blocks[0].values())


@pytest.mark.parametrize(
    ("letters", "blocks", "why"),
    [("ohadily", BLOCKS, "its letters are HADILOY"), ("hadiluy", ["pairs"], "use O"), ("yhadilo", ["grid"], "only 4")],
)
def test_a_page_for_other_letters_is_refused(letters, blocks, why):
    with pytest.raises(Mistake, match=why):
        solve(parse_hive(letters), LEXICON).check_page(read_page(page_text(HIVE, WORDS, blocks)))


def test_the_grid_is_the_pages_own_even_where_a_word_is_unknown():
    pinned = solve(HIVE, Lexicon.of(WORDS[1:])).pinned(read_page(TEXT))
    assert pinned.unnamed == (Slot("ah", 4),)
    assert grid(pinned) == grid(solve(HIVE, Lexicon.of(WORDS)))


def test_a_list_that_fills_the_page_but_lacks_its_pangram_is_not_queen_bee():
    found = [word.replace("holiday", "holdall") for word in WORDS]
    view = solve(HIVE, LEXICON).pinned(read_page(TEXT)).adjusted(found)
    assert len(progress(view, found).found) == len(WORDS)
    assert progress(view, found).rank == "Genius"
