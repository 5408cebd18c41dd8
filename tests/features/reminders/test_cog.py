from datetime import timedelta

import pytest

from tests.world import START, TODAY, share, text

MINUTE, DAY = timedelta(minutes=1), timedelta(days=1)
EIGHT = START + 30 * MINUTE


@pytest.fixture
async def asked(world):
    """Ada has a streak of three, and has asked for a reminder at 08:00, half an hour from now."""
    await world.seed({world.ada: dict.fromkeys(range(TODAY - 3, TODAY), 4)})
    reply = await world.slash(world.ada, "remind", time="8am", timezone="UK")
    assert reply.ephemeral
    assert "08:00, Europe/London" in text(reply)
    return world


def sent(world):
    return world.ada.user.dm_channel.history()


async def test_a_streak_at_risk_gets_one_private_reminder_through_restarts(asked):
    await asked.restart()
    await asked.wait_until(EIGHT + MINUTE)
    await asked.restart(at=EIGHT + 5 * MINUTE)
    await asked.wait_until(EIGHT + 7 * MINUTE)
    [reminder] = sent(asked)
    assert "3-day Wordle" in reminder.content
    assert not asked.said()


@pytest.mark.parametrize("guesses", [4, 7])
async def test_there_is_none_once_today_is_played(asked, guesses):
    await asked.ada.send(asked.channel, share(guesses))
    await asked.wait_until(EIGHT + MINUTE)
    assert not sent(asked)


async def test_there_is_none_for_a_player_in_the_official_app(asked):
    await asked.app_posts("Ada was playing", launcher=asked.ada)
    await asked.wait_until(EIGHT + MINUTE)
    assert not sent(asked)


@pytest.mark.parametrize("back", [EIGHT + 90 * MINUTE, EIGHT + DAY], ids=["long after its hour", "with no streak left"])
async def test_there_is_none_after_downtime(asked, back):
    await asked.restart(at=back)
    await asked.wait_until(back + MINUTE)
    assert not sent(asked)


async def test_one_press_stops_it(asked):
    await asked.wait_until(EIGHT + MINUTE)
    assert "No more reminders" in text(await asked.ada.user.click(sent(asked)[0], label="Stop reminders"))
    await asked.ada.send(asked.channel, share(4))
    await asked.restart(at=EIGHT + DAY - MINUTE)
    await asked.wait_until(EIGHT + DAY + MINUTE)
    assert len(sent(asked)) == 1


async def test_closed_dms_are_not_tried_again_and_the_player_can_find_out_why(asked):
    path = f"/channels/{asked.ada.user.dm_channel.id}/messages"
    asked.env.inject_error("POST", path, status=403, code=50007, times=1)
    await asked.wait_until(EIGHT + MINUTE)
    await asked.ada.send(asked.channel, share(4))
    await asked.restart(at=EIGHT + DAY - MINUTE)
    await asked.wait_until(EIGHT + DAY + MINUTE)
    assert not sent(asked)
    assert "DMs were closed" in text(await asked.slash(asked.ada, "remind"))


async def test_the_zone_is_the_server_s_or_is_asked_for(world):
    assert "Which time zone" in text(await world.slash(world.ada, "remind", time="8pm"))
    await world.slash(world.admin, "setup", timezone="Auckland")
    assert "20:00, Pacific/Auckland" in text(await world.slash(world.ada, "remind", time="8pm"))
    assert "20:00, Europe/Paris" in text(await world.slash(world.ada, "remind", timezone="France"))
