"""The best guess within a time budget: a good one at once, then better ones, then a proof."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import islice, product

import numpy as np

from solver.blocked import offensive_words
from solver.errors import Mistake
from solver.wordle.board import LOSS, NEVER, Board, Costs, simple_bound
from solver.wordle.feedback import WIN, Clues, Mask, Turn, hard_guesses
from solver.wordle.odds import Odds, candidates
from solver.wordle.search import GREEDY, PROOF, Effort, OutOfTime, Search, shortlist
from solver.wordle.words import TURNS, everyday_words, suggestible_words

_STAGES = (Effort(width=4), Effort(width=20, any_sure_win=True), PROOF)
_MANY = 90  # With more candidates than this, filtering out useless guesses saves more time than it takes.
_FEW = 40  # With at most this many candidates, going straight to a proof is faster than improving in stages.


@dataclass(frozen=True)
class Budget:
    """How long a search may run, counted from its start. A first plan is always worked out, even with no time."""

    seconds: float
    timer: Callable[[], float]
    for_proofs: float = 1
    """The fraction of the time after which no proof is tried. A proof is slow, and seldom improves a plan by much."""

    def share(self, part: float) -> "Budget":
        return replace(self, seconds=self.seconds * part)

    def start(self) -> Callable[[], bool]:
        """A function that says whether the time is up."""
        deadline = self.timer() + self.seconds
        return lambda: self.timer() >= deadline


@dataclass(frozen=True)
class Position:
    """A game in progress. The candidates come likeliest first."""

    turns: tuple[Turn, ...]
    candidates: tuple[str, ...]
    odds: Odds
    hard: bool
    choices: frozenset[str] | None = None
    """The words allowed as the next guess, or None for any word. Later guesses are not restricted."""

    @property
    def left(self) -> int:
        return TURNS - len(self.turns)

    @cached_property
    def weights(self) -> dict[str, int]:
        return {word: self.odds.weight(word) for word in self.candidates}

    @property
    def weight(self) -> int:
        return sum(self.weights.values())

    @cached_property
    def everyday(self) -> frozenset[str]:
        """The words that most players know. If they include no candidate, all candidates are added: one has to win."""
        known = everyday_words()
        return known.union(self.candidates) if known.isdisjoint(self.candidates) else known

    def rank(self, guess: str) -> tuple[int, bool]:
        """A sort key for guesses that cost the same: likelier answers come first, and then everyday words."""
        return -self.weights.get(guess, 0), guess not in everyday_words()


@dataclass(frozen=True)
class Plan:
    """A guess, and the cost of a strategy that begins with it."""

    guess: str
    cost: int
    proven: bool

    @property
    def guesses(self) -> int:
        """The guesses still to play for each candidate, times that candidate's weight, summed."""
        return self.cost % LOSS

    @property
    def lost(self) -> int:
        """The weight of the candidates that are not found within six guesses."""
        return self.cost // LOSS


def best_plans(positions: Sequence[Position], budget: Budget) -> list[Plan]:
    """A plan for each position. They share the budget, and earlier positions are searched first."""
    out_of_time, no_more_proofs = budget.start(), budget.share(budget.for_proofs).start()
    planners = [_Planner(position) for position in positions]
    with suppress(OutOfTime):
        for stage, planner in product(_STAGES, planners):
            expired = no_more_proofs if stage is PROOF else out_of_time
            if planner.plan.proven or (stage.any_sure_win and not planner.plan.lost) or expired():
                continue
            planner.improve(stage if len(planner.position.candidates) > _FEW else PROOF, expired)
    return [planner.plan for planner in planners]


def advisable(position: Position, best: Plan, budget: Budget) -> tuple[Plan, Plan]:
    """The best inoffensive plan, and the best with an everyday word. The everyday plan is both if it is as good."""
    if best.guess in offensive_words():
        (best,) = best_plans([replace(position, choices=frozenset(suggestible_words()) | position.everyday)], budget)
    if best.guess in position.everyday:
        return best, best
    (everyday,) = best_plans([replace(position, choices=position.everyday)], budget)
    return (replace(everyday, proven=best.proven) if everyday.cost <= best.cost else best), everyday


