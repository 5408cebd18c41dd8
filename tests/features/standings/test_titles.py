import random
from datetime import UTC, datetime

import pytest

from bot.features.standings.post import build_post
from bot.games import WORDLE, Result
from bot.league.admission import Person, Share, Source
from bot.league.rules import PeriodKind, Rules, Scoring
from bot.services.intake import Intake
from bot.services.standings import save_rules, update_titles
from tests.features.standings.test_delivery import DAY, EIGHT, MINUTE, YESTERDAY, pass_through
from tests.league import twin
from tests.world import TODAY, share, text

WEEK = range(TODAY - 7, TODAY)


async def posting(world, scores, game="wordle"):
    await world.seed(scores, game)
    await world.slash(world.admin, "setup", time="8am", timezone="UTC")


async def crowned(world, **scores):
    """Ada wins last week with threes, Bo has fours, and Monday's post says so."""
    await posting(world, {world.ada: dict.fromkeys(WEEK, 3), world.bo: dict.fromkeys(WEEK, 4)} | scores)
    await pass_through(world, EIGHT)


def monday(world):
    return text(world.said()[0])


async def forget(world, member):
    await member.click((await world.slash(member, "results forget")).response, label="Delete my data")


async def test_monday_crowns_the_week_once_and_its_button_opens_that_week(world):
    days = range(TODAY - 7, TODAY + 2)
    await posting(world, {world.ada: dict.fromkeys(days, 3), world.bo: dict.fromkeys(days, 4)})
    await pass_through(world, EIGHT, EIGHT + DAY, EIGHT + 2 * DAY)
    won = "**Ada won the week** with an average of 3.00, 1.00 ahead of Bo."
    assert [won in text(post) for post in world.said()] == [True, False, False]
    assert won in text(await world.bo.click(world.said()[0], label="Scorecard"))


async def test_an_evening_post_crowns_the_week_only_once_it_is_over(world):
    days = range(TODAY, TODAY + 8)
    await world.seed({world.ada: dict.fromkeys(days, 3), world.bo: dict.fromkeys(days, 4)})
    await world.restart(at=EIGHT + 6 * DAY)
    await world.slash(world.admin, "setup", time="9pm", timezone="UTC")
    await pass_through(world, *(EIGHT.replace(hour=21) + n * DAY for n in (6, 7)))
    assert ["**Ada won last week**" in text(post) for post in world.said()] == [False, True]
    assert "🏆" not in text(world.said()[0])


async def test_a_late_result_moves_the_title_and_so_does_its_correction(world):
    await posting(world, {world.ada: dict.fromkeys(WEEK, 3) | {WEEK[0]: 2}, world.bo: dict.fromkeys(WEEK[:-1], 3)})
    await pass_through(world, EIGHT)
    assert "**Ada won the week**" in monday(world)
    late = await world.bo.send(world.channel, share(1, YESTERDAY))
    assert "**Bo won the week**" in monday(world)
    await world.bo.edit(late, share(5, YESTERDAY))
    assert "**Ada won the week**" in monday(world)
    assert len(world.said()) == 1


async def test_an_import_and_its_undoing_move_a_title_and_edit_its_post_weeks_later(world):
    await crowned(world)
    await world.restart(at=EIGHT + 20 * DAY)
    await world.seed({"Jo": dict.fromkeys(WEEK, 2)})
    await world.wait_until(world.env.now() + 2 * MINUTE)
    assert "**Jo won the week**" in monday(world)
    [jo] = await world.store.players.plain(world.guild.id)
    await world.store.shares.delete(await world.store.shares.of_player(jo.id))
    await world.store.players.drop_empty([jo.id])
    await world.restart(at=world.env.now() + MINUTE)
    await world.wait_until(world.env.now() + MINUTE)
    assert "**Ada won the week**" in monday(world)


async def test_the_board_says_why_an_announced_title_was_withdrawn(world):
    await posting(world, {world.ada: dict.fromkeys(WEEK, 3), world.bo: dict.fromkeys(WEEK[:3], 4)})
    fourth = await world.bo.send(world.channel, share(4, YESTERDAY))
    await pass_through(world, EIGHT)
    assert "**Ada won the week**" in monday(world)
    await world.bo.delete(fourth)
    board = text(await world.slash(world.ada, "leaderboard", period="week"))
    assert "No title: it needs two players with 4 games." in board


