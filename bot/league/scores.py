"""A group's results in one game, as columns, so that years of them add up in milliseconds."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from datetime import date
from itertools import chain
from typing import Self

import numpy as np
from numpy.typing import NDArray

from bot.games import Game, Result, Score

# Results that are alike: the day and the player of each, and the score, solved and rank that they share.
Batch = tuple[Sequence[int], Sequence[int], Score | None, bool, str]
# One player's results in a game: each different result, undated, and the days on which they got it.
ResultDays = Mapping[Result, Sequence[int]]


@dataclass(frozen=True, slots=True)
class Scores:
    """One row for each result. A day is a date's ordinal; a cost is a score on a scale where lower is better."""

    game: Game
    days: NDArray[np.int64]
    players: NDArray[np.int64]
    costs: NDArray[np.float64]
    solved: NDArray[np.bool_]
    order: NDArray[np.int64]  # Of two results on one day, the lower wins. It can separate equal costs, as in the Bee.

    @classmethod
    def of(cls, game: Game, batches: Iterable[Batch]) -> Self:
        days, players, results = [], [], []
        for their_days, their_players, score, solved, rank in batches:
            days.append(their_days)
            players.append(their_players)
            results.append(Result(game.key, date.min, score, solved, rank=rank))
        sizes = [len(batch) for batch in days]
        orders = [game.order(result) for result in results]
        position = {order: n for n, order in enumerate(sorted(set(orders)))}
        return cls(
            game,
            days=np.fromiter(chain.from_iterable(days), np.int64),
            players=np.fromiter(chain.from_iterable(players), np.int64),
            costs=np.array([game.cost(result.score, result.rank) for result in results], np.float64).repeat(sizes),
            solved=np.array([result.solved for result in results], np.bool_).repeat(sizes),
            order=np.array([position[order] for order in orders], np.int64).repeat(sizes),
        )

    @classmethod
    def of_players(cls, game: Game, records: Mapping[int, ResultDays]) -> Self:
        alike = ((player, result, days) for player, record in records.items() for result, days in record.items())
        return cls.of(game, ((days, [player] * len(days), r.score, r.solved, r.rank) for player, r, days in alike))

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
        columns = (self.days[rows], self.players[rows], self.costs[rows], self.solved[rows], self.order[rows])
        return Scores(self.game, *columns)

    def adding(self, day: date, guesses: Mapping[int, int]) -> "Scores":
        """For a game scored in guesses: these results, and a win in so many for each of these players."""
        rows = zip(self.days.tolist(), self.players.tolist(), self.costs.tolist(), self.solved.tolist(), strict=True)
        old = [([day], [player], cost if solved else None, solved, "") for day, player, cost, solved in rows]
        return Scores.of(self.game, old + [([day.toordinal()], [player], n, True, "") for player, n in guesses.items()])

    def most_games(self) -> list[int]:
        """How many results the keenest player has, and the next keenest."""
        return sorted([*np.unique(self.players, return_counts=True)[1].tolist(), 0, 0], reverse=True)[:2]

    def split(self) -> "dict[int, Scores]":
        """Each player's own results."""
        return {player: self.by(player) for player in np.unique(self.players).tolist()}

    def daily(self) -> dict[int, float]:
        """The mean cost on each day played, in order of day."""
        days, index = np.unique(self.days, return_inverse=True)
        means = np.bincount(index, self.costs) / np.bincount(index)
        return dict(zip(days.tolist(), means.tolist(), strict=True))
