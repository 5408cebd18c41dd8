"""Working out which day's puzzle a reviewed Wordle game belongs to.

Friends who have finished a puzzle can open its reviews, so a review under the wrong puzzle gives away an answer. Two
days can have the same score, and even the same grid, and a player may live a day ahead of their server. So a review is
saved only under a puzzle that is certain: its player named it, or it can be no other. Otherwise the player is asked.
"""

from collections.abc import Mapping, Sequence
from datetime import date, datetime

from bot.games import WORDLE, Result
from bot.games.calendar import DAY, newest_live, oldest_live, oldest_open
from solver.wordle import Turn, squares
from solver.wordle.feedback import WIN


def possible_days(turns: Sequence[Turn], results: Mapping[date, Result], now: datetime) -> list[date]:
    """The recent puzzles whose results match a game, and the later ones that the player may have gone on to."""
    matches = [day for day, result in results.items() if not disagreement(turns, result)]
    first = min(matches, default=max([oldest_live(now), *results]))
    recent = (oldest_open(now) + DAY * n for n in range((newest_live(now) - oldest_open(now)).days + 1))
    return [day for day in recent if day in matches or (day >= first and day not in results)]


def certain_day(
    days: Sequence[date], results: Mapping[date, Result], with_its_answer: Sequence[date], now: datetime
) -> date | None:
    """The one of `days` that has a result and is certain: it had the game's answer, or no other day is possible."""
    certain = (day for day in days if day in with_its_answer or list(days) == [newest_live(now)])
    return next((day for day in certain if day in results), None)


def result_of(turns: Sequence[Turn], day: date, *, hard: bool = False) -> Result:
    score = len(turns) if turns[-1].colours == WIN else None
    return Result(WORDLE.key, day, score, score is not None, hard, "/".join(turn.colours for turn in turns))


def disagreement(turns: Sequence[Turn], result: Result) -> str:
    """A message that tells the player how a game differs from their result. Empty if they agree."""
    name, score = f"your {WORDLE.label(result.day)}", result_of(turns, result.day).score
    if score != result.score:
        return f"Those words make {score or 'X'}/6, but {name} is {result.score or 'X'}/6."
    return different_row(turns, result.grid.split("/") if result.grid else [], name)


def different_row(turns: Sequence[Turn], rows: Sequence[str], name: str) -> str:
    for number, (turn, row) in enumerate(zip(turns, rows, strict=False), 1):
        if turn.colours != row:
            rows_compared = f"{squares(row)} in your grid\n{squares(turn.colours)} from {turn.word.upper()}"
            return f"Row {number} differs from {name}:\n{rows_compared}"
    return ""
