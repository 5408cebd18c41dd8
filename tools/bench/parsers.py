"""Times the readers on chat and on hostile messages, and counts what a game taught from one share goes on to read.

python -m tools.bench.parsers [FORMATS]

FORMATS is a file in the form of tests/cases/taught.jsonl. With it, only those formats are counted: each is taught
from its `sample`, and passes if every one of its other shares, losses included, gives the right score.

Times are processor time, and the best of ten. Every hostile message has 4,000 characters and every game's keyword,
and every taught game has all seven wordings that a lesson can hold.
"""

import json
import sys
import time
from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from itertools import product
from pathlib import Path
from string import ascii_lowercase

from bot.games import FIRST_FIVE, GAMES, Catalogue, Game, Result
from bot.games.app import read_app_card, read_recap
from bot.games.calendar import nearest_date
from bot.games.lessons import MOST_ADDED, MOST_TAUGHT, Lesson, Lines, taught
from bot.games.scored import Numbering
from bot.games.teaching import learn
from bot.games.tokens import Kind, tokenise
from solver.errors import Mistake
from tests.cases import CASES_FOLDER
from tests.games.formats import FORMATS
from tests.games.shares import DAY, NOON

CHAT = "did anyone else find that one hard? I was stuck on it all through breakfast"
LONGEST = 4_000
OPENINGS = (
    "",
    "Wordle 2,015 3/6",
    "Connections\nPuzzle #1293\n",
    "Strands #1027\n",
    "Wordle\narchive",
    "/badges/games/mini.html?",
    "Your group is on a 5 day streak!\n3/6: @",
    "🌎 Dec 20, 2026 🌍",
    "Queens #964 0:41\n",
    "Ladder Up\nPuzzle #4\n",
    "Soupdle 679 4/6\n",
    "Zip 1\n0:01",
    "🌎 1 dec 26 🌍=1",
    "Minute Cryptic - 1 May ",
)
FILLERS = (
    " ",
    "\n ",
    "*",
    "1",
    "1 ",
    "1\n",
    "a\n",
    "a.",
    "🟩",
    "🟩🟩🟩🟩 ",
    "🔵",
    "” ",
    ":a",
    "<@1",
    "&d=",
    "\narchive",
)
SLOW_WORDINGS: tuple[Lines, ...] = (
    (("aa",), ("$",), ("$",) * 15 + ("zz",)),
    (("aa",), ("#",), ("#", "zz")),
    (("aa",), ("zz",), ("$",)),
    (("$",), ("$",), ("aa", "#", ".")),
    (("aa", "#", "$"),),
)
SLOW_FILLERS = ("1 1 1 1 1 1 1\n", "1\n", "1 ", "(1", "a ", "1(a)", "#1 a!", "=")


def seconds(work: Callable[[], object]) -> float:
    """Processor time, so that other work on the machine matters less."""
    start = time.process_time()
    work()
    return time.process_time() - start


def with_lessons(lessons: Sequence[Lesson]) -> Catalogue:
    """The built-in games and as many taught ones as a server can have, each with every wording that it can hold."""
    full = [replace(lesson, earlier=(lesson.lines,) * 2, added=(lesson,) * MOST_ADDED) for lesson in lessons]
    return GAMES.including(*(taught(full[n % len(full)], f"taught-{n}") for n in range(MOST_TAUGHT)))


def slow_lesson(lines: Lines, sample: Numbering | None, skip: int) -> Lesson:
    lesson = Lesson(title="Aa", name="aa", lines=lines, kind=Kind.NUMBER, slack=12, skip=skip, sample=sample)
    return replace(lesson, winning="🎯")  # So that every share's grid is read too.


def read_every_way(games: Catalogue, text: str) -> None:
    games.read(text, NOON)
    read_recap(text)
    read_app_card(text, "")


