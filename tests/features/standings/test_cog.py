import asyncio
import re
from dataclasses import replace
from datetime import date, timedelta

import pytest
from simcord import SetupError

from bot.games import FIRST_FIVE, GAMES, WORDLE, Result
from bot.games.app import AppCard, Progress
from bot.games.calendar import bee_day
from bot.league.admission import Person, Share, Source
from bot.league.rules import PeriodKind
from bot.services.intake import Intake
from bot.services.standings import load_table
from bot.store import StoreError
from bot.ui.options import parse_day
from solver.errors import Mistake
from tests.world import START, TODAY, share, text


async def test_today_shows_the_best_first_and_the_regulars_yet_to_play(world):
    await world.seed({"Cy": dict.fromkeys(range(TODAY - 3, TODAY), 4), "Once": {TODAY - 1: 4}})
    await world.ada.send(world.channel, share(7))
    await world.bo.send(world.channel, share(3))
    today = await world.slash(world.ada, "today")
    assert "`1` Bo · **3/6**\n`2` Ada · **X/6**" in text(today)
    assert text(today).endswith("Yet to play: Cy")
    assert "Bo 3/6, Ada X/6" in today.response.attachments[0].description
    assert "Once" in text(await world.slash(world.ada, "today", puzzle="yesterday"))


async def test_today_is_the_newest_live_result_until_a_zone_is_set(world):
    await world.restart(at=START + timedelta(hours=4))
    assert "2,011" in text(await world.slash(world.ada, "today"))
    await world.ada.send(world.channel, share(3, TODAY + 1))
    assert "2,012" in text(await world.slash(world.ada, "today"))
    await world.slash(world.admin, "setup", timezone="Etc/GMT+12")
    assert "2,010" in text(await world.slash(world.bo, "today"))


@pytest.mark.parametrize(
    "typed", ["2010", "#2,010", "2 010", "Yesterday", "2026-12-20", "20 Dec", "December 20th, 2026"]
)
def test_a_puzzle_is_a_number_a_date_or_yesterday(typed):
    assert parse_day(typed, WORDLE, START.date(), START.date()) == date(2026, 12, 20)


@pytest.mark.parametrize("typed", ["1/12/2026", "2020", "99999", "9" * 30, "0001-01-01", "soon", "²"])
def test_any_other_puzzle_is_a_mistake(typed):
    with pytest.raises(Mistake):
        parse_day(typed, WORDLE, START.date(), START.date())


async def test_today_is_the_callers_newest_puzzle(world):
    await world.slash(world.admin, "setup", timezone="Europe/London")
    await world.restart(at=START + timedelta(hours=5))
    await world.ada.send(world.channel, share(3, TODAY + 1))
    await world.bo.send(world.channel, share(4))
    assert "2,012" in text(await world.slash(world.ada, "today"))
    assert "2,011" in text(await world.slash(world.ada, "today", puzzle="yesterday"))
    assert "2,011" in text(await world.slash(world.bo, "today"))


async def test_a_player_behind_the_server_sees_the_puzzle_that_they_just_pasted(world):
    await world.slash(world.admin, "setup", timezone="Europe/London")
    await world.ada.send(world.channel, share(3, TODAY - 1))
    assert "2,010" in text(await world.slash(world.ada, "today"))
    assert "2,010" in text(await world.slash(world.ada, "today", puzzle="yesterday"))
    assert "2,011" in text(await world.slash(world.bo, "today"))


async def test_last_nights_paste_does_not_hold_today_back(world):
    await world.ada.send(world.channel, share(3))
    await world.slash(world.admin, "setup", timezone="Europe/London")
    await world.restart(at=START + timedelta(days=1))
    assert "2,012" in text(await world.slash(world.ada, "today"))


async def test_equal_scores_share_a_place_on_the_day(world):
    await world.seed({"A": {TODAY: 3}, "B": {TODAY: 3}, "C": {TODAY: 4}})
    assert re.findall(r"`(\d)`", text(await world.slash(world.ada, "today"))) == ["1", "1", "3"]


