"""A first guess at what a sheet's columns hold. It is meant for ordinary sheets, and the preview can correct it."""

import re
from collections.abc import Callable, Sequence
from itertools import pairwise, zip_longest

from bot.games import WORDLE, Catalogue, Game
from bot.games.scales import Time
from bot.readers.entry import Choices, Column, Layout
from bot.readers.sheet import cells

# The columns of wordhive's own CSV, which are also the roles that another sheet's columns can have.
COLUMNS = (
    "game", "puzzle", "date", "player_id", "player", "score", "solved", "hard", "source", "grid", "rank", "lesson",
    "claimed_name",
)  # fmt: skip
HEADED = "headed"  # The role of a column of scores whose heading names their player, game or day.
NOTHING = "nothing"

_MOST_GUESSED = 25  # The most columns that fit in a Discord menu. Any later column can only be guessed to hold scores.
_GAMES = {"game", "spiel", "jeu", "juego"}
_DATES = {"date", "datum", "fecha"}
_PUZZLES = {"puzzle", "#", "number", "num", "no", "nr", "wordle"}
_PLAYERS = {"player", "name", "username", "user", "who", "person", "member", "spieler", "joueur", "nom", "nombre"}
_SCORES = (
    "guesses", "guess", "tries", "attempts", "turns", "steps", "versuche", "score", "scores", "mistakes", "hints",
    "result", "seconds", "time",
)  # fmt: skip
_NOT_SCORES = {
    "sum", "average", "avg", "mean", "median", "streak", "points", "pts", "wins", "losses", "place", "skill", "luck",
    "best", "worst", "winner", "played", "diff", "par", "id", "index", "#", "day", "week", "month", "year", "weekday",
    "word", "answer", "solution", "note", "notes", "comment", "comments",
}  # fmt: skip
_GAME_BY_UNIT = {"mistakes": "connections", "hints": "strands"}
_AROUND_A_GAME = re.compile(r"^(?:the )?(?:nyt )?(?:daily )?|(?<=\w) crossword$", re.IGNORECASE)
_AFTER_A_NAME = re.compile(rf"(?:['’]s)?(?:(?:^|[ _])(?:totals?|{'|'.join(_SCORES)}))+$", re.IGNORECASE)


def words(heading: str) -> list[str]:
    """Split a heading into lower-case words: "Puzzle_No." and "puzzleNo" both give ["puzzle", "no"]."""
    return re.findall(r"[^\W_]+|#", re.sub(r"(?<=[a-z]{2})(?=[A-Z])", " ", heading[:100]).casefold())


def is_known(heading: str) -> bool:
    found = words(heading)
    return len(found) < 4 and not {"game", "puzzle", *_DATES, *_PLAYERS, *_SCORES}.isdisjoint(found)


def is_export(headings: Sequence[str]) -> bool:
    """Whether these are the headings of wordhive's own CSV."""
    return {"game", "puzzle", "date", "player", "score", "solved"} <= set(map(_own_role, headings))


def game_named(name: str, games: Catalogue) -> Game | None:
    """A game by its key, its title, or a fuller name such as "NYT Mini Crossword"."""
    return games.named(name) or games.named(_AROUND_A_GAME.sub("", name))


def lay_out(headings: list[str], sample: list[list[str]], title: str, games: Catalogue, choices: Choices) -> Layout:
    """Build a sheet's layout from the admin's choices, and guess whatever they have not chosen."""
    columns = [
        Column(place, heading, [value for value in values if not cells.is_absent(value)])
        for place, (heading, *values) in enumerate(zip_longest(headings, *sample, fillvalue=""))
    ]
    headings = [column.heading for column in columns]
    game = games.get(choices.game) or _game_mentioned(title, games)
    own_roles = [_own_role(heading) for heading in headings] if is_export(headings) else []
    roles = choices.roles or own_roles or _guess_roles(columns, game, games)
    scores = read_headings(headings, roles, games)
    values = [value for place in scores for value in columns[place].values if cells.is_score(value)]

    others = " ".join(heading for heading, role in zip(headings, roles, strict=True) if role != HEADED)
    game = game or _game_mentioned(others, games) or (WORDLE if _fraction(values, _fits_wordle) > 0.6 else None)
    named = [said["game"] for said in scores.values() if "game" in said]
    named += columns[roles.index("game")].values if "game" in roles else []
    key = None if named or "game" in roles else game.key if game else ""

    padded = _fraction([value for value in values if ":" in value], lambda time: cells.unpadded(time) != time)
    # A crossword can really take over an hour, so only the admin can say that 1:39:00 means 1:39.
    is_crossword = any(game_named(name, games) is games.get("crossword") for name in (key, *named) if name)
    minutes = padded == 1 and not is_crossword if choices.minutes is None else choices.minutes
    return Layout(columns, roles, scores, key, minutes if padded > 1 / 2 else None)


def with_role(roles: Sequence[str], place: int, role: str) -> tuple[str, ...]:
    """Give column `place` a new role, and clear the roles that conflict. Only HEADED can be in several columns."""
    gone = {"score": ("score", HEADED), HEADED: ("score",)}.get(role, (role,))
    return tuple(role if n == place else NOTHING if old in gone else old for n, old in enumerate(roles))


def read_headings(headings: Sequence[str], roles: Sequence[str], games: Catalogue) -> dict[int, dict[str, str]]:
    """Each column of scores, and the player, game or day that its heading names."""
    said = {place: _read_heading(headings[place], games) for place, role in enumerate(roles) if role == HEADED}
    if any(one.keys() == {"player"} for one in said.values()):  # If any is a player, "Bee" is a player too.
        said = {place: {"player": headings[place]} if one.keys() == {"game"} else one for place, one in said.items()}
    return {roles.index("score"): {}} if "score" in roles else said


