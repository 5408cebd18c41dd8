"""A sheet's rows, each as a result or the reason that it cannot count."""

from collections.abc import Iterable, Iterator
from contextlib import suppress
from dataclasses import replace
from datetime import date
from functools import lru_cache
from itertools import islice
from typing import TextIO

from bot.games import Catalogue, Game, Refusal, Result
from bot.games.calendar import DAY
from bot.games.dates import DateOrder
from bot.games.game import BAD_DATE
from bot.games.lessons import MOST_TAUGHT, read_lesson
from bot.league.admission import Source
from bot.readers.entry import BAD_ROW, Entry, History, lost_name
from bot.readers.sheet import cells
from bot.readers.sheet.headings import game_named
from bot.readers.sheet.rows import Layout, Row, read_rows
from solver.errors import Mistake

MOST_BAD_ROWS = 1_000  # Beyond one for each good row so far.

_SOURCES = {source.value: source for source in Source}
_LAST_NUMBER = 99_999
_ROWS_FOR_DATE_ORDER = 20_000

_read_lesson = lru_cache(maxsize=2 * MOST_TAUGHT)(read_lesson)


def read_sheet(text: TextIO, layout: Layout, newest: date, games: Catalogue) -> History:
    """An entry for each score. No puzzle after `newest` is out yet."""
    orders = _date_orders(islice(read_rows(text, layout), _ROWS_FOR_DATE_ORDER), games)
    sheet = _Sheet(games, newest, layout.header.delimiter, orders)
    return History(sheet.entries(read_rows(text, layout)), layout.notes, sheet.taught)


class _Sheet:
    """The reading of one file. Its rows can teach games and tie their numbers, for the rows after them."""

    def __init__(self, games: Catalogue, newest: date, delimiter: str, orders: set[DateOrder]) -> None:
        self.games, self.newest, self.delimiter, self.orders = games, newest, delimiter, orders
        self.taught: list[Game] = []

    def entries(self, rows: Iterable[tuple[str, Row | Refusal]]) -> Iterator[Entry]:
        surplus = 0  # Of bad rows over good.
        for place, row in rows:
            entry = Entry(None, "", row, Source.CSV) if isinstance(row, Refusal) else self._entry(row)
            if isinstance(refusal := entry.outcome, Refusal):
                reason = f"{place}: {refusal.reason}"
                entry = replace(entry, outcome=replace(refusal, reason=reason))
                surplus += 1
                if surplus > MOST_BAD_ROWS:
                    raise Mistake(f"I stopped, because over {MOST_BAD_ROWS:,} rows cannot count. {reason}")
            else:
                self.games = self.games.with_numbering([entry.outcome])
                surplus -= 1
            yield entry

    def _entry(self, row: Row) -> Entry:
        name, user_id, game = cells.read_name(row["player"]), None, None
        try:
            game = self._game(row)
            user_id = cells.read_user(row["player_id"])
            if not game:
                outcome: Result | Refusal = _unknown(row["game"])
            elif not (user_id or name):
                outcome = game.refuse(BAD_ROW, "The row needs a player's name.")
            elif not user_id and (lost := lost_name(name, game.key)):
                outcome = lost
            else:
                outcome = self._outcome(game, row)
        except Mistake as mistake:
            outcome = Refusal(game.key if game else "", BAD_ROW, str(mistake))
        if game and game.key not in self.games and isinstance(outcome, Result):
            self.games = self.games.including(game)
            self.taught.append(game)
        return Entry(user_id, name, outcome, _SOURCES.get(row["source"].lower(), Source.CSV))

    def _game(self, row: Row) -> Game | None:
        """A game that the server knows comes before the lesson for it."""
        if (game := game_named(row["game"], self.games)) or not row["lesson"]:
            return game
        game = _read_lesson(row["lesson"])
        if known := self.games.named(game.title) or self.games.get(game.key):
            return known
        if sum(bool(other.lesson) for other in self.games.values()) >= MOST_TAUGHT:
            raise Mistake(f"There is no room for {game.title}: a server can teach me {MOST_TAUGHT} games.")
        return game

    def _outcome(self, game: Game, row: Row) -> Result | Refusal:
        day = _day(game, row, self.orders, self.newest)
        if isinstance(day, Refusal):
            return day
        solved = cells.read_truth(row["solved"], "solved")
        if not row["score"] and solved is not False:
            raise Mistake(f"The score is missing.{' For a loss, write X.' if game.can_lose else ''}")
        score = cells.read_score(row["score"], game, self.delimiter) if row["score"] else None
        if solved is False and game.can_lose and score == game.scale.most and not game.scale.higher:
            score = None  # Every guess was used, and none was right.
        hard = bool(cells.read_truth(row["hard"], "hard"))
        outcome = game.result(day, score, hard=hard, grid=row["grid"].lower(), rank=row["rank"])
        if isinstance(outcome, Result) and solved not in (None, outcome.solved):
            raise Mistake("The solved column disagrees with the score.")
        if isinstance(outcome, Result) and game.needs_numbering:
            number = cells.read_number(row["puzzle"], "puzzle")
            return replace(outcome, number=game.number(day) if number is None else number, sets_numbering=True)
        return outcome


