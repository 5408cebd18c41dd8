"""A sheet's header and rows, however a spreadsheet has saved them, and the limits on their size."""

import csv
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, field
from itertools import islice
from typing import TextIO

from bot.games import Refusal
from bot.readers.entry import BAD_ROW
from bot.readers.sheet import cells, headings
from solver.errors import Mistake

LONGEST_LINE = 20_000  # Characters: room for a delimiter after each of Excel's 16,384 columns.
MOST_ROWS = 2_000_000
SURE_HEADINGS = 3  # A line with so many that we know is a header, whatever else it holds.

_LONGEST_ROW = 200_000  # Quoted cells can hold line breaks, so a row may be many lines.
_HEADER_WITHIN = 50
_SAMPLE_ROWS = 200
_RUNS_ON = Refusal("", BAD_ROW, "A cell runs on too long. Look for a quotation mark that is not closed.")
_NO_SCORES = Refusal("", "no score", "The row has no score in it.")

Row = dict[str, str]  # One score and what goes with it, under the names of our own columns.


@dataclass(frozen=True, slots=True)
class Header:
    line: int  # Where it ends.
    delimiter: str
    headings: list[str]
    above: str  # Any title.
    sample: list[list[str]]  # The first rows under it.

    @property
    def known(self) -> int:
        return sum(map(headings.is_known, self.headings))


@dataclass(frozen=True, slots=True)
class Layout:
    """How a sheet's rows become ours. Columns are given by their places."""

    header: Header
    fields: dict[str, int]
    scores: dict[int, Row]  # Each column of scores, and what its heading says: the player, the game or the day.
    padded_times: bool  # Whether a spreadsheet took 1:39 for hours and minutes, and saved it as 1:39:00.
    given: Row = field(default_factory=dict)  # What no column says.
    notes: list[str] = field(default_factory=list)


def find_header(opening: str) -> Header | None:
    """The line that looks most like headings, under any title that was added above it."""
    lines = [line[:LONGEST_LINE] for line in opening.split("\n")]
    best, header = (0, 1), None
    for above in range(min(len(lines), _HEADER_WITHIN)):
        for delimiter in ",;\t|":
            reader = csv.reader(lines[above:], delimiter=delimiter, skipinitialspace=True)
            with suppress(csv.Error):
                found = _unwrap(next(reader), delimiter)
                if (likeness := _likeness(found)) > best:
                    end = above + reader.line_num
                    sample = [_unwrap(row, delimiter) for row in islice(reader, _SAMPLE_ROWS)]
                    best, header = likeness, Header(end, delimiter, found, " ".join(lines[:above]), sample)
    return header


def _likeness(row: list[str]) -> tuple[int, int]:
    """How many cells are headings that we know, and how many are not scores. A row of results has neither."""
    filled = [cell for cell in row if not cells.is_absent(cell)]
    known = sum(map(headings.is_known, set(filled)))
    worded = sum(not cells.is_score(cell) for cell in filled)
    has_results = any(len(cell) < 3 and cells.is_score(cell) for cell in filled)
    if len(filled) < 2 or (has_results and known < SURE_HEADINGS) or (not known and worded < len(filled)):
        return 0, 0
    return known, worded


def check_lines(text: TextIO, layout: Layout) -> None:
    """Refuse a sheet that is past the limits, in a quick pass before any row is read."""
    text.seek(0)
    count = scores = 0
    unfinished, padding = "", f" {layout.header.delimiter}"
    while piece := text.read(1 << 16):
        lines = (unfinished + piece).split("\n")
        if len(longest := max(lines, key=len)) > LONGEST_LINE:
            raise _too_long(count + lines.index(longest) + 1)
        unfinished = lines.pop()
        count += len(lines)
        scores += len(layout.scores) * sum(1 for line in lines if line.strip(padding))
        if max(count, scores) > MOST_ROWS:
            raise Mistake(f"That sheet has over {MOST_ROWS:,} rows or scores. Split it, and import each part.")


def _too_long(line: int) -> Mistake:
    return Mistake(f"Line {line:,} is over the limit of {LONGEST_LINE:,} characters. Shorten it, and import again.")


def read_rows(text: TextIO, layout: Layout) -> Iterator[tuple[str, Row | Refusal]]:
    """A row for each score, after the line or lines where it stands."""
    blank = dict.fromkeys(headings.COLUMNS, "") | layout.given
    used = [*layout.fields.values(), *layout.scores]
    width = max(used) + 1
    is_wide = any(layout.scores.values())
    for first, last, values in _records(text, layout.header):
        place = f"Line {first}" if first == last else f"Lines {first} to {last}"
        values.extend([""] * (width - len(values)))
        if not any(values) or (last > first and any("\n" in values[column] for column in used)):
            yield place, _RUNS_ON
            continue
        row = blank | {name: values[column] for name, column in layout.fields.items()}
        played = [column for column in layout.scores if not (is_wide and cells.is_absent(values[column]))]
        if not played:
            yield place, _NO_SCORES
        for column in played:
            under = f", under {layout.header.headings[column][:40]}" if is_wide else ""
            score = cells.unpadded(values[column]) if layout.padded_times else values[column]
            yield place + under, row | layout.scores[column] | {"score": score}


def _records(text: TextIO, header: Header) -> Iterator[tuple[int, int, list[str]]]:
    """The first line, last line and cells of each row that has anything in it. One that cannot be read has none."""
    text.seek(0)
    length = 0

    def lines() -> Iterator[str]:
        nonlocal length
        for line in islice(text, header.line, None):
            length += len(line)
            if length > _LONGEST_ROW:
                raise _too_long(first)
            yield line.removeprefix("\ufeff")

    reader = csv.reader(lines(), delimiter=header.delimiter, skipinitialspace=True)
    while True:
        first, length = header.line + reader.line_num + 1, 0
        try:
            values = next(reader)
            if not any(values) or not any(values := _unwrap(values, header.delimiter)):
                continue
        except StopIteration:
            return
        except csv.Error:
            values = []
        if values[:3] != header.headings[:3]:  # Files joined together repeat the header.
            yield first, header.line + reader.line_num, values


def _unwrap(values: list[str], delimiter: str) -> list[str]:
    """A row's cells. A spreadsheet that expected another delimiter saves the whole row as one quoted cell."""
    if len(values) == 1:
        values = next(csv.reader(values, delimiter=delimiter))
    return list(map(str.strip, values))
