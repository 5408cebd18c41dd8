"""/recap: a month or a year, as text and as one picture that makes sense when it is forwarded alone."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from datetime import date
from math import ceil

import numpy as np

from bot.client import Wordhive
from bot.features.standings.boards import load_titles, title_line
from bot.features.standings.charts import WIDTH
from bot.games import WORDLE
from bot.games.calendar import DAY
from bot.league.awards import Award, awards
from bot.league.rules import Period, PeriodKind
from bot.league.standings import Table
from bot.league.titles import CUP, titles
from bot.services.standings import load_tables
from bot.store.guilds import GuildSettings
from bot.ui.canvas import BLUE, GREEN, GROUND, INK, MUTED, ORANGE, Canvas, drawable
from bot.ui.reply import HONEY, Attachment, Reply, button, card, key
from bot.ui.wording import PAGE, count, medal, named, short_name, some
from solver.errors import Mistake

TOO_YOUNG = {PeriodKind.MONTH: 7 * DAY, PeriodKind.YEAR: 31 * DAY}  # A younger period gives way to an earlier one.
SHORTEST_RACE = 5  # The race chart is drawn only if at least this many days have results.
RACE_MARKS = 12  # The most days that the race's chart shows.
MOST_PRIZES = 9  # The most awards and titles that the picture shows.
_EDGE = 28
_COLUMN = (WIDTH - 2 * _EDGE) / 3
_HEADING, _PODIUM, _RACE_ROW, _PRIZE_ROW = 112, 262, 32, 76  # The heights of the picture's parts, in pixels.
_GOLD = "#f7c531"
_METALS = {1: _GOLD, 2: "#c3cad6", 3: "#d08c55"}
_LINES = (_GOLD, BLUE, "#cc79a7", GREEN, ORANGE, INK, "#a78bfa", "#f87171", "#5eead4", MUTED)


async def period_to_recap(bot: Wordhive, guild: GuildSettings, kind: PeriodKind) -> Period:
    """The latest period that has results. One that has only just begun is skipped if an earlier one has results."""
    current = guild.rules.period(kind, today := await bot.today(guild.id, WORDLE))
    is_young = today - current.first < TOO_YOUNG[kind]
    before = await bot.store.results.last_played(guild, current.first - DAY) if is_young else None
    return guild.rules.period(kind, before or await bot.store.results.last_played(guild, current.last) or today)


async def recap(bot: Wordhive, guild: GuildSettings, period: Period) -> Reply:
    if not (tables := await load_tables(bot, guild, period)):
        raise Mistake("There are no results to look back on. Paste a share, or bring in old ones with /results import.")
    main = next((table for table in tables if table.is_contested), tables[0])
    store, contest, names = bot.store, main.contest, await bot.store.players.names(guild.id)

    won = await load_titles(bot, guild, period) if contest.is_over else {one.game: one for one in titles(tables)}
    prizes = {CUP: "The cup"} | {table.game.key: table.game.title for table in tables if table is not main}
    others = [Award(prize, won[game].winners) for game, prize in prizes.items() if game in won and won[game].winners]
    earned = await bot.render(awards, main.scores, guild.rules.average(main.game))
    players = {row.player for table in tables for row in table.rows}
    heading = period.name if contest.is_over else f"{period.name} so far"
    turnout = f"{count(len(players), 'player')} · {count(sum(len(table.scores) for table in tables), 'game')}"
    picture = await bot.render(Poster(main, names).draw, heading, turnout, (earned + others)[:MOST_PRIZES])

    title = won.get(main.game.key) if contest.is_over else None
    verdict = title_line(title, guild.rules, names, main.game.title) if title else ""
    lines = [verdict or f"**Top at {main.game.title}: {named(main.leaders, names)}**"]
    lines += [f"{medal(place)} {named(tied, names)} · {figure}" for place, tied, figure in podium(main)]
    lines += ["", *(f"**{award.name}:** {named(award.players, names)} · {award.detail}" for award in earned)]
    lines.append(some([f"**{other.name}:**\xa0{named(other.players, names)}" for other in others], 300, " · "))
    steps = {
        "‹ Earlier": await store.results.last_played(guild, period.first - DAY),
        "Later ›": await store.results.first_played(guild, period.last + DAY),
    }
    controls = [button(label, key("recap", period.kind, day.toordinal())) for label, day in steps.items() if day]
    return card(f"📅 {heading}", lines, HONEY, footer=main.method.explain(), picture=picture, controls=controls)


def podium(table: Table) -> list[tuple[int, list[int], str]]:
    """Each of the first three places, the players who share it, and their figure."""
    steps = {place: tied for place in _METALS if (tied := [row for row in table.rows if row.place == place])}
    return [(place, [row.player for row in tied], table.method.show(tied[0].value)) for place, tied in steps.items()]


def race(table: Table) -> dict[date, list[int]]:
    """The top ten players' order on sample days. The first fifth of the days is skipped: one game can reorder it."""
    days, runners = np.unique(table.scores.days).tolist(), {row.player for row in table.rows[:PAGE]}
    if len(days) < SHORTEST_RACE or len(runners) < 2:
        return {}
    marks = [date.fromordinal(day) for day in days[len(days) // 5 :][:: -ceil(len(days) / RACE_MARKS)]][::-1]
    tables = {day: table.contest.table_after(table.scores, day) for day in marks[:-1]} | {marks[-1]: table}
    return {day: [row.player for row in then.rows if row.player in runners] for day, then in tables.items()}


@dataclass(frozen=True, slots=True)
class Poster:
    table: Table  # The main game's table.
    names: Mapping[int, str]

    def draw(self, heading: str, turnout: str, prizes: Sequence[Award]) -> Attachment:
        table, orders = self.table, race(self.table)
        prizes_top = _HEADING + _PODIUM + (100 + _RACE_ROW * len(table.rows[:PAGE]) if orders else 0)
        canvas = Canvas(WIDTH, prizes_top + _PRIZE_ROW * ceil(len(prizes) / 3) + 8)
        canvas.text(_EDGE, 48, heading, 46, _GOLD)
        canvas.text(_EDGE, 92, turnout, 22, MUTED)
        canvas.text(WIDTH - _EDGE, 92, f"{drawable(table.game.title, 22, 200)} {table.method.scoring}", 22, INK, "rm")
        self._draw_podium(canvas, _HEADING + _PODIUM - 22)
        if orders:
            self._draw_race(canvas, _HEADING + _PODIUM, orders)
        for n, prize in enumerate(prizes):
            x, y = _EDGE + n % 3 * _COLUMN, prizes_top + n // 3 * _PRIZE_ROW
            canvas.text(x, y + 12, drawable(prize.name, 21, _COLUMN - 12), 21, BLUE)
            canvas.text(x, y + 42, self._named(prize.players, 28, _COLUMN - 12), 28)
        top = ", ".join(f"{row.place}. {short_name(self.names.get(row.player, ''))}" for row in table.placed[:3])
        return canvas.attachment("recap", f"{heading} in {table.game.title}: the race, the awards, and {top}.")

    def _draw_podium(self, canvas: Canvas, floor: int) -> None:
        for column, (place, tied, figure) in zip((1, 0, 2), podium(self.table), strict=False):
            middle, height, size = _EDGE + (column + 0.5) * _COLUMN, 180 - 36 * place, 24 if tied[1:] else 34
            canvas.box(middle - _COLUMN / 2 + 4, floor - height, _COLUMN - 8, height, _METALS[place], 8)
            canvas.text(middle, floor - height / 2, str(place), 54, GROUND, "mm")
            canvas.text(middle, floor - height - 56, self._named(tied, size, _COLUMN - 4), size, INK, "mm")
            canvas.text(middle, floor - height - 20, drawable(figure, 21, _COLUMN - 4), 21, MUTED, "mm")

    def _draw_race(self, canvas: Canvas, top: int, orders: Mapping[date, Sequence[int]]) -> None:
        first, last, right = min(orders), max(orders), WIDTH - 190
        across = {day: _EDGE + (right - _EDGE) * ((day - first) / (last - first)) for day in orders}
        canvas.text(_EDGE, top + 14, "The race: the order in the table", 22, MUTED)
        for day, anchor in ((first, "lm"), (last, "rm")):
            canvas.text(across[day], top + 54 + _RACE_ROW * len(orders[last]), f"{day.day} {day:%b}", 20, MUTED, anchor)
        for player, colour in reversed(list(zip(orders[last], _LINES, strict=False))):
            places = {day: order.index(player) for day, order in orders.items() if player in order}
            points = [(across[day], top + 54 + _RACE_ROW * place) for day, place in places.items()]
            canvas.line(points, colour, 6 if player == orders[last][0] else 3)
            canvas.dot(*points[-1], 6, colour)
            canvas.text(right + 16, points[-1][1], self._named([player], 23, 150), 23, colour)

    def _named(self, players: Sequence[int], size: int, width: float) -> str:
        """Up to three names if all fit, or else the first and how many more. An undrawable name shows as a place."""
        stand_ins = {row.player: f"No. {row.place}" for row in self.table.placed}
        each = [drawable(self.names.get(one, ""), size, width) or stand_ins.get(one, "?") for one in players[:3]]
        everyone = ", ".join(each)
        if len(each) == len(players) and drawable(everyone, size, width) == everyone:
            return everyone
        more = f" & {len(players) - 1} more" if len(players) > 1 else ""
        return drawable(each[0], size, width - len(more) * size / 2) + more
