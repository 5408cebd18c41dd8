import pytest

from bot.league.zones import parse_zone, zones_like
from solver.errors import Mistake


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
    ],
)
def test_a_zone_is_the_place_that_was_meant_and_is_offered_first(typed, meant):
    assert parse_zone(typed).key == zones_like(typed)[0] == meant


@pytest.mark.parametrize(("typed", "offered"), [("USA", "Chicago"), ("IST", "Kolkata"), ("Ecuador", "Guayaquil")])
def test_a_name_with_several_meanings_is_answered_with_them(typed, offered):
    with pytest.raises(Mistake, match=offered):
        parse_zone(typed)


@pytest.mark.parametrize("typed", ["Mars/Olympus", "../../etc/passwd", "", "GMT+1"])
def test_unknown_zones_are_mistakes(typed):
    with pytest.raises(Mistake, match="Europe/London"):
        parse_zone(typed)
