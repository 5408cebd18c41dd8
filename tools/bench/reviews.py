"""Measure reviews of real games, in CPU seconds.

python -m tools.bench.reviews advice GAMES.jsonl
python -m tools.bench.reviews accuracy GAMES.jsonl CACHE.jsonl

GAMES has a JSON object a line, whose `guesses` end with the answer.
"""

import json
import random
from collections.abc import Sequence
from pathlib import Path
from statistics import mean, median
from time import process_time
from typing import Any

import typer

from bot.services.searches import REVIEW_SECONDS
from solver.wordle import TURNS, Budget, Review, current_odds, played, review
from solver.wordle.words import everyday_words, legal_words

LONG_SECONDS = 30
CLOSE = 0.02

app = typer.Typer(add_completion=False, help=__doc__)


@app.command()
def advice(file: Path, games: int = 200) -> None:
    """How many of the words offered first are everyday ones, and what they cost against the engine's best."""
    reviews, seconds = zip(*map(timed_review, sample(file, games)), strict=True)
    choices = [step for result in reviews for step in result.steps[1:] if step.before > 1]
    offered = [step for step in choices if step.everyday != step.word]
    print(f"{games} reviews: median {median(seconds):.2f} s, slowest {max(seconds):.2f} s")
    for title, steps in {"turns with a choice": choices, "turns where another word is offered": offered}.items():
        known = mean(step.everyday in everyday_words() for step in steps)
        engine = mean(step.best in everyday_words() for step in steps)
        cost = mean(step.inaccuracy - step.everyday_inaccuracy for step in steps)
        print(f"{len(steps)} {title}: {known:.1%} everyday, costing {cost:.4f} guesses; the engine's, {engine:.1%}")


@app.command()
def accuracy(file: Path, cache: Path, games: int = 100) -> None:
    """Set each review beside a search that runs until it is proven or 30 s are up. CACHE keeps those searches."""
    lines = cache.read_text(encoding="utf-8").splitlines() if cache.exists() else []
    cached = {tuple(record["guesses"]): record for record in map(json.loads, lines)}
    errors, proven = [], 0
    for words in sample(file, games):
        reference = cached.get(tuple(words)) or long_search(words, cache)
        errors.append(max(abs(figure - reference[name]) for name, figure in figures(timed_review(words)[0]).items()))
        proven += reference["proven"]
    print(f"{sum(error <= CLOSE for error in errors)} of {games} reviews have every figure within {CLOSE} guesses")
    print(f"median error {median(errors):.4f}, worst {max(errors):.4f}; {proven} of the long searches were proven")


def sample(file: Path, games: int) -> list[list[str]]:
    """A seeded sample of the games that can be reviewed. A smaller sample is the start of a larger one."""
    logged = [json.loads(line)["guesses"] for line in file.read_text(encoding="utf-8").splitlines()]
    usable = [words for words in logged if len(set(words)) == len(words) <= TURNS and legal_words().issuperset(words)]
    random.Random(0).shuffle(usable)
    return usable[:games]


def timed_review(words: Sequence[str]) -> tuple[Review, float]:
    start = process_time()
    result = review(played(words), words[-1], current_odds(), Budget(REVIEW_SECONDS, process_time))
    return result, process_time() - start


def long_search(words: Sequence[str], cache: Path) -> dict[str, Any]:
    result = review(played(words), words[-1], current_odds(), Budget(LONG_SECONDS, process_time), for_proofs=1)
    record = {"guesses": words, "proven": result.proven, **figures(result)}
    with cache.open("a", encoding="utf-8") as lines:
        print(json.dumps(record), file=lines)
    return record


def figures(result: Review) -> dict[str, float]:
    choices = sum(step.everyday_inaccuracy for step in result.steps)
    return {"par": result.par, "inaccuracy": result.inaccuracy, "luck": result.luck, "choices": choices}


if __name__ == "__main__":
    app()
