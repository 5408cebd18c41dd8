"""A taught game: what was learned from one share, and reading other shares by it.

A lesson is a few words to compare, never a pattern, and every search below is bounded.
"""

import hashlib
import re
from collections.abc import Container, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from datetime import date
from itertools import chain, count, islice, takewhile
from typing import Annotated, Literal, Self

from pydantic import BaseModel, Field, ValidationError

from bot.games.game import Refusal, Result
from bot.games.markup import read_number
from bot.games.scales import LARGEST, Scale, Time
from bot.games.scored import Found, Numbering, ScoredGame
from bot.games.tokens import Kind, Token, stem, tokenise
from solver.errors import Mistake

MOST_TAUGHT = 25  # In one guild: as many as a menu holds.
LONGEST_TITLE = 24
MOST_PARTS = 16  # On one line.
MOST_WORDINGS = 3  # Of one game. Another takes the place of the oldest.
PUZZLE, SCORE, END = "#", "$", "."  # The parts of a line that are not words. No word may follow END.

_MOST_STARTS = 8
_FEW_STARTS = 2  # For the rarer searches, which would otherwise multiply the worst case.
_MOST_LINES = 12
_MOST_VALUES = 24
_FEW_TRIES = 20  # A fraction out of more than this is points, not guesses.
_DIGIT = re.compile(r"\d")
_GRID = re.compile("[⬛⬜🟥-🟫]{2}")
_TITLE = re.compile(r"[^\W_](?:[^\W_]|[ '’&!?×+-]|\.(?! ))*")

Word = Annotated[str, Field(min_length=1, max_length=130)]
Line = Annotated[tuple[Word, ...], Field(min_length=1, max_length=MOST_PARTS)]
Wording = Annotated[tuple[Line, ...], Field(min_length=1, max_length=3)]  # How the lines that matter begin.
ScoreKind = Literal[Kind.TIME, Kind.FRACTION, Kind.PERCENT, Kind.NUMBER]
Places = dict[str, int]  # Which tokens are the PUZZLE and the SCORE.


