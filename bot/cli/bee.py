"""wordhive bee: a Spelling Bee's answers, or hints in their place."""

from collections.abc import Iterable, Iterator
from dataclasses import asdict
from pathlib import Path
from typing import Annotated

import typer
from rich.console import RenderableType
from rich.table import Column, Table
from rich.text import Text

from bot.cli import learned
from bot.cli.printing import file_option, show, show_json
from bot.text import decode, read_words
from bot.ui.wording import capitals, count
from solver.bee import Archive, Hive, Lexicon, Page, Solution, parse_hive, read_page, solve
from solver.bee.hints import Grid, clue, grid, ladder, ring
from solver.bee.hive import SIZE, thresholds
from solver.errors import Mistake

MOST_PAGE_BYTES = 2**20


def bee(
    letters: Annotated[
        list[str] | None,
        typer.Argument(help="Seven letters, center first, like IFMDUHE. Give several for several puzzles."),
    ] = None,
    page: Annotated[Path | None, file_option("The NYT's hints page, as text.")] = None,
    hints: Annotated[
        int, typer.Option(min=0, metavar="N", help="Give the first N hints (of up to 6) to each pangram, not answers.")
    ] = 0,
    show_grid: Annotated[
        bool, typer.Option("--grid", help="Count the words by letter and length, not answers.")
    ] = False,
    show_ranks: Annotated[bool, typer.Option("--ranks", help="Give the score for each rank, not answers.")] = False,
    long_shots: Annotated[bool, typer.Option("--long-shots", help="List the unlikely words as well.")] = False,
    show_clues: Annotated[bool, typer.Option("--clues", help="Give a clue to each word, not answers.")] = False,
    dictionary: Annotated[Path | None, file_option("Use your own word list, and accept every word in it.")] = None,
    as_json: Annotated[bool, typer.Option("--json", help="Print a JSON object a puzzle, answers included.")] = False,
) -> None:
    """Solve a Spelling Bee, or get hints that spoil nothing."""
    pasted = _read_page(page) if page else None
    hives = _hives(letters or [], pasted)
    lexicon = Lexicon.of(read_words(dictionary)) if dictionary else Lexicon.load()
    archive = Archive() if dictionary else learned.bee_archive()
    for index, hive in enumerate(hives):
        solution = solve(hive, lexicon, archive)
        if pasted:
            solution.check_page(pasted)
            solution = solution.pinned(pasted)
        ladders = [ladder(pangram)[:hints] for pangram in solution.pangrams if hints]
        if as_json:
            record = _record(solution, ladders)
            if show_clues:
                record["clues"] = {word: text for word in solution.words + solution.long_shots if (text := clue(word))}
            show_json(record)
            continue
        parts = [_summary(solution, "from your dictionary" if dictionary else "an estimate")]
        parts += [_pairs([("Pangram", f"{n} of {len(ladders)}"), *seen]) for n, seen in enumerate(ladders, 1)]
        if show_grid and solution.word_count:
            parts += _grid(grid(solution))
        if show_ranks:
            parts.append(_pairs(thresholds(solution.points).items()))
        if show_clues and solution.words:
            parts.append(_clue_sheet(solution))
        if not (hints or show_grid or show_ranks or show_clues):
            parts += _answers(solution)
        if long_shots:
            parts.append(f"[bold]Long shots, likeliest first[/]\n{capitals(solution.long_shots) or 'None'}")
        for position, part in enumerate(parts):
            if index or position:
                show("")
            show(part)


def _read_page(path: Path) -> Page:
    if path.stat().st_size > MOST_PAGE_BYTES:
        raise Mistake(f"{path} is over 1 MB. Copy just the hints page's text into a file.")
    if page := read_page(decode(path.read_bytes())):
        return page
    raise Mistake(f"I see no hints page in {path}. Copy its text, from the letters to the end of the two-letter list.")


