"""Prove eight openers from nothing: python -m tools.bench.wordle_speed [CHECKOUT]

Given another checkout of wordhive, it times that one's search too, in turns. The totals are those that Alex Selby
published (GitHub alex1770/wordle).
"""

import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).parents[2]
ROUNDS = 3  # The quickest counts, since other work on the machine can only slow a run.
PUBLISHED = {
    ("salet", "normal"): 7894,
    ("tarse", "normal"): 7883,
    ("crane", "normal"): 7902,
    ("raise", "normal"): 7990,
    ("adieu", "normal"): 8346,
    ("salet", "hard"): 8097,
    ("crane", "hard"): 8131,
    ("adieu", "hard"): 8564,
}

# Every checkout runs this same program. Start-up is left out, and no table of totals is read.
PROGRAM = """
import math, sys, time
from collections import defaultdict
from solver.wordle import Budget, Turn, classic_odds, colours
from solver.wordle.plans import Position, best_plans

opener, hard, odds = sys.argv[1], sys.argv[2] == "hard", classic_odds()
odds.guesses.against(["crane"])
parts = defaultdict(list)
for answer in odds.answers.words:
    if answer != opener:
        parts[colours(opener, answer)].append(answer)
positions = [Position((Turn(opener, tiles),), tuple(words), odds, hard) for tiles, words in parts.items()]
start = time.process_time()
plans = best_plans(positions, Budget(math.inf, time.perf_counter))
assert all(plan.proven and not plan.lost for plan in plans)
print(len(odds.weights) + sum(plan.guesses for plan in plans), time.process_time() - start)
"""


def prove(tree: Path, opener: str, mode: str) -> float:
    """CPU seconds. They count only if the total is the published one."""
    run = subprocess.run([sys.executable, "-c", PROGRAM, opener, mode], cwd=tree, stdout=subprocess.PIPE, check=True)
    total, seconds = run.stdout.split()
    if int(total) != PUBLISHED[opener, mode]:
        raise SystemExit(f"{tree} gives {opener} {int(total)} in {mode} mode, not {PUBLISHED[opener, mode]}.")
    return float(seconds)


def main() -> None:
    trees = [ROOT, *map(Path, sys.argv[1:])]
    totals = dict.fromkeys(trees, 0.0)
    for opener, mode in PUBLISHED:
        rounds = [[prove(tree, opener, mode) for tree in trees] for _ in range(ROUNDS)]
        for tree, seconds in zip(trees, map(min, zip(*rounds, strict=True)), strict=True):
            totals[tree] += seconds
            print(f"{opener} {mode:6} {seconds:5.2f} s  {tree}")
    for tree, seconds in totals.items():
        print(f"all eight {seconds:5.1f} s, {seconds / totals[ROOT]:.2f} times as long as this checkout  {tree}")


if __name__ == "__main__":
    main()
