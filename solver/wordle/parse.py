"""Guesses and colours as people type them."""

import re
from collections.abc import Sequence

from solver.errors import Mistake
from solver.wordle.feedback import WIN, Turn, colours
from solver.wordle.odds import Odds
from solver.wordle.words import LENGTH, TURNS, is_word_shaped, legal_words

_EXAMPLE = "crane bbygb"
_KEY = "g for green, y for yellow and b for grey"
# The orange and blue squares are the game's high-contrast green and yellow. Phones turn ... into … and -- into —.
_TILES = str.maketrans(
    dict.fromkeys("🟩🟧", "g")
    | dict.fromkeys("🟨🟦", "y")
    | dict.fromkeys("⬛⬜◼◻.·-_x", "b")
    | {"…": "bbb", "—": "bb"}
)
_SQUARES = "🟩🟧🟨🟦⬛⬜◼◻"
_INVISIBLE = re.compile("[\ufe0e\ufe0f\u200b\ufeff]")
_BETWEEN = re.compile(r"""[\s,;:=/|>+"'`]+""")
# A phone puts a space after each emoji that it suggests.
_ROW_OF_SQUARES = re.compile(rf"[{_SQUARES}](?: *[{_SQUARES}])*")
_SPACED_COLOURS = re.compile(r"(?<![a-z])[gyb](?: +[gyb]){4}(?![a-z])")
_JOINED = re.compile(r"(?<![a-z])([a-z]{5})-?([gybx._-]{5})(?![a-z._-])")


def _tokens(text: str) -> list[str]:
    text = _INVISIBLE.sub("", text).lower()
    text = _ROW_OF_SQUARES.sub(lambda row: f" {row[0].replace(' ', '')} ", text)
    text = _SPACED_COLOURS.sub(lambda row: row[0].replace(" ", ""), text)
    text = _JOINED.sub(r"\1 \2", text)
    return [token for token in _BETWEEN.split(text) if token]


def _quoted(token: str) -> str:
    return token.upper() if len(token) <= 20 else f"{token[:20].upper()}…"


def _legal(word: str, odds: Odds | None) -> str:
    if not is_word_shaped(word):
        raise Mistake(f"{_quoted(word)} is not a five-letter word. Use five letters from A to Z.")
    if word not in legal_words() and not (odds and word in odds.weights):
        raise Mistake(f"{word.upper()} is not a word that Wordle accepts. Check its spelling.")
    return word


def _is_colours(token: str) -> bool:
    return set(token.translate(_TILES)) <= set("gyb")


def _turn(word: str, tiles: str, odds: Odds | None) -> Turn:
    if _is_colours(word):
        raise Mistake(f"The colours {_quoted(word)} have no guess. Put each word before its colours, like {_EXAMPLE}.")
    _legal(word, odds)
    if not tiles or tiles in legal_words():
        raise Mistake(f"{word.upper()} has no colours. Put them after it, like {_EXAMPLE}: {_KEY}.")
    if not _is_colours(tiles):
        raise Mistake(f"I can't read {_quoted(tiles)} as the colours of {word.upper()}. Use {_KEY}.")
    tiles = tiles.translate(_TILES)
    if len(tiles) != LENGTH:
        raise Mistake(f"{word.upper()} needs five colours and has {len(tiles)}. Give one for each letter.")
    return Turn(word, tiles)


def _check_length(guesses: int) -> None:
    if guesses > TURNS:
        raise Mistake(f"That is {guesses} guesses, and a game has at most six. Take out the extra ones.")


def parse_turns(text: str, odds: Odds | None = None) -> tuple[Turn, ...]:
    """Read guesses with their colours, like "crane bbygb moist ..y.g". Any answer that `odds` knows is a legal word."""
    tokens = _tokens(text)
    if not tokens:
        raise Mistake(f"Give each guess and its colours, like {_EXAMPLE}: {_KEY}.")
    turns = tuple(_turn(word, tiles, odds) for word, tiles in zip(tokens[::2], [*tokens[1::2], ""], strict=False))
    _check_length(len(turns))
    if won := next((turn for turn in turns[:-1] if turn.colours == WIN), None):
        raise Mistake(f"{won.word.upper()} is all green, so the game ended there. Take out the guesses after it.")
    return turns


def parse_words(text: str, odds: Odds | None = None) -> tuple[str, ...]:
    """Read legal words, like "crane moist shout". Any answer that `odds` knows is a legal word."""
    tokens = _tokens(text)
    if not tokens:
        raise Mistake("Give at least one five-letter word, like crane.")
    if tiles := next(filter(_is_colours, tokens), None):
        raise Mistake(f"{_quoted(tiles)} looks like colours. Give only the words, like crane moist shout.")
    return tuple(_legal(token, odds) for token in tokens)


def played(words: Sequence[str], answer: str | None = None, odds: Odds | None = None) -> tuple[Turn, ...]:
    """The turns of a finished game. The last word is the answer, unless the game was lost."""
    if not words:
        raise Mistake("Give the guesses of your game in order, like crane moist shout.")
    _check_length(len(words))
    for word in words:
        _legal(word, odds)
    answer = words[-1] if answer is None else _legal(answer.strip().lower(), odds)
    if answer in words[:-1]:
        number = words.index(answer) + 1
        raise Mistake(f"Guess {number}, {answer.upper()}, is the answer, so the game ended there. Take out the rest.")
    if answer != words[-1] and len(words) < TURNS:
        raise Mistake(
            f"That game isn't over: {words[-1].upper()} is not the answer, and a loss takes six guesses. "
            "Add the other guesses."
        )
    return tuple(Turn(word, colours(word, answer)) for word in words)
