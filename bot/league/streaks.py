"""How players are doing: streaks, head to head, and who plays regularly."""

from collections import Counter
from dataclasses import dataclass
from datetime import date
from enum import Enum

import numpy as np

from bot.games.calendar import DAY
from bot.league.scores import Scores

REGULAR_DAYS, REGULAR_GAMES = 7, 3  # A regular has played this many of the last so many puzzles.


@dataclass(frozen=True, slots=True)
class Streak:
    """Puzzles solved in a row."""

    first: date
    last: date

    def __len__(self) -> int:
        return (self.last - self.first).days + 1


class Outcome(Enum):
    WIN = -1
    DRAW = 0
    LOSS = 1


def streaks(mine: Scores) -> list[Streak]:
    """All of one player's streaks, oldest first."""
    days = np.sort(mine.days[mine.solved])
    runs = np.split(days, np.flatnonzero(np.diff(days) > 1) + 1)
    return [Streak(date.fromordinal(run[0]), date.fromordinal(run[-1])) for run in runs if len(run)]


def current_streak(mine: Scores, oldest_open: date) -> int:
    """The latest streak's length, unless a loss ended it or the next puzzle can no longer count."""
    alive = [
        len(streak)
        for streak in streaks(mine)
        if streak.last + DAY >= oldest_open and not (mine.days[~mine.solved] > streak.last.toordinal()).any()
    ]
    # There can be two, around a gap that a late share may yet fill.
    return max(alive, default=0)


def head_to_head(mine: Scores, theirs: Scores) -> list[Outcome]:
    """How the first player did on each puzzle that both played, oldest first."""
    _, ours, others = np.intersect1d(mine.days, theirs.days, return_indices=True)
    return [Outcome(int(sign)) for sign in np.sign(mine.costs[ours] - theirs.costs[others])]


def regulars(scores: Scores, day: date) -> list[int]:
    games = Counter(scores.between(day - REGULAR_DAYS * DAY, day - DAY).players.tolist())
    return [player for player, played in games.most_common() if played >= REGULAR_GAMES]
