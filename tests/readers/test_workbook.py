import sys
from datetime import UTC, date, datetime, time, timedelta

import pytest

from bot.readers import files
from bot.readers.entry import Choices
from bot.readers.files import read_history
from solver.errors import Mistake
from tests.readers.saving import ods, one_cell_repeated, two_far_corners, xls, xlsx

NOW = datetime(2026, 12, 25, tzinfo=UTC)
DAY = date(2026, 12, 5)
SHEETS = {
    "Scores": [["Our league"], [None], [None, "Date", "Zoë", "Bo"], [None, DAY, 3, "X"], [None, "soon", 4]],
    "Mini": [["Date", "Zoë", "Bo"], [DAY, time(0, 0, 47), timedelta(seconds=99)]],
    "Crossword": [["Date", "Zoë", "Bo"], [DAY, time(1, 5), timedelta(hours=25, minutes=30)]],
    "Empty": [],
}


def found(data, **choices):
    entries = read_history("book", data, NOW, choices=Choices(**choices))
    return [
        getattr(one := entry.outcome, "reason", None) or (entry.name, one.game, one.day, one.score) for entry in entries
    ]


@pytest.mark.parametrize("save", [xlsx, xls, ods])
def test_each_sheet_of_a_workbook_reads_the_same_in_any_format(save):
    data = save(SHEETS)
    *results, problem = found(data)
    assert results == [("Zoë", "wordle", DAY, 3), ("Bo", "wordle", DAY, None)]
    assert problem.startswith("Line 5, under Zoë: The date")
    assert found(data, part=1) == [("Zoë", "mini", DAY, 47), ("Bo", "mini", DAY, 99)]
    assert found(data, part=2, minutes=True) == [("Zoë", "crossword", DAY, 65), ("Bo", "crossword", DAY, 1530)]
    empty = read_history("book", data, NOW, choices=Choices(part=3))
    assert (empty.parts, "empty" in empty.notes[0]) == (list(SHEETS), True)


def test_a_cell_with_an_error_is_reported():
    *_, problem = found(xlsx({"Wordle": [["Date", "Bo"], [DAY, 3], [DAY, "#REF!"]]}))
    assert problem.startswith("Line 3, under Bo: ")


@pytest.mark.skipif(sys.platform != "linux", reason="Elsewhere only the limit on time holds.")
@pytest.mark.parametrize(
    "data",
    [
        pytest.param(two_far_corners(), id="two far corners"),
        pytest.param(one_cell_repeated(), id="one cell repeated"),
        pytest.param(ods({"A": [["x" * 9000]]}, 'table:number-rows-repeated="3000"'), id="one long text repeated"),
        pytest.param(xls(SHEETS)[:1500], id="cut short"),
    ],
)
def test_a_workbook_that_is_damaged_or_asks_for_too_much_memory_is_refused(data):
    with pytest.raises(Mistake, match="damaged, has a password or is too large"):
        found(data)


@pytest.mark.parametrize(
    ("limit", "value", "cause"), [("WORKBOOK_SECONDS", 0, "too large"), ("MAX_BYTES", 9000, "Unpacked")]
)
def test_the_limits_on_time_and_size_hold_for_a_workbook(limit, value, cause, monkeypatch):
    monkeypatch.setattr(files, limit, value)
    with pytest.raises(Mistake, match=cause):
        found(xlsx(SHEETS))