async def test_a_crash_right_after_a_result_is_stored_leaves_no_title_out_of_date(world):
    await crowned(world)
    await world.stop()
    shares = [(Person(None, "Jo"), Share(Result("wordle", WORDLE.day(n), 2), Source.CSV)) for n in WEEK]
    await Intake(world.store, world.env.now, lambda *_: None).record(world.guild.id, shares)
    await world.restart(at=EIGHT + 10 * DAY)
    await world.wait_until(world.env.now() + MINUTE)
    assert "**Jo won the week**" in monday(world)


async def test_an_announced_title_keeps_its_rules_and_its_week_and_the_board_says_so(world):
    await crowned(world, Cy=dict.fromkeys(WEEK[:4], 2))
    await world.slash(world.admin, "setup", scoring="golf")
    board = text(await world.slash(world.ada, "leaderboard", period="week"))
    assert "🥇 Ada · **-7**" in board
    assert "**Cy won the week** with an average of 2.00, 1.00 ahead of Ada, under the rules of the time." in board
    assert "🥇 Cy · **2.00**" in monday(world)
    await world.slash(world.admin, "setup", week="sunday")
    assert "Titles" not in text(await world.slash(world.ada, "stats"))


async def test_a_title_that_was_never_announced_follows_the_present_rules(world):
    await world.seed({world.ada: dict.fromkeys(range(1990, 1997), 3), world.bo: dict.fromkeys(range(1990, 1994), 2)})
    assert "Titles: 1 week" in text(await world.slash(world.bo, "stats"))
    await world.slash(world.admin, "setup", scoring="points")
    assert "Titles" not in text(await world.slash(world.bo, "stats"))
    assert "Titles: 1 week" in text(await world.slash(world.ada, "stats"))


@pytest.mark.parametrize("scoring", Scoring)
async def test_stored_titles_agree_with_a_plain_twin_through_late_results_and_changes_of_rules(world, scoring):
    rng, bot, guild_id = random.Random(scoring), world.env.bot, world.guild.id
    await world.seed({"Founder": {1900: 4}})
    weeks = {first: {name: {} for name in "ABC"} for first in range(TODAY - 42, TODAY - 7, 7)}
    slots = [(first, name, day) for first in weeks for name in "ABC" for day in range(7) if rng.random() < 0.8]
    rng.shuffle(slots)
    announced = {}
    for step in range(10):
        rules = Rules(
            rng.choice([scoring, scoring, *Scoring]), rng.choice([None, 8]), rng.choice([None, 6.5]), rng.randrange(3)
        )
        await save_rules(bot, guild_id, rules, late_days=1)
        arriving = {name: {} for name in "ABC"}
        for first, name, day in slots[step::10]:
            arriving[name][first + day] = guesses = rng.randint(2, 7)
            weeks[first][name][day] = twin.LOSS if guesses == 7 else guesses
        await world.seed(arriving)
        await update_titles(bot, guild_id)
        names = await world.store.players.names(guild_id)
        for first, week in weeks.items():
            period = rules.period(PeriodKind.WEEK, WORDLE.day(first))
            stored = await world.store.titles.of_period(guild_id, period)
            assert {names[n] for title in stored for n in title.winners} == twin.winners(
                week, announced.get(first, rules)
            )
            if stored and first not in announced and rng.random() < 0.3:
                await world.store.db.write(
                    "UPDATE titles SET post_day = last_day WHERE first_day = ? AND period = 'week'", period.days[0]
                )
                announced[first] = rules
    assert announced


async def test_undoing_a_wrong_claim_returns_the_title(world):
    await posting(world, {"Mum": dict.fromkeys(WEEK, 2), world.ada: dict.fromkeys(WEEK, 3)})
    await world.slash(world.bo, "results claim", name="Mum")
    await pass_through(world, EIGHT)
    assert "**Bo won the week**" in text(world.said()[0])
    await world.slash(world.bo, "results unclaim", name="Mum")
    assert "**Mum won the week**" in text(world.said()[0])


async def test_a_forgotten_winners_title_goes_to_nobody_whatever_happens_next(world):
    await crowned(world, Cy=dict.fromkeys(WEEK, 5))
    await forget(world, world.ada)
    await world.seed({"Di": dict.fromkeys(WEEK, 6)})
    assert not any(words in monday(world) for words in ("Ada", "🏆"))
    assert "Titles" not in text(await world.slash(world.bo, "stats"))
    assert "nobody has the title" in text(await world.slash(world.bo, "leaderboard", period="week"))


