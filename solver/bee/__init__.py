"""The Spelling Bee: which words the editor is likely to accept, and hints that lead to them."""

from solver.bee.archive import Archive, Puzzle
from solver.bee.grid import Grid, grid
from solver.bee.hints import Hint, ladder
from solver.bee.hive import RANKS, Hive, parse_hive, split_words, thresholds
from solver.bee.lexicon import Lexicon
from solver.bee.solution import Progress, Solution, progress, solve

__all__ = [
    "RANKS",
    "Archive",
    "Grid",
    "Hint",
    "Hive",
    "Lexicon",
    "Progress",
    "Puzzle",
    "Solution",
    "grid",
    "ladder",
    "parse_hive",
    "progress",
    "solve",
    "split_words",
    "thresholds",
]
