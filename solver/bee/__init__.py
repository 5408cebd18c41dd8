"""The Spelling Bee: which words the editor is likely to accept, and hints that lead to them."""

from solver.bee.archive import Archive, Puzzle
from solver.bee.grid import Grid, grid
from solver.bee.hints import Hint, ladder
from solver.bee.hive import RANKS, Hive, parse_hive, split_words, thresholds
from solver.bee.lexicon import Lexicon
from solver.bee.page import Page, Slot, read_page
from solver.bee.solution import Progress, Solution, progress, solve

__all__ = [
    "RANKS",
    "Archive",
    "Grid",
    "Hint",
    "Hive",
    "Lexicon",
    "Page",
    "Progress",
    "Puzzle",
    "Slot",
    "Solution",
    "grid",
    "ladder",
    "parse_hive",
    "progress",
    "read_page",
    "solve",
    "split_words",
    "thresholds",
]
