"""The recap as one picture, which makes sense when it is forwarded without its text."""

import textwrap
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from datetime import date
from functools import partial
from itertools import cycle
from math import ceil

from bot.features.standings.charts import WIDTH
from bot.league.awards import Award
from bot.league.standings import Standing, Table
from bot.ui.canvas import BLUE, GREEN, GROUND, INK, MUTED, ORANGE, Canvas, drawable
from bot.ui.reply import Attachment
from bot.ui.wording import short_name

MOST_TITLES = 6
_EDGE = 28
_INNER = WIDTH - 2 * _EDGE
_GOLD, _PANEL = "#f7c531", "#2a2e38"
_METALS = {1: _GOLD, 2: "#c3cad6", 3: "#d08c55"}
_LINES = (_GOLD, BLUE, "#cc79a7", GREEN, ORANGE, INK, "#a78bfa", "#f87171", "#5eead4", MUTED)
_HEADING, _PODIUM, _RACE_ROW, _TITLE_ROW, _AWARD_ROW = 112, 262, 32, 76, 146  # Heights.

# Draws some players' names at a font size, in no more than a width.
Namer = Callable[[Sequence[int], int, float], str]


@dataclass(frozen=True, slots=True)
class Poster:
    heading: str
    subheading: str
    table: Table
    race: Mapping[date, Sequence[int]]  # The players in order on some days, oldest first.
    titles: Mapping[str, Sequence[int]]  # The winners of the cup and of the other games.
    awards: Sequence[Award]

    @property
    def podium(self) -> list[tuple[int, list[int], str]]:
        """Each of the first three places, the players who share it, and their figure."""
        steps = {place: [row for row in self.table.rows if row.place == place] for place in (1, 2, 3)}
        show = self.table.method.show
        return [(place, [row.player for row in tied], show(tied[0].value)) for place, tied in steps.items() if tied]


def draw_poster(poster: Poster, names: Mapping[int, str]) -> Attachment:
    runners = max(map(len, poster.race.values()), default=0)
    parts = [
        (_HEADING, _heading),
        (_PODIUM, _podium),
        (runners and 100 + runners * _RACE_ROW, _race),
        (ceil(min(len(poster.titles), MOST_TITLES) / 3) * _TITLE_ROW, _titles),
        (ceil(len(poster.awards) / 2) * _AWARD_ROW, _awards),
    ]
    canvas, top = Canvas(WIDTH, sum(height for height, _ in parts) + 14), 0
    for height, draw in parts:
        if height:
            draw(canvas, top, poster, partial(_named, names, poster.table.placed))
        top += height
    podium = ", ".join(f"{place}. {short_name(names.get(one, ''))}" for place, tied, _ in poster.podium for one in tied)
    return canvas.attachment(
        "recap", f"{poster.heading} in {poster.table.game.title}: the race, the awards, and {podium}."
    )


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
    game = drawable(poster.table.game.title, 22, 200)
    canvas.text(_EDGE, top + 48, poster.heading, 46, _GOLD)
    canvas.text(_EDGE, top + 92, poster.subheading, 22, MUTED)
    canvas.text(WIDTH - _EDGE, top + 92, f"{game} {poster.table.method.scoring}", 22, INK, "rm")


def _podium(canvas: Canvas, top: int, poster: Poster, named: Namer) -> None:
    width, floor = _INNER / 3, top + _PODIUM - 22
    for column, (place, tied, figure) in zip((1, 0, 2), poster.podium, strict=False):
        left, height, size = _EDGE + column * width, 180 - 36 * place, 24 if tied[1:] else 34
        middle = left + width / 2
        canvas.box(left + 4, floor - height, width - 8, height, _METALS[place], 8)
        canvas.text(middle, floor - height / 2, str(place), 54, GROUND, "mm")
        canvas.text(middle, floor - height - 56, named(tied, size, width - 4), size, INK, "mm")
        canvas.text(middle, floor - height - 20, drawable(figure, 21, width - 4), 21, MUTED, "mm")


def _race(canvas: Canvas, top: int, poster: Poster, named: Namer) -> None:
    days, right = list(poster.race), WIDTH - 190
    finish = poster.race[days[-1]]

    def point(day: date, player: int) -> tuple[float, float]:
        across = (day - days[0]) / (days[-1] - days[0])
        return _EDGE + (right - _EDGE) * across, top + 54 + _RACE_ROW * poster.race[day].index(player)

    canvas.text(_EDGE, top + 14, "The race: the order in the table", 22, MUTED)
    for x, day, anchor in ((_EDGE, days[0], "lm"), (right, days[-1], "rm")):
        canvas.text(x, top + 54 + _RACE_ROW * len(finish), f"{day.day} {day:%b}", 20, MUTED, anchor)
    for player, colour in reversed(list(zip(finish, cycle(_LINES)))):
        points = [point(day, player) for day in days if player in poster.race[day]]
        canvas.line(points, colour, 6 if player == finish[0] else 3)
        canvas.dot(*points[-1], 6, colour)
        canvas.text(right + 16, points[-1][1], named([player], 23, 150), 23, colour)


def _titles(canvas: Canvas, top: int, poster: Poster, named: Namer) -> None:
    width = _INNER / 3
    for n, (prize, winners) in enumerate(list(poster.titles.items())[:MOST_TITLES]):
        x, y = _EDGE + n % 3 * width, top + n // 3 * _TITLE_ROW
        canvas.text(x, y + 12, drawable(prize, 20, width - 12), 20, MUTED)
        canvas.text(x, y + 42, named(winners, 28, width - 12), 28)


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
