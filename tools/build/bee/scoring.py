"""Real puzzles, and how close a solver comes to them."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from bot.readers.feed import read_records
from solver.bee import Archive, Lexicon, Puzzle, solve

HELD_OUT = 365


@dataclass(frozen=True)
class Accuracy:
    precision: float
    recall: float
    first_pangram: float
    whole_list: float

    def __str__(self) -> str:
        f1 = 2 * self.precision * self.recall / (self.precision + self.recall)
        return (
            f"precision {self.precision:.2%}  recall {self.recall:.2%}  F1 {f1:.2%}  "
            f"first pangram {self.first_pangram:.2%}  whole list {self.whole_list:.0%}"
        )


def read_puzzles(path: Path) -> list[Puzzle]:
    """The puzzles of a JSON Lines file in the shape of the NYT's feed, oldest first."""
    puzzles = []
    for line, record in read_records(path.read_bytes()):
        if not isinstance(record, Puzzle):
            raise SystemExit(f"{path}, line {line}, is not a Spelling Bee. {record}")
        puzzles.append(record)
    return sorted(puzzles, key=lambda puzzle: puzzle.day)


def accuracy(puzzles: Sequence[Puzzle], lexicon: Lexicon, learned: Sequence[Puzzle] = ()) -> Accuracy:
    """Precision and recall are over all the puzzles' words together."""
    archive = Archive(learned)
    pairs = [(solve(puzzle.hive, lexicon, archive), set(puzzle.words)) for puzzle in puzzles]
    right = sum(len(listed.intersection(ours.words)) for ours, listed in pairs)
    return Accuracy(
        precision=right / sum(len(ours.words) for ours, _ in pairs),
        recall=right / sum(len(listed) for _, listed in pairs),
        first_pangram=sum(not listed.isdisjoint(ours.pangrams[:1]) for ours, listed in pairs) / len(pairs),
        whole_list=sum(listed == set(ours.words) for ours, listed in pairs) / len(pairs),
    )
