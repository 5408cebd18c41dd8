"""Working out what a sheet's columns hold, from their headings and the first rows under them."""

import re
from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial
from itertools import pairwise, zip_longest
from pathlib import PurePath

from bot.games import WORDLE, Catalogue, Game
from bot.league.admission import Person
from bot.readers.entry import WhoseResults, lost_name
from bot.readers.sheet import cells, headings
from bot.readers.sheet.rows import Header, Layout, Row
from solver.errors import Mistake

_LEAST_PUZZLE = 100  # Lower numbers under a heading such as "id" only count the rows.
_MOST_NAMED = 5
_OF_ONE_SCORE = ("solved", "hard", "grid")


@dataclass(frozen=True, slots=True)
class Column:
    place: int
    heading: str
    words: list[str]
    values: list[str]  # Those of the first rows that have one.

    def share(self, test: Callable[[str], object]) -> float:
        return sum(bool(test(value)) for value in self.values) / (len(self.values) or 1)

    def mostly(self, test: Callable[[str], object]) -> bool:
        return self.share(test) > 1 / 2


def lay_out(header: Header, filename: str, games: Catalogue, player: Person | None) -> Layout:
    """Raises a Mistake that names whatever is missing."""
    columns = _columns(header)
    fields = _fields(columns, games)
    score = fields.pop("score", None)
    rest = [column for column in columns if column not in fields.values()]
    # Beside other scores, a time is only the time of day.
    scores = _score_columns(rest, fields, games) if not score or score.words == ["time"] else {}
    if score and not any(column.values for column in rest if column.place in scores):
        scores = {score.place: {}}
    if len(scores) > 1:
        fields = {name: column for name, column in fields.items() if name not in _OF_ONE_SCORE}
    if len({said.get("game") for said in scores.values()}) > 1:
        fields.pop("puzzle", None)  # It can be only one game's.
    has = {*fields, *(name for said in scores.values() for name in said)}
    _check_complete(has, scores, header)

    scored = [column for column in columns if column.place in scores]
    layout = Layout(header, {name: column.place for name, column in fields.items()}, scores, _are_padded(scored))
    if "game" not in has:
        game = _only_game(header, filename, scored, games)
        layout.given["game"] = game.key
        layout.notes.append(f"There is no game column, so I took these to be {game.title} scores.")
    if not has & {"player", "player_id"}:
        if not player:
            raise WhoseResults("Whose results are these? The sheet has no player column.")
        layout.given.update(player=cells.write_name(player.name), player_id=cells.write_user(player.user_id))
    if layout.padded_times:
        layout.notes.append("Every time ends in :00, so I took 1:39:00 to mean 1:39.")
    if (puzzle := fields.get("puzzle")) and "puzzle" not in puzzle.words:
        layout.notes.append(f"I took {_listed([puzzle.heading])} to be the puzzle's number.")
    if left := [_name(column) for column in rest if column.values and column.place not in scores]:
        layout.notes.append(f"I left out {'this column' if len(left) == 1 else 'these columns'}: {_listed(left)}.")
    return layout


def _columns(header: Header) -> list[Column]:
    columns = []
    for place, (heading, *below) in enumerate(zip_longest(header.headings, *header.sample, fillvalue="")):
        values = [value for value in below if not cells.is_absent(value)]
        if heading or values:
            columns.append(Column(place, heading, headings.words(heading), values))
    return columns


def _fields(columns: Sequence[Column], games: Catalogue) -> dict[str, Column]:
    """The column that holds each of our own, where there is one."""
    fields = {name: column for name in headings.COLUMNS if (column := _headed(name, columns))}
    if "game" in fields and fields["game"].mostly(cells.is_number):
        del fields["game"]
    if "game" not in fields and "puzzle" in fields and fields["puzzle"].mostly(games.named):
        fields["game"] = fields.pop("puzzle")

    def guess(name: str, test: Callable[[Column], object], *, only: bool = False) -> None:
        found = [column for column in columns if column not in fields.values() and test(column)]
        if name not in fields and found and not (only and len(found) > 1):
            fields[name] = found[0]

    guess("date", lambda column: column.mostly(_is_date) and not column.mostly(cells.is_number))
    if {"date", "puzzle"} <= fields.keys() and "game" not in fields and not fields["puzzle"].mostly(_is_puzzle):
        del fields["puzzle"]  # It holds the day's word, or counts the rows.
    else:
        guess("puzzle", lambda column: _holds_puzzles(column, games, dated="date" in fields))
    for name, keywords in headings.KEYWORDS.items():
        guess(name, partial(_mentions, keywords, games), only=True)
    if "score" not in fields and "game" in fields:
        guess("score", lambda column: column.words == ["points"])
    if sum(_heads_a_day(column) for column in columns) > 1:
        guess("player", lambda column: column.place == 0)
    return fields


def _headed(name: str, columns: Sequence[Column]) -> Column | None:
    for heading in headings.NAMES[name]:
        found = [column for column in columns if "".join(column.words) == heading.replace(" ", "")]
        if len(found) > 1:
            raise _twice(heading)
        if found:
            return found[0]
    return None


def _mentions(keywords: set[str], games: Catalogue, column: Column) -> bool:
    is_other = headings.is_summary(column.heading) or games.named(headings.subject(column.heading))
    return not keywords.isdisjoint(column.words) and not is_other


