import asyncio
import sys
from datetime import UTC, date, datetime, timedelta

import discord
import pytest
from simcord.backend.models import Overwrite

from bot.features.standings.delivery import WORKERS
from bot.games import WORDLE, Result
from bot.league.admission import Person, Share, Source
from bot.services.intake import Intake
from bot.store import open_store
from tests.world import START, TODAY, share, text

YESTERDAY = TODAY - 1
MINUTE, DAY = timedelta(minutes=1), timedelta(days=1)
EIGHT = START + 30 * MINUTE


@pytest.fixture
async def league(world):
    """A guild that posts at 08:00 UTC, half an hour from now, and has results around today."""
    await world.seed({world.ada: dict.fromkeys(range(YESTERDAY, TODAY + 6), 3)})
    await world.slash(world.admin, "setup", time="8am", timezone="UTC")
    return world


def posted(world, channel=None):
    """The Wordle number of each daily post's day."""
    keys = [message.components[0].children[0].custom_id for message in world.said(channel) if message.embeds]
    return [WORDLE.number(date.fromordinal(int(key.split(":")[1]))) for key in keys if key.startswith("daily.")]


async def press(world, label):
    """On a new /setup panel."""
    panel = await world.slash(world.admin, "setup")
    await world.admin.click(panel.response, label=label)


async def pass_through(world, *moments):
    """Be running for the minutes around each moment, and off in between."""
    for moment in moments:
        await world.restart(at=moment - MINUTE)
        await world.wait_until(moment + MINUTE)


async def test_one_post_comes_within_a_minute_and_only_from_this_guilds_results(league):
    _, quiet, admin = league.add_guild()
    await admin.slash(quiet, "setup", time="8:00", timezone="UTC")
    other, *_ = league.add_guild()
    await league.seed({"Stranger": {YESTERDAY: 1}}, guild=other)
    await league.wait_until(EIGHT - timedelta(seconds=1))
    assert posted(league) == []
    await league.wait_until(EIGHT + timedelta(seconds=59))
    assert posted(league) == [YESTERDAY]
    await league.wait_until(EIGHT + DAY - MINUTE)
    assert posted(league) == [YESTERDAY]
    assert "Stranger" not in text(league.said()[0])
    assert not league.said()[0].mentions
    assert posted(league, quiet) == []
    await league.wait_until(EIGHT + DAY + MINUTE)
    assert posted(league) == [YESTERDAY, TODAY]


async def test_from_noon_the_post_is_todays(league):
    await league.slash(league.admin, "setup", time="12:00")
    await pass_through(league, START.replace(hour=12, minute=0))
    assert posted(league) == [TODAY]


async def test_restarts_do_not_repeat_it(league):
    await pass_through(league, EIGHT, EIGHT + 3 * MINUTE, EIGHT + 60 * MINUTE)
    assert posted(league) == [YESTERDAY]


@pytest.mark.parametrize("step", ["set_channel", "done"], ids=["before sending", "between sending and recording"])
async def test_a_crash_neither_loses_nor_repeats_it(league, monkeypatch, step):
    async def die(*_):
        raise asyncio.CancelledError

    with monkeypatch.context() as patch:
        patch.setattr(league.store.posts, step, die)
        await pass_through(league, EIGHT - timedelta(seconds=30))
        await league.stop()
    assert len(posted(league)) == (step == "done")
    await pass_through(league, EIGHT + 60 * MINUTE)
    assert posted(league) == [YESTERDAY]
    await league.bo.send(league.channel, share(2, YESTERDAY))
    assert "Bo" in text(league.said()[0])


async def test_two_overlapping_processes_post_once(league, tmp_path):
    class Second(sys.modules["bot.features.standings.delivery"].Delivery):
        pass

    async with open_store(tmp_path / "wordhive.db") as store:
        second = Second(league.env.bot)
        second.store = store
        with league.env.time_context():
            await league.env.bot.add_cog(second)
        await league.wait_until(EIGHT + 5 * MINUTE)
        await league.env.bot.remove_cog("Second")
    assert posted(league) == [YESTERDAY]


