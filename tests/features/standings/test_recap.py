from datetime import UTC, date, datetime

from bot.games import WORDLE
from bot.league.periods import PeriodKind
from bot.league.titles import Title
from tests.world import TODAY, text

NOVEMBER, DECEMBER = range(1961, 1991), range(1991, TODAY + 1)


async def play(world, puzzles):
    await world.seed({world.ada: dict.fromkeys(puzzles, 3), world.bo: dict.fromkeys(puzzles, 4)})


async def test_with_no_results_it_says_how_to_get_some(world):
    reply = await world.slash(world.ada, "recap")
    assert reply.ephemeral
    assert "/results import" in text(reply)


async def test_a_running_month_has_a_leader_and_a_finished_one_a_winner(world):
    await play(world, [*NOVEMBER, *DECEMBER])
    recap = (await world.slash(world.ada, "recap")).response
    assert "December 2026 so far\n**Top at Wordle: Ada**\n🥇 Ada · 0.50 guesses better" in text(recap)
    await world.bo.click(recap, label="‹ Earlier")
    assert "November 2026\n**Ada won at Wordle**" in text(recap)
    [picture] = recap.attachments
    assert "November 2026" in picture.description


async def test_a_lone_player_is_shown_their_average(world):
    await world.seed({world.ada: dict.fromkeys(DECEMBER, 3)})
    assert "Ada · average 3.00" in text(await world.slash(world.ada, "recap"))


async def test_history_that_ended_long_ago_is_recapped_at_once(world):
    await play(world, range(1300, 1320))
    assert "January 2025" in text(await world.slash(world.ada, "recap"))
    assert "📅 2025" in text(await world.slash(world.ada, "recap", period="year"))


async def test_in_the_first_days_of_january_it_looks_back_on_the_old_year(world):
    await world.restart(at=datetime(2027, 1, 3, 9, tzinfo=UTC))
    await play(world, range(1991, 2025))
    assert "December 2026\n" in text(await world.slash(world.ada, "recap"))
    assert "2026\n**Ada won at Wordle**" in text(await world.slash(world.ada, "recap", period="year"))


async def test_aucklands_new_year_does_not_take_the_place_of_the_old_one(world):
    await world.restart(at=datetime(2026, 12, 31, 12, tzinfo=UTC))
    await play(world, range(1991, 2023))
    assert "December 2026" in text(await world.slash(world.ada, "recap"))
    assert "📅 2026" in text(await world.slash(world.ada, "recap", period="year"))


async def test_the_podium_is_in_the_game_that_the_group_plays(world):
    days = range(1269, 1290)
    await world.seed({world.ada: dict.fromkeys(days, 1), world.bo: dict.fromkeys(days, 0)}, "connections")
    await world.seed({"Visitor": {TODAY: 6}})
    recap = text(await world.slash(world.ada, "recap"))
    assert "Top at Connections: Bo" in recap
    assert "Visitor" not in recap


async def test_an_announced_title_stands_when_the_results_change(world):
    await play(world, NOVEMBER)
    bo = await world.store.players.find(world.guild.id, world.bo.id)
    november = PeriodKind.MONTH.around(date(2026, 11, 1))
    await world.store.titles.award(world.guild.id, november.last, [Title(november, WORDLE, (bo.id,), "")])
    recap = text(await world.slash(world.ada, "recap"))
    assert "Bo won at Wordle" in recap
    assert "The titles stand" in recap
