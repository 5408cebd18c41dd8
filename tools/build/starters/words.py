"""words.tsv and estimates.tsv: single words in guesses. It takes about 30 CPU minutes.

Every legal word gets a rough total from a narrow search. The best 200 and some popular words are then proven in both
modes, and a line fitted to proven words turns the other rough totals into estimates.
"""

from concurrent.futures import ProcessPoolExecutor
from statistics import linear_regression
from time import process_time

from rich.progress import track

from solver.wordle import Budget
from solver.wordle.openers import Total, search_total
from tools.build.starters.rough import rough_totals
from tools.build.starters.tables import write, write_totals

POPULAR = """
    about adieu aisle alert alone arise arose audio canoe crane crate dream earth great heart house irate later learn
    least ocean ouija plant raise react roast roate saint salet share slate soare stare steam stern store tears trace
    train world
"""
LEADERS = 200
SPREAD = 30  # Words from the best to the worst at even steps, which set the scale of the estimates and of hard mode.
PROOF_SECONDS, SPREAD_SECONDS = 60, 2


def words() -> None:
    """Rebuild words.tsv and estimates.tsv, single words in guesses."""
    rough = rough_totals()
    ranked = sorted(rough, key=rough.__getitem__)
    step = len(ranked) // SPREAD
    spread = ranked[step // 2 :: step]
    seconds = dict.fromkeys([*spread, ranked[-1]], SPREAD_SECONDS)
    seconds |= dict.fromkeys([*ranked[:LEADERS], *POPULAR.split()], PROOF_SECONDS)
    tasks = {(word, hard): limit for word, limit in seconds.items() for hard in (False, True)}
    with ProcessPoolExecutor() as pool:
        totals = list(track(pool.map(search, tasks, tasks.values()), "Proving", len(tasks)))
    write_totals("words", totals)

    searched = {start.words[0]: start.total for start in totals if not start.hard}
    fitted = [*spread, *POPULAR.split()]
    slope, intercept = linear_regression([rough[word] for word in fitted], [searched[word] for word in fitted])
    estimates = {word: round(intercept + slope * total) for word, total in rough.items()}
    write("estimates", sorted((estimates | searched).items()))


def search(task: tuple[str, bool], seconds: float) -> Total:
    word, hard = task
    return search_total([word], Budget(seconds, process_time), hard=hard)
