import pytest

from tests import pictures
from tests.features.bee.playing import OFFICIAL, choose, guess, list_words, press, saved
from tests.world import text


async def test_a_pangram_that_we_ranked_low_is_welcomed(world, card):
    assert "long shot" in text(await guess(world.ada, card, "humified"))
    assert "Ada" in text(card)


@pytest.mark.parametrize(
    ("word", "why"), [("ifmduhe", "dictionary"), ("feud", "center"), ("humans", "not in the hive")]
)
async def test_a_wrong_guess_is_told_why_and_not_credited(world, card, word, why):
    assert why in text(await guess(world.ada, card, word))
    assert "Ada" not in text(card)


async def test_my_words_scores_them_and_hints_then_skip_them(world, card):
    mine = await list_words(world.ada, card, "HUMID,died\nmime;hid humidified")
    assert "24 points" in text(mine)
    assert "HID is too short" in text(mine)
    assert "12 letters" in text(await world.ada.click(card, label="Hint"))
    assert "Clue" in text(await world.ada.click(mine.response, label="Clue for a word"))


async def test_a_pangram_that_the_official_list_lacks_earns_no_credit(world, card):
    await world.store.learned.add([OFFICIAL])
    assert "isn't on the official list" in text(await guess(world.ada, card, "humidified"))
    assert "HUMIDIFIED isn't on the official list" in text(await list_words(world.ada, card, "humidified"))
    assert "Ada" not in text(card)
    assert "other letters" in text(await world.slash(world.ada, "bee", letters="raegint", date="2026-12-20"))


async def test_credit_goes_if_the_game_rejects_the_pangram(world, card):
    await guess(world.ada, card, "H U M I D I F I E D")
    assert "Ada" in text(card)
    await list_words(world.ada, card, rejected="humidified")
    assert "Ada" not in text(card)


async def test_my_words_opens_with_the_list_and_editing_replaces_it(world, card):
    await list_words(world.ada, card, "humid died")
    await guess(world.ada, card, "mime")
    assert await saved(world.ada, card) == [["humid", "died", "mime"], []]
    assert "Taken off your list\nHUMID MIME" in text(await list_words(world.ada, card, "died"))
    assert await saved(world.ada, card) == [["died"], []]


async def test_a_typo_is_named_with_what_was_meant_and_does_not_count(world, card):
    typo = text(await list_words(world.ada, card, "muddeid"))
    assert "MUDDEID: did you mean ||MUDDIED||?" in typo
    assert "0 points" in typo
    assert await saved(world.ada, card) == [["muddeid"], []]
    mended = text(await list_words(world.ada, card, "muddied"))
    assert "7 points" in mended
    assert "MUDDEID" not in mended


async def test_a_word_that_our_dictionary_lacks_counts_once_confirmed(world, card):
    assert "My words" in text(await guess(world.ada, card, "fiddih"))
    assert "6 points" in text(await press(world.ada, await list_words(world.ada, card, "fiddih"), "The game took it"))
    assert "7 points" in text(await list_words(world.ada, card, "fiddih died"))


async def test_an_older_button_confirms_no_word_that_it_did_not_name(world, card):
    older = await list_words(world.ada, card, "fiddih")
    await list_words(world.ada, card, "muddeid")
    assert "0 points" in text(await press(world.ada, older, "The game took it"))


async def test_only_a_real_pangram_earns_credit_and_it_goes_with_the_word(world, card):
    confirmed = await press(world.ada, await list_words(world.ada, card, "humidfied"), "The game took it")
    assert "credits only one that I know" in text(confirmed)
    assert "Ada" not in text(card)
    await list_words(world.ada, card, "humidified")
    assert "Ada · no hints" in text(card)
    await list_words(world.ada, card, "humid")
    assert "Ada" not in text(card)


async def test_a_pangram_taken_off_the_list_and_put_back_keeps_its_credit(world, card):
    await guess(world.ada, card, "humidified")
    await press(world.ada, card, "Hint", "Next hint", "Reveal", "Reveal")
    await list_words(world.ada, card, "")
    await list_words(world.ada, card, "humidified")
    assert "Ada · no hints" in text(card)


