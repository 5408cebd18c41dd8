"""wordhive starters, next and review."""

import json
import sys
import time
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import asdict
from enum import StrEnum
from itertools import chain, islice
from pathlib import Path
from typing import Annotated

import typer
from rich.console import Console, RenderableType
from rich.table import Table

from bot.cli import learned
from bot.cli.wordlist import read_words
from bot.features.wordle.searches import ADVICE_SECONDS, REVIEW_SECONDS
from bot.games import WORDLE
from bot.text import decode, encoding_of
from bot.ui.wording import capitals, count
from solver import wordle
from solver.errors import Mistake
from solver.wordle import Advice, Budget, Group, Order, Rating, Review, Step

LIKELIEST = 12
TOP = 10
_SCALE = "Left: the mean number of the 2,309 classic answers that still fit once the words are played."

Json = Annotated[bool, typer.Option("--json", help="Print one JSON object a line, and nothing else.")]
Hard = Annotated[bool, typer.Option("--hard", help="Play by hard mode's rules.")]
Classic = Annotated[bool, typer.Option("--classic", help="Allow only the 2,309 classic answers, all equally likely.")]


class Method(StrEnum):
    ANSWERS = "answers"
    LETTERS = "letters"


def starters(
    method: Annotated[Method | None, typer.Option(help="List by answers left, or by letter score.")] = None,
    words: Annotated[str | None, typer.Option(help='Rate your own one to three words, like "earnt slick".')] = None,
    size: Annotated[
        int | None, typer.Option(min=1, max=3, help="By answers: words in a group. 2 if not given.")
    ] = None,
    order: Annotated[Order | None, typer.Option(help="By letters: rank by the first two words, or all three.")] = None,
    top: Annotated[int | None, typer.Option(min=1, help=f"How many groups to list. {TOP} if not given.")] = None,
    tables: Annotated[bool, typer.Option("--tables", help="By letters: give the letter and suffix values.")] = False,
    dictionary: Annotated[Path | None, typer.Option(metavar="FILE", help="By letters: use your own word list.")] = None,
    as_json: Json = False,
) -> None:
    """List the best Wordle openers, or rate your own."""
    by_letters = bool(method == Method.LETTERS or order or tables or dictionary)
    by_answers = bool(method == Method.ANSWERS or size or words is not None)
    if by_letters and by_answers:
        raise Mistake(
            "--order, --tables and --dictionary go with --method letters, and --size and --words with "
            "--method answers. Use one method at a time."
        )
    if words is not None:
        _own_starter(wordle.parse_words(words), as_json)
    elif by_letters:
        own_words = read_words(dictionary) if dictionary else None
        if tables:
            _letter_tables(own_words, top or TOP, as_json)
        else:
            _letter_groups(wordle.best_groups(order or Order.PAIR, top or TOP, own_words), as_json)
    elif by_answers or top:
        _fewest_left(size or 2, top or TOP, as_json)
    else:
        _overview(as_json)


def next_guess(
    position: Annotated[
        list[str],
        typer.Argument(
            help='Guesses with their colours (g green, y yellow, b grey), like "least:bbgbb pudgy:gbbbb". '
            "Give - to read a position a line from standard input."
        ),
    ],
    classic: Classic = False,
    hard: Hard = False,
    seconds: Annotated[
        float, typer.Option(min=0, help="How long to search each position for a proof.")
    ] = ADVICE_SECONDS,
    as_json: Json = False,
) -> None:
    """Find the words left in a Wordle, and the best next guess."""
    odds = wordle.classic_odds() if classic else wordle.current_odds(learned.wordle_answers())

    def answer(text: str) -> None:
        turns = wordle.parse_turns(text, odds) if text else ()
        advice = wordle.advise(turns, odds, Budget(seconds, time.monotonic), hard=hard)
        if as_json:
            _print_json(_advice_record(text, advice))
        else:
            _print(*(f"{turn.word.upper()} {wordle.squares(turn.colours)}" for turn in turns), _advice(advice))

    if position != ["-"]:
        answer(" ".join(position))
        return
    failures = 0
    for number, line in enumerate(_input_lines(), 1):
        if text := line.strip():
            try:
                answer(text)
            except Mistake as mistake:
                failures += 1
                typer.echo(f"Line {number}: {mistake}", err=True)
                if as_json:  # So that a script can still pair each answer with its line.
                    _print_json({"position": text, "error": str(mistake)})
    if failures:
        raise Mistake(f"{failures} of the positions could not be used. The rest were answered.")


