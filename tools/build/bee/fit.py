"""Fit the models in data/bee on past puzzles. The last 365 are left out, for tools.bench.bee to measure on."""

import argparse
import zlib
from collections import Counter
from collections.abc import Mapping, Sequence
from math import sqrt
from pathlib import Path

from solver.bee import Lexicon, Puzzle
from solver.bee.lexicon import shelve
from tools.build.bee.features import MARKED, Features, read_describer, without_mark
from tools.build.bee.model import Model, Models, fit
from tools.build.bee.scoring import HELD_OUT, accuracy, read_puzzles

FOLDS = 5


def fit_both(puzzles: Sequence[Puzzle], described: Mapping[str, Features]) -> Models:
    plain = {word: without_mark(features) for word, features in described.items()}
    marked = {word: features for word, features in described.items() if MARKED in features}
    return Models(fit_on(puzzles, plain), fit_on(puzzles, marked))


def fit_on(puzzles: Sequence[Puzzle], described: Mapping[str, Features]) -> Model:
    """A word is one example, with its latest verdict. One that comes up often counts for more."""
    dictionary = Lexicon.of(described)
    verdicts: dict[str, bool] = {}
    seen: Counter[str] = Counter()
    for puzzle in puzzles:
        for word in dictionary.chances(puzzle.hive):
            verdicts[word] = word in puzzle.words
            seen[word] += 1
    return fit([described[word] for word in verdicts], list(verdicts.values()), [sqrt(seen[w]) for w in verdicts])


def report(
    earlier: Sequence[Puzzle], later: Sequence[Puzzle], described: Mapping[str, Features], folds: Mapping[str, int]
) -> None:
    """Most words of later puzzles were in earlier ones too, so also score each by a model that never met its family."""
    chances = fit_both(earlier, described).chances(described, described.__getitem__)
    print("As fitted:      ", accuracy(later, Lexicon(shelve(chances))))
    for fold in range(FOLDS):
        unseen = {word for word in described if folds[word] == fold}
        models = fit_both(earlier, {word: features for word, features in described.items() if word not in unseen})
        chances |= models.chances(unseen, described.__getitem__)
    print("Words held out: ", accuracy(later, Lexicon(shelve(chances))))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("puzzles", type=Path, help="a JSON Lines file in the shape of the NYT's feed")
    parser.add_argument(
        "--report",
        choices=["validation", "test"],
        help="save nothing, and measure on the 365 puzzles before the last 365 (for making choices) or on the last",
    )
    arguments = parser.parse_args()

    puzzles = read_puzzles(arguments.puzzles)
    if arguments.report == "validation":
        del puzzles[-HELD_OUT:]
    describer = read_describer()
    dictionary = Lexicon.of(describer.vocabulary())
    words = sorted({word for puzzle in puzzles for word in dictionary.chances(puzzle.hive)})
    described = {word: describer.describe(word) for word in words}
    if arguments.report:
        folds = {word: zlib.crc32(describer.base(word)[0].encode()) % FOLDS for word in words}
        report(puzzles[:-HELD_OUT], puzzles[-HELD_OUT:], described, folds)
    else:
        fit_both(puzzles[:-HELD_OUT], described).save()


if __name__ == "__main__":
    main()
