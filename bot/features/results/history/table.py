"""Our CSV: a row a result. It is read back however a spreadsheet has saved it in between."""

import csv
import io
import re
from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from dataclasses import dataclass, replace
from datetime import date
from functools import cache
from itertools import islice
from typing import TextIO

from bot.features.results.history import cells
from bot.features.results.history.dates import Order, plain_date, readings
from bot.features.results.history.entry import Entry
from bot.games import GAMES, Catalogue, Game, Refusal, Result
from bot.games.game import BAD_DATE
from bot.league.admission import Source
from solver.errors import Mistake

COLUMNS = ("game", "puzzle", "date", "player_id", "player", "score", "solved", "hard", "source", "grid", "rank")
_NEEDED = (("game",), ("puzzle", "date"), ("player", "player_id"), ("score",))
_SOURCES = {source.value: source for source in Source}
_BAD_ROW = "unreadable row"
_HEADER_WITHIN = 50
_LAST_NUMBER = 99_999

Row = dict[str, str]


@dataclass(frozen=True, slots=True)
class Header:
    line: int  # Where it ends.
    delimiter: str
    columns: tuple[str, ...]


def write_csv(entries: Iterable[Entry], games: Catalogue = GAMES) -> bytes:
    """The entries that hold a result. Excel takes a file for UTF-8 only if it starts with a byte-order mark."""
    data = io.BytesIO()
    with io.TextIOWrapper(data, "utf-8-sig", errors="replace", newline="") as text:
        writer = csv.writer(text)
        writer.writerow(COLUMNS)
        writer.writerows(_cells(entry, entry.outcome, games) for entry in entries if isinstance(entry.outcome, Result))
        text.flush()
        return data.getvalue()


def _cells(entry: Entry, result: Result, games: Catalogue) -> tuple[object, ...]:
    puzzle = (result.game, games[result.game].number(result.day), result.day)
    player = (cells.write_user(entry.user_id), cells.write_name(entry.name))
    score = (result.score, str(result.solved).lower(), str(result.hard).lower())
    return *puzzle, *player, *score, entry.source, result.grid, result.rank


def find_header(opening: str) -> Header | None:
    """The first line that names several of our columns, under any title that was added above it."""
    lines = opening.split("\n")[:_HEADER_WITHIN]
    for above in range(len(lines)):
        for delimiter in ",;\t|":
            reader = csv.reader(lines[above:], delimiter=delimiter, skipinitialspace=True)
            columns = tuple("_".join(re.findall(r"[a-z0-9]+", name.lower())) for name in next(reader))
            if len(set(columns) & set(COLUMNS)) >= 3:
                _check_columns(columns)
                return Header(above + reader.line_num, delimiter, columns)
    return None


def _check_columns(columns: tuple[str, ...]) -> None:
    for choices in _NEEDED:
        if not set(choices) & set(columns):
            raise Mistake(f"That CSV has no {' or '.join(choices)} column. Add it, and import the file again.")
    for column in COLUMNS:
        if columns.count(column) > 1:
            raise Mistake(f"That CSV has two {column} columns. Remove one, and import the file again.")


def read_csv(open_text: Callable[[], TextIO], header: Header, newest: date, games: Catalogue) -> Iterator[Entry]:
    """An entry for each row. No puzzle after `newest` is out yet."""
    # Working out the order of dates takes a pass of its own, which few files need.
    orders = cache(lambda: _date_orders(_rows(open_text(), header), games))
    for place, row in _rows(open_text(), header):
        entry = Entry(None, "", row, Source.CSV) if isinstance(row, Refusal) else _entry(row, orders, newest, games)
        if isinstance(refusal := entry.outcome, Refusal):
            entry = replace(entry, outcome=replace(refusal, reason=f"{place}: {refusal.reason}"))
        games = games.tied([entry.outcome])
        yield entry


def _rows(text: TextIO, header: Header) -> Iterator[tuple[str, Row | Refusal]]:
    """Each row that has anything in it, after the line or lines where it stands."""
    reader = csv.reader(islice(text, header.line, None), delimiter=header.delimiter, skipinitialspace=True)
    blank = dict.fromkeys(COLUMNS, "")
    while True:
        first = header.line + reader.line_num + 1
        try:
            if not any(values := _unwrap(next(reader), header.delimiter)):
                continue
        except StopIteration:
            return
        except csv.Error:
            values = []
        last = header.line + reader.line_num
        place = f"Line {first}" if first == last else f"Lines {first} to {last}"
        row = blank | dict(zip(header.columns, values, strict=False))
        if not values or (last > first and any("\n" in row[column] for column in COLUMNS)):
            yield place, Refusal("", _BAD_ROW, "A cell runs on too long. Look for a quotation mark that is not closed.")
        elif row["game"].lower() != "game":  # Files joined together repeat the header.
            yield place, row


