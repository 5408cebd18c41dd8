import asyncio
from datetime import timedelta

import discord

from bot.features.results import importing
from bot.league.admission import Person
from tests.world import START, TODAY, share, text


async def import_sheet(world, *rows, header="player,game,puzzle,score"):
    preview = await world.slash(world.admin, "results import", file=("a.csv", "\n".join([header, *rows]).encode()))
    return await world.admin.click(preview.response, label="Import")


async def test_undo_takes_back_an_import_with_its_names_and_leaves_what_was_pasted(world, monkeypatch):
    monkeypatch.setattr(importing, "FILE_BATCH", 2)
    await world.ada.send(world.channel, share(3))
    report = await import_sheet(world, *(f"{name},wordle,{TODAY},4" for name in ("Cy", "Di", "Ed")))
    assert "undone" in text(await world.admin.click(report.response, label="Undo"))
    assert await world.scores() == {"Ada": 3}
    assert await world.store.players.plain(world.guild.id) == []


async def test_taking_back_a_wrong_import_lets_a_later_one_stand(world):
    wrong = await import_sheet(world, f"Cy,wordle,{TODAY},2", f"Di,wordle,{TODAY},3")
    await import_sheet(world, f"Cy,wordle,{TODAY},5", f"Di,wordle,{TODAY},3")
    await world.admin.click(wrong.response, label="Undo")
    assert await world.scores() == {"Cy": 5, "Di": 3}


async def test_an_admin_can_pick_any_import_of_the_last_thirty_days(world):
    too_old = await import_sheet(world, f"Cy,wordle,{TODAY},2")
    await world.restart(at=START + timedelta(days=2))
    await import_sheet(world, f"Di,wordle,{TODAY},3", f"Di,wordle,{TODAY - 1},3")
    await world.restart(at=START + timedelta(days=31))
    await import_sheet(world, f"Ed,wordle,{TODAY},4")
    assert "Manage Server" in text(await world.slash(world.ada, "results unimport"))
    assert "30 days old" in text(await world.admin.click(too_old.response, label="Undo"))

    listed = await world.slash(world.admin, "results unimport")
    _, earlier = listed.response.components[0]["components"][0]["options"]
    chosen = await world.admin.select(listed.response, [earlier["value"]], custom_id="results.imports")
    assert "A file, on 23 Dec at 07:30 UTC: 2 results for 1 player" in text(chosen)
    await world.admin.click(chosen.response, label="Take it back")
    assert await world.scores() == {"Cy": 2, "Ed": 4}


async def test_a_channel_s_import_can_be_taken_back_and_run_again(world):
    await world.stop()
    paste = await world.ada.send(world.channel, share(3))
    await world.app_posts("**Your group is on a 2 day streak!** Here are yesterday's results:\n3/6: @Cy")
    await world.restart()
    report = await world.slash(world.admin, "results import")
    assert world.reactions(paste) == ["✅"]
    await world.admin.click(report.response, label="Undo")
    assert (await world.scores(), await world.scores(TODAY - 1), world.reactions(paste)) == ({}, {}, [])
    assert "**2** added" in text(await world.slash(world.admin, "results import"))


async def test_a_channel_can_be_read_for_one_game_alone(world):
    await world.stop()
    await world.ada.send(world.channel, share(3) + "\nI solved the 12/21/2026 New York Times Mini Crossword in 0:47!")
    await world.restart()
    row = {"type": 1, "components": [{"type": 2, "style": 2, "label": "Read", "custom_id": "results.history:mini"}]}
    world.env.backend.create_message(world.channel.id, world.env.bot.user.id, "?", components=[row])
    assert "Manage Server" in text(await world.ada.click(world.channel.history()[-1], label="Read"))
    assert "**1** added" in text(await world.admin.click(world.channel.history()[-1], label="Read"))
    assert await world.scores() == {}


async def test_an_export_made_during_a_wrong_claim_does_not_give_both_players_the_history(world):
    await world.seed({"Cy": {TODAY - 1: 3}, world.ada: {TODAY: 2}})
    await world.slash(world.ada, "results claim", name="Cy")
    data, _ = await world.export(world.admin)
    await world.slash(world.admin, "results unclaim", name="Cy")
    report = await world.slash(world.admin, "results import", file=("wordhive.csv", data))
    assert "**0** added · **2** already known" in text(report)
    assert (await world.scores(TODAY - 1), await world.scores()) == ({"Cy": 3}, {"Ada": 2})


async def test_a_name_in_another_case_is_the_player_who_is_already_here(world):
    await import_sheet(world, f"Cy,wordle,{TODAY - 1},4")
    await import_sheet(world, f"CY,wordle,{TODAY},3")
    assert await world.scores() == {"Cy": 3}


