"""Reading screenshots of the games, by finding their shapes and comparing their letters with free fonts.

A reader returns nothing for an unrelated picture, and raises Mistake if the file is too large or is not a picture.
"""

from bot.readers.screenshots.board import SeenBoard, read_board
from bot.readers.screenshots.card import SeenCard, read_card
from bot.readers.screenshots.hive import SeenHive, read_hive
from bot.readers.screenshots.pixels import MAX_BYTES
from bot.readers.screenshots.words import read_words

__all__ = ["MAX_BYTES", "SeenBoard", "SeenCard", "SeenHive", "read_board", "read_card", "read_hive", "read_words"]
