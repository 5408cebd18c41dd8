"""One game's results and their streaks. Results are held as columns, so that years of them add up in milliseconds."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from datetime import date
from itertools import chain
from typing import Any, Self

import numpy as np
from numpy.typing import NDArray

from bot.games import Game, Result
from bot.games.calendar import DAY

REGULAR_DAYS, REGULAR_GAMES = 7, 3  # A regular has played at least REGULAR_GAMES of the last REGULAR_DAYS puzzles.

# A result with no date, then two parallel lists: the day and the player of each time that someone got that result.
Batch = tuple[Result, Sequence[int], Sequence[int]]


@dataclass(frozen=True, slots=True)
class Scores:
    """One row for each result. A day is a date's ordinal; a cost is a score on a scale where lower is better."""

    game: Game
    days: NDArray[np.int64]
    players: NDArray[np.int64]
    results: NDArray[np.object_]  # Each is a Result with no date.
    costs: NDArray[np.float64]
    solved: NDArray[np.bool_]
    order: NDArray[np.int64]  # Of two results on one day, the lower wins. It can separate equal costs, as in the Bee.

    @classmethod
    def of(cls, game: Game, batches: Sequence[Batch]) -> Self:
        results, sizes = [result for result, _, _ in batches], [len(days) for _, days, _ in batches]
        orders = [game.order(result) for result in results]
        position = {order: n for n, order in enumerate(sorted(set(orders)))}
        return cls(
            game,
            days=np.fromiter(chain.from_iterable(days for _, days, _ in batches), np.int64),
            players=np.fromiter(chain.from_iterable(players for _, _, players in batches), np.int64),
            results=np.array(results, np.object_).repeat(sizes),
            costs=np.array([game.cost(result.score, result.rank) for result in results], np.float64).repeat(sizes),
            solved=np.array([result.solved for result in results], np.bool_).repeat(sizes),
            order=np.array([position[order] for order in orders], np.int64).repeat(sizes),
        )

    def __len__(self) -> int:
        return len(self.days)

    def between(self, first: date, last: date) -> "Scores":
        return self.where((first.toordinal() <= self.days) & (self.days <= last.toordinal()))

    def by(self, player: int) -> "Scores":
        return self.where(self.players == player)

    def where(self, keep: NDArray[np.bool_]) -> "Scores":
        if keep.all():
            return self
        rows = np.flatnonzero(keep)
        columns: list[NDArray[Any]] = [self.days, self.players, self.results, self.costs, self.solved, self.order]
        return Scores(self.game, *(column[rows] for column in columns))

    def adding(self, day: date, guesses: Mapping[int, int]) -> "Scores":
        """A copy with a win added on `day` for each player in `guesses`, which maps players to guess counts."""
        old = zip(self.results, self.days[:, None].tolist(), self.players[:, None].tolist(), strict=True)
        new = [(Result(self.game.key, date.min, n), [day.toordinal()], [player]) for player, n in guesses.items()]
        return Scores.of(self.game, [*old, *new])

    def most_games(self) -> list[int]:
        """The two highest numbers of results that any player has, highest first."""
        return sorted([*np.unique(self.players, return_counts=True)[1].tolist(), 0, 0], reverse=True)[:2]

    def split(self) -> "dict[int, Scores]":
        """Each player's own results."""
        return {player: self.by(player) for player in np.unique(self.players).tolist()}

    def daily(self) -> dict[int, float]:
        """The mean cost on each day played, in order of day."""
        days, index = np.unique(self.days, return_inverse=True)
        means = np.bincount(index, self.costs) / np.bincount(index)
        return dict(zip(days.tolist(), means.tolist(), strict=True))

    def regulars(self, day: date) -> list[int]:
        """The players who are expected to play on `day`, because they played often in the week before it."""
        games = Counter(self.between(day - REGULAR_DAYS * DAY, day - DAY).players.tolist())
        return [player for player, played in games.most_common() if played >= REGULAR_GAMES]

    def head_to_head(self, first: int, second: int) -> str:
        """The first player's outcome in each puzzle that both played, oldest first: W for a win, D a draw, L a loss."""
        mine, theirs = self.by(first), self.by(second)
        _, ours, others = np.intersect1d(mine.days, theirs.days, return_indices=True)
        return "".join("WDL"[sign + 1] for sign in np.sign(mine.order[ours] - theirs.order[others]))

    # A streak is puzzles solved in a row: by one player or, with a group's results, by anyone in it.

    def longest_streak(self) -> int:
        return max(map(len, self._streaks()), default=0)

    def streak_on(self, day: date) -> int:
        """The length of the streak up to and including that day's puzzle, or 0 if that puzzle was not solved."""
        return next((run.index(day.toordinal()) + 1 for run in self._streaks() if day.toordinal() in run), 0)

    def running_streak(self, today: date) -> int:
        """The current streak's length. A loss ends a streak at once, as does an unplayed puzzle from before `today`."""
        return self.streak_on(self._last_due(today))

    def rescue(self, today: date, oldest_open: date) -> tuple[list[date], int] | None:
        """The missed puzzles that can still be pasted and would join streaks, and the length of the joined streak."""
        last = self._last_due(today)
        day = last - self.streak_on(last) * DAY
        missed, joined = [], None
        while day >= oldest_open and not self.between(day, day):
            missed.append(day)
            earlier_streak = self.streak_on(day - DAY)
            day -= (earlier_streak + 1) * DAY
            if earlier_streak:
                joined = sorted(missed), (last - day).days
        return joined

    def _streaks(self) -> list[range]:
        days = np.sort(self.days[self.solved])
        runs = np.split(days, np.flatnonzero(np.diff(days) > 1) + 1)
        return [range(run[0], run[-1] + 1) for run in runs if len(run)]

    def _last_due(self, today: date) -> date:
        """The newest puzzle played, or yesterday's if that is newer."""
        return date.fromordinal(int(self.days.max(initial=(today - DAY).toordinal())))
