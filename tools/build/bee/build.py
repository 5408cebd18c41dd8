"""Rebuild the lexicon and its clues in data/bee from SCOWL, WordNet and the fitted model. It reads no puzzles."""

import gzip

from solver.bee.lexicon import CLUES_FILE, WORDS_FILE, shelve
from solver.blocked import blocked_words
from solver.files import data_file
from tools.build.bee.clues import ClueWriter
from tools.build.bee.features import Describer
from tools.build.bee.model import MODEL_FILE, Model
from tools.build.bee.scowl import read_scowl
from tools.build.bee.wordnet import read_wordnet

WORTH_A_CLUE = 0.02  # Less likely words are hardly ever hinted, and their clues would take much of the memory.


def main() -> None:
    wordnet = read_wordnet()
    describer = Describer(read_scowl(), wordnet)
    words = [word for word in describer.vocabulary() if word not in blocked_words()]
    model = Model.load(data_file(MODEL_FILE))
    chances = dict(zip(words, model.chances(map(describer.describe, words)), strict=True))
    shelves = "".join(f"{letters}\t{shelf}\n" for letters, shelf in sorted(shelve(chances).items()))
    data_file(WORDS_FILE).write_bytes(shelves.encode())

    writer = ClueWriter(wordnet, words)
    clues = [f"{word}\t{clue}" for word in words if chances[word] >= WORTH_A_CLUE and (clue := writer.clue(word))]
    data_file(CLUES_FILE).write_bytes(gzip.compress("\n".join(["", *clues, ""]).encode(), mtime=0))
    print(f"{len(words):,} words, {len(clues):,} clues")


if __name__ == "__main__":
    main()
