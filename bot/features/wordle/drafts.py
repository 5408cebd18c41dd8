"""A game on its way to a review. Buttons and forms carry what was typed or read, so that none of it is retyped."""

import re
from dataclasses import dataclass, replace
from datetime import date
from textwrap import wrap
from typing import Self

from bot.ui.reply import key
from solver.wordle import TURNS, Review
from solver.wordle.words import LENGTH

_ROOM = 38  # The most characters that the words may take up in a custom id, which holds 100.


@dataclass(frozen=True, slots=True)
class Draft:
    words: str = ""
    answer: str = ""
    day: date | None = None
    hard: bool | None = None  # If None, the recorded result says whether the game was in hard mode.
    rows: tuple[str, ...] = ()  # The colours, if a picture or /wordle next gave them.
    named: bool = True  # Whether the player said that it is this day's puzzle. If not, the day is only a guess.

    @classmethod
    def unpacked(cls, words: str, answer: str, day: str, hard: str, rows: str = "") -> Self:
        when = date.fromordinal(int(day.rstrip("?"))) if day else None
        return cls(words, answer, when, hard == "1" if hard else None, tuple(wrap(rows, LENGTH)), "?" not in day)

    def with_words_of(self, review: Review) -> Self:
        """This draft with a review's words. Six words could be a loss, so the answer is kept too, even for a win."""
        words = " ".join(step.word for step in review.steps)
        return replace(self, words=words, answer=review.answer if len(review.steps) == TURNS else "")

    def key(self, action: str) -> str:
        day = f"{self.day.toordinal()}{'' if self.named else '?'}" if self.day else ""
        hard = "" if self.hard is None else int(self.hard)
        rows = ["".join(self.rows)] if self.rows else []
        return key(action, only_words(self.words)[:_ROOM], only_words(self.answer)[:6], day, hard, *rows)


def only_words(text: str) -> str:
    """The words in the text, without punctuation or the coloured squares that a form is prefilled with."""
    return " ".join(re.findall(r"[^\W_]+", text))
