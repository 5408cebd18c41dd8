"""A group's results in one game, as columns, so that years of them add up in milliseconds."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from datetime import date
from typing import Self

import numpy as np
from numpy.typing import NDArray

from bot.games import Game, Score

# Results that are alike: the day and the player of each, and the score, solved and rank that they share.
Batch = tuple[Sequence[int], Sequence[int], Score | None, bool, str]
_COLUMNS = np.dtype([("day", np.int64), ("player", np.int64), ("cost", np.float64), ("solved", np.bool_)])


@dataclass(frozen=True, slots=True)
class Scores:
    """A row a result. A day is a date's ordinal; a cost is a score on a scale where lower is better."""

    days: NDArray[np.int64]
    players: NDArray[np.int64]
    costs: NDArray[np.float64]
    solved: NDArray[np.bool_]

    @classmethod
    def of(cls, game: Game, batches: Iterable[Batch]) -> Self:
        tables = [np.empty(0, _COLUMNS)]
        for days, players, score, solved, rank in batches:
            tables.append(table := np.empty(len(days), _COLUMNS))
            table["day"], table["player"], table["cost"], table["solved"] = (
                days,
                players,
                game.cost(score, rank),
                solved,
            )
        return cls(*(np.concatenate([table[name] for table in tables]) for name in ("day", "player", "cost", "solved")))

    def __len__(self) -> int:
        return len(self.days)

    def between(self, first: date, last: date) -> "Scores":
        return self.where((first.toordinal() <= self.days) & (self.days <= last.toordinal()))

    def by(self, player: int) -> "Scores":
        return self.where(self.players == player)

    def where(self, keep: NDArray[np.bool_]) -> "Scores":
        return Scores(self.days[keep], self.players[keep], self.costs[keep], self.solved[keep])

    def daily(self) -> dict[int, float]:
        """The mean cost on each day played, in order of day."""
        days, index = np.unique(self.days, return_inverse=True)
        means = np.bincount(index, self.costs) / np.bincount(index)
        return dict(zip(days.tolist(), means.tolist(), strict=True))
