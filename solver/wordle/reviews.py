"""Skill and luck in a finished game.

Let E be the expected number of guesses still to play. A guess's inaccuracy is (E with that word) - (E with the best).
Its luck is (E with that word) - 1 - (E once the colours are known). Par is E with the player's opener. So

    guesses taken + E remaining = par + inaccuracy - luck

Those figures compare a guess with the best legal word. A player is judged only against the best everyday word.
"""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from solver.blocked import offensive_words
from solver.wordle.feedback import PATTERNS, WIN, Turn, WordSet, check_hard
from solver.wordle.odds import Odds
from solver.wordle.plans import Budget, Plan, Position, advisable, best_plans

_MOST_LISTED = 8


@dataclass(frozen=True)
class Outlook:
    """What a guess might have done, before its colours were known."""

    wins: float = 0
    """The chance that the guess is the answer."""
    wins_by_next: float = 0
    """The chance of winning with this guess or the next one."""
    loses: float = 0
    """The chance of losing the game, with best play after it."""
    mean_left: float = 0
    most_left: int = 0
    tests: tuple[tuple[str, int], ...] = ()
    """Each new letter of the guess that some but not all of the words left contain, with how many contain it."""
    matches: tuple[int, ...] = ()
    """For each letter of the guess, how many of the words left have that letter in that place."""


@dataclass(frozen=True)
class Step:
    word: str
    colours: str
    before: int
    """Words left before the guess."""
    after: int
    """Words left after it: 0 for the winning guess."""
    best: str | None
    """The best guess, which is the player's own word if nothing beats it. None for the opener, which is not judged."""
    inaccuracy: float
    luck: float
    proven: bool
    risky: bool
    """Whether the word was likelier than the best guess to lose the game. A risky word can still have no inaccuracy."""
    # A stored review may lack the fields below, so they have defaults.
    everyday: str | None = None
    """Like `best`, but chosen only from the words that most players know."""
    everyday_inaccuracy: float = 0
    examples: tuple[str, ...] = ()
    """The words left before the guess, or if they are many, three likely ones that show what `everyday` tests."""
    outlook: Outlook = Outlook()
    everyday_outlook: Outlook = Outlook()


@dataclass(frozen=True)
class Review:
    answer: str
    solved: bool
    hard: bool
    steps: tuple[Step, ...]
    par: float
    inaccuracy: float
    luck: float
    remaining: float
    """Expected guesses still to play after a loss, with no limit on turns. 0 for a win."""
    proven: bool

    @property
    def turns(self) -> list[Turn]:
        return [Turn(step.word, step.colours) for step in self.steps]


@dataclass(frozen=True)
class _Move:
    """A guess, the position it was played in, and each position it could lead to except a win, the actual one first."""

    turn: Turn
    position: Position
    outcomes: tuple[Position, ...]


def review(
    turns: Sequence[Turn], answer: str, odds: Odds, budget: Budget, *, hard: bool = False, for_proofs: float = 0.15
) -> Review:
    """Judge each guess of a finished game. `turns` comes from `parse.played`.

    Proving every outcome of the opener takes seconds and moves par by under 0.01, so proofs get little of the time.
    """
    budget = replace(budget, for_proofs=for_proofs)
    if hard:
        check_hard(turns)
    moves = list(_moves(turns, odds if answer in odds.weights else odds.including(answer), hard))
    # Later moves are searched first: they decide how guesses are judged, while the opener's outcomes only set par.
    outcomes = [outcome for move in reversed(moves) for outcome in move.outcomes]
    plans = dict(zip(outcomes, best_plans(outcomes, budget), strict=True))
    everyday_plans = {}
    for position in (move.position for move in moves[1:]):
        plans[position], everyday_plans[position] = advisable(position, plans[position], budget.share(1 / 10))

    yours = [_plan_of(move, plans) for move in moves]
    bests = [yours[0], *(_better(plans[move.position], own) for move, own in zip(moves[1:], yours[1:], strict=True))]
    solved = turns[-1].colours == WIN
    remaining = 0.0 if solved else plans[moves[-1].outcomes[0]].guesses / moves[-1].outcomes[0].weight

    steps: list[Step] = []
    expected_after = remaining
    for move, own, best in reversed(list(zip(moves, yours, bests, strict=True))):
        with_yours = own.guesses / move.position.weight
        # A gamble can need fewer guesses on average than the safe word. It is called risky, and earns no credit.
        with_best = min(with_yours, best.guesses / move.position.weight)
        everyday = everyday_plans.get(move.position, own)
        if own.guess in move.position.everyday:
            everyday = _better(everyday, own)
        step = Step(
            word=move.turn.word,
            colours=move.turn.colours,
            before=len(move.position.candidates),
            after=0 if move.turn.colours == WIN else len(move.outcomes[0].candidates),
            best=best.guess if move.position.turns else None,
            inaccuracy=with_yours - with_best,
            luck=with_yours - 1 - expected_after,
            proven=own.proven and best.proven,
            risky=own.lost > best.lost,
            everyday=everyday.guess if move.position.turns else None,
            everyday_inaccuracy=max(0.0, with_yours - max(with_best, everyday.guesses / move.position.weight)),
            examples=_examples(move.position, everyday.guess, own.guess),
            outlook=_outlook(own, move.position),
            everyday_outlook=_outlook(everyday, move.position),
        )
        steps.insert(0, step)
        expected_after = with_best

    return Review(
        answer=answer,
        solved=solved,
        hard=hard,
        steps=tuple(steps),
        par=expected_after,
        inaccuracy=sum(step.inaccuracy for step in steps),
        luck=sum(step.luck for step in steps),
        remaining=remaining,
        proven=all(step.proven for step in steps),
    )


