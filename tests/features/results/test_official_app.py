import json
import sqlite3
from contextlib import closing
from datetime import UTC, date, datetime, timedelta
from pathlib import Path

import pytest
from discord.utils import time_snowflake

from bot.games import WORDLE
from bot.store import open_store
from tests.cases import CASES_FOLDER
from tests.world import START, TODAY, World, share, text

CASES = [json.loads(line) for line in (CASES_FOLDER / "recaps.jsonl").read_text("utf-8").splitlines()]
YESTERDAY = TODAY - 1


def recap(*lines, streak=5):
    return "\n".join([f"**Your group is on a {streak} day streak!** 🔥 Here are yesterday's results:", *lines])


@pytest.mark.parametrize("case", CASES, ids=lambda case: case["id"])
async def test_each_recap_case_gives_its_value(world, case):
    for member in case["members"]:
        await world.member(member["display_name"], int(member["id"])).send(world.channel, "morning")
    if previous := case["previous"]:
        posted = time_snowflake(datetime.combine(WORDLE.day(previous["puzzle"] + 1), START.timetz()))
        await world.store.app_recaps.add(world.guild.id, world.channel.id, posted, previous["streak"], START.date())
    world.env.backend.clock.elapsed += (datetime.fromisoformat(case["posted_at"]) - START).total_seconds()
    await world.store.db.write("DELETE FROM channels")
    await world.restart()
    await world.app_posts(case["text"], author_id=int(case["author_id"]))

    expect = case["expect"] or {"results": [], "unresolved": [], "puzzle": None}
    wanted = {(expect["puzzle"], int(row["user_id"]), row["guesses"]) for row in expect["results"]}
    wanted |= {(expect["puzzle"], row["name"], row["guesses"]) for row in expect["unresolved"]}
    records = [record async for page in world.store.results.pages(world.guild.id, WORDLE, None) for record in page]
    assert {(WORDLE.number(r.result.day), r.person.user_id or r.person.name, r.result.score) for r in records} == wanted


async def test_a_players_own_paste_wins_over_a_recap_in_either_order(world):
    await world.ada.send(world.channel, share(3, YESTERDAY))
    await world.app_posts(recap(f"5/6: @Ada {world.bo.mention}"))
    await world.bo.send(world.channel, share(4, YESTERDAY))
    assert await world.scores(YESTERDAY) == {"Ada": 3, "Bo": 4}
    assert not world.said()


async def test_was_playing_ties_a_plain_name_to_its_launcher(world):
    await world.app_posts("Captain Ada was playing", launcher=world.ada)
    await world.app_posts(recap("👑 3/6: @Captain Ada"))
    assert await world.scores(YESTERDAY) == {"Ada": 3}


async def test_a_name_is_known_from_an_interaction(world):
    await world.slash(world.bo, "help")
    await world.app_posts(recap("👑 3/6: @Bo"))
    assert "1 game" in text(await world.slash(world.bo, "stats"))


async def test_the_apps_share_counts_for_its_launcher(world):
    container = {"type": 17, "components": [{"type": 10, "content": f"Wordle {TODAY} 4/6"}]}
    await world.app_posts(launcher=world.ada, components=[container], flags=1 << 15)
    assert await world.scores() == {"Ada": 4}


async def test_a_recap_never_counts_twice_even_once_its_name_is_known(world):
    await world.app_posts(recap("👑 3/6: @Cy"))
    await world.member("Cy").send(world.channel, "that's me")
    assert "**0** added" in text(await world.slash(world.admin, "results import"))
    assert len(await world.store.results.on(world.guild.id, WORDLE, WORDLE.day(YESTERDAY))) == 1


async def test_an_import_resolves_names_that_appear_only_later_in_the_channel(world):
    await world.stop()
    await world.app_posts(recap("👑 3/6: @Bo"))
    await world.bo.send(world.channel, "that's me")
    await world.restart()
    await world.slash(world.admin, "results import")
    assert "1 game" in text(await world.slash(world.bo, "stats"))


async def test_recaps_read_before_setup_move_to_the_right_day_once_the_zone_is_known(world):
    await world.restart(at=START.replace(hour=18))  # The morning of the 22nd in Auckland.
    await world.ada.send(world.channel, share(3))
    await world.app_posts(recap(f"3/6: {world.ada.mention} {world.bo.mention}"))
    await world.slash(world.admin, "setup", timezone="Auckland")
    assert (await world.scores(YESTERDAY), await world.scores()) == ({}, {"Ada": 3, "Bo": 3})


async def test_namesakes_in_a_recap_each_keep_their_score(world):
    await world.app_posts(recap(f"2/6: {world.ada.mention}", "4/6: @Cy", "5/6: @Cy", "6/6: @Ada"))
    records = await world.store.results.on(world.guild.id, WORDLE, WORDLE.day(YESTERDAY))
    assert [(r.person.user_id, r.result.score) for r in records] == [(world.ada.id, 2), (None, 4), (None, 5), (None, 6)]


async def test_a_recap_does_not_bring_back_a_removed_result(world):
    await world.ada.send(world.channel, share(3, YESTERDAY))
    await world.slash(world.ada, "results remove", puzzle=str(YESTERDAY))
    await world.app_posts(recap("3/6: @Ada"))
    assert await world.scores(YESTERDAY) == {}


async def test_a_recap_that_comes_after_the_posts_time_still_gets_its_post(world):
    await world.slash(world.admin, "setup", time="7:45")
    await world.wait_until(START.replace(hour=8))
    assert not world.said()
    await world.app_posts(recap("3/6: @Cy"))
    await world.wait_until(START.replace(hour=9))
    [post] = world.said()
    assert "**3/6** Cy" in text(post)


