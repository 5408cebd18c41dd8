from datetime import date, timedelta

import discord
import pytest

from bot.features.results import recorder
from bot.games import GAMES
from tests.world import START, TODAY, control, share, text

BEE = "https://www.nytimes.com/badges/games/v1/bee.html?d=2026-12-20&l=idefhmu&p={}&r={}"


async def test_a_paste_is_recorded_for_its_guild_and_acknowledged(world):
    message = await world.ada.send(world.channel, share(3))
    _, elsewhere, stranger = world.add_guild()
    await stranger.send(elsewhere, share(2))
    assert await world.scores() == {"Ada": 3}
    assert world.reactions(message) == ["✅"]
    assert not world.said()


async def test_several_games_in_one_message_all_count(world):
    await world.ada.send(world.channel, share(4) + "\nI solved the 12/21/2026 New York Times Mini Crossword in 0:47!")
    assert await world.scores() == {"Ada": 4}
    assert await world.scores(date(2026, 12, 21), GAMES["mini"]) == {"Ada": 47}


async def test_a_paste_in_a_thread_counts(world):
    thread = await world.env.bot.get_channel(world.channel.id).create_thread(
        name="x", type=discord.ChannelType.public_thread
    )
    await world.ada.send(world.channel.threads[0], share(3))
    await world.stop()
    world.env.backend.create_message(thread.id, world.bo.id, share(4))
    await world.restart()
    assert await world.scores() == {"Ada": 3, "Bo": 4}


@pytest.mark.parametrize("chat", ["Wordle was rough today", "Archive March 3, 2025\n" + share(3, 1353)])
async def test_chat_gets_silence(world, chat):
    message = await world.ada.send(world.channel, chat)
    assert not world.reactions(message)
    assert not world.said()


@pytest.mark.parametrize(("bad", "why"), [(share(3, 1500), "too late"), (share(4).replace("4/6", "3/6"), "row")])
async def test_a_share_that_cannot_count_is_told_why(world, bad, why):
    message = await world.ada.send(world.channel, bad)
    assert why in text(world.said()[0])
    assert not world.reactions(message)


async def test_the_first_result_stands(world):
    await world.ada.send(world.channel, share(5))
    await world.ada.send(world.channel, share(2))
    assert await world.scores() == {"Ada": 5}
    assert "first one counts" in text(world.said()[0])


async def test_the_first_of_two_in_one_message_stands(world):
    await world.ada.send(world.channel, f"{share(5)}\n\n{share(2)}")
    assert await world.scores() == {"Ada": 5}
    assert "only the first" in text(world.said()[0])


async def test_a_fuller_share_and_a_higher_bee_replace_the_first_without_comment(world):
    for message in (
        f"Wordle {TODAY} 4/6",
        share(3),
        BEE.format(60, "Amazing"),
        BEE.format(91, "Genius"),
        BEE.format(70, "Amazing"),
    ):
        await world.ada.send(world.channel, message)
    assert await world.scores() == {"Ada": 3}
    assert await world.scores(date(2026, 12, 20), GAMES["bee"]) == {"Ada": 91}
    assert not world.said()


async def test_editing_a_share_updates_it(world):
    message = await world.ada.send(world.channel, share(5))
    await world.ada.edit(message, share(4))
    assert await world.scores() == {"Ada": 4}
    await world.ada.edit(message, share(4, TODAY - 1))
    assert (await world.scores(), await world.scores(TODAY - 1)) == ({}, {"Ada": 4})


async def test_a_refused_edit_keeps_the_result(world):
    message = await world.ada.send(world.channel, share(5))
    await world.ada.edit(message, share(5).replace("5/6", "2/6"))
    assert await world.scores() == {"Ada": 5}
    assert len(world.said()) == 1


async def test_deleting_a_share_removes_it_only_while_another_could_be_pasted(world):
    adas, bos = [await player.send(world.channel, share(3)) for player in (world.ada, world.bo)]
    await world.ada.delete(adas)
    await world.restart(at=START + timedelta(days=3))
    await world.bo.edit(bos, "never mind")
    await world.bo.delete(bos)
    assert await world.scores() == {"Bo": 3}


