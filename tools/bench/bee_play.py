"""Measure pinning by the hints page, and play real Spelling Bees to the end with the bot's hints, learning nothing."""

import argparse
from collections.abc import Sequence
from pathlib import Path
from statistics import mean, median
from time import process_time
from typing import NamedTuple

from solver.bee import Lexicon, Page, Puzzle, Solution, read_page, solve
from solver.bee.hints import clue
from solver.bee.play import Aim, Play, Status
from tests.solver.bee.pages import page_text
from tools.build.bee.scoring import HELD_OUT, read_puzzles
from tools.build.bee.unclued import LONG_SHOTS


class Ending(NamedTuple):
    has_every_word: bool
    told_queen_bee: bool
    rejected: int
    clueless: int
    hinted: int


def page_of(puzzle: Puzzle) -> Page:
    page = read_page(page_text(puzzle.hive, puzzle.words))
    assert page
    return page


def play_through(puzzle: Puzzle, solution: Solution) -> Ending:
    """Ask for each word's hints, try it in the game, and tell the bot what the game said."""
    play, long_shots, told = Play(solution), 0, False
    while len(play.found) < len(puzzle.words) and not told:
        if not (word := play.hint(Aim.PANGRAM) or play.hint(Aim.WORD)):
            break
        long_shots += word not in play.view.words
        if long_shots > LONG_SHOTS:
            break
        play.enter([word], Status.FOUND if word in puzzle.words else Status.REJECTED)
        told = play.progress.rank == "Queen Bee"
    has_all, clueless = len(play.found) == len(puzzle.words), sum(not clue(word) for word in play.words)
    return Ending(has_all, told, len(play.having(Status.REJECTED)), clueless, len(play.words))


def report_lists(name: str, lists: Sequence[tuple[Solution, Puzzle]]) -> None:
    right = sum(len(set(ours.words).intersection(puzzle.words)) for ours, puzzle in lists)
    f1 = 2 * right / sum(len(ours.words) + len(puzzle.words) for ours, puzzle in lists)
    whole = mean(set(ours.words) == set(puzzle.words) for ours, puzzle in lists)
    print(f"{name}: F1 {f1:.2%}, whole list right {whole:.1%}")


def report_pinning(puzzles: Sequence[Puzzle], lexicon: Lexicon) -> None:
    estimates = [(solve(puzzle.hive, lexicon), puzzle) for puzzle in puzzles]
    pinned, seconds = [], []
    for estimate, puzzle in estimates:
        page, start = page_of(puzzle), process_time()
        pinned.append((estimate.pinned(page), puzzle))
        seconds.append(process_time() - start)
    report_lists("No page", estimates)
    report_lists("Pinned ", pinned)
    print(f"Pinning takes {median(seconds) * 1e3:.1f} ms at the median, and {max(seconds) * 1e3:.0f} ms at most")


def report_play(name: str, endings: Sequence[Ending]) -> None:
    false = sum(end.told_queen_bee and not end.has_every_word for end in endings)
    clueless = sum(end.clueless for end in endings) / sum(end.hinted for end in endings)
    print(
        f"{name}: every word found in {mean(end.has_every_word for end in endings):.1%}, "
        f"told Queen Bee in {mean(end.told_queen_bee for end in endings):.1%}, falsely {false} times. "
        f"Median {median(end.rejected for end in endings):g} words rejected. {clueless:.1%} of words hinted had no clue"
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("puzzles", type=Path, help="a JSON Lines file in the shape of the NYT's feed")
    parser.add_argument("--pages", type=Path, help="a folder of real hints pages, to check that each is read")
    parser.add_argument("--earlier", action="store_true", help="use the 365 before the last 365, for trying changes")
    arguments = parser.parse_args()
    for path in sorted(arguments.pages.glob("*.txt")) if arguments.pages else ():
        page = read_page(path.read_text("utf-8"))
        print(f"{path.name}: {f'{sum(page.blocks[0].values())} words' if page else 'NOT READ'}")

    lexicon, puzzles = Lexicon.load(), read_puzzles(arguments.puzzles)
    puzzles = puzzles[-2 * HELD_OUT : -HELD_OUT] if arguments.earlier else puzzles[-HELD_OUT:]
    print(f"{len(puzzles)} puzzles from {puzzles[0].day} to {puzzles[-1].day}")
    report_pinning(puzzles, lexicon)
    games = [(puzzle, solve(puzzle.hive, lexicon)) for puzzle in puzzles]
    print(f"The list holds every word of {mean(set(one.words) <= set(ours.words) for one, ours in games):.1%}")
    print(f"The lexicon holds every word of {mean(all(map(ours.knows, one.words)) for one, ours in games):.1%}")
    endings = [play_through(one, ours) for one, ours in games]
    report_play(f"No page, up to {LONG_SHOTS} long shots", endings)
    endings = [play_through(one, ours.pinned(page_of(one))) for one, ours in games]
    report_play("With the page", endings)


if __name__ == "__main__":
    main()
