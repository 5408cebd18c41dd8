"""The wording that features share: names, counts and tables. Users' text is escaped, so that it shows as typed."""

import re
import unicodedata
from collections.abc import Iterable, Mapping, Sequence
from datetime import date

from bot.league.standings import Standing, Table

LONGEST_NAME = 24
NAMELESS = "Unknown player"

_MARKDOWN = re.compile(r"[\\*_~|`\[\]<>]|^[#-]|(?<=^\d)\.|(?<=^\d\d)\.", re.MULTILINE)
# Where a zero-width space is added, to break mentions, links and :emoji: codes. The :20: in time:20:00 is left alone.
_LIVE = re.compile(r"@|:(?=//)|:(?!\d\d?:)(?=\w+:)|(?<=discord)\.", re.IGNORECASE)
_PARTS = {
    1 / 10: "a tenth of a guess",
    1 / 5: "a fifth of a guess",
    1 / 3: "a third of a guess",
    1 / 2: "half a guess",
    2 / 3: "two thirds of a guess",
    4 / 5: "most of a guess",
    1: "a whole guess",
}
_RIGHT_TO_LEFT = {"R", "AL", "AN"}
PAGE = 10  # How many players one page of a table shows.
MEDALS = {1: "🥇", 2: "🥈", 3: "🥉"}
NO_PLACE = "▫️"


def escape(text: str) -> str:
    """Text that Discord will show as it is. discord.py's own escaping lets mentions, timestamps and links through."""
    return _LIVE.sub("\\g<0>\u200b", _MARKDOWN.sub(r"\\\g<0>", text))


def short_name(name: str) -> str:
    return name[: LONGEST_NAME - 1] + "…" if len(name) > LONGEST_NAME else name or NAMELESS


def who(name: str) -> str:
    """A player's name, escaped for markdown. A right-to-left name is isolated so that it cannot reorder the line."""
    shown = escape(short_name(name))
    return f"\u2068{shown}\u2069" if _RIGHT_TO_LEFT & set(map(unicodedata.bidirectional, name)) else shown


def count(number: int, noun: str) -> str:
    return f"{number:,} {noun if number == 1 else noun + 's'}"


def joined(items: Sequence[str]) -> str:
    return " and ".join(filter(None, [", ".join(items[:-1]), *items[-1:]]))


def some(items: Sequence[str], room: int, between: str = ", ") -> str:
    """As many items as fit in about `room` characters, and how many more there are."""
    shown = 0
    while shown < len(items) and (room := room - len(items[shown]) - len(between)) >= 0:
        shown += 1
    rest = [f"and {len(items) - shown:,} more"] if shown < len(items) else []
    return between.join([*items[:shown], *rest])


def capitals(words: Iterable[str]) -> str:
    return " ".join(words).upper()


def block(lines: Iterable[str]) -> str:
    return "```\n" + "\n".join(line.rstrip() for line in lines) + "\n```"


def day_name(day: date) -> str:
    return f"{day.day} {day:%b %Y}"


def in_guesses(amount: float) -> str:
    """An amount of guesses in words, ignoring its sign: "half a guess", "1.5 guesses"."""
    if abs(amount) >= 1.15:
        return f"{round(abs(amount), 1):g} guesses"
    return _PARTS[min(_PARTS, key=lambda part: abs(part - abs(amount)))]


def table_lines(table: Table, names: Mapping[int, str], page: int = 0) -> list[str]:
    """A line for each player on one page, best first."""
    shown = table.rows[page * PAGE : (page + 1) * PAGE]
    lines = [_line(table, row, names) for row in shown]
    if (placed := sum(bool(row.place) for row in shown)) < len(shown):
        lines.insert(placed, f"*A place needs {table.needed:,} games:*")
    return lines


def _line(table: Table, row: Standing, names: Mapping[int, str]) -> str:
    method = table.method
    parts = [f"{medal(row.place)} {who(names.get(row.player, ''))}", f"**{method.show(row.value)}**"]
    if row.place and row.place > 1:
        parts.append(f"{method.show_lead(table.rows[0].value, row.value)} behind")
    if method.miss is None:
        parts.append(count(row.games, "game"))
    elif row.missed:
        parts.append(f"{row.missed} missed")
    return " · ".join(parts)


def day_title(day: date) -> str:
    return f"{day:%A} {day.day} {day:%B}"


def medal(place: int | None) -> str:
    return MEDALS.get(place, f"`{place}`") if place else NO_PLACE


def named(players: Sequence[int], names: Mapping[int, str], room: int = 80) -> str:
    """Some players' names, in about `room` characters. The first name is always shown, however long it is."""
    each = [who(names.get(player, "")) for player in players]
    if len(each) < 3 or len(", ".join(each)) <= room:
        return joined(each)
    return some(each, max(room, len(each[0]) + 2))
