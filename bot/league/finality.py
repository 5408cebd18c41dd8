"""Which titles are beyond doubt while results for their last days can still come in."""

from collections.abc import Iterator, Mapping, Sequence
from datetime import date

import numpy as np

from bot.league.scores import Scores
from bot.league.titles import Contest, Title

BEST, WORST = -1, 1


def final_titles(contest: Contest, games: Sequence[Scores], oldest_open: date) -> list[Title]:
    """The titles that go the same way whatever the period's players have yet to hand in.

    Only the first game's goes ahead of the others, which wait for one another so as not to trickle out over days.
    """
    final = titles = contest.titles(games)
    for outcome in _outcomes(contest, games, oldest_open):
        if not final:
            break
        winners = {title.game: set(title.winners) for title in contest.titles(outcome)}
        final = [title for title in final if winners.get(title.game) == set(title.winners)]
    return final if final == titles else [title for title in final if title.game == games[0].game]


def _outcomes(contest: Contest, games: Sequence[Scores], oldest_open: date) -> Iterator[list[Scores]]:
    """For each player: their missing results at best and all others' at worst, and the other way round."""
    open_days = range(max(oldest_open, contest.period.first).toordinal(), contest.period.last.toordinal() + 1)
    periods = [contest.within(scores) for scores in games]
    missing = [_missing(scores, open_days) for scores in periods]
    extremes = [_extremes(scores) for scores in games]
    for player in {player for gaps in missing for _, player in gaps}:
        for luck in (BEST, WORST):
            yield [
                _with(scores, {gap: costs[luck if gap[1] == player else -luck] for gap in gaps})
                for scores, gaps, costs in zip(periods, missing, extremes, strict=True)
            ]


def _missing(scores: Scores, days: range) -> list[tuple[int, int]]:
    played = set(zip(scores.days.tolist(), scores.players.tolist(), strict=True))
    players = np.unique(scores.players).tolist()
    return [(day, player) for day in days for player in players if (day, player) not in played]


def _extremes(scores: Scores) -> dict[int, float]:
    """Somewhat beyond the best and the worst that the group has ever scored."""
    spread = max(float(scores.costs.std()), 1)  # A new group may never have scored anything but one score.
    return {BEST: scores.costs.min() - spread, WORST: scores.costs.max() + spread}


def _with(scores: Scores, costs: Mapping[tuple[int, int], float]) -> Scores:
    days, players = np.array(list(costs), np.int64).reshape(-1, 2).T
    return Scores(
        scores.game,
        days=np.append(scores.days, days),
        players=np.append(scores.players, players),
        costs=np.append(scores.costs, list(costs.values())),
        solved=np.append(scores.solved, np.ones(len(costs), np.bool_)),
        order=np.append(scores.order, np.zeros(len(costs), np.int64)),
    )
