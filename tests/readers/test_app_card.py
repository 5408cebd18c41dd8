import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bot.readers.app_card import read_grid
from tests.features.results.cards import COLOURS, drawn

WON = "ybbyb/ggggb/ggggg"


@settings(max_examples=25)
@given(st.lists(st.text("gyb", min_size=5, max_size=5), max_size=6).map("/".join))
def test_a_card_s_rows_are_read(grid):
    assert read_grid(drawn(grid)) == grid


@pytest.mark.parametrize(
    "png",
    [
        drawn(WON, size=(640, 280)),
        drawn(WON, left=271),
        drawn(WON, top=89 - 24),
        drawn(WON, top=89 + 24),
        drawn(WON, left=269 + 24),
        drawn(WON, colours=COLOURS | {"g": (245, 121, 58)}),
        drawn("ybbyb/gg"),
        drawn(WON)[:600],
        b"not a picture",
    ],
    ids=["size", "nudged", "a row up", "a row down", "a column on", "colours", "half a row", "cut short", "text"],
)
def test_a_picture_that_is_not_the_known_card_gives_nothing(png):
    assert read_grid(png) == ""
