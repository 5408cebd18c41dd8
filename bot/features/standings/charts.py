"""Charts of how players do. Two series are always blue and orange, the second also thinner."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from datetime import date
from statistics import fmean

from bot.games import Game
from bot.ui.canvas import BLUE, FAINT, MUTED, ORANGE, Canvas, drawable
from bot.ui.reply import Attachment
from bot.ui.wording import day_name

WIDTH = 720
TREND_GAMES = 60
SMOOTHING = 7
_TREND_HEIGHT = 290
_BAR = 36
_FEWEST_BARS = 7  # Past these, empty ones at the bottom are left off.
_STYLES = ((350, BLUE, 6), (535, ORANGE, 3))  # Where a series' key is, its colour and its width.


@dataclass(frozen=True, slots=True)
class Series:
    name: str
    stand_in: str  # For a name that the font cannot draw.
    costs: Mapping[int, float]  # By day.


def stats_chart(game: Game, spread: Mapping[str, int], player: Series, group: Series | None, alt: str) -> Attachment:
    bars = list(spread.items())
    while len(bars) > _FEWEST_BARS and not bars[-1][1]:
        bars.pop()
    bars_height = 24 + _BAR * len(bars)
    trend = len(player.costs) > 1
    canvas = Canvas(WIDTH, bars_height + (_TREND_HEIGHT if trend else 12))
    left = 40 + 13 * max(map(len, spread))
    for row, (bucket, games) in enumerate(bars):
        y, length = 20 + row * _BAR, (WIDTH - left - 90) * games / max(spread.values())
        canvas.text(left - 14, y + 14, bucket, 23, MUTED, "rm")
        canvas.box(left, y, max(length, 4), 28, BLUE if games else FAINT, 2)
        canvas.text(left + length + 14, y + 14, str(games), 23)
    if trend:
        _trend(canvas, bars_height, game, [player, group] if group else [player])
    return canvas.attachment("stats", alt)


def rivalry_chart(game: Game, tally: Sequence[int], first: Series, second: Series, alt: str) -> Attachment:
    """`tally` is the first player's wins, the draws and the second player's wins."""
    trend = sum(tally) > 1
    canvas = Canvas(WIDTH, 100 + _TREND_HEIGHT * trend)
    x = 24.0
    for games, colour in zip(tally, (BLUE, FAINT, ORANGE), strict=True):
        if games:
            length = (WIDTH - 48) * games / sum(tally)
            canvas.box(x, 52, max(length - 3, 1), 28, colour, 0)
            x += length
    canvas.text(24, 28, f"{_label(first)}  {tally[0]}", 24, BLUE)
    canvas.text(WIDTH / 2, 28, f"{tally[1]} drawn", 22, MUTED, "mm")
    canvas.text(WIDTH - 24, 28, f"{tally[2]}  {_label(second)}", 24, ORANGE, "rm")
    if trend:
        _trend(canvas, 90, game, [first, second])
    return canvas.attachment("compare", alt)


def _trend(canvas: Canvas, top: int, game: Game, shown: Sequence[Series]) -> None:
    """Running averages of one series or two, on the days that both have. Better is up."""
    days = sorted(shown[0].costs.keys() & shown[-1].costs.keys())
    lines = [_running([series.costs[day] for day in days])[-TREND_GAMES:] for series in shown]
    days = days[-len(lines[0]) :]
    marks = game.axis(min(map(min, lines)), max(map(max, lines)))
    best, worst = min(marks), max(marks)
    left, right, high, height = 40 + 12 * max(map(len, marks.values())), WIDTH - 24, top + 70, 170

    def y(cost: float) -> float:
        return high + height * (cost - best) / (worst - best)

    canvas.text(24, top + 30, f"{SMOOTHING}-game average, up is better", 20, MUTED)
    for cost, label in marks.items():
        canvas.line([(left, y(cost)), (right, y(cost))], FAINT, 1)
        canvas.text(left - 12, y(cost), label, 20, MUTED, "rm")
    for x, day, anchor in ((left, days[0], "lm"), (right, days[-1], "rm")):
        canvas.text(x, high + height + 24, day_name(date.fromordinal(day)), 20, MUTED, anchor)
    for series, line, (x, colour, width) in zip(shown, lines, _STYLES, strict=False):
        canvas.line([(x, top + 30), (x + 26, top + 30)], colour, width)
        canvas.text(x + 34, top + 30, _label(series), 21, colour)
        points = [(left + (right - left) * n / (len(days) - 1), y(cost)) for n, cost in enumerate(line)]
        canvas.line(points, colour, width)
        canvas.dot(*points[-1], width + 2, colour)


def _running(costs: Sequence[float]) -> list[float]:
    # A long record skips its first few points, which average too few games and would stretch the scale.
    start = SMOOTHING if len(costs) >= 2 * SMOOTHING else 1
    return [fmean(costs[max(end - SMOOTHING, 0) : end]) for end in range(start, len(costs) + 1)]


def _label(series: Series) -> str:
    return drawable(series.name, 24, 145) or series.stand_in
