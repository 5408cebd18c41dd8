"""Rebuild the lexicon and its clues in data/bee from SCOWL, WordNet, the book and the models. It reads no puzzles."""

import gzip

from solver.bee.book import read_book
from solver.bee.lexicon import CLUES_FILE, WORDS_FILE, shelve
from solver.blocked import blocked_words
from solver.files import data_file
from tools.build.bee.clues import ClueWriter
from tools.build.bee.features import read_describer
from tools.build.bee.model import Models

WORTH_A_CLUE = 0.02  # Less likely words are hardly ever hinted, and their clues would take much of the memory.


def main() -> None:
    describer = read_describer()
    words = [word for word in describer.vocabulary() if word not in blocked_words()]
    chances = Models.load().chances(words, describer.describe)
    shelves = "".join(f"{letters}\t{shelf}\n" for letters, shelf in sorted(shelve(chances).items()))
    data_file(WORDS_FILE).write_bytes(shelves.encode())

    writer = ClueWriter(describer.wordnet, words)
    written = {entry.word for entry in read_book() if entry.clue}
    wanting = [word for word in words if word not in written and chances[word] >= WORTH_A_CLUE]
    clues = [f"{word}\t{clue}" for word in wanting if (clue := writer.clue(word))]
    data_file(CLUES_FILE).write_bytes(gzip.compress("\n".join(["", *clues, ""]).encode(), mtime=0))
    print(f"{len(words):,} words, {len(written):,} written clues, {len(clues):,} from the dictionary")


if __name__ == "__main__":
    main()
