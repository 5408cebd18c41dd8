"""What a game's scores count, which way is better, and the words for them.

The league adds up *costs*: scores converted so that lower is better and equal steps matter equally.
"""

import math
import re
from bisect import bisect_right
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise

from bot.games.markup import read_number, read_time

Score = float  # A whole score is an int. Others have at most three decimals, so they are stored and shown exactly.

MOST_BARS = 8
LARGEST = 999_999_999
_OUT_OF = re.compile(r"/[\d,.]+$")
_ROUND_STEPS = [digit * 10**power for power in range(10) for digit in (1, 2, 5)]
_ROUND_MINUTES = (1, 1.5, 2, 3, 5, 7, 10, 15, 20, 30, 45, 60, 120, 24 * 60)


@dataclass(frozen=True)
class Scale:
    """Scores that count something, such as guesses or points."""

    unit: str = "point"
    units: str = "points"
    higher: bool = False  # Whether more is better.
    least: Score = 0
    most: Score = LARGEST
    loss: Score | None = None  # What a loss counts as. None if the game cannot be lost.
    whole: bool = True
    decimal: str = ""  # The game's decimal mark, if known. Without one, 1.125 is read as 1125.

    def allows(self, score: Score | None) -> bool:
        if score is None:
            return self.loss is not None
        return self.least <= score <= self.most and (score == int(score) or not self.whole)

    def read(self, text: str) -> Score | None:
        """A score as a share or a sheet writes it, or None if it is not one."""
        return read_number(_OUT_OF.sub("", text), self.decimal)

    def cost(self, score: Score | None) -> float:
        counted = self._counted(score)
        return -counted if self.higher else counted

    def show(self, score: Score) -> str:
        return f"{score:,} {self.unit if score == 1 else self.units}"

    def show_cost(self, cost: float) -> str:
        """An average cost in the game's own terms, short enough for a table: "3.85", "0:52", "Amazing"."""
        score = 0 - cost if self.higher else cost
        bounds = (self.least, self.most, self._counted(None))
        return f"{min(max(score, min(bounds)), max(bounds)):,.{2 if abs(score) < 100 else 0}f}"

    def show_gap(self, gap: float, digits: int) -> str:
        """The difference between two costs in words: "0.4 guesses better", "12% slower". Empty if it rounds to zero."""
        size = f"{abs(gap):,.{digits if abs(gap) < 100 else 0}f}"
        if not size.strip("0."):
            return ""
        return f"{size} {self.unit if size == '1' else self.units} {'better' if gap < 0 else 'worse'}"

    @property
    def way(self) -> str:
        if self.unit == "percent":
            return f"A {'higher' if self.higher else 'lower'} percentage is better"
        return f"{'More' if self.higher else 'Fewer'} {self.units} is better"

    def describe(self) -> str:
        """The valid scores in words, to complete the sentence "A score in this game is ..."."""
        span = "a number of" if self.most == LARGEST else f"{self.least:,} to {self.most:,}"
        return f"{span} {self.units}{'' if self.loss is None else ', or X for a loss'}"

    def spread(self, scores: Sequence[Score]) -> dict[str, int]:
        """How many scores fall in each of a few round bands, best first."""
        edges = self._edges(min(scores, default=self.least), max(scores, default=self.least))
        counts = [0] * (len(edges) - 1)
        for score, times in Counter(scores).items():
            counts[bisect_right(edges, score, 1, len(counts)) - 1] += times
        whole = all(score == int(score) for score in set(scores))
        labels = [self._band(low, high, whole=whole) for low, high in pairwise(edges)]
        bars = list(zip(labels, counts, strict=True))
        return dict(reversed(bars) if self.higher else bars)

    def _counted(self, score: Score | None) -> Score:
        """The score that is averaged. A win never counts as worse than a loss."""
        loss = (self.least if self.higher else self.most) if self.loss is None else self.loss
        return loss if score is None else (max if self.higher else min)(score, loss)

    def _edges(self, low: Score, high: Score) -> list[int]:
        if self.most - self.least < MOST_BARS:
            low, high = self.least, self.most
        elif high - self.least < MOST_BARS:
            low = self.least
        step = next(step for step in _ROUND_STEPS if high // step - low // step < MOST_BARS)
        return [step * n for n in range(int(low // step), int(high // step) + 2)]

    def _band(self, low: int, high: int, *, whole: bool) -> str:
        return f"{low:,}" if whole and high - low == 1 else f"{low:,}+"


@dataclass(frozen=True)
class Ratio(Scale):
    """Scores with no ceiling. They compare as ratios, so that one bad day is not a bad year."""

    least: Score = 1
    _marks = tuple(_ROUND_STEPS)  # Where a band of scores may start or end.

    def cost(self, score: Score | None) -> float:
        cost = math.log(max(self._counted(score), self.least))
        return -cost if self.higher else cost

    def show_cost(self, cost: float) -> str:
        return f"{math.exp(cost):,.1f}"

    def show_gap(self, gap: float, digits: int) -> str:
        percent = round(100 * abs(math.expm1(-gap if self.higher else gap)))
        better, worse = ("faster", "slower") if self.unit == "second" and not self.higher else ("better", "worse")
        return f"{percent:,}% {better if gap < 0 else worse}" if percent else ""

    def _edges(self, low: Score, high: Score) -> list[int]:
        """The edges of the chart's bands. They widen, or else one bad day would put all the other days in one bar."""
        first, last = (bisect_right(self._marks, score, 1, len(self._marks) - 1) for score in (low, high))
        starts = self._marks[first - 1 : last]
        return [*starts[:: math.ceil(len(starts) / MOST_BARS)], self._marks[last]]


@dataclass(frozen=True)
class Time(Ratio):
    """Scores that are times, in seconds."""

    unit: str = "second"
    units: str = "seconds"
    most: Score = 24 * 60 * 60
    whole: bool = False
    _marks = (0, 10, 15, 20, 30, 45, *(int(60 * minutes) for minutes in _ROUND_MINUTES))

    def read(self, text: str) -> Score | None:
        """Try seconds before a plain number, which would read 12.345 as twelve thousand."""
        return read_time(text) or read_time(f"{text}s") or read_number(text)

    def show(self, score: Score) -> str:
        minutes, seconds = divmod(int(score), 60)
        hours, minutes = divmod(minutes, 60)
        clock = f"{hours}:{minutes:02}:{seconds:02}" if hours else f"{minutes}:{seconds:02}"
        return clock + f"{score % 1:.3f}".strip("0").rstrip(".")

    def show_cost(self, cost: float) -> str:
        return self.show(round(math.exp(-cost if self.higher else cost)))

    @property
    def way(self) -> str:
        return "Longer is better" if self.higher else "Faster is better"

    def describe(self) -> str:
        return "a time between one second and 24 hours"

    def _band(self, low: int, high: int, *, whole: bool) -> str:
        return f"<{self.show(high)}"


def guesses(most: int, least: int = 1) -> Scale:
    """Up to `most` guesses, with a loss counting as one more."""
    return Scale("guess", "guesses", least=least, most=most, loss=most + 1)