async def test_the_winner_keeps_a_title_when_their_only_rival_is_forgotten(world):
    await crowned(world)
    await forget(world, world.bo)
    assert "**Ada won the week** with an average of 3.00." in monday(world)
    assert "Bo" not in monday(world)


async def test_a_forgotten_runner_up_does_not_cost_the_winner_a_title_that_a_visitor_could_not_win(world):
    await posting(world, {world.ada: dict.fromkeys(WEEK[:4], 3), world.bo: dict.fromkeys(WEEK, 4)})
    await world.seed({"Visitor": dict.fromkeys(WEEK[:2], 2)})
    await forget(world, world.bo)
    assert "Titles: 1 week" in text(await world.slash(world.ada, "stats"))


async def test_a_name_that_was_wrongly_claimed_and_forgotten_gets_its_title_back(world):
    await crowned(world, Mum=dict.fromkeys(WEEK, 2))
    await world.slash(world.admin, "results claim", name="Mum")
    await forget(world, world.admin)
    assert "🏆" not in monday(world)
    await world.slash(world.admin, "results unclaim", name="Mum")
    assert "**Mum won the week**" in monday(world)


async def test_building_a_post_only_reads(world, monkeypatch):
    await crowned(world)
    await world.seed({"Jo": {YESTERDAY: 1}})
    guild = await world.store.guilds.get(world.guild.id)
    with monkeypatch.context() as patch:
        patch.setattr(world.store.db, "transaction", None)  # Every write begins one.
        post, topic = await build_post(world.env.bot, guild, WORDLE.day(YESTERDAY))
    assert (topic, post.embed.fields[0].name) == ("feat", "Titles")


async def test_a_preview_shows_the_title_and_announces_nothing(world):
    await posting(world, {world.ada: dict.fromkeys(WEEK, 3), world.bo: dict.fromkeys(WEEK, 4)})
    panel = await world.slash(world.admin, "setup")
    assert "**Ada won the week**" in text(await world.admin.click(panel.response, label="Preview"))
    assert not await world.store.titles.of_post(world.guild.id, WORDLE.day(YESTERDAY))


@pytest.mark.parametrize(("days", "announced"), [(1, True), (9, False)])
async def test_a_title_whose_post_was_refused_goes_in_a_later_one_for_a_week(world, days, announced):
    await posting(world, {world.ada: dict.fromkeys([*WEEK, TODAY + days - 1], 3), world.bo: dict.fromkeys(WEEK, 4)})
    world.env.inject_error("POST", f"/channels/{world.channel.id}/messages", status=403, code=50013, times=1)
    await pass_through(world, EIGHT, EIGHT + days * DAY)
    [post] = world.said()
    assert ("**Ada won last week**" in text(post)) == announced


async def test_one_visitor_s_wordle_wins_nothing_in_a_connections_group(world):
    await world.seed({"Visitor": {YESTERDAY: 6}})
    week = range(1282, 1289)
    await posting(world, {world.ada: dict.fromkeys(week, 0), world.bo: dict.fromkeys(week, 1)}, "connections")
    await pass_through(world, EIGHT)
    assert "**Ada won the week**" in text(world.said()[0])
    assert "week's Wordle" not in text(world.said()[0])


async def test_new_year_s_day_crowns_the_month_and_the_year_with_a_recap(world):
    eve = WORDLE.number(datetime(2026, 12, 31, tzinfo=UTC).date())
    await world.restart(at=datetime(2027, 1, 1, 7, tzinfo=UTC))
    days = range(eve - 60, eve + 1)
    await posting(world, {world.ada: dict.fromkeys(days, 3), world.bo: dict.fromkeys(days, 4)})
    await pass_through(world, datetime(2027, 1, 1, 8, tzinfo=UTC))
    [post] = world.said()
    assert "**Ada won December**" in text(post)
    assert "**Ada won 2026**" in text(post)
    assert "December" in text(await world.ada.click(post, label="December recap"))


async def test_a_board_works_out_the_titles_of_its_own_period_and_leaves_years_of_others_for_later(world):
    long_ago, lately = range(TODAY - 700, TODAY - 693), range(TODAY - 14, TODAY - 7)
    await world.seed({world.ada: dict.fromkeys([*long_ago, *lately], 3), world.bo: dict.fromkeys(lately, 4)})
    assert "**Ada won the week**" in text(await world.slash(world.bo, "leaderboard", period="week"))
    queued = await world.store.titles.queued_days(world.guild.id)
    assert [WORDLE.day(days[0]).toordinal() in queued for days in (long_ago, lately)] == [True, False]
