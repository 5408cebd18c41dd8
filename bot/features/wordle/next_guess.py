"""The cards of /wordle next. A card's buttons carry its whole game, so nothing is stored."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import groupby
from typing import Any, NamedTuple

from discord import ButtonStyle, ui

from bot.features.wordle.drafts import Draft
from bot.ui.answer import explain
from bot.ui.reply import GREEN, Field, Form, Reply, button, card, key
from bot.ui.wording import count
from solver.errors import Mistake
from solver.wordle import TURNS, Advice, Odds, Turn, candidates, check_hard, parse_turns, squares
from solver.wordle.feedback import WIN
from solver.wordle.hard import ORDINALS
from solver.wordle.odds import Slip, likely_slip

FEW = 30  # Up to this many words are all listed.
LISTED = 10
_COLOURS = {"g": "green", "y": "yellow", "b": "grey"}


@dataclass(frozen=True, slots=True)
class GameSoFar:
    turns: tuple[Turn, ...]
    hard: bool
    left: int
    unlikely: bool = False  # Whether only words that are hardly ever answers fit.
    clash: Mistake | None = None  # Why no word fits.
    slip: Slip | None = None

    @property
    def won(self) -> bool:
        return bool(self.turns) and self.turns[-1].colours == WIN

    def key(self, action: str, *more: str) -> str:
        return key(action, int(self.hard), _spelled(self.turns), *more)


class Typed(NamedTuple):
    """A guess that was refused or undone, which the form opens with."""

    word: str = ""
    colours: str = ""

    def packed(self) -> list[str]:
        """As much as a custom id has room for."""
        return [re.sub(r"[:\s\ufe0f]", "", text)[:7] for text in self]


def read_game(guesses: str, odds: Odds, *, hard: bool) -> GameSoFar:
    turns = parse_turns(guesses, odds) if guesses else ()
    if hard:
        check_hard(turns)
    try:
        words = candidates(turns, odds)
    except Mistake as clash:
        return GameSoFar(turns, hard, left=0, clash=clash, slip=likely_slip(turns, odds))
    game = GameSoFar(turns, hard, len(words))
    if words[0] in odds.weights or game.won:
        return game
    return replace(game, unlikely=True, slip=likely_slip(turns, odds))


def position(
    game: GameSoFar, *, advice: Advice | None = None, typed: Typed | None = None, refusal: Mistake | None = None
) -> Reply:
    """How many words are left. The words themselves wait for a click."""
    lines = [f"⚠️ {explain(refusal)}"] if refusal else []
    lines += _doubts(game)
    if advice and game.unlikely:
        lines.append(f"If they are right, play **{advice.best.upper()}**.")
    elif advice:
        lines += _advice(advice, last_turn=len(game.turns) == TURNS - 1)
    lines += ["", *(f"{squares(turn.colours)} `{turn.word.upper()}`" for turn in game.turns)]

    notes = ["Hard mode."] if game.hard else []
    sections = {}
    if advice and game.left > 1:
        sections = _words_left(advice)
        notes.append("The chances are estimates.")
    controls = _controls(game, typed, advised=bool(advice), refused=bool(refusal))
    return card(_title(game), lines, GREEN, sections=sections, footer=" ".join(notes), controls=controls)


def guess_form(hard: str, turns: str, typed: Typed) -> Form:
    fields = [
        Field("word", "Your guess", "moist", value=typed.word),
        Field("colours", "Its colours: g green, y yellow, b grey", "bybgb", value=typed.colours),
    ]
    return Form("Add a guess", key("next.added", hard, turns), fields)


def _title(game: GameSoFar) -> str:
    if game.clash:
        return "No word fits"
    if game.won:
        return f"Solved in {len(game.turns)}"
    if len(game.turns) == TURNS:
        return "No guesses left"
    if game.unlikely:
        return "Only an unlikely word fits" if game.left == 1 else f"Only unlikely words fit: {game.left:,}"
    return f"{count(game.left, 'word')} left" if game.turns else "No guesses yet"


def _doubts(game: GameSoFar) -> list[str]:
    lines = []
    if slip := game.slip:
        word = game.turns[slip.row].word.upper()
        letter = word[slip.place]
        which = f"{ORDINALS[word[: slip.place].count(letter)]} " if word.count(letter) > 1 else ""
        lines.append(f"**Should the {which}{letter} in {word} be {_tile(slip)}?**")
    if game.clash:
        lines.append(explain(game.clash))
    elif game.unlikely:
        lines.append("Words this rare are hardly ever the answer, so check your colours.")
    return lines


def _tile(slip: Slip) -> str:
    return _COLOURS[slip.mended[slip.row].colours[slip.place]]


def _advice(advice: Advice, *, last_turn: bool) -> list[str]:
    best = advice.best.upper()
    if len(advice.candidates) == 1:
        return [f"**Play {best}.** It is the only likely word."]
    sure = "Proven best" if advice.proven else "Best found"
    if last_turn:
        return [f"**Play {best}.** {sure}: your last guess has a chance of {_percent(advice.chances[0])}."]
    lines = [f"**Play {best}.** {sure}: about {advice.expected:.1f} guesses to go, this one included."]
    if advice.best not in advice.candidates:
        lines.append("Not the answer, but the best test.")
    if not advice.safe:
        lines.append("A win isn't certain.")
    return lines


def _words_left(advice: Advice) -> dict[str, str]:
    """The words by their chances, so that a tie reads as one."""
    odds = list(zip(advice.candidates, advice.chances, strict=True))
    if len(odds) <= FEW:
        heading = "What it could be"
    else:
        tied = sum(chance == advice.chances[0] for chance in advice.chances)
        heading = f"{LISTED} of {tied:,} equally likely words" if tied > LISTED else "The likeliest"
        odds = odds[: min(tied, LISTED)]
    lines = []
    for chance, alike in groupby(odds, key=lambda pair: pair[1]):
        words = [word.upper() for word, _ in alike]
        lines.append(f"**{_percent(chance)}{' each' if len(words) > 1 else ''}:** {', '.join(words)}")
    return {heading: "\n".join(lines)}


def _controls(game: GameSoFar, typed: Typed | None, *, advised: bool, refused: bool) -> list[ui.Item[Any]]:
    steps: list[tuple[str, str]] = []
    if game.slip:
        steps.append((f"Yes, make it {_tile(game.slip)}", key("next.show", int(game.hard), _spelled(game.slip.mended))))
    if game.left and (game.won or len(game.turns) == TURNS):
        words = [turn.word for turn in game.turns]
        draft = Draft(" ".join(words), words[-1] if game.won else "", hard=game.hard or None)
        steps.append(("Review", draft.key("review.run" if game.won else "review.lost")))
    elif game.left:
        if game.turns and not advised and not refused:
            steps.append(("Show the best guess", game.key("next.best")))
        add = game.key("next.add", *(typed.packed() if typed else ()))
        steps.append(("Fix that guess" if refused else "Add a guess", add))
    if game.turns:
        steps.append(("Undo", game.key("next.undo")))
    first, *others = steps
    return [button(*first, ButtonStyle.primary), *(button(*other) for other in others)]


def _spelled(turns: Sequence[Turn]) -> str:
    return " ".join(f"{turn.word} {turn.colours}" for turn in turns)


def _percent(chance: float) -> str:
    return f"{chance:.0%}" if chance >= 0.01 else "<1%"
