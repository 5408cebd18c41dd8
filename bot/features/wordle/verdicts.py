"""A review in words. A summary holds none of the game's, so it is safe to share."""

from dataclasses import astuple, dataclass
from math import isclose
from typing import Self

from bot.ui.wording import in_guesses
from solver.wordle import Review

NOTICEABLE = 0.1  # Of a guess.
# Each word holds from that many guesses saved.
_PLAY = {-0.1: "Sharp play", -0.4: "Good play", -0.9: "Decent play"}
_LUCK = {0.8: "great luck", 0.25: "good luck", -0.25: "even luck", -0.8: "bad luck"}


@dataclass(frozen=True, slots=True)
class Summary:
    """Skill and luck are guesses saved: in the game, and by the one guess that mattered most."""

    par: float
    skill: float
    luck: float
    key_guess: int = 0  # Its number, or 0 if no guess mattered much.
    key_skill: float = 0
    key_luck: float = 0

    @classmethod
    def of(cls, review: Review) -> Self:
        sways = [max(step.inaccuracy, abs(step.luck)) for step in review.steps]
        number = sways.index(max(sways)) + 1 if max(sways) >= NOTICEABLE else 0
        step = review.steps[number - 1]
        figures = (review.par, -review.inaccuracy, review.luck, number, -step.inaccuracy, step.luck)
        # Rounded as in a button, so that the shared line has the same words as the card.
        return cls.unpacked(*(f"{figure:.2f}" for figure in figures))

    @classmethod
    def unpacked(cls, par: str, skill: str, luck: str, number: str = "0", *of_key_guess: str) -> Self:
        return cls(float(par), float(skill), float(luck), int(float(number)), *map(float, of_key_guess))

    def packed(self) -> list[str]:
        return [f"{figure:g}" for figure in astuple(self)]

    @property
    def slipped(self) -> bool:
        """Whether the key guess mattered for its choice, rather than for its luck."""
        return -self.key_skill >= abs(self.key_luck)

    def verdict(self) -> str:
        if self.key_guess == 1 and self.luck > self.par - 1.05:
            return "A hole in one!"
        play = next((word for least, word in _PLAY.items() if self.skill >= least), "Loose play")
        luck = next((word for least, word in _LUCK.items() if self.luck >= least), "rotten luck")
        return f"{play}, {luck}."

    def turning_point(self, name: str) -> str:
        """What the key guess did. `name` is what to call it."""
        if not self.key_guess:
            return ""
        if self.slipped:
            return f"{name} gave away {in_guesses(self.key_skill)}."
        if self.key_luck > 0:
            return f"{name} was lucky, and saved {in_guesses(self.key_luck)}."
        return f"{name} was unlucky, and cost {in_guesses(self.key_luck)}."


def key_moment(review: Review) -> str:
    """The turning point, with its word."""
    summary = Summary.of(review)
    step = review.steps[summary.key_guess - 1]
    word = step.word.upper()
    if step.before == 2 and not summary.slipped and isclose(abs(step.luck), 0.5):
        return f"{word} was a coin toss that went the {'right' if step.luck > 0 else 'wrong'} way."
    return summary.turning_point(word)
