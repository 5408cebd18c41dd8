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
    today = diary.today
    if same_answer := [day for day, word in diary.answers.items() if word == answer]:
        return [max(same_answer)]
    agreeing = [day for day, result in diary.results.items() if not disagreement(turns, result)]
    if today in agreeing:
        may_be_next = today in diary.answers and today < diary.newest
        return [today, today + DAY] if may_be_next else [today]
    earlier = max((day for day in agreeing if day not in diary.answers), default=None)
    if earlier is None:
        return [today]
    if today not in diary.results:
        return [earlier, today]
    return [earlier] if diary.results[earlier].grid else [today]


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
