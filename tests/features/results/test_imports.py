from datetime import timedelta

from bot.features.results import importing
from tests.world import START, TODAY, control, share, text


async def import_sheet(world, *rows, header="player,game,puzzle,score"):
    return await world.slash(world.admin, "results import", file=("a.csv", "\n".join([header, *rows]).encode()))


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


async def test_a_sheet_without_names_asks_whose_it_is_and_needs_no_second_upload(world):
    question = await import_sheet(world, "2026-12-21,3", header="Date,Guesses")
    assert "Whose results" in text(question)
    report = await world.admin.select(question.response, [world.bo], custom_id=control(question, "results.whose"))
    assert "took these to be Wordle" in text(report)
    assert await world.scores() == {"Bo": 3}


async def test_a_question_about_a_sheet_does_not_outlast_a_restart(world):
    question = await import_sheet(world, "2026-12-21,3", header="Date,Guesses")
    await world.restart()
    answer = await world.admin.select(question.response, [world.bo], custom_id=control(question, "results.whose"))
    assert "Import it again" in text(answer)


async def test_a_channel_can_be_read_for_one_game_alone(world):
    await world.stop()
    await world.ada.send(world.channel, share(3) + "\nI solved the 12/21/2026 New York Times Mini Crossword in 0:47!")
    await world.restart()
    row = {"type": 1, "components": [{"type": 2, "style": 2, "label": "Read", "custom_id": "results.history:mini"}]}
    world.env.backend.create_message(world.channel.id, world.env.bot.user.id, "?", components=[row])
    assert "Manage Server" in text(await world.ada.click(world.channel.history()[-1], label="Read"))
    assert "**1** added" in text(await world.admin.click(world.channel.history()[-1], label="Read"))
    assert await world.scores() == {}
