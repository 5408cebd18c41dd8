"""A table as text, the same on a leaderboard, in the daily post and in the preview of new rules."""

from collections.abc import Mapping, Sequence
from datetime import date

from bot.league.standings import Standing, Table
from bot.ui.wording import count, some, who

PAGE = 10  # Players.
MEDALS = {1: "🥇", 2: "🥈", 3: "🥉"}
NO_PLACE = "▫️"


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
    """Some players' names, in about `room` characters. However long it is, the first is shown."""
    each = [who(names.get(player, "")) for player in players]
    if len(each) < 3 or len(", ".join(each)) <= room:
        return " and ".join(filter(None, [", ".join(each[:-1]), *each[-1:]]))
    return some(each, max(room, len(each[0]) + 2))
