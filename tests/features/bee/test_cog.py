from datetime import date, timedelta

import pytest

from solver.bee import Puzzle, parse_hive
from tests.world import START, text

HIVE = parse_hive("ifmduhe")
OFFICIAL = Puzzle(date(2026, 12, 20), HIVE, ("dehumidified", "died", "humid", "mime"))  # A made-up list.


@pytest.fixture
async def card(world):
    return (await world.slash(world.ada, "bee", letters="ifmduhe")).response


async def guess(player, card, word):
    return await player.submit_modal(await player.click(card, label="Got it"), {"word": word})


async def list_words(player, card, found="", rejected=""):
    return await player.submit_modal(await player.click(card, label="My words"), {"found": found, "rejected": rejected})


async def test_the_card_is_public_and_says_that_it_is_an_estimate(card):
    assert not card.ephemeral
    assert "2 pangrams" in text(card)
    assert "An estimate" in text(card)
    assert "I in the center" in card.attachments[0].description


async def test_each_player_climbs_their_own_ladder_in_private_across_restarts(world, card):
    first = await world.ada.click(card, label="Hint")
    assert first.ephemeral
    assert "10 letters" in text(first)
    await world.restart()
    second = await world.ada.click(first.response, label="Next hint")
    assert "10 letters" in text(second)
    assert "Hint 2 of" in text(second)
    assert "Hint 1 of" in text(await world.bo.click(card, label="Hint"))


async def test_only_reveal_gives_the_word(world, card):
    for _ in range(8):
        hint = await world.ada.click(card, label="Hint")
        assert "HUMIDIFIED" not in text(hint).upper().replace(" ", "")
    assert "||HUMIDIFIED||" in text(await world.ada.click(hint.response, label="Reveal"))


async def test_each_pangram_has_its_own_ladder(world, card):
    await world.ada.click(card, label="Hint")
    hint = await world.ada.click(card, label="Hint")
    other = await world.ada.click(hint.response, label="Another pangram")
    assert "12 letters" in text(other)
    assert "Hint 1 of" in text(other)
    assert "Hint 2 of" in text(await world.ada.click(other.response, label="Another pangram"))


async def test_an_old_reveal_button_shows_the_word_that_it_was_hinting(world, card):
    old = await world.ada.click(card, label="Hint")
    await world.ada.click((await world.ada.click(card, label="Hint")).response, label="Another pangram")
    assert "||HUMIDIFIED||" in text(await world.ada.click(old.response, label="Reveal"))


async def test_finders_are_credited_on_the_card_with_their_hints(world, card):
    hint = await world.ada.click(card, label="Hint")
    assert (await guess(world.ada, hint.response, "Humidified")).response.ephemeral
    await guess(world.bo, card, "dehumidified")
    await world.slash(world.admin, "bee", show="pangrams")
    await guess(world.admin, card, "humidified")
    assert "Bo · no hints\nAda · 1 hint\nAdmin · after a peek" in text(card)
    assert "HUMID" not in text(card).upper()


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
    assert "Not counted: HID" in text(mine)
    assert "12 letters" in text(await world.ada.click(card, label="Hint"))
    assert "Clue" in text(await world.ada.click(mine.response, label="Clue for a word"))


async def test_a_rejected_word_stops_being_hinted(world, card):
    await world.ada.click(card, label="Hint")
    await list_words(world.ada, card, rejected="humidified")
    assert "12 letters" in text(await world.ada.click(card, label="Hint"))


async def test_a_revealed_word_can_be_marked_as_rejected(world, card):
    shown = await world.ada.click((await world.ada.click(card, label="Hint")).response, label="Reveal")
    assert "12 letters" in text(await world.ada.click(shown.response, label="The game rejected it"))


async def test_answers_are_private_and_behind_spoiler_bars(world):
    reply = await world.slash(world.ada, "bee", letters="ifmduhe", show="words")
    assert reply.ephemeral
    hidden, shown = " ".join(text(reply).split("||")[1::2]), " ".join(text(reply).split("||")[::2])
    assert {"humid", "died", "mime"} <= set(hidden.split())
    assert "humid" not in shown


