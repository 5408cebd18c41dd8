"""A server's own pastes set a game's numbering."""

from dataclasses import replace
from datetime import timedelta

import pytest

from tests.world import START, share, text

TODAY = START.date()
DAY = timedelta(days=1)
EVENING = START + timedelta(hours=18, minutes=30)  # 21:00 today in New York, and tomorrow in UTC.


async def game(world, name):
    return (await world.store.guilds.get(world.guild.id)).catalogue.named(name)


async def paste(world, who, number):
    return await who.send(world.channel, f"Bandle #{number} 3/6")


async def days(world):
    bandle = await game(world, "bandle")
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
    bandle = await game(world, "bandle")
    assert await days(world) == {1588: TODAY + DAY}
    assert await world.scores(TODAY + DAY, bandle) == {"Ada": 3, "Bo": 3}


async def test_correcting_a_mistyped_first_number_keeps_its_share_on_the_day_it_was_sent(world):
    mistyped = await paste(world, world.ada, 15870)
    await paste(world, world.bo, 1587)
    assert world.reactions(mistyped) == ["✅"]
    assert await world.scores(TODAY, await game(world, "bandle")) == {"Ada": 3, "Bo": 3}
    assert "Bandle #1587\n" in text(await world.slash(world.ada, "today", game="bandle"))


async def test_an_admins_wrong_numbering_does_not_delete_a_lone_share(world):
    todays = await paste(world, world.ada, 1587)
    for number, message in ((1200, await paste(world, world.bo, 1200)), (1587, todays)):
        card = await world.admin.context_menu(world.channel, "Track this game", message)
        await world.admin.click(card.response, label=f"#{number} is 21 Dec's puzzle")
    assert await days(world) == {1587: TODAY}


async def teach_in_a_new_york_evening(world, sample):
    await world.wait_until(EVENING)
    message = await world.ada.send(world.channel, sample)
    reply = await world.admin.context_menu(world.channel, "Track this game", message)
    for label in ("Lower is better", "Save"):
        reply = await world.admin.click(reply.response, label=label)


@pytest.mark.parametrize("header", ["Knots #{}", "Knots"])
async def test_a_game_taught_in_the_evening_before_setup_moves_to_its_day_once_the_zone_is_known(world, header):
    await teach_in_a_new_york_evening(world, f"{header.format(4)} 0:41")
    await world.slash(world.admin, "setup", timezone="America/New_York")
    await world.wait_until(EVENING + DAY / 2)
    if "#" in header:
        await world.bo.send(world.channel, "Knots #4 0:50")  # A late paste must not move it back.
    await world.ada.send(world.channel, f"{header.format(5)} 0:30")
    knots = await game(world, "Knots")
    assert [(await world.scores(day, knots))["Ada"] for day in (TODAY, TODAY + DAY)] == [41, 30]


async def test_a_built_in_game_first_pasted_in_the_evening_before_setup_moves_too(world):
    await world.wait_until(EVENING)
    await paste(world, world.ada, 1587)
    await world.slash(world.admin, "setup", timezone="America/New_York")
    assert await days(world) == {1587: TODAY}


async def test_a_server_that_is_a_day_out_is_corrected_at_the_next_start(world):
    await teach_in_a_new_york_evening(world, "Knots #4 0:41")
    await world.store.db.write(
        "UPDATE guilds SET zone = 'America/New_York', post_time = '09:00', post_channel_id = ?", world.channel.id
    )
    await world.restart()
    assert await world.scores(TODAY, await game(world, "Knots")) == {"Ada": 41}


async def test_a_wrong_numbering_loses_nothing_of_a_groups_and_can_be_taken_back(world):
    todays = await paste(world, world.ada, 1587)
    await paste(world, world.bo, 1587)
    for number, message in ((1200, await paste(world, world.bo, 1200)), (1587, todays)):
        card = await world.admin.context_menu(world.channel, "Track this game", message)
        await world.admin.click(card.response, label=f"#{number} is 21 Dec's puzzle")
    bandle = await game(world, "bandle")
    assert await world.scores(TODAY, bandle) == {"Ada": 3, "Bo": 3}


async def test_a_late_paste_does_not_undo_an_admins_numbering(world):
    await paste(world, world.ada, 1587)
    await world.wait_until(START + DAY / 4)
    card = await world.admin.context_menu(world.channel, "Track this game", await paste(world, world.bo, 1588))
    await world.admin.click(card.response, label="#1588 is 21 Dec's puzzle")
    await world.wait_until(START + DAY)
    await paste(world, world.ada, 1588)
    assert await days(world) == {1588: TODAY, 1587: TODAY - DAY}


@pytest.mark.parametrize(
    ("late_days", "oldest", "why"), [(0, 2010, "is over"), (1, 2009, "a day"), (7, 2003, "7 days")]
)
async def test_a_paste_counts_for_as_long_as_the_servers_rule_allows(world, late_days, oldest, why):
    await world.store.guilds.save(replace(await world.store.guilds.get(world.guild.id), late_days=late_days))
    for puzzle in (oldest, oldest - 1):
        await world.ada.send(world.channel, share(3, puzzle))
    assert (await world.scores(oldest), await world.scores(oldest - 1)) == ({"Ada": 3}, {})
    assert why in text(world.said()[-1])


async def test_an_old_first_paste_gives_way_to_todays_where_results_may_come_a_week_late(world):
    await world.store.guilds.save(replace(await world.store.guilds.get(world.guild.id), late_days=7))
    await paste(world, world.ada, 1584)
    await paste(world, world.bo, 1587)
    await paste(world, world.bo, 1585)
    assert await days(world) == {1587: TODAY, 1585: TODAY - 2 * DAY, 1584: TODAY - 3 * DAY}