def _moves(turns: Sequence[Turn], odds: Odds, hard: bool) -> Iterator[_Move]:
    position = Position((), odds.answers.words, odds, hard)
    for turn in turns:
        parts = _parts(turn.word, position)
        parts = {turn.colours: parts[turn.colours], **parts}
        outcomes = tuple(
            Position((*position.turns, Turn(turn.word, tiles)), tuple(words), odds, hard)
            for tiles, words in parts.items()
            if tiles != WIN
        )
        yield _Move(turn, position, outcomes)
        if turn.colours != WIN:
            position = outcomes[0]


def _parts(guess: str, position: Position) -> dict[str, list[str]]:
    """The candidates, by the colours that they would give a guess."""
    parts = defaultdict(list)
    for word, code in zip(position.candidates, WordSet.of(position.candidates).under(guess).tolist(), strict=True):
        parts[PATTERNS[code]].append(word)
    return parts


def _examples(position: Position, better: str, played: str) -> tuple[str, ...]:
    words = position.candidates
    if len(words) <= _MOST_LISTED:
        return words
    telling = [next((word for word in words if letter in word), "") for letter in better if letter not in played]
    spread = words[:: len(words) // 6]  # Sample the whole list, or the examples would all begin with A.
    return tuple(dict.fromkeys(filter(None, [*telling, *spread])))[:3]


def _outlook(plan: Plan, position: Position) -> Outlook:
    weights, total, parts = position.weights, position.weight, _parts(plan.guess, position)
    missed = [part for tiles, part in parts.items() if tiles != WIN]
    untried = sorted(set(plan.guess).difference(*(turn.word for turn in position.turns)))
    having = Counter(letter for letter in untried for word in position.candidates if letter in word)
    return Outlook(
        wins=weights.get(plan.guess, 0) / total,
        wins_by_next=sum(weights[part[0]] for part in parts.values()) / total,
        loses=plan.lost / total,
        mean_left=sum(len(part) * weights[word] for part in missed for word in part) / total,
        most_left=max(map(len, missed), default=0),
        tests=tuple(test for test in having.most_common() if test[1] < len(position.candidates)),
        matches=tuple(sum(word[i] == letter for word in position.candidates) for i, letter in enumerate(plan.guess)),
    )


def _plan_of(move: _Move, plans: dict[Position, Plan]) -> Plan:
    """The plan that starts with the player's word and continues with best play."""
    after = [plans[outcome] for outcome in move.outcomes]
    cost = move.position.weight + sum(plan.cost for plan in after)
    return Plan(move.turn.word, cost, all(plan.proven for plan in after))


def _better(found: Plan, own: Plan) -> Plan:
    """The better of the two plans. The player's own wins a tie, and it may beat a search that was cut short."""
    if own.cost > found.cost or own.guess in offensive_words():
        return found
    return replace(own, proven=found.proven)
