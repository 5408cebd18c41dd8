"""The day's attempts, and the leaderboard."""

from collections.abc import Collection, Mapping, Sequence
from datetime import date
from math import ceil
from typing import Any

import discord
from discord import ui

from bot.features.boards.pictures import grids
from bot.games import Game
from bot.games.calendar import DAY
from bot.league.periods import Period, Span
from bot.league.standings import Standing
from bot.store.results import PlayerResult
from bot.ui.reply import GREEN, HONEY, Reply, button, card, key
from bot.ui.wording import count, day_name, escape, short_name, some, who

PAGE = 10
MOST_GRIDS = 16
MOST_OPTIONS = 25
MEDALS = {1: "🥇", 2: "🥈", 3: "🥉"}
INDENT = "\u200b\u2003\u2003"  # Discord trims ordinary spaces from the start of a line.
HOW_TO_PLAY = "Paste a share here, or use `/results submit`."
RANKING = "Ranked by your score on an average day: it allows for hard days and pulls short records to the middle."


def attempts(
    game: Game, day: date, records: Sequence[PlayerResult], waiting: Sequence[str], reviewed: Collection[int]
) -> Reply:
    """Everyone's attempt at one puzzle, best first."""
    scores = [game.show(record.result) for record in records]
    rows = [
        f"`{n}` {who(record.person.name)} · **{escape(score)}**"
        for n, (record, score) in enumerate(zip(records, scores, strict=True), 1)
    ]
    lines = [some(rows, 2500, "\n") or f"No results yet. {HOW_TO_PLAY}"]
    if waiting:
        lines += ["", f"Yet to play: {some([who(name) for name in waiting], 400)}"]

    picture = None
    tiles = [(r.person.name, score, r.result.grid) for r, score in zip(records[:MOST_GRIDS], scores, strict=False)]
    if any(grid for _, _, grid in tiles):
        alt = "The grids, best first: " + ", ".join(f"{short_name(name)} {score}" for name, score, _ in tiles)
        picture = grids(game.key, tiles, alt)

    options = [
        discord.SelectOption(label=short_name(record.person.name), value=str(record.player_id))
        for record in records
        if record.player_id in reviewed
    ][:MOST_OPTIONS]
    menu: ui.Select[Any] = ui.Select(
        custom_id=key("review.open", day.toordinal()), placeholder="Open a friend's review", options=options
    )
    return card(f"{game.emoji} {game.label(day)}", lines, GREEN, picture=picture, controls=[menu] if options else [])


def leaderboard(
    game: Game,
    span: Span,
    table: Sequence[Standing],
    names: Mapping[int, str],
    page: int,
    *,
    earlier: date | None,
    later: bool,
) -> Reply:
    """`earlier` is a day in the nearest earlier period that has results."""
    pages = max(ceil(len(table) / PAGE), 1)
    page = min(page, pages - 1)
    lines: list[str] = []
    shown = table[page * PAGE : (page + 1) * PAGE]
    for row in shown:
        detail = f"{count(row.games, 'game')} · average {game.show_cost(row.average)} · {count(row.wins, 'win')}"
        rating = f" · {game.show_cost(row.rating)}" if row.place else ""
        lines += [f"{place(row)} **{who(names.get(row.player, ''))}**{rating}", f"{INDENT}*{detail}*"]
    if unranked := [row for row in shown if not row.place]:
        lines.insert(len(lines) - 2 * len(unranked), "\nRanked from their second game:")

    def go(label: str, day: date, to_page: int, *, enabled: bool) -> ui.Button[Any]:
        # The label's first letter keeps apart two buttons that lead to the same place, as Discord demands.
        target = key("board", game.key, span.period, day.toordinal(), to_page, label.strip("‹› ")[0])
        return button(label, target, enabled=enabled)

    controls = []
    if span.period is not Period.ALL and (earlier or later):
        controls.append(go("‹ Earlier", earlier or span.first, 0, enabled=bool(earlier)))
        controls.append(go("Later ›", span.last + DAY, 0, enabled=later))
    footer = f"{RANKING} {game.scale.explain()}" if table else None
    if pages > 1:
        controls.append(go("Previous page", span.first, page - 1, enabled=page > 0))
        controls.append(go("Next page", span.first, page + 1, enabled=page + 1 < pages))
        footer = f"Page {page + 1} of {pages}. {footer}"
    title = f"🏆 {game.title} · {span_name(span)}"
    return card(title, lines or [f"No results. {HOW_TO_PLAY}"], HONEY, footer=footer, controls=controls)


def place(row: Standing) -> str:
    return MEDALS.get(row.place) or f"`{row.place}`" if row.place else "▫️"


def span_name(span: Span) -> str:
    return {
        Period.WEEK: f"week of {day_name(span.first)}",
        Period.MONTH: f"{span.first:%B} {span.first.year}",
        Period.YEAR: str(span.first.year),
        Period.ALL: "all time",
    }[span.period]
