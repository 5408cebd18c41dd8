"""The recap as one picture, which makes sense when it is forwarded without its text."""

import textwrap
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from datetime import date
from functools import partial
from math import ceil

from bot.features.standings.charts import WIDTH
from bot.games import Game
from bot.league.awards import Award
from bot.league.standings import Standing, average_name, figure
from bot.league.titles import Title
from bot.ui.canvas import BLUE, FAINT, GREEN, GROUND, INK, MUTED, Canvas, drawable
from bot.ui.reply import Attachment
from bot.ui.wording import short_name

MOST_TITLES = 6
_EDGE = 28
_INNER = WIDTH - 2 * _EDGE
_GOLD, _PANEL = "#f7c531", "#2a2e38"
_METALS = {1: _GOLD, 2: "#c3cad6", 3: "#d08c55"}
_LINES = (_GOLD, BLUE, "#cc79a7", GREEN, MUTED)
_HEADING, _PODIUM, _RACE, _TITLE_ROW, _AWARD_ROW = 112, 262, 270, 76, 146  # Heights.

# Draws some players' names at a font size, in no more than a width.
Namer = Callable[[Sequence[int], int, float], str]


@dataclass(frozen=True, slots=True)
class Poster:
    heading: str
    subheading: str
    game: Game
    table: Sequence[Standing]  # Of those with a place.
    race: Mapping[int, Mapping[int, float]]  # Each runner's gap so far, by day. The leader is first.
    titles: Sequence[Title]  # In the other games.
    awards: Sequence[Award]

    @property
    def podium(self) -> Sequence[Standing]:
        return self.table[:3]

    def figure(self, row: Standing) -> str:
        is_unopposed = len(self.table) == 1 and row.gap == 0
        average = f"{average_name(self.game)} {self.game.show_cost(row.average)}"
        return average if is_unopposed else figure(self.game, row.gap)


def draw_poster(poster: Poster, names: Mapping[int, str]) -> Attachment:
    titles = poster.titles[:MOST_TITLES]
    parts = [
        (_HEADING, _heading),
        (_PODIUM, _podium),
        (_RACE if len(poster.race) > 1 else 0, _race),
        (ceil(len(titles) / 3) * _TITLE_ROW, _titles),
        (ceil(len(poster.awards) / 2) * _AWARD_ROW, _awards),
    ]
    canvas, top = Canvas(WIDTH, sum(height for height, _ in parts) + 14), 0
    for height, draw in parts:
        if height:
            draw(canvas, top, poster, partial(_named, names, poster.table))
        top += height
    podium = ", ".join(f"{row.place}. {short_name(names.get(row.player, ''))}" for row in poster.podium)
    return canvas.attachment("recap", f"{poster.heading} in {poster.game.title}: the race, the awards, and {podium}.")


def _named(names: Mapping[int, str], table: Sequence[Standing], players: Sequence[int], size: int, width: float) -> str:
    """Everyone if they fit, or else the first and how many more. A name that the font lacks gives way to a place."""
    stand_ins = {row.player: f"No. {row.place}" for row in table}
    each = [drawable(names.get(player, ""), size, width) or stand_ins.get(player, "?") for player in players[:3]]
    everyone = ", ".join(each)
    if len(each) == len(players) and drawable(everyone, size, width) == everyone:
        return everyone
    more = f" +{len(players) - 1}" if len(players) > 1 else ""
    return drawable(each[0], size, width - len(more) * size * 0.6) + more


def _heading(canvas: Canvas, top: int, poster: Poster, _: Namer) -> None:
    game = drawable(poster.game.title, 22, 200)
    canvas.text(_EDGE, top + 48, poster.heading, 46, _GOLD)
    canvas.text(_EDGE, top + 92, poster.subheading, 22, MUTED)
    canvas.text(WIDTH - _EDGE, top + 92, f"{game}, against the group" if game else "", 22, INK, "rm")