@pytest.mark.parametrize("change", [{"time": "8:30"}, {"timezone": "Atlantic/Azores"}])
async def test_a_change_of_time_or_zone_does_not_repeat_a_day(league, change):
    await pass_through(league, EIGHT)
    panel = await league.slash(league.admin, "setup", **change)
    later = EIGHT + (30 if "time" in change else 60) * MINUTE
    assert f"<t:{int((later + DAY).timestamp())}:f>" in text(panel)
    await pass_through(league, later, later + DAY)
    assert posted(league) == [YESTERDAY, TODAY]


@pytest.mark.parametrize(
    ("at", "due"),
    [("2:30", datetime(2027, 3, 14, 7, 30, tzinfo=UTC)), ("1:30", datetime(2027, 11, 7, 5, 30, tzinfo=UTC))],
    ids=["a time that the clocks skip", "a time that the clocks repeat"],
)
async def test_daylight_saving_gives_one_post(world, at, due):
    puzzle = WORDLE.number(due.date()) - 1
    await world.restart(at=due - 120 * MINUTE)
    await world.seed({world.ada: {puzzle: 3, puzzle + 1: 3}})
    await world.slash(world.admin, "setup", time=at, timezone="America/New_York")
    await world.wait_until(due - MINUTE)
    assert posted(world) == []
    await world.wait_until(due + MINUTE)
    assert posted(world) == [puzzle]
    await world.wait_until(due + 180 * MINUTE)
    assert posted(world) == [puzzle]


async def test_auckland_and_los_angeles_each_get_their_own_morning(world):
    guild, channel, admin = world.add_guild()
    for where in (world.guild, guild):
        await world.seed({"Cy": {YESTERDAY: 3, TODAY: 4}}, guild=where)
    await world.slash(world.admin, "setup", time="9am", timezone="auckland")
    await admin.slash(channel, "setup", time="9am", timezone="Los Angeles")
    await pass_through(world, START.replace(hour=17, minute=0))
    assert (posted(world), posted(world, channel)) == ([], [YESTERDAY])
    await pass_through(world, START.replace(hour=20, minute=0))
    assert (posted(world), posted(world, channel)) == ([TODAY], [YESTERDAY])


@pytest.mark.parametrize(("days_down", "latest"), [(3, TODAY + 2), (20, TODAY + 5)])
async def test_after_downtime_only_the_latest_board_is_posted(league, days_down, latest):
    await league.restart(at=EIGHT + days_down * DAY + 60 * MINUTE)
    assert posted(league) == [latest]


async def test_missed_shares_are_read_before_the_post(league):
    await league.stop()
    await league.bo.send(league.channel, share(2, YESTERDAY))
    await league.restart(at=EIGHT + 60 * MINUTE)
    [post] = league.said()
    assert "👑 **2/6** Bo" in text(post)
    assert not post.edited_at


async def test_a_late_result_edits_the_post_and_ties_share_the_crown(league):
    await pass_through(league, EIGHT)
    await league.bo.send(league.channel, share(3, YESTERDAY))
    [post] = league.said()
    assert "👑 **3/6** Ada and Bo" in text(post)


async def test_the_post_has_a_line_for_other_games_and_private_buttons(league):
    await league.seed({league.bo: {1288: 1}}, "connections")
    await pass_through(league, EIGHT)
    [post] = league.said()
    assert "Connections · **Bo** · 1 mistake" in text(post)
    for label in ("Grids", "All scores", "Scorecard"):
        reply = await league.bo.click(post, label=label)
        assert reply.ephemeral
        assert "Ada" in text(reply)


async def test_the_post_can_be_previewed_and_turned_off(league):
    panel = await league.slash(league.admin, "setup")
    preview = await league.admin.click(panel.response, label="Preview")
    assert preview.ephemeral
    assert "Wordle 2,010" in text(preview)
    await league.admin.click(panel.response, label="Turn post off")
    await pass_through(league, EIGHT)
    assert posted(league) == []