async def test_an_import_keeps_only_its_own_server_waiting(world, monkeypatch):
    guild, channel, admin = world.add_guild()
    await world.env.settle()
    await world.seed({"Cy": {TODAY: 3}}, guild=guild)
    data = await (await admin.slash(channel, "results export")).response.attachments[0].read()
    running = world.env.bot.get_cog("Imports")._running
    monkeypatch.setitem(running, world.guild.id, asyncio.Future())
    assert "An import is running" in text(await world.slash(world.admin, "results import", file=("a.csv", data)))
    assert "Import finished" in text(await admin.slash(channel, "results import", file=("a.csv", data)))


async def test_a_file_that_takes_too_long_to_read_is_stopped(world, monkeypatch):
    monkeypatch.setattr(importing, "READING_SECONDS", -1)
    reply = await world.slash(world.admin, "results import", file=("chat.txt", b"1/12/26, 21:05 - Bo: hi"))
    assert "takes too long" in text(reply)


async def test_of_two_stored_names_that_differ_in_case_a_file_s_own_spelling_gets_its_results(world):
    await world.store.players.enrol(world.guild.id, [Person(None, "Cy"), Person(None, "cy")])
    await import_sheet(world, f"Cy,wordle,{TODAY},4")
    assert await world.scores() == {"Cy": 4}


async def test_rows_left_out_above_an_export_s_headings_are_reported_though_it_has_no_preview(world):
    rows = ["Cy,3", "game,puzzle,date,player,score,solved", f"wordle,{TODAY},,Cy,4,true"]
    report = await world.slash(world.admin, "results import", file=("a.csv", "\n".join(rows).encode()))
    assert "I left out the rows above the headings" in text(report)


async def test_a_file_with_no_results_says_so(world):
    reply = await world.slash(world.admin, "results import", file=("chat.txt", b"1/12/26, 21:05 - Bo: hi"))
    assert "no results" in text(reply)


async def test_a_name_that_a_member_goes_by_makes_no_second_player_and_can_be_freed(world):
    await world.ada.send(world.channel, share(3))
    report = await import_sheet(world, f"ada,wordle,{TODAY - 1},4", f"Cy,wordle,{TODAY - 1},5")
    assert "Matched to members by name\nada\n" in text(report)
    assert "Not claimed yet\nCy\n" in text(report)
    assert await world.scores(TODAY - 1) == {"Ada": 4, "Cy": 5}
    await world.slash(world.admin, "results unclaim", name="ada")
    await import_sheet(world, f"ada,wordle,{TODAY - 2},2")
    assert (await world.scores(TODAY - 2), await world.scores()) == ({"ada": 2}, {"Ada": 3})


async def test_a_plain_name_in_a_channel_s_app_recap_is_the_member_who_goes_by_it(world):
    await world.stop()
    await world.app_posts("**Your group is on a 2 day streak!** Here are yesterday's results:\n3/6: @Bo")
    await world.restart()
    assert "**1** added" in text(await world.slash(world.admin, "results import"))
    assert await world.store.players.plain(world.guild.id) == []
    assert await world.scores(TODAY - 1) == {"Bo": 3}


async def test_nothing_is_stored_for_a_claimed_name_whose_player_has_opted_out(world):
    await import_sheet(world, f"Mum,wordle,{TODAY},4")
    await world.slash(world.ada, "results claim", name="Mum")
    await world.ada.click((await world.slash(world.ada, "results forget")).response, label="Delete my data")
    report = await import_sheet(world, f"Mum,wordle,{TODAY - 1},4", "MUM,wordle,2000,4", "ADA,wordle,2001,2")
    assert "3 skipped: the player opted out" in text(report)
    await world.slash(world.admin, "results unclaim", name="Mum")
    assert [await world.scores(n) for n in (TODAY, TODAY - 1, 2000, 2001)] == [{"Mum": 4}, {}, {}, {}]


async def test_a_private_thread_that_the_bot_is_not_in_is_explained_and_its_channel_is_still_read(world):
    as_invited = {world.guild.default_role: discord.PermissionOverwrite(manage_threads=False)}
    channel = world.guild.create_text_channel("plain", overwrites=as_invited)
    world.env.backend.create_thread(channel.id, "secret", world.admin.id, type=12)
    await world.env.settle()
    assert "mention me here" in text(await world.admin.slash(channel.threads[0], "results import"))
    assert "Import finished" in text(await world.admin.slash(channel, "results import"))


async def test_a_second_import_finds_each_name_again_however_it_is_spelled(world):
    rows = [f"{name},wordle,{TODAY},4" for name in ("Zoë 🌻", "'7", "C\\y", "O'Di")]
    await import_sheet(world, *rows)
    assert "**0** added · **4** already known" in text(await import_sheet(world, *rows))
