from string import ascii_lowercase

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from hypothesis.extra.numpy import arrays
from PIL import ExifTags, Image, ImageDraw

from bot.readers.screenshots import (
    MAX_BYTES,
    SeenBoard,
    SeenCard,
    SeenHive,
    read_board,
    read_card,
    read_hive,
    read_words,
)
from bot.readers.screenshots.pixels import shapes
from solver.errors import Mistake
from tests.pictures import DARK, HIGH_CONTRAST, LIGHT, app_card, board, hive, opened, saved, word_list

GAME = "crane south moist"
WON = SeenBoard(("crane", "south", "moist"), ("bbbbb", "ygbyb", "ggggg"), sure=True)
WORDS = ["mill", "million", "minion", "moon", "moonlit", "motion", "motto", "toll", "till", "tilt", "lint", "limit"]
READERS = [read_board, read_hive, read_card, lambda data: read_words(data, WORDS)]


def cropped(data, box):
    return saved(opened(data).crop(box))


def rescaled(data, scale, kind, **options):
    image = opened(data)
    return saved(image.resize((round(image.width * scale), round(image.height * scale))), kind, **options)


@pytest.mark.parametrize("theme", [LIGHT, DARK, HIGH_CONTRAST], ids=["light", "dark", "high contrast"])
@pytest.mark.parametrize(("scale", "kind"), [(1, "PNG"), (0.5, "JPEG"), (0.7, "WEBP"), (3, "JPEG")])
def test_a_board_is_read_in_any_theme_size_and_format(theme, scale, kind):
    assert read_board(rescaled(board(GAME, "moist", theme=theme), scale, kind)) == WON


@pytest.mark.parametrize("guesses", ["fjord", "waltz vibex chunk gymps fjord quake"])
def test_unfinished_and_lost_games_are_read(guesses):
    seen = read_board(board(guesses, "moist"))
    assert (seen.guesses, seen.sure) == (tuple(guesses.split()), True)


def test_a_picture_is_turned_as_its_camera_says_even_if_its_other_tags_are_damaged():
    exif = Image.Exif()
    exif.update({ExifTags.Base.Orientation: 6, ExifTags.Base.Make: "Camera"})
    tags = exif.tobytes().replace(ExifTags.Base.Make.to_bytes(2), ExifTags.Base.XResolution.to_bytes(2))
    assert read_board(saved(opened(board(GAME, "moist")).rotate(90, expand=True), "JPEG", exif=tags)) == WON


@pytest.mark.parametrize("mode", ["RGBA", "P"])
def test_a_clear_background_counts_as_white(mode):
    pixels = np.array(opened(board(GAME, "moist")).convert("RGBA"))
    pixels[(pixels == 255).all(2)] = 0
    assert read_board(saved(Image.fromarray(pixels).convert(mode))) == WON


@pytest.mark.parametrize("theme", [LIGHT, DARK], ids=["light", "dark"])
def test_a_row_under_a_toast_is_kept_but_is_not_sure(theme):
    seen = read_board(board(GAME, "moist", theme=theme, toast=True))
    assert (seen.colours, seen.guesses[1:], seen.sure) == (WON.colours, WON.guesses[1:], False)


def test_colours_that_no_answer_gives_are_reported_as_seen_and_are_not_sure():
    patterns = ("gbbbb", "ygbyb", "ggggg")
    assert read_board(board(GAME, "moist", patterns=patterns)) == SeenBoard(WON.guesses, patterns, sure=False)


def test_letters_that_spell_no_legal_word_are_not_sure():
    assert not read_board(board("cranq moist", "moist")).sure


@pytest.mark.parametrize("box", [(0, 120, 390, 700), (0, 144, 390, 700), (0, 0, 390, 211), (0, 0, 390, 240)])
def test_a_board_that_may_have_lost_a_row_to_cropping_is_not_sure(box):
    assert not read_board(cropped(board(GAME, "moist"), box)).sure


def test_a_board_whose_first_row_is_hidden_is_not_sure():
    image = opened(board(GAME, "moist"))
    ImageDraw.Draw(image).rectangle((0, 0, 390, 144), "white")
    assert not read_board(saved(image)).sure


def test_a_board_cropped_below_its_winning_row_is_sure():
    assert read_board(cropped(board(GAME, "moist"), (0, 0, 390, 279))) == WON


def test_of_two_boards_neither_is_sure():
    both = Image.new("RGB", (780, 700))
    both.paste(opened(board(GAME, "moist")))
    both.paste(opened(board("slate", "moist")), (390, 0))
    assert not read_board(saved(both)).sure


@pytest.mark.parametrize("dark", [False, True])
@pytest.mark.parametrize("letters", [(ascii_lowercase * 2)[start : start + 7] for start in range(0, 26, 7)])
def test_every_letter_of_a_hive_is_read_center_first(letters, dark):
    assert read_hive(rescaled(hive(letters, dark=dark), 0.6, "JPEG")) == SeenHive(letters, sure=True)


