from datetime import timedelta

import pytest

from bot.features.results import recorder
from tests.world import START, TODAY, share, text


@pytest.mark.parametrize("status", [429, 503])
async def test_a_failed_catch_up_is_retried_and_the_daily_post_waits_for_it(world, monkeypatch, status):
    monkeypatch.setattr(recorder, "RETRY_SECONDS", [100] * 5)  # simcord waits out a shorter sleep in real time.
    await world.slash(world.admin, "setup", time="8:00")
    await world.ada.send(world.channel, share(3, TODAY - 1))
    await world.stop()
    await world.bo.send(world.channel, share(4, TODAY - 1))
    await world.wait_until(START.replace(hour=8, minute=5))
    world.env.inject_error("GET", "/channels/*/messages", status=status, times=2)
    await world.restart()
    assert not world.said()
    await world.wait_until(START.replace(hour=8, minute=9))
    [post] = world.said()
    assert "Bo" in text(post)
    assert not post.edited_at


async def test_a_channel_that_keeps_failing_holds_back_the_post_for_only_so_long(world, monkeypatch):
    monkeypatch.setattr(recorder, "RETRY_SECONDS", [100] * 5)
    await world.ada.send(world.channel, share(3))
    world.env.inject_error("GET", "/channels/*/messages", status=503, times=None)
    await world.restart()
    assert world.env.bot.behind == {world.guild.id}
    await world.wait_until(START + timedelta(minutes=15))
    assert not world.env.bot.behind


async def test_edits_and_deletions_made_while_offline_are_noticed(world):
    edited, deleted = [await player.send(world.channel, share(5)) for player in (world.ada, world.bo)]
    mended = await world.admin.send(world.channel, share(4).replace("4/6", "3/6"))
    await world.stop()
    await world.wait_until(START + timedelta(hours=1))
    await world.ada.edit(edited, share(4))
    await world.bo.delete(deleted)
    again = await world.bo.send(world.channel, share(2))
    await world.admin.edit(mended, share(4))
    await world.restart(at=START + timedelta(hours=5))
    assert await world.scores() == {"Ada": 4, "Bo": 2, "Admin": 4}
    assert world.reactions(again) == world.reactions(mended) == ["✅"]
    assert len(world.said()) == 1


async def test_a_deletion_while_offline_takes_no_result_that_could_not_be_pasted_again(world):
    paste = await world.ada.send(world.channel, share(5, TODAY - 1))
    await world.stop()
    await world.ada.delete(paste)
    await world.restart(at=START + timedelta(days=2))
    assert await world.scores(TODAY - 1) == {"Ada": 5}


@pytest.mark.parametrize(("offline", "players"), [(False, 2), (True, 4)])
async def test_a_purge_is_not_taken_for_deletions_at_the_next_start(world, offline, players):
    pastes = [await world.member(f"Player {n}").send(world.channel, share(3)) for n in range(players)]
    if offline:
        await world.stop()
    world.env.backend.bulk_delete_messages(world.channel.id, [message.id for message in pastes])
    await world.env.settle()
    await world.restart()
    assert (len(await world.scores()), world.said()) == (players, [])


@pytest.mark.parametrize("chat_between", [False, True])
async def test_two_players_who_delete_their_shares_while_the_bot_is_down_lose_their_results(world, chat_between):
    adas = await world.ada.send(world.channel, share(3))
    if chat_between:
        await world.admin.send(world.channel, "nice")
    bos = await world.bo.send(world.channel, share(4))
    await world.stop()
    await world.ada.delete(adas)
    await world.bo.delete(bos)
    await world.restart()
    await world.restart()
    assert await world.scores() == {}
    assert len(world.said()) == (not chat_between)  # It could have been a purge.
    for notice in world.said():
        assert text(notice).startswith("Pastes by Ada, Bo were deleted")
        assert "Manage Server" in text(await world.ada.click(notice, label="Undo"))
        await world.admin.click(notice, label="Undo")
        assert "4/6 counts for Bo" in text(world.said()[0])
        assert await world.scores() == {"Ada": 3, "Bo": 4}


async def test_a_paste_further_back_than_the_bot_looks_is_not_taken_for_deleted(world, monkeypatch):
    monkeypatch.setattr(recorder, "MOST_MESSAGES_BACK", 2)
    await world.ada.send(world.channel, share(3))
    await world.admin.send(world.channel, "chat")
    deleted = await world.admin.send(world.channel, share(2))
    await world.bo.send(world.channel, share(4))
    await world.stop()
    await world.admin.delete(deleted)
    await world.restart()
    assert await world.scores() == {"Ada": 3, "Bo": 4}