@pytest.mark.parametrize("trouble", ["gone", "Send Messages", "refused"])
async def test_a_lost_channel_is_not_retried_in_a_loop_and_shows_in_setup_and_help(league, trouble):
    office = league.guild.create_text_channel("office")
    if trouble == "gone":
        league.env.backend.delete_channel(league.channel.id)
    elif trouble == "refused":
        league.env.inject_error("POST", f"/channels/{league.channel.id}/messages", status=403, code=50013, times=None)
    else:
        muted = discord.Permissions(send_messages=True).value
        league.env.backend.set_overwrite(league.channel.id, Overwrite(league.guild.id, 0, 0, muted))
    await league.wait_until(EIGHT + 60 * MINUTE)
    sends = [call for call in league.env.http_requests if call.path == f"/channels/{league.channel.id}/messages"]
    assert len(sends) == (trouble == "refused")
    for command in ("setup", "help"):
        assert trouble in text(await league.admin.slash(office, command))


@pytest.mark.logs_errors
async def test_of_twenty_guilds_due_at_once_a_failing_one_stops_no_other(world):
    guilds = [world.add_guild() for _ in range(20)]
    for guild, channel, admin in guilds:
        await world.seed({"Cy": {YESTERDAY: 3}}, guild=guild)
        await admin.slash(channel, "setup", time="8:00", timezone="UTC")
    world.env.inject_error("POST", f"/channels/{guilds[0][1].id}/messages", status=503, times=2)
    await world.wait_until(EIGHT + MINUTE)
    assert [posted(world, channel) for _, channel, _ in guilds] == [[]] + [[YESTERDAY]] * 19
    await world.wait_until(EIGHT + 10 * MINUTE)
    assert [posted(world, channel) for _, channel, _ in guilds] == [[YESTERDAY]] * 20


async def test_moving_the_post_to_a_time_just_past_does_not_lose_a_day(league):
    await pass_through(league, EIGHT, EIGHT + DAY - 30 * MINUTE)
    await league.slash(league.admin, "setup", time="7:00")
    await pass_through(league, EIGHT + DAY, EIGHT + 2 * DAY - 60 * MINUTE)
    assert posted(league) == [YESTERDAY, TODAY, TODAY + 1]


async def test_a_day_whose_first_result_comes_after_the_post_s_time_is_not_skipped(world):
    await world.slash(world.admin, "setup", time="8am", timezone="UTC")
    await pass_through(world, EIGHT, EIGHT + 120 * MINUTE)
    await world.ada.send(world.channel, share(4))
    assert posted(world) == []
    await world.ada.send(world.channel, share(4, YESTERDAY))
    assert posted(world) == [YESTERDAY]


async def test_a_day_that_waited_for_a_result_is_not_posted_days_later(world):
    await world.slash(world.admin, "setup", time="8am", timezone="UTC")
    await pass_through(world, EIGHT)
    await press(world, "Turn post off")
    await world.restart(at=EIGHT + 4 * DAY)
    await press(world, "Turn post on")
    await world.seed({world.ada: {YESTERDAY: 3}})
    assert posted(world) == []


async def test_a_change_just_before_a_crash_still_reaches_the_post(league):
    await pass_through(league, EIGHT)
    await league.stop()
    result = Result("wordle", WORDLE.day(YESTERDAY), 2)
    unheard = Intake(league.store, league.env.now, lambda *_: None)
    await unheard.record(league.guild.id, [(Person(None, "Cy"), Share(result, Source.CSV))])
    await league.restart()
    assert "Cy" in text(league.said()[0])


async def test_a_post_that_would_read_the_same_is_not_edited(league):
    await pass_through(league, EIGHT, EIGHT + 60 * MINUTE)
    assert not league.said()[0].edited_at


