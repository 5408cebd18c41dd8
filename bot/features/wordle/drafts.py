"""A game on its way to a review: what was typed, carried from button to form so that none of it is typed twice."""

import re
from dataclasses import dataclass, replace
from datetime import date
from itertools import zip_longest
from typing import Self

from bot.games import WORDLE, Result
from bot.ui.reply import Field, Form, key
from solver.wordle import Review, squares

_ROOM = 56  # For the words, of a custom id's 100 characters.


@dataclass(frozen=True, slots=True)
class Draft:
    words: str = ""
    answer: str = ""
    day: date | None = None
    hard: bool | None = None  # None leaves it to the recorded result.

    @classmethod
    def unpacked(cls, words: str, answer: str, day: str, hard: str) -> Self:
        return cls(words, answer, date.fromordinal(int(day)) if day else None, hard == "1" if hard else None)

    def with_words_of(self, review: Review) -> Self:
        words = " ".join(step.word for step in review.steps)
        return replace(self, words=words, answer="" if review.solved else review.answer)

    def key(self, action: str) -> str:
        day = self.day.toordinal() if self.day else ""
        hard = "" if self.hard is None else int(self.hard)
        return key(action, only_words(self.words)[:_ROOM], only_words(self.answer)[:10], day, hard)


def only_words(text: str) -> str:
    """Without the squares that a form opens with."""
    return " ".join(re.findall(r"[^\W_]+", text))


def words_form(draft: Draft, result: Result | None, *, lost: bool = False, ask_puzzle: bool) -> Form:
    """If the result has a grid, each word goes beside its row."""
    if result and result.grid:
        rows = zip_longest(result.grid.split("/"), draft.words.split(), fillvalue="")
        label, words = "Type each word after its row", "\n".join(f"{squares(row)} {word}" for row, word in rows)
    else:
        label, words = "Your words, in order", draft.words and f"{draft.words} "
    fields = [Field("words", label, "crane moist shout", long=True, value=words)]

    if lost or (result and not result.solved):
        fields.append(Field("answer", "The answer", value=draft.answer))
    elif draft.answer or not result:
        fields.append(Field("answer", "The answer, if you didn't get it", required=False, value=draft.answer))
    if ask_puzzle:
        number = str(WORDLE.number(draft.day)) if draft.day else ""
        fields.append(Field("puzzle", "Which puzzle", "A number, a date or yesterday", required=False, value=number))

    title = f"Review {WORDLE.label(draft.day)}" if draft.day else "Review a Wordle"
    return Form(title, Draft(day=draft.day, hard=draft.hard).key("review.typed"), fields)
