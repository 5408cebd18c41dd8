import asyncio
from datetime import timedelta

import discord
import pytest

from bot.ui import answer
from tests import pictures
from tests.features.bee.playing import HIVE, OFFICIAL, guess, list_words, press, recenter, saved
from tests.world import START, text

POST = "They're right, post them"


async def test_the_card_is_public_and_says_that_it_is_an_estimate(card):
    assert not card.ephemeral
    assert "2 pangrams" in text(card)
    assert "An estimate" in text(card)
    assert "I in the center" in card.attachments[0].description


async def test_finders_are_credited_on_the_card_with_their_hints(world, card):
    hint = await world.ada.click(card, label="Hint")
    assert (await guess(world.ada, hint.response, "Humidified")).response.ephemeral
    await guess(world.bo, card, "dehumidified")
    await world.slash(world.admin, "bee", show="pangrams")
    await guess(world.admin, card, "humidified")
    assert "Bo · no hints\nAda · 1 hint\nAdmin · after a peek" in text(card)
    assert "HUMID" not in text(card).upper()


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


async def test_a_learned_puzzle_gets_its_official_list(world):
    await world.store.learned.add([OFFICIAL])
    today = text(await world.slash(world.ada, "bee"))
    assert "4 words, 26 points" in today
    assert "The official list of 20 Dec 2026" in today
    await world.restart(at=START + timedelta(days=3))
    assert "official" in text(await world.slash(world.ada, "bee", date="2026-12-20"))
    assert "isn't out yet" in text(await world.slash(world.ada, "bee", date="2027-01-01"))


async def test_only_a_public_card_sets_the_days_letters(world, card):
    await world.slash(world.bo, "bee", letters="raegint", show="words")
    await world.slash(world.bo, "bee", letters="ifmduhw")
    assert "**I** · D E F H M U" in text(await world.slash(world.bo, "bee"))


async def test_letters_with_no_pangram_are_checked_in_private_first(world):
    asked = await world.slash(world.ada, "bee", letters="ifmduhw")
    assert asked.ephemeral
    assert "Check these letters" in text(asked)
    assert not (await press(world.ada, asked, POST)).ephemeral
    assert "D F H M U W" in text(await world.slash(world.bo, "bee"))


async def test_the_poster_can_change_the_center_and_words_and_hints_carry_over(world):
    card = (await world.slash(world.ada, "bee", letters="fimduhe")).response
    await press(world.bo, card, "Hint", *["Next hint"] * 3)
    await list_words(world.bo, card, "fumed fief")
    assert "Only whoever posted" in text(await press(world.bo, card, "Change center"))
    assert "The center is one of" in text(await recenter(world.ada, card, "x"))

    await recenter(world.ada, card, "I")
    await list_words(world.bo, card, "fief humidified")
    assert "**I** · D E F H M U" in text(card)
    assert "Bo · 4 hints" in text(card)
    assert "**I** · D E F H M U" in text(await world.slash(world.bo, "bee"))
    await recenter(world.ada, card, "f")
    assert await saved(world.bo, card) == [["fumed", "fief", "humidified"], []]


async def test_words_refused_under_the_wrong_center_need_not_be_typed_again(world):
    card = (await world.slash(world.ada, "bee", letters="fimduhe")).response
    assert "HUMID lacks the center letter" in text(await list_words(world.ada, card, "humid fief"))
    await recenter(world.ada, card, "i")
    assert await saved(world.ada, card) == [["humid", "fief"], []]


async def test_words_that_waited_for_the_center_count_as_soon_as_it_changes(world):
    card = (await world.slash(world.ada, "bee", letters="fimduhe")).response
    await list_words(world.ada, card, "humid")
    await list_words(world.bo, card, "humid mime")
    await recenter(world.ada, card, "i")
    assert "**2 words** between them" in text(card)
    assert "already on your list" in text(await guess(world.bo, card, "mime"))


async def test_private_replies_follow_their_card_to_its_new_center(world):
    card = (await world.slash(world.ada, "bee", letters="fimduhe")).response
    hint = await press(world.bo, card, "Hint")
    await recenter(world.ada, card, "i")
    assert "||HUMID|| is on your list" in text(await guess(world.bo, hint, "humid"))


async def test_all_cards_for_a_hive_agree_even_across_a_restart(world, card):
    second = (await press(world.bo, await world.slash(world.bo, "bee", letters="fimduhe"), POST)).response
    await world.restart()
    await guess(world.ada, card, "humidified")
    assert "Ada · no hints" in text(card)
    assert "Ada · no hints" in text(second)
    assert "**F** ·" in text(second)


async def test_a_deleted_card_is_let_go(world, card):
    second = (await world.slash(world.bo, "bee")).response
    await world.env.bot.get_partial_messageable(world.channel.id).get_partial_message(second.id).delete()
    await guess(world.ada, card, "humidified")
    assert [known.message_id for known in await world.store.bees.cards(world.guild.id, HIVE)] == [card.id]


