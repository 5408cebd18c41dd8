"""The hints page in Discord."""

import pytest

from solver.bee import parse_hive
from tests.features.bee.playing import HIVE, OFFICIAL, guess, list_words, paste_page, press, saved
from tests.solver.bee.pages import page_text
from tests.world import text

WORDS = ("dehumidified", "died", "dime", "humid", "muddied")  # A made-up list.
PAGE = page_text(HIVE, WORDS)


async def test_one_paste_makes_everyones_card_and_ranks_exact(world, card):
    await guess(world.ada, card, "died dime")
    pasted = await paste_page(world.ada, card, PAGE)
    assert pasted.ephemeral
    assert "**3 words** left to find" in text(pasted)
    assert "\n5 words, 33 points\n1 pangram · Genius at 23" in text(card)
    await world.restart()
    assert text(await list_words(world.bo, card, "dehumidified humid")).startswith("Genius · 24 points\n2 of 5 words")
    assert "🎓 Genius\nBo" in text(card)
    assert "Queen Bee!" in text(await guess(world.bo, card, "died dime muddied"))
    assert "👑 Queen Bee\nBo" in text(card)


async def test_a_page_in_my_words_keeps_the_list_and_its_prose_is_not_counted(world, card):
    await list_words(world.ada, card, "humid died")
    await list_words(world.ada, card, f"dime Spelling Bee Grid\nHide\n{PAGE}")
    assert "5 words, 33 points" in text(card)
    assert await saved(world.ada, card) == [["humid", "died", "dime"], []]


async def test_words_typed_with_a_page_are_kept_though_the_list_has_a_typo(world, card):
    await list_words(world.ada, card, "humid dixd")
    await list_words(world.ada, card, f"humid dixd dime\n{PAGE}")
    assert await saved(world.ada, card) == [["humid", "dime", "dixd"], []]


async def test_only_its_paster_or_an_admin_takes_a_page_back_and_then_nothing_of_it_is_left(world, card):
    await press(world.ada, card, "Hint")
    await paste_page(world.ada, card, PAGE)
    assert "isn't on it" in text(await press(world.ada, card, "Hint"))
    assert "Manage Server" in text(await press(world.bo, card, "Hints page", "Take it back"))
    await press(world.ada, card, "Hints page", "Take it back")
    assert "An estimate" in text(card)
    assert await saved(world.ada, card) == [[], []]


@pytest.mark.parametrize(
    ("page", "why"),
    [
        (page_text(parse_hive("hadiloy"), ["holiday", "hold"]), "its letters are HADILOY"),
        (PAGE.replace("POINTS: 33", "POINTS: 34"), "makes 33 points, but it says 34"),
        ("hello", "I see no hints page"),
    ],
)
async def test_a_wrong_page_is_explained_and_changes_nothing(world, card, page, why):
    before = text(card)
    assert why in text(await paste_page(world.ada, card, page))
    assert text(card) == before


async def test_the_page_gives_the_letters_and_corrects_the_center(world):
    card = (await world.slash(world.ada, "bee", letters="fimduhe")).response
    await paste_page(world.bo, card, PAGE)
    assert "**I** · D E F H M U" in text(card)
    _, channel, stranger = world.add_guild()
    assert "5 words, 33 points" in text(await stranger.slash(channel, "bee", letters=" ".join(PAGE.split())))


async def test_a_word_that_the_bot_cannot_name_is_described_and_then_counts(world, card):
    await paste_page(world.ada, card, page_text(HIVE, [*WORDS, "uhdimmem"]))
    mine = text(await list_words(world.ada, card, " ".join(WORDS)))
    assert "1 word that I can't name: **UH… 8 letters**" in mine
    assert "Queen Bee!" not in mine
    assert "Queen Bee!" in text(await press(world.ada, await guess(world.ada, card, "uhdimmem"), "The game took it"))


async def test_a_friends_found_word_decides_which_word_the_page_counts(world, card):
    await paste_page(world.ada, card, page_text(HIVE, ["dehumidified", "heid"], ["totals", "grid"]))
    assert "HI\xa01" in text(await press(world.ada, card, "Grid"))
    await guess(world.bo, card, "heid")
    assert "||HEID||" in text(await press(world.ada, card, "Clue for a word", "Reveal", "Reveal"))


async def test_a_page_may_come_in_parts_but_a_different_one_replaces_nothing(world, card):
    part = await paste_page(world.ada, card, page_text(HIVE, WORDS, ["pairs"]))
    assert "About 5 words" in text(card)
    assert "Queen Bee" not in text(await list_words(world.ada, card, " ".join(WORDS)))
    form = await press(world.ada, part, "Paste the rest")
    await world.ada.submit_modal(form, {"page": page_text(HIVE, WORDS, ["totals", "grid"])})
    assert "👑 Queen Bee\nAda" in text(card)
    assert "differs" in text(await list_words(world.bo, card, page_text(HIVE, WORDS[:-1])))


async def test_an_official_list_needs_no_page(world, card):
    await world.store.learned.add([OFFICIAL])
    assert "official list" in text(await paste_page(world.ada, card, PAGE))
