"""What is worth a headline: something about a day that its scores and its table do not show."""

from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass
from datetime import date
from enum import StrEnum
from itertools import groupby

import numpy as np

from bot.games import WORDLE, Game, Result
from bot.games.calendar import DAY
from bot.league.scores import Scores
from bot.league.standings import Contest
from bot.league.streaks import streak_on

QUIET_DAYS = 4  # A kind of headline is not used again within this many days.
CROWD = 3  # Fewer players than this say little about a puzzle.
LONG_RECORD = 20  # Games before a personal best is news.
LONG_TIME = 30  # Days before "the hardest in..." is.
LONG_ABSENCE = 14
LONG_STREAK = 10
STEADY_MONTH = 10  # Before this day of the month, the lead changes too often to be news.
MILESTONES = (25, 50, 100, 200, 300, 365)
LATER_MILESTONES = 500  # And each multiple of it.


class FactKind(StrEnum):
    """From the most remarkable to the least."""

    FEAT = "feat"
    STUCK = "stuck"
    STREAK_LOST = "lost"
    LAST_ROW = "last row"
    PERSONAL_BEST = "best"
    HARDEST = "hardest"
    EASIEST = "easiest"
    STREAK = "streak"
    NEW_LEADER = "leader"
    BACK = "back"


@dataclass(frozen=True, slots=True)
class Fact:
    kind: FactKind
    game: Game
    players: tuple[int, ...] = ()
    number: int = 0  # Days, games or rows, by its kind.
    row: str = ""  # The row of a grid that a player was stuck on.


def headline(
    history: Sequence[Scores],
    results: Mapping[Game, Mapping[int, Result]],
    month: Contest,
    day: date,
    told: Collection[str] = (),
    awaited: Collection[int] = (),
) -> Fact | None:
    """The most remarkable fact whose kind has not been `told` lately.

    `history` has each game up to `day`, the main one first. The `awaited` played Wordle in the official app.
    """
    facts = [*_new_leader(history[0], month, day), *_returns(history, day)]
    for scores in history:
        played = results.get(scores.game, {})
        may_yet_play = awaited if scores.game is WORDLE else ()
        for player in scores.between(day - DAY, day).split():
            if player in played or (day < month.today and player not in may_yet_play):
                facts += _about_player(scores.by(player), player, played.get(player), day)
        facts += _feats(scores, played, day)
        facts += _difficulty(scores, day)
    fresh = [fact for fact in facts if fact.kind not in told]
    return min(fresh, key=lambda fact: (list(FactKind).index(fact.kind), -fact.number), default=None)


def is_milestone(streak: int) -> bool:
    return streak in MILESTONES or (streak > 0 and streak % LATER_MILESTONES == 0)


def _about_player(mine: Scores, player: int, result: Result | None, day: date) -> Iterator[Fact]:
    game, earlier = mine.game, mine.between(date.min, day - DAY)
    if not result or not result.solved:
        if (lost := streak_on(mine, day - DAY)) >= LONG_STREAK:
            yield Fact(FactKind.STREAK_LOST, game, (player,), lost)
    elif len(earlier) >= LONG_RECORD and game.cost(result.score, result.rank) < earlier.costs.min():
        yield Fact(FactKind.PERSONAL_BEST, game, (player,), len(mine))
    if is_milestone(streak := streak_on(mine, day)):
        yield Fact(FactKind.STREAK, game, (player,), streak)
    if result and result.grid and game is WORDLE:
        yield from _about_grid(result, player)


def _about_grid(result: Result, player: int) -> Iterator[Fact]:
    rows = result.grid.split("/")
    for row, repeats in groupby(rows):
        length, greens = len(list(repeats)), row.count("g")
        if (greens >= 3 and length >= 4) or (greens == 4 and length == 3 and not result.solved):
            yield Fact(FactKind.STUCK, WORDLE, (player,), length, row)
    before = set("".join(rows[:-1]))
    if result.solved and (before == {"b"} or ("g" not in before and len(rows) >= 4)):
        yield Fact(FactKind.LAST_ROW, WORDLE, (player,), len(rows))


def _feats(scores: Scores, played: Mapping[int, Result], day: date) -> Iterator[Fact]:
    """Its number is the days since anyone scored as well, or 0 if nobody has."""
    if players := tuple(player for player, result in played.items() if scores.game.feat(result)):
        cost = scores.game.cost(played[players[0]].score, played[players[0]].rank)
        as_good = scores.days[(scores.costs <= cost) & (scores.days < day.toordinal())]
        yield Fact(FactKind.FEAT, scores.game, players, day.toordinal() - int(as_good.max()) if len(as_good) else 0)


def _difficulty(scores: Scores, day: date) -> Iterator[Fact]:
    if len(scores.between(day, day)) < CROWD:
        return
    means = scores.daily()
    average = means.pop(day.toordinal())
    for kind, sign in ((FactKind.HARDEST, 1), (FactKind.EASIEST, -1)):
        as_far_out = [other for other, mean in means.items() if sign * (mean - average) > -1e-9]
        since = max(as_far_out, default=int(scores.days.min()))
        if day.toordinal() - since >= LONG_TIME and sum(other > since for other in means) >= LONG_RECORD:
            yield Fact(kind, scores.game, number=day.toordinal() - since)


def _new_leader(scores: Scores, month: Contest, day: date) -> Iterator[Fact]:
    """Not on the month's last day, when the title says it."""
    if day.day >= STEADY_MONTH and day < month.period.last:
        now, before = (month.table_after(scores, last).leaders for last in (day, day - DAY))
        if len(now) == 1 and before and now[0] not in before:
            yield Fact(FactKind.NEW_LEADER, scores.game, now)


def _returns(history: Sequence[Scores], day: date) -> Iterator[Fact]:
    days, players = (np.concatenate([getattr(scores, name) for scores in history]) for name in ("days", "players"))
    for player in np.unique(players[days == day.toordinal()]).tolist():
        earlier = days[(players == player) & (days < day.toordinal())]
        if len(earlier) and (away := day.toordinal() - int(earlier.max())) >= LONG_ABSENCE:
            yield Fact(FactKind.BACK, history[0].game, (player,), away)