class _Planner:
    """Holds the best plan so far for one position. A Board is large, so each stage builds one and then discards it."""

    def __init__(self, position: Position) -> None:
        self.position = position
        self.plan = Plan(position.candidates[0], NEVER, proven=False)
        self._bounds: Costs | None = None
        self._worth_trying: Mask | None = None
        if len(position.candidates) <= 2 and position.left and not position.choices:
            guess = min(position.candidates, key=position.rank)
            self.plan = Plan(guess, simple_bound(list(position.weights.values()), position.left), proven=True)
        else:
            self.improve(GREEDY, lambda: False)

    def improve(self, effort: Effort, expired: Callable[[], bool]) -> None:
        """Each better plan is kept as soon as it is found, since time may run out."""
        position = self.position
        guesses = hard_guesses(position.turns, position.odds.guesses) if position.hard else position.odds.guesses
        if len(position.candidates) > _MANY and not position.choices:
            if self._worth_trying is None:
                self._worth_trying = guesses.worth_trying(position.candidates, hard=position.hard)
            guesses = guesses.where(self._worth_trying)
        board = Board(position.candidates, list(position.weights.values()), guesses)
        search = Search(board, effort, expired)
        # Once the game is lost there is no turn limit. Allowing one turn for each word has the same effect.
        group = tuple(range(len(position.candidates)))
        left, lost = (position.left, 0) if position.left else (len(group), LOSS * position.weight)
        node = (group, left, Clues() if position.hard else None)
        bounds = board.scan(group, left) if self._bounds is None else self._bounds
        if position.choices:
            bounds = np.where([word in position.choices for word in guesses.words], bounds, NEVER)
        least = int(bounds.min())

        if effort is GREEDY:
            # Only a candidate or the first tied guess can win the tie-break, since everyday guesses are listed first.
            tied = [guess for guess in (int(bounds.argmin()), *board.columns) if bounds[guess] == least]
            hopeful = iter([min(tied, key=lambda guess: position.rank(guesses.words[guess]))])
        else:
            hopeful = shortlist(board, group, left, bounds, lambda: self.plan.cost - lost + 1)
        for guess in islice(hopeful, effort.width):
            word, bound = guesses.words[guess], bounds.item(guess)
            limit = self._limit(word, effort) - lost
            if bound < limit and (cost := search.cost_of(guess, bound, node, limit)) < limit:
                self.plan = Plan(word, lost + cost, proven=cost == least and effort is GREEDY)
        if effort is PROOF:
            self.plan = replace(self.plan, proven=True)
        # A review has hundreds of small positions, and rescanning those is faster than keeping their bounds.
        self._bounds = bounds if len(group) > _FEW and not self.plan.proven else None

    def _limit(self, word: str, effort: Effort) -> int:
        """The cost that a plan starting with this word must be under, to replace the current plan."""
        if effort.any_sure_win:
            return LOSS if self.plan.lost else 0
        preferred = self.position.rank(word) < self.position.rank(self.plan.guess)
        return self.plan.cost + preferred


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
    everyday: str
    """The best guess among the words that most players know. The next two fields describe this guess."""
    everyday_expected: float
    everyday_safe: bool


def advise(turns: Sequence[Turn], odds: Odds, budget: Budget, *, hard: bool = False) -> Advice:
    """The guess that is least likely to lose and, after that, needs the fewest guesses on average."""
    if turns and (turns[-1].colours == WIN or len(turns) == TURNS):
        ending = "is all green" if turns[-1].colours == WIN else "was the sixth guess"
        raise Mistake(f"{turns[-1].word.upper()} {ending}, so that game is over. Leave it out, or ask for a review.")
    position = Position(tuple(turns), candidates(turns, odds), odds, hard)
    best, everyday = advisable(position, best_plans([position], budget)[0], budget.share(1 / 4))
    weight = position.weight
    return Advice(
        candidates=position.candidates,
        chances=tuple(each / weight for each in position.weights.values()),
        best=best.guess,
        expected=best.guesses / weight,
        proven=best.proven,
        safe=not best.lost,
        everyday=everyday.guess,
        everyday_expected=everyday.guesses / weight,
        everyday_safe=not everyday.lost,
    )
