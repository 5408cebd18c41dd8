"""A review in words. A summary holds none of the game's words, so it is safe to share."""

from collections.abc import Sequence
from dataclasses import astuple, dataclass
from math import isclose
from typing import Self

from bot.ui.wording import in_guesses
from solver.wordle import TURNS, Review, Step
from solver.wordle.hard import ruled_out

# In guesses.
NOTICEABLE = 0.1  # A guess that cost less is not corrected.
CLEARLY_BETTER = 0.05  # An obscure word is mentioned only if it beats the best everyday word by this much.
LUCKY = 0.25
RISKY = 0.03  # A chance of losing that is this much higher than with the best everyday word.
# Each word holds from that many guesses saved.
_PLAY = {-0.1: "Sharp play", -0.4: "Good play", -0.9: "Decent play"}
_LUCK = {0.8: "great luck", LUCKY: "good luck", -LUCKY: "even luck", -0.8: "bad luck"}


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
        # A guess's luck is named only if the whole game's luck went the same way.
        way = (round(review.luck, 2) >= LUCKY) - (round(review.luck, 2) < -LUCKY)
        lucks = [step.luck if step.luck * way > 0 else 0 for step in review.steps]
        sways = [max(step.everyday_inaccuracy, abs(luck)) for step, luck in zip(review.steps, lucks, strict=True)]
        number = sways.index(max(sways)) + 1 if max(sways) >= NOTICEABLE else 0
        costs = [step.everyday_inaccuracy for step in review.steps]
        figures = (review.par, -sum(costs), review.luck, number, -costs[number - 1], lucks[number - 1])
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
            return f"{name} gave away {in_guesses(self.key_skill)}, on average."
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


def comment(review: Review, number: int) -> str:
    """A line on one guess, counted from 0."""
    step = review.steps[number]
    parts = [f"left {step.after:,}" if step.after else "solved it"]
    if _is_fault(step):
        worked = " on average" if step.after <= 1 < step.before else ""
        parts.append(f"{_better(step)} was {'safer' if _is_risky(step) else 'better'}{worked}")
    elif step.everyday and step.before > 1:
        parts.append("✓ a good choice" if step.everyday_inaccuracy else "✓ no everyday word was better")
    if reason := ruled_out(step.word, review.turns[:number]):
        parts.append(f"couldn't be the answer, as {reason}")
    return " · ".join(parts)


def explanation(review: Review) -> str:
    """What to do differently at the guess that cost the most, and why."""
    summary, faults = Summary.of(review), list(filter(_is_fault, review.steps))
    key_step = review.steps[summary.key_guess - 1]
    if not faults:
        words = f" At guess {summary.key_guess}, {_words_left(key_step)}." if summary.key_guess > 1 else ""
        return f"**Nothing to change.** No everyday word was clearly better than any of yours.{words}"
    step = max(faults, key=lambda step: (step is key_step, _is_risky(step), step.everyday_inaccuracy))
    number = review.steps.index(step) + 1
    advice = f"**At guess {number}, {_better(step)} was the word to play.**"
    if step.before == 1:
        return f"{advice} It was the only likely word left."
    sentences = [advice, f"{_words_left(step)}.", *_reasons(step, last=number == TURNS)]
    if step.after <= 1 and review.solved:
        sentences.append("Yours worked this time, but does worse on average.")
    if step.best and step.inaccuracy - step.everyday_inaccuracy >= CLEARLY_BETTER:
        sentences.append(f"({step.best.upper()}, an obscure word, was better still.)")
    return " ".join(sentences)


def totals(review: Review) -> str:
    summary = Summary.of(review)
    choices = in_guesses(summary.skill) if -summary.skill >= NOTICEABLE else "next to nothing"
    luck = f"{'saved' if summary.luck > 0 else 'cost'} {in_guesses(summary.luck)}"
    return (
        f"Best play from {review.steps[0].word.upper()} takes about {review.par:.1f} guesses. "
        f"Your choices cost {choices}, and luck {luck if abs(summary.luck) >= NOTICEABLE else 'evened out'}."
    )


def _reasons(step: Step, *, last: bool) -> list[str]:
    """The ways in which the everyday word beat the player's, or else its chance of a quick finish."""
    word, better, yours, theirs = step.word.upper(), _better(step), step.outlook, step.everyday_outlook
    tests = f" tests {_listed(theirs.tests)}, and" if theirs.tests else ""
    reasons = []
    if not last and theirs.most_left <= 1 < yours.most_left:
        reasons.append(f"{better}{tests} would have told them all apart, while {word} could leave {yours.most_left}.")
    elif not last and (fewer := _about(theirs.mean_left)) < (more := _about(yours.mean_left)):
        reasons.append(f"{better}{tests} leaves {fewer:g} of them on average, while {word} leaves {more:g}.")
    subject = "It also" if reasons else better
    if theirs.wins - yours.wins >= 0.05:
        yours_had = f"{yours.wins:.0%}" if yours.wins >= 0.01 else "almost none" if yours.wins else "none"
        reasons.append(f"{subject} had a {theirs.wins:.0%} chance of being the answer, and {word} had {yours_had}.")
    if _is_risky(step) and not (last and reasons):
        reasons.append(
            f"Your chance of losing was {yours.loses:.0%} with {word}, and {theirs.loses:.0%} with {better}."
        )
    chances = f"{theirs.wins_by_next:.0%} chance of winning by the next guess, and {word} {yours.wins_by_next:.0%}"
    return reasons or [f"{better} gave you a {chances}."]


def _is_fault(step: Step) -> bool:
    return _is_risky(step) or step.everyday_inaccuracy >= NOTICEABLE


def _is_risky(step: Step) -> bool:
    return step.outlook.loses - step.everyday_outlook.loses >= RISKY


def _better(step: Step) -> str:
    return (step.everyday or "").upper()


def _words_left(step: Step) -> str:
    if step.before > len(step.likeliest):
        return f"{step.before:,} words were left, such as {_listed(step.likeliest[:3])}"
    return f"{_listed(step.likeliest)} {'were' if step.before > 1 else 'was'} left"


def _listed(items: Sequence[str]) -> str:
    *others, last = (item.upper() for item in items)
    return f"{', '.join(others)} and {last}" if others else last


def _about(words: float) -> float:
    return round(words, 0 if words >= 5 else 1)
