"""wordhive next and review."""

import codecs
import sys
import time
from collections.abc import Iterator, Sequence
from dataclasses import asdict
from itertools import chain, islice
from typing import Annotated

import typer

from bot.cli import learned
from bot.cli.printing import Hard, Json, bold, show, show_json
from bot.features.wordle.verdicts import Summary, comment, explanation, key_moment, totals, what_to_play
from bot.games import WORDLE
from bot.services.searches import ADVICE_SECONDS, REVIEW_SECONDS
from bot.text import encoding_of
from bot.ui.wording import count
from solver import wordle
from solver.errors import Mistake
from solver.wordle import Advice, Budget, Odds, Turn
from solver.wordle.odds import likely_slips

LIKELIEST = 12

Classic = Annotated[bool, typer.Option("--classic", help="Allow only the 2,309 classic answers, all equally likely.")]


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
            show_json(_advice_record(text, advice))
        else:
            show(*_advice(turns, advice, odds))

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
                    show_json({"position": text, "error": str(mistake)})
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
        show_json(asdict(result))
    else:
        show(f"[bold]{Summary.of(result).verdict()}[/] {key_moment(result)}", "", bold(explanation(result)), "")
        for number, step in enumerate(result.steps):
            show(f"{wordle.squares(step.colours)} {step.word.upper()} {comment(result, number)}")
        outcome = f"Solved in {len(result.steps)}" if result.solved else f"Missed {result.answer.upper()}"
        show("", f"{outcome}. {totals(result)}")


def _input_lines() -> Iterator[str]:
    """Standard input, a line at a time as it comes. PowerShell's redirection writes UTF-16."""
    first = sys.stdin.buffer.readline()
    return codecs.iterdecode(chain([first], sys.stdin.buffer), encoding_of(first.removesuffix(b"\n")), "replace")


def _advice_record(position: str, advice: Advice) -> dict[str, object]:
    return {
        "position": position,
        "candidates": len(advice.candidates),
        "best": advice.best,
        "expected": advice.expected,
        "everyday": advice.everyday,
        "proven": advice.proven,
        "safe": advice.safe,
        "likeliest": _likeliest(advice),
    }


def _advice(turns: Sequence[Turn], advice: Advice, odds: Odds) -> Iterator[str]:
    yield from (f"{wordle.squares(turn.colours)} {turn.word.upper()}" for turn in turns)
    if advice.candidates[0] not in odds.weights:
        slip = next(iter(likely_slips(turns, odds)), None)
        tile = f", most of all tile {slip.place + 1} of {turns[slip.row].word.upper()}" if slip else ""
        yield f"Only unlikely words fit. Check your colours{tile}."
    yield from map(bold, what_to_play(advice, last_turn=len(turns) == wordle.TURNS - 1))
    listed = ", ".join(f"{word.upper()} {chance:.1%}" for word, chance in _likeliest(advice).items())
    yield f"{count(len(advice.candidates), 'word')} left: {listed}{', …' * (len(advice.candidates) > LIKELIEST)}\n"


def _likeliest(advice: Advice) -> dict[str, float]:
    return dict(islice(zip(advice.candidates, advice.chances, strict=True), LIKELIEST))
