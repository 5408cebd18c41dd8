"""wordhive see: what the bot reads in a screenshot."""

import json
from collections import Counter
from pathlib import Path
from typing import Annotated

import typer

from bot.cli.printing import Json
from bot.readers.screenshots import MAX_BYTES, read_board, read_card, read_hive, read_words
from solver.bee.hive import SIZE, Hive
from solver.bee.lexicon import Lexicon
from solver.errors import Mistake
from solver.wordle.feedback import WIN

NOTHING: dict[str, object] = {"kind": None, "sure": False}


def see(files: Annotated[list[Path], typer.Argument(exists=True, dir_okay=False)], as_json: Json = False) -> None:
    """Read screenshots: a Wordle board, a Spelling Bee hive or word list, or the official Wordle app's card."""
    refusals = []
    for path in files:
        try:
            with path.open("rb") as file:
                seen = _seen(file.read(MAX_BYTES + 1))
        except Mistake as mistake:
            seen = NOTHING
            refusals.append(f"{path}: {mistake}")
        facts = "; ".join(f"{key} {_in_words(value)}" for key, value in seen.items()) if seen["kind"] else "no game"
        typer.echo(json.dumps({"file": str(path), **seen}) if as_json else f"{path}: {facts}")
    if refusals:
        raise Mistake("\n".join(refusals))


def _seen(data: bytes) -> dict[str, object]:
    if board := read_board(data):
        return {"kind": "wordle", **vars(board)}
    if card := read_card(data):
        scores = [grid.count("/") + 1 if grid.endswith(WIN) else None for grid in card.grids]
        return {"kind": "app", **vars(card), "scores": scores, "sure": card.number is not None}
    if hive := read_hive(data):
        found = read_words(data, Lexicon.load().chances(Hive(hive.letters[0], hive.letters[1:])))
        return {"kind": "bee", **vars(hive), "found": found}
    # With no hive in view, it is a Bee's list if most of its words are spelt with the same seven letters.
    words = read_words(data, [word for shelf in Lexicon.load().shelves.values() for word in shelf.split()[::2]])
    letters = dict(Counter(letter for word in words for letter in sorted(set(word))).most_common(SIZE))
    found = [word for word in words if set(word) <= set(letters)]
    return NOTHING | {"kind": "bee", "letters": None, "found": found} if len(found) > len(words) / 2 > 1 else NOTHING


def _in_words(value: object) -> str:
    if isinstance(value, list | tuple):
        return " ".join(map(_in_words, value)) or "-"
    return "yes" if value is True else "no" if value is False else str(value or "-")