class Lesson(BaseModel, frozen=True):
    """Stored, and exported in a CSV, as JSON: a field can be added with a default, but never changed."""

    title: str
    name: Word  # A word in every share, which tells it from other games'.
    lines: Wording
    earlier: Annotated[tuple[Wording, ...], Field(max_length=MOST_WORDINGS - 1)] = ()  # Still read. Latest first.
    kind: ScoreKind
    aside: bool = False  # Whether the score may be in brackets.
    skip: Annotated[int, Field(ge=0, le=_MOST_VALUES)] = 0  # Values of that kind that come just before the score.
    slack: Annotated[int, Field(ge=0, le=_MOST_LINES)] = 0  # Lines of other words that may come between.
    out_of: Annotated[int, Field(ge=0, le=LARGEST)] = 0
    unit: Annotated[str, Field(pattern="^[a-z]{1,12}$")] = "point"
    higher: bool = False
    sample: Numbering | None = None  # The number and day of the share that taught it.

    def places(self, text: str) -> Iterator[Places]:
        """Where the score and the puzzle are, for each share in a cleaned message."""
        tokens, taken = tokenise(text).all, set()
        earlier = (self._matches(wording, text, _FEW_STARTS) for wording in self.earlier)
        for places in chain(self._matches(self.lines, text, _MOST_STARTS), *earlier):
            if SCORE in places and places[SCORE] not in taken and _is_possible(tokens[places[SCORE]]):
                taken.add(places[SCORE])
                yield places

    def has_heading(self, text: str) -> bool:
        """Whether a cleaned message names the game and a puzzle, just as a share does before its score."""
        heading = list(takewhile(lambda line: SCORE not in line, self.lines))
        if not any(PUZZLE in line for line in heading):
            heading += [line[: line.index(SCORE)] for line in self.lines if SCORE in line]
        if not any(PUZZLE in line for line in heading) or not any(self.name in line for line in heading):
            return False
        *above, last = filter(None, heading)
        return any(self._matches([*above, (*last, END)], text, _FEW_STARTS))

    def keeping(self, old: "Lesson") -> Self:
        """With the wordings of an older lesson too, if it differs in nothing else that finds a score."""
        if (self.name, self.kind, self.skip, bool(self.sample)) != (old.name, old.kind, old.skip, bool(old.sample)):
            return self
        earlier = tuple(wording for wording in (old.lines, *old.earlier) if wording != self.lines)
        kept = {"earlier": earlier[: MOST_WORDINGS - 1], "sample": old.sample}
        return self.model_copy(update=kept | {"slack": max(self.slack, old.slack), "aside": self.aside or old.aside})

    def _matches(self, lines: Sequence[Line], text: str, most: int) -> Iterator[Places]:
        tokens, openings = tokenise(text)
        first = lines[0][0]
        for start in openings.get("" if first in (PUZZLE, SCORE) else stem(first), ())[:most]:
            if places := self._follow(lines, tokens, start, {}):
                yield places

    def _follow(self, lines: Sequence[Line], tokens: Sequence[Token], at: int, places: Places) -> Places | None:
        places = dict(places)
        for part in lines[0]:
            after = self._step(part, tokens, at)
            if after is None:
                return None
            at = after
            if part in (PUZZLE, SCORE):
                places[part] = at - 1
        if len(lines) == 1:
            return places
        # More words on a heading make it another game's, or chat. More words after a score are only comment.
        headed = SCORE in places or not _words_follow(tokens, at)
        for start in (at, *(self._later_lines(tokens, at) if headed else ())):
            if found := self._follow(lines[1:], tokens, start, places):
                return found
        return None

    def _step(self, part: str, tokens: Sequence[Token], at: int) -> int | None:
        """The place after this part, if it comes next. Values that the lesson does not name are passed over."""
        if part == END:
            return None if _words_follow(tokens, at) else at
        values = list(takewhile(lambda token: not token.is_word, tokens[at : at + _MOST_VALUES]))
        if part not in (PUZZLE, SCORE):
            at += len(values)
            return at + 1 if at < len(tokens) and stem(tokens[at].text) == stem(part) else None
        takes_asides = self.aside or part == PUZZLE
        for kind in self._kinds(part):
            fits = (n for n, token in enumerate(values) if token.kind is kind and (takes_asides or not token.aside))
            if (n := next(islice(fits, self.skip if part == SCORE else 0, None), None)) is not None:
                return at + n + 1
        return None

    def _kinds(self, part: str) -> tuple[Kind, ...]:
        """What can stand for a part, likeliest first."""
        if part == PUZZLE:
            return (Kind.MARKED, Kind.NUMBER, Kind.DATE) if self.sample else (Kind.DATE, Kind.MARKED)
        return (Kind.NUMBER, Kind.FLAME) if self.kind is Kind.NUMBER else (self.kind,)

    def _later_lines(self, tokens: Sequence[Token], at: int) -> list[int]:
        starts: list[int] = []
        worded: set[int] = set()
        for n in range(at, min(at + _MOST_LINES * 8, len(tokens))):
            if tokens[n].line != tokens[n - 1].line:
                if len(worded) > self.slack or len(starts) == _MOST_LINES:
                    break
                starts.append(n)
            if starts and tokens[n].is_word:
                worded.add(tokens[n].line)
        return starts


def _is_possible(score: Token) -> bool:
    """24/6 is a date."""
    got, _, out_of = (side.strip() for side in score.text.partition("/"))
    return not out_of or (read_number(got) or 0) <= (read_number(out_of) or 0)


def _words_follow(tokens: Sequence[Token], at: int) -> bool:
    """Whether the line that holds the token before `at` has more words, short of an aside."""
    line = tokens[at - 1].line
    rest = takewhile(lambda token: token.line == line and not token.aside, tokens[at : at + _MOST_VALUES])
    return any(token.is_word for token in rest)