async def test_a_post_waiting_in_a_backlog_is_not_claimed_until_it_can_be_sent(world, monkeypatch):
    sending = asyncio.Queue()

    async def hang(post, _):
        await sending.put(post)
        await asyncio.Event().wait()

    for guild, channel, admin in [world.add_guild() for _ in range(WORKERS + 2)]:
        await world.seed({"Cy": {YESTERDAY: 3}}, guild=guild)
        await admin.slash(channel, "setup", time="8:00", timezone="UTC")
    for guild in world.env.bot.guilds:
        await world.store.guilds.add(guild.id)
        await world.store.posts.add(guild.id, [WORDLE.day(YESTERDAY)], 1, START)
    monkeypatch.setattr(world.store.posts, "set_channel", hang)
    with world.env.time_context():
        delivering = asyncio.create_task(world.env.bot.get_cog("Delivery").on_scheduler_wake())
    claimed = {(await sending.get()).guild_id for _ in range(WORKERS)}
    others = [await world.store.posts.claim_next(START, but=()) for _ in range(2)]
    delivering.cancel()
    assert [post.attempts for post in others] == [1, 1]
    assert not claimed & {post.guild_id for post in others}


async def test_the_post_has_ten_scores_who_missed_the_whole_race_and_a_link(world):
    friday = START + 4 * DAY
    players = {f"Player with a long name {n}"[2:]: {TODAY + 2: 4, TODAY + 3: 2 + n % 5} for n in range(10)}
    await world.slash(world.admin, "setup", time="8am", timezone="UTC", scoring="golf")
    await world.seed(players | {"Absent": {TODAY: 1, TODAY + 1: 1, TODAY + 2: 1}})
    await pass_through(world, friday + 30 * MINUTE)
    post = world.said()[-1]
    assert not post.content
    assert all(name in post.embeds[0].description for name in players)
    assert "Missed: Absent" in text(post)
    assert "Week of 21 Dec · day 4 of 7\n🥇 Absent · **-6** · 1 missed\n🥈" in text(post)
    assert "**+4** · 10 behind" in text(post)
    assert "nytimes.com" in post.components[0].children[-1].url


@pytest.mark.parametrize(
    ("cy", "words"), [(5, "Bo needs a 2"), (4, "Bo and Cy need a 2")], ids=["one chaser", "two chasers"]
)
async def test_the_last_days_post_says_what_the_chaser_needs(world, cy, words):
    await world.restart(at=START + 6 * DAY)
    await world.slash(world.admin, "setup", time="8am", timezone="UTC", scoring="golf")
    days = range(TODAY, TODAY + 6)
    await world.seed({world.ada: dict.fromkeys(days, 4) | {TODAY: 2}, world.bo: dict.fromkeys(days, 4)})
    await world.seed({"Cy": dict.fromkeys(days, cy)})
    await pass_through(world, EIGHT + 6 * DAY)
    assert f"**Last day.** {words} to catch up, if Ada gets a 4." in text(world.said()[-1])


@pytest.mark.parametrize(
    ("streak", "last", "said"),
    [
        (100, 3, "group has solved Wordle 100 days"),
        (101, 3, None),
        (500, 3, "Wordle 500 days"),
        (450, 7, "streak at 449"),
    ],
)
async def test_a_streak_is_told_at_a_milestone_or_its_end_however_long_it_is(world, streak, last, said):
    await world.seed({world.ada: dict.fromkeys(range(TODAY - streak, TODAY), 3) | {YESTERDAY: last}})
    await world.slash(world.admin, "setup", time="8am", timezone="UTC")
    await pass_through(world, EIGHT)
    assert said in text(world.said()[0]) if said else "🔥" not in text(world.said()[0])


async def test_a_time_zone_alone_leaves_off_a_post_that_was_turned_off(league):
    await press(league, "Turn post off")
    panel = text(await league.slash(league.admin, "setup", timezone="Europe/London"))
    assert "Europe/London time.\nIt is turned off." in panel
    await pass_through(league, EIGHT)
    assert posted(league) == []
