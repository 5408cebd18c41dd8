"""The daily post's headline: something about a day that its scores and its table do not show."""

from collections.abc import Collection, Iterator, Sequence
from datetime import date
from enum import StrEnum
from itertools import groupby
from typing import NamedTuple

import numpy as np

from bot.features.standings.day import DayResults
from bot.games import WORDLE, Result
from bot.games.calendar import DAY
from bot.league.scores import Scores
from bot.ui.wording import named

QUIET_DAYS = 4  # A kind of headline is not used again within this many days.
CROWD = 3  # A puzzle is called the hardest or easiest only if at least this many played it.
LONG_RECORD = 20  # A personal best needs this many earlier games, and "the hardest in..." this many days played.
LONG_TIME = 30  # "The hardest in..." and "the easiest in..." must look back at least this many days.
FORTNIGHT = 14
LONG_STREAK = 10
MILESTONES = (25, 50, 100, 200, 300, 365)
LATER_MILESTONES = 500  # Every multiple of this is also a streak milestone.
_SQUARES = str.maketrans("gyb", "🟩🟨⬛")


class Topic(StrEnum):
    """The kinds of headline, from the most remarkable to the least."""

    FEAT = "feat"
    STUCK = "stuck"
    STREAK_LOST = "lost"
    LAST_ROW = "last row"
    PERSONAL_BEST = "best"
    DIFFICULTY = "difficulty"
    STREAK = "streak"
    BACK = "back"


class Headline(NamedTuple):
    topic: Topic
    size: int  # A count of days, games or rows. Of two headlines on one topic, the one with the larger size wins.
    text: str


def headline(
    history: Sequence[Scores], daily: DayResults, told: Collection[str], awaited: Collection[int], *, is_over: bool
) -> Headline | None:
    """The day's most remarkable headline, leaving out the topics in `told`, which were used lately.

    `history` has each game's results up to the day. `awaited` players used the official app, so did not miss Wordle.
    """
    found = list(_returns(history, daily))
    for scores in history:
        played = daily.results.get(scores.game, {})
        may_yet_play = awaited if scores.game is WORDLE else ()
        for player in scores.between(daily.day - DAY, daily.day).split():
            if player in played or (is_over and player not in may_yet_play):
                found += _about_player(scores.by(player), _bold([player], daily), played.get(player), daily.day)
        found += _feats(scores, daily)
        found += _difficulty(scores, daily.day)
    fresh = [one for one in found if one.topic not in told]
    return min(fresh, key=lambda one: (list(Topic).index(one.topic), -one.size), default=None)


def is_milestone(streak: int) -> bool:
    return streak in MILESTONES or (streak > 0 and streak % LATER_MILESTONES == 0)


def _about_player(mine: Scores, name: str, result: Result | None, day: date) -> Iterator[Headline]:
    game, earlier = mine.game, mine.between(date.min, day - DAY)
    if not result or not result.solved:
        if (lost := mine.streak_on(day - DAY)) >= LONG_STREAK:
            cause = "A loss" if result else "A missed day"
            yield Headline(Topic.STREAK_LOST, lost, f"🍂 {cause} ended {name}'s {game.title} streak at {lost:,}.")
    elif len(earlier) >= LONG_RECORD and game.cost(result.score, result.rank) < earlier.costs.min():
        yield Headline(
            Topic.PERSONAL_BEST, len(mine), f"🌟 That was {name}'s best {game.title} in {len(mine):,} games."
        )
    if is_milestone(streak := mine.streak_on(day)):
        yield Headline(Topic.STREAK, streak, f"🔥 {name} has solved {game.title} {streak:,} days running.")
    if result and result.grid and game is WORDLE:
        yield from _about_grid(result, name)


def _about_grid(result: Result, name: str) -> Iterator[Headline]:
    rows = result.grid.split("/")
    for row, repeats in groupby(rows):
        length, greens = len(list(repeats)), row.count("g")
        if (greens >= 3 and length >= 4) or (greens == 4 and length == 3 and not result.solved):
            ending = f"😅 {name} escaped" if result.solved else f"😩 {name} lost"
            yield Headline(Topic.STUCK, length, f"{ending} after {length} rows of\n{row.translate(_SQUARES)}")
    misses, colours = len(rows) - 1, set("".join(rows[:-1]))
    if result.solved and "g" not in colours and misses >= (4 if "y" in colours else 2):
        yield Headline(Topic.LAST_ROW, misses, f"✨ {name} had no green square in {misses} rows, and then all five.")


def _feats(scores: Scores, daily: DayResults) -> Iterator[Headline]:
    game, day = scores.game, daily.day.toordinal()
    results = {player: result for player, result in daily.results.get(game, {}).items() if game.feat(result)}
    if (best := next(iter(results.values()), None)) and (feat := game.feat(best)):
        as_good = scores.days[(scores.costs <= game.cost(best.score, best.rank)) & (scores.days < day)]
        wait = day - int(as_good.max()) if len(as_good) else 0
        rarity = f" Nobody here had done as well in {stretch(wait)}." if wait >= FORTNIGHT else ""
        yield Headline(
            Topic.FEAT, wait, f"{feat.emoji} {game.title}: {_bold([*results], daily)} got {feat.name}!{rarity}"
        )


def _difficulty(scores: Scores, day: date) -> Iterator[Headline]:
    if len(scores.between(day, day)) < CROWD:
        return
    means = scores.daily()
    average = means.pop(day.toordinal())
    for opening, sign in (("🧱 That was your hardest", 1), ("🍰 That was your easiest", -1)):
        as_far_out = [other for other, mean in means.items() if sign * (mean - average) > -1e-9]
        since = max(as_far_out, default=int(scores.days.min()))
        if (days := day.toordinal() - since) >= LONG_TIME and sum(other > since for other in means) >= LONG_RECORD:
            yield Headline(Topic.DIFFICULTY, days, f"{opening} {scores.game.title} in {stretch(days)}.")


def _returns(history: Sequence[Scores], daily: DayResults) -> Iterator[Headline]:
    days, players = np.concatenate([(scores.days, scores.players) for scores in history], axis=1)
    for player in np.unique(players[days == daily.day.toordinal()]).tolist():
        earlier = days[(players == player) & (days < daily.day.toordinal())]
        if len(earlier) and (away := daily.day.toordinal() - int(earlier.max())) >= FORTNIGHT:
            yield Headline(Topic.BACK, away, f"👋 {_bold([player], daily)} is back after {stretch(away)}.")


def _bold(players: Sequence[int], daily: DayResults) -> str:
    return f"**{named(players, daily.names, 60)}**"


def stretch(days: int) -> str:
    """A number of days in words, rounded down so that "the hardest in 2 months" is never an overstatement."""
    if days >= 366:
        return "a year" if days < 731 else f"{int(days / 365.5)} years"
    return f"{days // 31} months" if days >= 62 else f"{days // 7} weeks"
