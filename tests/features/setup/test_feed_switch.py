from datetime import timedelta

import pytest

from bot import portal
from tests.world import START, text

MINUTE = timedelta(minutes=1)


@pytest.fixture(autouse=True)
async def _admin_owns_the_app(world, monkeypatch):
    monkeypatch.setattr(portal, "owner_id", lambda _: world.admin.id)
    yield
    await world.env.bot.remove_cog("Feed")


async def press(world, shown, label):
    return await world.admin.click(shown.response, label=label)


async def test_nothing_is_fetched_until_the_owner_agrees_nor_after_they_stop_it(world, feed):
    await world.restart(feed=feed.url, feed_is_optional=True)
    question = await press(world, await world.slash(world.admin, "setup"), "NYT puzzles")
    assert "terms apply" in text(question)
    await world.wait_until(START + MINUTE)
    assert not feed.asked

    learning = await press(world, question, "Learn them")
    await world.wait_until(START + 2 * MINUTE)
    assert "official list" in text(await world.slash(world.ada, "bee"))

    before = len(feed.asked)
    await world.env.bot.remove_cog("Feed")
    await world.restart(feed=feed.url, feed_is_optional=True)
    await press(world, learning, "Stop learning")
    assert len(feed.asked) == before + 1
    await world.wait_until(START + 4 * MINUTE)
    assert len(feed.asked) == before + 1


async def test_the_hosts_own_setting_wins_over_a_button_from_before(world, feed):
    await world.restart(feed=feed.url, feed_is_optional=True)
    question = await press(world, await world.slash(world.admin, "setup"), "NYT puzzles")
    await world.env.bot.remove_cog("Feed")
    await world.restart()
    assert "decides that" in text(await press(world, question, "Learn them"))
    assert "set by `NYT_FEED`" in text(await world.slash(world.admin, "setup"))
    assert not await world.store.learned.wants_feed()
