"""A game on its way to being taught. It is kept in memory alone, so that nothing is saved before the admin agrees."""

from dataclasses import dataclass

import discord

from bot.games import Catalogue
from bot.games.lessons import TaughtGame, taught
from bot.games.teaching import Choice
from solver.errors import Mistake

MOST_DRAFTS = 200


@dataclass(slots=True)
class Draft:
    id: int
    sample: discord.Message
    choices: list[Choice]
    title: str = ""  # Empty while the bot's guess stands.
    corrects: str = ""  # The key of the taught game that knows the sample for its own.
    misread: bool = False  # Whether that game takes another number for the score, and so must unlearn its wording.
    picked: int = 0
    higher: bool = False

    @property
    def choice(self) -> Choice:
        return self.choices[self.picked]

    def game(self, games: Catalogue) -> TaughtGame:
        """The game as it would be saved. Under the name of a taught one, it takes that one's place and results."""
        lesson = self.choice.lesson
        lesson = lesson.model_copy(update={"title": self.title or lesson.title, "higher": self.higher})
        old = games.get(self.corrects) or games.named(lesson.title)
        if isinstance(old, TaughtGame) and not self.misread:
            lesson = lesson.keeping(old.learned)
        game = taught(lesson, old.key if old and old.lesson else "", taken=games)
        return game.with_numbering(lesson.sample) if lesson.sample else game


class Drafts:
    def __init__(self) -> None:
        self._by_id: dict[int, Draft] = {}

    def add(self, draft: Draft) -> Draft:
        self._by_id[draft.id] = draft
        if len(self._by_id) > MOST_DRAFTS:
            del self._by_id[min(self._by_id)]
        return draft

    def get(self, draft_id: str) -> Draft:
        if draft := self._by_id.get(int(draft_id)):
            return draft
        raise Mistake("I no longer have that share. Pick Apps > Track this game on it again.")
