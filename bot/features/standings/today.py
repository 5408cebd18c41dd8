"""/today: everyone's result for one puzzle, with the grids side by side."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, field
from datetime import date
from math import ceil
from typing import Any, NamedTuple

import discord
from discord import ui

from bot.client import Wordhive
from bot.features.standings.boards import how_to_play
from bot.games import WORDLE, Game, Result, Square
from bot.games.calendar import DAY, oldest_open
from bot.league.standings import places
from bot.league.streaks import REGULAR_DAYS, regulars
from bot.store.guilds import GuildSettings
from bot.store.results import PlayerResult
from bot.ui import reply
from bot.ui.canvas import BLUE, FAINT, GREEN, GROUND, INK, MUTED, YELLOW, Canvas, drawable
from bot.ui.links import friends_reviews, review_button
from bot.ui.options import MOST_CHOICES
from bot.ui.reply import Attachment, Reply, card
from bot.ui.tables import NO_PLACE
from bot.ui.wording import escape, short_name, some, who

MOST_GRIDS = 16
GRIDS_ACROSS = 4
_STEP = 28  # A square and the gap after it.
_NARROWEST = 5  # In squares: room for a name.
_COLOURS = {"green": GREEN, "yellow": YELLOW, "blue": BLUE, "purple": "#a85fc0", "grey": FAINT}


class Tile(NamedTuple):
    place: int | None
    name: str
    score: str
    grid: str


@dataclass(frozen=True, slots=True)
class Attempts:
    records: Sequence[PlayerResult]  # Best first.
    in_app: Mapping[int, Result | None] = field(default_factory=dict)  # With the game, once it is over.
    waiting: Sequence[int] = ()  # Regulars who have not begun.
    reviewed: Collection[int] = ()


async def load_attempts(bot: Wordhive, guild: GuildSettings, game: Game, day: date) -> Reply:
    store, is_open = bot.store, day >= oldest_open(bot.now(), guild.late_days)
    records = await store.results.on(guild.id, game, day)
    in_app = await store.app_games.on(guild.id, day) if game is WORDLE and is_open else {}
    reviewed = await store.reviews.reviewed(guild.id, day) if game is WORDLE else set()
    waiting = []
    if is_open:
        lately = await store.results.scores(guild.id, game, day - REGULAR_DAYS * DAY, day)
        begun = {record.player_id for record in records} | in_app.keys()
        waiting = [player for player in regulars(lately, day) if player not in begun]
    found = Attempts(records, in_app, waiting, reviewed)
    names = await store.players.names(guild.id)
    return await bot.render(attempts, game, day, found, names, how_to_play(guild, game))


def attempts(game: Game, day: date, found: Attempts, names: Mapping[int, str], advice: str = "") -> Reply:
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
    lines = [some([_row(tile) for tile in tiles], 2500, "\n") or f"No results yet. {advice}", ""]
    playing = [player for player, result in found.in_app.items() if not result]
    for label, players in (("Playing in the app", playing), ("Yet to play", found.waiting)):
        if players:
            lines.append(f"{label}: {some([who(names.get(player, '')) for player in players], 300)}")

    drawn = tiles[:MOST_GRIDS]
    picture = grids(game, drawn) if game.squares and any(tile.grid for tile in drawn) else None
    controls = _reviews(day, found) if game is WORDLE and found.records else []
    return card(f"{game.emoji} {game.label(day)}", lines, reply.GREEN, picture=picture, controls=controls)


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


def grids(game: Game, tiles: Sequence[Tile]) -> Attachment:
    """The tiles keep the order and places of the list above them, in case the font cannot draw a name."""
    columns, most_rows = game.grid_size
    rows = min(max(tile.grid.count("/") + 1 for tile in tiles), most_rows)
    width, height = 32 + max(columns, _NARROWEST) * _STEP, 82 + rows * _STEP
    across = max(min(len(tiles), GRIDS_ACROSS), 3)
    canvas = Canvas(across * width + 24, ceil(len(tiles) / across) * height + 14, fine=1)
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
    canvas.box(x, y, _STEP - 4, _STEP - 4, _COLOURS[square.colour], 3)
    ink = INK if square.colour == "grey" else GROUND
    if not square.mark.isascii():  # The font has no other marks.
        canvas.box(x + 9, y + 9, 6, 6, ink, 1)
    elif square.mark:
        canvas.text(x + 12, y + 12, square.mark, 16, ink, "mm")
