"""Fit the models in data/bee on past puzzles. The last 365 are left out, for tools.bench.bee to measure on.

Only the core of the word book is fitted on. Its other entries were chosen by these models' own chances, and the models
apply their marks without learning from them. So adding a word never changes the weights.
"""

import argparse
import zlib
from collections import Counter
from collections.abc import Mapping, Sequence
from math import sqrt
from pathlib import Path

from solver.bee import Lexicon, Puzzle
from solver.bee.lexicon import shelve
from tools.build.bee.book import read_book
from tools.build.bee.features import MARKED, Describer, Features, read_describer, without_mark
from tools.build.bee.model import Model, Models, fit
from tools.build.bee.scoring import HELD_OUT, accuracy, read_puzzles

FOLDS = 5


def describe_words(puzzles: Sequence[Puzzle], describer: Describer) -> dict[str, Features]:
    """Every word that fits one of the puzzles."""
    dictionary = Lexicon.of(describer.vocabulary())
    words = sorted({word for puzzle in puzzles for word in dictionary.chances(puzzle.hive)})
    return {word: describer.describe(word) for word in words}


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


def report(earlier: Sequence[Puzzle], later: Sequence[Puzzle], core: Describer) -> None:
    """Most words of later puzzles were in earlier ones too, so also score each by a model that never met its family."""
    examples, described = describe_words(earlier, core), describe_words(later, read_describer(read_book()))
    folds = {word: zlib.crc32(core.base(word)[0].encode()) % FOLDS for word in examples | described}
    chances = fit_both(earlier, examples).chances(described, described.__getitem__)
    print("As fitted:      ", accuracy(later, Lexicon(shelve(chances))))
    for fold in range(FOLDS):
        models = fit_both(earlier, {word: features for word, features in examples.items() if folds[word] != fold})
        chances |= models.chances([word for word in described if folds[word] == fold], described.__getitem__)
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
    earlier, later = puzzles[:-HELD_OUT], puzzles[-HELD_OUT:]
    core = read_describer(entry for entry in read_book() if entry.is_core)
    if arguments.report:
        report(earlier, later, core)
    else:
        fit_both(earlier, describe_words(earlier, core)).save()


if __name__ == "__main__":
    main()
