"""Time zones, from whatever people call them."""

import unicodedata
from functools import cache
from importlib.resources import files
from zoneinfo import ZoneInfo, available_timezones

from solver.errors import Mistake

# Whoever types GMT or EST means the clock on their wall, summer time included, and the zones of those names have none.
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
    match _meanings(_fold(text)):
        case [name]:
            return ZoneInfo(name)
        case []:
            advice = "I don't know that time zone. Type a big city near you and pick from the list"
            raise Mistake(f"{advice}, as in Europe/London.")
        case several:
            offered = ", ".join(several[:MOST_OFFERED])
            raise Mistake(f"That could be {offered} or elsewhere. Type a big city near you and pick from the list.")


def zones_like(text: str) -> list[str]:
    """What `text` means, then the zones whose city starts with it, then those that hold it."""
    wanted = _fold(text)
    places = _places()
    found = [name for name in places if wanted in name.lower()]
    found.sort(key=lambda name: not name.lower().rpartition("/")[2].startswith(wanted))
    meant = [name for name in _meanings(wanted) if name in places]
    return list(dict.fromkeys(meant + found))


def _meanings(wanted: str) -> list[str]:
    return (
        [name for name, aliases in _MEANT.items() if wanted in aliases.split()]
        or list(_AMBIGUOUS.get(wanted, ()))
        or [name for name in _zone_names() if name.lower() == wanted]
        or _zones_of_city(wanted)
        or _zones_of_country(wanted)
    )


def _zones_of_city(wanted: str) -> list[str]:
    """Istanbul has two names, of which zone.tab has the one in use."""
    named = [name for name in _places() if name.lower().endswith(f"/{wanted}")]
    return [zone for _, _, zone, *_ in _table("zone.tab") if zone in named] or named


def _zones_of_country(wanted: str) -> list[str]:
    codes = [code for code, country in _table("iso3166.tab") if _fold(country) == wanted]
    return [zone for code, _, zone, *_ in _table("zone.tab") if code in codes]


def _places() -> list[str]:
    """Not Etc/GMT+5 and its like: that one is five hours behind."""
    return [name for name in _zone_names() if name == "UTC" or ("/" in name and not name.startswith("Etc/"))]


@cache
def _table(name: str) -> list[list[str]]:
    lines = (files("tzdata") / "zoneinfo" / name).read_text("utf-8").splitlines()
    return [line.split("\t") for line in lines if not line.startswith("#")]


def _fold(text: str) -> str:
    """As zones are named: "São Paulo time" gives sao_paulo."""
    letters = unicodedata.normalize("NFKD", text).encode("ascii", "ignore").decode()
    return "_".join(letters.lower().replace(".", "").split()).removesuffix("_time")


@cache
def _zone_names() -> list[str]:
    return sorted(available_timezones() - {"localtime", "Factory"})
