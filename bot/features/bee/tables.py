"""The grid of counts, as text that fits a phone."""

from itertools import groupby

from bot.ui.wording import block, count
from solver.bee import Grid

GRID_COLUMNS = 9  # Any more would wrap on a phone, so longer words share the last.


def grid_sections(table: Grid, title: str) -> dict[str, str]:
    if not table.words:
        return {title: "No words."}
    columns = [[n] for n in table.lengths[: GRID_COLUMNS - 1]]
    if rest := list(table.lengths[GRID_COLUMNS - 1 :]):
        columns.append(rest)
    counts = {
        letter.upper(): [sum(row.get(n, 0) for n in lengths) for lengths in columns]
        for letter, row in table.rows.items()
    }
    counts["Σ"] = [sum(column) for column in zip(*counts.values(), strict=True)]
    heading = " " + "".join(f"{ns[0]:>3}" + "+" * (len(ns) > 1) for ns in columns)
    rows = [letter + "".join(f"{n or '·':>3}" for n in row) + f"{sum(row):>4}" for letter, row in counts.items()]
    pairs = groupby(table.pairs.items(), lambda item: item[0][0])
    starts = [" · ".join(f"{pair.upper()}\xa0{n}" for pair, n in group) for _, group in pairs]
    lengths = block([heading.ljust(len(rows[0]) - 1) + "Σ", *rows])
    return {title: f"{_summary(table)}\n{lengths}", "By first two letters": "\n".join(starts)}


def _summary(table: Grid) -> str:
    perfect = f" ({table.perfect} perfect)" if table.perfect else ""
    return f"{count(table.words, 'word')}, {count(table.points, 'point')}, {count(table.pangrams, 'pangram')}{perfect}"
