import json
from datetime import UTC, date, datetime

import pytest

from bot.games import Refusal
from bot.league.admission import Person
from bot.readers.entry import WHOSE, Choices
from bot.readers.files import read_history
from tests.cases import CASES_FOLDER

NOW = datetime(2026, 12, 25, tzinfo=UTC)
DAY = date(2026, 12, 1)  # Wordle 1,991.
ADA, BO = ("Ada", "wordle", DAY, 3), ("Bo", "wordle", DAY, None)
MISREADS = [json.loads(line) for line in (CASES_FOLDER / "misreads.jsonl").read_bytes().splitlines()]
# What the cases put in words.
IN_WORDS = {
    "refused, without advice about Wordle": ["Line 2: The score is missing."],
    "1 skipped: unknown game": ["Line 2: This server has no game called “Game”."],
    "2 Wordle results": [("ada", "wordle", date(2022, 4, 17), 4), ("bo", "wordle", date(2022, 4, 19), None)],
    "a Wordle result for A and for B": [("A", "wordle", date(2026, 1, 30), 3), ("B", "wordle", date(2026, 1, 30), 4)],
}


def read(text, name="scores.csv", encoding="utf-8", **choices):
    return read_history(name, text.encode(encoding, "replace"), NOW, choices=Choices(**choices))


def found(history):
    return [
        one.reason if isinstance(one := entry.outcome, Refusal) else (entry.name, one.game, one.day, one.score)
        for entry in history
    ]


@pytest.mark.parametrize("case", [case for case in MISREADS if "file" in case], ids=lambda case: case["kind"])
def test_files_that_people_really_bring_are_read(case):
    expect = case["expect"]
    if expect == "a question about whose results these are":
        assert read(case["text"], case["file"]).question == WHOSE
    elif isinstance(expect, str):
        assert found(read(case["text"], case["file"])) == IN_WORDS[expect]
    else:
        result = ("Ada", expect["game"], date.fromisoformat(case["posted"]), expect["score"])
        assert found(read(case["text"], case["file"])) == [result]


@pytest.mark.parametrize(
    "text",
    [
        "name,puzzle_number,guesses\nAda,1991,3\nBo,1991,7",
        "Wordle #,Who,Tries,Score\n1991,Ada,3/6,4\n1991,Bo,X/6,0",
        "Timestamp,Your name,How many guesses?\n2026/12/01 9:05:00 AM,Ada,3\n2026/12/01 9:06:00 AM,Bo,Failed",
        "playerName,wordleNumber,numGuesses,won\nAda,1991,3,yes\nBo,1991,6,no",
        "Datum;Spieler;Versuche\n2026-12-01;Ada;3\n2026-12-01;Bo;X",
        "id,date,name,score\n501,2026-12-01,Ada,3\n502,2026-12-01,Bo,7",
        "Game,Player,Score\n1991,Ada,3\n1991,Bo,7",
        "Day,Puzzle,Player,Score\n2026-12-01,Wordle,Ada,3\n2026-12-01,Wordle,Bo,7",
        "Wordle,Word,Ada,Bo,Cy,Average,Winner\n1991,plant,3,7,-,5,Ada",
        "Family league\n,Ada,Bo,Min,Max\n2026-12-01,3,X,3,7",
        "Date,Game,Ada's score,Bo's score\n2026-12-01,Wordle,3,X",
        "Date,Ada Wordle,Wordle (Bo)\n2026-12-01,3,X",
        "Date,Time,Name,NYT Wordle\n2026-12-01,10:31,Ada,3\n2026-12-01,10:32,Bo,7",
        "Date,Time,Ada,Bo,Ada wins\n2026-12-01,10:31,3,7,1",
        "Date,Puzzle,Name,Score\n2026-12-01,PLANT,Ada,3\n2026-12-01,PLANT,Bo,7",
        "Date,Puzzle,Name,Score\n2026-12-01,1,Ada,3\n2026-12-01,1,Bo,7",
        "Name,1991,1992,Total\nAda,3,,3\nBo,7,,7",
        "Friends,2026-12-01,2026-12-02\nAda,3,\nBo,7,",
    ],
)
def test_a_groups_own_sheet_is_read_in_its_own_words_and_shape(text):
    assert found(read(text)) == [ADA, BO]


