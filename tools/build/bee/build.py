"""Rebuild the lexicon, data/bee/words.tsv, from SCOWL, WordNet, the book and the models. It reads no puzzles.

It needs Debian's `scowl` and `wordnet-base`.
"""

from solver.bee.lexicon import WORDS_FILE, shelve
from solver.blocked import blocked_words
from solver.files import data_file
from tools.build.bee.book import read_book
from tools.build.bee.features import read_describer
from tools.build.bee.model import Models


def main() -> None:
    describer = read_describer(read_book())
    words = [word for word in describer.vocabulary() if word not in blocked_words()]
    chances = Models.load().chances(words, describer.describe)
    shelves = "".join(f"{letters}\t{shelf}\n" for letters, shelf in sorted(shelve(chances).items()))
    data_file(WORDS_FILE).write_bytes(shelves.encode())
    print(f"{len(words):,} words")


if __name__ == "__main__":
    main()
