from datetime import UTC, datetime

from bot.features.standings.recap import race
from bot.games import WORDLE
from bot.league.rules import PeriodKind
from bot.services.standings import load_table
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
    assert "December 2026 so far\n**Top at Wordle: Ada**\n🥇 Ada · 3.00" in text(recap)
    await world.bo.click(recap, label="‹ Earlier")
    assert "November 2026\n🏆 **Ada won Wordle** with an average of 3.00, 1.00 ahead of Bo." in text(recap)
    [picture] = recap.attachments
    assert "November 2026" in picture.description


async def test_a_lone_player_is_shown_their_average(world):
    await world.seed({world.ada: dict.fromkeys(DECEMBER, 3)})
    assert "Ada · 3.00" in text(await world.slash(world.ada, "recap"))


async def test_history_that_ended_long_ago_is_recapped_at_once(world):
    await play(world, range(1300, 1320))
    assert "January 2025" in text(await world.slash(world.ada, "recap"))
    assert "📅 2025" in text(await world.slash(world.ada, "recap", period="year"))


async def test_in_the_first_days_of_january_it_looks_back_on_the_old_year(world):
    await world.restart(at=datetime(2027, 1, 3, 9, tzinfo=UTC))
    await play(world, range(1991, 2025))
    assert "December 2026\n" in text(await world.slash(world.ada, "recap"))
    assert "2026\n🏆 **Ada won Wordle** with an average of 3.00, 1.00 ahead of Bo." in text(
        await world.slash(world.ada, "recap", period="year")
    )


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


async def test_ties_share_the_podium_and_the_race_has_everyone(world):
    await world.seed(
        {f"P{n}": dict.fromkeys(DECEMBER[: 21 - 2 * n], 3 + n // 2 % 4 if n < 8 else 6) for n in range(10)}
    )
    assert "🥇 P0 and P1 · 3.00\n🥉 P2 and P3 · 4.00" in text(await world.slash(world.ada, "recap"))
    guild = await world.store.guilds.get(world.guild.id)
    table = await load_table(world.env.bot, guild, WORDLE, guild.rules.period(PeriodKind.MONTH, WORDLE.day(TODAY)))
    assert {len(order) for order in race(table).values()} == {10}
