"""Reviews and advice in words, for Discord and the terminal alike."""

from collections.abc import Iterator, Sequence
from dataclasses import astuple, dataclass
from math import isclose
from typing import Self

from bot.ui.wording import count, in_guesses, joined
from solver.wordle import TURNS, Advice, Review, Step
from solver.wordle.feedback import ORDINALS, ruled_out

# NOTICEABLE, CLEARLY_BETTER and LUCKY are measured in guesses. RISKY and LIKELIER are probabilities.
NOTICEABLE = 0.1  # A guess that cost less than this is not corrected, unless it was risky.
CLEARLY_BETTER = 0.05  # An obscure word is mentioned only if it beats the best everyday word by this much.
LUCKY = 0.25
RISKY = 0.03  # A guess is risky if its chance of losing is this much higher than the best everyday word's.
LIKELIER = 0.05  # One word's chance must beat another's by this much to be mentioned.
# Each key is the fewest guesses saved (negative means lost) that earns that description.
_PLAY = {-0.1: "Sharp play", -0.4: "Good play", -0.9: "Decent play"}
_LUCK = {0.8: "great luck", LUCKY: "good luck", -LUCKY: "average luck", -0.8: "bad luck"}


@dataclass(frozen=True, slots=True)
class Summary:
    """The guesses saved by skill and by luck, over the game and at the guess that mattered most. It has no spoilers."""

    par: float
    skill: float
    luck: float
    key_guess: int = 0  # The number of the guess that mattered most, or 0 if no guess mattered much.
    key_skill: float = 0
    key_luck: float = 0

    @classmethod
    def of(cls, review: Review) -> Self:
        # A guess's luck is mentioned only if the whole game's luck went the same way.
        way = (round(review.luck, 2) >= LUCKY) - (round(review.luck, 2) < -LUCKY)
        lucks = [step.luck if step.luck * way > 0 else 0 for step in review.steps]
        sways = [max(step.everyday_inaccuracy, abs(luck)) for step, luck in zip(review.steps, lucks, strict=True)]
        number = sways.index(max(sways)) + 1 if max(sways) >= NOTICEABLE else 0
        costs = [step.everyday_inaccuracy for step in review.steps]
        figures = (review.par, -sum(costs), review.luck, number, -costs[number - 1], lucks[number - 1])
        # Round as the Share button's id does, so that the shared message gets the same wording as the card.
        return cls.unpacked(*(f"{figure:.2f}" for figure in figures))

    @classmethod
    def unpacked(cls, par: str, skill: str, luck: str, number: str = "0", *of_key_guess: str) -> Self:
        return cls(float(par), float(skill), float(luck), int(float(number)), *map(float, of_key_guess))

    def packed(self) -> list[str]:
        return [f"{figure:g}" for figure in astuple(self)]

    @property
    def slipped(self) -> bool:
        """Whether the key guess mattered because it was a poor choice, rather than because of luck."""
        return -self.key_skill >= abs(self.key_luck)

    def verdict(self) -> str:
        if self.key_guess == 1 and self.luck > self.par - 1.05:
            return "A hole in one!"
        play = next((word for least, word in _PLAY.items() if self.skill >= least), "Shaky play")
        luck = next((word for least, word in _LUCK.items() if self.luck >= least), "rotten luck")
        return f"{play}, {luck}."

    def turning_point(self, name: str) -> str:
        """A sentence on what the key guess cost or saved. `name` is what the sentence calls that guess."""
        if not self.key_guess:
            return ""
        if self.slipped:
            return f"{name} cost {in_guesses(self.key_skill)}, on average."
        if self.key_luck > 0:
            return f"{name} was lucky, and saved {in_guesses(self.key_luck)}."
        return f"{name} was unlucky, and cost {in_guesses(self.key_luck)}."


def key_moment(review: Review) -> str:
    """A sentence on the guess that mattered most, naming the word that was played."""
    summary = Summary.of(review)
    step = review.steps[summary.key_guess - 1]
    word = step.word.upper()
    if step.before == 2 and not summary.slipped and isclose(abs(step.luck), 0.5):
        return f"{word} was a coin toss that went the {'right' if step.luck > 0 else 'wrong'} way."
    return summary.turning_point(word)


def comment(review: Review, number: int) -> str:
    """A line about one guess. `number` counts from 0."""
    step = review.steps[number]
    parts = [f"left {count(step.after, 'word')}" if step.after else "solved it"]
    if reason := ruled_out(step.word, review.turns[:number]):
        parts.append(f"couldn't be the answer, as {reason}")
    if _is_fault(step):
        better = "better on average" if step.after <= 1 < step.before else "safer" if _is_risky(step) else "better"
        parts.append(f"{_better(step)} was {better}")
    elif step.everyday and step.before > 1:
        parts.append("✓ good choice")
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
    sentences = [advice, f"{_words_left(step)}.", *_reasons(step, last=number == TURNS)]
    if step.after <= 1 < step.before and review.solved:
        sentences.append(f"Yours {'left one word' if step.after else 'won'} this time, but does worse on average.")
    if step.best and step.inaccuracy - step.everyday_inaccuracy >= CLEARLY_BETTER:
        sentences.append(f"({step.best.upper()}, an obscure word, was better still.)")
    return f"{' '.join(sentences)}\n**Next time,** {_tip(step)}."


