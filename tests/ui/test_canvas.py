import pytest

from bot.ui.canvas import drawable


@pytest.mark.parametrize("name", ["Søren", "Łukasz", "Strauß", "Nguyễn", "Σοφία", "Наталья", "[Bo] 2!"])
def test_latin_greek_and_cyrillic_names_are_drawn_whole(name):
    assert drawable(name, 23, 200) == name


@pytest.mark.parametrize("name", ["漢字 x", "Alexandra 李", "שלום", "I❤️NY", "two\nlines", "🌻"])
def test_a_name_that_the_font_lacks_part_of_is_not_drawn(name):
    assert drawable(name, 23, 200) == ""


@pytest.mark.parametrize("name", ["Zoë 🌻", "❤️Zoe\u0308❤️", "𝓩𝓸ë"])
def test_decoration_is_left_off_a_name(name):
    assert drawable(name, 23, 200) == "Zoë"


def test_a_name_that_is_too_wide_shows_that_it_was_shortened():
    assert [drawable("Bartholomew", 23, width) for width in (90, 1)] == ["Barthol…", "…"]
