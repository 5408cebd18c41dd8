"""What the commands share: some options, and printing for people or for scripts."""

import json
import re
from collections.abc import Iterable, Mapping, Sequence
from typing import Annotated

import typer
from rich.console import Console, RenderableType
from rich.table import Table

Json = Annotated[bool, typer.Option("--json", help="Print one JSON object a line, and nothing else.")]
Yes = Annotated[bool, typer.Option("--yes", help="Do not ask first.")]
Hard = Annotated[bool, typer.Option("--hard", help="Play by hard mode's rules.")]


def file_option(description: str) -> object:
    return typer.Option(metavar="FILE", exists=True, dir_okay=False, help=description)


def table(headings: Sequence[str], rows: Iterable[Sequence[object]]) -> Table:
    """A table whose first two columns (a label and words) are aligned left, and whose figures are aligned right."""
    laid_out = Table(box=None, pad_edge=False)
    for column, heading in enumerate(headings):
        laid_out.add_column(heading, justify="left" if column < 2 else "right")
    for row in rows:
        laid_out.add_row(*map(str, row))
    return laid_out


def bold(markdown: str) -> str:
    """Convert Discord's **bold** text to Rich's markup."""
    return re.sub(r"\*\*(.+?)\*\*", r"[bold]\1[/]", markdown)


def show(*parts: RenderableType) -> None:
    console = Console(highlight=False)
    for part in parts:
        console.print(part)


def show_json(*records: Mapping[str, object]) -> None:
    for record in records:
        typer.echo(json.dumps(record))