def _podium(canvas: Canvas, top: int, poster: Poster, named: Namer) -> None:
    width, floor = _INNER / 3, top + _PODIUM - 22
    for column, row in zip((1, 0, 2), poster.podium, strict=False):
        place = row.place or 1
        left, height = _EDGE + column * width, 180 - 36 * place
        middle = left + width / 2
        canvas.box(left + 4, floor - height, width - 8, height, _METALS[place], 8)
        canvas.text(middle, floor - height / 2, str(place), 54, GROUND, "mm")
        canvas.text(middle, floor - height - 56, named([row.player], 34, width - 12), 34, INK, "mm")
        words = drawable(poster.figure(row), 21, width - 4)
        canvas.text(middle, floor - height - 20, words, 21, MUTED, "mm")


def _race(canvas: Canvas, top: int, poster: Poster, named: Namer) -> None:
    days = [day for line in poster.race.values() for day in line]
    gaps = [0, *(gap for line in poster.race.values() for gap in line.values())]
    first, last, best, worst = min(days), max(days), min(gaps), max(gaps)
    left, right, high, height = _EDGE, WIDTH - 170, top + 50, _RACE - 110

    def point(day: int, gap: float) -> tuple[float, float]:
        across, down = (day - first) / ((last - first) or 1), (gap - best) / ((worst - best) or 1)
        return left + (right - left) * across, high + height * down

    canvas.text(left, top + 14, "The race: margin over the group so far", 22, MUTED)
    canvas.line([point(first, 0), point(last, 0)], FAINT, 2)
    for x, day, anchor in ((left, date.fromordinal(first), "lm"), (right, date.fromordinal(last), "rm")):
        canvas.text(x, high + height + 26, f"{day.day} {day:%b}", 20, MUTED, anchor)
    runners = list(zip(poster.race.items(), _LINES, strict=False))
    for (_, line), colour in reversed(runners):
        canvas.line([point(day, gap) for day, gap in line.items()], colour, 6 if colour == _GOLD else 3)
    ends = [point(last, line[last])[1] for line in poster.race.values()]
    for ((player, _), colour), end, y in zip(runners, ends, _apart(ends, 26, high + height + 20), strict=True):
        canvas.dot(right, end, 6, colour)
        canvas.text(right + 16, y, named([player], 23, 130), 23, colour)


def _apart(heights: Sequence[float], room: int, lowest: float) -> list[float]:
    """Labels at these heights, top first, moved just enough not to overlap."""
    moved: list[float] = []
    for n, y in enumerate(heights):
        below_the_last = max(y, moved[-1] + room) if moved else y
        moved.append(min(below_the_last, lowest - room * (len(heights) - 1 - n)))
    return moved


def _titles(canvas: Canvas, top: int, poster: Poster, named: Namer) -> None:
    width = _INNER / 3
    for n, title in enumerate(poster.titles[:MOST_TITLES]):
        x, y = _EDGE + n % 3 * width, top + n // 3 * _TITLE_ROW
        label = drawable(title.game.title, 20, width - 12) if title.game else "The cup"
        canvas.text(x, y + 12, label, 20, MUTED)
        canvas.text(x, y + 42, named(title.winners, 28, width - 12), 28, INK if title.game else _GOLD)


def _awards(canvas: Canvas, top: int, poster: Poster, named: Namer) -> None:
    for n, award in enumerate(poster.awards):
        x, y = _EDGE + n % 2 * (_INNER + 14) / 2, top + n // 2 * _AWARD_ROW
        is_alone = n % 2 == 0 and n == len(poster.awards) - 1
        width = _INNER if is_alone else (_INNER - 14) / 2
        canvas.box(x, y, width, _AWARD_ROW - 14, _PANEL, 10)
        canvas.text(x + 16, y + 22, award.name, 20, BLUE)
        canvas.text(x + 16, y + 53, named(award.players, 28, width - 32), 28)
        for row, words in enumerate(textwrap.wrap(award.detail, 30)[:2]):
            canvas.text(x + 16, y + 86 + 24 * row, words, 20, MUTED)