async def test_bee_players_of_one_rank_are_ordered_by_points(world):
    day = bee_day(START)
    shares = [
        (Person(None, name), Share(Result("bee", day, points, rank="Genius"), Source.CSV))
        for name, points in {"Low": 90, "High": 99}.items()
    ]
    await Intake.of(world.env.bot).record(world.guild.id, shares)
    today = text(await world.slash(world.ada, "today", game="bee", puzzle=str(day)))
    assert re.findall(r"`(\d)` (\w+)", today) == [("1", "High"), ("2", "Low")]


async def test_players_in_the_official_app_are_not_yet_to_play_and_have_no_place(world):
    regular = dict.fromkeys(range(TODAY - 3, TODAY), 4)
    await world.seed({world.ada: regular, world.bo: regular})
    ada, bo = [await world.store.players.find(world.guild.id, member.id) for member in (world.ada, world.bo)]
    await world.store.app_games.put(
        1, START.date(), AppCard((), Progress.UNFINISHED), {ada.id: "bybbb/ggggg", bo.id: ""}
    )
    today = text(await world.slash(world.admin, "today"))
    assert "▫️ Ada · **2/6** *from the app*" in today
    assert today.endswith("Playing in the app: Bo")
    await world.store.app_games.put(1, START.date(), AppCard((), Progress.FINISHED), {bo.id: ""})
    assert text(await world.slash(world.admin, "today")).endswith("\n\nPlayed in the app: Bo")


async def test_a_group_that_hardly_plays_wordle_gets_its_own_game_by_default(world):
    await world.seed({world.ada: dict.fromkeys(range(1280, 1289), 1)}, "connections")
    await world.seed({world.bo: {TODAY: 6}})
    for command in ("today", "leaderboard", "stats"):
        assert "Connections" in text(await world.slash(world.ada, command))
    assert "Wordle" in text(await world.slash(world.bo, "stats"))


async def test_the_leaderboard_pages_and_steps_to_earlier_periods_after_a_restart(world):
    await world.seed({f"P{n:02}": {TODAY: 2 + (n == 11)} for n in range(12)} | {"Old": {TODAY - 60: 4}})
    board = (await world.slash(world.ada, "leaderboard")).response
    assert "December 2026" in text(board)
    assert "P11" not in text(board)
    await world.restart()
    await world.bo.click(board, label="Next page")
    assert "`12` P11" in text(board)
    await world.bo.click(board, label="‹ Earlier")
    assert "October 2026" in text(board)
    assert "Old" in text(board)


@pytest.mark.parametrize(("period", "games"), [("week", 1), ("month", 2), ("year", 3), ("all", 4)])
async def test_each_period_covers_its_days(world, period, games):
    await world.seed({world.ada: dict.fromkeys([TODAY, TODAY - 1, TODAY - 30, TODAY - 400], 4)})
    assert f"· {games} game" in text(await world.slash(world.ada, "leaderboard", period=period))


async def test_every_game_has_a_board_that_states_its_scale(world):
    for game in FIRST_FIVE:
        assert "No results" in text(await world.slash(world.ada, "leaderboard", game=game.key))
    await world.seed({world.ada: {1289: 1}}, "connections")
    board = await world.slash(world.ada, "leaderboard", game="connections")
    assert GAMES["connections"].scale.way in text(board)


async def test_a_single_three_shows_as_three(world):
    await world.seed({world.ada: {TODAY: 3}})
    assert re.findall(r"\d\.\d\d", text(await world.slash(world.ada, "leaderboard"))) == ["3.00"]


async def last_week(world, **setup):
    await world.slash(world.admin, "setup", timezone="Europe/London", **setup)
    await world.seed({world.ada: dict(enumerate([4, 4, 2, 2, 2, 2, 7], TODAY - 7)), world.bo: {2004: 4, 2005: 2}})


