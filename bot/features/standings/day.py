"""One day's results in every game, which the daily post and the live board both list."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from datetime import date, datetime
from itertools import groupby
from typing import Any, Self

from discord import ui

from bot.features.standings.boards import INDENT
from bot.games import WORDLE, Game, Result
from bot.league.schedule import NOON
from bot.league.scores import Scores
from bot.services.standings import LATELY, main_game
from bot.store import Store
from bot.store.guilds import GuildSettings
from bot.ui.links import review_button
from bot.ui.reply import GREEN, HONEY, Reply, button, card, key, link
from bot.ui.wording import count, escape, some, who

MOST_LINKS = 3
MOST_GAMES = 6  # With the rest of a post, these fill a phone's screen.
WINNERS_ROOM, OTHERS_ROOM = 32, 220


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
        names = [self.name(player) for player in players]
        return some(names, max(room, len(names[0]) + 2))  # However long, the first is shown.

    def by_score(self, game: Game) -> list[tuple[str, list[int]]]:
        """Each score and who got it, best first. Hard mode's star can differ within a tie, so it is left off."""
        results = self.results[game]
        groups = [list(tied) for _, tied in groupby(results, lambda player: game.order(results[player]))]
        return [(escape(game.show(replace(results[tied[0]], hard=False))), tied) for tied in groups]

    def solved(self, game: Game) -> bool:
        return any(result.solved for result in self.results[game].values())

    def summary(self) -> list[str]:
        """Each game's winner, and everyone's score in the first."""
        games = list(self.results)
        lines = [self._winner(game) for game in games[:MOST_GAMES]]
        if games and (others := self._scores(games[0])[self.solved(games[0]) :]):
            lines.insert(1, INDENT + some(others, OTHERS_ROOM, " · "))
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

    def _winner(self, game: Game) -> str:
        score, players = self.by_score(game)[0]
        leads = game is next(iter(self.results))
        puzzle = self.results[game][players[0]].day
        title = game.label(puzzle) if leads and game.number(puzzle) is not None else game.title
        if not self.solved(game):
            return f"{game.emoji} {title} · nobody got it"
        crown = "👑 " if leads and len(self.results[game]) > 1 else ""
        return f"{game.emoji} {title} · {crown}**{self.listed(players, WINNERS_ROOM)}** · {score}"

    def _scores(self, game: Game, room: int = OTHERS_ROOM // 2) -> list[str]:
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
