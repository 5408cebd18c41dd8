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


@dataclass(frozen=True, slots=True)
class Rescue:
    missed: list[date]
    length: int  # What the streak would be.


class Outcome(Enum):
    WIN = -1
    DRAW = 0
    LOSS = 1


def streaks(scores: Scores) -> list[Streak]:
    """All of one player's streaks, or of the group's, oldest first."""
    days = np.unique(scores.days[scores.solved])
    if not len(days):
        return []
    breaks = np.diff(days) > 1
    firsts, lasts = days[np.append(True, breaks)].tolist(), days[np.append(breaks, True)].tolist()
    return [Streak(date.fromordinal(first), date.fromordinal(last)) for first, last in zip(firsts, lasts, strict=True)]


def streak_on(scores: Scores, day: date) -> int:
    """The puzzles solved in a row up to and including `day`'s, by one player or by anyone in the group."""
    return next(((day - run.first).days + 1 for run in streaks(scores) if run.first <= day <= run.last), 0)


def running_streak(mine: Scores, today: date) -> int:
    """A loss ends it at once, and so does a puzzle from before `today` that was not played."""
    return streak_on(mine, _last_due(mine, today))


def rescue(mine: Scores, today: date, oldest_open: date) -> Rescue | None:
    """The missed puzzles that can still count, if pasting them would join the current streak to an earlier one."""
    solved, lost = set(mine.days[mine.solved].tolist()), set(mine.days[~mine.solved].tolist())
    last = day = _last_due(mine, today)
    missed = []
    joined = None
    while day.toordinal() not in lost:
        if day.toordinal() not in solved:
            if day < oldest_open:
                break
            missed.append(day)
        elif missed:
            joined = Rescue(sorted(missed), (last - day).days + 1)
        day -= DAY
    return joined


def head_to_head(mine: Scores, theirs: Scores) -> list[Outcome]:
    """How the first player did on each puzzle that both played, oldest first."""
    _, ours, others = np.intersect1d(mine.days, theirs.days, return_indices=True)
    return [Outcome(int(sign)) for sign in np.sign(mine.order[ours] - theirs.order[others])]


def is_clear_lead(wins: int, losses: int) -> bool:
    """Whether it is over two standard deviations, which equal players would reach about one time in twenty."""
    return (wins - losses) ** 2 > 4 * (wins + losses)


def regulars(scores: Scores, day: date) -> list[int]:
    games = Counter(scores.between(day - REGULAR_DAYS * DAY, day - DAY).players.tolist())
    return [player for player, played in games.most_common() if played >= REGULAR_GAMES]


def _last_due(mine: Scores, today: date) -> date:
    """The player's newest puzzle, or yesterday's if they have not got that far."""
    return date.fromordinal(int(mine.days.max(initial=(today - DAY).toordinal())))
