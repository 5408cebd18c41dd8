from dataclasses import replace
from datetime import timedelta

import pytest

from bot.features.results import receipts
from bot.games import GAMES
from tests.world import START, TODAY, share, text

CONNECTIONS = GAMES["connections"]
ROWS = ["🟨🟨🟨🟨", "🟩🟩🟩🟩", "🟦🟦🟦🟦", "🟪🟪🟪🟪"]


def connections(*rows):
    return "\n".join(["Connections", f"Puzzle #{CONNECTIONS.number(START.date())}", *rows])


async def test_replace_corrects_the_game_that_clashed_and_moves_the_tick(world):
    await world.ada.send(world.channel, share(4))
    wrong = await world.ada.send(world.channel, connections("🟨🟩🟨🟨", *ROWS))
    right = await world.ada.send(world.channel, connections(*ROWS))
    assert "Manage Server" in text(await world.bo.click(world.said()[0], label="Replace it with this one"))
    await world.ada.click(world.said()[0], label="Replace it with this one")
    assert (await world.scores(), await world.scores(START.date(), CONNECTIONS)) == ({"Ada": 4}, {"Ada": 0})
    assert (world.reactions(wrong), world.reactions(right)) == ([], ["✅"])

    assert "Manage Server" in text(await world.bo.click(world.said()[0], label="Undo"))
    await world.ada.click(world.said()[0], label="Undo")
    assert await world.scores(START.date(), CONNECTIONS) == {"Ada": 1}
    assert (world.reactions(wrong), world.reactions(right)) == (["✅"], [])


async def test_replace_loses_nothing_if_its_paste_has_been_deleted(world):
    await world.ada.send(world.channel, share(4))
    await world.ada.delete(await world.ada.send(world.channel, share(3)))
    assert "Paste it again" in text(await world.ada.click(world.said()[0], label="Replace it with this one"))
    assert await world.scores() == {"Ada": 4}


async def test_replace_spares_a_second_paste_of_the_right_result(world):
    pastes = [await world.ada.send(world.channel, share(guesses)) for guesses in (5, 4, 4)]
    for objection in world.said():
        assert "4/6 counts" in text(await world.ada.click(objection, label="Replace it with this one"))
    assert [world.reactions(paste) for paste in pastes] == [[], ["✅"], ["✅"]]


async def test_removing_by_a_claimed_name_says_whose_result_went(world):
    await world.seed({"Mum": {TODAY: 3}})
    await world.ada.send(world.channel, share(5))
    await world.slash(world.ada, "results claim", name="Mum")
    assert "5/6 for Ada" in text(await world.slash(world.admin, "results remove", name="Mum"))


async def test_a_form_s_result_can_replace_a_paste(world):
    await world.ada.send(world.channel, share(4))
    receipt = await world.ada.submit_modal(await world.slash(world.ada, "results submit"), {"share": share(3)})
    await world.ada.click(receipt.response, label="Replace it with this one")
    assert await world.scores() == {"Ada": 3}


async def test_a_removal_takes_the_tick_and_undo_brings_back_both(world):
    paste = await world.ada.send(world.channel, share(4))
    removal = await world.slash(world.ada, "results remove")
    assert "Removed Wordle 2,011: 4/6" in text(removal)
    assert world.reactions(paste) == []
    await world.restart()
    await world.ada.click(removal.response, label="Undo")
    assert (await world.scores(), world.reactions(paste)) == ({"Ada": 4}, ["✅"])


@pytest.mark.parametrize("note", [" phew", "\nphew"])
async def test_adding_a_note_to_a_bare_score_keeps_it_without_comment(world, note):
    paste = await world.ada.send(world.channel, "Wordle 2,011 4/6")
    await world.ada.edit(paste, "Wordle 2,011 4/6" + note)
    assert (await world.scores(), world.reactions(paste), world.said()) == ({"Ada": 4}, ["✅"], [])


async def test_an_edit_that_loses_a_row_keeps_the_result_and_says_so(world):
    paste = await world.ada.send(world.channel, connections(*ROWS))
    await world.ada.edit(paste, connections(*ROWS[:2]))
    assert (await world.scores(START.date(), CONNECTIONS), world.reactions(paste)) == ({"Ada": 0}, ["✅"])
    assert "still counts" in text(world.said()[0])


async def test_editing_a_share_away_takes_its_result_and_its_tick(world):
    paste = await world.ada.send(world.channel, share(4))
    await world.ada.edit(paste, "Sorry, that was my brother's Wordle")
    assert (await world.scores(), world.reactions(paste)) == ({}, [])


async def test_a_slip_in_one_game_does_not_stop_another_being_edited_out(world):
    paste = await world.ada.send(world.channel, f"{share(4)}\n{connections(*ROWS)}")
    await world.ada.edit(paste, connections(*ROWS[:2]))
    assert (await world.scores(), await world.scores(START.date(), CONNECTIONS)) == ({}, {"Ada": 0})


async def test_a_result_can_be_withdrawn_for_as_long_as_it_can_be_added(world):
    await world.restart(at=START.replace(hour=13))
    await world.ada.delete(await world.ada.send(world.channel, share(5, TODAY - 1)))
    await world.ada.send(world.channel, share(3, TODAY - 1))
    assert (await world.scores(TODAY - 1), world.said()) == ({"Ada": 3}, [])


