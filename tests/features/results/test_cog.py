import asyncio
import json
import zipfile
from datetime import timedelta
from io import BytesIO

import pytest

from bot.features.results import exporting, importing
from bot.readers import files
from tests.cases import CASES_FOLDER
from tests.world import START, TODAY, share, text

CHATS = CASES_FOLDER / "whatsapp"
EXPECTED = json.loads((CHATS / "expected.json").read_text("utf-8"))


async def import_chat(world, name="android_us_12h.txt"):
    return await world.slash(world.admin, "results import", file=(name, (CHATS / name).read_bytes()))


async def test_the_form_and_the_menu_work_without_the_message_content_intent(world):
    await world.restart(reads_messages=False)
    form = await world.slash(world.ada, "results submit")
    assert "Recorded Wordle 2,011: 3/6" in text(await world.ada.submit_modal(form, {"share": share(3)}))
    message = await world.bo.send(world.channel, share(4))
    assert await world.scores() == {"Ada": 3}
    await world.ada.context_menu(world.channel, "Record result", message)
    await world.bo.edit(message, share(4) + " phew")
    assert await world.scores() == {"Ada": 3, "Bo": 4}
    assert "Message Content" in text(await world.slash(world.ada, "help"))
    assert "Message Content" in text(await world.slash(world.admin, "results import"))


async def test_the_form_says_when_it_finds_no_result(world):
    form = await world.slash(world.ada, "results submit")
    assert "no result" in text(await world.ada.submit_modal(form, {"share": "hello"}))


async def test_a_removed_message_stays_out_and_a_corrected_paste_counts(world):
    await world.ada.send(world.channel, share(5))
    data, _ = await world.export(world.admin)
    await world.slash(world.ada, "results remove")
    assert "removed earlier" in text(await world.slash(world.admin, "results import"))
    await world.slash(world.admin, "results import", file=("old.csv", data))
    assert await world.scores() == {}
    await world.ada.send(world.channel, share(4))
    assert await world.scores() == {"Ada": 4}


async def test_acting_for_others_needs_manage_server(world):
    await world.ada.send(world.channel, share(5))
    await import_chat(world)
    for command, options in [
        ("results remove", {"player": world.ada}),
        ("results remove", {"name": "Ada Quill"}),
        ("results claim", {"name": "Bo", "player": world.ada}),
        ("results import", {}),
    ]:
        refusal = await world.slash(world.bo, command, **options)
        assert refusal.ephemeral
        assert "Manage Server" in text(refusal)
    await world.slash(world.admin, "results remove", player=world.ada, puzzle=str(TODAY))
    assert await world.scores() == {}


@pytest.mark.parametrize("name", EXPECTED["files"])
async def test_a_whatsapp_export_imports_and_importing_twice_changes_nothing(world, name):
    assert "**5** added · **1** already known" in text(await import_chat(world, name))
    first = await world.export(world.admin)
    assert "**0** added · **6** already known" in text(await import_chat(world, name))
    assert await world.export(world.admin) == first
    assert await world.scores(1991) == {"Ada Quill": 3, "Bo": None}


async def test_a_phone_number_is_never_stored_and_can_still_be_claimed(world):
    report = text(await import_chat(world))
    assert "•••0100" in report
    assert "555" not in report + str(await world.store.players.names(world.guild.id))
    await world.slash(world.bo, "results claim", name="+1 555-0100")
    assert (await world.scores(1992))["Bo"] == 4


async def test_a_claim_is_announced_and_an_admin_can_undo_it_with_nothing_lost(world):
    await world.seed({world.ada: {1991: 6}})
    await import_chat(world)
    choices = await world.ada.autocomplete(world.channel, "results claim", "name", "qui")
    claim = await world.slash(world.ada, "results claim", name=choices[0]["value"])
    assert not claim.ephemeral
    assert await world.scores(1991) == {"Ada": 3, "Bo": None}  # One result each: the one with a grid.
    assert "already claimed" in text(await world.slash(world.bo, "results claim", name="ada quill"))
    assert "Manage Server" in text(await world.slash(world.bo, "results unclaim", name="Ada Quill"))
    assert "**0** added" in text(await import_chat(world))
    await world.slash(world.admin, "results unclaim", name="Ada Quill")
    assert await world.scores(1991) == {"Ada Quill": 3, "Ada": 6, "Bo": None}


