"""One day's results, as /today, the live board and the daily post list them."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from datetime import date, datetime
from itertools import groupby
from typing import Any

from discord import SelectOption, ui

from bot.client import Wordhive
from bot.features.standings.boards import how_to_play
from bot.features.standings.charts import Tile, grids
from bot.games import WORDLE, Game, Result
from bot.games.calendar import DAY, oldest_open
from bot.league.schedule import NOON
from bot.league.scores import REGULAR_DAYS
from bot.league.standings import places
from bot.services.standings import LATELY, games_played
from bot.store import Store
from bot.store.guilds import GuildSettings
from bot.ui.links import friends_reviews, review_button
from bot.ui.options import MOST_CHOICES
from bot.ui.reply import GREEN, HONEY, Reply, button, card, key, link
from bot.ui.wording import NO_PLACE, PAGE, count, day_title, escape, named, short_name, some, who

MOST_GRIDS = 16
MOST_LINKS = 3
MOST_GAMES = 6  # The most games that a post lists. With the rest of the post, this many fill a phone's screen.
MOST_SCORE_LINES = 5  # If there are more different scores than this, they all go on one line.


@dataclass(frozen=True, slots=True)
class DayResults:
    day: date
    games: Sequence[Game]  # The games that the group has played lately, the main one first.
    results: Mapping[Game, Mapping[int, Result]]  # Ordered like `games`. Within a game, by player, best first.
    names: Mapping[int, str]

    def summary(self, absent: Sequence[str] = ()) -> list[str]:
        """The best ten scores in the first game, the lines about who is `absent`, and each other game's winner."""
        games = list(self.results)
        lines = [*(self._everyone(games[0]) if games else ()), *absent, *map(self._winner, games[1:MOST_GAMES])]
        if games[MOST_GAMES:]:
            lines.append(f"And {count(len(games) - MOST_GAMES, 'more game')}, under All scores.")
        return lines

    def in_full(self) -> Reply:
        room, lines = 2800 // max(len(self.results), 1), []
        for game in self.results:
            scores = [f"**{score}** {players}" for score, players in self._by_score(game, room // 2)]
            lines.append(f"{game.emoji} __{game.title}__\n{some(scores, room, ' · ')}")
        return card(day_title(self.day), [some(lines, 3900, "\n") or "There are no results for that day."], HONEY)

    def _everyone(self, game: Game) -> list[str]:
        best, *others = self.results[game].values()
        scores = [f"**{score}** {players}" for score, players in self._by_score(game, 2000, most=PAGE)]
        if others and best.solved:
            scores[0] = f"👑 {scores[0]}"
        if len(others) >= PAGE:
            scores.append(f"and {len(others) + 1 - PAGE:,} more")
        title = game.title if game.number(best.day) is None else game.label(best.day)
        return [f"{game.emoji} **{title}**", *(scores if len(scores) <= MOST_SCORE_LINES else [" · ".join(scores)])]

    def _winner(self, game: Game) -> str:
        score, players = self._by_score(game, 32)[0]
        is_solved = any(result.solved for result in self.results[game].values())
        return f"{game.emoji} {game.title} · " + (f"**{players}** · {score}" if is_solved else "nobody got it")

    def _by_score(self, game: Game, room: int, most: int | None = None) -> list[tuple[str, str]]:
        """Each score and who got it, best first. Hard mode's star can differ within a tie, so it is left off."""
        results = self.results[game]
        ties = [list(tied) for _, tied in groupby(list(results)[:most], lambda player: game.order(results[player]))]
        return [(escape(game.show(replace(results[tie[0]], hard=False))), named(tie, self.names, room)) for tie in ties]


async def load_day(store: Store, guild: GuildSettings, day: date, *, live: bool = False) -> DayResults:
    """Load a day's results. With `live`, use the puzzles current at local noon: in Sydney, the previous day's Bee."""
    games, results = await games_played(store, guild, day - LATELY, day + DAY if live else day), {}
    for game in games:
        puzzle = game.today(datetime.combine(day, NOON, guild.zone), guild.zone) if live else day
        if records := await store.results.on(guild.id, game, puzzle):
            results[game] = {record.player_id: record.result for record in records}
    return DayResults(day, games, results, await store.players.names(guild.id))


def name_lists(groups: Mapping[str, Sequence[int]], names: Mapping[int, str]) -> list[str]:
    """A line for each group that is not empty: "Missed: Ada and Bo"."""
    return [f"{label}: {named(players, names, 200)}" for label, players in groups.items() if players]


async def _in_app(store: Store, guild_id: int, day: date) -> tuple[dict[int, Result], list[int], list[int]]:
    """Official app players with no result yet: games read from app cards, others who finished, those still playing."""
    games, finished = await store.app_games.on(guild_id, day), await store.app_games.played(guild_id, day)
    unread = [player for player, game in games.items() if not game]
    read = {player: game for player, game in games.items() if game}
    return read, [one for one in unread if one in finished], [one for one in unread if one not in finished]


async def live_board(store: Store, guild: GuildSettings, day: date) -> Reply | None:
    """The live board for a day, or None if nobody has played yet."""
    daily, (read, played, playing) = await load_day(store, guild, day, live=True), await _in_app(store, guild.id, day)
    lines = daily.summary()
    if scores := [f"{escape(WORDLE.show(game))} {who(daily.names.get(player, ''))}" for player, game in read.items()]:
        lines.append(f"📱 Wordle, from the app: {some(scores, 300, ' · ')}")
    lines += name_lists({"📱 Played Wordle": played, "⏳ Playing Wordle": playing}, daily.names)
    controls = [button("All scores", live_marker(day))]
    if WORDLE in daily.results:
        controls.append(review_button(day))
    controls += [link(game.title, game.link) for game in daily.games if game.link][:MOST_LINKS]
    footer = "Live: this changes as results come in."
    return card(f"{day_title(day)}, so far", lines, GREEN, footer=footer, controls=controls) if lines else None


def live_marker(day: date) -> str:
    return key("live.all", day.toordinal())


async def side_by_side(bot: Wordhive, guild: GuildSettings, game: Game, day: date) -> Reply:
    """/today: everyone's result for one puzzle, with their grids."""
    store, is_open = bot.store, day >= oldest_open(bot.now(), guild.late_days)
    records, names = await store.results.on(guild.id, game, day), await store.players.names(guild.id)
    read, played, playing = await _in_app(store, guild.id, day) if game is WORDLE and is_open else ({}, [], [])
    lately = await store.results.scores(guild.id, game, day - REGULAR_DAYS * DAY, day)
    results = {record.player_id: record.result for record in records}
    waiting = [one for one in lately.regulars(day) if is_open and one not in (*results, *read, *played, *playing)]

    place = dict(zip(results, places([game.order(result) for result in results.values()]), strict=True))
    tiles = [
        Tile(place.get(player), names.get(player, ""), game.show(result), result.grid)
        for player, result in (results | read).items()
    ]
    lines = [some([_line(tile) for tile in tiles], 2500, "\n") or f"No results yet. {how_to_play(guild, game)}", ""]
    lines += name_lists({"Played in the app": played, "Playing in the app": playing, "Yet to play": waiting}, names)
    has_grids = game.squares and any(tile.grid for tile in tiles[:MOST_GRIDS])
    picture = await bot.render(grids, game, tuple(tiles[:MOST_GRIDS])) if has_grids else None

    controls: list[ui.Item[Any]] = []
    if game is WORDLE and results:
        controls.append(review_button(day))
        reviewed = await store.reviews.reviewed(guild.id, day)
        if friends := [
            SelectOption(label=short_name(names[one]), value=str(one)) for one in results if one in reviewed
        ]:
            controls.append(friends_reviews(day, friends[:MOST_CHOICES]))
    return card(f"{game.emoji} {game.label(day)}", lines, GREEN, picture=picture, controls=controls)


def _line(tile: Tile) -> str:
    attempt = f"{who(tile.name)} · **{escape(tile.score)}**"
    return f"`{tile.place}` {attempt}" if tile.place else f"{NO_PLACE} {attempt} *from the app*"