async def next_morning(world, line):
    await world.restart(at=START + timedelta(days=1))
    await world.app_posts(recap(line, streak=6))
    return await world.store.results.on(world.guild.id, WORDLE, WORDLE.day(TODAY))


@pytest.mark.parametrize("pasted", [False, True])
async def test_a_name_with_results_does_not_follow_a_nickname(world, pasted):
    await world.app_posts(recap("3/6: @Zed"))
    await world.member("Zed").send(world.channel, share(3, YESTERDAY) if pasted else "look at my new name")
    [record] = await next_morning(world, "4/6: @Zed")
    assert (record.person.user_id, record.person.name) == (None, "Zed")


async def test_a_plain_name_is_looked_up_among_members_who_have_never_posted(world):
    cy = world.member("Cy")
    world.member("Cyrus")
    await world.app_posts(recap("3/6: @Cy"))
    [record] = await world.store.results.on(world.guild.id, WORDLE, WORDLE.day(YESTERDAY))
    assert record.person.user_id == cy.id


async def test_a_namesake_s_forget_does_not_keep_a_name_out_of_later_recaps(world):
    await world.app_posts(recap("3/6: @Sam"))
    sam = world.member("Sam")
    await sam.click((await world.slash(sam, "results forget")).response, label="Delete my data")
    [record] = await next_morning(world, "4/6: @Sam")
    assert (record.person.user_id, record.person.name) == (None, "Sam")


async def recaps_at(world, hours, scores):
    """A recap for each puzzle from today's on, so many hours after its end in UTC. Returns where the scores are."""
    for n, (hour, score) in enumerate(zip(hours, scores, strict=True)):
        world.jump_to(START.replace(hour=0, minute=0) + timedelta(days=n + 1, hours=hour))
        await world.app_posts(recap(f"{score}/6: {world.ada.mention}", streak=n + 5))
    return await ada_s_scores(world)


async def ada_s_scores(world):
    """By days from today."""
    return {n: scores["Ada"] for n in range(-1, 6) if (scores := await world.scores(TODAY + n))}


EVENING, BREAKFAST = 26, 13  # In New York.


async def test_later_recaps_move_a_first_one_that_came_in_the_evening(world):
    assert await recaps_at(world, [EVENING, BREAKFAST, BREAKFAST], [2, 3, 4]) == {0: 2, 1: 3, 2: 4}
    assert not world.said()


async def test_a_paste_moves_the_recaps_already_stored_and_a_removal_goes_with_its_score(world):
    assert await recaps_at(world, [EVENING] * 2, [2, 3]) == {1: 2, 2: 3}
    await world.slash(world.ada, "results remove", puzzle=str(TODAY + 1))
    await world.ada.send(world.channel, share(5, TODAY + 2))
    assert await ada_s_scores(world) == {1: 3, 2: 5}


async def test_the_bot_asks_once_when_only_evenings_date_the_recaps(world):
    assert await recaps_at(world, [EVENING] * 4, [2, 3, 4, 5]) == {1: 2, 2: 3, 3: 4, 4: 5}
    [question] = world.said()
    assert "Manage Server" in text(await world.bo.click(question, label="2,013 · Wed 23 Dec"))
    await world.ada.click(question, label="2,013 · Wed 23 Dec")
    assert "count for Wordle 2,013" in text(world.said()[0])
    assert await ada_s_scores(world) == {0: 2, 1: 3, 2: 4, 3: 5}


async def test_recaps_that_the_second_release_stored_a_day_out_move_after_the_upgrade():
    guild_id, ada, first = 1584472994611200013, 1, date(2026, 11, 1)
    with closing(sqlite3.connect("released.db")) as connection, connection:
        connection.executescript((Path(__file__).parents[2] / "store" / "schema_2.sql").read_text("utf-8"))
        for n, hour in enumerate([EVENING, *[BREAKFAST] * 4]):
            message_id = time_snowflake(datetime(2026, 11, 2 + n, tzinfo=UTC) + timedelta(hours=hour))
            day_out = first.toordinal() + n + 1
            connection.execute("INSERT INTO recaps VALUES (?, ?, 7, ?, ?)", (message_id, guild_id, n + 1, day_out))
            connection.execute(
                "INSERT INTO shares VALUES (NULL, ?1, 'wordle', ?2, ?3, ?3, ?4, 0, 'recap', 1, 1, ?5, 1, 0, '', '')",
                (guild_id, day_out, ada, message_id, n + 2),
            )
    async with open_store(Path("released.db")) as store:
        await (world := World(store)).open()
        await world.env.shutdown()
        records = await store.results.of(guild_id, WORDLE, ada, last=date(2026, 11, 30))
    assert {one.result.day.day: one.result.score for one in records} == {1: 2, 2: 3, 3: 4, 4: 5, 5: 6}


async def test_a_score_whose_day_is_a_guess_does_not_show_that_its_player_has_finished(world):
    await recaps_at(world, [EVENING], [2])
    ada = await world.store.players.find(world.guild.id, world.ada.id)
    assert not await world.store.app_recaps.has_finished(ada.id, WORDLE.day(TODAY + 1))
    await world.ada.send(world.channel, share(4, TODAY + 1))
    assert await world.store.app_recaps.has_finished(ada.id, WORDLE.day(TODAY + 1))


async def test_a_removed_result_from_a_file_stays_out_when_a_recap_moves_off_its_day(world):
    await world.seed({world.ada: {TODAY + 1: 6}})
    await recaps_at(world, [EVENING], [2])
    await world.slash(world.ada, "results remove")
    await world.slash(world.admin, "setup", timezone="New York")
    assert await ada_s_scores(world) == {0: 2}