@pytest.mark.parametrize(
    ("letters", "problem"), [("ifmduh", "I got 6"), ("ifmduhh", "I got H more than once"), ("ifmduh3", "3 is a digit")]
)
async def test_bad_letters_get_a_private_message(world, letters, problem):
    reply = await world.slash(world.ada, "bee", letters=letters)
    assert reply.ephemeral
    assert problem in text(reply)


async def test_bee_alone_uses_the_letters_given_since_the_rollover(world, card):
    assert "given earlier today" in text(await world.slash(world.bo, "bee"))
    _, channel, stranger = world.add_guild()
    assert "don't have today's letters" in text(await stranger.slash(channel, "bee"))
    await world.wait_until(START + timedelta(minutes=31))  # 03:01 in New York.
    assert "don't have today's letters" in text(await world.slash(world.bo, "bee"))


async def test_a_pasted_link_gives_the_days_letters(world):
    await world.ada.send(
        world.channel, "https://www.nytimes.com/badges/games/v1/bee.html?d=2026-12-20&l=idefhmu&p=91&r=Genius"
    )
    assert "**I** · D E F H M U" in text(await world.slash(world.bo, "bee"))


async def test_it_works_in_a_dm(world):
    user = world.env.create_user("Cy")
    card = (await user.slash("bee", letters="fmd[i]uhe")).response
    assert "10 letters" in text(await user.click(card, label="Hint"))


async def test_hints_are_dropped_after_thirty_days(world, card):
    await world.ada.click(card, label="Hint")
    await world.restart(at=START + timedelta(days=29))
    assert "Hint 2 of" in text(await world.ada.click(card, label="Hint"))
    await world.restart(at=START + timedelta(days=60))
    assert "Hint 1 of" in text(await world.ada.click(card, label="Hint"))


async def test_a_learned_puzzle_gets_its_official_list(world):
    await world.store.learned.add([OFFICIAL])
    today = text(await world.slash(world.ada, "bee"))
    assert "4 words, 26 points" in today
    assert "The official list of 20 Dec 2026" in today
    await world.restart(at=START + timedelta(days=3))
    assert "official" in text(await world.slash(world.ada, "bee", date="2026-12-20"))
    assert "isn't out yet" in text(await world.slash(world.ada, "bee", date="2027-01-01"))


async def test_a_ladder_stays_on_its_word_when_the_official_list_has_it(world, card):
    hint = await world.ada.click((await world.ada.click(card, label="Hint")).response, label="Another pangram")
    await world.store.learned.add([OFFICIAL])
    after = text(await world.ada.click(hint.response, label="Next hint"))
    assert "12 letters" in after
    assert "Hint 2 of" in after


async def test_a_ladder_that_the_official_list_rules_out_says_so_and_starts_again(world, card):
    await world.ada.click(card, label="Hint")
    await world.store.learned.add([OFFICIAL])
    after = text(await world.ada.click(card, label="Hint"))
    assert "isn't on it" in after
    assert "Hint 1 of" in after
    assert "isn't on it" not in text(await world.ada.click(card, label="Hint"))


async def test_my_words_trusts_a_word_that_our_dictionary_lacks(world, card):
    assert "My words" in text(await guess(world.ada, card, "fiddih"))
    assert "6 points" in text(await list_words(world.ada, card, "fiddih"))


async def test_a_pangram_that_the_official_list_lacks_earns_no_credit(world, card):
    await world.store.learned.add([OFFICIAL])
    assert "isn't on the official list" in text(await guess(world.ada, card, "humidified"))
    assert "Not counted: HUMIDIFIED" in text(await list_words(world.ada, card, "humidified"))
    assert "Ada" not in text(card)
    assert "other letters" in text(await world.slash(world.ada, "bee", letters="raegint", date="2026-12-20"))


async def test_credit_goes_if_the_game_rejects_the_pangram(world, card):
    await guess(world.ada, card, "H U M I D I F I E D")
    assert "Ada" in text(card)
    await list_words(world.ada, card, rejected="humidified")
    assert "Ada" not in text(card)
