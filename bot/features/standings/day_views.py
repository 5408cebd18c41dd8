"""Everyone's attempt at one puzzle."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, field
from datetime import date
from typing import Any

import discord
from discord import ui

from bot.features.standings.pictures import Tile, grids
from bot.features.standings.views import NO_PLACE
from bot.games import WORDLE, Game, Result
from bot.league.standings import places
from bot.store.results import PlayerResult
from bot.ui.links import friends_reviews, review_button
from bot.ui.options import MOST_CHOICES
from bot.ui.reply import GREEN, Reply, card
from bot.ui.wording import escape, short_name, some, who

MOST_GRIDS = 16


@dataclass(frozen=True, slots=True)
class Attempts:
    records: Sequence[PlayerResult]  # Best first.
    in_app: Mapping[int, Result | None] = field(default_factory=dict)  # With the game, once it is over.
    waiting: Sequence[int] = ()  # Regulars who have not begun.
    reviewed: Collection[int] = ()


def attempts(game: Game, day: date, found: Attempts, names: Mapping[int, str], how_to_play: str = "") -> Reply:
    ranks = places([game.order(record.result) for record in found.records])
    tiles = [
        Tile(place, record.person.name, game.show(record.result), record.result.grid)
        for place, record in zip(ranks, found.records, strict=True)
    ]
    tiles += [
        Tile(None, names.get(player, ""), game.show(result), result.grid)
        for player, result in found.in_app.items()
        if result
    ]
    lines = [some([_row(tile) for tile in tiles], 2500, "\n") or f"No results yet. {how_to_play}", ""]
    playing = [player for player, result in found.in_app.items() if not result]
    for label, players in (("Playing in the app", playing), ("Yet to play", found.waiting)):
        if players:
            lines.append(f"{label}: {some([who(names.get(player, '')) for player in players], 300)}")

    drawn = tiles[:MOST_GRIDS]
    picture = grids(game, drawn) if game.squares and any(tile.grid for tile in drawn) else None
    controls = _reviews(day, found) if game is WORDLE and found.records else []
    return card(f"{game.emoji} {game.label(day)}", lines, GREEN, picture=picture, controls=controls)


def _row(tile: Tile) -> str:
    attempt = f"{who(tile.name)} · **{escape(tile.score)}**"
    return f"`{tile.place}` {attempt}" if tile.place else f"{NO_PLACE} {attempt} *from the app*"


def _reviews(day: date, found: Attempts) -> list[ui.Item[Any]]:
    options = [
        discord.SelectOption(label=short_name(record.person.name), value=str(record.player_id))
        for record in found.records
        if record.player_id in found.reviewed
    ][:MOST_CHOICES]
    return [review_button(day), friends_reviews(day, options)] if options else [review_button(day)]
