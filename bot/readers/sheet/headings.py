"""The words that people put at the top of a column, and which of our columns each one means."""

import re

from bot.games import Catalogue, Game

COLUMNS = (
    "game", "puzzle", "date", "player_id", "player", "score", "solved", "hard", "source", "grid", "rank", "lesson",
)  # fmt: skip

_SCORES = (
    "guesses", "guess count", "tries", "attempts", "turns", "steps", "versuche",
    "score", "scores", "mistakes", "hints", "result",
)  # fmt: skip
# Whole headings, the surest first.
NAMES = {column: (column.replace("_", " "),) for column in COLUMNS} | {
    "game": ("game", "game name", "spiel", "jeu", "juego"),
    "date": ("date", "datum", "fecha", "timestamp"),
    "player": ("player", "name", "username", "user", "who", "person", "member", "spieler", "joueur", "nom", "nombre"),
    "score": (*_SCORES, "time", "seconds"),
    "solved": ("solved", "won"),
    "hard": ("hard", "hard mode"),
}
# One word of a longer heading, such as "Your name" or "How many guesses?".
KEYWORDS = {"player": {"name", "player"}, "date": {"date"}, "score": {*_SCORES, "time"}}
PUZZLE_WORDS = {"puzzle", "game", "day", "number", "num", "no", "nr", "id", "#"}
GAME_BY_UNIT = {"mistakes": "connections", "hints": "strands"}

_KNOWN = {name for names in NAMES.values() for name in names}
_SUMS = {
    "total", "totals", "sum", "average", "avg", "mean", "median", "streak", "cumulative", "difference",
    "points", "pts", "wins", "losses", "rank", "place", "rating", "skill", "luck",
}  # fmt: skip
# These count only as whole headings, since they may be part of a name.
_NOT_PLAYERS = {
    "best", "worst", "min", "winner", "count", "played", "diff", "par", "index", "week", "month", "year", "weekday",
    "word", "answer", "solution", "note", "notes", "comment", "comments",
}  # fmt: skip
_AROUND_A_GAME = re.compile(r"^(?:the )?(?:nyt )?(?:daily )?|(?<=\w) crossword$", re.IGNORECASE)


def words(heading: str) -> list[str]:
    """In lower case: "Puzzle_No." and "puzzleNo" both give ["puzzle", "no"]."""
    return re.findall(r"[^\W_]+|#", re.sub(r"(?<=[a-z]{2})(?=[A-Z])", " ", heading).casefold())


def is_known(heading: str) -> bool:
    found = words(heading)
    return " ".join(found) in _KNOWN or (bool(found) and set(found) <= PUZZLE_WORDS)


def is_summary(heading: str) -> bool:
    """Whether a column of numbers is something worked out or noted beside the scores."""
    found = words(heading)
    return " ".join(found) in _NOT_PLAYERS or not _SUMS.isdisjoint(found)


def subject(heading: str) -> str:
    """Whose or which scores a heading announces: "Ada's guesses" gives "Ada", and "Mini time" gives "Mini"."""
    start, _, last = heading.replace("_", " ").rpartition(" ")
    return re.sub("['’]s$", "", start.strip()) if start and last.casefold() in KEYWORDS["score"] else heading


def game_named(name: str, games: Catalogue) -> Game | None:
    """A game by its key, its title, or a fuller name such as "NYT Mini Crossword"."""
    return games.named(name) or games.named(_AROUND_A_GAME.sub("", name))
