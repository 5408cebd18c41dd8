"""The sum behind a player's figure."""

from collections.abc import Mapping, Sequence
from math import ceil
from statistics import fmean
from typing import Any

import discord
from discord import ui

from bot.features.boards.views import HOW_TO_PLAY, MOST_OPTIONS, span_key
from bot.games import Game
from bot.games.bee import Ranks
from bot.games.scales import Ratio
from bot.league.scores import Scores
from bot.league.standings import Day, Standing, figure, workings
from bot.league.titles import Contest
from bot.ui.reply import HONEY, Reply, button, card, key
from bot.ui.wording import block, count, short_name, who

DAYS_A_PAGE = 10


def why(contest: Contest, scores: Scores, names: Mapping[int, str], player: int | None, page: int) -> Reply:
    """For someone with no games there, it is the leader's sum."""
    game, span, table = scores.game, contest.span, contest.standings(scores)
    if not table:
        return Reply(f"That board has no results. {HOW_TO_PLAY}")
    row = next((row for row in table if row.player == player), table[0])
    days = workings(scores, row.player)[::-1]
    pages = ceil(len(days) / DAYS_A_PAGE)
    page = min(page, pages - 1)
    shown = days[page * DAYS_A_PAGE : (page + 1) * DAYS_A_PAGE]

    lines = [
        f"**{who(names.get(row.player, ''))}: {figure(game, row.gap, 'the group')}**",
        _sum(game, row, days),
        _table(game, shown, days),
    ]
    if not row.place:
        lines.append(f"A place needs {contest.games_for_a_place(scores):,} games.")
    notes = [game.scale.explain()]
    if any(day.alone for day in shown):
        notes.insert(0, "* Nobody else played, so it is set against the group's average over all the days.")

    board = (game.key, *span_key(span))
    controls: list[ui.Item[Any]] = []
    if pages > 1:
        controls.append(button("‹ Older", key("why", *board, row.player, page + 1), enabled=page + 1 < pages))
        controls.append(button("Newer ›", key("why", *board, row.player, page - 1), enabled=page > 0))
    others = [
        discord.SelectOption(label=short_name(names.get(other.player, "")), value=str(other.player))
        for other in table
        if other is not row
    ][:MOST_OPTIONS]
    if others:
        controls.append(ui.Select(custom_id=key("why.pick", *board), placeholder="Check someone else", options=others))
    return card(f"{game.emoji} {game.title} · {span.name}", lines, HONEY, footer=" ".join(notes), controls=controls)


def _sum(game: Game, row: Standing, days: Sequence[Day]) -> str:
    games = count(row.games, "game")
    if isinstance(game.scale, Ratio):
        group = game.show_cost(fmean(day.group for day in days))
        return f"Average {game.show_cost(row.average)} in {games}, against the group's {group} on the same days"
    return f"Margins {_margin(game, sum(day.gap for day in days))} ÷ {games} = {_margin(game, row.gap)}"


def _table(game: Game, shown: Sequence[Day], days: Sequence[Day]) -> str:
    rows = [("Day", "Score", "Group", "Margin")]
    for day in shown:
        score, group = game.show_cost(day.cost).removesuffix(".00"), game.show_cost(day.group)
        if isinstance(game.scale, Ranks):  # Their names hide the fractions, so they are shown as steps from the top.
            score, group = f"{day.cost:.0f} {score}", f"{day.group:.2f}"
        mark = "*" if day.alone else ""
        rows.append((f"{day.day.day:2} {day.day:%b}", score, group + mark, _margin(game, day.gap)))
    if (others := len(days) - len(shown)) and not isinstance(game.scale, Ratio):
        rest = sum(day.gap for day in days) - sum(day.gap for day in shown)
        rows.append((f"{others} more", "", "", _margin(game, rest)))
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    return block(" ".join(cell.ljust(width) for cell, width in zip(row, widths, strict=True)) for row in rows)


def _margin(game: Game, gap: float) -> str:
    """Above zero is better. Ratios do not add up, so theirs are in words."""
    if isinstance(game.scale, Ratio):
        return figure(game, gap)
    return f"{-gap:+z,.{2 if abs(gap) < 100 else 0}f}"
