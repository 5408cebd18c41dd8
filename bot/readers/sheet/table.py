"""Turning each row of a sheet into results, or into the reasons that they are refused."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from datetime import date
from functools import lru_cache
from itertools import islice

from bot.games import Catalogue, Game, Refusal, Result
from bot.games.calendar import DAY, DateOrder
from bot.games.game import BAD_DATE
from bot.games.lessons import MOST_TAUGHT, read_lesson
from bot.league.admission import Source
from bot.readers.entry import NOBODY, WHOSE, Choices, Entry, History, Layout, Text, no_such_puzzle, unusable_name
from bot.readers.sheet import cells, columns
from bot.readers.sheet.columns import COLUMNS, HEADED, NOTHING, game_named
from bot.readers.sheet.rows import Sheet, check_limits, has_score, read_lines, read_rows
from solver.errors import Mistake

MOST_BAD_ROWS = 20_000  # The most by which bad rows may outnumber good. A sheet may list years of dates with no scores.
BAD_ROW = "unreadable row"

_SOURCES = {source.value: source for source in Source}
_LAST_NUMBER = 99_999
_ROWS_FOR_DATE_ORDER = 20_000
_DITTOS = ('"', "“", "”", "〃")
_THOUSANDS = re.compile(r"(?:^|,)(\d{1,3},\d{3})(?:,|$)")

_read_lesson = lru_cache(maxsize=2 * MOST_TAUGHT)(read_lesson)

Row = dict[str, str]  # One score and its details, keyed by the column names of wordhive's own CSV.


def read_sheet(text: Text, sheet: Sheet, names: str, newest: date, games: Catalogue, choices: Choices) -> History:
    """An entry for each score. No puzzle after `newest` is out yet. `names` may mention the game."""
    title = " ".join([*(cell for row in sheet.above for cell in row), names])
    layout = columns.lay_out(sheet.headings, sheet.sample, title, games, choices)
    check_limits(text, len(layout.scores))
    history = History(layout=layout, question=_question(layout), needs_preview=not columns.is_export(sheet.headings))
    players = {said["player"] for said in layout.scores.values() if "player" in said}
    history.is_one_players = len(players) < 2 and not {"player", "player_id"} & set(layout.roles)
    if skipped := sum(map(has_score, sheet.above)):
        history.notes.append(f"I left out the rows above the headings, {skipped} of them with numbers.")
    if history.question:
        return history
    given = {"game": layout.game} if layout.game else {}
    if history.is_one_players and (choices.player or not players):
        player = choices.player or NOBODY
        given |= {"player": cells.write_name(player.name), "player_id": cells.write_user(player.user_id)}
        history.question = "" if choices.player else WHOSE
    reader = _Reader(sheet, layout, given, games, newest, history.taught)
    dates = reader.dates(text)
    reader.orders = {DateOrder[choices.order]} if choices.order else cells.date_orders(dates)
    history.has_unclear_dates = any(not known and len(cells.meanings(cell, reader.orders)) > 1 for cell, known in dates)
    history.entries = reader.entries(text)
    return history


def _question(layout: Layout) -> str:
    has = {*layout.roles, *(name for said in layout.scores.values() for name in said)}
    if not has & {"date", "puzzle"}:
        return "Which column holds the date or the puzzle's number?"
    if not layout.scores:
        return "Which column holds the score?"
    [(said, times)] = Counter(" ".join(said.values()) for said in layout.scores.values()).most_common(1)
    if times > 1 and not (said and unusable_name(said, "")):  # Names garbled by encoding are reported row by row.
        return f"Two columns of scores are headed “{said[:40]}”. Leave one out, or rename it in the file."
    return "Which game is this?" if layout.game == "" else ""


class _Reader:
    """Reads one sheet. A row can teach a game or set a game's numbering, which then applies to the later rows."""

    def __init__(
        self, sheet: Sheet, layout: Layout, given: Row, games: Catalogue, newest: date, taught: list[Game]
    ) -> None:
        self.sheet, self.layout, self.given = sheet, layout, given
        self.games, self.newest, self.taught = games, newest, taught
        self.orders = set(DateOrder)
        # Cached, because a highly compressed upload may repeat the same few rows many times.
        self._cached_entries = lru_cache(maxsize=256 // len(layout.scores))(self._entries_in)

    def dates(self, text: Text) -> set[tuple[str, date | None]]:
        """The date cells of the first rows, each paired with the day that its row's puzzle number gives, or None."""
        rows = (row for _, values in self._rows(text) for _, row in self._scores_in(values))
        dates = set()
        for row in islice(rows, _ROWS_FOR_DATE_ORDER):
            with suppress(Mistake):
                game = game_named(row["game"], self.games)
                dates.add((row["date"], _numbered_day(game, row) if game else None))
        return dates

    def entries(self, text: Text) -> Iterator[Entry]:
        surplus = 0  # The count of bad rows minus the count of good rows.
        for line, values in self._rows(text):
            for under, entry in self._cached_entries(values):
                if isinstance(refusal := entry.outcome, Refusal):
                    reason = f"Line {line}{under}: {refusal.reason}"
                    if (surplus := surplus + 1) > MOST_BAD_ROWS:
                        raise Mistake(f"I stopped, because over {MOST_BAD_ROWS:,} rows cannot count. {reason}")
                    yield replace(entry, outcome=replace(refusal, reason=reason))
                else:
                    surplus -= 1
                    yield entry

    def _rows(self, text: Text) -> Iterator[tuple[int, tuple[str, ...]]]:
        """The rows of results. Sheets that were joined together repeat their headings, perhaps in another order."""
        roles = dict(zip((column.heading for column in self.layout.columns), self.layout.roles, strict=True))
        keys = {heading for heading, role in roles.items() if heading and role in ("date", "puzzle", "player")}
        used = {heading for heading, role in roles.items() if heading and role != NOTHING}
        self._use(self.sheet.headings, self.layout.roles)
        for line, values in read_rows(read_lines(text), self.sheet.delimiter, self.sheet.width):
            if line <= self.sheet.header_line:
                continue
            if used.isdisjoint(values) or has_score(values) or (keys.isdisjoint(values) and len(used & {*values}) < 2):
                yield line, tuple(values)
            else:
                newcomer = HEADED if HEADED in self.layout.roles else NOTHING
                self._use(values, [roles.get(value, newcomer if value else NOTHING) for value in values])

    def _use(self, headings: Sequence[str], roles: Sequence[str]) -> None:
        self._headings = [*headings, *[""] * (len(roles) - len(headings))]
        self._width = len(headings) or self.sheet.width
        self._fields = {role: place for place, role in enumerate(roles) if role in COLUMNS}
        self._scores = columns.read_headings(self._headings, roles, self.games)
        self._cached_entries.cache_clear()

    def _scores_in(self, values: tuple[str, ...]) -> Iterable[tuple[str, Row]]:
        """Yield a pair for each score in a row: text that names its column in error messages, and the score's Row."""
        values += ("",) * (len(self._headings) - len(values))
        fields = {role: values[place] for role, place in self._fields.items()} | self.given
        for place, said in self._scores.items():
            if not (said and cells.is_absent(values[place])):
                score = cells.unpadded(values[place]) if self.layout.minutes else values[place]
                row = dict.fromkeys(COLUMNS, "") | said | fields | {"score": score}
                yield f", under {self._headings[place][:40]}" if said else "", row

    def _entries_in(self, values: tuple[str, ...]) -> list[tuple[str, Entry]]:
        is_too_wide = self.sheet.delimiter == "," and any(values[self._width :])
        if is_too_wide and (number := _THOUSANDS.search(",".join(values))):
            return _skipped(BAD_ROW, f"The row has too many cells. If {number[1]} is one number, take out its comma.")
        entries = [(under, self._entry(row)) for under, row in self._scores_in(values)]
        return entries or _skipped("no score", "The row has no score in it.")

    def _entry(self, row: Row) -> Entry:
        is_ditto = row["player"] in _DITTOS and not row["source"]  # Our own CSV has a source, and no dittos.
        name, user_id, game = "" if is_ditto else cells.read_name(row["player"]), None, None
        try:
            game = self._game(row)
            user_id = cells.read_user(row["player_id"])
            if game:
                outcome = (None if user_id else unusable_name(name, game.key)) or self._outcome(game, row)
            else:
                outcome = _unknown(row["game"])
        except Mistake as mistake:
            outcome = Refusal(game.key if game else "", BAD_ROW, str(mistake))
        if game and game is not self.games.get(game.key) and isinstance(outcome, Result):
            self.games = self.games.including(game)
            self.taught.append(game)
        self.games = self.games.with_numbering([outcome])
        source = _SOURCES.get(row["source"].lower(), Source.CSV)
        return Entry(user_id, name, outcome, source, cells.read_name(row["claimed_name"]))

    def _game(self, row: Row) -> Game | None:
        """The row's game: one that the server taught, else the row's lesson (a built-in may score differently)."""
        known = game_named(row["game"], self.games)
        if not row["lesson"] or (known and known.lesson):
            return known
        game = _read_lesson(row["lesson"])
        if (known := self.games.named(game.title) or self.games.get(game.key)) and known.lesson:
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
        score = cells.read_score(row["score"], game, self.sheet.delimiter) if row["score"] else None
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


def _skipped(label: str, reason: str) -> list[tuple[str, Entry]]:
    return [("", Entry(None, "", Refusal("", label, reason), Source.CSV))]


def _unknown(game: str) -> Refusal:
    reason = f"This server has no game called “{game[:40]}”." if game else "The game is missing."
    return Refusal("", "unknown game", reason)


def _day(game: Game, row: Row, orders: set[DateOrder], newest: date) -> date | Refusal:
    """The puzzle's day. The row's puzzle number is preferred to its date, since spreadsheets reformat dates."""
    day = _numbered_day(game, row)
    if not day or game.needs_numbering:  # The first row with both a number and a date sets the numbering.
        days = cells.meanings(row["date"], orders)
        days = {near for near in days if day and abs(near - day) <= DAY} or ({day} if day and len(days) != 1 else days)
        if not days:
            return game.refuse(
                BAD_DATE, "The date is missing or cannot be read. Write it with its year, as 2026-12-20."
            )
        if len(days) > 1:
            either = " or ".join(f"{day.day} {day:%B %Y}" for day in sorted(days))
            return game.refuse(cells.AMBIGUOUS_DATE, f"The date could be {either}.")
        [day] = days
    return no_such_puzzle(game, day, newest) or day


def _numbered_day(game: Game, row: Row) -> date | None:
    number = None if game.first_number is None else cells.read_number(row["puzzle"], "puzzle")
    if number is not None and number > _LAST_NUMBER:
        raise Mistake(f"There is no {game.title} with that number.")
    return None if number is None else game.day(number)