@pytest.mark.parametrize(
    ("labels", "credit"), [(["Hint", "Next hint"], "2 hints"), (["Hint", "Reveal", "Reveal"], "after a peek")]
)
async def test_a_rejected_pangram_does_not_pass_its_credit_to_the_next(world, card, labels, credit):
    await guess(world.ada, card, "humified")
    await press(world.ada, card, *labels)
    await list_words(world.ada, card, "humidified", rejected="humified")
    assert f"Ada · {credit}" in text(card)


async def test_a_pangram_that_an_official_list_rules_out_loses_its_credit(world, card):
    await guess(world.ada, card, "humidified")
    await world.store.learned.add([OFFICIAL])
    assert "Ada" not in text(await world.slash(world.bo, "bee"))


async def test_a_word_in_both_boxes_goes_to_the_one_that_it_was_not_in(world, card):
    await list_words(world.ada, card, "humid", "died")
    await list_words(world.ada, card, "humid died", "died humid")
    assert await saved(world.ada, card) == [["died"], ["humid"]]


async def test_the_games_own_heading_is_not_a_word(world):
    card = await world.slash(world.ada, "bee", letters="ofundec")
    assert "Not counted" not in text(await list_words(world.ada, card, "You have found 2 words\nFood\nCode"))
    assert await saved(world.ada, card) == [["food", "code"], []]


async def test_got_it_takes_several_words_and_answers_for_each(world, card):
    await guess(world.ada, card, "died")
    said = text(await guess(world.ada, card, "humid fumed died"))
    assert "||HUMID|| is on your list. **+5 points**" in said
    assert "FUMED lacks the center letter, I" in said
    assert "||DIED|| is already on your list" in said


async def test_a_near_miss_leaves_the_hints_in_place_and_does_not_give_the_word(world, card):
    hint = await press(world.ada, card, "Hint")
    said = text(await guess(world.ada, hint, "humidfied"))
    assert "one slip" in said
    assert "HUMIDIFIED" not in said
    assert "Hint 1 of" in text(hint)


async def test_a_slip_in_a_pangram_does_not_name_it(world, card):
    said = text(await list_words(world.ada, card, "humidfied"))
    assert "one slip" in said
    assert "HUMIDIFIED" not in said


async def test_the_player_picks_which_doubtful_words_the_game_took(world, card):
    mine = await choose(world.ada, await list_words(world.ada, card, "fiddih muddeid"), "FIDDIH")
    assert "6 points" in text(mine)
    assert "MUDDEID: did you mean" in text(mine)


async def test_a_word_with_a_wrong_letter_stays_in_the_form_to_be_corrected(world, card):
    assert "HUMOD uses O" in text(await list_words(world.ada, card, "humod died feud"))
    assert await saved(world.ada, card) == [["died", "feud", "humod"], []]
    assert "Not counted" not in text(await list_words(world.ada, card, "died humid"))


async def test_a_form_left_open_keeps_what_was_entered_since(world, card):
    await list_words(world.ada, card, "humid died humidified")
    form = await press(world.ada, card, "My words")
    await guess(world.ada, card, "mime")
    await list_words(world.ada, card, "humid died mime", "humidified")
    await world.ada.submit_modal(form, {"found": "humid humidified dime", "rejected": ""})
    assert await saved(world.ada, card) == [["humid", "mime", "dime"], ["humidified"]]


async def test_screenshots_add_their_words_and_a_bad_one_loses_nothing(world, card):
    shots = [pictures.word_list("humid died"), b"not a picture", pictures.word_list("mime muddied", dark=True)]
    files = [(f"{n}.png", shot) for n, shot in enumerate(shots)]
    mine = await world.ada.submit_modal(await press(world.ada, card, "My words"), {"found": "dime", "pictures": files})
    assert mine.ephemeral
    assert "1. 2 words" in text(mine)
    assert sorted((await saved(world.ada, card))[0]) == ["died", "dime", "humid", "mime", "muddied"]