async def test_deleting_one_of_two_copies_keeps_the_result(world):
    first = await world.ada.send(world.channel, share(3))
    await world.ada.send(world.channel, share(3))
    await world.ada.delete(first)
    assert await world.scores() == {"Ada": 3}


async def test_a_purge_erases_nothing(world):
    messages = [await player.send(world.channel, share(3)) for player in (world.ada, world.bo)]
    world.env.backend.bulk_delete_messages(world.channel.id, [message.id for message in messages])
    await world.env.settle()
    assert len(await world.scores()) == 2


async def test_missed_shares_are_judged_by_when_they_were_sent_and_answered_once(world):
    await world.ada.send(world.channel, share(3))
    await world.stop()
    missed = await world.bo.send(world.channel, share(4))
    await world.admin.send(world.channel, share(4, 1500))
    await world.restart(at=START + timedelta(days=5))
    await world.restart()
    assert await world.scores() == {"Ada": 3, "Bo": 4}
    assert world.reactions(missed) == ["✅"]
    assert len(world.said()) == 1


@pytest.mark.parametrize("failures", [1, 2], ids=["at the next result", "at the next start"])
async def test_a_failed_catch_up_keeps_its_place_and_tries_again(world, monkeypatch, failures):
    monkeypatch.setattr(recorder, "RETRY_SECONDS", [100])  # simcord waits out a shorter sleep in real time.
    await world.ada.send(world.channel, share(3))
    await world.stop()
    await world.bo.send(world.channel, share(4))
    world.env.inject_error("GET", "/channels/*/messages", status=503, times=failures)
    await world.restart()
    await world.admin.send(world.channel, share(5))
    if failures == 2:
        await world.restart()
    assert await world.scores() == {"Ada": 3, "Bo": 4, "Admin": 5}


async def test_deleting_a_wrong_paste_lets_the_right_one_stand(world):
    wrong = await world.ada.send(world.channel, share(5))
    await world.ada.send(world.channel, share(3))
    await world.ada.delete(wrong)
    assert await world.scores() == {"Ada": 3}


async def test_editing_an_old_share_into_another_puzzle_does_not_count_twice(world):
    message = await world.ada.send(world.channel, share(5))
    await world.restart(at=START + timedelta(days=40))
    await world.ada.edit(message, share(4, TODAY - 1))
    assert (await world.scores(), await world.scores(TODAY - 1)) == ({}, {"Ada": 4})


async def test_what_was_pasted_where_recording_was_off_stays_out_when_it_is_back_on(world):
    await world.ada.send(world.channel, share(3))
    panel = await world.slash(world.admin, "setup")
    menu = control(panel, "setup.record")
    await world.admin.select(panel.response, [world.guild.create_text_channel("only")], custom_id=menu)
    await world.bo.send(world.channel, share(4))
    await world.admin.select(panel.response, [], custom_id=menu)
    await world.restart()
    assert await world.scores() == {"Ada": 3}


async def test_setup_can_limit_the_channel_and_turn_off_reactions_and_games(world):
    other = world.guild.create_text_channel("chat")
    panel = await world.slash(world.admin, "setup")
    await world.admin.select(panel.response, [world.channel], custom_id=control(panel, "setup.record"))
    await world.admin.select(panel.response, ["wordle"], custom_id=control(panel, "setup.games"))
    await world.admin.click(panel.response, label="Turn reactions off")
    await world.bo.send(other, share(2))
    message = await world.ada.send(world.channel, share(3) + "\n" + BEE.format(91, "Genius"))
    assert await world.scores() == {"Ada": 3}
    assert not await world.scores(date(2026, 12, 20), GAMES["bee"])
    assert not world.reactions(message)
    assert "only in" in text(await world.bo.slash(other, "help"))


@pytest.mark.logs_errors
async def test_a_full_disk_is_reported_and_never_acknowledged(world):
    await world.store.db.write("PRAGMA max_page_count = 1")
    await world.store.db.write(
        "CREATE TEMP TRIGGER big BEFORE INSERT ON shares "
        "BEGIN INSERT INTO bee_letters (scope, day, letters) VALUES (1, 1, zeroblob(99999)); END"
    )
    message = await world.ada.send(world.channel, share(3))
    assert not world.reactions(message)
    assert "disk that holds the database is full" in text(world.said()[0])
    assert await world.scores() == {}
