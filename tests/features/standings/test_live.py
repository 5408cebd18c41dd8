import asyncio

import pytest

from tests.features.standings.test_delivery import DAY, EIGHT, MINUTE, YESTERDAY, pass_through, posted, press
from tests.world import START, TODAY, share, text


async def turn_on(world):
    await press(world, "Turn live board on")


@pytest.fixture
async def live(world):
    await turn_on(world)
    await world.ada.send(world.channel, share(4))
    return world


def boards(world):
    return [message for message in world.said() if message.embeds and "so far" in message.embeds[0].title]


async def a_minute_passes(world):
    await world.wait_until(world.env.now() + MINUTE)


async def test_there_is_none_until_it_is_turned_on(world):
    await world.ada.send(world.channel, share(4))
    await a_minute_passes(world)
    assert not world.said()


async def test_it_comes_with_the_first_result_and_has_links_and_a_review(live):
    [board] = boards(live)
    assert "**4/6** Ada" in text(board)
    buttons = board.components[0].children
    assert any("nytimes.com" in (button.url or "") for button in buttons)
    assert (await live.ada.click(board, label="Review")).modal


async def test_once_it_is_turned_off_no_other_comes(live):
    await press(live, "Turn live board off")
    await live.restart(at=START + DAY)
    await live.bo.send(live.channel, share(5, TODAY + 1))
    assert len(boards(live)) == 1


async def test_with_no_zone_set_a_group_ahead_of_utc_gets_its_own_day_s(world):
    await turn_on(world)
    await world.restart(at=START.replace(hour=19))
    await world.ada.send(world.channel, share(4, TODAY + 1))
    [board] = boards(world)
    assert "Tuesday 22 December" in text(board)


async def test_it_shows_today_s_puzzle_of_a_game_that_turns_on_another_continent(world):
    await world.slash(world.admin, "setup", time="9pm", timezone="Auckland")
    await turn_on(world)
    await world.restart(at=START.replace(hour=19))  # Tuesday's breakfast there, and Monday in California.
    await world.ada.send(world.channel, "Queens #965 | 1:23")
    [board] = boards(world)
    assert "Tuesday 22 December" in text(board)
    assert "Queens #965**\n**1:23** Ada" in text(board)
    assert "1:23" in text(await world.bo.click(board, label="All scores"))


async def test_a_burst_of_pastes_makes_one_edit(live):
    for n in range(8):
        await live.member(f"Player{n}").send(live.channel, share(3))
    await a_minute_passes(live)
    [board] = boards(live)
    assert "Player0" in text(board)
    assert len([call for call in live.env.http_requests if call.method == "PATCH"]) == 1


async def test_it_survives_a_restart_and_each_day_has_its_own(live):
    await live.restart()
    await live.bo.send(live.channel, share(3))
    await a_minute_passes(live)
    await live.restart(at=START + DAY)
    assert len(boards(live)) == 1
    await live.bo.send(live.channel, share(5, TODAY + 1))
    monday, tuesday = map(text, boards(live))
    assert "**3/6** Bo" in monday
    assert "**5/6** Bo" in tuesday


async def test_a_deleted_board_comes_back_with_the_next_result(live):
    live.env.backend.delete_message(live.channel.id, boards(live)[0].id)
    await live.bo.send(live.channel, share(3))
    await a_minute_passes(live)
    [board] = boards(live)
    assert "Ada" in text(board)


async def test_a_crash_between_sending_and_recording_does_not_double_it(world, monkeypatch):
    async def die(*_):
        raise asyncio.CancelledError

    await turn_on(world)
    with monkeypatch.context() as patch:
        patch.setattr(world.store.live_boards, "done", die)
        await world.ada.send(world.channel, share(4))
    await world.restart(at=START + 10 * MINUTE)
    assert len(boards(world)) == 1


@pytest.mark.logs_errors
async def test_a_failing_board_does_not_hold_back_the_daily_post(live):
    await live.slash(live.admin, "setup", time="8am", timezone="UTC")
    live.env.inject_error("PATCH", f"/channels/{live.channel.id}/messages/*", status=503, times=None)
    await live.bo.send(live.channel, share(3))
    await live.bo.send(live.channel, share(3, YESTERDAY))
    await pass_through(live, EIGHT)
    assert posted(live) == [YESTERDAY]
