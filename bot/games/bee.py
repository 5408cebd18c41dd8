"""The Spelling Bee: a link to a badge, with the day's letters, the points and the rank."""

import re
from collections.abc import Iterator
from dataclasses import replace
from datetime import date

from bot.games.game import BAD_DATE, BAD_SCORE, Game, Refusal, Result
from bot.games.markup import badges, iso_day, whole_number
from solver.bee import ranks

RANKS = tuple(reversed(ranks.RANKS))  # Best first.
MOST_POINTS = 2000  # Several times the largest puzzle.

_BY_LETTERS = {rank.lower().replace(" ", ""): rank for rank in RANKS}


class Bee(Game):
    key = "bee"
    title = "Spelling Bee"
    emoji = "🐝"
    first_day = date(2018, 5, 6)
    improves = True
    scale = "A higher rank is better, and each rank from Beginner to Queen Bee is one step."
    keyword = "bee.html"
    buckets = RANKS

    def read(self, text: str) -> Iterator[Result | Refusal]:
        for badge in badges("v1/bee.html", text):
            if not (day := iso_day(badge.get("d", ""))):
                yield self.refuse(BAD_DATE, "That Spelling Bee link has no date. Share it again from the game.")
                continue
            share = self.result(day, whole_number(badge.get("p", "")), rank=badge.get("r", ""))
            letters = badge.get("l", "").lower()
            is_hive = re.fullmatch("[a-z]{7}", letters) and len(set(letters)) == len(letters)
            yield replace(share, letters=letters) if is_hive and isinstance(share, Result) else share

    def result(
        self, day: date, score: int | None, *, hard: bool = False, grid: str = "", rank: str = ""
    ) -> Result | Refusal:
        if score is None or not 0 <= score <= MOST_POINTS:
            return self.refuse(BAD_SCORE, f"A Spelling Bee needs its points, from 0 to {MOST_POINTS:,}.")
        if not (known := _BY_LETTERS.get(re.sub("[^a-z]", "", rank.lower()))):
            return self.refuse(BAD_SCORE, "A Spelling Bee needs its rank, from Beginner to Queen Bee.")
        return Result(self.key, day, score, rank=known)

    def cost(self, score: int | None, rank: str) -> float:
        return RANKS.index(rank)

    def show(self, result: Result) -> str:
        return f"{result.rank}, {result.score} {'point' if result.score == 1 else 'points'}"

    def bucket(self, result: Result) -> str:
        return result.rank

    def show_cost(self, cost: float) -> str:
        return RANKS[min(max(round(cost), 0), len(RANKS) - 1)]
