"""How players are doing: streaks, head to head, and who plays regularly."""

from collections import Counter
from collections.abc import Mapping
from datetime import date

import numpy as np

from bot.games.calendar import DAY
from bot.league.scores import Scores

REGULAR_DAYS, REGULAR_GAMES = 7, 3  # A regular has played this many of the last so many puzzles.


def longest_streak(mine: Scores) -> int:
    return max(map(len, _streaks(mine)), default=0)


def streak_on(scores: Scores, day: date) -> int:
    """The puzzles solved in a row up to and including `day`'s, by one player or by anyone in the group."""
    return next((run.index(day.toordinal()) + 1 for run in _streaks(scores) if day.toordinal() in run), 0)


def running_streak(mine: Scores, today: date) -> int:
    """A loss ends it at once, and so does a puzzle from before `today` that was not played."""
    return streak_on(mine, _last_due(mine, today))


def ranked_streaks(scores: Scores, today: Mapping[int, date]) -> list[tuple[int, int, int]]:
    """Each player's running streak, longest streak and id, best first."""
    runs = [(running_streak(mine, today[one]), longest_streak(mine), one) for one, mine in scores.split().items()]
    return sorted(runs, reverse=True)


def rescue(mine: Scores, today: date, oldest_open: date) -> tuple[list[date], int] | None:
    """The missed puzzles that can still count and would join two streaks if pasted, and the length of the whole."""
    last = _last_due(mine, today)
    day = last - streak_on(mine, last) * DAY
    missed, joined = [], None
    while day >= oldest_open and not mine.between(day, day):
        missed.append(day)
        earlier_streak = streak_on(mine, day - DAY)
        day -= (earlier_streak + 1) * DAY
        if earlier_streak:
            joined = sorted(missed), (last - day).days
    return joined


def head_to_head(mine: Scores, theirs: Scores) -> str:
    """The first player's outcome in each puzzle that both played, oldest first: W for a win, D a draw, L a loss."""
    _, ours, others = np.intersect1d(mine.days, theirs.days, return_indices=True)
    return "".join("WDL"[sign + 1] for sign in np.sign(mine.order[ours] - theirs.order[others]))


def is_clear_lead(wins: int, losses: int) -> bool:
    """Whether it is over two standard deviations, which equal players would reach about one time in twenty."""
    return (wins - losses) ** 2 > 4 * (wins + losses)


def regulars(scores: Scores, day: date) -> list[int]:
    games = Counter(scores.between(day - REGULAR_DAYS * DAY, day - DAY).players.tolist())
    return [player for player, played in games.most_common() if played >= REGULAR_GAMES]


def _streaks(scores: Scores) -> list[range]:
    """Each run of days with a solved puzzle."""
    days = np.sort(scores.days[scores.solved])
    return [range(run[0], run[-1] + 1) for run in np.split(days, np.flatnonzero(np.diff(days) > 1) + 1) if len(run)]


def _last_due(mine: Scores, today: date) -> date:
    """The player's newest puzzle, or yesterday's if they have not got that far."""
    return date.fromordinal(int(mine.days.max(initial=(today - DAY).toordinal())))