async def test_a_periods_first_morning_shows_the_one_just_ended(world):
    await last_week(world)
    board = text(await world.slash(world.ada, "leaderboard", period="week"))
    assert "week of 14 Dec 2026\n🥇 Ada · **3.29** · 7 games\n*A place needs 4 games:*\n▫️ Bo · **3.00**" in board
    assert "No title: it needs two players with 4 games." in board


async def test_a_date_opens_its_period_and_buttons_step_from_it(world):
    await last_week(world, scoring="golf", week="tuesday")
    board = (await world.slash(world.ada, "leaderboard", period="week", date="2026-12-14")).response
    assert "week of 8 Dec 2026\n🥇 Ada · **+18** · 6 missed\n🥇 Bo · **+18** · 6 missed" in text(board)
    await world.bo.click(board, label="Later ›")
    assert "week of 15 Dec 2026\n🥇 Ada · **-5.5**\n🥈 Bo · **+13** · 18.5 behind · 5 missed" in text(board)
    assert "isn't out yet" in text(await world.slash(world.ada, "leaderboard", date="2027-12-14"))


async def test_a_week_has_a_scorecard_with_its_misses_and_a_month_has_none(world):
    await last_week(world)
    board = (await world.slash(world.ada, "leaderboard", period="week")).response
    assert board.attachments[0].description.endswith("Ada 4 4 2 2 2 2 X; Bo 4 2 – – – – –")
    await world.ada.click(board, label="Month")
    assert "December 2026" in text(board)
    assert not board.attachments


async def test_a_board_says_when_the_average_stands_in_for_golf(world):
    await last_week(world, scoring="golf")
    board = text(await world.slash(world.ada, "leaderboard", period="year"))
    assert "Ada · **3.29**" in board
    assert "Golf is only for" in board


async def test_the_board_of_streaks_ranks_those_that_are_running(world):
    await world.seed({"Cy": dict.fromkeys(range(TODAY - 9, TODAY), 4) | {TODAY: 7}, "Di": {TODAY - 1: 3, TODAY: 3}})
    board = text(await world.slash(world.ada, "leaderboard", period="streaks"))
    assert "🥇 Di · **2 days** · best 2\n▫️ Cy · **0 days** · best 9" in board


async def test_compare_tells_apart_two_members_with_one_name(world):
    twins = [world.guild.add_member(world.env.create_user(name), nick="Sam") for name in ("sam.a", "sam.b")]
    for twin, guesses in zip(twins, (3, 4), strict=True):
        await twin.send(world.channel, share(guesses))
    rivalry = text(await world.slash(twins[0], "compare", player=twins[1]))
    assert "sam.a** · 1 win" in rivalry
    assert "sam.b** · 0 wins" in rivalry


async def test_the_cup_shows_each_games_points(world):
    await world.seed({world.ada: dict.fromkeys(range(1991, 2012), 3), world.bo: dict.fromkeys(range(1991, 2012), 4)})
    with pytest.raises(SetupError):
        await world.ada.click((await world.slash(world.ada, "leaderboard")).response, label="Cup")
    days = range(1269, 1290)
    await world.seed({world.ada: dict.fromkeys(days, 0), world.bo: dict.fromkeys(days, 1)}, "connections")
    cup = await world.ada.click((await world.slash(world.ada, "leaderboard")).response, label="Cup")
    assert "🥇 Ada · **4** · 🟩2 🟪2\n🥈 Bo · **2** · 🟩1 🟪1" in text(cup)


async def test_the_cup_names_games_that_share_an_emoji(world, monkeypatch):
    monkeypatch.setitem(vars(GAMES["connections"]), "emoji", WORDLE.emoji)
    for game, today in (("wordle", TODAY), ("connections", 1289)):
        days = range(today - 20, today)
        await world.seed({world.ada: dict.fromkeys(days, 1), world.bo: dict.fromkeys(days, 2)}, game)
    cup = await world.ada.click((await world.slash(world.ada, "leaderboard")).response, label="Cup")
    assert "Ada · **4** · Wordle\xa02 Connections\xa02" in text(cup)