def slowest(games: Catalogue, texts: Sequence[str]) -> float:
    """In milliseconds. The three slowest are timed again, to leave out the garbage collector and other programs."""

    def once(text: str) -> float:
        nearest_date.cache_clear()
        tokenise.cache_clear()
        return seconds(partial(read_every_way, games, text[:LONGEST]))

    suspects = sorted(texts, key=lambda text: min(once(text), once(text)))[-3:]
    return 1000 * max(min(once(text) for _ in range(10)) for text in suspects)


def time_reading(name: str, games: Catalogue) -> None:
    chat = seconds(lambda: [games.read(CHAT, NOON) for _ in range(100_000)]) * 10
    keywords = " ".join(game.keyword for game in games.values()) + "\n"  # So that no game is skipped.
    texts = [keywords + opening + filler * LONGEST for opening in OPENINGS for filler in (*FILLERS, opening or "a")]
    texts.append("".join(f"maptap dec {n % 28 + 1} {2000 + n} final score: 1\n" for n in range(LONGEST)))
    print(f"{name}: chat {chat:.1f} µs; slowest of {len(texts)} hostile messages {slowest(games, texts):.1f} ms")


def time_slow_lessons() -> None:
    keywords = " ".join(game.keyword for game in GAMES.values()) + "\n"
    shares = ("aa\n" * 8, "".join(f"aa {n} dec {n} 1 1\n" for n in range(1, 9)), ("aa\n" + "1 " * 23 + "\n") * 8)
    texts = [keywords + opening + filler * LONGEST for opening in shares for filler in SLOW_FILLERS]
    texts.append(keywords + "".join(f"aa {n} 20\n" + ("🟩." * 10 + "\n") * 20 for n in range(1, 9)))
    lessons = [slow_lesson(*parts) for parts in product(SLOW_WORDINGS, (None, Numbering(1, DAY)), (0, 22))]
    worst = max(slowest(with_lessons([lesson]), texts) for lesson in lessons)
    print(f"{MOST_TAUGHT} copies of the slowest of {len(lessons)} hostile lessons: {worst:.1f} ms")
    names = [f"a{letter}a" for letter in ascii_lowercase[:MOST_TAUGHT]]
    apart = with_lessons([replace(slow_lesson(((name, "#", "$"),), None, 0), name=name) for name in names])
    dated = "".join(f"{name} {n // 12 + 1}/{n % 12 + 1} 1\n" for n, name in enumerate(names * 14))
    print(
        f"  {MOST_TAUGHT} games, each with many shares of different dates: {slowest(apart, [keywords + dated]):.1f} ms"
    )
    backtracking = slowest(with_lessons(lessons[:1]), ["aa\n" * 8 + "1 1 1 1 1 1 1\n" * 128])
    print(f"  A lesson of 15 scores in a row, on 8 lines of its name and 128 of numbers: {backtracking:.1f} ms")


def scores(game: Game, text: str) -> set[float | None]:
    return {share.score for share in Catalogue([game]).find(text, DAY) if isinstance(share, Result)}


def count_formats(path: Path) -> None:
    formats, missed = [json.loads(line) for line in path.read_bytes().splitlines()], []
    for case in formats:
        try:
            game = taught(learn(case["sample"], case["written"], DAY))
            read = [(scores(game, share["text"]), {share["score"]}) for share in case["shares"]]
        except Mistake:
            read = [(set(), {0})]
        if any(got != right for got, right in read):
            missed.append(case["game"] + (" (misread)" if any(got - right for got, right in read) else ""))
    print(f"Formats in {path.name} that read all their other shares: {len(formats) - len(missed)} of {len(formats)}")
    print("  Missed:", ", ".join(missed) or "none")


def main() -> None:
    if sys.argv[1:]:
        count_formats(Path(sys.argv[1]))
        return
    time_reading("The first five games", Catalogue(FIRST_FIVE))
    made_up = [learn(sample, score, DAY) for (sample, score, *_), *_ in FORMATS.values()]
    time_reading(f"All {len(GAMES)} built in, and {MOST_TAUGHT} taught", with_lessons(made_up))
    time_slow_lessons()
    count_formats(CASES_FOLDER / "taught.jsonl")


if __name__ == "__main__":
    main()