def review(
    guesses: Annotated[
        list[str], typer.Argument(help='Your guesses, ending with the answer, like "crane moist shout".')
    ],
    answer: Annotated[str | None, typer.Option(metavar="WORD", help="The answer, if you lost.")] = None,
    hard: Hard = False,
    classic: Classic = False,
    puzzle: Annotated[
        int | None, typer.Option(min=0, max=99_999, help="The puzzle's number, so that no later answer is used.")
    ] = None,
    as_json: Json = False,
) -> None:
    """Go through a finished Wordle, and see what skill and luck each did."""
    used = {} if classic else learned.wordle_answers()
    known = wordle.current_odds(used)
    words = wordle.parse_words(" ".join(guesses), known)
    solution = words[-1] if answer is None else answer.strip().lower()
    turns = wordle.played(words, solution, known)
    day = None if puzzle is None else WORDLE.day(puzzle)
    odds = wordle.classic_odds() if classic else wordle.odds_before(used, day, solution)
    result = wordle.review(turns, solution, odds, Budget(REVIEW_SECONDS, time.monotonic), hard=hard)
    if as_json:
        _print_json(asdict(result))
    else:
        _print(_steps(result.steps), "", _verdict(result))


def _input_lines() -> Iterator[str]:
    """Standard input, a line at a time as it comes. PowerShell's redirection writes UTF-16."""
    first = sys.stdin.buffer.readline()
    if encoding_of(first).startswith("utf-16"):
        return iter(decode(first + sys.stdin.buffer.read()).split("\n"))
    return (line.decode("utf-8-sig", "replace") for line in chain([first], sys.stdin.buffer))


def _overview(as_json: bool) -> None:
    ratings = {}
    for size, name in enumerate(("word", "pair", "triple"), 1):
        ratings[f"Best everyday {name}"] = wordle.best_starters(size, everyday=True)[0]
        ratings[f"Best {name} of all"] = wordle.best_starters(size, everyday=False)[0]
    ratings["Best by letter score"] = wordle.rate(wordle.best_groups(Order.PAIR, 1)[0].words)
    if as_json:
        _print_json(*({"label": label, **asdict(rating)} for label, rating in ratings.items()))
    else:
        _print(_ratings(ratings.items()), "", _SCALE)


def _own_starter(words: tuple[str, ...], as_json: bool) -> None:
    rating, addition = wordle.rate(words), wordle.best_addition(words)
    if as_json:
        _print_json({**asdict(rating), "best_addition": asdict(addition)})
        return
    ratings = {
        "Yours": rating,
        "Best everyday": wordle.best_starters(len(words), everyday=True)[0],
        "Best of all": wordle.best_starters(len(words), everyday=False)[0],
        "Yours, with the best word to add": addition,
    }
    _print(_ratings(ratings.items()), "", _SCALE)


def _fewest_left(size: int, top: int, as_json: bool) -> None:
    outright, everyday = (wordle.best_starters(size, everyday=each)[:top] for each in (False, True))
    if as_json:
        _print_json(*map(asdict, outright))
        return
    for title, ratings in {"Any legal words": outright, "Everyday words": everyday}.items():
        _print(f"[bold]{title}[/]", _ratings(enumerate(ratings, 1)), "")
    _print(_SCALE)


