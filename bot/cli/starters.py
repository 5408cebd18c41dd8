"""wordhive starters."""

import time
from collections.abc import Iterable
from dataclasses import asdict
from itertools import islice
from math import inf
from pathlib import Path
from typing import Annotated, Literal

import typer
from rich.table import Table

from bot.cli.printing import Hard, Json, bold, file_option, show, show_json, table
from bot.features.wordle import starter_words
from bot.services.searches import RATING_SECONDS
from bot.text import read_words
from bot.ui.wording import capitals
from solver.errors import Mistake
from solver.wordle import Budget
from solver.wordle.letters import Group, Order, best_groups, letter_tables
from solver.wordle.openers import (
    Rating,
    Total,
    best_addition,
    best_play,
    best_plays,
    fewest_left,
    leaders,
    ordinary_play,
    parse_openers,
    percentile,
    rate,
)

Method = Literal["guesses", "answers", "letters"]

TOP = 10
_POOLS = {"Any legal words": False, "Everyday words": True}
_GUESSES = "Guesses: the mean over the 2,309 classic answers, with best play after the words."
_FOUND = "Each figure is proven, but a better pair or triple may exist: these are the best found."
_LEFT = "Left: the mean number of the 2,309 classic answers that still fit once the words are played."


def starters(
    method: Annotated[Method | None, typer.Option(help="List by guesses, answers left or letter score.")] = None,
    words: Annotated[
        str | None, typer.Option(help='Rate your own, like "earnt slick", or compare two, like "salet vs adieu".')
    ] = None,
    hard: Hard = False,
    size: Annotated[
        int | None, typer.Option(min=1, max=3, help="Words in a group. If not given, 1 by guesses and 2 by answers.")
    ] = None,
    order: Annotated[Order | None, typer.Option(help="By letters: rank by the first two words, or all three.")] = None,
    top: Annotated[int | None, typer.Option(min=1, help=f"How many groups to list. {TOP} if not given.")] = None,
    tables: Annotated[bool, typer.Option("--tables", help="By letters: give the letter and suffix values.")] = False,
    dictionary: Annotated[Path | None, file_option("By letters: use your own word list.")] = None,
    as_json: Json = False,
) -> None:
    """Say which Wordle opener to play, list the best, or rate your own."""
    by_letters = bool(method == "letters" or order or tables or dictionary)
    if by_letters and (method in ("guesses", "answers") or size or hard or words is not None):
        raise Mistake(
            "--order, --tables and --dictionary go with --method letters, and --size, --hard and --words with "
            "the other methods. Use one method at a time."
        )
    if words is not None:
        _own(words, hard, as_json)
    elif by_letters:
        own_words = read_words(dictionary) if dictionary else None
        if tables:
            _letter_tables(own_words, top or TOP, as_json)
        else:
            _letter_groups(best_groups(order or Order.PAIR, top or TOP, own_words), as_json)
    elif not (method or size or top):
        _overview(hard, as_json)
    elif method == "answers" and hard:
        raise Mistake("Hard mode makes no difference to the answers left. Use --method guesses, or leave out --hard.")
    elif method == "guesses" or hard:
        _fewest_guesses(size or 1, top or TOP, hard, as_json)
    else:
        _fewest_left(size or 2, top or TOP, as_json)


def _overview(hard: bool, as_json: bool) -> None:
    openers = {}
    for size in [1] if hard else starter_words.NOUNS:
        noun = starter_words.NOUNS[size]
        openers[f"Best everyday {noun}"] = leaders(size, hard=hard, everyday=True)[0]
        openers[f"Best {noun} of all"] = leaders(size, hard=hard)[0]
    if not hard:
        openers["Best by letter score"] = best_play(best_groups(Order.PAIR, 1)[0].words, Budget(inf, time.monotonic))
    if as_json:
        for label, opener in openers.items():
            show_json({"label": label, **asdict(rate(opener.words)), **_total_record(opener)})
    else:
        show(*map(bold, starter_words.advice(hard=hard)), "", _totals(openers.items()), "", _GUESSES)
        if not hard:
            show(_FOUND)


def _own(text: str, hard: bool, as_json: bool) -> None:
    sides = best_plays(parse_openers(text, hard=hard), Budget(RATING_SECONDS, time.monotonic), hard=hard)
    if as_json:
        show_json(*map(_rating_record, sides))
        return
    lines, sections = starter_words.assessed(sides)
    show(*map(bold, lines), "")
    for heading, figures in sections.items():
        show(f"[bold]{heading}[/]", bold(figures), "")
    for side in sides:
        show(f"{capitals(side.words)} leaves {rate(side.words).remaining:.3f} answers.")
    show(starter_words.sureness(sides))


def _fewest_guesses(size: int, top: int, hard: bool, as_json: bool) -> None:
    if as_json:
        show_json(*map(_total_record, leaders(size, hard=hard)[:top]))
        return
    for title, everyday in _POOLS.items():
        show(f"[bold]{title}[/]", _totals(enumerate(leaders(size, hard=hard, everyday=everyday)[:top], 1)), "")
    show(_GUESSES)
    if size > 1:
        show(_FOUND)


def _fewest_left(size: int, top: int, as_json: bool) -> None:
    if as_json:
        show_json(*map(asdict, fewest_left(size, everyday=False)[:top]))
        return
    for title, everyday in _POOLS.items():
        show(f"[bold]{title}[/]", _ratings(fewest_left(size, everyday=everyday)[:top]), "")
    show(_LEFT)


def _letter_groups(groups: list[Group], as_json: bool) -> None:
    if not groups:
        raise Mistake("No three words in that list have 15 different letters between them. Use a longer list.")
    if as_json:
        show_json(*map(asdict, groups))
        return
    rows = ((n, capitals(g.words), f"{g.pair_score:.5f}", f"{g.total_score:.5f}") for n, g in enumerate(groups, 1))
    show(table(("", "Words", "Pair", "Total"), rows), "", "Open with the first two, and keep the third in reserve.")


def _letter_tables(words: list[str] | None, top: int, as_json: bool) -> None:
    tables = letter_tables(words)
    if as_json:
        show_json(asdict(tables))
        return
    for title, values in {"Letters": tables.letters.items(), "Suffixes": islice(tables.suffixes.items(), top)}.items():
        show(f"[bold]{title}[/]", "  ".join(f"{key.upper()}\u00a0{value:.3f}" for key, value in values), "")
    show("A value is a count over the largest count.")


def _total_record(opener: Total) -> dict[str, object]:
    return {"words": opener.words, "guesses": opener.guesses, "proven": opener.proven}


def _rating_record(opener: Total) -> dict[str, object]:
    record = asdict(rate(opener.words)) | _total_record(opener)
    if len(opener.words) == 1:
        record["percentile"] = round(percentile(opener), 2)
    record["safe"] = not opener.lost
    record["ordinary"] = asdict(ordinary_play(opener.words))
    record["best_addition"] = asdict(best_addition(opener.words))
    return record


def _totals(openers: Iterable[tuple[object, Total]]) -> Table:
    rows = (
        (label, capitals(opener.words), f"{opener.guesses:.4f}", "proven" if opener.proven else "best found")
        for label, opener in openers
    )
    return table(("", "Words", "Guesses", ""), rows)


def _ratings(ratings: Iterable[Rating]) -> Table:
    rows = ((n, capitals(each.words), f"{each.remaining:.3f}", f"{each.bits:.3f}") for n, each in enumerate(ratings, 1))
    return table(("", "Words", "Left", "Bits"), rows)
