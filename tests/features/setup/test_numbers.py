"""A server's own pastes tie a game's numbers to the calendar."""

from datetime import timedelta

import pytest

from tests.world import START, text

TODAY = START.date()
DAY = timedelta(days=1)


async def paste(world, who, number):
    return await who.send(world.channel, f"Bandle #{number} 3/6")


async def days(world):
    bandle = (await world.store.guilds.get(world.guild.id)).catalogue["bandle"]
    around = (TODAY + n * DAY for n in range(-600, 2))
    scores = await world.store.results.scores(world.guild.id, bandle)
    return {bandle.number(day): day for day in around if day.toordinal() in scores.days}


@pytest.mark.parametrize("number", [1586, 1587, 1588, 77])
async def test_the_first_paste_is_todays_puzzle_and_the_others_follow(world, number):
    await paste(world, world.ada, number)
    await paste(world, world.bo, number - 1)
    assert await days(world) == {number: TODAY, number - 1: TODAY - DAY}
    assert f"Bandle #{number}" in text(await world.slash(world.ada, "today", game="bandle"))


async def test_of_two_puzzles_in_a_first_paste_the_later_is_todays(world):
    await world.ada.send(world.channel, "Bandle #1586 3/6\nBandle #1587 2/6")
    assert await days(world) == {1587: TODAY, 1586: TODAY - DAY}


@pytest.mark.parametrize("first", [1586, 1200])
async def test_a_first_paste_of_an_old_puzzle_gives_way_to_todays(world, first):
    await paste(world, world.ada, first)
    assert world.reactions(await paste(world, world.bo, 1587)) == ["✅"]
    assert await days(world) == {1587: TODAY, first: TODAY - (1587 - first) * DAY}


async def test_a_wrong_number_moves_nothing(world):
    await paste(world, world.ada, 1587)
    await paste(world, world.bo, 1857)
    assert "not out yet" in text(world.said()[-1])
    assert await days(world) == {1587: TODAY}


async def test_an_admin_can_say_which_puzzle_is_todays(world):
    await paste(world, world.ada, 70)
    refused = await paste(world, world.bo, 75)
    assert "Track this game" in text(world.said()[-1])
    card = await world.admin.context_menu(world.channel, "Track this game", refused)
    await world.admin.click(card.response, label="#75 is 21 Dec's puzzle")
    await paste(world, world.bo, 75)
    assert await days(world) == {75: TODAY, 70: TODAY - 5 * DAY}


async def test_the_bee_of_a_london_morning_is_yesterdays_until_the_new_one_is_out(world):
    await world.slash(world.admin, "setup", timezone="Europe/London")
    assert "20 Dec" in text(await world.slash(world.ada, "today", game="bee"))
    await world.wait_until(START + timedelta(minutes=30))
    assert "21 Dec" in text(await world.slash(world.ada, "today", game="bee"))


async def test_a_first_paste_from_auckland_does_not_put_london_a_day_behind_for_good(world):
    await world.slash(world.admin, "setup", timezone="Europe/London")
    await world.wait_until(START + DAY / 2)
    await paste(world, world.ada, 1588)
    await world.wait_until(START + DAY)
    await paste(world, world.bo, 1588)
    await world.wait_until(START + DAY * 1.5)
    assert world.reactions(await paste(world, world.ada, 1589)) == ["✅"]
    bandle = (await world.store.guilds.get(world.guild.id)).catalogue["bandle"]
    assert await days(world) == {1588: TODAY + DAY}
    assert await world.scores(TODAY + DAY, bandle) == {"Ada": 3, "Bo": 3}


async def test_a_mistyped_first_number_is_not_left_years_ahead(world):
    mistyped = await paste(world, world.ada, 15870)
    await paste(world, world.bo, 1587)
    assert not world.reactions(mistyped)
    assert "Bandle #1587\n" in text(await world.slash(world.ada, "today", game="bandle"))


async def test_a_wrong_tie_loses_nothing_of_a_groups_and_can_be_taken_back(world):
    todays = await paste(world, world.ada, 1587)
    await paste(world, world.bo, 1587)
    for number, message in ((1200, await paste(world, world.bo, 1200)), (1587, todays)):
        card = await world.admin.context_menu(world.channel, "Track this game", message)
        await world.admin.click(card.response, label=f"#{number} is 21 Dec's puzzle")
    bandle = (await world.store.guilds.get(world.guild.id)).catalogue["bandle"]
    assert await world.scores(TODAY, bandle) == {"Ada": 3, "Bo": 3}


async def test_a_late_paste_does_not_undo_an_admins_tie(world):
    await paste(world, world.ada, 1587)
    await world.wait_until(START + DAY / 4)
    card = await world.admin.context_menu(world.channel, "Track this game", await paste(world, world.bo, 1588))
    await world.admin.click(card.response, label="#1588 is 21 Dec's puzzle")
    await world.wait_until(START + DAY)
    await paste(world, world.ada, 1588)
    assert await days(world) == {1588: TODAY, 1587: TODAY - DAY}