def _read_heading(heading: str, games: Catalogue) -> dict[str, str]:
    """The day, game or player named by a heading like "1991", "Mini time", "Ada's guesses" or "Mini (Ada)"."""
    if cells.is_day(heading):
        return {"date" if cells.read_dates(heading) else "puzzle": heading}
    name = _AFTER_A_NAME.sub("", heading[:100])
    if game := game_named(name, games):
        return {"game": game.key}
    for gap in re.finditer(r"[\s_:(–-]+", name):
        before, after = name[: gap.start()], name[gap.end() :].removesuffix(")")
        for player, title in ((before, after), (after, before)):
            if game := games.named(title):
                return {"player": player, "game": game.key}
    return {"player": name} if name else {}


def _own_role(heading: str) -> str:
    name = "_".join(words(heading))
    return name if name in COLUMNS else {"won": "solved", "hard_mode": "hard"}.get(name, NOTHING)


def _guess_roles(columns: Sequence[Column], game: Game | None, games: Catalogue) -> list[str]:
    free, roles = list(columns), [NOTHING] * len(columns)

    def assign(role: str, holds: Callable[[str], object], *heading_words: str) -> None:
        """Give a role, once, to the first free column whose values mostly fit and whose heading has such a word."""
        for column in free:
            is_headed = not heading_words or not {*heading_words}.isdisjoint(words(column.heading))
            is_open = role not in roles and column.place < _MOST_GUESSED
            if is_open and is_headed and _fraction(column.values[:9], holds) >= 1 / 2:
                roles[column.place] = role
        free[:] = [column for column in free if roles[column.place] == NOTHING]

    assign("game", cells.is_text, *_GAMES)
    assign("game", lambda cell: game_named(cell, games))
    assign("date", cells.read_dates, *_DATES)
    assign("date", cells.is_date)
    assign("puzzle", cells.is_puzzle, *_PUZZLES)
    if "date" not in roles or "game" in roles:  # Beside a date, low numbers are probably row numbers.
        assign("puzzle", cells.is_number, "puzzle")
    has_days = any(cells.is_day(column.heading) for column in free)
    if "date" not in roles and not has_days:
        assign("puzzle", cells.is_puzzle)
    assign("player_id", lambda cell: cell.startswith("discord:"))
    assign("player", cells.is_text, *_PLAYERS)
    if has_days or not any(column.heading for column in columns):
        assign("player", cells.is_text)
    details = {one.place: role for one in free if (role := _own_role(one.heading)) in ("solved", "hard", "rank")}
    is_timed = "game" in roles or (game is not None and isinstance(game.scale, Time))
    candidates = [column for column in free if column.place not in details]
    scores = _guess_scores(candidates, games, has_player="player" in roles, is_timed=is_timed)
    # "solved" and "hard" describe one score, and "puzzle" one game, so ignore them if a row has several.
    unused = ["solved", "hard"] if len(scores) > 1 else []
    if "date" in roles and len({_read_heading(columns[place].heading, games).get("game") for place in scores}) > 1:
        unused.append("puzzle")
    return [NOTHING if role in unused else role for role in (dict(enumerate(roles)) | details | scores).values()]


def _guess_scores(free: Sequence[Column], games: Catalogue, *, has_player: bool, is_timed: bool) -> dict[int, str]:
    """Pick the score columns: all those headed by a player, a game or a day, or else the single likeliest column."""
    # A quarter is enough, since scores may be mixed with notes such as "sick".
    numeric = [column.place for column in free if _fraction(column.values, cells.is_score) > 1 / 4]
    # Also keep columns that are empty in the sampled rows, since that player's scores may start later.
    headings = {column.place: column.heading for column in free if column.place in numeric or not column.values}
    has = {place: set(words(heading)) for place, heading in headings.items()}
    said = {place: _read_heading(headings[place], games) for place in has if has[place].isdisjoint(_NOT_SCORES)}
    bounds = [{"min"}, {"max"}] if {"min"} in has.values() and {"max"} in has.values() else []  # Statistics, not names.
    named = [place for place in said if said[place] and has[place] not in bounds]
    # Columns headed by a word for a score, likeliest word first. Skip "Total" if other columns name players or games.
    worded = [place for word in _SCORES if word != "time" or is_timed for place in said if word in has[place]]
    worded = [place for place in worded if said[place] or not (named and "total" in has[place])]
    if has_player:
        headed = [place for place in named if "player" not in said[place]]
    else:
        headed = [place for place in named if place in worded or not worded or "game" in said[place]]
    return dict.fromkeys(headed, HEADED) or dict.fromkeys((worded or named or numeric[::-1])[:1], "score")


def _fraction(values: Sequence[str], test: Callable[[str], object]) -> float:
    return sum(bool(test(value)) for value in values) / (len(values) or 1)


def _game_mentioned(text: str, games: Catalogue) -> Game | None:
    found = [_GAME_BY_UNIT.get(word, word) for line in text.split()[:200] for word in words(line) if word != "#"]
    return next(filter(None, map(games.named, [*map("".join, pairwise(found)), *found])), None)


def _fits_wordle(cell: str) -> bool:
    return cells.is_loss(cell) or re.fullmatch(r"[1-7xX](?:/6)?\*?|[1-7][.,]0+", cell) is not None
