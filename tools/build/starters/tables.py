"""Writing the tables. data/wordle/README.md describes their columns."""

from collections.abc import Iterable

from solver.files import data_file
from solver.wordle.openers import Total, rate


def write(name: str, rows: Iterable[Iterable[object]]) -> None:
    lines = ("\t".join(map(str, row)) + "\n" for row in rows)
    data_file(f"wordle/{name}.tsv").write_text("".join(lines), "utf-8", newline="\n")


def write_totals(name: str, starts: Iterable[Total]) -> None:
    """Best first. Of two with the same total, the one that leaves fewer answers goes first."""

    def order(start: Total) -> tuple[object, ...]:
        return start.hard, len(start.words), start.total, rate(start.words).remaining, start.words

    def row(start: Total) -> tuple[object, ...]:
        mode, proof = "hard" if start.hard else "normal", "proven" if start.proven else "found"
        return " ".join(start.words), mode, start.total, start.lost, proof

    write(name, map(row, sorted(set(starts), key=order)))
