"""Time zones, from whatever people call them."""

import unicodedata
from functools import cache
from importlib.resources import files
from zoneinfo import ZoneInfo, available_timezones

from solver.errors import Mistake
from solver.files import data_file

# People who type GMT or EST mean their local time, but the zones with those names have no daylight saving time.
_MEANT = {
    "Europe/London": "gmt bst uk gb britain united_kingdom england scotland wales",
    "America/New_York": "est edt et eastern",
    "America/Chicago": "cdt ct central",
    "America/Denver": "mst mdt mt mountain",
    "America/Los_Angeles": "pst pdt pt pacific",
    "Europe/Berlin": "cest germany",
    "Europe/Madrid": "spain",
    "Australia/Sydney": "aest aedt",
    "Pacific/Auckland": "nzst nzdt new_zealand",
}
_US = ("America/New_York", "America/Chicago", "America/Denver", "America/Los_Angeles")
_AMBIGUOUS = {
    "cst": ("America/Chicago", "Asia/Shanghai"),
    "ist": ("Asia/Kolkata", "Europe/Dublin", "Asia/Jerusalem"),
    **dict.fromkeys(("us", "usa", "america", "united_states"), _US),
}
MOST_OFFERED = 4


def parse_zone(text: str) -> ZoneInfo:
    """A zone by its name, city, country or abbreviation, if that means only one."""
    match _meanings(fold(text)):
        case [name]:
            return ZoneInfo(name)
        case []:
            advice = "I don't know that time zone. Type a big city near you and pick from the list"
            raise Mistake(f"{advice}, as in Europe/London.")
        case several:
            offered = ", ".join(several[:MOST_OFFERED])
            raise Mistake(f"That could be {offered} or elsewhere. Pick one from the list, or type another city.")


def zones_like(text: str) -> list[str]:
    """Suggestions: what `text` means, then zones whose name contains it, then those of cities that start with it."""
    wanted = fold(text)
    places = _places()
    found = [name for name in places if wanted in name.lower()]
    found.sort(key=lambda name: not name.lower().rpartition("/")[2].startswith(wanted))
    meant = [name for name in _meanings(wanted) if name in places]
    of_cities = [zone for city, *zones in _table("cities.tsv") if city.startswith(wanted) for zone in zones]
    return list(dict.fromkeys(meant + found + of_cities))


def _meanings(wanted: str) -> list[str]:
    return (
        [name for name, aliases in _MEANT.items() if wanted in aliases.split()]
        or list(_AMBIGUOUS.get(wanted, ()))
        or [name for name in _zone_names() if name.lower() == wanted]
        or _zones_of_city(wanted)
        or _zones_of_country(wanted)
        or next((zones for city, *zones in _table("cities.tsv") if city == wanted), [])
    )


def _zones_of_city(wanted: str) -> list[str]:
    """The zones named after a city. Where there are two, as for Istanbul, zone.tab lists the current one."""
    named = [name for name in _places() if name.lower().endswith(f"/{wanted}")]
    return [zone for _, _, zone, *_ in _table("zone.tab") if zone in named] or named


def _zones_of_country(wanted: str) -> list[str]:
    codes = [code for code, country in _table("iso3166.tab") if fold(country) == wanted]
    return [zone for code, _, zone, *_ in _table("zone.tab") if code in codes]


def _places() -> list[str]:
    """The zones worth suggesting. Names such as Etc/GMT+5 mislead: that zone is five hours behind GMT."""
    return [name for name in _zone_names() if name == "UTC" or ("/" in name and not name.startswith("Etc/"))]


@cache
def _table(name: str) -> list[list[str]]:
    """The rows of one of tzdata's tables, or of cities.tsv, which has a city's name and then its zones."""
    path = data_file(name) if name == "cities.tsv" else files("tzdata") / "zoneinfo" / name
    lines = path.read_text("utf-8").splitlines()
    return [line.split("\t") for line in lines if not line.startswith("#")]


def fold(text: str) -> str:
    """A name in the form that is compared: "São Paulo time" gives sao_paulo."""
    letters = unicodedata.normalize("NFKD", text).encode("ascii", "ignore").decode()
    return "_".join(letters.lower().replace(".", "").replace("'", "").split()).removesuffix("_time")


@cache
def _zone_names() -> list[str]:
    return sorted(available_timezones() - {"localtime", "Factory"})
