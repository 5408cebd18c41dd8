"""Help that spoils no answer: a word's hints in order (its ladder), the grid of counts, and a safe letter order."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from functools import cache
from itertools import groupby, permutations
from operator import sub

from solver.bee.hive import SIZE
from solver.bee.page import Slot
from solver.bee.solution import Solution, totals_of
from solver.files import data_file

BOOK_FOLDER = "bee/book"
HIDDEN = 2  # Hints always leave at least this many of a word's letters hidden. One would be too easy to guess.


def ladder(word: str) -> list[tuple[str, str]]:
    """A word's hints as (label, text), in the order given. Pangrams begin with the length, others with the clue."""
    is_pangram = len(set(word)) == SIZE
    is_perfect = is_pangram and len(word) == SIZE  # The length hint then implies that no letter repeats.
    opening = min(max(2, (len(word) - 1) // 2), 4)
    ending = min(len(word) - opening - HIDDEN, 3)
    texts = {
        "Length": f"{len(word)} letters",
        "First letter": _outline(word, 1, 0),
        "Repeats": None if is_perfect else _repeats(word),
        "Clue": clue(word),
        "Opening": _outline(word, opening, 0),
        "Ending": _outline(word, opening, ending) if ending else None,
    }
    hints = [(label, text) for label, text in texts.items() if text]
    return hints if is_pangram else sorted(hints, key=lambda hint: hint[0] != "Clue")


def clue(word: str) -> str | None:
    """A word's clue from data/bee/book. A word such as CATS that has no clue of its own uses the clue for CAT."""
    for ending in "", "s", "es":
        if word.endswith(ending):
            line = _book_page(word[0]).partition(f"\n{word.removesuffix(ending)}\t")[2].partition("\n")[0]
            if written := line.partition("\t")[2]:
                return f"{written} (then add {ending.upper()})" if ending else written
    return None


@cache
def _book_page(letter: str) -> str:
    """One letter's clue file (see data/README.md). As text it needs no parsing, and a sixth of a dict's memory."""
    return "\n" + data_file(f"{BOOK_FOLDER}/{letter}.tsv").read_text(encoding="utf-8")


def _outline(word: str, opening: int, ending: int) -> str:
    gap = len(word) - opening - ending
    return " ".join(word[:opening] + "·" * gap + word[opening + gap :]).upper()


def _repeats(word: str) -> str:
    # List the letters alphabetically, because their order in the word would be an extra hint.
    counts = Counter(sorted(word.upper()))
    repeats = [f"{letter} {'twice' if n == 2 else f'{n} times'}" for letter, n in counts.items() if n > 1]
    return ", ".join(repeats) or "No letter repeats"


@dataclass(frozen=True, slots=True)
class Grid:
    """Counts in the style of the hints page. Keys are sorted, and counts of zero are left out."""

    words: int
    points: int
    pangrams: int
    perfect: int  # Pangrams that use each letter once.
    bingo: bool  # Every letter starts a word.
    lengths: tuple[int, ...]
    rows: dict[str, dict[int, int]]
    pairs: dict[str, int]

    def table(self, total: str, zero: str) -> list[list[str]]:
        """A row for each first letter and a column for each length, with their headings and sums."""
        rows = {letter.upper(): [row.get(n, 0) for n in self.lengths] for letter, row in self.rows.items()}
        rows[total] = [sum(column) for column in zip(*rows.values(), strict=True)]
        body = [[label, *(str(n or zero) for n in row), str(sum(row))] for label, row in rows.items()]
        return [["", *map(str, self.lengths), total], *body]


def grid(solution: Solution, found: Iterable[str] = ()) -> Grid:
    """The grid of the words that are still to find."""
    done = set(found).intersection(solution.counted)
    left = [Slot(word[:2], len(word)) for word in solution.counted if word not in done] + list(solution.unnamed)
    cells = sorted((slot.opening[0], slot.length) for slot in left if slot.length)
    rows = {letter: dict(Counter(n for _, n in row)) for letter, row in groupby(cells, lambda cell: cell[0])}
    points, pangrams, perfect = map(sub, solution.totals, totals_of(solution.hive, done))
    return Grid(
        words=len(left),
        points=max(points, 0),
        pangrams=max(pangrams, 0),
        perfect=max(perfect, 0),
        bingo=len(rows) == SIZE,
        lengths=tuple(sorted({length for _, length in cells})),
        rows=rows,
        pairs=dict(Counter(sorted(slot.opening for slot in left if len(slot.opening) == 2))),
    )


def ring(solution: Solution) -> str:
    """An order for the six outer letters that gives no pangram away.

    It is alphabetical if that is safe. A D I L O Y is not: read backward around an H, it is HOLIDAY.
    """
    spells, suggests = _risk(solution, 4), _risk(solution, 3)
    if not spells(solution.hive.outer):
        return solution.hive.outer
    orders = map("".join, permutations(solution.hive.outer))
    return min(orders, key=lambda order: (spells(order), suggests(order)))


def _risk(solution: Solution, length: int) -> Callable[[str], float]:
    """A function that sums the chances of the pangrams that share a `length`-letter run with a ring, either way."""
    hive = solution.hive
    chances: defaultdict[str, float] = defaultdict(float)
    for pangram in filter(hive.is_pangram, solution.chances):
        spelled = "".join(dict.fromkeys(pangram.replace(hive.center, "")))
        for run in _runs(spelled, length):
            chances[run] += solution.chances[pangram]
            chances[run[::-1]] += solution.chances[pangram]
    return lambda order: sum(chances[run] for run in _runs(order + order[: length - 1], length))


def _runs(letters: str, length: int) -> list[str]:
    return [letters[start : start + length] for start in range(len(letters) - length + 1)]
