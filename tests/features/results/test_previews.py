from datetime import date, timedelta

import pytest

from bot.games import GAMES
from tests.readers.saving import xlsx
from tests.world import START, TODAY, share, text


async def upload(world, sheet, name="scores.csv"):
    return await world.slash(
        world.admin, "results import", file=(name, sheet.encode() if isinstance(sheet, str) else sheet)
    )


def parts(reply):
    return [part for row in reply.response.components for part in row["components"]]


async def pick(world, reply, placeholder, choice):
    """Choose an option by the start of its label, or a member."""
    [menu] = [part for part in parts(reply) if part.get("placeholder", "").startswith(placeholder)]
    if isinstance(choice, str):
        choice = next(option["value"] for option in menu["options"] if option["label"].strip("“").startswith(choice))
    return await world.admin.select(reply.response, [choice], custom_id=menu["custom_id"])


async def say_column(world, reply, column, role):
    return await pick(world, await pick(world, reply, "Correct a column", column), "What is in", role)


async def press(world, reply, label="Import"):
    return await world.admin.click(reply.response, label=label)


def can_import(reply):
    return not next(part for part in parts(reply) if part.get("label") == "Import").get("disabled")


async def test_a_sheet_is_shown_as_it_was_read_and_nothing_is_stored_until_import_is_pressed(world):
    preview = await upload(world, "Date,Cy,Di,Word\n2026-12-20,3,X,plant\n2026-12-21,4,9,crane")
    for shown in (
        "**3 results**",
        "Wordle",
        "Cy, Di",
        "20 Dec 2026 to 21 Dec 2026",
        "Di · Wordle 2,010 · X/6",
        "“Word”",
    ):
        assert shown in text(preview)
    assert "Line 3, under Di: A score in Wordle is 1 to 6" in text(preview)
    assert await world.store.players.plain(world.guild.id) == []
    assert "**3** added" in text(await press(world, preview))
    assert await world.scores() == {"Cy": 4}


async def test_cancel_stores_nothing_and_forgets_the_file(world):
    await press(world, await upload(world, "Date,Cy\n2026-12-21,3"), "Cancel")
    assert (await world.scores(), await world.store.db.rows("SELECT * FROM drafts")) == ({}, [])


async def test_menus_name_the_columns_of_a_sheet_with_no_headings(world):
    preview = await upload(world, "2026-12-21,plant,Cy,4,12")
    assert not can_import(preview)
    preview = await say_column(world, preview, "column 3", "The player")
    preview = await say_column(world, preview, "column 4", "The score")
    await press(world, preview)
    assert await world.scores() == {"Cy": 4}


async def test_a_column_can_be_left_out(world):
    preview = await upload(world, "Date,Cy,Coffees\n2026-12-21,3,2")
    await press(world, await say_column(world, preview, "Coffees", "Nothing"))
    assert await world.scores() == {"Cy": 3}


async def test_a_sheet_that_names_no_game_and_no_player_asks_for_both(world):
    preview = await upload(world, "Date,Score\n2026-12-21,40428")
    assert "Which game" in text(preview)
    while "TimeGuessr" not in str(parts(preview)):
        preview = await pick(world, preview, "Which game", "More games")
    preview = await pick(world, preview, "Which game", "TimeGuessr")
    assert "Whose results" in text(preview)
    assert not can_import(preview)
    await press(world, await pick(world, preview, "Whose results", world.bo))
    assert await world.scores(START.date(), GAMES["timeguessr"]) == {"Bo": 40428}


async def test_a_text_file_asks_whose_shares_they_are(world):
    preview = await upload(world, f"{share(3, TODAY - 1)}\n\n{share(5)}", "notes.txt")
    assert not can_import(preview)
    await press(world, await pick(world, preview, "Whose results", world.ada))
    assert (await world.scores(TODAY - 1), await world.scores()) == ({"Ada": 3}, {"Ada": 5})


async def test_a_workbook_offers_its_sheets(world):
    book = xlsx({"Rules": [["Be nice"]], "Wordle": [["Date", "Cy"], [START.date(), 3]]})
    await press(world, await pick(world, await upload(world, book, "league.xlsx"), "Which sheet", "Read: Wordle"))
    assert await world.scores() == {"Cy": 3}


@pytest.mark.parametrize("header", ["Date,Game,Name,Score", "date,game,player,score,solved,puzzle"])
async def test_a_date_that_could_be_either_way_round_is_asked_about(world, header):
    preview = await upload(world, f"{header}\n05/12/2026,Wordle,Cy,3")
    assert not can_import(preview)
    await press(world, await press(world, preview, "Day first"))
    assert await world.scores(date(2026, 12, 5)) == {"Cy": 3}


async def test_the_admin_can_say_that_hours_are_minutes(world):
    preview = await upload(world, "Date,Cy\n2026-12-21,1:05:00", "crossword.csv")
    assert "· 1:05:00" in text(preview)
    await press(world, await press(world, preview, "It means 1 min 5 s"))
    assert await world.scores(START.date(), GAMES["crossword"]) == {"Cy": 65}


async def test_a_preview_and_its_choices_survive_a_restart(world):
    preview = await pick(world, await upload(world, "Date,Guesses\n2026-12-21,3"), "Whose results", world.bo)
    await world.restart(at=START + timedelta(hours=1))
    await press(world, preview)
    assert await world.scores() == {"Bo": 3}


async def test_an_old_preview_says_that_it_has_expired(world):
    preview = await upload(world, "Date,Cy\n2026-12-21,3")
    await world.restart(at=START + timedelta(hours=13))
    assert "expired" in text(await press(world, preview))
    assert await world.scores() == {}


async def test_a_long_sheet_is_previewed_in_part_and_imported_whole(world, monkeypatch):
    monkeypatch.setattr("bot.features.results.import_views.MOST_PREVIEWED", 2)
    preview = await upload(world, "Date,Cy,Di,Ed\n2026-12-21,3,4,5")
    assert "The rest is imported too" in text(preview)
    assert "**3** added" in text(await press(world, preview))


async def test_a_preview_fits_in_a_message_and_keeps_names_as_text(world):
    names = [f"@everyone **{n}** {'_' * 70}" for n in range(60)]
    rows = [",".join([f"2026-12-{day}", *["3", "*" * 300] * 30]) for day in (19, 20)]
    preview = await upload(world, "\n".join([",".join(["Date", *names]), *rows]))
    assert "@everyone" not in text(preview)
    assert len(preview.response.embeds[0]) <= 6000
    assert all(len(field.value) <= 1024 for field in preview.response.embeds[0].fields)


async def test_a_second_score_for_a_player_s_day_is_shown_as_skipped_as_the_import_will_skip_it(world):
    preview = await upload(world, "Date,Name,Guesses\n2026-12-21,Cy,3\n2026-12-21,Cy,5\n2026-12-21,Cy,3")
    assert "**1 result**" in text(preview)
    assert "1 skipped: a second, different result" in text(preview)
    assert "**1** added · **1** already known · **1** skipped" in text(await press(world, preview))


async def test_a_wrong_column_that_stops_the_reading_can_still_be_corrected(world, monkeypatch):
    monkeypatch.setattr("bot.readers.files.MOST_PLAYERS", 1)
    preview = await upload(world, "Date,Name,Friend,Guesses\n2026-12-20,plant,Cy,3\n2026-12-21,crane,Cy,4")
    assert "Check its player column" in text(preview)
    assert not can_import(preview)
    await press(world, await say_column(world, preview, "Friend", "The player"))
    assert await world.scores() == {"Cy": 4}