def _holds_puzzles(column: Column, games: Catalogue, *, dated: bool) -> bool:
    """A bare "id" or "number" may be anything, so it is believed only where there is no date."""
    game = games.named("".join(word for word in column.words if word not in headings.PUZZLE_WORDS))
    if not (game or set(column.words) <= headings.PUZZLE_WORDS) or not column.mostly(cells.is_number):
        return False
    if "puzzle" in column.words or (game and not headings.PUZZLE_WORDS.isdisjoint(column.words)):
        return True
    could_be_scores = game is not None and game.scale.most >= _LEAST_PUZZLE
    return column.mostly(_is_puzzle) and not could_be_scores and (game is not None or not dated)


def _score_columns(rest: Sequence[Column], fields: dict[str, Column], games: Catalogue) -> dict[int, Row]:
    """In a sheet with a column for each day, game or player: those columns, and what each one's heading says."""
    if days := [column for column in rest if _heads_a_day(column)]:
        return {day.place: {"date" if _is_date(day.heading) else "puzzle": day.heading} for day in days}
    columns = [column for column in rest if _holds_scores(column)]
    if any(column.words == ["min"] for column in rest):  # Otherwise Max is a player.
        columns = [column for column in columns if column.words != ["max"]]
    subjects = {column.place: headings.subject(column.heading) for column in columns}
    for name, count in Counter(subjects.values()).items():
        if count > 1 and not lost_name(name, ""):
            raise _twice(name)
    named = {place: headings.game_named(name, games) for place, name in subjects.items() if "game" not in fields}
    by_game = {place: {"game": game.key} for place, game in named.items() if game}
    if fields.keys() & {"player", "player_id"} or len(by_game) == len(subjects):
        return by_game
    both = {place: said for place, name in subjects.items() if (said := _player_and_game(name, games))}
    return both if len(both) == len(subjects) else {place: {"player": name} for place, name in subjects.items()}


def _holds_scores(column: Column) -> bool:
    """An empty column may be a player who joins further down, and a player's may hold excuses among the scores."""
    is_named = column.heading and not (headings.is_known(column.heading) or headings.is_summary(column.heading))
    return bool(is_named) and (not column.values or column.share(cells.is_score) > 1 / 4)


def _player_and_game(heading: str, games: Catalogue) -> Row | None:
    """What a heading says, if it is like "Ada Wordle", "Wordle - Ada" or "Mini (Ada)"."""
    for gap in re.finditer(r"[\s_:(–-]+", heading[:100]):
        before, after = heading[: gap.start()], heading[gap.end() :].removesuffix(")")
        for name, title in ((before, after), (after, before)):
            if game := games.named(title):
                return {"player": name, "game": game.key}
    return None


def _are_padded(scored: Sequence[Column]) -> bool:
    times = {value for column in scored for value in column.values if ":" in value}
    return len(times) > 1 and all(cells.unpadded(time) != time for time in times)


def _check_complete(has: set[str], scores: dict[int, Row], header: Header) -> None:
    missing = [] if has & {"date", "puzzle"} else ["no date or puzzle number column"]
    missing += [] if scores else ["no score column"]
    if missing:
        raise Mistake(
            f"That sheet has {' and '.join(missing)} that I can find. Its headings are {_listed(header.headings)}. "
            "Add or rename what is missing, and import it again."
        )


def _only_game(header: Header, filename: str, scores: Sequence[Column], games: Catalogue) -> Game:
    """The game that the headings, the title or the file's name mention, or else Wordle."""
    players = {column.heading for column in scores} if len(scores) > 1 else set()
    others = " ".join(heading for heading in header.headings if heading not in players)
    for text in (others, header.above, PurePath(filename).stem):
        words = [headings.GAME_BY_UNIT.get(word, word) for word in headings.words(text)]
        pairs = [first + second for first, second in pairwise(words)]
        mentioned = _named(pairs, games) or _named(words, games)
        if mentioned:
            break
    game = mentioned.pop() if len(mentioned) == 1 else WORDLE
    timed = any(column.mostly(lambda value: ":" in value) or column.words == ["seconds"] for column in scores)
    if game is WORDLE and (timed or (mentioned and WORDLE not in mentioned)):
        raise Mistake("I can't tell which game that sheet is for. Add a game column, or name the file after the game.")
    return game


def _named(names: Sequence[str], games: Catalogue) -> set[Game]:
    return {game for name in names if "#" not in name and (game := games.named(name))}


def _is_date(cell: str) -> bool:
    return ":" not in cell[:6] and bool(cells.read_dates(cell))


def _is_puzzle(cell: str) -> bool:
    return cells.is_number(cell) and (cells.read_number(cell, "puzzle") or 0) >= _LEAST_PUZZLE


def _heads_a_day(column: Column) -> bool:
    return not column.heading.startswith("+") and (_is_date(column.heading) or _is_puzzle(column.heading))


def _twice(heading: str) -> Mistake:
    return Mistake(f"That sheet has two {heading[:40]} columns. Rename or remove one, and import it again.")


def _name(column: Column) -> str:
    return column.heading or f"column {column.place + 1}"


def _listed(names: Sequence[str]) -> str:
    shown = [f"“{name[:24]}”" for name in names if name]
    more = f" and {len(shown) - _MOST_NAMED:,} more" if len(shown) > _MOST_NAMED else ""
    return ", ".join(shown[:_MOST_NAMED]) + more
