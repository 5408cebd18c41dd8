"""Splitting a sheet's text into headings and rows, whatever its delimiter, and limiting its size."""

import csv
from collections import Counter, deque
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from itertools import islice, takewhile

from bot.readers.entry import Text
from bot.readers.sheet import cells, columns
from solver.errors import Mistake

LONGEST_LINE = 20_000  # In characters. This allows a delimiter after each of Excel's 16,384 columns.
MOST_ROWS = 2_000_000

_FIRST_LINES = 100
_MOST_LINES_IN_A_ROW = 20


@dataclass(frozen=True, slots=True)
class Sheet:
    """A sheet's format, as detected from its first lines."""

    delimiter: str
    width: int  # How many cells a row usually has.
    header_line: int  # 0 if there are no headings.
    headings: list[str]
    above: list[list[str]]  # The rows above the headings, such as a title.
    sample: list[list[str]]


def find_sheet(opening: str) -> Sheet | None:
    """Detect a sheet's delimiter and headings from its first lines. Returns None if no line has two cells."""
    lines = [line[:LONGEST_LINE] for line in opening.split("\n")[:_FIRST_LINES]]
    # The comma is listed last so that it loses ties, because commas also appear inside numbers and dates.
    widths = {mark: [n for line in lines if (n := len(_split(line, mark))) > 1] for mark in "\t;|,"}
    delimiter = max(widths, key=lambda mark: len(widths[mark]))
    if not widths[delimiter]:
        return None
    [(width, _)] = Counter(widths[delimiter]).most_common(1)
    rows = dict(read_rows(lines, delimiter, width))
    header = _header_line(rows)
    headings, above = rows.get(header, []), [row for line, row in rows.items() if line < header]
    below = (row for line, row in rows.items() if line > header and row != headings)
    # End the sample at a second row of headings, since the columns below that row may be in another order.
    sample = takewhile(lambda row: has_score(row) or not set(row) & set(headings) - {""}, below)
    return Sheet(delimiter, width, header, headings, above, list(sample))


def _header_line(rows: dict[int, list[str]]) -> int:
    """The header's line number, or 0: the row above the scores with the most known headings, then the most cells."""
    best, found = (0, 1), 0
    for line, row in rows.items():
        filled = [cell for cell in row if not cells.is_absent(cell)]
        if has_score(row) and (found or len(filled) > 2):  # Two cells may be a title, such as "Season, 3".
            break
        likeness = (sum(map(columns.is_known, filled)), len(filled))
        if len(filled) > 1 and likeness > best and not has_score(row) and not cells.is_day(row[0]):
            best, found = likeness, line
    return found


def has_score(row: list[str]) -> bool:
    """Whether a row has a score. Dates and puzzle numbers are not counted, since they can also be headings."""
    return any(cells.is_score(cell) and not cells.is_day(cell) for cell in row)


def read_lines(text: Text) -> Iterator[str]:
    count, unfinished = 0, ""
    for piece in text():
        lines = (unfinished + piece).replace("\ufeff", "").split("\n")
        if len(longest := max(lines, key=len)) > LONGEST_LINE:
            line = count + lines.index(longest) + 1
            raise Mistake(f"Line {line:,} is over the limit of {LONGEST_LINE:,} characters. Shorten it and try again.")
        unfinished = lines.pop()
        count += len(lines)
        yield from lines
    yield unfinished


def check_limits(text: Text, scores_in_a_row: int) -> None:
    """Refuse a sheet that is too long, in a quick pass before any row is read."""
    scores = 0
    for count, line in enumerate(read_lines(text)):
        scores += scores_in_a_row if line.strip(" \t;|,") else 0
        if count > MOST_ROWS or scores > MOST_ROWS:
            raise Mistake(f"That sheet has over {MOST_ROWS:,} rows or scores. Split it, and import each part.")


def read_rows(lines: Iterable[str], delimiter: str, width: int) -> Iterator[tuple[int, list[str]]]:
    """Yield the starting line number and the cells of each row that is not empty."""
    numbered, ahead = enumerate(lines, 1), deque[tuple[int, str]]()
    while item := ahead.popleft() if ahead else next(numbered, None):
        number, line = item
        row = _split(line, delimiter)
        if row[-1].endswith("\n"):
            ahead += islice(numbered, _MOST_LINES_IN_A_ROW - len(ahead))
            # An unclosed quotation mark that starts no multi-line cell is a ditto mark or a typo, so drop it.
            row = _continued(line, ahead, delimiter, width) or [*row[:-1], *row[-1].split(delimiter)]
        if any(row := list(map(str.strip, row))):
            yield number, row


def _continued(text: str, ahead: deque[tuple[int, str]], delimiter: str, width: int) -> list[str]:
    """Parse a row whose quoted cell spans lines. Returns [] if the quote never closes, or would swallow another row."""
    for used, (_, line) in enumerate(ahead, 1):
        is_row = delimiter in line and any(cells.is_score(cell.strip(' "')) for cell in line.split(delimiter))
        if is_row and text.count(delimiter) >= width - 1:
            break
        text = f"{text}\n{line}"[: 5 * LONGEST_LINE]
        if not (row := _split(text, delimiter))[-1].endswith("\n"):
            for _ in range(used):
                ahead.popleft()
            return row
    return []


def _split(line: str, delimiter: str) -> list[str]:
    """A line's cells. The last ends in a line break if its quotation mark is still open."""
    if '"' not in line:
        return line.split(delimiter)
    row = next(csv.reader([f"{line}\n"], delimiter=delimiter, skipinitialspace=True))
    # A spreadsheet that expected another delimiter saves the whole row as one quoted cell.
    return next(csv.reader(row, delimiter=delimiter)) or [""] if len(row) == 1 and "\n" not in row[0] else row