def _letter_groups(groups: list[Group], as_json: bool) -> None:
    if not groups:
        raise Mistake("No three words in that list have 15 different letters between them. Use a longer list.")
    if as_json:
        _print_json(*map(asdict, groups))
        return
    rows = ((n, capitals(g.words), f"{g.pair_score:.5f}", f"{g.total_score:.5f}") for n, g in enumerate(groups, 1))
    _print(_table(("", "Words", "Pair", "Total"), rows), "", "Open with the first two, and keep the third in reserve.")


def _letter_tables(words: list[str] | None, top: int, as_json: bool) -> None:
    tables = wordle.letter_tables(words)
    if as_json:
        _print_json(asdict(tables))
        return
    for title, values in {"Letters": tables.letters.items(), "Suffixes": islice(tables.suffixes.items(), top)}.items():
        _print(f"[bold]{title}[/]", "  ".join(f"{key.upper()}\u00a0{value:.3f}" for key, value in values), "")
    _print("A value is a count over the largest count.")


def _advice_record(position: str, advice: Advice) -> dict[str, object]:
    return {
        "position": position,
        "candidates": len(advice.candidates),
        "best": advice.best,
        "expected": advice.expected,
        "proven": advice.proven,
        "safe": advice.safe,
        "likeliest": dict(islice(zip(advice.candidates, advice.chances, strict=True), LIKELIEST)),
    }


def _advice(advice: Advice) -> str:
    left = len(advice.candidates)
    likeliest = islice(zip(advice.candidates, advice.chances, strict=True), LIKELIEST)
    listed = ", ".join(f"{word.upper()} {chance:.1%}" for word, chance in likeliest)
    return (
        f"Play [bold]{advice.best.upper()}[/] ({'proven best' if advice.proven else 'best found'}). "
        f"Guesses to go, on average: {advice.expected:.2f}.{'' if advice.safe else ' A win is not certain.'}\n"
        f"{count(left, 'word')} left: {listed}{', …' if left > LIKELIEST else ''}\n"
    )


def _steps(steps: Sequence[Step]) -> Table:
    rows = (
        (
            wordle.squares(step.colours),
            step.word.upper() + " (risked a loss)" * step.risky,
            f"{step.before:,} → {step.after:,}" if step.after else f"{step.before:,}",
            (step.best or "-").upper(),
            f"{step.inaccuracy:.2f}" if step.best else "-",
            f"{step.luck:+z.2f}",
        )
        for step in steps
    )
    return _table(("", "Guess", "Words left", "Best", "Inaccuracy", "Luck"), rows)


def _verdict(result: Review) -> str:
    outcome = f"Solved in {len(result.steps)}"
    if not result.solved:
        outcome = f"Missed {result.answer.upper()}, with {result.remaining:.2f} more guesses to go"
    return (
        f"[bold]{outcome}.[/] Par for your opener is {result.par:.2f}. Inaccuracy cost {result.inaccuracy:.2f} "
        f"guesses, and luck {'saved' if result.luck >= 0 else 'cost'} {abs(result.luck):.2f}.\n"
        + ("Every figure is proven." if result.proven else "Some figures are the best found in the time, not proven.")
    )


def _ratings(ratings: Iterable[tuple[object, Rating]]) -> Table:
    rows = ((label, capitals(each.words), f"{each.remaining:.3f}", f"{each.bits:.3f}") for label, each in ratings)
    return _table(("", "Words", "Left", "Bits"), rows)


def _table(headings: Sequence[str], rows: Iterable[Sequence[object]]) -> Table:
    """A label, words, and then figures, which line up on the right."""
    table = Table(box=None, pad_edge=False)
    for column, heading in enumerate(headings):
        table.add_column(heading, justify="left" if column < 2 else "right")
    for row in rows:
        table.add_row(*map(str, row))
    return table


def _print(*parts: RenderableType) -> None:
    console = Console(highlight=False)
    for part in parts:
        console.print(part)


def _print_json(*records: dict[str, object]) -> None:
    for record in records:
        typer.echo(json.dumps(record))
