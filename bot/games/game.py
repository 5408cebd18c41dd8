"""What every game has in common: a result, a refusal, and the rules that each game fills in."""

from abc import ABC, abstractmethod
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from datetime import date, datetime, timedelta, tzinfo
from types import MappingProxyType
from typing import Literal, NamedTuple

from bot.games.calendar import Rollover, newest_live
from bot.games.scales import Scale, Score
from solver.errors import Mistake

BAD_GRID = "grid disagrees"
BAD_SCORE = "impossible score"
BAD_DATE = "unreadable date"
UNREAD = "no score"  # Labels what looks like a taught game's share, but in a wording that an admin has yet to teach.
_MARGINS = (0.1, 0.5, 1)  # Padding for a chart's axis. The smallest that gives its ends different labels is used.


@dataclass(frozen=True, slots=True)
class Result:
    """How one game went. Each game has one puzzle a day, so the date names the puzzle."""

    game: str
    day: date
    score: Score | None  # In the game's own unit. None for a loss that has no score.
    solved: bool = True
    hard: bool = False
    grid: str = ""  # One letter for each square, with "/" between rows.
    rank: str = ""  # Only the Bee has one.
    # The remaining fields are used while recording, and are not stored with the result.
    letters: str = ""  # The Bee's hive, centre first.
    number: int | None = field(default=None, compare=False)  # The share's puzzle number, if servers number the game.
    sets_numbering: bool = field(default=False, compare=False)  # Whether this share sets the server's numbering.

    @property
    def improves(self) -> bool:
        """Whether a later share can improve on this result, as a Bee's rank rises through the day."""
        return bool(self.rank)


@dataclass(frozen=True, slots=True)
class Refusal:
    """A share that cannot count. `reason` is a sentence for its author; `label` groups it in an import's report."""

    game: str
    label: str
    reason: str
    late: Result | None = field(default=None, compare=False)  # The result of a late share, which an admin may count.


class Square(NamedTuple):
    colour: Literal["green", "yellow", "blue", "purple", "grey"]
    mark: str = ""  # A symbol drawn on the square, so that colour is not the only way to tell squares apart.


class Feat(NamedTuple):
    """A rare achievement that the bot cheers, such as a win in one guess."""

    emoji: str
    name: str  # Worded to complete the sentence "Ada got ...".


class Game(ABC):
    key: str
    title: str  # Never holds markdown, even when it was taught.
    emoji: str
    scale: Scale
    keyword: str  # Every share contains this, so a message without it is skipped.
    link = ""  # Where to play.
    first_day: date
    first_number: int | None = None  # None for a game whose puzzles have dates but no numbers.
    turn: Rollover | None = None  # None where the puzzle changes at each player's own midnight.
    squares: Mapping[str, Square] = MappingProxyType({})  # Keyed by grid letter. Empty if the game keeps no grid.
    grid_size = (0, 0)  # The most columns and rows that are worth drawing.
    has_hard_mode = False
    needs_numbering = False  # Whether the server has yet to see which number falls on which day.
    lesson = ""  # For a taught game, its lesson as JSON, from which `read_lesson` rebuilds the game.

    # Numbering, dating and naming puzzles.

    def number(self, day: date) -> int | None:
        return None if self.first_number is None else self.first_number + (day - self.first_day).days

    def day(self, number: int) -> date:
        return self.first_day + timedelta(days=number - (self.first_number or 0))

    def label(self, day: date) -> str:
        """The puzzle's name: "Connections #1288", "Mini, 20 Dec 2026"."""
        number = self.number(day)
        return f"{self.title}, {day.day} {day:%b %Y}" if number is None else f"{self.title} #{number}"

    def today(self, now: datetime, zone: tzinfo) -> date:
        """The day of the puzzle that a player in `zone` has now."""
        return self.turn.day(now) if self.turn else now.astimezone(zone).date()

    def newest(self, now: datetime) -> date:
        """The day of the latest puzzle that anyone has."""
        return self.turn.day(now) if self.turn else newest_live(now)

    # Reading shares and scores.

    @abstractmethod
    def read(self, text: str, today: date) -> Iterator[Result | Refusal]:
        """This game's shares in a cleaned message, of any date. A share with no number or date is for `today`."""

    def read_score(self, cell: str) -> Score | None:
        """A score as a sheet writes it: "4", "4/6*", "1:39", "33,990". A loss, written "X" or 7, gives None."""
        text = cell.strip().lower().removesuffix("*" if self.has_hard_mode else "")
        if text.partition("/")[0] == "x":
            return None
        score = self.scale.read(text)
        if score is None:
            raise Mistake(self._score_rule())
        return None if score == self.scale.loss and not self.scale.allows(score) else score

    def result(
        self, day: date, score: Score | None, *, hard: bool = False, grid: str = "", rank: str = ""
    ) -> Result | Refusal:
        """The result, if the game's rules allow it. Details that the game does not have are dropped."""
        if not self.scale.allows(score):
            return self.refuse(BAD_SCORE, self._score_rule())
        grid = grid if self.squares else ""
        if grid and (fault := self.grid_fault(grid, score)):
            return self.refuse(BAD_GRID, f"That {self.title} cannot count: {fault}.")
        return Result(self.key, day, score, score is not None, hard and self.has_hard_mode, grid)

    def grid_fault(self, grid: str, score: Score | None) -> str | None:
        """Why no game with this score could have left this grid."""
        return None

    def refuse(self, label: str, reason: str) -> Refusal:
        return Refusal(self.key, label, reason)

    def _score_rule(self) -> str:
        return f"A score in {self.title} is {self.scale.describe()}."

    # Comparing results.

    @property
    def can_lose(self) -> bool:
        return self.scale.loss is not None

    def cost(self, score: Score | None, rank: str) -> float:
        """The score as a number to average: lower is better, and equal differences matter equally."""
        return self.scale.cost(score)

    def order(self, result: Result) -> tuple[float, ...]:
        """Sorts one day's results, best first. Equal ones share a place."""
        return self.cost(result.score, result.rank), not result.solved

    def feat(self, result: Result) -> Feat | None:
        is_ace = self.scale.unit == "guess" and not self.scale.higher and result.score == 1
        return Feat("🎯", "it in one") if is_ace else None

    # Showing results in text and charts.

    def show(self, result: Result) -> str:
        """The score as players say it: "4/6*", "1 mistake", "0:47", "Genius, 91 points"."""
        return self.scale.show(result.score) if result.solved and result.score is not None else "Not solved"

    def axis(self, best: float, worst: float) -> dict[float, str]:
        """The marks on the axis of a chart that spans these costs, best first, each with a different label."""
        label = self.scale.show_cost
        margin = next((m for m in _MARGINS if label(best - m) != label(worst + m)), _MARGINS[-1])
        top, middle, bottom = best - margin, (best + worst) / 2, worst + margin
        marks = (top, bottom) if label(middle) in (label(top), label(bottom)) else (top, middle, bottom)
        return {cost: label(cost) for cost in marks}

    def spread(self, results: Sequence[Result]) -> dict[str, int]:
        """The bars of a chart of scores, best first, and how many results fall in each."""
        wins = [result.score for result in results if result.solved and result.score is not None]
        losses = len(results) - len(wins)
        return self.scale.spread(wins) | ({"X": losses} if self.can_lose or losses else {})
