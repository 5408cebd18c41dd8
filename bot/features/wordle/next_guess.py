"""The cards of /wordle next. A card's buttons carry its whole game, so nothing is stored."""

import re
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from itertools import groupby
from typing import Any

from discord import ButtonStyle, ui

from bot.features.wordle.drafts import Draft
from bot.features.wordle.verdicts import percent, what_to_play
from bot.readers.screenshots import SeenBoard
from bot.ui.answer import explain
from bot.ui.reply import GREEN, Field, Form, Reply, button, card, key
from bot.ui.wording import count
from solver.errors import Mistake
from solver.wordle import TURNS, Advice, Odds, Turn, candidates, check_hard, parse_turns, squares
from solver.wordle.feedback import ORDINALS, WIN
from solver.wordle.odds import Slip, likely_slips

FEW = 30  # If at most this many words are left, the card lists them all.
LISTED = 10
MENDS = 3
_COLOURS = {"g": "green", "y": "yellow", "b": "grey"}


@dataclass(frozen=True, slots=True)
class GameSoFar:
    turns: tuple[Turn, ...]
    hard: bool
    left: int
    unlikely: bool = False  # Whether the only words that fit are ones that are hardly ever answers.
    clash: Mistake | None = None  # Why no word fits, or why the guesses break hard mode.
    slips: Sequence[Slip] = ()  # Tiles that may have been mistyped, the likeliest first.

    @property
    def won(self) -> bool:
        return bool(self.turns) and self.turns[-1].colours == WIN

    def key(self, action: str) -> str:
        return key(action, int(self.hard), _spelled(self.turns))


def read_game(guesses: str, odds: Odds, *, hard: bool) -> GameSoFar:
    turns = parse_turns(guesses, odds) if guesses else ()
    try:
        if hard:
            check_hard(turns)
        words = candidates(turns, odds)
    except Mistake as clash:
        return GameSoFar(turns, hard, left=0, clash=clash, slips=_mends(turns, odds, hard))
    game = GameSoFar(turns, hard, len(words))
    if words[0] in odds.weights or game.won:
        return game
    return replace(game, unlikely=True, slips=_mends(turns, odds, hard))


def _mends(turns: Sequence[Turn], odds: Odds, hard: bool) -> list[Slip]:
    """The likeliest one-tile corrections that make the game valid, under hard mode's rules too if it is on."""
    mends = []
    for slip in likely_slips(turns, odds):
        with suppress(Mistake):
            check_hard(slip.mended if hard else ())
            mends.append(slip)
    return mends[:MENDS]


def position(game: GameSoFar, advice: Advice | None = None) -> Reply:
    """The card that says how many words are left. It lists them only with `advice`, which takes a button press."""
    lines = _doubts(game) if game.turns else ["Add your first guess, or give /wordle next a screenshot of your board."]
    if advice and game.unlikely:
        lines.append(f"If they are right, play **{advice.everyday.upper()}**.")
    elif advice:
        lines += what_to_play(advice, last_turn=len(game.turns) == TURNS - 1)
    lines += ["", *(f"{squares(turn.colours)} `{turn.word.upper()}`" for turn in game.turns)]

    notes = ["Hard mode."] if game.hard else []
    sections = {}
    if advice and game.left > 1:
        sections = _words_left(advice)
        notes.append("The chances are estimates.")
    controls = _controls(game, advised=bool(advice))
    return card(_title(game), lines, GREEN, sections=sections, footer=" ".join(notes), controls=controls)


def guess_form(hard: str, turns: str) -> Form:
    fields = [Field("word", "Your guess", "moist"), Field("colours", "Its colours: g green, y yellow, b grey", "bybgb")]
    return Form("Add a guess", key("next.added", hard, turns), fields)


def edit_form(hard: str, guesses: str) -> Form:
    rows = re.sub(r"(\S+ \S+) ", r"\1\n", guesses)
    field = Field("guesses", "Word and colours: g green, y yellow, b grey", "crane bbygb", long=True, value=rows)
    return Form("Edit your guesses", key("next.edited", hard), [field])


