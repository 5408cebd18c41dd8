"""The Spelling Bee: a link to a badge, with the day's letters, the points and the rank."""

import math
import re
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from datetime import date
from urllib.parse import parse_qsl

from bot.games.calendar import BEE_TURN
from bot.games.game import BAD_DATE, BAD_SCORE, Feat, Game, Refusal, Result
from bot.games.markup import read_number
from bot.games.scales import Scale, Score
from solver import bee

RANKS = tuple(reversed(bee.RANKS))  # Best first.
MOST_POINTS = 2000  # The highest score that is accepted: several times the total of the largest puzzle.

_BADGE = re.compile(r"/badges/games/v1/bee\.html\?([\w=&%+;-]*)")
_BY_LETTERS = {rank.lower().replace(" ", ""): rank for rank in RANKS}


@dataclass(frozen=True)
class Ranks(Scale):
    """The points on offer vary with the day's letters, so a result's cost is its number of ranks below Queen Bee."""

    def show_cost(self, cost: float) -> str:
        return RANKS[min(max(round(cost), 0), len(RANKS) - 1)]

    def show_gap(self, gap: float, digits: int) -> str:
        return Scale("rank", "ranks").show_gap(gap, digits)

    @property
    def way(self) -> str:
        return "A higher rank is better"


class Bee(Game):
    key = "bee"
    title = "Spelling Bee"
    emoji = "🐝"
    first_day = date(2018, 5, 6)
    scale = Ranks(higher=True, most=MOST_POINTS)
    keyword = "bee.html"
    link = "https://www.nytimes.com/puzzles/spelling-bee"
    turn = BEE_TURN

    def read(self, text: str, today: date) -> Iterator[Result | Refusal]:
        for query in _BADGE.findall(text):
            badge = dict(parse_qsl(query.replace("&amp;", "&").rstrip("_;")))
            try:
                day = date.fromisoformat(badge.get("d", ""))
            except ValueError:
                yield self.refuse(BAD_DATE, "That Spelling Bee link has no date. Share it again from the game.")
                continue
            share = self.result(day, read_number(badge.get("p", "")), rank=badge.get("r", ""))
            letters = badge.get("l", "").lower()
            is_hive = re.fullmatch("[a-z]{7}", letters) and len(set(letters)) == len(letters)
            yield replace(share, letters=letters) if is_hive and isinstance(share, Result) else share

    def result(
        self, day: date, score: Score | None, *, hard: bool = False, grid: str = "", rank: str = ""
    ) -> Result | Refusal:
        if score is None or not self.scale.allows(score):
            return self.refuse(BAD_SCORE, f"A Spelling Bee needs its points, from 0 to {MOST_POINTS:,}.")
        if not (known := _BY_LETTERS.get(re.sub("[^a-z]", "", rank.lower()))):
            return self.refuse(BAD_SCORE, "A Spelling Bee needs its rank, from Beginner to Queen Bee.")
        return Result(self.key, day, score, rank=known)

    def cost(self, score: Score | None, rank: str) -> float:
        return RANKS.index(rank)

    def order(self, result: Result) -> tuple[float, ...]:
        return RANKS.index(result.rank), -(result.score or 0)

    def feat(self, result: Result) -> Feat | None:
        return Feat("👑", RANKS[0]) if result.rank == RANKS[0] else None

    def show(self, result: Result) -> str:
        return f"{result.rank}, {super().show(result)}"

    def axis(self, best: float, worst: float) -> dict[float, str]:
        top = min(math.floor(best), len(RANKS) - 2)
        bottom = max(math.ceil(worst), top + 1)
        return {step: RANKS[step] for step in (top, (top + bottom) // 2, bottom)}

    def spread(self, results: Sequence[Result]) -> dict[str, int]:
        reached = Counter(result.rank for result in results)
        return {rank: reached[rank] for rank in RANKS}
