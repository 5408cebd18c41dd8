"""What is worth saying about a day. Every fact is worked out from the scores, so each is true when it is told."""

from collections import Counter
from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass
from datetime import date
from enum import Enum

import numpy as np

from bot.games import Game, Result
from bot.games.calendar import DAY
from bot.league.periods import PeriodKind
from bot.league.scores import Scores
from bot.league.standings import Standing
from bot.league.streaks import streak_on
from bot.league.titles import Contest

CROWD = 3  # Fewer players than this say little about a puzzle.
LONG_RECORD = 20  # Games before a personal best is news.
LONG_TIME = 30  # Days before "the hardest in..." is.
LONG_ABSENCE = 14
USUAL_DAYS = 90
SETTLED_MONTH = 5  # Before this day of the month, the lead changes too often to be news.
SHORTEST_STREAK = 5
MILESTONES = (10, 25, 365)  # And every 50.


class FactKind(Enum):
    """From the most remarkable to the least. Every day has the last three."""

    FEAT = "feat"
    PERSONAL_BEST = "best"
    HARDEST = "hardest"
    EASIEST = "easiest"
    ONLY_SOLVER = "only"
    NOBODY = "nobody"
    NEW_LEADER = "leader"
    STREAK_LOST = "lost"
    STREAK = "streak"
    SWEEP = "sweep"
    ALL_TIED = "tied"
    BACK = "back"
    TOUGH = "tough"
    GENTLE = "gentle"
    TOP_SCORE = "top"
    TURNOUT = "turnout"
    DAYS_PLAYED = "days"


@dataclass(frozen=True, slots=True)
class Fact:
    kind: FactKind
    game: Game
    player: int = 0  # 0 when it is about the group.
    number: int = 0  # Days, games or players, by its kind.
    average: float = 0  # The day's mean cost, and the usual one.
    usual: float = 0

    @property
    def topic(self) -> str:
        """The same for any two facts that would make the same sentence, or the same with another game or number."""
        return f"{self.kind.value}:{self.player}"


@dataclass(frozen=True, slots=True)
class News:
    headline: Fact
    streaks: list[Fact]  # Those reached or lost, the headline aside.
    group_streak: int
    month: list[Standing]  # In the group's main game.
    moves: dict[int, int]  # Places gained in it since the day before.


def news(
    history: Sequence[Scores], results: Mapping[Game, Mapping[int, Result]], day: date, told: Collection[str]
) -> News:
    """`history` has each game up to `day`, the main one first. `told` are the topics of the posts on either side."""
    main, began = history[0], first_day(history)
    month, before = (_month(main, began, day, through) for through in (day, day - DAY))
    played = [scores for scores in history if scores.game in results]
    facts = [fact for scores in played for fact in _about_game(scores, results[scores.game], day)]
    facts += _new_leader(main.game, month, before, day)
    facts += _about_group(history, played, day)
    facts.sort(key=lambda fact: list(FactKind).index(fact.kind))
    headline = next(fact for fact in facts if fact.topic not in told)
    was = {row.player: row.place for row in before}
    return News(
        headline=headline,
        streaks=[
            fact for fact in facts if fact.kind in (FactKind.STREAK, FactKind.STREAK_LOST) and fact is not headline
        ],
        group_streak=streak_on(main, day),
        month=month,
        moves={row.player: place - row.place for row in month if row.place and (place := was.get(row.player))},
    )


def first_day(history: Sequence[Scores]) -> date:
    return date.fromordinal(min(int(scores.days.min()) for scores in history))


def _month(scores: Scores, began: date, day: date, through: date) -> list[Standing]:
    return Contest(PeriodKind.MONTH.around(day), began, through + DAY).standings(scores.between(date.min, through))


