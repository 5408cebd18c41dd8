"""What every game has in common: a result, a refusal, and the rules that a game's module fills in."""

from abc import ABC, abstractmethod
from collections.abc import Iterator
from dataclasses import dataclass
from datetime import date, timedelta

BAD_GRID = "grid disagrees"
BAD_SCORE = "impossible score"
BAD_DATE = "unreadable date"


@dataclass(frozen=True, slots=True)
class Result:
    """How one game went. Each game has one puzzle a day, so the date names the puzzle."""

    game: str
    day: date
    score: int | None  # Guesses (None for a loss), mistakes, hints, seconds or points.
    solved: bool = True
    hard: bool = False
    grid: str = ""  # A letter a square, in one palette, with "/" between rows.
    rank: str = ""  # The Bee's.
    letters: str = ""  # The Bee's, centre first. Not stored with the result.


@dataclass(frozen=True, slots=True)
class Refusal:
    """A share that cannot count. `reason` is a sentence for its author; `label` groups it in an import's report."""

    game: str
    label: str
    reason: str


class Game(ABC):
    key: str
    title: str
    emoji: str
    first_day: date
    first_number: int | None = None  # None for a game known by date.
    improves = False  # Whether players share again as their score rises.
    scale: str  # Ends the leaderboard's footer: which way is better, and what a loss counts as.
    keyword: str  # In every share, once cleaned. A message without it is not read.
    buckets: tuple[str, ...]  # The bars of a distribution chart, best first.

    def number(self, day: date) -> int | None:
        return None if self.first_number is None else self.first_number + (day - self.first_day).days

    def day(self, number: int) -> date:
        return self.first_day + timedelta(days=number - (self.first_number or 0))

    def label(self, day: date) -> str:
        """The puzzle's name: "Connections #1288", "Mini, 20 Dec 2026"."""
        number = self.number(day)
        return f"{self.title}, {day.day} {day:%b %Y}" if number is None else f"{self.title} #{number}"

    def refuse(self, label: str, reason: str) -> Refusal:
        return Refusal(self.key, label, reason)

    @abstractmethod
    def result(
        self, day: date, score: int | None, *, hard: bool = False, grid: str = "", rank: str = ""
    ) -> Result | Refusal:
        """The result, if the game's rules allow it. Details that the game does not have are dropped."""

    @abstractmethod
    def read(self, text: str) -> Iterator[Result | Refusal]:
        """This game's shares in a cleaned message, whatever their dates."""

    @abstractmethod
    def cost(self, score: int | None, rank: str) -> float:
        """A score on a scale where lower is better and equal differences matter equally."""

    @abstractmethod
    def show(self, result: Result) -> str:
        """The score as players say it: "4/6*", "1 mistake", "0:47", "Genius, 91 points"."""

    @abstractmethod
    def bucket(self, result: Result) -> str:
        """Which of `buckets` a result falls in."""

    def show_cost(self, cost: float) -> str:
        """An average cost in the game's own terms, short enough for a table: "3.85", "0:52", "Amazing"."""
        return f"{max(cost, 0):.2f}"