@dataclass(frozen=True, eq=False)
class TaughtGame(ScoredGame):
    learned: Lesson = field(kw_only=True)

    @property
    def lesson(self) -> str:
        return self.learned.model_dump_json(exclude_defaults=True)

    @property
    def can_lose(self) -> bool:
        return super().can_lose and not self.scale.higher

    def read(self, text: str, today: date) -> Iterator[Result | Refusal]:
        if not _DIGIT.search(text):  # Spares chat that only mentions the game.
            return
        shares = list(super().read(text, today))
        yield from shares
        if not shares and self.learned.has_heading(text) and _GRID.search(text):
            advice = "If it has one, an admin can show me with Apps > Track this game."
            yield self.refuse("no score", f"I can't find the score in that {self.title}. {advice}")

    def _find(self, text: str) -> Iterator[Found]:
        for places in self.learned.places(text):
            tokens = tokenise(text).all
            if found := _found({part: tokens[place] for part, place in places.items()}):
                yield found


def _found(tokens: Mapping[str, Token]) -> Found:
    """What these tokens say, or nothing if the puzzle's number cannot be one."""
    score = tokens[SCORE].text.partition("/")[0].strip()
    found = {"score": "x" if score in "❌💀" else score}
    if not (puzzle := tokens.get(PUZZLE)):
        return found
    if puzzle.kind is Kind.DATE:
        return found | {"date": puzzle.text}
    number = puzzle_number_in(puzzle)
    return {} if number is None else found | {"number": str(number)}


def puzzle_number_in(token: Token) -> int | None:
    number = read_number(token.text) if token.kind in (Kind.MARKED, Kind.NUMBER) else None
    return number if isinstance(number, int) and 0 <= number < 100_000 else None


def checked_title(typed: str) -> str:
    """A title that is safe in any reply without being escaped."""
    title = " ".join(typed.split())
    if len(title) > LONGEST_TITLE or not _TITLE.fullmatch(title):
        raise Mistake(f"A game's name is up to {LONGEST_TITLE} letters, digits and spaces. Try a plainer one.")
    return title


def taught(lesson: Lesson, key: str = "", used: Container[str] = ()) -> TaughtGame:
    """The game that a lesson describes. A new one's key comes from its title, and outlives a change of title."""
    title = checked_title(lesson.title)
    return TaughtGame(
        key=key or next(key for key in _keys(title) if key not in used),
        title=title,
        emoji="🎲",
        scale=_scale(lesson),
        keyword=lesson.name,
        patterns=(),
        published=lesson.sample,
        learned=lesson,
    )


def read_lesson(text: str, key: str = "") -> TaughtGame:
    """The game whose `lesson` this is."""
    try:
        lesson = Lesson.model_validate_json(text)
    except ValidationError:
        lesson = None
    if not lesson or (lesson.sample and not lesson.sample.is_sane):
        raise Mistake("The lesson for that game is damaged. Export it again, and leave that column as it is.")
    return taught(lesson, key)


def _keys(title: str) -> Iterator[str]:
    """No built-in game's key, present or future, ends in a digest."""
    letters = re.sub("[^a-z0-9]+", "-", title.lower()).strip("-") or "game"
    for attempt in count():
        digest = hashlib.sha256(f"{attempt}{title.casefold()}".encode()).hexdigest()
        yield f"{letters}-{digest[:4]}"


def _scale(lesson: Lesson) -> Scale:
    if lesson.kind is Kind.TIME:
        return Time(higher=lesson.higher)
    loss = None
    if lesson.kind is Kind.FRACTION:
        loss = 0 if lesson.higher else lesson.out_of + 1
    counts_tries = lesson.unit == "point" and 0 < lesson.out_of <= _FEW_TRIES and not lesson.higher
    unit = "guess" if counts_tries else lesson.unit
    units = {"guess": "guesses", "try": "tries", "percent": "percent"}.get(unit, f"{unit}s")
    least = -LARGEST if lesson.kind is Kind.NUMBER else 0
    return Scale(unit, units, lesson.higher, least, loss=loss, whole=False)
