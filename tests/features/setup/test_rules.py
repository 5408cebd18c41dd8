import pytest

from bot.league.rules import Rules, Scoring
from tests.world import START, TODAY, control, share, text


async def fill(world, **answers):
    panel = await world.slash(world.admin, "setup")
    return await world.admin.submit_modal(await world.admin.click(panel.response, label="Rules"), answers)


async def pick(world, preview, menu, value):
    await world.admin.select(preview.response, [value], custom_id=control(preview, menu))


async def rules(world):
    return (await world.store.guilds.get(world.guild.id)).rules


async def test_scoring_and_week_alone_leave_the_daily_post_off(world):
    panel = text(await world.slash(world.admin, "setup", scoring="golf", week="thursday"))
    assert "**Scoring:** golf, in weeks from Thursday" in panel
    assert "**Daily post:** not set" in panel


async def test_the_form_shows_the_table_under_the_new_rules_and_only_save_keeps_them(world):
    await world.seed({world.ada: dict.fromkeys(range(2004, 2011), 3) | {2009: 7, 2010: 7}, world.bo: {2010: 4}})
    preview = await fill(world, loss="7,5", dropped="1")
    assert "Ada · **3.75**" in text(preview)
    await pick(world, preview, "rules.scoring", "golf")
    assert "Ada · **-1.5**" in text(preview)
    assert await rules(world) == Rules()
    await world.restart()
    assert "**Scoring:** golf" in text(await world.admin.click(preview.response, label="Save"))
    assert await rules(world) == Rules(Scoring.GOLF, loss=7.5, dropped=1)


async def test_a_round_starts_today_unless_an_earlier_day_is_picked(world):
    await world.seed({world.ada: {TODAY: 3}})
    preview = await fill(world, calendar=["9"])
    assert "round from 21 Dec 2026" in text(preview)
    await pick(world, preview, "rules.start", str(START.toordinal() - 3))
    await world.admin.click(preview.response, label="Save")
    assert "round from 18 Dec 2026" in text(await world.slash(world.ada, "leaderboard", period="round"))
    assert "round from 18 Dec 2026" in text(await fill(world, calendar=["9"], miss="8"))


async def test_under_points_the_form_asks_for_points(world):
    await world.slash(world.admin, "setup", scoring="points")
    assert "A loss earns 0.5. A missed day earns -1." in text(await fill(world, loss="0.5", miss="-1"))


@pytest.mark.parametrize(
    "slip",
    [{"loss": "seven"}, {"loss": "2"}, {"miss": "nan"}, {"dropped": "7"}, {"dropped": "1.5"}, {"late": "30"}],
    ids=str,
)
async def test_a_slip_in_the_form_is_told_what_fits(world, slip):
    assert "or leave it empty" in text(await fill(world, **slip))


@pytest.mark.parametrize(
    ("late", "days_ago", "counts"), [(1, 2, True), (1, 3, False), (3, 4, True), (3, 5, False), (0, 2, False)]
)
async def test_a_result_counts_as_late_as_the_rules_allow(world, late, days_ago, counts):
    await world.admin.click((await fill(world, late=str(late))).response, label="Save")
    await world.ada.send(world.channel, share(3, TODAY - days_ago))
    assert bool(await world.scores(TODAY - days_ago)) == counts


async def reopened(world, slip):
    form = await world.admin.click(slip.response, label="Try again")
    *boxes, menu = (label["component"] for label in form.modal["components"])
    return form, [box.get("value") for box in boxes], [one["value"] for one in menu["options"] if one.get("default")]


async def test_a_slip_keeps_what_was_typed(world):
    slip = await fill(world, loss="7:5", dropped="2", late="3", calendar=["9"])
    form, boxes, calendar = await reopened(world, slip)
    assert (boxes, calendar) == (["7:5", None, "2", "3"], ["9"])
    preview = await world.admin.submit_modal(form, {"loss": "7.5", "dropped": "2", "calendar": ["9"]})
    await world.admin.click(preview.response, label="Save")
    assert await rules(world) == Rules(loss=7.5, dropped=2, length=9, start=START.toordinal())


async def test_answers_too_long_for_a_button_still_reopen_the_form(world):
    _, boxes, _ = await reopened(world, await fill(world, loss="7|8", miss="x" * 60, late="3"))
    assert (boxes[0], boxes[1][:10], boxes[3]) == ("7 8", "x" * 10, "1")
