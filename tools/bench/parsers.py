"""Times the readers on chat and on hostile messages, and counts what a game taught from one share goes on to read.

python -m tools.bench.parsers
"""

import time
from collections import Counter, defaultdict
from collections.abc import Callable
from functools import partial
from itertools import permutations

from bot.games import FIRST_FIVE, GAMES, Catalogue, Game, Result
from bot.games.app import read_playing, read_recap
from bot.games.lessons import MOST_TAUGHT, MOST_WORDINGS, taught
from bot.games.teaching import choices, learn
from solver.errors import Mistake
from tests.games.formats import FORMATS
from tests.games.shares import DAY, NOON, cases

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
# Their shares show the score only in emoji, or rank by something other than the number.
UNWRITTEN = ("connections", "strands", "bee", "quordle", "framed")


def seconds(work: Callable[[], object]) -> float:
    """Processor time, so that other work on the machine matters less."""
    start = time.process_time()
    work()
    return time.process_time() - start


def fullest_catalogue() -> Catalogue:
    lessons = [learn(sample, score, DAY) for (sample, score, *_), *_ in FORMATS.values()]
    lessons += lessons[: MOST_TAUGHT - len(lessons)]
    lessons = [lesson.model_copy(update={"earlier": (lesson.lines,) * (MOST_WORDINGS - 1)}) for lesson in lessons]
    return GAMES.including(*(taught(lesson, f"taught-{n}") for n, lesson in enumerate(lessons)))


def read_every_way(games: Catalogue, text: str) -> None:
    games.read(text, NOON)
    read_recap(text)
    read_playing(text)


def time_reading(name: str, games: Catalogue) -> None:
    chat = seconds(lambda: [games.read(CHAT, NOON) for _ in range(100_000)]) * 10
    # Every game's keyword, so that none is spared.
    keywords = " ".join(game.keyword for game in games.values()) + "\n"
    texts = [
        (keywords + opening + filler * LONGEST)[:LONGEST]
        for opening in OPENINGS
        for filler in (*FILLERS, opening or "a")
    ]
    # The best of three leaves out the garbage collector. Each differs, as the last message's tokens are cached.
    slowest = max(min(seconds(partial(read_every_way, games, text[:-cut])) for cut in (1, 2, 3)) for text in texts)
    print(f"{name}: chat {chat:.1f} µs; slowest of {len(texts)} hostile messages {slowest * 1000:.1f} ms")


def scores(game: Game, text: str) -> set[float | None]:
    return {share.score for share in Catalogue([game]).find(text, DAY) if isinstance(share, Result)}


def taught_like(game: Game, sample: str) -> Game | None:
    """The game as taught by an admin who picks the right number."""
    try:
        offered = [taught(choice.lesson) for choice in choices(sample, DAY)]
    except Mistake:
        return None
    return next((copy for copy in offered if scores(copy, sample) == scores(game, sample)), None)


def count_built_in() -> None:
    samples = defaultdict(list)
    for case in cases("games") + cases("shares"):
        for key in {expected["game"] for expected in case["expect"]}.difference(UNWRITTEN):
            samples[key].append(case["text"])
    right, wrong, total = Counter[str](), Counter[str](), Counter[str]()
    for key, texts in samples.items():
        # Wordle has dozens of cases, most with chat around them, so it is taught from the first alone.
        for sample in texts[:1] if key == "wordle" else texts:
            copy = taught_like(GAMES[key], sample)
            for text in texts:
                read, expected = scores(copy, text) if copy else set(), scores(GAMES[key], text)
                total[key] += 1
                right[key] += read == expected
                wrong[key] += not read <= expected
    whole = [key for key in total if right[key] == total[key]]
    print(f"Built-in games that, taught from one share, read all their shares: {len(whole)} of {len(total)}")
    for key in sorted(total.keys() - whole):
        print(f"  {key}: {right[key]} of {total[key]} read, {wrong[key]} misread")


def count_made_up() -> None:
    whole = 0
    for shares in FORMATS.values():
        pairs = permutations(shares, 2)
        whole += all(scores(taught(learn(one[0], one[1], DAY)), other[0]) == {other[2]} for one, other in pairs)
    print(f"Made-up games that do: {whole} of {len(FORMATS)}")


def count_unseen() -> None:
    whole = right = total = 0
    for case in cases("taught"):
        game = taught(learn(case["sample"], case["written"], DAY))
        read = [scores(game, share["text"]) == {share["score"]} for share in case["shares"]]
        whole, right, total = whole + all(read), right + sum(read), total + len(read)
    print(f"Games written without sight of the reader: {whole} of {len(cases('taught'))}; shares: {right} of {total}")


def main() -> None:
    time_reading("The first five games", Catalogue(FIRST_FIVE))
    time_reading(f"All {len(GAMES)} built in, and {MOST_TAUGHT} taught", fullest_catalogue())
    count_built_in()
    count_made_up()
    count_unseen()


if __name__ == "__main__":
    main()
