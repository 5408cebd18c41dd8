"""The awards in /recap. They give players other than the best one something to win."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from datetime import date

import numpy as np

from bot.league.rules import Method, PeriodKind, Rules, Scoring
from bot.league.scores import Scores
from bot.league.standings import Contest

FEWEST_GAMES = 4  # The fewest games for an award: in a row for a streak, or in each half for "Most improved".


@dataclass(frozen=True, slots=True)
class Award:
    name: str
    players: Sequence[int]
    detail: str = ""


def awards(scores: Scores, average: Method) -> list[Award]:
    if len(np.unique(scores.players)) < 2:
        return []
    earned = (most_improved(scores), hardest_day(scores, average), best_streak(scores))
    return [award for award in earned if award]


def most_improved(scores: Scores) -> Award | None:
    """Whoever improved most against the group's average, from the first half of the days played to the second."""
    is_early = scores.days < np.median(np.unique(scores.days))
    margins = Contest(Rules().period(PeriodKind.ALL, date.min), Rules(Scoring.MARGIN), date.min)
    before, after = (
        {row.player: row.value for row in margins.table(half).placed if row.games >= FEWEST_GAMES}
        for half in (scores.where(is_early), scores.where(~is_early))
    )
    gains = {player: round(before[player] - after[player], 9) for player in before.keys() & after.keys()}
    players, gain = _highest(gains)
    if gain <= 0 or not (words := scores.game.scale.show_gap(-gain, 2)):
        return None
    return Award("Most improved", players, f"{words} against the group in the second half")


def hardest_day(scores: Scores, average: Method) -> Award | None:
    """Whoever did best on the day with the worst average. Only days with at least half the usual turnout count."""
    days, index, turnout = np.unique(scores.days, return_inverse=True, return_counts=True)
    averages = dict(zip(days.tolist(), (np.bincount(index, average.costs(scores)) / turnout).tolist(), strict=True))
    busy = days[turnout >= max(np.median(turnout) / 2, 2)].tolist()
    if len({averages[day] for day in busy}) < 2:
        return None
    day = date.fromordinal(max(busy, key=lambda day: averages[day]))
    that_day = scores.between(day, day)
    best = that_day.where(that_day.order == that_day.order.min())
    if not best.solved.all():
        return None
    score = scores.game.scale.show_cost(best.costs[0]).removesuffix(".00").removesuffix(".0")
    detail = f"{score} on {day.day} {day:%b}, when the group averaged {average.show(averages[day.toordinal()])}"
    return Award("Hardest day", sorted(best.players.tolist()), detail)


def best_streak(scores: Scores) -> Award | None:
    players, days = _highest({player: mine.longest_streak() for player, mine in scores.split().items()})
    return Award("Longest streak", players, f"{days} in a row") if days >= FEWEST_GAMES else None


def _highest(figures: Mapping[int, float]) -> tuple[list[int], float]:
    most = max(figures.values(), default=0)
    return sorted(player for player, value in figures.items() if value == most), most
