"""Measure the Wordle search in CPU seconds, beside a greedy baseline that takes the search's first answer.

python -m tools.bench.wordle positions|slowest
python -m tools.bench.wordle play ANSWERS.jsonl
"""

import json
import resource
from collections import Counter
from collections.abc import Iterable
from datetime import date
from functools import cache
from pathlib import Path
from statistics import mean, median
from time import process_time

import typer

from bot.services.searches import ADVICE_SECONDS, REVIEW_SECONDS
from solver.wordle import (
    Budget,
    Odds,
    Turn,
    advise,
    classic_odds,
    colours,
    current_odds,
    played,
    review,
)
from solver.wordle.feedback import WIN
from solver.wordle.words import TURNS

OPENERS = "adieu arise audio crane crate house irate least raise roate salet slate soare stare tarse trace"
FIRST_REPEAT = date(2026, 2, 2)
GREEDY = Budget(0, process_time)

app = typer.Typer(add_completion=False, help=__doc__)


@app.command()
def positions(hard: bool = False, classic: bool = True) -> None:
    """Prove every position after 16 common openers, with one second for each."""
    odds = classic_odds() if classic else current_odds()
    seconds, unproven, greedy_misses = [], [], 0
    for opener in OPENERS.split():
        for tiles in sorted({colours(opener, answer) for answer in odds.weights} - {WIN}):
            turns = [Turn(opener, tiles)]
            start = process_time()
            advice = advise(turns, odds, Budget(1, process_time), hard=hard)
            seconds.append(process_time() - start)
            if not advice.proven:
                unproven.append(f"{opener}:{tiles}")
            greedy_misses += advise(turns, odds, GREEDY, hard=hard).expected != advice.expected
    print(f"{1 - len(unproven) / len(seconds):.2%} of {len(seconds):,} positions proven within 1 s")
    print(f"median {median(seconds) * 1000:.1f} ms, mean {mean(seconds) * 1000:.1f} ms; not proven:", *unproven)
    print(f"greedy play falls short in {greedy_misses / len(seconds):.1%}")


def _peak_memory() -> str:
    """Linux counts it in units of 1,024 bytes."""
    return f"peak memory {resource.getrusage(resource.RUSAGE_SELF).ru_maxrss * 1024 / 1e6:.0f} MB"


@app.command()
def slowest(next_seconds: float = ADVICE_SECONDS, review_seconds: float = REVIEW_SECONDS) -> None:
    """Time the largest positions and games, in every mode, to see how far they overrun the budget."""
    advice, reviews = [], []
    for odds in (classic_odds(), current_odds()):
        for hard in (False, True):
            for wasted in range(TURNS):
                start = process_time()
                advise([Turn("qajaq", "bbbbb")] * wasted, odds, Budget(next_seconds, process_time), hard=hard)
                advice.append(process_time() - start)
            start = process_time()
            review(played(["qajaq"] * TURNS, "shout"), "shout", odds, Budget(review_seconds, process_time), hard=hard)
            reviews.append(process_time() - start)
    print(f"slowest advice {max(advice):.2f} s of {next_seconds}; review {max(reviews):.2f} s of {review_seconds}")
    print(_peak_memory())


@app.command()
def play(file: Path, seconds: float = 2) -> None:
    """Play real answers from SALET. FILE has a JSON object a line, with print_date and solution."""
    records = map(json.loads, file.read_text(encoding="utf-8").splitlines())
    answers = dict(sorted((date.fromisoformat(record["print_date"]), record["solution"]) for record in records))
    unlearned = current_odds()

    @cache
    def best(turns: tuple[Turn, ...], odds: Odds, budget: Budget) -> str:
        return advise(turns, odds, budget).best

    def guesses(answer: str, odds: Odds, budget: Budget) -> int:
        turns: tuple[Turn, ...] = ()
        while len(turns) < TURNS:
            word = best(turns, odds, budget) if turns else "salet"
            turns += (Turn(word, colours(word, answer)),)
            if word == answer:
                return len(turns)
        return TURNS + 1

    def learned(day: date) -> Odds:
        return current_odds({earlier: word for earlier, word in answers.items() if earlier < day})

    for name, budget in {"search": Budget(seconds, process_time), "greedy": GREEDY}.items():
        last_year = list(answers.values())[-365:]
        _report(f"{name}, last 365, nothing learned", (guesses(word, unlearned, budget) for word in last_year))
        recent = (guesses(word, learned(day), budget) for day, word in answers.items() if day >= FIRST_REPEAT)
        _report(f"{name}, since {FIRST_REPEAT}, earlier answers known", recent)


def _report(title: str, games: Iterable[int]) -> None:
    scores = Counter(games)
    print(f"{title}: mean {mean(scores.elements()):.3f} in {scores.total()} games, {scores[TURNS + 1]} lost")


if __name__ == "__main__":
    app()
