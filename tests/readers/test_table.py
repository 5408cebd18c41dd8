import csv
import io
import re
from datetime import UTC, date, datetime

import pytest
from hypothesis import example, given
from hypothesis import strategies as st

from bot.features.results.exporting import write_csv
from bot.games import GAMES, Result
from bot.games.lessons import MOST_TAUGHT, taught
from bot.games.teaching import learn
from bot.readers.entry import Entry
from bot.readers.files import read_history
from bot.text import clean_name

NOW = datetime(2026, 12, 25, tzinfo=UTC)
HEADER = "game,puzzle,date,player_id,player,score,solved,hard,source,grid,rank,lesson,claimed_name"
MINI = Result("mini", date(2026, 12, 5), 47)
ENTRIES = [
    Entry(900000000000000001, "Zoë", Result("wordle", date(2026, 12, 1), 2, True, True, "bybbb/ggggg"), "paste"),
    Entry(None, "=SUM(A1)", Result("wordle", date(2026, 12, 2), None, False), "recap"),
    Entry(None, "Quill, Ada", MINI, "whatsapp"),
    Entry(2, "Otter", Result("bee", date(2026, 12, 6), 91, rank="Queen Bee"), "form"),
]
EXPORT = f"""{HEADER}
wordle,1991,2026-12-01,discord:900000000000000001,Zoë,2,true,true,paste,bybbb/ggggg,,,
wordle,1992,2026-12-02,,'=SUM(A1),,false,false,recap,,,,
mini,,2026-12-05,,"Quill, Ada",47,true,false,whatsapp,,,,
bee,,2026-12-06,discord:2,Otter,91,true,false,form,,Queen Bee,,
"""


def read(text, encoding="utf-8"):
    return list(read_history("results.csv", text.encode(encoding), NOW))


def outcomes(*rows):
    return [entry.outcome for entry in read("\n".join([HEADER, *rows]))]


def resave(change=lambda row: row, **dialect):
    text = io.StringIO()
    csv.writer(text, **dialect).writerows(map(change, csv.reader(EXPORT.splitlines())))
    return text.getvalue()


def test_the_export_is_what_excel_expects():
    assert write_csv(ENTRIES) == EXPORT.replace("\n", "\r\n").encode("utf-8-sig")


@pytest.mark.parametrize(
    ("text", "encoding"),
    [
        pytest.param(EXPORT.replace(",lesson,claimed_name", "").replace(",,\n", "\n"), "utf-8", id="as first released"),
        pytest.param(EXPORT.replace("\nmini", f"\n\ufeff{HEADER}\nmini"), "utf-8", id="two files joined"),
        pytest.param(resave(delimiter=";"), "cp1252", id="semicolons"),
        pytest.param(resave(delimiter="\t"), "utf-16", id="unicode text"),
        pytest.param(resave(lambda row: [*row[::-1], "a\nnote"]), "utf-8", id="columns moved and added"),
        pytest.param(f"sep=,\nOur scores,,\n\n{EXPORT},,,\n", "utf-8", id="title and empty rows"),
        pytest.param(EXPORT.replace("player_id", "Player ID").replace("true", "WAHR"), "utf-8", id="respelled"),
        pytest.param(EXPORT.replace("1991", '"1,991"').replace("47", "47.00"), "utf-8", id="formatted numbers"),
        pytest.param(re.sub(r"2026-12-0(.)", r"12/\1/26", EXPORT), "utf-8", id="US dates"),
        pytest.param(
            EXPORT.replace("mini", '"mini').replace('"Quill, Ada"', '""Quill, Ada""').replace("app,,,,", 'app,,,,"'),
            "utf-8",
            id="a row in one cell",
        ),
    ],
)
def test_the_export_is_read_back_after_a_spreadsheet_has_saved_it(text, encoding):
    assert read(text, encoding) == ENTRIES


@given(st.text("=+-@' 1e.a\",;é🌻").map(clean_name).filter(bool))
@example("007")
@example("TRUE")
def test_any_name_stays_text_and_comes_back_the_same(name):
    entries = [Entry(None, name, MINI, "csv")]
    text = write_csv(entries).decode("utf-8-sig")
    cell = next(csv.DictReader(io.StringIO(text)))["player"]
    assert not cell.startswith(tuple("=+-@"))
    assert not cell.isdigit()
    assert read(text) == entries


@pytest.mark.parametrize(
    "cell", ["2026/12/5", "2026-12-05 00:00:00", "20261205", "46361", "5-Dec-26", '"Saturday, December 5, 2026"']
)
def test_a_date_with_one_reading_is_read(cell):
    assert outcomes(f"mini,,{cell},,Bo,47") == [MINI]


@pytest.mark.parametrize(
    ("cell", "witness"),
    [
        ("12/5/26", "wordle,1991,12/1/26,,Bo,3"),
        ("05.12.2026", "mini,,20.12.2026,,Bo,47"),
        ("26-12-05", "wordle,1991,26-12-01,,Bo,3"),
    ],
)
def test_other_rows_show_whether_the_day_or_the_month_is_first(cell, witness):
    assert outcomes(f"mini,,{cell},,Bo,47", witness)[0] == MINI


def test_rows_that_disagree_about_the_order_leave_it_unclear():
    refusal, *_ = outcomes("mini,,5/12/26,,Bo,47", "mini,,20/12/26,,Bo,47", "mini,,12/20/26,,Ada,47")
    assert refusal.label == "ambiguous date"


