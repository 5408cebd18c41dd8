from datetime import date, timedelta

import pytest

from bot.games import GAMES, WORDLE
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


async def test_the_leaderboard_pages_and_steps_to_earlier_periods_after_a_restart(world):
    await world.seed({f"P{n:02}": {TODAY: 2 + (n == 11)} for n in range(12)} | {"Old": {TODAY - 60: 4}})
    board = (await world.slash(world.ada, "leaderboard")).response
    assert "December 2026" in text(board)
    assert "P11" not in text(board)
    await world.restart()
    await world.bo.click(board, label="Next page")
    assert "`12` **P11**" in text(board)
    await world.bo.click(board, label="‹ Earlier")
    assert "October 2026" in text(board)
    assert "Old" in text(board)


@pytest.mark.parametrize(("period", "games"), [("week", 1), ("month", 2), ("year", 3), ("all", 4)])
async def test_each_period_covers_its_days(world, period, games):
    await world.seed({world.ada: dict.fromkeys([TODAY, TODAY - 1, TODAY - 30, TODAY - 400], 4)})
    assert f"*{games} game" in text(await world.slash(world.ada, "leaderboard", period=period))


async def test_every_game_has_a_board_that_states_its_scale(world):
    for game in GAMES.values():
        assert "No results" in text(await world.slash(world.ada, "leaderboard", game=game.key))
    await world.seed({world.ada: {1289: 1}}, "connections")
    assert GAMES["connections"].scale.explain() in text(await world.slash(world.ada, "leaderboard", game="connections"))


async def test_stats_count_a_loss_as_seven(world):
    await world.seed({world.ada: {2000: 3, 2001: 3, 2002: 3, 2003: 7, TODAY - 3: 4, TODAY - 2: 4}})
    stats = await world.slash(world.bo, "stats", player=world.ada)
    assert "6 games · 83% won · average **4.00**" in text(stats)
    assert "Streak **2** · best 3" in text(stats)
    assert stats.response.attachments[0].description
    assert (await world.slash(world.bo, "stats")).ephemeral


async def test_compare_counts_only_the_puzzles_that_both_played(world):
    await world.seed(
        {world.ada: {2001: 3, 2002: 4, 2003: 7, 2004: 2, 2005: 1}, world.bo: {2001: 4, 2002: 4, 2003: 6, 2004: 5}}
    )
    rivalry = text(await world.slash(world.ada, "compare", player=world.bo))
    assert "**Ada** · 2 wins" in rivalry
    assert "**Bo** · 1 win" in rivalry
    assert "`W D L W`" in rivalry
    assert "different" in text(await world.slash(world.ada, "compare", player=world.ada))
