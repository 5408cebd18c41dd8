import csv
import io
import json
from dataclasses import replace
from datetime import timedelta
from pathlib import Path

import pytest

from tests.world import START, TODAY, control, share, text

CHAT = ("chat.txt", f"12/21/26, 7:05 AM - Sam: {share(3)}\n12/21/26, 7:06 AM - Mum: {share(5)}\n".encode())


async def import_chat(world):
    return await world.slash(world.admin, "results import", file=CHAT)


async def forget(world, player):
    await player.click((await world.slash(player, "results forget")).response, label="Delete my data")


async def tick(player, question):
    [menu] = question.response.components[0]["components"]
    return await player.select(question.response, [menu["options"][0]["value"]], custom_id=menu["custom_id"])


async def everything(store):
    tables = [table for (table,) in await store.db.rows("SELECT name FROM sqlite_master WHERE type = 'table'")]
    return {table: await store.db.rows(f"SELECT * FROM {table}") for table in tables}


async def test_forget_asks_first(world):
    await world.ada.send(world.channel, share(3))
    question = await world.slash(world.ada, "results forget")
    assert "backups keep a copy for up to 30 days" in text(question)
    await world.ada.click(question.response, label="Keep it")
    assert await world.scores() == {"Ada": 3}


async def test_a_namesake_s_forget_leaves_the_imported_name_alone(world):
    await import_chat(world)
    sam = world.member("Sam")
    question = await world.slash(sam, "results forget")
    [option] = question.response.components[0]["components"][0]["options"]
    assert (option["label"], option.get("default", False)) == ("Sam · 1 result", False)
    await sam.click(question.response, label="Delete my data")
    assert await world.scores() == {"Sam": 3, "Mum": 5}
    assert "**2** already known · **0** skipped" in text(await import_chat(world))
    assert not world.said()


async def test_a_name_that_is_kept_out_for_a_namesake_s_sake_can_be_let_in(world):
    await forget(world, world.member("Sam"))
    assert "Opted out\nSam\nIf one is somebody else" in text(await import_chat(world))
    assert "no results" in text(await world.slash(world.bo, "results unclaim", name="Sam"))
    await world.slash(world.admin, "results unclaim", name="Sam")
    await import_chat(world)
    assert await world.scores() == {"Sam": 3, "Mum": 5}


@pytest.mark.parametrize("how", ["claimed", "ticked"])
async def test_a_name_vanishes_with_its_taker_and_an_admin_can_bring_it_back(world, how):
    await import_chat(world)
    taker = world.member("Mum Jones")
    if how == "claimed":
        await world.slash(taker, "results claim", name="Mum")
    question = await world.slash(taker, "results forget")
    if how == "ticked":
        question = await tick(taker, question)
    assert "**Mum** (1 result)" in text(question)
    await taker.click(question.response, label="Delete my data")
    assert await world.scores() == {"Sam": 3}
    assert "**Mum**" in text(world.said()[0])
    assert "/results unclaim" in text(world.said()[0])

    await world.seed({"Mum": {TODAY - 1: 2}})
    assert await world.scores(TODAY - 1) == {}
    assert "no results" in text(await world.slash(world.bo, "results claim", name="Mum"))
    assert not await world.bo.autocomplete(world.channel, "results unclaim", "name", "")
    await world.restart(at=START + timedelta(days=29))
    [choice] = await world.admin.autocomplete(world.channel, "results unclaim", "name", "")
    assert "1 result" in text(await world.slash(world.admin, "results unclaim", name=choice["value"]))
    assert (await world.scores(), await world.scores(TODAY - 1)) == ({"Sam": 3, "Mum": 5}, {})
    assert await world.store.players.opted_out(world.guild.id, taker.id)


async def test_after_thirty_days_forget_has_left_no_trace_and_nothing_brings_them_back(world):
    await world.seed({"Ada Quill": {TODAY - 5: 4}})
    await world.slash(world.ada, "results claim", name="Ada Quill")
    paste = await world.ada.send(world.channel, share(3))
    await world.ada.click((await world.slash(world.ada, "bee", letters="ifmduhe")).response, label="Hint")
    await forget(world, world.ada)
    ignored = await world.ada.send(world.channel, share(3, TODAY - 1))
    assert world.reactions(paste) == world.reactions(ignored) == []

    await world.restart(at=START + timedelta(days=30, minutes=1))
    await world.app_posts("**Your group is on a 2 day streak!** Here are yesterday's results:\n3/6: @Ada")
    await world.seed({"Ada Quill": {TODAY - 5: 4}})
    await world.slash(world.admin, "results import")
    stored = await everything(world.store)
    assert "Ada" not in str(stored)
    assert not stored["shares"] + stored["pastes"]


async def test_a_forgotten_name_is_in_none_of_the_database_s_files(world):
    zed = world.member("Zebediah")
    await zed.send(world.channel, share(3))
    await forget(world, zed)
    files = list(Path().glob("wordhive.db*"))
    assert len(files) == 3
    assert not [file for file in files if b"Zebediah" in file.read_bytes()]