def _unknown(game: str) -> Refusal:
    reason = f"This server has no game called “{game[:40]}”." if game else "The game is missing."
    return Refusal("", "unknown game", reason)


def _day(game: Game, row: Row, orders: set[DateOrder], newest: date) -> date | Refusal:
    """The puzzle's day: by its number where it has one, since spreadsheets respell dates."""
    day = _numbered_day(game, row)
    if game.needs_numbering:  # The first such row ties the numbers to its date.
        dates = set(cells.read_dates(row["date"]).values())
        day = dates.pop() if len(dates) == 1 else _nearby(day, dates)
    if not day:
        days = _meanings(cells.read_dates(row["date"]), orders)
        if not days:
            return game.refuse(
                BAD_DATE, "The date is missing or cannot be read. Write it with its year, as 2026-12-20."
            )
        if len(days) > 1:
            either = " or ".join(f"{day.day} {day:%B %Y}" for day in sorted(days))
            return game.refuse("ambiguous date", f"The date could be {either}. Write it as year-month-day.")
        [day] = days
    if day > newest:
        return game.refuse("not out yet", f"{game.label(day)} is not out yet.")
    if day < game.first_day:
        return game.refuse("before the game began", f"{game.title} began on {game.first_day}.")
    return day


def _nearby(day: date | None, dates: Iterable[date]) -> date | None:
    """The reading of a date that is within a day of this one, or else this one."""
    return next((other for other in dates if day and abs(other - day) <= DAY), day)


def _numbered_day(game: Game, row: Row) -> date | None:
    number = None if game.first_number is None else cells.read_number(row["puzzle"], "puzzle")
    if number is not None and number > _LAST_NUMBER:
        raise Mistake(f"There is no {game.title} with that number.")
    return None if number is None else game.day(number)


def _meanings(days: dict[DateOrder, date], orders: set[DateOrder]) -> set[date]:
    """What a date can mean in this file. A two-digit year stands first only if the file shows that it does."""
    if len(set(days.values())) > 1:
        days = {order: day for order, day in days.items() if order in orders} or days
    return {day for order, day in days.items() if order is not DateOrder.YEAR_FIRST} or set(days.values())


def _date_orders(rows: Iterable[tuple[str, Row | Refusal]], games: Catalogue) -> set[DateOrder]:
    """The orders that fit every date in the file, and agree with the puzzle numbers beside them."""
    orders = set(DateOrder)
    for _, row in rows:
        if isinstance(row, Refusal) or not (game := game_named(row["game"], games)):
            continue
        with suppress(Mistake):
            known = _numbered_day(game, row)
            orders &= {order for order, day in cells.read_dates(row["date"]).items() if known in (None, day)} or orders
    return orders
