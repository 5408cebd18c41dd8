"""Which day's Wordle a reviewed game was, and whether it agrees with the player's result.

Friends who have finished a puzzle can open its reviews. So a game filed under too early a day gives away its answer,
and colours alone do not settle the day.
"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from datetime import date

from bot.games import WORDLE, Result
from bot.games.calendar import DAY
from solver.wordle import Turn, squares
from solver.wordle.feedback import WIN


@dataclass(frozen=True, slots=True)
class Diary:
    """What is known of a player's last few puzzles."""

    today: date
    newest: date  # The latest puzzle that is out anywhere.
    results: Mapping[date, Result]
    answers: Mapping[date, str]  # Learned, or else as in the player's own reviews.


def possible_days(turns: Sequence[Turn], answer: str, diary: Diary) -> list[date]:
    """The day of a game that the player did not date. If there are two, only they can say which."""
    agreeing = [day for day, result in diary.results.items() if not disagreement(turns, result)]
    newest_free = max((day for day in agreeing if day not in diary.answers), default=None)
    if known := max((day for day, word in diary.answers.items() if word == answer), default=None):
        # It may have been filed a day early, before its own result was in.
        return [known, newest_free] if newest_free and newest_free > known else [known]
    if diary.today in agreeing or not newest_free:
        return _today_or_next(diary)
    if diary.today not in diary.results:
        return [newest_free, diary.today]
    return [newest_free] if diary.results[newest_free].grid else _today_or_next(diary)


def _today_or_next(diary: Diary) -> list[date]:
    """One who has finished today's puzzle may be on the next, and only an unreviewed grid tells the two apart."""
    today, result = diary.today, diary.results.get(diary.today)
    in_doubt = result and (not result.grid or today in diary.answers)
    return [today, today + DAY] if in_doubt and today < diary.newest else [today]


def disagreement(turns: Sequence[Turn], result: Result) -> str:
    """How a game differs from a result, for the player. Empty if it does not."""
    yours = f"your {WORDLE.label(result.day)}"
    score = len(turns) if turns[-1].colours == WIN else None
    if score != result.score:
        return f"Those words make {score or 'X'}/6, but {yours} is {result.score or 'X'}/6."
    rows = result.grid.split("/") if result.grid else []
    for number, (turn, row) in enumerate(zip(turns, rows, strict=False), 1):
        if turn.colours != row:
            rows_compared = f"{squares(row)} in your grid\n{squares(turn.colours)} from {turn.word.upper()}"
            return f"Row {number} differs from {yours}:\n{rows_compared}"
    return ""
