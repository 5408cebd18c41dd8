import re
from zoneinfo import available_timezones

import pytest

from bot.league.schedule import parse_zone, zones_like
from solver.errors import Mistake
from solver.files import data_file


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("GMT", "Europe/London"),
        ("UK", "Europe/London"),
        ("EST", "America/New_York"),
        ("France", "Europe/Paris"),
        ("new zealand", "Pacific/Auckland"),
        ("los angeles", "America/Los_Angeles"),
        ("utc", "UTC"),
        ("Istanbul", "Europe/Istanbul"),
        ("Buenos Aires", "America/Argentina/Buenos_Aires"),
        ("São Paulo", "America/Sao_Paulo"),
        ("U.K. time", "Europe/London"),
        ("Mumbai", "Asia/Kolkata"),
        ("Bangalore", "Asia/Kolkata"),
        ("Beijing", "Asia/Shanghai"),
        ("Xi'an", "Asia/Shanghai"),
        ("San Francisco", "America/Los_Angeles"),
        ("Boston", "America/New_York"),
        ("Saint Louis", "America/Chicago"),
        ("Munich", "Europe/Berlin"),
        ("Łódź", "Europe/Warsaw"),
        ("Lodz", "Europe/Warsaw"),
        ("Manchester", "Europe/London"),
        ("Barcelona", "Europe/Madrid"),
    ],
)
def test_a_zone_is_the_place_that_was_meant_and_is_offered_first(typed, meant):
    assert parse_zone(typed).key == zones_like(typed)[0] == meant


def test_a_city_s_zone_is_suggested_while_its_name_is_being_typed():
    assert zones_like("san franc")[0] == "America/Los_Angeles"


def test_every_city_s_zone_exists():
    assert set(re.findall(r"\t(\S+)", data_file("cities.tsv").read_text("ascii"))) <= available_timezones()


@pytest.mark.parametrize(
    ("typed", "offered"), [("USA", "Chicago"), ("IST", "Kolkata"), ("Ecuador", "Guayaquil"), ("Hyderabad", "Karachi")]
)
def test_a_name_with_several_meanings_is_answered_with_them(typed, offered):
    with pytest.raises(Mistake, match=offered):
        parse_zone(typed)


@pytest.mark.parametrize("typed", ["Mars/Olympus", "../../etc/passwd", "", "GMT+1"])
def test_unknown_zones_are_mistakes(typed):
    with pytest.raises(Mistake, match="Europe/London"):
        parse_zone(typed)
