"""Check the ratings of openers: how quick they are, and how near to the proven figures.

python -m tools.bench.starters [--sample N] [--seed N]
"""

import random
import time
from statistics import mean

import typer

from bot.features.wordle import starter_words
from bot.services.searches import RATING_SECONDS
from solver.wordle import Budget
from solver.wordle.openers import Total, best_play, look_up, percentile, search_total
from solver.wordle.words import legal_words

PLACES = {"tarse": 1, "roate": 60, "raise": 118, "adieu": 7396}
WORST = ("qajaq", "xylyl", "fuzzy", "immix qajaq", "qajaq xylyl immix")


def main(sample: int = 12, seed: int = 0, proof_seconds: float = 8) -> None:
    """Rate a random sample of legal words, and set each beside a longer search."""
    for word, place in PLACES.items():
        published = 100 * (1 - place / len(legal_words()))
        print(f"{word}: percentile {percentile(look_up(word)):.1f}; published {published:.1f}")

    words = random.Random(seed).sample(sorted(legal_words()), sample)
    longer = [search_total([word], Budget(proof_seconds, time.process_time)) for word in words]
    print(f"{sum(start.proven for start in longer)} of {sample} random words proven within {proof_seconds:g} s each")
    compare("from the table", [look_up(word) for word in words], longer)
    compare("on demand", [rated(word)[0] for word in words], longer)

    slowest = max(rated(text)[1] for text in WORST)
    slowest_hard = max(rated(text, hard=True)[1] for text in WORST[:2])
    print(f"the worst starts are rated in {slowest:.1f} s at most, and {slowest_hard:.1f} s in hard mode")


def rated(text: str, *, hard: bool = False) -> tuple[Total, float]:
    """As the commands do it, and the CPU seconds that it took."""
    start = time.process_time()
    opener = best_play(text.split(), Budget(RATING_SECONDS, time.process_time), hard=hard)
    starter_words.assessed([opener])
    return opener, time.process_time() - start


def compare(title: str, quick: list[Total], longer: list[Total]) -> None:
    pairs = list(zip(quick, longer, strict=True))
    guesses = [abs(one.guesses - other.guesses) for one, other in pairs]
    points = [abs(percentile(one) - percentile(other)) for one, other in pairs]
    print(
        f"{title}: out by {mean(guesses):.4f} guesses on average and {max(guesses):.4f} at most; "
        f"by {mean(points):.1f} points of percentile and {max(points):.1f} at most"
    )


if __name__ == "__main__":
    typer.run(main)
