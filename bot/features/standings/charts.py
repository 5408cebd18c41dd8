"""The pictures on the boards: the scorecard, the grids of /today, and the charts of /stats and /compare."""

from collections.abc import Mapping, Sequence
from datetime import date
from functools import lru_cache
from itertools import count
from math import ceil
from statistics import fmean
from typing import NamedTuple

from bot.games import Game, Square
from bot.games.bee import Ranks
from bot.league.rules import NO_POINTS, PAR, Scoring, is_six_guesses
from bot.league.standings import Standing, Table
from bot.ui.canvas import BLUE, FAINT, GREEN, GROUND, INK, MUTED, ORANGE, YELLOW, Canvas, drawable
from bot.ui.reply import Attachment
from bot.ui.wording import day_name, short_name

WIDTH = 720
TREND_GAMES = 60
SMOOTHING = 7
_TREND_HEIGHT = 290
_BAR = 36
_ROW = 52  # The height of a player's row on a scorecard.
_NAMES = 190  # The width of a scorecard's column of names.
_MISSED = "–"
_FEWEST_BARS = 7  # Empty bars at the bottom of the /stats chart are left off, but at least this many bars stay.
_STYLES = ((350, BLUE, 6), (535, ORANGE, 3))  # For each trend line: its legend's x, its colour and its width.
_GRIDS_ACROSS = 4
_STEP = 28  # The width of one square of a grid, plus the gap after it.
_NARROWEST = 5  # A tile is at least this many squares wide, to leave room for a name.
_SQUARES = {"green": GREEN, "yellow": YELLOW, "blue": BLUE, "purple": "#a85fc0", "grey": FAINT}


class Tile(NamedTuple):
    place: int | None  # None for a game that is known only from the official app's card.
    name: str
    score: str
    grid: str


class Series(NamedTuple):
    name: str
    stand_in: str  # The label to use if the font cannot draw the name.
    costs: Mapping[int, float]  # Keyed by the day's ordinal.


