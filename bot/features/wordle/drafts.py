"""A game on its way to a review: what was typed or read, carried from button to form so that none of it is retyped."""

import re
from dataclasses import dataclass, replace
from datetime import date
from itertools import zip_longest
from textwrap import wrap
from typing import Self

from discord import ui

from bot.games import WORDLE, Result
from bot.ui.reply import Field, Form, key
from solver.wordle import TURNS, Review, squares
from solver.wordle.words import LENGTH

_ROOM = 38  # For the words, of a custom id's 100 characters.


@dataclass(frozen=True, slots=True)
class Draft:
    words: str = ""
    answer: str = ""
    day: date | None = None
    hard: bool | None = None  # None leaves it to the recorded result.
    rows: tuple[str, ...] = ()  # The colours, if a picture or /wordle next gave them.
    named: bool = True  # Whether the player said that it is this day's puzzle. If not, the day is only a guess.

    @classmethod
    def unpacked(cls, words: str, answer: str, day: str, hard: str, rows: str = "") -> Self:
        when = date.fromordinal(int(day.rstrip("?"))) if day else None
        return cls(words, answer, when, hard == "1" if hard else None, tuple(wrap(rows, LENGTH)), "?" not in day)

    def with_words_of(self, review: Review) -> Self:
        """Six words need their answer even if they won, since they could be a loss."""
        words = " ".join(step.word for step in review.steps)
        return replace(self, words=words, answer=review.answer if len(review.steps) == TURNS else "")

    def key(self, action: str) -> str:
        day = f"{self.day.toordinal()}{'' if self.named else '?'}" if self.day else ""
        hard = "" if self.hard is None else int(self.hard)
        rows = ["".join(self.rows)] if self.rows else []
        return key(action, only_words(self.words)[:_ROOM], only_words(self.answer)[:6], day, hard, *rows)


def only_words(text: str) -> str:
    """Without the squares that a form opens with."""
    return " ".join(re.findall(r"[^\W_]+", text))


def words_form(draft: Draft, result: Result | None, *, lost: bool = False, ask_puzzle: bool) -> Form:
    """If the colours are known, each word goes beside its row."""
    if grid := draft.rows or (result and result.grid and result.grid.split("/")):
        rows = zip_longest(grid, draft.words.split(), fillvalue="")
        label, words = "Type each word after its row", "\n".join(f"{squares(row)} {word}" for row, word in rows)
    else:
        label, words = "Your words, in order", draft.words and f"{draft.words} "
    fields: list[Field | ui.Label[ui.Modal]] = [
        Field("words", label, "crane moist shout", long=True, required=False, value=words)
    ]
    if not lost:
        fields.append(ui.Label(text="Or a screenshot", component=ui.FileUpload(custom_id="image", required=False)))
    if lost or (result and not result.solved):
        fields.append(Field("answer", "The answer", required=lost, value=draft.answer))
    elif draft.answer or not result:
        fields.append(Field("answer", "The answer, if you didn't get it", required=False, value=draft.answer))
    if ask_puzzle:
        label = "Another puzzle instead" if draft.day else "Which puzzle"
        fields.append(Field("puzzle", label, "Today, yesterday, a number or a date", required=False))

    title = f"Review {WORDLE.label(draft.day)}" if draft.day else "Review a Wordle"
    return Form(title, replace(draft, words="", answer="").key("review.typed"), fields)
