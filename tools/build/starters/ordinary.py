"""ordinary.tsv: ordinary play after the openers that are recommended. Run it after words and groups."""

from dataclasses import astuple

from solver.wordle.letters import Order, best_groups
from solver.wordle.openers import leaders, simulate
from tools.build.starters.tables import write


def ordinary() -> None:
    """Rebuild ordinary.tsv, ordinary play after the recommended openers."""
    write("ordinary", [(" ".join(words), *astuple(simulate(words))) for words in recommended()])


def recommended() -> list[tuple[str, ...]]:
    lists = [leaders(size, everyday=True) for size in (1, 2, 3)] + [leaders(1, hard=True, everyday=True)]
    return [*(best.words for best, *_ in lists), best_groups(Order.PAIR, 1)[0].words]
