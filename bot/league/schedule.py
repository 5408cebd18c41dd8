"""When a guild's daily post is due, and reading times and time zones from whatever people call them."""

import re
import unicodedata
from dataclasses import dataclass
from datetime import UTC, date, datetime, time
from functools import cache
from importlib.resources import files
from zoneinfo import ZoneInfo, available_timezones

from bot.games.calendar import DAY
from solver.errors import Mistake
from solver.files import data_file

NOON = time(12)
_TIME = re.compile(r"(\d{1,2})(?:[:.h]?(\d\d))?h?(?:([ap])\.?m?\.?)?")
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


@dataclass(frozen=True, slots=True)
class Schedule:
    channel_id: int
    at: time
    zone: ZoneInfo

    def next_after(self, moment: datetime) -> datetime:
        return next_time(self.at, self.zone, moment)

    def board_at(self, moment: datetime) -> date:
        """The day shown by the latest post due by `moment`: yesterday's before noon, today's from noon."""
        day = moment.astimezone(self.zone).date()
        while _moment(day, self.at, self.zone) > moment:
            day -= DAY
        return day - DAY if self.at < NOON else day


def next_time(at: time, zone: ZoneInfo, after: datetime) -> datetime:
    """When the clocks in a zone next show a time."""
    day = after.astimezone(zone).date() - DAY
    while _moment(day, at, zone) <= after:
        day += DAY
    return _moment(day, at, zone)


def _moment(day: date, at: time, zone: ZoneInfo) -> datetime:
    # In UTC, because Python compares times within one zone by the wall clock. A time that the clocks skip
    # comes an hour later, and one that they repeat comes the first time.
    return datetime.combine(day, at, zone).astimezone(UTC)


def parse_time(text: str) -> time:
    """Read 9:00, 9am, 21.30 and the like."""
    typed = "".join(text.lower().split())
    if match := _TIME.fullmatch({"noon": "12", "midnight": "0"}.get(typed, typed)):
        hour, minute, half = int(match[1]), int(match[2] or 0), match[3]
        if minute < 60 and (1 <= hour <= 12 if half else hour < 24):
            return time(hour % 12 + 12 * (half == "p") if half else hour, minute)
    raise Mistake("I can't read that time. Try 9:00, 9am or 21.30.")


def parse_zone(text: str) -> ZoneInfo:
    """Find a time zone by its name, city, country or abbreviation. Raise Mistake unless exactly one matches."""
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
    """Zones to suggest: exact matches, then zones whose name contains `text`, then those of cities starting with it."""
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
    """Normalise a place name for comparison: "São Paulo time" gives sao_paulo."""
    letters = unicodedata.normalize("NFKD", text).encode("ascii", "ignore").decode()
    return "_".join(letters.lower().replace(".", "").replace("'", "").split()).removesuffix("_time")


@cache
def _zone_names() -> list[str]:
    return sorted(available_timezones() - {"localtime", "Factory"})