async def test_the_copy_holds_every_row_that_forget_deletes(world):
    await import_chat(world)
    await world.slash(world.ada, "results claim", name="Mum")
    for guesses in (4, 2):
        await world.ada.send(world.channel, share(guesses))
    await world.ada.send(world.channel, share(6, TODAY - 1))
    await world.slash(world.ada, "results remove", puzzle=str(TODAY - 1))
    await world.ada.click((await world.slash(world.ada, "bee", letters="ifmduhe")).response, label="Hint")

    question = await world.slash(world.ada, "results forget")
    sheet, rest = (await world.ada.click(question.response, label="Get a copy")).response.attachments
    rows = csv.DictReader(io.StringIO((await sheet.read()).decode("utf-8-sig")))
    assert [(row["player"], row["score"]) for row in rows] == [("Ada", "4"), ("Ada", "2"), ("Mum", "5")]

    before = await everything(world.store)
    await world.ada.click(question.response, label="Delete my data")
    await world.store.players.drop_hidden(world.env.now())
    after = await everything(world.store)
    gone = {table: len(rows) - len(after[table]) for table, rows in before.items() if len(rows) > len(after[table])}
    del gone["pastes"]  # Where the ticks were.
    assert {table: len(rows) for table, rows in json.loads(await rest.read()).items()} == gone
    assert gone.keys() >= {"shares", "removals", "names", "bee_plays"}


async def test_someone_who_has_left_can_be_forgotten_from_a_dm(world):
    user = world.env.create_user("Cy")
    other, elsewhere, _ = world.add_guild()
    await world.guild.add_member(user).send(world.channel, share(3))
    await other.add_member(user).send(elsewhere, share(3))
    world.guild.remove_member(user)

    places = await user.slash("results forget")
    question = await user.select(places.response, [str(world.guild.id)], custom_id=control(places, "results.forget"))
    assert "1 result" in text(question)
    await user.click(question.response, label="Delete my data")
    assert await world.scores() == {}
    assert await world.store.personal.scopes(user.id) == [other.id]


async def test_hints_taken_in_a_dm_can_be_forgotten_there(world):
    user = world.env.create_user("Cy")
    await user.click((await user.slash("bee", letters="ifmduhe")).response, label="Hint")
    await user.click((await user.slash("results forget")).response, label="Delete my data")
    assert "no data of yours" in text(await user.slash("results forget"))
    assert str(user.id) not in str(await everything(world.store))


@pytest.mark.parametrize("command", ["import", "unimport", "export", "remove", "submit", "rejoin"])
async def test_the_other_commands_say_in_a_dm_that_they_need_a_server(world, command):
    assert "only in a server" in text(await world.env.create_user("Cy").slash(f"results {command}"))


async def test_someone_who_opted_out_is_told_how_to_rejoin_and_not_to_paste(world):
    await forget(world, world.ada)
    await world.ada.send(world.channel, share(3, 1500))
    assert not world.said()
    form = await world.slash(world.ada, "results submit")
    for reply in (
        await world.ada.submit_modal(form, {"share": share(3)}),
        await world.slash(world.ada, "results export"),
        await world.slash(world.ada, "stats"),
    ):
        assert "/results rejoin" in text(reply)


async def test_after_rejoining_what_was_deleted_stays_deleted(world):
    old = await world.ada.send(world.channel, share(3, TODAY - 1))
    await forget(world, world.ada)
    await world.slash(world.ada, "results rejoin")
    await world.ada.send(world.channel, share(4))
    assert "1 skipped: deleted by its player" in text(await world.slash(world.admin, "results import"))
    await world.bo.context_menu(world.channel, "Record result", old)
    assert (await world.scores(TODAY - 1), await world.scores()) == ({}, {"Ada": 4})


async def test_opting_out_does_not_silence_a_name_that_someone_else_has_claimed(world):
    await world.seed({"Bo": {TODAY - 5: 3}})
    await world.slash(world.ada, "results claim", name="Bo")
    await forget(world, world.bo)
    await world.seed({"Bo": {TODAY: 4}})
    assert await world.scores() == {"Ada": 4}


async def test_someone_known_only_from_the_app_s_card_leaves_the_live_board(world):
    settings = await world.store.guilds.get(world.guild.id)
    await world.store.guilds.save(replace(settings, live_channel_id=world.channel.id))
    await world.bo.send(world.channel, share(3))
    await world.app_posts("Ada was playing", launcher=world.ada)
    await world.env.advance_time(60)
    assert "Ada" in text(world.said()[0])
    await forget(world, world.ada)
    await world.env.advance_time(60)
    assert "Ada" not in text(world.said()[0])


async def test_after_rejoining_a_player_s_own_copy_can_be_imported(world):
    await world.seed({"Mum": {TODAY: 5, TODAY - 1: 2}})
    await world.slash(world.ada, "results claim", name="Mum")
    question = await world.slash(world.ada, "results forget")
    sheet, _ = (await world.ada.click(question.response, label="Get a copy")).response.attachments
    copy = ("wordhive.csv", await sheet.read())
    await world.ada.click(question.response, label="Delete my data")
    assert "2 skipped: the player opted out" in text(await world.slash(world.admin, "results import", file=copy))
    await world.slash(world.ada, "results rejoin")
    assert await world.scores() == {}
    assert "**2** added" in text(await world.slash(world.admin, "results import", file=copy))
    assert list((await world.scores()).values()) == [5]

    assert "2 results" in text(await world.slash(world.admin, "results unclaim", name="Mum"))
    assert await world.scores() == {"Mum": 5}
