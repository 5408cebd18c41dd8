"""A recap's awards, which spread beyond the best player."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from datetime import date

import numpy as np

from bot.league.scores import Scores
from bot.league.standings import DIGITS, average_name, figure, group_costs, standings
from bot.league.streaks import Outcome, head_to_head, streaks

MOST_AWARDS = 6
FACES = 3  # Further awards are added until so many players besides the champion have one.
FEWEST_GAMES = 4  # For an award: in all, in a row, or in each half.


@dataclass(frozen=True, slots=True)
class Award:
    name: str
    players: list[int]
    detail: str


def awards(scores: Scores, luck: Mapping[int, float], champions: Sequence[int]) -> list[Award]:
    """Each goes to whoever earned it, the champion included. A further one is given only to someone who has none."""
    if len(np.unique(scores.players)) < 2:
        return []
    usual = (most_improved(scores), hardest_day(scores), longest_streak(scores), luckiest_starts(luck))
    given = [award for award in usual if award]
    for further in (giant_killer(scores, champions), best_day(scores), keenest(scores)):
        faces = {player for award in given for player in award.players}.difference(champions)
        has_room = len(faces) < FACES and len(given) < MOST_AWARDS
        if further and has_room and set(further.players).difference(faces, champions):
            given.append(further)
    return given


def most_improved(scores: Scores) -> Award | None:
    """The largest gain on the group from the first half of the days played to the second."""
    is_early = scores.days < np.median(np.unique(scores.days))
    before, after = (
        {row.player: row.gap for row in standings(half) if row.place and row.games >= FEWEST_GAMES}
        for half in (scores.where(is_early), scores.where(~is_early))
    )
    gains = {player: round(before[player] - after[player], 9) for player in before.keys() & after.keys()}
    players, gain = _highest(gains)
    if gain <= 0 or not scores.game.show_gap(gain, DIGITS):
        return None
    return Award("Most improved", players, f"{figure(scores.game, -gain)} in the second half")


def hardest_day(scores: Scores) -> Award | None:
    """Whoever did best on the day with the worst average, of those with at least half the usual turnout."""
    days, turnout = np.unique(scores.days, return_counts=True)
    averages = scores.daily()
    busy = days[turnout >= max(np.median(turnout) / 2, 2)].tolist()
    if len({averages[day] for day in busy}) < 2:
        return None
    day = date.fromordinal(max(busy, key=lambda day: averages[day]))
    that_day = scores.between(day, day)
    best = that_day.where(that_day.order == that_day.order.min())
    score, average = (scores.game.show_cost(cost) for cost in (best.costs[0], averages[day.toordinal()]))
    detail = f"{score.removesuffix('.00').removesuffix('.0')} on {_short(day)}"
    if not best.solved.all():
        detail = f"all beaten on {_short(day)}"
    elif score != average:
        detail += f", against the group's {average_name(scores.game)} {average}"
    return Award("Hardest day", sorted(best.players.tolist()), detail)


def longest_streak(scores: Scores) -> Award | None:
    longest = {player: max(map(len, streaks(mine)), default=0) for player, mine in scores.split().items()}
    players, days = _highest(longest)
    return Award("Longest streak", players, f"{days} in a row") if days >= FEWEST_GAMES else None


def luckiest_starts(luck: Mapping[int, float]) -> Award | None:
    """`luck` is the guesses that each player's first rows saved them in all."""
    players, saved = _highest(luck)
    return Award("Luckiest starts", players, f"first rows saved {saved:.1f} guesses") if round(saved, 1) > 0 else None


def giant_killer(scores: Scores, champions: Sequence[int]) -> Award | None:
    """Whoever beat the champion on most days."""
    if len(champions) != 1:
        return None
    giant = scores.by(champions[0])
    wins = {player: head_to_head(mine, giant).count(Outcome.WIN) for player, mine in scores.split().items()}
    players, days = _highest(wins)
    return Award("Giant killer", players, f"beat first place on {days} days") if days > 1 else None


def best_day(scores: Scores) -> Award | None:
    """The widest margin over the group in one game."""
    gaps = scores.costs - group_costs(scores)
    best = gaps.argmin()
    if gaps[best] >= 0:
        return None
    players = scores.players[(gaps == gaps[best]) & (scores.days == scores.days[best])]
    margin, day = figure(scores.game, gaps[best], "the group"), date.fromordinal(scores.days[best])
    return Award("Best day", sorted(players.tolist()), f"{margin} on {_short(day)}")


def keenest(scores: Scores) -> Award | None:
    players, games = _highest(Counter(scores.players.tolist()))
    return Award("Keenest", players, f"{games} games") if len(players) == 1 and games >= FEWEST_GAMES else None


def _highest(figures: Mapping[int, float]) -> tuple[list[int], float]:
    most = max(figures.values(), default=0)
    return sorted(player for player, value in figures.items() if value == most), most


def _short(day: date) -> str:
    return f"{day.day} {day:%b}"
