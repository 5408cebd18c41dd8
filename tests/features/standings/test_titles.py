from datetime import UTC, datetime

import pytest

from bot.games import WORDLE
from tests.features.standings.test_delivery import DAY, EIGHT, MINUTE, YESTERDAY, pass_through
from tests.world import TODAY, share, text

WEEK = range(TODAY - 7, TODAY)


async def posting(world, scores, game="wordle"):
    await world.seed(scores, game)
    await world.slash(world.admin, "setup", time="8am", timezone="UTC")


async def test_monday_crowns_the_week_once_and_its_button_opens_that_week(world):
    days = range(TODAY - 7, TODAY + 2)
    await posting(world, {world.ada: dict.fromkeys(days, 3), world.bo: dict.fromkeys(days, 4)})
    await pass_through(world, EIGHT, EIGHT + DAY, EIGHT + 2 * DAY)
    assert ["**Ada** won Wordle" in text(post) for post in world.said()] == [True, False, False]
    assert "week of 14 Dec" in text(await world.bo.click(world.said()[0], label="Leaderboard"))


async def test_a_title_that_a_late_result_could_move_waits_and_no_edit_gives_it(world):
    await posting(world, {world.ada: dict.fromkeys([*WEEK, TODAY], 3), world.bo: dict.fromkeys(WEEK[:-1], 3)})
    await pass_through(world, EIGHT, EIGHT + 210 * MINUTE)
    await world.bo.send(world.channel, share(2, YESTERDAY))
    await pass_through(world, EIGHT + DAY)
    monday, tuesday = map(text, world.said())
    assert "🏆" not in monday
    assert "Too close to call" in monday
    assert "**Bo** won Wordle" in tuesday


async def test_an_announced_title_does_not_change_hands(world):
    await posting(world, {world.ada: dict.fromkeys(WEEK, 3), world.bo: dict.fromkeys(WEEK, 4)})
    await pass_through(world, EIGHT)
    await world.seed({"Jo": dict.fromkeys(WEEK, 2)})
    [post] = world.said()
    assert "👑 **Jo**" in text(post)
    assert "**Ada** won Wordle" in text(post)


async def test_undoing_a_wrong_claim_returns_the_title(world):
    await posting(world, {"Mum": dict.fromkeys(WEEK, 2), world.ada: dict.fromkeys(WEEK, 3)})
    await world.slash(world.bo, "results claim", name="Mum")
    await pass_through(world, EIGHT)
    assert "**Bo** won Wordle" in text(world.said()[0])
    await world.slash(world.bo, "results unclaim", name="Mum")
    assert "**Mum** won Wordle" in text(world.said()[0])


async def test_a_forgotten_winner_s_title_is_neither_passed_on_nor_in_doubt(world):
    await posting(world, {who: dict.fromkeys(WEEK, n) for n, who in enumerate([world.bo, world.ada, "Cy"], 2)})
    await pass_through(world, EIGHT)
    question = await world.slash(world.bo, "results forget")
    await world.bo.click(question.response, label="Delete my data")
    assert not any(words in text(world.said()[0]) for words in ("Bo", "🏆", "Too close"))


async def test_a_preview_shows_the_title_and_settles_nothing(world):
    await posting(world, {world.ada: dict.fromkeys(WEEK, 3), world.bo: dict.fromkeys(WEEK, 4)})
    panel = await world.slash(world.admin, "setup")
    assert "**Ada** won Wordle" in text(await world.admin.click(panel.response, label="Preview"))
    assert not await world.store.titles.of(world.guild.id)


@pytest.mark.parametrize(("days", "announced"), [(1, True), (9, False)])
async def test_a_title_whose_post_was_refused_goes_in_a_later_one_for_a_week(world, days, announced):
    await posting(world, {world.ada: dict.fromkeys([*WEEK, TODAY + days - 1], 3), world.bo: dict.fromkeys(WEEK, 4)})
    world.env.inject_error("POST", f"/channels/{world.channel.id}/messages", status=403, code=50013, times=1)
    await pass_through(world, EIGHT, EIGHT + days * DAY)
    [post] = world.said()
    assert ("**Ada** won Wordle" in text(post)) == announced


async def test_one_visitor_s_wordle_wins_nothing_in_a_connections_group(world):
    await world.seed({"Visitor": {YESTERDAY: 6}})
    week = range(1282, 1289)
    await posting(world, {world.ada: dict.fromkeys(week, 0), world.bo: dict.fromkeys(week, 1)}, "connections")
    await pass_through(world, EIGHT)
    assert "**Ada** won Connections" in text(world.said()[0])
    assert "won Wordle" not in text(world.said()[0])


async def test_new_year_s_day_crowns_the_month_and_the_year_with_a_recap(world):
    eve = WORDLE.number(datetime(2026, 12, 31, tzinfo=UTC).date())
    await world.restart(at=datetime(2027, 1, 1, 7, tzinfo=UTC))
    days = range(eve - 60, eve + 1)
    await posting(world, {world.ada: dict.fromkeys(days, 3), world.bo: dict.fromkeys(days, 4)})
    await pass_through(world, datetime(2027, 1, 1, 8, tzinfo=UTC))
    [post] = world.said()
    assert "Champions of December" in text(post)
    assert "Champions of 2026" in text(post)
    assert "so far" not in text(post)
    assert post.attachments
    assert "December" in text(await world.ada.click(post, label="December recap"))
