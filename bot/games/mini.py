"""The Mini crossword: a sentence with the date and time, or a link to a badge."""

import math
import re
from bisect import bisect_right
from collections.abc import Iterator
from datetime import date

from bot.games.game import BAD_DATE, BAD_SCORE, Game, Refusal, Result
from bot.games.markup import GAP, badges, iso_day, whole_number

LONGEST = 24 * 60 * 60

_SENTENCE = re.compile(
    rf"i solved the{GAP}(?:[a-z]{{3,6}}day,? )?(?P<month>\d\d?)/(?P<day>\d\d?)/(?P<year>\d{{4}}|\d\d){GAP}"
    rf"new york times{GAP}mini crossword{GAP}in{GAP}"
    r"(?:(?P<hours>\d\d?):)?(?P<minutes>\d{1,3}):(?P<seconds>[0-5]\d)(?!\d)"
)
_BANDS = (20, 30, 45, 60, 90, 120, 180)


class Mini(Game):
    key = "mini"
    title = "Mini"
    emoji = "✏️"
    first_day = date(2014, 8, 21)
    scale = "Faster is better, and times compare as ratios: 0:30 beats 1:00 by as much as 1:00 beats 2:00."
    keyword = "mini"
    buckets = ("<0:20", "<0:30", "<0:45", "<1:00", "<1:30", "<2:00", "<3:00", "3:00+")

    def read(self, text: str) -> Iterator[Result | Refusal]:
        for match in _SENTENCE.finditer(text):
            month, day, year, hours, minutes, seconds = map(int, match.groups("0"))
            yield self._share(f"{2000 + year % 100}-{month:02}-{day:02}", (hours * 60 + minutes) * 60 + seconds)
        for badge in badges("mini.html", text):
            yield self._share(badge.get("d", ""), whole_number(badge.get("t", "")))

    def _share(self, when: str, seconds: int | None) -> Result | Refusal:
        if day := iso_day(when):
            return self.result(day, seconds)
        return self.refuse(BAD_DATE, "That Mini has no readable date. Share it again from the game.")

    def result(
        self, day: date, score: int | None, *, hard: bool = False, grid: str = "", rank: str = ""
    ) -> Result | Refusal:
        if score is None or not 1 <= score <= LONGEST:
            return self.refuse(BAD_SCORE, "A Mini needs a time between one second and 24 hours.")
        return Result(self.key, day, score)

    def cost(self, score: int | None, rank: str) -> float:
        return math.log(score or LONGEST)

    def show(self, result: Result) -> str:
        return _clock(result.score or LONGEST)

    def bucket(self, result: Result) -> str:
        return self.buckets[bisect_right(_BANDS, result.score or LONGEST)]

    def show_cost(self, cost: float) -> str:
        return _clock(round(math.exp(cost)))


def _clock(seconds: int) -> str:
    minutes, seconds = divmod(seconds, 60)
    hours, minutes = divmod(minutes, 60)
    return f"{hours}:{minutes:02}:{seconds:02}" if hours else f"{minutes}:{seconds:02}"