def totals(review: Review) -> str:
    summary = Summary.of(review)
    choices = in_guesses(summary.skill) if any(map(_is_fault, review.steps)) else "very little"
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
    return "<1%" if 0 < chance < 0.01 else f"{chance:.0%}"


def _reasons(step: Step, *, last: bool) -> Iterator[str]:
    """Sentences on how the everyday word beat the player's. On the last guess, only the chance of winning counts."""
    word, better, yours, theirs = step.word.upper(), _better(step), step.outlook, step.everyday_outlook
    fewer, more = _about(theirs.mean_left), _about(yours.mean_left)
    is_likelier = theirs.wins - yours.wins >= LIKELIER
    if not last and yours.most_left > 1:
        if more - fewer >= (1 if is_likelier else 0):
            no_win = "" if theirs.wins else "couldn't be the answer, but "
            yield f"{better} {no_win}{_what_it_tests(step)}."
        if theirs.most_left <= 1:
            yield f"{better} would have told them all apart, while {word} could leave {yours.most_left}."
        elif more - fewer < 1 and theirs.wins_by_next - yours.wins_by_next >= LIKELIER:
            yield _chances("winning within two guesses", step, theirs.wins_by_next, yours.wins_by_next)
        elif more - fewer >= (1 if is_likelier else 0.05):
            yield f"On average, {better} narrows them to {fewer:g} and {word} to {more:g}."
    if is_likelier:
        yield _chances("being the answer", step, theirs.wins, yours.wins)
    if _is_risky(step) and not last:
        yield _chances("losing the game", step, theirs.loses, yours.loses)


def _chances(event: str, step: Step, theirs: float, yours: float) -> str:
    word = step.word.upper()
    return f"The chance of {event} was {percent(theirs)} with {_better(step)}, and {percent(yours)} with {word}."


def _tip(step: Step) -> str:
    """A tip on how to play that would have led the player to the best everyday word."""
    yours, theirs = step.outlook, step.everyday_outlook
    if theirs.wins - yours.wins >= LIKELIER and (theirs.wins > 1 / 4 or yours.mean_left - theirs.mean_left < 1):
        if yours.wins:
            return "play the most familiar of the words that fit, since answers are nearly always common words"
        return "choose a word that fits all your clues, unless another tests many more letters"
    if not _has_better_letters(step):
        return "think of some words that fit, and put your letters where those words often have them"
    if len(theirs.tests) > len(yours.tests):
        return "think of some words that fit, and test as many of their untried letters as you can"
    return "think of some words that fit, and test the letters that come up most often in them"


def _what_it_tests(step: Step) -> str:
    word, better, yours, theirs = step.word.upper(), _better(step), step.outlook.tests, step.everyday_outlook.tests
    if not _has_better_letters(step):
        places = [(n, i) for i, n in enumerate(step.everyday_outlook.matches) if better[i] != word[i]]
        n, i = max(places, key=lambda place: min(place[0], step.before - place[0]))
        instead = f"{word} puts {word[i]} there ({step.outlook.matches[i]} do)"
        return f"puts {better[i]} {ORDINALS[i]}, as {n} of them do, and {instead}"
    gained, given_up = [test for test in theirs if test not in yours], [test for test in yours if test not in theirs]
    instead = f"tests {_counted(given_up)} instead" if given_up else "does not"
    return f"tests {_counted(gained)}, and {word} {instead}"


def _has_better_letters(step: Step) -> bool:
    """Whether the everyday word's letters alone explain its lead. A letter tells most if half of the words have it."""
    yours, theirs = step.outlook.tests, step.everyday_outlook.tests
    worth, their_worth = (sum(min(n, step.before - n) for _, n in tests) for tests in (yours, theirs))
    return len(theirs) > len(yours) or their_worth > 1.15 * worth


def _counted(tests: Sequence[tuple[str, int]]) -> str:
    return joined(
        [f"{letter.upper()} (in {n}{'' if place else ' of them'})" for place, (letter, n) in enumerate(tests)]
    )


def _is_fault(step: Step) -> bool:
    return _is_risky(step) or step.everyday_inaccuracy >= NOTICEABLE


def _is_risky(step: Step) -> bool:
    return step.outlook.loses - step.everyday_outlook.loses >= RISKY


def _better(step: Step) -> str:
    return (step.everyday or "").upper()


def _words_left(step: Step) -> str:
    words = joined([word.upper() for word in step.examples])
    if step.before > len(step.examples):
        return f"{step.before:,} words were left, such as {words}"
    return f"{words} {'were' if step.before > 1 else 'was the only likely word'} left"


def _about(words: float) -> float:
    return round(max(words, 1), 0 if words >= 5 else 1)
