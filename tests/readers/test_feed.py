import json
from datetime import date

import pytest
from hypothesis import given
from hypothesis import strategies as st

from bot.games.wordle import Answer
from bot.readers.feed import read_record, read_records
from solver.bee import Puzzle, parse_hive
from solver.errors import Mistake

WORDLE = {"id": 1, "print_date": "2026-12-20", "days_since_launch": 2010, "solution": "zonky"}
BEE = {
    "print_date": "2026-12-20",
    "center_letter": "w",
    "outer_letters": "ordhiv",
    "pangrams": ["wordhiv"],
    "answers": ["word", "wood"],
}
VALUES = st.none() | st.integers() | st.floats() | st.text()
ANSWER = Answer(date(2026, 12, 20), "zonky")
PUZZLE = Puzzle(date(2026, 12, 20), parse_hive("wordhiv"), ("wordhiv", "word", "wood"))


def test_a_bee_record_has_its_pangrams_among_its_words_once():
    assert read_record(BEE) == PUZZLE
    assert read_record(BEE | {"answers": ["wordhiv", "WORD", "wood"]}) == PUZZLE


def test_a_wordle_record_needs_no_number():
    assert read_record(WORDLE) == read_record({"print_date": "2026-12-20", "solution": "ZONKY"}) == ANSWER


@pytest.mark.parametrize(
    ("record", "cause"),
    [
        ([WORDLE], "JSON object"),
        ({"status": "ERROR"}, "solution"),
        (WORDLE | {"solution": "zonked"}, "solution"),
        (WORDLE | {"print_date": "12/20/2026"}, "print_date"),
        (WORDLE | {"print_date": "2020-01-01"}, "2021-06-19"),
        (WORDLE | {"days_since_launch": 7}, "days_since_launch"),
        (BEE | {"outer_letters": list("ordhiv")}, "outer_letters"),
        (BEE | {"outer_letters": "ordhiw"}, "all different"),
        (BEE | {"answers": None}, "answers"),
        (BEE | {"answers": ["door"]}, "center"),
        (BEE | {"answers": ["wow"]}, "too short"),
        (BEE | {"answers": ["words"]}, "uses S"),
        (BEE | {"pangrams": ["wordhiv", "whoo"]}, "pangrams"),
    ],
)
def test_changed_fields_and_broken_rules_are_named(record, cause):
    with pytest.raises(Mistake, match=cause):
        read_record(record)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_bad_line_is_reported_by_number_and_the_rest_are_kept(encoding):
    text = "\r\n".join([json.dumps(WORDLE), "", "<html>", "[" * 100_000, json.dumps(BEE)])
    records = dict(read_records(text.encode(encoding)))
    assert (records.pop(1), records.pop(5)) == (ANSWER, PUZZLE)
    assert {number: type(record) for number, record in records.items()} == {3: Mistake, 4: Mistake}


@given(
    st.sampled_from([WORDLE, BEE]),
    st.sampled_from(sorted(WORDLE | BEE)),
    VALUES | st.lists(VALUES, max_size=2),
)
def test_no_value_in_any_field_raises(record, field, value):
    assert len(list(read_records(json.dumps(record | {field: value}).encode()))) == 1