async def test_once_two_players_have_words_the_card_counts_them_together(world, card):
    await list_words(world.ada, card, "humid died")
    assert "between them" not in text(card)
    await list_words(world.bo, card, "died mime muddeid")
    assert "Ada and Bo have found **3 words** between them" in text(card)


async def test_a_card_that_discord_made_private_is_not_replaced(world, card):
    world.env.backend.get_message(world.channel.id, card.id).flags |= discord.MessageFlags.ephemeral.flag
    hint = await press(world.ada, card, "Hint")
    await press(world.ada, card, "Grid")
    await guess(world.ada, card, "humid")
    await list_words(world.ada, card, "humid")
    assert "Genius at" in text(card)
    assert (await press(world.ada, hint, "Next hint")).response.id == hint.response.id


@pytest.mark.parametrize("slip", ["inmduhe", "ifmdune", "fimduhe"])
async def test_letters_one_slip_from_todays_are_asked_about_and_change_nothing(world, card, slip):
    asked = await world.slash(world.bo, "bee", letters=slip)
    assert asked.ephemeral
    assert "**I** · D E F H M U" in text(await world.slash(world.admin, "bee"))
    assert "**I** · D E F H M U" in text(await press(world.bo, asked, "Use today's"))


async def test_answering_the_question_twice_posts_one_card(world):
    asked = await world.slash(world.ada, "bee", letters="ifmduhw")
    await press(world.ada, asked, POST)
    again = await press(world.ada, asked, POST)
    assert again.ephemeral
    assert "already posted" in text(again)


async def test_quite_other_letters_replace_a_friends_only_with_a_press(world, card):
    other = await world.slash(world.bo, "bee", letters="hadiloy")
    assert not other.ephemeral
    assert "**I** · D E F H M U" in text(await world.slash(world.admin, "bee"))
    await press(world.bo, other.followups[0], "Make mine today's")
    assert "**H** ·" in text(await world.slash(world.admin, "bee"))


async def test_a_player_may_replace_their_own_letters(world, card):
    assert not (await world.slash(world.ada, "bee", letters="hadiloy")).followups
    assert "**H** ·" in text(await world.slash(world.bo, "bee"))


async def test_the_center_changes_on_every_copy_but_not_through_a_friends_own(world):
    card = (await world.slash(world.ada, "bee", letters="fimduhe")).response
    copy = (await world.slash(world.bo, "bee")).response
    assert "Only whoever posted" in text(await press(world.bo, copy, "Change center"))
    await recenter(world.ada, card, "i")
    assert "**I** · D E F H M U" in text(copy)
    assert "||HUMID|| is on your list" in text(await guess(world.bo, copy, "humid"))


async def test_answers_do_not_wait_for_the_card_and_a_burst_shares_one_edit(world, card, monkeypatch):
    edit, edits, allowed = discord.PartialMessage.edit, [], asyncio.Event()

    async def limited(message, **fields):
        edits.append(message.id)
        await world.env.external_wait(allowed.wait(), reason="Discord's limit on edits")
        return await edit(message, **fields)

    monkeypatch.setattr(discord.PartialMessage, "edit", limited)
    for player in world.ada, world.bo, world.admin:
        assert "is a pangram" in text(await guess(player, card, "humidified"))
    assert "Ada" not in text(card)
    allowed.set()
    await world.env.settle()
    assert "Admin · no hints" in text(card)
    assert len(edits) == 2


async def test_a_screenshot_gives_the_letters(world):
    card = await world.slash(world.ada, "bee", image=("hive.png", pictures.hive("ifmduhe")))
    assert not card.ephemeral
    assert "**I** · D E F H M U" in text(card)


async def test_a_picture_with_no_hive_is_explained_in_private(world):
    reply = await world.slash(world.ada, "bee", image=("list.png", pictures.word_list("humid died")))
    assert reply.ephemeral
    assert "can't see a hive" in text(reply)


async def test_asking_for_yesterdays_card_does_not_make_its_letters_todays(world, card):
    world.jump_to(START + timedelta(hours=1))
    assert "**I** · D E F H M U" in text(await world.slash(world.bo, "bee", date="2026-12-20"))
    assert "don't have today's letters" in text(await world.slash(world.bo, "bee"))


async def test_a_busy_bot_still_posts_the_card_and_still_asks_in_private(world, monkeypatch):
    archive = world.env.bot.archive

    async def slowly():
        await asyncio.sleep(0.01)
        return await archive()

    monkeypatch.setattr(answer, "PATIENCE", 0)
    monkeypatch.setattr(world.env.bot, "archive", slowly)
    card = await world.slash(world.ada, "bee", letters="ifmduhe")
    assert not card.ephemeral
    assert "**I** · D E F H M U" in text(card)

    asked = await world.slash(world.bo, "bee", letters="inmduhe")
    [question] = asked.followups
    assert question.ephemeral
    assert "nearly the same" in text(question)
    assert len(world.channel.history(viewer=world.admin)) == 1
    assert "**I** · D E F H M U" in text(await press(world.bo, question, "Use today's"))