def _about_game(scores: Scores, results: Mapping[int, Result], day: date) -> Iterator[Fact]:
    game, today, earlier = scores.game, scores.between(day, day), scores.between(date.min, day - DAY)
    for player, result in results.items():
        yield from _about_player(scores.by(player), player, result, day)
    solvers = today.players[today.solved].tolist()
    if len(today) > 1 and not solvers:
        yield Fact(FactKind.NOBODY, game, number=len(today))
    if len(today) >= CROWD:
        if len(solvers) == 1:
            yield Fact(FactKind.ONLY_SOLVER, game, solvers[0], len(today))
        if solvers and not np.ptp(today.order):
            yield Fact(FactKind.ALL_TIED, game, number=len(today))
        if earlier:
            yield from _about_difficulty(earlier, float(today.costs.mean()), day)


def _about_player(mine: Scores, player: int, result: Result, day: date) -> Iterator[Fact]:
    game, earlier = mine.game, mine.between(date.min, day - DAY)
    if game.feat(result):
        yield Fact(FactKind.FEAT, game, player)
    if len(earlier) >= LONG_RECORD and result.solved and game.cost(result.score, result.rank) < earlier.costs.min():
        yield Fact(FactKind.PERSONAL_BEST, game, player, len(mine))
    if not result.solved and (lost := streak_on(mine, day - DAY)) >= SHORTEST_STREAK:
        yield Fact(FactKind.STREAK_LOST, game, player, lost)
    streak = streak_on(mine, day)
    # Where nobody can lose, a short streak is only attendance.
    if streak and (streak % 50 == 0 or (streak in MILESTONES and (game.can_lose or streak > 10))):
        yield Fact(FactKind.STREAK, game, player, streak)


def _about_difficulty(earlier: Scores, average: float, day: date) -> Iterator[Fact]:
    means = earlier.daily()
    for kind, sign in ((FactKind.HARDEST, 1), (FactKind.EASIEST, -1)):
        as_far_out = [other for other, mean in means.items() if sign * (mean - average) > -1e-9]
        since = max(as_far_out, default=min(means))
        if day.toordinal() - since >= LONG_TIME and sum(other > since for other in means) >= LONG_RECORD:
            yield Fact(kind, earlier.game, number=day.toordinal() - since, average=average)
    lately = earlier.between(day - USUAL_DAYS * DAY, day)
    if len(lately) >= LONG_RECORD:
        usual = float(lately.costs.mean())
        if abs(average - usual) > lately.costs.std() / 2 and earlier.game.show_gap(average - usual):
            yield Fact(
                FactKind.TOUGH if average > usual else FactKind.GENTLE, earlier.game, average=average, usual=usual
            )


def _new_leader(game: Game, month: Sequence[Standing], before: Sequence[Standing], day: date) -> Iterator[Fact]:
    leaders, were = ([row.player for row in table if row.place == 1] for table in (month, before))
    if day.day >= SETTLED_MONTH and len(leaders) == 1 and were and leaders[0] not in were:
        yield Fact(FactKind.NEW_LEADER, game, leaders[0])


def _about_group(history: Sequence[Scores], played: Sequence[Scores], day: date) -> Iterator[Fact]:
    game, today = played[0].game, [scores.between(day, day) for scores in played]
    outright = Counter(winners[0] for scores in today if len(scores) > 1 and len(winners := _winners(scores)) == 1)
    for player, games in outright.most_common(1):
        if games >= CROWD:
            yield Fact(FactKind.SWEEP, game, player, games)
    days, players = (np.concatenate([getattr(scores, name) for scores in history]) for name in ("days", "players"))
    present = np.unique(players[days == day.toordinal()]).tolist()
    for player in present:
        earlier = days[(players == player) & (days < day.toordinal())]
        if len(earlier) and (away := day.toordinal() - int(earlier.max())) >= LONG_ABSENCE:
            yield Fact(FactKind.BACK, game, player, away)
    winners = _winners(today[0])
    yield Fact(FactKind.TOP_SCORE, game, winners[0] if len(winners) == 1 else 0)
    yield Fact(FactKind.TURNOUT, game, present[0] if len(present) == 1 else 0, len(present))
    yield Fact(FactKind.DAYS_PLAYED, game, number=len(np.unique(days)))


def _winners(today: Scores) -> list[int]:
    return list(today.players[today.solved & (today.order == today.order.min())].tolist())
