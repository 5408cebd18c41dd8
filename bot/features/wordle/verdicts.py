"""Reviews and advice in words, for Discord and the terminal alike."""

from collections.abc import Sequence
from dataclasses import astuple, dataclass
from math import isclose
from typing import Self

from bot.ui.wording import count, in_guesses
from solver.wordle import TURNS, Advice, Review, Step
from solver.wordle.hard import ruled_out

# In guesses.
NOTICEABLE = 0.1  # A guess that cost less is not corrected.
CLEARLY_BETTER = 0.05  # An obscure word is mentioned only if it beats the best everyday word by this much.
LUCKY = 0.25
RISKY = 0.03  # A chance of losing that is this much higher than with the best everyday word.
# Each word holds from that many guesses saved.
_PLAY = {-0.1: "Sharp play", -0.4: "Good play", -0.9: "Decent play"}
_LUCK = {0.8: "great luck", LUCKY: "good luck", -LUCKY: "even luck", -0.8: "bad luck"}
_FIT = "check that your word fits all the colours so far"
FEW_WORDS = 20  # A player can think of most of this many.


@dataclass(frozen=True, slots=True)
class Summary:
    """Skill and luck as guesses saved, in all and by the guess that mattered most. It spoils nothing."""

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
    parts = [f"left {count(step.after, 'word')}" if step.after else "solved it"]
    if _is_fault(step):
        worked = " on average" if step.after <= 1 < step.before else ""
        parts.append(f"{_better(step)} was {'safer' if _is_risky(step) else 'better'}{worked}")
    elif step.everyday and step.before > 1:
        parts.append("✓ good choice")
    if reason := ruled_out(step.word, review.turns[:number]):
        parts.append(f"couldn't be the answer, as {reason}")
    return " · ".join(parts)


def explanation(review: Review) -> str:
    """What to do differently at the guess that cost the most, and why."""
    faults = [step for step in review.steps if _is_fault(step)]
    if not faults:
        number = Summary.of(review).key_guess
        words = f" At guess {number}, {_words_left(review.steps[number - 1])}." if number > 1 else ""
        return f"**Nothing to change.** No everyday word was clearly better than any of yours.{words}"
    step = max(faults, key=lambda step: (step.everyday_inaccuracy, _is_risky(step)))
    number = review.steps.index(step) + 1
    advice = f"**At guess {number}, {_better(step)} was better than {step.word.upper()}.**"
    if step.before == 1:
        return f"{advice} It was the only likely word left.\n**Next time,** {_FIT}."
    sentences = [advice, f"{_words_left(step)}.", *_reasons(step, last=number == TURNS)]
    if step.after <= 1 and review.solved:
        sentences.append("Yours worked this time, but does worse on average.")
    if step.best and step.inaccuracy - step.everyday_inaccuracy >= CLEARLY_BETTER:
        sentences.append(f"({step.best.upper()}, an obscure word, was better still.)")
    return f"{' '.join(sentences)}\n**Next time,** {_tip(step)}."


def totals(review: Review) -> str:
    summary = Summary.of(review)
    choices = in_guesses(summary.skill) if -summary.skill >= NOTICEABLE else "next to nothing"
    luck = f"{'saved' if summary.luck > 0 else 'cost'} {in_guesses(summary.luck)}"
    return (
        f"Best play from {review.steps[0].word.upper()} takes about {review.par:.1f} guesses. "
        f"Your choices cost {choices}, and luck {'evened out' if -LUCKY <= summary.luck < LUCKY else luck}."
    )


