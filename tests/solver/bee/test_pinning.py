from collections import Counter
from itertools import combinations

from hypothesis import given
from hypothesis import strategies as st

from solver.bee import parse_hive, read_page
from solver.bee.page import FOUND, MISCOUNT, UNNAMED, log_odds, pin
from tests.solver.bee.pages import page_text

HIVE = parse_hive("abcdefg")
PANGRAMS = ["abcdefg", "acbdefg", "abcdefga", "acbdefga", "bacdefg", "bcadefga"]
POOL = [*PANGRAMS, *(pair + rest for pair in ("ab", "ac", "ba") for rest in ("aa", "dd", "aaa", "a" * 5, "a" * 6))]


def page_of(words, *blocks):
    return read_page(page_text(HIVE, words, *blocks))


def plain_gain(page, chances, found, words):
    """What a list is worth, or None if it overfills the page."""
    for block in page.blocks:
        if Counter(next((slot for slot in block if slot.holds(word)), None) for word in words) - Counter(block):
            return None
    gain = sum(log_odds(chances[word]) + FOUND * (word in found) for word in words)
    gain += UNNAMED * (sum(page.blocks[0].values()) - len(words))
    if page.totals:
        lengths = [len(word) for word in words if HIVE.is_pangram(word)]
        gain += MISCOUNT * (abs(len(lengths) - page.totals.pangrams) + abs(lengths.count(7) - page.totals.perfect))
    return gain


def plain_pin(page, chances, found):
    """The plain twin: the gain of the best of all possible lists."""
    lists = (words for size in range(len(chances) + 1) for words in combinations(chances, size))
    return max(gain for words in lists if (gain := plain_gain(page, chances, found, words)) is not None)


@given(
    st.sets(st.sampled_from(POOL), max_size=6),
    st.dictionaries(st.sampled_from(POOL), st.floats(0, 1), min_size=5, max_size=9),
    st.sets(st.sampled_from(POOL), max_size=2),
    st.sampled_from([["totals", "grid", "pairs"], ["totals", "grid"], ["grid"]]),
)
def test_pinning_finds_as_good_a_list_as_trying_every_one(listed, chances, found, blocks):
    listed |= {"abaa", "baaa"}
    page = page_of(listed, blocks)
    pinned = pin(page, chances, found)
    assert plain_gain(page, chances, found, pinned.words) == plain_pin(page, chances, found)
    assert len(pinned.words) + len(pinned.unnamed) == len(listed)


def test_a_likely_word_gives_way_where_only_another_pair_fits_both_counts():
    chances = {"abaa": 0.9, "abaaa": 0.8, "acaa": 0.3, "acaaa": 0.01, "baaa": 0.9}
    assert sorted(pin(page_of(["abaaa", "acaa", "baaa"]), chances).words) == ["abaaa", "acaa", "baaa"]


def test_the_pangram_count_decides_between_two_words_of_one_slot():
    assert pin(page_of(["abcdefg"]), {"abaaaaa": 0.9, "abcdefg": 0.1}).words == ("abcdefg",)


def test_a_found_word_beats_a_likelier_one():
    assert pin(page_of(["abdd"]), {"abaa": 1, "abdd": 0}, found=["abdd"]).words == ("abdd",)