def test_a_sheet_may_have_a_column_for_each_game():
    text = "Date,Wordle #,Name,Wordle,Mini time,Connections\n2026-12-01,1991,Ada,3,1:39,0"
    assert found(read(text)) == [ADA, ("Ada", "mini", DAY, 99), ("Ada", "connections", DAY, 0)]


def test_a_mini_that_a_spreadsheet_saved_as_hours_is_read_as_minutes():
    text = "Date,Ada,Bo\n2026-12-01,01:39:00,12:47:00 AM"
    assert [score for *_, score in found(read(text, "mini.csv"))] == [99, 47]


@pytest.mark.parametrize(("minutes", "scores"), [(None, [3900, 2700]), (False, [3900, 2700]), (True, [65, 45])])
@pytest.mark.parametrize(
    "text",
    ["Date,Ada,Bo\n2026-12-01,1:05:00,0:45:00", "Date,Game,Ada,Bo\n2026-12-01,NYT Crossword,1:05:00,0:45:00"],
)
def test_a_crossword_takes_hours_unless_the_admin_says_otherwise(text, minutes, scores):
    name = "scores.csv" if "Game" in text else "crossword.csv"
    assert [score for *_, score in found(read(text, name, minutes=minutes))] == scores


def test_times_are_read_as_people_type_them_and_a_dot_is_not_taken_for_a_record():
    history = read("Date,Ada,Bo,Cy,Di\n2026-12-01,:47,1m 39s,47.0,1.3", "mini.csv")
    *times, unclear = found(history)
    assert [score for *_, score in times] == [47, 99, 47]
    assert unclear == "Line 2, under Di: If 1.3 is minutes and seconds, write it as 1:30."


def test_a_players_column_is_read_even_if_half_of_it_is_excuses():
    assert found(read("Date,Ada\n2026-12-01,3\n2026-12-02,on holiday"))[0] == ADA


def test_a_time_is_the_score_where_there_is_no_other():
    assert found(read("Date,Game,Name,Time\n2026-12-01,NYT Mini Crossword,Ada,1:39")) == [("Ada", "mini", DAY, 99)]


@pytest.mark.parametrize(
    ("text", "question"),
    [
        ("Date,Sets,Reps\n2026-12-01,3,10\n2026-12-02,4,12", "Which game"),
        ("date,Ada,Bo\n2026-12-01,0:47,1:02", "Which game"),
        ("id,Ada,Bo\n1,3,4\n2,4,4", "holds the date"),
        ("date,name,word\n2026-12-01,Bo,plant", "holds the score"),
        ("date,Sam,Sam\n2026-12-01,3,4", "headed “Sam”"),
    ],
)
def test_what_cannot_be_guessed_is_asked_and_nothing_is_read(text, question):
    assert question in (history := read(text)).question
    assert found(history) == []


def test_a_player_may_be_called_max_or_bee():
    assert [name for name, *_ in found(read("Date,Max,Bee\n2026-12-01,3,4"))] == ["Max", "Bee"]


@pytest.mark.parametrize("note", ['"', '"oops', '5" tall', '"two\nlines, no more"', '"a, b"'])
@pytest.mark.parametrize("row", ["{day},Ada,3,{note}", "{day},{note},Ada,3", "{note},{day},Ada,3"])
@pytest.mark.parametrize("noted", [(1,), (1, 2), (1, 3), (3,)])
def test_no_note_swallows_a_row(note, row, noted):
    rows = [row.format(day=f"2026-12-0{day}", note=note if day in noted else "") for day in (1, 2, 3)]
    header = row.format(day="Date", note="Notes").replace("Ada,3", "Name,Guesses")
    assert found(read("\n".join([header, *rows]))) == [("Ada", "wordle", date(2026, 12, day), 3) for day in (1, 2, 3)]