async def test_an_export_is_ones_own_without_manage_server(world):
    assert "no results" in text(await world.slash(world.ada, "results export"))
    for player in (world.ada, world.bo):
        await player.send(world.channel, share(7))
    _, [row] = await world.export(world.ada)
    assert list(row.values())[:9] == [
        "wordle",
        "2011",
        "2026-12-21",
        f"discord:{world.ada.id}",
        "Ada",
        "",
        "false",
        "false",
        "paste",
    ]
    assert len((await world.export(world.admin))[1]) == 2


async def test_export_then_import_into_an_empty_guild_gives_the_same_boards(world, monkeypatch):
    monkeypatch.setattr("bot.store.results.PAGE", 2)
    await import_chat(world)
    await world.seed({"=cmd()": {2000: 3}, world.ada: {2000: 4, 2001: 7}})
    await world.seed({world.bo: {1280: 2}}, "connections")
    data, rows = await world.export(world.admin)
    assert not any(row["player"].startswith("=") for row in rows)
    _, channel, admin = world.add_guild()
    await admin.slash(channel, "results import", file=("wordhive.csv", data))
    for game in ("wordle", "connections"):
        boards = [
            await who.slash(where, "leaderboard", period="all", game=game)
            for who, where in ((admin, channel), (world.admin, world.channel))
        ]
        assert text(boards[0]) == text(boards[1])


async def test_an_export_too_large_for_discord_is_zipped(world):
    await world.seed({world.ada: dict.fromkeys(range(1000, 1200), 4)})
    file = await exporting.export_csv(world.store, world.guild.id, None, limit=5000)
    assert file.name == "wordhive.zip"
    assert zipfile.ZipFile(BytesIO(file.data)).read("wordhive.csv").count(b"\n") == 201


async def test_a_file_past_the_limit_is_refused(world, monkeypatch):
    monkeypatch.setattr(files, "MAX_BYTES", 100)
    assert "over the limit" in text(await import_chat(world))


async def test_an_import_that_outlives_its_token_reports_in_the_channel(world, monkeypatch):
    await world.ada.send(world.channel, share(3))
    record = importing.record_readings

    async def slowly(*arguments):
        await asyncio.sleep(0.01)  # For the command to be deferred.
        world.env.backend.advance_clock(16 * 60)
        return await record(*arguments)

    monkeypatch.setattr("bot.ui.answer.PATIENCE", 0)
    monkeypatch.setattr(importing, "record_readings", slowly)
    await world.slash(world.admin, "results import")
    assert "Import finished" in text(world.said()[-1])


@pytest.mark.parametrize("offline", [False, True])
async def test_a_guilds_data_goes_thirty_days_after_the_bot_is_removed(world, offline):
    kept, *_ = world.add_guild()
    await world.seed({"Cy": {TODAY: 2}}, guild=kept)
    await world.ada.send(world.channel, share(3))
    if offline:
        await world.stop()
    world.env.backend.remove_guild(world.guild.id)
    await world.restart()
    await world.restart(at=START + timedelta(days=29))
    assert await world.scores() == {"Ada": 3}
    await world.restart(at=START + timedelta(days=30, minutes=1))
    assert await world.store.db.rows("SELECT guild_id FROM players UNION SELECT guild_id FROM shares") == [(kept.id,)]


async def test_what_is_imported_during_a_wrong_claim_goes_back_with_the_name(world):
    await world.seed({"Cy": {TODAY - 5: 3}, world.ada: {TODAY: 2}})
    await world.slash(world.ada, "results claim", name="Cy")
    await world.seed({"Cy": {TODAY: 4}})
    assert await world.scores() == {"Ada": 2}
    await world.slash(world.admin, "results unclaim", name="Cy")
    assert await world.scores() == {"Ada": 2, "Cy": 4}
