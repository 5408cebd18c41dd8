"""Time the exact letter-score search beside a greedy baseline: python -m tools.bench.starters_letters"""

from collections.abc import Sequence
from time import process_time

from solver.wordle.letters import Group, Order, best_groups, word_points
from solver.wordle.words import original_guesses

TOP = 20


def greedy_groups(words: Sequence[str]) -> list[Group]:
    """For each first word, the best second that shares no letter with it, and then the best third."""
    points, scale = word_points(words)
    by_letters: dict[frozenset[str], str] = {}
    for word in sorted(points, key=lambda word: (-points[word], word)):
        if len(set(word)) == len(word):
            by_letters.setdefault(frozenset(word), word)

    def best_without(letters: str) -> str:
        used = set(letters)
        return max((word for word in by_letters.values() if not used & set(word)), key=points.__getitem__, default="")

    groups = []
    for first in by_letters.values():
        if (second := best_without(first)) and (third := best_without(first + second)):
            pair = points[first] + points[second]
            groups.append(Group((first, second, third), pair / scale, (pair + points[third]) / scale))
    return groups


def main() -> None:
    words = original_guesses()
    start = process_time()
    greedy = greedy_groups(words)
    baseline = process_time() - start
    print(f"greedy baseline: {len(greedy):,} groups in {baseline:.1f} s")
    for order, size in {Order.PAIR: 2, Order.TOTAL: 3}.items():
        start = process_time()
        exact = best_groups(order, TOP, words)
        seconds = process_time() - start
        found = {frozenset(group.words[:size]) for group in greedy}
        missed = sum(frozenset(group.words[:size]) not in found for group in exact)
        print(f"by {order}: {seconds:.3f} s, {baseline / seconds:.0f} times faster; greedy misses {missed} of {TOP}")


if __name__ == "__main__":
    main()