def from_text(guesses: str, odds: Odds, *, hard: bool) -> Reply:
    """The card for typed guesses. If they cannot be parsed, the error and a button that opens them in a form."""
    try:
        return position(read_game(guesses, odds, hard=hard))
    except Mistake as mistake:
        plain = re.findall(r"[a-z._-]+", guesses.lower().translate(str.maketrans("🟩🟧🟨🟦⬛⬜", "ggyybb", "\ufe0f")))
        fix = key("next.edit", int(hard), " ".join(plain))[:100]
        return Reply(explain(mistake), controls=[button("Fix it", fix, ButtonStyle.primary)])


def from_picture(board: SeenBoard, odds: Odds, *, hard: bool) -> Reply:
    reply = from_text(_spelled(list(map(Turn, board.guesses, board.colours))), odds, hard=hard)
    if board.sure or not reply.embed:
        return reply
    return replace(reply, text="I'm not sure that I read that picture right. Check the rows, and press Edit if not.")


def _title(game: GameSoFar) -> str:
    if game.clash:
        return "Check your colours" if game.hard else "No word fits"
    if game.won:
        return f"Solved in {len(game.turns)}"
    if len(game.turns) == TURNS:
        return "No guesses left"
    if game.unlikely:
        return "Only an unlikely word fits" if game.left == 1 else f"Only unlikely words fit: {game.left:,}"
    return f"{count(game.left, 'word')} left" if game.turns else "No guesses yet"


def _doubts(game: GameSoFar) -> list[str]:
    lines = [f"**Should the {_letter(slip)} be {_tile(slip)}?**" for slip in game.slips[:1]]
    if game.slips and game.hard and game.clash:
        lines.append("These colours don't fit a game in hard mode. If they are right, ask again without hard mode.")
    elif game.clash:
        lines.append(explain(game.clash))
    elif game.unlikely:
        lines.append("Words this rare are hardly ever the answer, so check your colours.")
    return lines


def _letter(slip: Slip) -> str:
    word = slip.mended[slip.row].word.upper()
    letter = word[slip.place]
    which = f"{ORDINALS[word[: slip.place].count(letter)]} " if word.count(letter) > 1 else ""
    return f"{which}{letter} in {word}"


def _tile(slip: Slip) -> str:
    return _COLOURS[slip.mended[slip.row].colours[slip.place]]


def _words_left(advice: Advice) -> dict[str, str]:
    """The section that lists the words left. Words with the same chance share a line."""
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
        lines.append(f"**{percent(chance)}{' each' if len(words) > 1 else ''}:** {', '.join(words)}")
    return {heading: "\n".join(lines)}


def _controls(game: GameSoFar, *, advised: bool) -> list[ui.Item[Any]]:
    steps: list[tuple[str, str]] = []
    for slip in game.slips:
        label = f"No, the {_letter(slip)} is {_tile(slip)}" if steps else f"Yes, make it {_tile(slip)}"
        steps.append((label, key("next.show", int(game.hard), _spelled(slip.mended))))
    if game.left and (game.won or len(game.turns) == TURNS):
        words, rows = " ".join(turn.word for turn in game.turns), tuple(turn.colours for turn in game.turns)
        draft = Draft(words, hard=game.hard or None, rows=rows)
        steps.append(("Review", draft.key("review.run" if game.won else "review.lost")))
    elif game.left:
        if game.turns and not advised:
            steps.append(("Show the best guess", game.key("next.best")))
        steps.append(("Add a guess", game.key("next.add")))
    if game.turns:
        steps += [("Edit", game.key("next.edit")), ("Undo", game.key("next.undo"))]
    first, *others = steps
    return [button(*first, ButtonStyle.primary), *(button(*other) for other in others)]


def _spelled(turns: Sequence[Turn]) -> str:
    return " ".join(f"{turn.word} {turn.colours}" for turn in turns)
