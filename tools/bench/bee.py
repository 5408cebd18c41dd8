"""Measure the shipped Spelling Bee solver: accuracy on the last 365 puzzles, speed beside brute force, and memory.

Precision is the share of our words that the game accepts, recall the share of its words that we list, and F1 their
harmonic mean. The models were fitted on the earlier puzzles, where most of the later ones' words also appear:
`tools.build.bee.fit --report test` scores each word with models that never met it.
"""

import argparse
import tracemalloc
from collections.abc import Callable, Sequence
from functools import partial
from itertools import combinations, islice
from pathlib import Path
from statistics import mean, median
from string import ascii_lowercase
from time import process_time

from solver.bee import Archive, Hive, Lexicon, Puzzle, solve
from solver.bee.hints import clue
from solver.bee.hive import SHORTEST, SIZE
from tools.build.bee.scoring import HELD_OUT, accuracy, read_puzzles
from tools.build.bee.unclued import LONG_SHOTS, invented

HIVE_SAMPLE = 500
SLOW_SAMPLE = 5  # Brute force takes seconds a puzzle, whichever puzzle it is.


def brute_force(hive: Hive, dictionary: Sequence[str]) -> list[str]:
    """The baseline: a scan of the dictionary for each subset of four to seven letters. It misses DIED and MIME."""
    subsets = [set(subset) for size in range(SHORTEST, SIZE + 1) for subset in combinations(hive.letters, size)]
    return [word for subset in subsets for word in dictionary if set(word) == subset and hive.center in word]


def seconds(work: Callable[[], object]) -> float:
    start = process_time()
    work()
    return process_time() - start


def report_accuracy(earlier: Sequence[Puzzle], later: Sequence[Puzzle], lexicon: Lexicon, words: list[str]) -> None:
    print(f"{len(later)} puzzles from {later[0].day} to {later[-1].day}, after {len(earlier):,} earlier ones")
    print("Every word accepted:", accuracy(later, Lexicon.of(words)))
    print("The model:          ", accuracy(later, lexicon))
    print("With verdicts:      ", accuracy(later, lexicon, earlier))
    solved = [(solve(puzzle.hive, lexicon), puzzle) for puzzle in later]
    doubted = [ours.pangrams[0] in puzzle.words for ours, puzzle in solved if ours.doubtful]
    print(f"First pangram called doubtful {len(doubted)} times, and accepted in {sum(doubted)} of them")
    error = median(abs(ours.points / sum(map(ours.hive.points, puzzle.words)) - 1) for ours, puzzle in solved)
    print(f"Median error of the estimated points: {error:.1%}")


def report_clues(later: Sequence[Puzzle], lexicon: Lexicon) -> None:
    solved = [solve(puzzle.hive, lexicon) for puzzle in later]
    groups = {
        "answers": [word for puzzle in later for word in puzzle.words],
        "pangrams": [word for puzzle in later for word in puzzle.words if puzzle.hive.is_pangram(word)],
    }
    for most in 10, LONG_SHOTS:
        groups[f"long shots, the first {most} a puzzle"] = [word for ours in solved for word in ours.long_shots[:most]]
    for name, kind in ("an S", "s"), ("E and R", "er"):
        sample = list(islice(invented(kind, lexicon), HIVE_SAMPLE))
        groups[f"listed words of invented hives with {name}"] = [word for ours in sample for word in ours.words]
        groups[f"pangrams of invented hives with {name}"] = [word for ours in sample for word in ours.pangrams]
    for name, words in groups.items():
        print(f"Have a clue: {mean(bool(clue(word)) for word in words):.1%} of {len(words):,} {name}")


def report_speed(earlier: Sequence[Puzzle], later: Sequence[Puzzle], lexicon: Lexicon, words: list[str]) -> None:
    hives, archive = [puzzle.hive for puzzle in later], Archive(earlier)
    slow = mean(seconds(partial(brute_force, hive, words)) for hive in hives[:SLOW_SAMPLE])
    fast = median(seconds(lambda: [solve(hive, lexicon) for hive in hives]) for _ in range(5)) / len(hives)
    judged = seconds(lambda: [solve(hive, lexicon, archive) for hive in hives]) / len(hives)
    print(f"Brute force on {len(words):,} words: {slow:.2f} s a puzzle")
    print(f"Solve on the same words: {fast * 1e6:.0f} microseconds, {slow / fast:,.0f} times faster")
    print(f"Solve with verdicts: {judged * 1e3:.2f} ms")
    print(f"Load the lexicon: {seconds(Lexicon.load) * 1e3:.0f} ms")
    print(f"Index {len(earlier) + len(later):,} puzzles: {seconds(lambda: Archive([*earlier, *later])) * 1e3:.0f} ms")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("puzzles", type=Path, help="a JSON Lines file in the shape of the NYT's feed")
    path = parser.parse_args().puzzles

    tracemalloc.start()
    lexicon, puzzles = Lexicon.load(), read_puzzles(path)
    archive = Archive(puzzles)
    for letter in ascii_lowercase:
        clue(letter)  # Loads that page of the book.
    held, _ = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    print(f"The lexicon, its clues and {len(archive):,} puzzles hold {held / 1e6:.0f} MB")

    words = sorted(word for shelf in lexicon.shelves.values() for word in shelf.split()[::2])
    report_accuracy(puzzles[:-HELD_OUT], puzzles[-HELD_OUT:], lexicon, words)
    report_clues(puzzles[-HELD_OUT:], lexicon)
    report_speed(puzzles[:-HELD_OUT], puzzles[-HELD_OUT:], lexicon, words)


if __name__ == "__main__":
    main()
