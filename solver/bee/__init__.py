"""The Spelling Bee: which words the editor is likely to accept, and hints that lead to them."""

from solver.bee.hive import RANKS, Hive, parse_hive
from solver.bee.lexicon import Archive, Lexicon, Puzzle
from solver.bee.page import Page, read_page
from solver.bee.solution import Solution, solve

__all__ = ["RANKS", "Archive", "Hive", "Lexicon", "Page", "Puzzle", "Solution", "parse_hive", "read_page", "solve"]
