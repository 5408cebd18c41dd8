"""What to play next."""

from collections.abc import Sequence
from dataclasses import dataclass

from solver.errors import Mistake
from solver.wordle.feedback import WIN, Turn
from solver.wordle.odds import Odds, candidates
from solver.wordle.plans import Budget, Position, best_plans
from solver.wordle.words import TURNS


@dataclass(frozen=True)
class Advice:
    candidates: tuple[str, ...]
    """The words left, likeliest first."""
    chances: tuple[float, ...]
    """The chance that each is the answer."""
    best: str
    expected: float
    """Mean guesses still to play, counting `best`."""
    proven: bool
    """Whether the search finished, so that no guess is better."""
    safe: bool
    """Whether `best`, and the best play after it, finds every candidate within six guesses."""


def _check_unfinished(turns: Sequence[Turn]) -> None:
    """Raise a Mistake if there is no next guess to make."""
    for number, turn in enumerate(turns, 1):
        if turn.colours == WIN:
            raise Mistake(
                f"Guess {number}, {turn.word.upper()}, is all green, so that game is won. "
                "Give only the guesses before it, or ask for a review."
            )
    if len(turns) >= TURNS:
        raise Mistake(
            f"{turns[TURNS - 1].word.upper()} was the sixth guess, so that game is over. "
            "Give fewer guesses, or ask for a review."
        )


def advise(turns: Sequence[Turn], odds: Odds, budget: Budget, *, hard: bool = False) -> Advice:
    """The guess that is least likely to lose and, after that, needs the fewest guesses on average."""
    _check_unfinished(turns)
    position = Position(tuple(turns), candidates(turns, odds), odds, hard)
    (plan,) = best_plans([position], budget)
    weight = position.weight
    chances = tuple(each / weight for each in position.weights.values())
    return Advice(position.candidates, chances, plan.guess, plan.guesses / weight, plan.proven, safe=not plan.lost)
