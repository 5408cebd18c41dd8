"""Who wins a week, a month or a year: in each game that the group really plays, and the cup across them."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from datetime import date
from math import ceil

from bot.games import Game
from bot.league.periods import Period, PeriodKind
from bot.league.scores import Scores
from bot.league.standings import Standing, figure, games_for_a_place, places, standings

TITLED = (PeriodKind.WEEK, PeriodKind.MONTH, PeriodKind.YEAR)
FEWEST_GAMES = 4  # Half a week. No title is won with fewer, however new the group.
CUP_GAMES = 3  # Each player's best so many games count for the cup.


@dataclass(frozen=True, slots=True)
class Title:
    period: Period
    game: Game | None  # None for the cup.
    winners: tuple[int, ...]
    figure: str  # What won it: "0.42 guesses better than the group", "14 points".


@dataclass(frozen=True, slots=True)
class CupStanding:
    player: int
    place: int
    points: int
    earned: Mapping[Game, int]  # The games that count, best first.


@dataclass(frozen=True, slots=True)
class Contest:
    """The race for a period's titles. `began` is the day of the group's first result in any game."""

    period: Period
    began: date
    today: date = date.max  # The first puzzle that is yet to be played, while the period runs.

    @property
    def games_for_a_title(self) -> int:
        """Half the period's puzzles, leaving out those from before the group began."""
        return max(ceil(self._puzzles_from(self.began) / 2), FEWEST_GAMES)

    def games_for_a_place(self, scores: Scores) -> int:
        """A place is for those who can still win the title, so that the board's leader ends as its winner."""
        scores = self.within(scores)
        usual = games_for_a_place(scores)
        if self.period.kind not in TITLED:
            return usual
        by_now = self.games_for_a_title - self._puzzles_from(self.today)
        return max(by_now, usual) if scores.most_games() >= by_now else usual

    def standings(self, scores: Scores) -> list[Standing]:
        scores = self.within(scores)
        return standings(scores, self.games_for_a_place(scores))

    def is_contested(self, scores: Scores) -> bool:
        """Whether the group really plays a game: one player has half the puzzles, and the rest a quarter in all."""
        scores = self.within(scores)
        most = scores.most_games()
        half = max(ceil((self._puzzles_from(self.began) - self._puzzles_from(self.today)) / 2), FEWEST_GAMES)
        return most >= half and len(scores) - most >= half / 2

    def tables(self, games: Iterable[Scores]) -> dict[Game, list[Standing]]:
        """The standings in each contested game."""
        return {scores.game: self.standings(scores) for scores in map(self.within, games) if self.is_contested(scores)}

    def titles(self, games: Iterable[Scores]) -> list[Title]:
        """Each contested game's, in the order given, and then the cup. While the period runs, these are its leaders."""
        tables = self.tables(games)
        titles = [
            Title(self.period, game, _winners(table), figure(game, table[0].gap, "the group"))
            for game, table in tables.items()
        ]
        if table := cup(tables):
            titles.append(Title(self.period, None, _winners(table), f"{table[0].points} points"))
        return titles

    def within(self, scores: Scores) -> Scores:
        return scores.between(self.period.first, self.period.last)

    def _puzzles_from(self, day: date) -> int:
        return max((self.period.last - max(day, self.period.first)).days + 1, 0)


def cup(tables: Mapping[Game, Sequence[Standing]]) -> list[CupStanding]:
    """Last place in a game earns one point, and each place above it one more. There is no cup for a single game.

    Places leave out every game's units, a game that few play is worth little, and only the best few games count.
    """
    if len(tables) < 2:
        return []
    earned: defaultdict[int, Counter[Game]] = defaultdict(Counter)
    for game, table in tables.items():
        placed = {row.player: row.place for row in table if row.place}
        for player, place in placed.items():
            earned[player][game] = len(placed) + 1 - place
    counted = {player: dict(points.most_common(CUP_GAMES)) for player, points in earned.items()}
    totals = Counter({player: sum(points.values()) for player, points in counted.items()}).most_common()
    shown = places([total for _, total in totals])
    return [
        CupStanding(player, place, total, counted[player]) for (player, total), place in zip(totals, shown, strict=True)
    ]


def finished_periods(first: date, oldest_open: date) -> list[Period]:
    """Every week, month and year since `first` whose puzzles can all no longer count."""
    periods = []
    for kind in TITLED:
        period = kind.around(first)
        while period.last < oldest_open:
            periods.append(period)
            period = period.next
    return periods


def titles_won(player: int, games: Sequence[Scores], periods: Iterable[Period], began: date) -> list[Title]:
    """One player's, in any of these periods."""
    return [title for period in periods for title in Contest(period, began).titles(games) if player in title.winners]


def _winners(table: Sequence[Standing] | Sequence[CupStanding]) -> tuple[int, ...]:
    return tuple(row.player for row in table if row.place == 1)
