"""List the words that most need a clue, which is how the word book's words are chosen. It reads no puzzles.

It invents every hive that could be a puzzle, and counts how often each word would be hinted.
"""

import argparse
import random
from collections import Counter
from collections.abc import Iterator

from solver.bee import Hive, Lexicon, Solution, solve
from solver.bee.hints import clue
from solver.bee.hive import SIZE
from solver.bee.solution import LIKELY
from tools.build.bee.book import KINDS, kind_of

LONG_SHOTS = 40  # As many as a keen player might try.


def invented(kind: str, lexicon: Lexicon) -> Iterator[Solution]:
    """Hives with a likely pangram and a real puzzle's number of words, in a seeded order."""
    sets = [letters for letters in lexicon.shelves if len(letters) == SIZE and kind_of(letters) == kind]
    hives = [Hive(center, letters.replace(center, "")) for letters in sets for center in letters]
    random.Random(0).shuffle(hives)
    for solution in (solve(hive, lexicon) for hive in hives):
        if 20 <= len(solution.words) <= 80 and solution.pangrams and solution.chances[solution.pangrams[0]] >= LIKELY:
            yield solution


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("kind", choices=KINDS, help="the kind of hive")
    parser.add_argument("--long-shots", type=int, default=LONG_SHOTS, help="how many of each hive's to count")
    parser.add_argument("--top", type=int, default=500, help="how many words to list")
    arguments = parser.parse_args()
    hinted: Counter[str] = Counter()
    for solution in invented(arguments.kind, Lexicon.load()):
        hinted.update(solution.words + solution.long_shots[: arguments.long_shots])
    unclued = [(word, hives) for word, hives in hinted.most_common() if not clue(word)]
    for word, hives in unclued[: arguments.top]:
        print(f"{word}\t{hives}")
    print(f"{len(unclued):,} words lack a clue: {sum(n for _, n in unclued) / hinted.total():.1%} of those hinted")


if __name__ == "__main__":
    main()