async def test_a_game_that_is_off_is_not_asked_for_a_paste(world):
    await world.store.guilds.save(replace(await world.store.guilds.get(world.guild.id), games_off={"queens"}))
    for command in ("today", "leaderboard", "stats"):
        assert "/setup can turn it on" in text(await world.slash(world.ada, command, game="queens"))
        assert "Paste" in text(await world.slash(world.ada, command, game="zip"))


async def test_only_someone_who_opted_out_is_told_so_and_how_to_rejoin(world):
    await world.seed({world.bo: {TODAY: 3}})
    await world.store.players.opt_out(world.guild.id, world.ada.id, ["Ada"])
    for reply in (await world.slash(world.ada, "stats"), await world.slash(world.ada, "compare", player=world.bo)):
        assert reply.ephemeral
        assert "/results rejoin" in text(reply)
    assert "1 game" in text(await world.slash(world.ada, "stats", player=world.bo))
    assert "opted" not in text(await world.slash(world.bo, "compare", player=world.ada))


async def test_a_result_filed_in_the_future_is_not_todays(world):
    await world.seed({world.ada: {TODAY: 3}})
    await world.seed({world.ada: {1400: 1}}, "connections")
    assert "Wordle 2,011" in text(await world.slash(world.ada, "today"))
    assert "#1289" in text(await world.slash(world.ada, "today", game="connections"))


async def test_compare_counts_only_the_puzzles_that_both_played(world):
    await world.seed(
        {world.ada: {2001: 3, 2002: 4, 2003: 7, 2004: 2, 2005: 1}, world.bo: {2001: 4, 2002: 4, 2003: 6, 2004: 5}}
    )
    rivalry = text(await world.slash(world.ada, "compare", player=world.bo))
    assert "**Ada** · 2 wins" in rivalry
    assert "**Bo** · 1 win" in rivalry
    assert "`W D L W`" in rivalry
    assert "different" in text(await world.slash(world.ada, "compare", player=world.ada))


@pytest.mark.parametrize(
    ("bo", "verdict"),
    [("33333", "Bo is clearly ahead"), ("55543", "Ada is ahead,** but"), ("35444", "Nothing between")],
)
async def test_compare_gives_a_verdict_and_says_how_sure_it_is(world, bo, verdict):
    await world.seed({world.ada: dict.fromkeys(range(2001, 2006), 4), world.bo: dict(enumerate(map(int, bo), 2001))})
    assert verdict in text(await world.slash(world.ada, "compare", player=world.bo))


async def all_time(world):
    guild = await world.store.guilds.get(world.guild.id)
    return await load_table(world.env.bot, guild, WORDLE, guild.rules.period(PeriodKind.ALL, date.min))


async def test_callers_share_a_table_until_a_result_changes(world):
    await world.seed({world.ada: {TODAY: 3}})
    first, second = await asyncio.gather(all_time(world), all_time(world))
    assert first is second is await all_time(world)
    paste = await world.bo.send(world.channel, share(5))
    assert [row.value for row in (await all_time(world)).rows] == [3, 5]
    await world.bo.edit(paste, share(4))
    assert [row.value for row in (await all_time(world)).rows] == [3, 4]
    await world.bo.delete(paste)
    assert [row.value for row in (await all_time(world)).rows] == [3]


async def test_a_table_that_could_not_be_read_is_tried_again(world, monkeypatch):
    async def fail(*_):
        raise StoreError

    await world.seed({world.ada: {TODAY: 3}})
    with monkeypatch.context() as patch:
        patch.setattr(world.store.results, "scores", fail)
        with pytest.raises(StoreError):
            await all_time(world)
    assert [row.value for row in (await all_time(world)).rows] == [3]