def _unwrap(values: list[str], delimiter: str) -> list[str]:
    """A row's cells. A spreadsheet that expected another delimiter saves the whole row as one quoted cell."""
    if len(values) == 1:
        values = next(csv.reader(values, delimiter=delimiter))
    return [value.strip() for value in values]


def _entry(row: Row, orders: Callable[[], set[Order]], newest: date, games: Catalogue) -> Entry:
    name, user_id = cells.read_name(row["player"]), None
    game = games.named(row["game"])
    try:
        if not game:
            raise Mistake("The game should be one that this server has, such as wordle.")
        user_id = cells.read_user(row["player_id"])
        if not (user_id or name):
            raise Mistake("The row needs a player or a player_id.")
        day = _day(game, row, orders, newest)
        outcome = day if isinstance(day, Refusal) else _result(game, day, row)
    except Mistake as mistake:
        outcome = Refusal(game.key if game else "", _BAD_ROW, str(mistake))
    return Entry(user_id, name, outcome, _SOURCES.get(row["source"].lower(), Source.CSV))


def _result(game: Game, day: date, row: Row) -> Result | Refusal:
    solved = cells.read_truth(row["solved"], "solved")
    if not row["score"] and solved is not False:
        raise Mistake("The score is missing. For a lost Wordle, put false under solved.")
    score = game.read_score(row["score"]) if row["score"] else None
    hard = bool(cells.read_truth(row["hard"], "hard"))
    outcome = game.result(day, score, hard=hard, grid=row["grid"].lower(), rank=row["rank"])
    if isinstance(outcome, Result) and solved not in (None, outcome.solved):
        raise Mistake("The solved column disagrees with the score.")
    if isinstance(outcome, Result) and game.needs_tie:
        number = cells.read_number(row["puzzle"], "puzzle")
        return replace(outcome, number=game.number(day) if number is None else number, ties=True)
    return outcome


def _day(game: Game, row: Row, orders: Callable[[], set[Order]], newest: date) -> date | Refusal:
    """The puzzle's day: by its number where it has one, since spreadsheets respell dates."""
    day = _numbered_day(game, row) or plain_date(row["date"])
    if game.needs_tie:  # The first such row ties the numbers to its date.
        day = plain_date(row["date"]) or day
    if not day:
        days = _meanings(readings(row["date"]), orders)
        if not days:
            return game.refuse(BAD_DATE, "The date is missing or cannot be read. Write it as 2026-12-20.")
        if len(days) > 1:
            either = " or ".join(f"{day.day} {day:%B %Y}" for day in sorted(days))
            return game.refuse("ambiguous date", f"The date could be {either}. Write it as year-month-day.")
        [day] = days
    if day > newest:
        return game.refuse("not out yet", f"{game.label(day)} is not out yet.")
    if day < game.first_day:
        return game.refuse("before the game began", f"{game.title} began on {game.first_day}.")
    return day


def _numbered_day(game: Game, row: Row) -> date | None:
    number = None if game.first_number is None else cells.read_number(row["puzzle"], "puzzle")
    if number is not None and number > _LAST_NUMBER:
        raise Mistake(f"There is no {game.title} with that number.")
    return None if number is None else game.day(number)


def _meanings(days: dict[Order, date], orders: Callable[[], set[Order]]) -> set[date]:
    """What a date can mean in this file. A two-digit year stands first only if the file shows that it does."""
    if len(set(days.values())) > 1:
        days = {order: day for order, day in days.items() if order in orders()} or days
    return {day for order, day in days.items() if order is not Order.YEAR_FIRST} or set(days.values())


def _date_orders(rows: Iterable[tuple[str, Row | Refusal]], games: Catalogue) -> set[Order]:
    """The orders that fit every date in the file, and agree with the puzzle numbers beside them."""
    orders = set(Order)
    for _, row in rows:
        if isinstance(row, Refusal) or not (game := games.named(row["game"])) or plain_date(row["date"]):
            continue
        with suppress(Mistake):
            known = _numbered_day(game, row)
            orders &= {order for order, day in readings(row["date"]).items() if known in (None, day)} or orders
    return orders