@pytest.mark.parametrize(
    ("text", "last"),
    [
        ("Date,Ada\n2026-12-01,3\n\nDate,Cy,Ada\n2026-12-02,4,", "Cy"),
        ("Name,1991\nAda,3\nName,1992\nBo,4", "Bo"),
        ("Date,Name,Score\n2026-12-01,Ada,3\nScore,Date,Name\n4,2026-12-02,Bo", "Bo"),
    ],
)
def test_headings_further_down_apply_to_the_rows_under_them(text, last):
    assert found(read(text)) == [ADA, (last, "wordle", date(2026, 12, 2), 4)]


@pytest.mark.parametrize(
    ("text", "name", "game"),
    [
        ("Date,Name,Mistakes\n2026-12-01,Ada,3", "scores.csv", "connections"),
        ("Our Strands,,\nDate,Ada,Bo\n2026-12-01,3,", "scores.csv", "strands"),
        ("Date,Ada,Bo\n2026-12-01,0:03,", "mini_sudoku.csv", "mini-sudoku"),
        ("Date,Ada,Bo\n2026-12-01,3,", "wordle mini league.csv", "wordle"),
    ],
)
def test_with_no_game_column_the_game_is_the_one_that_the_sheet_mentions(text, name, game):
    assert found(read(text, name)) == [("Ada", game, DAY, 3)]


def test_a_sheet_with_no_names_is_read_for_the_player_who_is_given():
    [entry] = read("Date,Guesses,Word\n2026-12-01,3,plant", player=Person(42, "'=Ada"))
    assert (entry.user_id, entry.name, entry.outcome.score) == (42, "'=Ada", 3)


def test_every_row_is_counted_or_reported():
    assert found(read("Date,Ada,Bo\n2026-12-01,3,4\n2026-12-02,,-\n2026-12-03,ill,\nAverage,3,\n"))[2:] == [
        "Line 3: The row has no score in it.",
        "Line 4, under Ada: A score in Wordle is 1 to 6 guesses, or X for a loss.",
        "Line 5, under Ada: The date is missing or cannot be read. Write it with its year, as 2026-12-20.",
    ]


@pytest.mark.parametrize(
    "text",
    ["Puzzle,Name,Score\n1991,山田,4\n1991,李明,5\n1991,Ada,3", "Puzzle,山田,李明,Ada\n1991,4,5,3"],
)
def test_names_that_windows_turned_into_question_marks_are_skipped_with_the_cause(text):
    first, second, kept = found(read(text, encoding="cp1252"))
    assert "saved as Windows-1252" in first
    assert "saved as Windows-1252" in second
    assert kept == ADA
    assert [name for name, *_ in found(read(text))] == ["山田", "李明", "Ada"]


CASES = [json.loads(line) for line in (CASES_FOLDER / "imports.jsonl").read_bytes().splitlines()]


@pytest.mark.parametrize("case", CASES, ids=lambda case: case["why"][:40])
def test_the_first_guess_is_right_for_files_that_are_easily_misread(case):
    history = read(case["text"], case["file"])
    expected = [
        (one["player"] or "Someone", one["game"], date.fromisoformat(one["date"]), one["score"])
        for one in case["expect"]
    ]
    assert history.question == ("" if case["expect"][0]["player"] else WHOSE)
    assert [one for one in found(history) if not isinstance(one, str)] == expected


def test_thousands_may_be_set_apart_by_a_space():
    text = "Date;Name;Score\n2026-12-01;Ada;40\xa0428\n2026-12-01;Bo;38 000"
    assert [score for *_, score in found(read(text, "timeguessr.csv"))] == [40428, 38000]