def _hives(arguments: list[str], page: Page | None) -> list[Hive]:
    """The shell splits `i f m d u h e` into seven arguments, which are still one puzzle."""
    if not arguments:
        if page and page.hive:
            return [page.hive]
        reason = "That page doesn't have the letters. " if page else ""
        raise Mistake(f"{reason}Give all seven letters, center first, as in: wordhive bee ifmduhe")
    is_one_puzzle = all(len(argument) < SIZE for argument in arguments)
    return [parse_hive(text) for text in ([" ".join(arguments)] if is_one_puzzle else arguments)]


def _record(solution: Solution, ladders: list[list[tuple[str, str]]]) -> dict[str, object]:
    return {
        "letters": solution.hive.letters,
        "words": solution.words,
        "pangrams": solution.pangrams,
        "long_shots": solution.long_shots,
        "points": solution.points,
        "genius": solution.genius,
        "official": solution.official and solution.official.isoformat(),
        "unnamed": [{"opening": slot.opening, "length": slot.length or None} for slot in solution.unnamed],
        "doubtful": solution.doubtful,
        "ranks": thresholds(solution.points),
        "grid": asdict(grid(solution)),
        "hints": [[{"label": label, "text": text} for label, text in seen] for seen in ladders],
    }


def _clue_sheet(solution: Solution) -> Table:
    """A table with each word's clue, sorted by first letter and then length, as the grid is."""
    rows = []
    for word in sorted(solution.words, key=lambda word: (word[0], len(word))):
        note = " (pangram)" if word in solution.pangrams else ""
        rows.append((f"{word[0].upper()} {len(word):>2}", (clue(word) or "No clue") + note))
    return _pairs(rows)


def _summary(solution: Solution, origin: str) -> RenderableType:
    hive = solution.hive
    if solution.official:
        origin = f"the official list of {solution.official}"
    elif solution.page:
        origin = "pinned by the hints page" if solution.page.totals else "pinned by part of the hints page"
    lines = [
        f"[bold black on yellow]\\[{hive.center.upper()}][/] [bold]{capitals(ring(solution))}[/]  [dim]{origin}[/]",
        f"{count(solution.word_count, 'word')}, {count(solution.points, 'point')}, "
        f"{count(solution.totals.pangrams, 'pangram')}. Genius at {solution.genius:,}.",
    ]
    if not solution.totals.pangrams:
        lines.append("[yellow]I know no pangram for these letters. Every real puzzle has one, so check them.[/]")
    elif solution.doubtful:
        lines.append("[yellow]The pangram is doubtful: the game may not accept it.[/]")
    lines += [f"[yellow]The page has a word that I can't name: {slot.name}.[/]" for slot in solution.unnamed]
    return "\n".join(lines)


def _answers(solution: Solution) -> Iterator[RenderableType]:
    if solution.pangrams:
        yield f"[bold]Pangrams[/]\n[yellow]{capitals(solution.pangrams)}[/]"
    if solution.words:
        lengths = sorted(set(map(len, solution.words)), reverse=True)
        yield _pairs((f"{n} letters", capitals(word for word in solution.words if len(word) == n)) for n in lengths)


def _grid(counts: Grid) -> Iterator[RenderableType]:
    headings, *rows = counts.table(total="All", zero="-")
    table = Table(*(Column(heading, justify="right") for heading in headings), box=None, pad_edge=False)
    for row in rows:
        table.add_row(*row, style="bold" if row is rows[-1] else None)
    yield table
    yield "\n".join(
        " ".join(f"{pair.upper()}-{count}" for pair, count in counts.pairs.items() if pair[0] == letter)
        for letter in counts.rows
    )
    yield f"{count(counts.perfect, 'perfect pangram')}." + " Bingo: every letter starts a word." * counts.bingo


def _pairs(rows: Iterable[tuple[str, object]]) -> Table:
    table = Table.grid(padding=(0, 2))
    table.add_column(style="bold", no_wrap=True)
    for label, value in rows:
        table.add_row(label, Text(str(value)))
    return table
