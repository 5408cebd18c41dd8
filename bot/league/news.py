"""What is worth saying about a day, beyond its scores."""

from dataclasses import dataclass
from datetime import date, datetime, tzinfo

import numpy as np

from bot.games.calendar import DAY, oldest_open
from bot.league.periods import Period, Span
from bot.league.scores import Scores
from bot.league.standings import Standing, standings
from bot.league.streaks import streaks

USUAL_DAYS = 90  # "Usual" is the group's average over this many days before.
SHORTEST_STREAK = 5  # Shorter ones come and go without comment.
MILESTONES = (5, 10, 25, 365)  # And every 50.


@dataclass(frozen=True, slots=True)
class Crown:
    span: Span
    winners: list[Standing]


@dataclass(frozen=True, slots=True)
class News:
    average: float | None
    usual: float | None
    reached: dict[int, int]  # Streak lengths by player.
    ended: dict[int, int]
    month: list[Standing]
    moves: dict[int, int]  # Places gained in the month's standings since the day before.
    crowns: list[Crown]


def news(scores: Scores, day: date, posted_at: datetime, previous_post: datetime | None, zone: tzinfo) -> News:
    """The news for `day`'s post. What closed between the previous post and this one is told here, and so only once."""
    since = previous_post or posted_at - DAY
    reached, ended = {}, {}
    for player in np.unique(scores.players).tolist():
        for streak in streaks(scores.by(player)):
            so_far = (day - streak.first).days + 1
            if streak.first <= day <= streak.last and (so_far in MILESTONES or so_far % 50 == 0):
                reached[player] = so_far
            if len(streak) >= SHORTEST_STREAK and oldest_open(since) <= streak.last + DAY < oldest_open(posted_at):
                ended[player] = len(streak)

    first = day.replace(day=1)
    month = standings(scores.between(first, day))
    before = {row.player: row.place for row in standings(scores.between(first, day - DAY))}
    moves = {row.player: was - row.place for row in month if row.place and (was := before.get(row.player))}
    return News(
        average=_mean(scores.between(day, day)),
        usual=_mean(scores.between(day - USUAL_DAYS * DAY, day - DAY)),
        reached=reached,
        ended=ended,
        month=month,
        moves=moves,
        crowns=_crowns(scores, since.astimezone(zone).date(), posted_at.astimezone(zone).date()),
    )


def _crowns(scores: Scores, previous_post: date, today: date) -> list[Crown]:
    crowns = []
    for period in (Period.WEEK, Period.MONTH):
        if closed := scores.between(date.min, period.around(today).first - DAY):
            span = period.around(date.fromordinal(closed.days.max()))
            if span.last >= previous_post:
                table = standings(scores.between(span.first, span.last))
                crowns.append(Crown(span, [row for row in table if row.place == 1]))
    return crowns


def _mean(scores: Scores) -> float | None:
    return float(scores.costs.mean()) if scores else None