async def test_an_admin_can_accept_a_late_paste_and_a_note_does_not_unsettle_it(world):
    late = await world.ada.send(world.channel, share(3, 1500))
    [refusal] = world.said()
    for player in (world.ada, world.bo):
        assert "Manage Server" in text(await player.click(refusal, label="Count it anyway (admins)"))
    await world.admin.click(refusal, label="Count it anyway (admins)")
    await world.ada.edit(late, share(3, 1500) + "\nthanks!")
    assert (await world.scores(1500), world.reactions(late), len(world.said())) == ({"Ada": 3}, ["✅"], 1)


async def test_a_paste_edited_to_an_old_puzzle_and_then_accepted_counts_once(world):
    paste = await world.ada.send(world.channel, share(3))
    await world.ada.edit(paste, share(3, 1500))
    await world.admin.click(world.said()[0], label="Count it anyway (admins)")
    assert (await world.scores(1500), await world.scores(), world.reactions(paste)) == ({"Ada": 3}, {}, ["✅"])


async def test_record_result_accepts_a_late_paste_only_from_an_admin(world):
    await world.restart(reads_messages=False)
    late = await world.ada.send(world.channel, share(3, 1500))
    assert "an admin can accept it" in text(await world.ada.context_menu(world.channel, "Record result", late))
    assert await world.scores(1500) == {}
    await world.admin.context_menu(world.channel, "Record result", late)
    assert await world.scores(1500) == {"Ada": 3}


async def test_a_forward_counts_once_its_sender_says_that_it_is_theirs(world):
    other, elsewhere, _ = world.add_guild()
    original = await other.add_member(world.ada.user).send(elsewhere, share(3))
    forward = await world.ada.forward(original, world.channel)
    [question] = world.said()
    assert "doesn't say who played" in text(question)
    for someone_else in (world.bo, world.admin):
        assert "paste your share" in text(await someone_else.click(question, label="It's mine"))
        await someone_else.context_menu(world.channel, "Record result", forward)
    assert await world.scores() == {}
    await world.ada.click(question, label="It's mine")
    assert (await world.scores(), world.reactions(forward)) == ({"Ada": 3}, ["✅"])


async def test_a_deleted_record_channel_is_announced_and_recording_goes_on(world):
    only = world.guild.create_text_channel("only")
    panel = await world.slash(world.admin, "setup")
    await world.admin.select(panel.response, [only], custom_id="setup.record")
    await world.env.bot.get_channel(only.id).delete()
    await world.env.settle()
    await world.restart(at=START + timedelta(minutes=1))
    await world.ada.send(world.channel, share(3))
    assert await world.scores() == {"Ada": 3}
    assert len([message for message in world.said() if "was deleted" in text(message)]) == 1


@pytest.mark.parametrize(("right", "typo"), [("Wordle", "Wordl"), ("2,011", "2,01"), ("Wordle 2,011 3/6", "oops")])
async def test_a_typo_in_an_edit_keeps_the_result_and_says_so(world, right, typo):
    paste = await world.ada.send(world.channel, share(3))
    await world.ada.edit(paste, share(3).replace(right, typo))
    assert (await world.scores(), world.reactions(paste)) == ({"Ada": 3}, ["✅"])
    assert "3/6 still counts" in text(world.said()[0])


async def test_deleting_every_copy_of_a_replacement_brings_back_what_it_replaced(world):
    first, second, copy = [await world.ada.send(world.channel, share(guesses)) for guesses in (5, 3, 3)]
    await world.ada.click(world.said()[0], label="Replace it with this one")
    await world.ada.delete(second)
    assert await world.scores() == {"Ada": 3}
    await world.ada.delete(copy)
    assert (await world.scores(), world.reactions(first)) == ({"Ada": 5}, ["✅"])


@pytest.mark.parametrize("puzzle", [TODAY + 1, TODAY - 1])
async def test_remove_with_no_puzzle_takes_the_latest_result_and_names_it(world, puzzle):
    await world.slash(world.admin, "setup", timezone="London")
    await world.seed({world.ada: {puzzle - 1: 2, puzzle: 5}, world.bo: {TODAY: 4}})
    assert f"Removed Wordle {puzzle:,}: 5/6" in text(await world.slash(world.ada, "results remove"))
    assert "no result for Wordle to remove" in text(await world.slash(world.admin, "results remove"))


async def test_a_late_paste_is_told_that_an_admin_can_count_it(world):
    await world.ada.send(world.channel, share(3, 1500))
    assert "An admin can still count it" in text(world.said()[0])


async def test_a_reply_that_meets_a_rate_limit_is_sent_later(world, monkeypatch):
    monkeypatch.setattr(receipts, "RETRY_SECONDS", [100])
    world.env.inject_error("POST", "/channels/*/messages", status=429)
    await world.ada.send(world.channel, share(3, 1500))
    await world.env.advance_time(100)
    assert "too late" in text(world.said()[0])


@pytest.mark.parametrize("how", ["deleted", "edited away", "deleted offline"])
@pytest.mark.parametrize(("late_days", "days_later", "left"), [(5, 5, {}), (0, 2, {"Ada": 3})])
async def test_withdrawing_follows_the_server_s_rule_for_late_results(world, how, late_days, days_later, left):
    await world.store.guilds.save(replace(await world.store.guilds.get(world.guild.id), late_days=late_days))
    paste = await world.ada.send(world.channel, share(3))
    if how == "deleted offline":
        await world.stop()
    world.jump_to(START + timedelta(days=days_later))
    await (world.ada.edit(paste, "never mind") if how == "edited away" else world.ada.delete(paste))
    if how == "deleted offline":
        await world.restart()
    assert await world.scores() == left