def test_a_puzzle_number_needs_no_date_and_an_unknown_source_is_csv():
    assert read(f"{HEADER}\nWordle,1991,#####,,Bo,X,,,email") == [
        Entry(None, "Bo", Result("wordle", date(2026, 12, 1), None, False), "csv")
    ]


@pytest.mark.parametrize(
    ("row", "cause"),
    [
        ("Total,,,,,12", "no game called “Total”"),
        ("wordle,1991,,9.00E+17,Bo,3", "player_id"),
        ("wordle,1991,,,,3", "needs a player"),
        ("wordle,1.99E+03,,,Bo,3", "whole number"),
        ("wordle,999999999,,,Bo,3", "no Wordle with that number"),
        ("wordle,2030,,,Bo,3", "not out yet"),
        ("wordle,1991,,,Bo,8", "1 to 6"),
        ("wordle,1991,,,Bo,", "score is missing"),
        ("wordle,1991,,,Bo,3,false", "disagrees"),
        ("wordle,1991,,,Bo,3,maybe", "true or false"),
        ("wordle,1991,,,Bo,3,true,false,,ggggg", "too few rows"),
        ("connections,0,,,Bo,0", "began on 2023-06-12"),
        ("connections,9,,,Bo,1,,,,yyyy/gggg/bbbb/pppp", "number of mistakes"),
        ("strands,9,,,Bo,1,,,,wsww", "number of hints"),
        ("bee,,2026-12-05,,Bo,91", "rank"),
        ("mini,,soon,,Bo,47", "cannot be read"),
        ("mini,,05/12/2026,,Bo,47", "12 May 2026 or 5 December 2026"),
    ],
)
def test_a_bad_row_is_refused_by_line_and_the_rest_are_kept(row, cause):
    refusal, kept = outcomes(row, "mini,,2026-12-05,,Bo,47")
    assert refusal.reason.startswith("Line 2: ")
    assert cause in refusal.reason
    assert kept == MINI


def test_an_unclosed_quote_swallows_no_row():
    assert outcomes('mini,,2026-12-05,,"Bo,47', "mini,,2026-12-05,,Ada,47") == [MINI, MINI]


def lesson(name="Birdle"):
    return taught(learn(f"{name} #709 - 2.5/10", "2.5", date(2026, 12, 1)))


def export(game, *scores):
    results = [Result(game.key, date(2026, 12, day), score) for day, score in enumerate(scores, 1)]
    return write_csv([Entry(None, "Bo", result, "csv") for result in results], GAMES.including(game)), results


@pytest.mark.parametrize("delimiter", ",;\t")
def test_a_taught_game_and_its_fractions_reach_a_server_that_lacks_it(delimiter):
    data, results = export(lesson(), 2.5, 2.125, 0.125, 7)
    rows = csv.reader(data.decode("utf-8-sig").splitlines())
    if delimiter == ";":
        rows = ([*row[:5], row[5].replace(".", ","), *row[6:]] for row in rows)
    csv.writer(text := io.StringIO(), delimiter=delimiter).writerows(rows)
    history = read_history("wordhive.csv", text.getvalue().encode(), NOW)
    assert [entry.outcome for entry in history] == results
    assert [game.lesson for game in history.taught] == [lesson().lesson]


def test_a_number_that_could_be_a_fraction_or_thousands_is_not_guessed():
    [entry] = read("game;date;player;score\nmini;2026-12-05;Bo;1.234")
    assert "could be 1.234 or 1234" in entry.outcome.reason


def test_a_game_that_the_server_taught_too_is_not_taught_again():
    own = taught(lesson().learned, key="once-called-otherwise")
    history = read_history("wordhive.csv", export(lesson(), 3)[0], NOW, GAMES.including(own))
    assert [entry.outcome.game for entry in history] == [own.key]
    assert history.taught == []


@pytest.mark.parametrize(
    ("data", "others", "cause"),
    [
        (export(lesson(), 3)[0], MOST_TAUGHT, "no room for Birdle"),
        (export(lesson(), 3)[0].replace(b"lines", b"lies"), 0, "damaged"),
        (export(lesson(), 3)[0].replace(b",3,", b",lots,"), 0, "A score in Birdle"),
    ],
    ids=["no room", "damaged", "no result"],
)
def test_a_row_that_cannot_count_teaches_nothing(data, others, cause):
    games = GAMES.including(*(lesson(f"Birdle{chr(97 + n)}") for n in range(others)))
    history = read_history("wordhive.csv", data, NOW, games)
    [entry] = history
    assert cause in entry.outcome.reason
    assert history.taught == []


@pytest.mark.parametrize(
    "sheet",
    [
        "game,puzzle,date,player,solved,score\ntimeguessr,,2026-12-20,Bo,true,40,428",
        "Date,Ada Timeguessr,Bo Timeguessr\n2026-12-20,40,428,35000",
    ],
)
def test_a_number_that_its_comma_splits_into_two_cells_is_reported_and_not_counted(sheet):
    [entry] = read_history("results.csv", sheet.encode(), NOW)
    assert "If 40,428 is one number" in entry.outcome.reason
    mended, *_ = read_history("results.csv", sheet.replace("40,428", "40428").encode(), NOW)
    assert mended.outcome.score == 40428


@pytest.mark.parametrize("ditto", ['""""', "〃", "”"])
def test_a_ditto_mark_is_not_a_player(ditto):
    sheet = f"Date,Name,Guesses\n2026-12-19,Bo,3\n2026-12-20,{ditto},4"
    _, entry = read_history("results.csv", sheet.encode(), NOW)
    assert "needs a player" in entry.outcome.reason
