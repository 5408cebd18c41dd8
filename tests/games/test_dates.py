import subprocess
import sys
from datetime import date
from pathlib import Path

import pytest
from hypothesis import example, given
from hypothesis import strategies as st

from bot.games import WORDLE
from bot.games.calendar import DateOrder, nearest_date, parse_date
from bot.ui.options import parse_day

TODAY = date(2026, 12, 21)


def solved(when):
    return f"I solved the {when} New York Times Mini Crossword in 0:47!\n"


@pytest.mark.parametrize(
    "text", ["sept 5 2026", "5th of September 2026", "5 Sep 26", "Sept. 5", "thurs, sep 5", "2026-09-05", "20260905"]
)
def test_a_date_means_the_same_in_a_share_and_an_option(text):
    assert nearest_date(text, TODAY) == parse_day(text, WORDLE, TODAY, TODAY) == date(2026, 9, 5)


def test_a_date_in_digits_has_a_meaning_for_each_order_that_it_fits():
    assert parse_date("9:22 PM 05/12/2026") == {
        DateOrder.DAY_FIRST: date(2026, 12, 5),
        DateOrder.MONTH_FIRST: date(2026, 5, 12),
    }
    assert parse_date("2026-13-05") == {}


def test_a_missing_year_is_the_last_in_which_that_day_has_begun():
    assert nearest_date("dec 22", TODAY) == date(2026, 12, 22)
    assert nearest_date("dec 25", TODAY) == date(2025, 12, 25)
    assert nearest_date("jan 1", date(2026, 12, 31)) == date(2027, 1, 1)
    assert parse_date("Dec 14 22:30") == {}


def test_the_time_of_day_and_its_zone_do_not_change_a_date():
    assert set(parse_date("Dec 13, 2026 11:22 PM PST").values()) == {date(2026, 12, 13)}


@given(st.lists(st.sampled_from(["dec", "feb", "29", "31", "0", "9999", "23:00", "pst", "/", "-", "١", "²"])))
@example(["dec", "31", "9999", "-1300"])
def test_any_text_is_a_date_or_nothing(parts):
    assert all(day.year < 3000 for day in parse_date(" ".join(parts), TODAY).values())


@pytest.mark.parametrize("text", ["dec 20", "20 déc. 2026", "20. dez. 2026", "20 de dic. de 2026", "12/20", "20/12"])
def test_a_shares_date_may_be_in_another_language_or_have_no_year(text):
    assert nearest_date(text, TODAY) == date(2026, 12, 20)


def test_reading_a_message_does_not_load_the_date_library():
    script = f"""
import datetime, sys
from bot.games import GAMES
found = GAMES.find("the mini on dec 5 was hard\\\\n" + {solved("Dec 20, 2026")!r}, datetime.date(2026, 12, 21))
print(len(found), "dateparser" in sys.modules)"""
    assert subprocess.check_output([sys.executable, "-c", script], cwd=Path(__file__).parents[2]).split() == [
        b"1",
        b"False",
    ]