def what_to_play(advice: Advice, *, last_turn: bool) -> list[str]:
    word = advice.everyday.upper()
    if len(advice.candidates) == 1:
        return [f"**Play {word}.** It is the only likely word."]
    sure = "Best everyday word" if advice.everyday != advice.best else "Proven best" if advice.proven else "Best found"
    if last_turn:
        chance = advice.chances[advice.candidates.index(advice.everyday)]
        return [f"**Play {word}.** {sure}: your last guess has a chance of {percent(chance)}."]
    lines = [f"**Play {word}.** {sure}: about {advice.everyday_expected:.1f} guesses to go, this one included."]
    if advice.everyday not in advice.candidates:
        lines.append("Not the answer, but the best test.")
    if not advice.everyday_safe:
        lines.append("A win is not certain.")
    if advice.safe and not advice.everyday_safe:
        lines.append(f"{advice.best.upper()}, an obscure word, would make it certain.")
    elif advice.everyday_expected - advice.expected >= CLEARLY_BETTER:
        lines.append(f"{advice.best.upper()}, an obscure word, is a little better.")
    return lines


def percent(chance: float) -> str:
    return f"{chance:.0%}" if chance >= 0.01 else "<1%"


def _reasons(step: Step, *, last: bool) -> list[str]:
    """The ways in which the everyday word beat the player's, or else its chance of a quick finish."""
    word, better, yours, theirs = step.word.upper(), _better(step), step.outlook, step.everyday_outlook
    reasons = []
    if not last and theirs.most_left <= 1 < yours.most_left:
        reasons = [
            _tests(step),
            f"{better} would tell them all apart, while {word} could leave {yours.most_left}.",
        ]
    elif not last and (fewer := _about(theirs.mean_left)) < (more := _about(yours.mean_left)):
        reasons = [_tests(step), f"On average, {better} leaves {fewer:g} of those words and {word} leaves {more:g}."]
    if theirs.wins - yours.wins >= 0.05:
        yours_had = percent(yours.wins) if yours.wins else "none"
        reasons.append(f"{better} had a {theirs.wins:.0%} chance of being the answer, and {word} had {yours_had}.")
    if _is_risky(step) and not (last and reasons):
        reasons.append(f"The chance of losing was {yours.loses:.0%} with {word}, and {theirs.loses:.0%} with {better}.")
    chances = f"{theirs.wins_by_next:.0%} chance of winning by the next guess, and {word} {yours.wins_by_next:.0%}"
    return list(filter(None, reasons)) or [f"{better} gave you a {chances}."]


def _tests(step: Step) -> str:
    """The useful new letters of the everyday word, and of the player's if it had fewer."""
    yours, theirs = step.outlook.tests, step.everyday_outlook.tests
    if not theirs:
        return ""
    no_win = "" if step.everyday_outlook.wins else "couldn't win, but "
    against = f"{step.word.upper()} {f'only {_listed(yours)}' if yours else 'no useful new letter'}"
    return f"{_better(step)} {no_win}tests {_listed(theirs)}{f'; {against}' if len(yours) < len(theirs) else ''}."


def _tip(step: Step) -> str:
    """The habit that would have led to the everyday word."""
    yours, theirs = step.outlook, step.everyday_outlook
    if theirs.wins - yours.wins >= 0.05 and _about(theirs.mean_left) + 0.5 >= _about(yours.mean_left):
        return "try the more familiar word first" if yours.wins else _FIT
    if yours.wins and not theirs.wins and step.before <= FEW_WORDS:
        return "when several words fit, spend a guess on the letters that tell them apart"
    if len(theirs.tests) > len(yours.tests):
        return "try more new letters, and repeat fewer that you have played"
    return "think of a few words that fit, and test the letters in which they most often differ"


def _is_fault(step: Step) -> bool:
    return _is_risky(step) or step.everyday_inaccuracy >= NOTICEABLE


def _is_risky(step: Step) -> bool:
    return step.outlook.loses - step.everyday_outlook.loses >= RISKY


def _better(step: Step) -> str:
    return (step.everyday or "").upper()


def _words_left(step: Step) -> str:
    if step.before > len(step.examples):
        return f"{step.before:,} words were left, such as {_listed(step.examples)}"
    return f"{_listed(step.examples)} {'were' if step.before > 1 else 'was'} left"


def _listed(items: Sequence[str]) -> str:
    *others, last = (item.upper() for item in items)
    return f"{', '.join(others)} and {last}" if others else last


def _about(words: float) -> float:
    return round(words, 0 if words >= 5 else 1)
