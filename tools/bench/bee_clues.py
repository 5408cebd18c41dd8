"""Try the clues on a reader who has not seen the pangrams: `ask` prints a quiz, and `mark` scores the answers."""

import argparse
import gzip
import random
import re
from pathlib import Path

from solver.bee import Lexicon
from solver.bee.hive import letter_set
from tools.build.bee.scoring import HELD_OUT, read_puzzles

SAMPLE = 200
SEED = 0


def sample(path: Path) -> list[str]:
    """The same pangrams every time, from the last 365 puzzles. So no key need be kept."""
    puzzles = read_puzzles(path)[-HELD_OUT:]
    pangrams = {word for puzzle in puzzles for word in puzzle.words if puzzle.hive.is_pangram(word)}
    return random.Random(SEED).sample(sorted(pangrams), SAMPLE)


def ask(words: list[str], lexicon: Lexicon) -> None:
    for number, word in enumerate(words, 1):
        clue = lexicon.clue(word) or "(no clue)"
        print(f"{number}. {letter_set(word).upper()} | {len(word)} letters | starts with {word[0].upper()} | {clue}")


def mark(words: list[str], answers: str) -> None:
    given = dict(re.findall(r"^(\d+)\W+([a-z]+)", answers.lower(), re.MULTILINE))
    missed = {word: given.get(str(n), "nothing") for n, word in enumerate(words, 1) if given.get(str(n)) != word}
    for word, answer in missed.items():
        print(f"{word}: answered {answer}")
    found = len(words) - len(missed)
    print(f"Found {found} of {len(words)}: {found / len(words):.1%}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("puzzles", type=Path, help="a JSON Lines file in the shape of the NYT's feed")
    steps = parser.add_subparsers(dest="step", required=True)
    steps.add_parser("ask").add_argument(
        "--clues", type=Path, help="a clues.tsv.gz to use in place of the shipped clues"
    )
    steps.add_parser("mark").add_argument("answers", type=Path, help="a line an answer: its number, then the word")
    arguments = parser.parse_args()

    words = sample(arguments.puzzles)
    if arguments.step == "mark":
        mark(words, arguments.answers.read_text(encoding="utf-8"))
    elif arguments.clues:
        ask(words, Lexicon({}, definitions=gzip.decompress(arguments.clues.read_bytes())))
    else:
        ask(words, Lexicon.load())


if __name__ == "__main__":
    main()