def test_a_hive_with_a_letter_cut_off_or_repeated_is_not_sure():
    assert not read_hive(cropped(hive("ifmduhe"), (0, 112, 390, 420))).sure
    assert not read_hive(hive("ifmduhf")).sure


@pytest.mark.parametrize("dark", [False, True])
@pytest.mark.parametrize("scale", [1, 0.5])
def test_found_words_are_told_from_their_near_neighbours(dark, scale):
    found = ["mill", "minion", "moonlit", "tilt", "limit"]
    assert sorted(read_words(rescaled(word_list(found, dark=dark), scale, "JPEG"), WORDS)) == sorted(found)


def test_a_word_that_is_no_candidate_is_not_read_as_a_similar_one():
    assert read_words(word_list("milt notion lotto moon"), WORDS) == ["moon"]


def test_the_heading_is_not_a_found_word():
    assert read_words(word_list("fond"), ["fond", "found", "have"]) == ["fond"]


def test_a_label_of_the_game_counts_only_in_a_list():
    assert read_words(word_list("enter"), ["enter"]) == []
    assert "enter" in read_words(word_list("enter rent tent teen"), ["enter", "rent", "tent", "teen"])


def test_a_word_cut_off_by_the_edge_is_left_out():
    picture = word_list("toll million")
    assert all(read_words(cropped(picture, (0, 0, right, 200)), WORDS) == ["toll"] for right in range(455, 500, 5))


def test_the_last_word_of_the_one_line_list_is_left_out_if_it_may_go_on():
    assert read_words(word_list("toll tilt moon", one_line=True), WORDS) == ["tilt", "toll"]
    assert read_words(word_list("toll tilt motto", one_line=True), WORDS) == ["motto", "tilt", "toll"]


@settings(max_examples=10, deadline=None, derandomize=True)
@given(
    st.lists(st.lists(st.text("gyb", min_size=5, max_size=5), max_size=6).map("/".join), min_size=1, max_size=9),
    st.integers(1000, 9999),
)
def test_a_card_gives_its_number_and_every_grid_in_order(grids, number):
    assert read_card(app_card(*grids, number=number)) == SeenCard(number, tuple(grids))


def test_a_card_without_a_title_has_no_number():
    assert read_card(app_card("bybbb/ggggg")) == SeenCard(None, ("bybbb/ggggg",))


def test_a_card_with_one_unreadable_grid_is_not_read():
    assert read_card(app_card("ggggg", "bybbb/gg", number=1500)) is None


def test_each_reader_knows_only_its_own_kind_of_picture():
    pictures = [board(GAME, "moist", theme=DARK), hive("ifmduhe"), app_card("ggggg", number=1500), word_list("moon")]
    assert [[bool(read(picture)) for picture in pictures] for read in READERS] == np.eye(4, dtype=bool).tolist()


@pytest.mark.parametrize("read", READERS)
@pytest.mark.parametrize("size", [(1, 1), (3000, 1), (2, 3000), (300, 300)])
def test_blank_and_noisy_pictures_show_nothing(read, size):
    noise = Image.fromarray(np.random.default_rng(0).integers(0, 256, (*size, 3), np.uint8))
    assert not any(read(saved(image)) for image in (noise, Image.new("L", size, 21), Image.new("1", size, 1)))


@pytest.mark.parametrize("read", READERS)
@pytest.mark.parametrize("data", [b"", b"not a picture", hive("ifmduhe")[:900]], ids=["empty", "text", "cut short"])
def test_a_file_that_is_no_picture_is_refused(read, data):
    with pytest.raises(Mistake, match="PNG, JPEG or WebP"):
        read(data)


def test_too_large_a_picture_is_refused_before_it_is_decoded():
    header_only = saved(Image.new("1", (5000, 4000)))[:100]
    for data in (
        header_only,
        saved(Image.new("1", (3000, 3001)), "WEBP", lossless=True, method=0),
        bytes(MAX_BYTES + 1),
    ):
        with pytest.raises(Mistake, match="10 MB and 16 million pixels"):
            read_board(data)


@settings(derandomize=True)
@given(arrays(bool, (9, 9), elements=st.booleans(), fill=st.nothing()))
def test_shapes_are_those_that_a_flood_fill_finds(mask):
    unseen, boxes = set(zip(*np.nonzero(mask), strict=True)), []
    while unseen:
        area = [unseen.pop()]
        for y, x in area:
            touching = unseen & {(y - 1, x), (y + 1, x), (y, x - 1), (y, x + 1)}
            unseen -= touching
            area += touching
        (top, left), (bottom, right) = np.min(area, 0), np.max(area, 0)
        boxes.append((left, top, right - left + 1, bottom - top + 1))
    assert sorted(shapes(mask, shortest=1)) == sorted(boxes)
