"""One day's results in every game, which the daily post and the live board both list."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from datetime import date, datetime
from itertools import groupby
from typing import Any, Self

from discord import ui

from bot.games import WORDLE, Game, Result
from bot.league.schedule import NOON
from bot.league.scores import Scores
from bot.services.standings import LATELY, main_game
from bot.store import Store
from bot.store.guilds import GuildSettings
from bot.ui.links import review_button
from bot.ui.reply import GREEN, HONEY, Reply, button, card, key, link
from bot.ui.tables import PAGE, named
from bot.ui.wording import count, escape, some, who

MOST_LINKS = 3
MOST_GAMES = 6  # With the rest of a post, these fill a phone's screen.
WINNERS_ROOM = 32
MOST_SCORE_LINES = 5  # With more different scores than this, they share a line.


@dataclass(frozen=True, slots=True)
class DayResults:
    day: date
    results: Mapping[Game, Mapping[int, Result]]  # By player, best first.
    names: Mapping[int, str]

    def in_order(self, games: Sequence[Game]) -> Self:
        return replace(self, results={game: self.results[game] for game in games if game in self.results})

    def name(self, player: int) -> str:
        return who(self.names.get(player, ""))

    def listed(self, players: Sequence[int], room: int) -> str:
        return named(players, self.names, room)

    def by_score(self, game: Game) -> list[tuple[str, list[int]]]:
        """Each score and who got it, best first. Hard mode's star can differ within a tie, so it is left off."""
        results = self.results[game]
        groups = [list(tied) for _, tied in groupby(results, lambda player: game.order(results[player]))]
        return [(escape(game.show(replace(results[tied[0]], hard=False))), tied) for tied in groups]

    def solved(self, game: Game) -> bool:
        return any(result.solved for result in self.results[game].values())

    def summary(self, absent: Sequence[str] = ()) -> list[str]:
        """The best ten scores in the first game, the lines about who is `absent`, and each other game's winner."""
        games = list(self.results)
        lines = [*(self._everyone(games[0]) if games else ()), *absent, *map(self._winner, games[1:MOST_GAMES])]
        if games[MOST_GAMES:]:
            lines.append(f"And {count(len(games) - MOST_GAMES, 'more game')}, under All scores.")
        return lines

    def in_full(self) -> Reply:
        room = 2800 // max(len(self.results), 1)
        lines = [
            f"{game.emoji} __{game.title}__\n{some(self._scores(game, room // 2), room, ' · ')}"
            for game in self.results
        ]
        return card(day_title(self.day), [some(lines, 3900, "\n") or "There are no results for that day."], HONEY)

    def _everyone(self, game: Game) -> list[str]:
        results = self.results[game]
        top = replace(self, results={game: dict(list(results.items())[:PAGE])})
        scores = top._scores(game, 2000) + [f"and {len(results) - PAGE:,} more"] * (len(results) > PAGE)
        if len(results) > 1 and self.solved(game):
            scores[0] = f"👑 {scores[0]}"
        puzzle = next(iter(results.values())).day
        title = game.title if game.number(puzzle) is None else game.label(puzzle)
        return [f"{game.emoji} **{title}**", *(scores if len(scores) <= MOST_SCORE_LINES else [" · ".join(scores)])]

    def _winner(self, game: Game) -> str:
        score, players = self.by_score(game)[0]
        won = f"**{self.listed(players, WINNERS_ROOM)}** · {score}" if self.solved(game) else "nobody got it"
        return f"{game.emoji} {game.title} · {won}"

    def _scores(self, game: Game, room: int) -> list[str]:
        return [f"**{score}** {self.listed(players, room)}" for score, players in self.by_score(game)]


async def load_day(store: Store, settings: GuildSettings, day: date, *, live: bool = False) -> DayResults:
    """The most played game comes first.

    The `live` board has the puzzles that the server has at noon. In Sydney, the Bee's is dated the day before.
    """
    latest, results = await store.games.played(settings.id), {}
    noon = datetime.combine(day, NOON, settings.zone)
    for game in settings.games:
        puzzle = game.today(noon, settings.zone) if live else day
        if latest.get(game.key, date.min) >= puzzle and (records := await store.results.on(settings.id, game, puzzle)):
            results[game] = {record.player_id: record.result for record in records}
    daily = DayResults(day, results, await store.players.names(settings.id))
    return daily.in_order(sorted(results, key=lambda game: -len(results[game])))


def main_game_first(history: Sequence[Scores], day: date) -> list[Scores]:
    """By the last few weeks' results, so that one visitor's game does not lead, and a day off changes nothing."""
    lately = {scores.game: len(scores.between(day - LATELY, day)) for scores in history}
    main = main_game(lately)
    return sorted(history, key=lambda scores: (scores.game != main, -lately[scores.game]))


def day_title(day: date) -> str:
    return f"{day:%A} {day.day} {day:%B}"


async def build_live_board(store: Store, settings: GuildSettings, day: date) -> Reply | None:
    """None until someone has played."""
    daily, in_app = await load_day(store, settings, day, live=True), await store.app_games.on(settings.id, day)
    if not daily.results and not in_app:
        return None
    usual = [scores.game for scores in main_game_first(await store.results.played(settings, day - LATELY, day), day)]
    return live_board(daily.in_order(usual), in_app, usual, review_button(day) if WORDLE in daily.results else None)


def live_board(
    daily: DayResults, in_app: Mapping[int, Result | None], usual: Sequence[Game], review: ui.Item[Any] | None
) -> Reply:
    """`in_app` are the official app's players. `usual` are the games that the group plays, to link to."""
    lines = daily.summary()
    done = [f"{escape(WORDLE.show(game))} {daily.name(player)}" for player, game in in_app.items() if game]
    if done:
        lines.append(f"📱 Wordle, from the app: {some(done, 300, ' · ')}")
    if playing := [player for player, game in in_app.items() if not game]:
        lines.append(f"⏳ Playing Wordle: {daily.listed(playing, 200)}")
    controls: list[ui.Item[Any]] = [button("All scores", live_marker(daily.day)), *filter(None, [review])]
    controls += [link(game.title, game.link) for game in usual if game.link][:MOST_LINKS]
    footer = "Live: this changes as results come in."
    return card(f"{day_title(daily.day)}, so far", lines, GREEN, footer=footer, controls=controls)


def live_marker(day: date) -> str:
    return key("live.all", day.toordinal())
