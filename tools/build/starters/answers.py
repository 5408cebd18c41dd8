"""starters.tsv: the starts that leave the fewest answers. Every single word is rated, and the rest come from a beam."""

from solver.wordle.openers import rate, squares_with_each
from solver.wordle.words import everyday_words, suggestible_words
from tools.build.starters.beam import Pool, Start
from tools.build.starters.tables import write

KEPT = 100
# How many groups of each size are held, and how many swapped. A pair takes far longer to swap than a triple.
BEAMS = {1: (400, 300), 2: (4000, 300), 3: (1500, 1500)}


def answers() -> None:
    """Rebuild starters.tsv, the starts that leave the fewest answers."""
    rows = []
    for name, words in {"everyday": sorted(everyday_words()), "any": suggestible_words()}.items():
        pool = Pool(name, words, squares_with_each)
        leaders: list[Start] = [()]
        for size, widths in BEAMS.items():
            leaders = pool.leaders(size, leaders, *widths)
            for start in leaders[:KEPT]:
                # The strongest word goes first, for the days when it is enough.
                rating = rate(sorted(start, key=lambda word: rate([word]).remaining))
                rows.append((name, " ".join(rating.words), rating.remaining, rating.bits))
    write("starters", rows)
