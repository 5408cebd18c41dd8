"""Every view fits Discord, and none spoils a pangram unasked."""

import re
from datetime import date

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bot.features.bee import private_views, views
from bot.features.bee.views import BeeRef
from solver.bee import Archive, Lexicon, Puzzle, parse_hive, solve
from solver.bee.play import Aim, Credit, Play, Status
from solver.errors import Mistake
from tests.ui.test_limits import NAMES, shown

DAY = date(2027, 1, 31)
LEXICON = Lexicon.load()
PANGRAMS = sorted(w for shelf in LEXICON.shelves.values() for w in shelf.split()[::2] if len(set(w)) == 7)
REF = BeeRef("raegint", DAY.toordinal(), 2**63)


def whole_ladder(word, play):
    return private_views.hints_so_far(play.hint(Aim.PANGRAM, after=(word, 6)), play, Aim.PANGRAM, REF)


def finder(word, solution):
    return Play(solution, {word: Status.FOUND}, credits={word: Credit(False, 3)})


@pytest.mark.parametrize("official", [None, 81], ids=["the richest hive", "the longest real list"])
async def test_the_bee_fits(official):
    hive = parse_hive("raegint")
    solution = solve(hive, LEXICON)
    if official:
        longest = tuple(sorted(solution.words, key=len)[-official:])
        solution = solve(hive, LEXICON, Archive([Puzzle(DAY, hive, longest)]))
    word, words = max(solution.pangrams, key=len), list(solution.words)
    plays = [(name, finder(word, solution)) for name in NAMES * 25]
    typos = [f"{word}rrr"[: len(word) + extra] for word in words for extra in (1, 3)]
    junk = ["".join(map(chr, range(0x4E00, 0x5D00))), *["x" * 4000] * 99]
    revealer = Play(solution, {other: Status.REVEALED for other in words if other != word})
    doubter = Play(solution, dict.fromkeys(typos + junk, Status.UNSURE))
    for reply in (
        views.hive_card(solution, plays, REF),
        private_views.hint_grid(Play(solution), REF),
        views.pangram_list(solution),
        views.long_shots(solution),
        private_views.my_words(doubter, REF, words, [Mistake("*" * 900)] * 6),
        private_views.entered([word, *"abcdefghijklmnopqrstuvwxyz"], {}, plays[0][1], REF),
        private_views.entered(words, {}, Play(solution, dict.fromkeys(words, Status.FOUND)), REF),
        private_views.rejected(word, Aim.PANGRAM, REF, whole_ladder(word, revealer)),
    ):
        shown(reply)
    assert set(solution.words) <= set(re.findall("[a-z]+", shown(views.word_list(solution, REF))))


@settings(max_examples=25)
@given(st.sampled_from(PANGRAMS), st.integers(0, 6))
async def test_nothing_before_reveal_holds_the_pangram(word, center):
    hive = parse_hive("".join(sorted(set(word))), sorted(set(word))[center])
    solution = solve(hive, LEXICON)
    replies = [
        views.hive_card(solution, [("Ada", finder(word, solution))], REF),
        private_views.hint_grid(Play(solution), REF),
        *(whole_ladder(pangram, Play(solution)) for pangram in solution.pangrams),
    ]
    letters = re.sub("[^a-z·]", "", "".join(map(shown, replies)).lower())
    assert not [pangram for pangram in solution.pangrams if pangram in letters]


@pytest.mark.parametrize("letters", ["ifmduhe", "ntailog", "rbginoz"])
async def test_the_grid_fits_a_narrow_phone(letters):
    table = shown(private_views.hint_grid(Play(solve(parse_hive(letters), LEXICON)), REF)).split("```")[1]
    assert max(map(len, table.splitlines())) <= 21
