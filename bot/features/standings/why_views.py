"""The sum behind a player's figure."""

from collections.abc import Mapping, Sequence
from math import ceil, exp
from statistics import fmean
from typing import Any

import discord
from discord import ui

from bot.client import Wordhive
from bot.features.standings.boards import period_key
from bot.games import Game
from bot.games.bee import RANKS, Ranks
from bot.games.scales import Ratio, Time
from bot.league.periods import Period
from bot.league.scores import Scores
from bot.league.standings import DIGITS, Day, figure, workings
from bot.league.titles import Contest
from bot.store.guilds import GuildSettings
from bot.ui.options import MOST_CHOICES
from bot.ui.reply import HONEY, Reply, button, card, key
from bot.ui.wording import block, count, short_name, who

DAYS_A_PAGE = 10
LARGE = 100  # Margins from this size are shown whole.
TYPICAL = "Typical is the geometric mean: multiply n scores, and take the nth root."


async def load_why(
    bot: Wordhive, guild: GuildSettings, game: Game, period: Period, player: int | None, page: int = 0
) -> Reply:
    contest = Contest(period, await bot.store.results.began(guild), await bot.today(guild.id, game))
    scores = await bot.store.results.scores(guild.id, game, period.first, period.last)
    return why(contest, scores, await bot.store.players.names(guild.id), player, page)


def why(contest: Contest, scores: Scores, names: Mapping[int, str], player: int | None, page: int) -> Reply:
    """For someone with no games there, it is the leader's sum."""
    game, period, table = scores.game, contest.period, contest.standings(scores)
    if not table:
        return Reply("That board has no results.")
    row = next((row for row in table if row.player == player), table[0])
    days = workings(scores, row.player)[::-1]
    pages = ceil(len(days) / DAYS_A_PAGE)
    page = min(page, pages - 1)
    shown = days[page * DAYS_A_PAGE : (page + 1) * DAYS_A_PAGE]

    working = _ratios if isinstance(game.scale, Ratio) else _margins
    verdict = f"**{who(names.get(row.player, ''))}: {figure(game, row.gap, 'the group')}**"
    lines = [verdict, *working(game, shown, days)]
    if not row.place:
        lines.append(f"A place needs {contest.games_for_a_place(scores):,} games.")
    notes = [_key(game)]
    if any(day.alone for day in shown):
        notes.insert(0, "* Nobody else played, so it is set against all the period's results.")

    board = (game.key, *period_key(period))
    controls: list[ui.Item[Any]] = []
    if pages > 1:
        controls.append(button("‹ Older", key("why", *board, row.player, page + 1), enabled=page + 1 < pages))
        controls.append(button("Newer ›", key("why", *board, row.player, page - 1), enabled=page > 0))
    others = [
        discord.SelectOption(label=short_name(names.get(other.player, "")), value=str(other.player))
        for other in table
        if other is not row
    ][:MOST_CHOICES]
    if others:
        controls.append(ui.Select(custom_id=key("why.pick", *board), placeholder="Check someone else", options=others))
    return card(f"{game.emoji} {game.title} · {period.name}", lines, HONEY, footer=" ".join(notes), controls=controls)


def _margins(game: Game, shown: Sequence[Day], days: Sequence[Day]) -> list[str]:
    """Like a receipt, the last column adds up to the total exactly. Above zero is better."""
    digits = DIGITS if max(abs(day.gap) for day in days) < LARGE else 0
    sign = -1 if game.scale.higher and not isinstance(game.scale, Ranks) else 1  # From a cost to a score.

    def signed(margin: float) -> str:
        return f"{margin:+z,.{digits}f}"

    rows = [("Day", "Score", "Group", "Margin")]
    total = -sum(day.gap for day in days)
    unexplained = round(total, digits)
    for day in shown:
        group = round(day.group, digits)
        margin = round(group - day.cost, digits)
        rows.append(_row(day, _plain(sign * day.cost), f"{sign * group:z,.{digits}f}", signed(margin)))
        unexplained -= margin
    if others := len(days) - len(shown):
        rows.append((f"{others} more", "", "", signed(unexplained)))
    elif round(unexplained, digits):
        rows.append(("Rounding", "", "", signed(unexplained)))
    return [f"Margins {signed(total)} ÷ {count(len(days), 'game')} = {signed(total / len(days))}", _table(rows)]


def _ratios(game: Game, shown: Sequence[Day], days: Sequence[Day]) -> list[str]:
    """A cost here is the logarithm of a score, negated if more is better."""

    def score(cost: float) -> str:
        value = round(exp(abs(cost)), 1)
        return game.scale.show(value) if isinstance(game.scale, Time) else _plain(value)

    def ratio(mine: float, group: float) -> str:
        return f"{exp(abs(mine) - abs(group)):,.2f}"

    rows = [("Day", "Score", "Group", "Ratio")]
    rows += [_row(day, score(day.cost), score(day.group), ratio(day.cost, day.group)) for day in shown]
    mine, group = fmean(day.cost for day in days), fmean(day.group for day in days)
    division = f"{score(mine)} ÷ the group's {score(group)} = {ratio(mine, group)}"
    return [f"In {count(len(days), 'game')}: typical {division}", _table(rows)]


def _row(day: Day, score: str, group: str, outcome: str) -> tuple[str, str, str, str]:
    return f"{day.day.day:2} {day.day:%b}", score, f"{group}*" if day.alone else group, outcome


def _table(rows: Sequence[Sequence[str]]) -> str:
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    return block(" ".join(cell.ljust(width) for cell, width in zip(row, widths, strict=True)) for row in rows)


def _plain(score: float) -> str:
    return f"{score:z,}".removesuffix(".0")


def _key(game: Game) -> str:
    if isinstance(game.scale, Ranks):
        return f"A score is its steps from the top: {', '.join(f'{rank} {n}' for n, rank in enumerate(RANKS))}."
    return f"{game.scale.explain()} {TYPICAL}" if isinstance(game.scale, Ratio) else game.scale.explain()
