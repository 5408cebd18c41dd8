"""Measure the shipped Spelling Bee solver: accuracy on the last 365 puzzles, speed beside brute force, and memory."""

import argparse
import random
import tracemalloc
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from itertools import combinations, islice
from pathlib import Path
from statistics import mean, median
from time import process_time

from solver.bee import Archive, Hive, Lexicon, Puzzle, Solution, solve
from solver.bee.hive import SHORTEST, SIZE
from solver.bee.solution import LIKELY
from tools.build.bee.scoring import HELD_OUT, accuracy, read_puzzles

LONG_SHOTS = 40  # As many as a keen player might try.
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


def invented(letters: str, lexicon: Lexicon) -> Iterator[Solution]:
    """Hives that hold these letters, with a likely pangram and a real puzzle's number of words, in a seeded order."""
    sets = [held for held in lexicon.shelves if len(held) == SIZE and set(letters) <= set(held)]
    hives = [Hive(center, held.replace(center, "")) for held in sets for center in held]
    random.Random(0).shuffle(hives)
    for solution in (solve(hive, lexicon) for hive in hives):
        if 20 <= len(solution.words) <= 80 and solution.pangrams and solution.chances[solution.pangrams[0]] >= LIKELY:
            yield solution


def report_clues(later: Sequence[Puzzle], lexicon: Lexicon) -> None:
    solved = [solve(puzzle.hive, lexicon) for puzzle in later]
    groups = {
        "answers": [word for puzzle in later for word in puzzle.words],
        "pangrams": [word for puzzle in later for word in puzzle.words if puzzle.hive.is_pangram(word)],
        f"long shots, the first {LONG_SHOTS} a puzzle": [
            word for ours in solved for word in ours.long_shots[:LONG_SHOTS]
        ],
    }
    for name, letters in ("an S", "s"), ("E and R", "er"):
        sample = list(islice(invented(letters, lexicon), HIVE_SAMPLE))
        groups[f"listed words of invented hives with {name}"] = [word for ours in sample for word in ours.words]
        groups[f"pangrams of invented hives with {name}"] = [word for ours in sample for word in ours.pangrams]
    for name, words in groups.items():
        print(f"Have a clue: {mean(word in lexicon.written for word in words):.1%} of {len(words):,} {name}")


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
    held, _ = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    print(f"The lexicon, its clues and {len(archive):,} puzzles hold {held / 1e6:.0f} MB")

    words = sorted(word for shelf in lexicon.shelves.values() for word in shelf.split()[::2])
    report_accuracy(puzzles[:-HELD_OUT], puzzles[-HELD_OUT:], lexicon, words)
    report_clues(puzzles[-HELD_OUT:], lexicon)
    report_speed(puzzles[:-HELD_OUT], puzzles[-HELD_OUT:], lexicon, words)


if __name__ == "__main__":
    main()