def scorecard(table: Table, rows: Sequence[Standing], names: Mapping[int, str]) -> Attachment:
    """A row for each player and a column for each day.

    As in golf, a circle marks a score under par and a square one over par. Days wrap into blocks of nine.
    """
    days, has_par = table.contest.period.days, is_six_guesses(table.game)
    cells = {row.player: _cells(table, row.player) for row in rows}
    halves = [days[n : n + 9] for n in range(0, len(days), 9)]
    total_width = 36 + 14 * max(len(table.method.show(row.value)) for row in rows)
    longest = max(len(text) for line in cells.values() for text, _ in line.values())
    step = max(46, 14 + 13 * longest, (WIDTH - _NAMES - total_width) // len(halves[0]))
    width, height = _NAMES + step * len(halves[0]) + total_width, 76 + _ROW * len(rows)
    canvas = Canvas(width, height * len(halves) + 48)
    for top, half in zip(count(0, height), halves):
        columns = {day: _NAMES + step * (n + 0.5) for n, day in enumerate(half)}
        for day, x in columns.items():
            canvas.text(x, top + 24, f"{date.fromordinal(day):%a}"[:2], 19, MUTED, "mm")
            canvas.text(x, top + 50, str(date.fromordinal(day).day), 19, MUTED, "mm")
        for y, row in zip(count(top + 76 + _ROW / 2, _ROW), rows):
            canvas.box(16, y - _ROW / 2, width - 32, 1, FAINT, 0)
            canvas.text(20, y, str(row.place or ""), 20, MUTED)
            canvas.text(50, y, drawable(names.get(row.player, ""), 25, _NAMES - 56) or "…", 25)
            if half is halves[-1]:
                canvas.text(width - 20, y, table.method.show(row.value), 25, INK if row.place else MUTED, "rm")
            for day, x in columns.items():
                _draw_cell(canvas, x, y, *cells[row.player][day], is_dropped=day in row.dropped)
    notes = [f"Circle: under {PAR} guesses", "Square: over"] * has_par + [f"{_MISSED} missed"]
    notes += ["/ dropped"] * any(row.dropped for row in rows)
    canvas.text(20, height * len(halves) + 22, "   ".join(notes), 19, MUTED)
    written = {player: " ".join(text for text, _ in line.values()).strip() for player, line in cells.items()}
    alt = "; ".join(f"{short_name(names.get(player, ''))} {line}" for player, line in written.items())
    return canvas.attachment("scorecard", f"Each day's scores, with {_MISSED} for a missed day: {alt}")


def _draw_cell(canvas: Canvas, x: float, y: float, text: str, over_par: float, *, is_dropped: bool) -> None:
    ink = ORANGE if text in (_MISSED, "X") else INK
    if is_dropped:
        canvas.line([(x - 15, y + 15), (x + 15, y - 15)], ink := MUTED, 2)
    elif over_par < 0:
        canvas.dot(x, y, 20, BLUE)
        ink = GROUND
    elif over_par > 0:
        canvas.box(x - 19, y - 19, 38, 38, FAINT)
    canvas.text(x, y, text, 24, ink, "mm")


def _cells(table: Table, player: int) -> dict[int, tuple[str, float]]:
    """For each day, the text of a player's cell and how far the score is over par (0 in a game with no par)."""
    game, mine, today = table.game, table.scores.by(player), table.contest.today.toordinal()
    cells = {day: (_MISSED if day < today else "", 0.0) for day in table.contest.period.days}
    for day, cost, solved in zip(mine.days.tolist(), mine.costs.tolist(), mine.solved.tolist(), strict=True):
        text = game.scale.show_cost(cost).removesuffix(".00").removesuffix(".0")
        if isinstance(game.scale, Ranks):
            text = f"{cost:g}"
        elif table.method.scoring is Scoring.POINTS:
            text = f"{NO_POINTS - cost:g}"
        cells[day] = (text if solved else "X", cost - PAR if is_six_guesses(game) else 0)
    return cells


@lru_cache(maxsize=8)  # Several players often ask for the same picture.
def grids(game: Game, tiles: tuple[Tile, ...]) -> Attachment:
    """Draw each player's grid. Order and places match the text list, which identifies any name that cannot be drawn."""
    columns, most_rows = game.grid_size
    rows = min(max(tile.grid.count("/") + 1 for tile in tiles), most_rows)
    width, height = 32 + max(columns, _NARROWEST) * _STEP, 82 + rows * _STEP
    across = max(min(len(tiles), _GRIDS_ACROSS), 3)
    canvas = Canvas(across * width + 24, ceil(len(tiles) / across) * height + 14)
    for n, tile in enumerate(tiles):
        left, top = 28 + n % across * width, 14 + n // across * height
        name = drawable(tile.name, 23, width - 50)
        canvas.text(left, top + 16, f"{tile.place}. {name}" if tile.place else name, 23)
        canvas.text(left, top + 44, tile.score if tile.place else f"{tile.score}, in the app", 20, MUTED)
        for row, letters in enumerate(tile.grid.split("/")[:rows]):
            for column, letter in enumerate(letters[:columns]):
                _square(canvas, left + column * _STEP, top + 64 + row * _STEP, game.squares[letter])
    alt = ", ".join(f"{short_name(tile.name)} {tile.score}" for tile in tiles)
    return canvas.attachment("grids", f"The grids, best first: {alt}")


def _square(canvas: Canvas, x: int, y: int, square: Square) -> None:
    canvas.box(x, y, _STEP - 4, _STEP - 4, _SQUARES[square.colour], 3)
    ink = INK if square.colour == "grey" else GROUND
    if not square.mark.isascii():  # The font lacks the non-ASCII marks, so draw a small square instead.
        canvas.box(x + 9, y + 9, 6, 6, ink, 1)
    elif square.mark:
        canvas.text(x + 12, y + 12, square.mark, 16, ink, "mm")


def stats_chart(game: Game, spread: Mapping[str, int], series: Sequence[Series]) -> Attachment:
    bars = list(spread.items())
    while len(bars) > _FEWEST_BARS and not bars[-1][1]:
        bars.pop()
    bars_height = 24 + _BAR * len(bars)
    trend = len(series[0].costs) > 1
    canvas = Canvas(WIDTH, bars_height + (_TREND_HEIGHT if trend else 12))
    left = 40 + 13 * max(map(len, spread))
    for row, (bucket, games) in enumerate(bars):
        y, length = 20 + row * _BAR, (WIDTH - left - 90) * games / max(spread.values())
        canvas.text(left - 14, y + 14, bucket, 23, MUTED, "rm")
        canvas.box(left, y, max(length, 4), 28, BLUE if games else FAINT, 2)
        canvas.text(left + length + 14, y + 14, str(games), 23)
    if trend:
        _trend(canvas, bars_height, game, series)
    return canvas.attachment(
        "stats", "Games by score: " + ", ".join(f"{band} ×{games}" for band, games in bars if games)
    )


def rivalry_chart(game: Game, tally: Sequence[int], first: Series, second: Series) -> Attachment:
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
    alt = (
        f"{short_name(first.name)} won {tally[0]}, {short_name(second.name)} won {tally[2]}, and {tally[1]} were drawn."
    )
    return canvas.attachment("compare", alt)


def _trend(canvas: Canvas, top: int, game: Game, shown: Sequence[Series]) -> None:
    """Draw the running averages of one or two series, over the days that they share. Better scores are higher up."""
    days = sorted(shown[0].costs.keys() & shown[-1].costs.keys())[1 - SMOOTHING - TREND_GAMES :]
    lines = [_running([series.costs[day] for day in days]) for series in shown]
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
