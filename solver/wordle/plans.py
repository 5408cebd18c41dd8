"""The best guess within a time budget: a good one at once, then better ones, then a proof."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import product

import numpy as np

from solver.wordle.board import LOSS, Board
from solver.wordle.feedback import Turn
from solver.wordle.hard import Clues, hard_guesses
from solver.wordle.odds import Odds
from solver.wordle.search import GREEDY, NEVER, PROOF, Effort, OutOfTime, Search
from solver.wordle.words import TURNS, everyday_words

_STAGES = (Effort(width=8), Effort(width=20, any_sure_win=True), PROOF)
_FEW = 20  # A position this small is proven sooner than it can be improved by stages.


@dataclass(frozen=True)
class Budget:
    """How long a search may run, counted from its start. A first answer is worked out even if there is no time."""

    seconds: float
    timer: Callable[[], float]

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

    @property
    def left(self) -> int:
        return TURNS - len(self.turns)

    @cached_property
    def weights(self) -> dict[str, int]:
        return {word: self.odds.weight(word) for word in self.candidates}

    @property
    def weight(self) -> int:
        return sum(self.weights.values())

    def rank(self, guess: str) -> tuple[int, bool]:
        """Lower is better among guesses that cost the same: a likely answer, then an everyday word."""
        return -self.weights.get(guess, 0), guess not in everyday_words()


@dataclass(frozen=True)
class Plan:
    """A guess, and the cost of a strategy that begins with it."""

    guess: str
    cost: int
    proven: bool

    @property
    def guesses(self) -> int:
        """Guesses still to play, summed over the candidates' weight."""
        return self.cost % LOSS

    @property
    def lost(self) -> int:
        """The weight of the candidates that are not found within six."""
        return self.cost // LOSS


def best_plans(positions: Sequence[Position], budget: Budget) -> list[Plan]:
    """A plan for each position. They share the budget, and earlier positions have the first call on it."""
    expired = budget.start()
    plans = [next(_better_plans(position, None, GREEDY, lambda: False)) for position in positions]
    with suppress(OutOfTime):
        for stage, (index, position) in product(_STAGES, enumerate(positions)):
            if plans[index].proven or (stage.any_sure_win and not plans[index].lost) or expired():
                continue
            effort = stage if len(position.candidates) > _FEW else PROOF
            for plan in _better_plans(position, plans[index], effort, expired):
                plans[index] = plan
    return plans


def _better_plans(position: Position, best: Plan | None, effort: Effort, expired: Callable[[], bool]) -> Iterator[Plan]:
    """Each plan that beats the one before, as soon as it is found."""
    guesses = hard_guesses(position.turns, position.odds.guesses) if position.hard else position.odds.guesses
    board = Board(position.candidates, list(position.weights.values()), guesses)
    search = Search(board, effort, expired)
    # Once a game is lost the turns no longer count, and a turn for each word is as good as no limit.
    group = tuple(range(len(position.candidates)))
    left, lost = (position.left, 0) if position.left else (len(group), LOSS * position.weight)
    node = (group, left, Clues() if position.hard else None)

    floors = board.scan(group, left) + lost
    least = int(floors.min())
    hopeful = np.flatnonzero(floors <= (best.cost if best else least)).tolist()
    queue = sorted((floors.item(guess), position.rank(guesses.words[guess]), guess) for guess in hopeful)
    for floor, rank, guess in queue[: effort.width]:
        if best is None:
            limit = NEVER
        elif effort.any_sure_win:
            limit = LOSS if best.lost else 0
        else:
            limit = best.cost + (rank < position.rank(best.guess))  # A tie is enough for a guess that we prefer.
        if floor < limit and (cost := lost + search.cost_of(guess, node, limit - lost)) < limit:
            yield (best := Plan(guesses.words[guess], cost, proven=cost == least))
    if best and effort is PROOF:
        yield replace(best, proven=True)
