from dataclasses import replace

import pytest

from bot.features.results import ticks
from tests.world import share, text


async def change(world, **settings):
    await world.store.guilds.save(replace(await world.store.guilds.get(world.guild.id), **settings))


async def test_a_share_that_takes_over_gets_the_tick(world):
    wrong, right = [await world.ada.send(world.channel, share(guesses)) for guesses in (5, 3)]
    assert world.reactions(right) == []
    await world.ada.delete(wrong)
    assert world.reactions(right) == ["✅"]


async def test_a_bare_score_keeps_its_tick_only_if_the_full_share_agrees(world):
    agreeing, differing = [await player.send(world.channel, "Wordle 2,011 4/6") for player in (world.ada, world.bo)]
    await world.ada.send(world.channel, share(4))
    await world.bo.send(world.channel, share(3))
    assert (world.reactions(agreeing), world.reactions(differing)) == (["✅"], [])


async def test_a_feat_s_reaction_comes_and_goes_with_the_tick(world):
    ace = await world.ada.send(world.channel, share(1))
    assert world.reactions(ace) == ["✅", "🎯"]
    removal = await world.slash(world.ada, "results remove")
    assert world.reactions(ace) == []
    await world.ada.click(removal.response, label="Undo")
    assert world.reactions(ace) == ["✅", "🎯"]
    await world.ada.edit(ace, share(2))
    assert world.reactions(ace) == ["✅"]


async def test_a_feat_gets_only_its_tick_where_feats_are_off(world):
    await change(world, feats=False)
    assert world.reactions(await world.ada.send(world.channel, share(1))) == ["✅"]


async def test_with_reactions_off_a_tick_still_comes_off(world):
    paste = await world.ada.send(world.channel, share(3))
    await change(world, reactions=False)
    assert "Removed" in text(await world.slash(world.ada, "results remove"))
    assert world.reactions(paste) == []


@pytest.mark.parametrize(("status", "restarts"), [(429, False), (503, False), (503, True)])
async def test_a_tick_that_fails_is_tried_again_until_it_is_there(world, monkeypatch, status, restarts):
    monkeypatch.setattr(ticks, "RETRY_SECONDS", [100])  # simcord waits out a shorter sleep in real time.
    world.env.inject_error("PUT", "/channels/*/reactions/*", status=status, times=2)
    paste = await world.ada.send(world.channel, share(3))
    await world.env.advance_time(110)
    assert world.reactions(paste) == []
    await (world.restart() if restarts else world.env.advance_time(100))
    assert world.reactions(paste) == ["✅"]
