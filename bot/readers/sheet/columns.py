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
MOST_CHOOSABLE = 25  # Columns, as many as a menu holds. Any after those can only be scores.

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
    """In lower case: "Puzzle_No." and "puzzleNo" both give ["puzzle", "no"]."""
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
    columns = [
        Column(heading, [value for value in values if not cells.is_absent(value)])
        for heading, *values in zip_longest(headings, *sample, fillvalue="")
    ]
    game = games.get(choices.game) or _game_mentioned(title, games)
    own_roles = tuple(_own_role(column.heading) for column in columns) if is_export(headings) else ()
    roles = choices.roles or own_roles or _guess_roles(columns, game, games)
    scores = read_headings([column.heading for column in columns], roles, games)
    scored = Column("", [value for place in scores for value in columns[place].values if cells.is_score(value)])
    if not choices.game:
        others = " ".join(column.heading for column, role in zip(columns, roles, strict=True) if role != HEADED)
        game = game or _game_mentioned(others, games) or (WORDLE if scored.fraction(_fits_wordle) > 0.6 else None)
    named = {said["game"] for said in scores.values() if "game" in said}
    key = None if "game" in roles or named else game.key if game else ""

    times = [value for value in scored.values if ":" in value]
    padded = [time for time in times if cells.unpadded(time) != time]
    # The crossword can really take an hour, so it is left to the admin.
    listed = [game_named(cell, games) for cell in columns[roles.index("game")].values] if "game" in roles else []
    guess = padded == times and "crossword" not in {key, *named, *(game.key for game in listed if game)}
    minutes = None if 2 * len(padded) <= len(times) else guess if choices.minutes is None else choices.minutes
    return Layout(columns, roles, scores, key, minutes)


def with_role(roles: Sequence[str], place: int, role: str) -> tuple[str, ...]:
    """The roles once one column has been given another. Only headed scores can be in several columns."""
    gone = {"score": ("score", HEADED), HEADED: ("score",)}.get(role, (role,))
    return tuple(role if n == place else NOTHING if old in gone else old for n, old in enumerate(roles))


def read_headings(headings: Sequence[str], roles: Sequence[str], games: Catalogue) -> dict[int, dict[str, str]]:
    """Each column of scores, and the player, game or day that its heading names."""
    said = {place: _read_heading(headings[place], games) for place, role in enumerate(roles) if role == HEADED}
    if any(one.keys() == {"player"} for one in said.values()):  # Beside Ada and Bo, Bee is a player too.
        said = {place: {"player": headings[place]} if one.keys() == {"game"} else one for place, one in said.items()}
    return {roles.index("score"): {}} if "score" in roles else said


def _read_heading(heading: str, games: Catalogue) -> dict[str, str]:
    """For headings such as "1991", "Mini time", "Ada's guesses", "Ada Wordle" and "Mini (Ada)"."""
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


def _guess_roles(columns: Sequence[Column], game: Game | None, games: Catalogue) -> tuple[str, ...]:
    free, roles = dict(enumerate(columns)), dict.fromkeys(range(len(columns)), NOTHING)

    def assign(role: str, holds: Callable[[str], object], headings: set[str] | None = None) -> bool:
        """Give a role to the first free column whose values mostly fit, and whose heading has one of these words."""
        for place, column in free.items():
            is_headed = headings is None or not headings.isdisjoint(words(column.heading))
            if place < MOST_CHOOSABLE and is_headed and Column("", column.values[:9]).fraction(holds) >= 1 / 2:
                roles[place] = role
                return bool(free.pop(place))
        return False

    def is_text(cell: str) -> bool:
        return not cells.is_score(cell) and not cells.is_day(cell)

    assign("game", is_text, {"game", "spiel", "jeu", "juego"}) or assign("game", lambda cell: game_named(cell, games))
    is_dated = assign("date", cells.read_dates, _DATES) or assign("date", cells.is_date)
    if not assign("puzzle", cells.is_puzzle, _PUZZLES) and (not is_dated or "game" in roles.values()):
        assign("puzzle", cells.is_number, {"puzzle"})
    has_days = any(cells.is_day(column.heading) for column in free.values())
    if not is_dated and not has_days and "puzzle" not in roles.values():
        assign("puzzle", cells.is_puzzle)
    assign("player_id", cells.is_user)
    if not assign("player", is_text, _PLAYERS) and (has_days or not any(column.heading for column in columns)):
        assign("player", is_text)
    for place in [place for place in free if _own_role(free[place].heading) in ("solved", "hard", "rank")]:
        roles[place] = _own_role(free.pop(place).heading)
    is_timed = "game" in roles.values() or (game is not None and isinstance(game.scale, Time))
    scores = _guess_scores(free, games, has_player="player" in roles.values(), is_timed=is_timed)
    # A column that goes with one score, or one game, cannot go with several.
    unused = ["solved", "hard"] if len(scores) > 1 else []
    if is_dated and len({_read_heading(columns[place].heading, games).get("game") for place in scores}) > 1:
        unused.append("puzzle")
    return tuple(NOTHING if role in unused else role for role in (roles | scores).values())


def _guess_scores(free: dict[int, Column], games: Catalogue, *, has_player: bool, is_timed: bool) -> dict[int, str]:
    # An empty column may be a player who joins further down, and a player's may hold excuses among the scores.
    numeric = [place for place, column in free.items() if column.fraction(cells.is_score) > 1 / 4]
    heads = {place: set(words(one.heading)) for place, one in free.items() if place in numeric or not one.values}
    said = {place: _read_heading(free[place].heading, games) for place in heads if not heads[place] & _NOT_SCORES}
    bounds = [{"min"}, {"max"}] if {"min"} in heads.values() and {"max"} in heads.values() else []  # Not people.
    named = [place for place in said if said[place] and heads[place] not in bounds]
    worded = [place for word in _SCORES[: None if is_timed else -1] for place in said if word in heads[place]]
    worded = [place for place in worded if said[place] or not (named and "total" in heads[place])]
    if has_player:
        headed = [place for place in named if "player" not in said[place]]
    else:
        headed = [place for place in named if place in worded or not worded or "game" in said[place]]
    return dict.fromkeys(headed, HEADED) or dict.fromkeys((worded or named or numeric[::-1])[:1], "score")


def _game_mentioned(text: str, games: Catalogue) -> Game | None:
    found = [_GAME_BY_UNIT.get(word, word) for line in text.split()[:200] for word in words(line) if word != "#"]
    return next(filter(None, map(games.named, [*map("".join, pairwise(found)), *found])), None)


def _fits_wordle(cell: str) -> bool:
    return cells.is_loss(cell) or re.fullmatch(r"[1-7xX](?:/6)?\*?|[1-7][.,]0+", cell) is not None
