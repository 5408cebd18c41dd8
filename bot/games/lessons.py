"""A taught game: what was learned from one share, and reading other shares by it.

A lesson is a few words to compare, never a pattern. Anyone with Manage Server can import any lesson, so a search stops
after a fixed number of steps, and the only work that grows with a message is splitting it into tokens.
"""

import hashlib
import re
from bisect import bisect_left
from collections.abc import Container, Iterator, Sequence
from dataclasses import dataclass, field
from datetime import date
from functools import cached_property
from itertools import chain, count, islice
from typing import Annotated, Literal

from pydantic import BaseModel, Field, ValidationError

from bot.games.game import UNREAD, Refusal, Result
from bot.games.markup import has_grid, is_question, read_number
from bot.games.scales import LARGEST, Scale, Score, Time
from bot.games.scored import Found, Numbering, ScoredGame
from bot.games.tokens import Kind, Token, stem, tokenise
from solver.errors import Mistake

MOST_TAUGHT = 25  # In one server: as many as a menu holds.
LONGEST_TITLE = 24
MOST_PARTS = 16  # On one line.
MOST_ADDED = 4  # Wordings added to one game. Another replaces the oldest.
PUZZLE, SCORE, END = "#", "$", "."  # The parts of a line that are not words. No word may follow END.

_MOST_STEPS = 80  # For one game in one message. A share needs about 10.
_MOST_SHARES = 8
_MOST_LINES = 12
_MOST_VALUES = 24
_FEW_TRIES = 20  # A fraction out of more than this is points, not guesses.
_WORD_NEXT = re.compile(r"[ _][^\W\d]")
_TITLE = re.compile(r"[^\W_](?:[^\W_]|[ '’&!?×+-]|\.(?! ))*")

Word = Annotated[str, Field(min_length=1, max_length=130)]
Line = Annotated[tuple[Word, ...], Field(min_length=1, max_length=MOST_PARTS)]
Lines = Annotated[tuple[Line, ...], Field(min_length=1, max_length=3)]
ScoreKind = Literal[Kind.TIME, Kind.FRACTION, Kind.PERCENT, Kind.NUMBER]
Marks = dict[str, Token]  # The tokens that are the PUZZLE and the SCORE, and at END the last that was matched.

# What can stand for a part, likeliest first. The fraction that stands for a date is one like 12/21.
_NUMBERED, _DATED = (Kind.MARKED, Kind.NUMBER, Kind.DATE), (Kind.DATE, Kind.MARKED, Kind.FRACTION)
_SCORES = {Kind.NUMBER: (Kind.NUMBER, Kind.MINUTES, Kind.FLAME), Kind.TIME: (Kind.TIME, Kind.MINUTES)}


class Wording(BaseModel, frozen=True):
    """One way in which a game writes its shares. One with no SCORE is how it writes a loss."""

    lines: Lines  # How the lines that matter begin.
    kind: ScoreKind
    aside: bool = False  # Whether the score may be in brackets.
    skip: Annotated[int, Field(ge=0, le=_MOST_VALUES)] = 0  # Values of that kind that come just before the score.
    slack: Annotated[int, Field(ge=0, le=_MOST_LINES)] = 0  # Lines of other words that may come between.

    @property
    def is_loss(self) -> bool:
        return not any(SCORE in line for line in self.lines)


class Lesson(Wording, frozen=True):
    """A game and its first wording. It is stored and exported as JSON, so a field can be added but never changed."""

    title: str
    name: Word  # A word in every share, which tells it from other games'.
    earlier: Annotated[tuple[Lines, ...], Field(max_length=2)] = ()  # Wordings that differ only in their lines.
    added: Annotated[tuple[Wording, ...], Field(max_length=MOST_ADDED)] = ()  # Latest first.
    out_of: Annotated[int, Field(ge=0, le=LARGEST)] = 0
    loss: Annotated[int, Field(ge=0, le=LARGEST)] = 0  # What a loss counts as, if the admin had to say.
    decimal: Literal["", ".", ","] = ""
    unit: Annotated[str, Field(pattern="^[a-z]{1,12}$")] = "point"
    higher: bool = False
    sample: Numbering | None = None  # The number and day of the share that taught it.

    def wordings(self) -> list[Wording]:
        """Losses come last, since their words may be in a win too."""
        earlier = (self.model_copy(update={"lines": lines}) for lines in self.earlier)
        return sorted([self, *earlier, *self.added], key=lambda wording: wording.is_loss)

    def can_add(self, other: "Lesson") -> bool:
        """Whether the other has the same name, and names its puzzle and measures its score in the same way."""
        is_timed_alike = (self.kind is Kind.TIME) == (other.kind is Kind.TIME)
        return self.name == other.name and bool(self.sample) == bool(other.sample) and is_timed_alike

    def adding(self, other: "Lesson") -> "Lesson":
        wording = Wording.model_validate(other.model_dump())
        added = tuple(dict.fromkeys((wording, *self.added)))[:MOST_ADDED]
        return self.model_copy(update={"added": added, "out_of": self.out_of or other.out_of})


class Search:
    """A search of one cleaned message for one game's shares. Tokens are referred to by their index."""

    def __init__(self, lesson: Lesson, text: str) -> None:
        self._lesson, self._text, self._tokens = lesson, text, tokenise(text)
        self._steps_left = _MOST_STEPS

    def shares(self, wordings: Sequence[Wording]) -> Iterator[Marks]:
        seen: set[Token | None] = set()
        for wording in wordings:
            for marks in self._matches(wording, wording.lines, self._openings(wording.lines[0][0])):
                key = marks.get(PUZZLE) or marks.get(SCORE)
                if key not in seen and (key or not seen) and self._is_share(marks):
                    seen.add(key)
                    yield marks

    def finds_heading(self) -> bool:
        """Whether the game's name and puzzle are there, followed by a grid or by what might be a score."""
        anchors = (self._lesson.name, PUZZLE)
        if not (lines := [line for line in self._lesson.lines if set(line) & set(anchors)]):
            return False
        heading = [_between(anchors, line) for line in lines]
        starts = self._openings(lines[0][0])[:_MOST_SHARES]
        if heading[0][0] != lines[0][0]:  # "I failed the daily Alibi" is enough like "I solved the daily Alibi".
            stems, name = self._tokens.stems, stem(self._lesson.name)
            starts = [stems.index(name, start) for start in starts if name in stems[start : start + MOST_PARTS]]
        return any(map(self._looks_played, self._matches(self._lesson, heading, starts)))

    def _looks_played(self, heading: Marks) -> bool:
        last, tokens = heading[END], self._tokens.all
        if PUZZLE not in heading:  # A name alone is common in chat, so it needs a grid, and no word straight after it.
            above = max(last.end - 100, 0) if last.kind is Kind.ADDRESS else last.end
            return not _WORD_NEXT.match(self._text, last.end) and has_grid(self._text, above)
        at = bisect_left(tokens, last.end, key=lambda token: token.end) + 1
        values = (token for token in tokens[at : at + _MOST_VALUES] if not token.is_word)
        return has_grid(self._text, last.end) or any(
            token.aside or self._text.find("\n", last.end, token.end) >= 0 for token in values
        )

    def _is_share(self, marks: Marks) -> bool:
        """A question is chat. So is 24/6, a date, unless the game allows going over or a grid follows."""
        if not (score := marks.get(SCORE)):
            return True
        got, _, out_of = (side.strip() for side in score.text.partition("/"))
        is_over = self._lesson.out_of and out_of and (read_number(got) or 0) > (read_number(out_of) or 0)
        return not is_question(self._text, score.end) and (not is_over or has_grid(self._text, score.end))

    def _openings(self, part: str) -> Sequence[int]:
        return self._tokens.openings.get("" if part in (PUZZLE, SCORE) else stem(part), ())

    def _matches(self, wording: Wording, lines: Sequence[Line], starts: Sequence[int]) -> Iterator[Marks]:
        return filter(
            None, (self._follow(wording, lines, start, {}) for start in starts[:_MOST_SHARES] if self._steps_left > 0)
        )

    def _follow(self, wording: Wording, lines: Sequence[Line], at: int, marks: Marks) -> Marks | None:
        marks = dict(marks)
        for part in lines[0]:
            self._steps_left -= 1
            if self._steps_left < 0 or (after := self._step(wording, part, at)) is None:
                return None
            at = after
            if part in (PUZZLE, SCORE):
                marks[part] = self._tokens.all[at - 1]
        if len(lines) == 1:
            return marks | {END: self._tokens.all[at - 1]}
        # More words on a heading make it another game's, or chat. More words after a score are only comment.
        is_whole = SCORE in marks or not self._words_follow(at)
        for start in chain([at], self._later_lines(at, wording.slack) if is_whole else ()):
            found = self._follow(wording, lines[1:], start, marks)
            if found or self._steps_left < 0:
                return found
        return None

    def _step(self, wording: Wording, part: str, at: int) -> int | None:
        """The index after this part, if it comes next. Values and remarks that it does not name are passed over."""
        if part == END:
            return None if self._words_follow(at) else at
        stop = min(self._tokens.next_word(at), at + _MOST_VALUES)
        if part not in (PUZZLE, SCORE):
            stems, wanted = self._tokens.stems[at : stop + 1], stem(part)
            return at + stems.index(wanted) + 1 if wanted in stems else None
        kinds: Sequence[Kind]
        if part == PUZZLE:
            kinds, skip, aside = _NUMBERED if self._lesson.sample else _DATED, 0, True
        else:
            kinds, skip, aside = _SCORES.get(wording.kind, (wording.kind,)), wording.skip, wording.aside
        values = (self._tokens.kinds if aside else self._tokens.unbracketed)[at:stop]
        for kind in kinds:
            if values.count(kind) > skip:
                n = values.index(kind)
                for _ in range(skip):
                    n = values.index(kind, n + 1)
                return at + n + 1
        return None

    def _words_follow(self, at: int) -> bool:
        """Whether the line of the token before `at` has more words, other than remarks and those after an aside."""
        tokens, word = self._tokens.all, self._tokens.next_word(at)
        is_near = word < min(len(tokens), at + _MOST_VALUES) and tokens[word].line == tokens[at - 1].line
        return is_near and not any(token.aside for token in tokens[at : word + 1])

    def _later_lines(self, at: int, slack: int) -> Iterator[int]:
        """Where the next lines start, until more than `slack` of them have had words."""
        tokens, first = self._tokens, bisect_left(self._tokens.lines, at)
        for start in tokens.lines[first : first + _MOST_LINES]:
            yield start
            word = tokens.next_word(start)
            slack -= word < len(tokens.all) and tokens.all[word].line == tokens.all[start].line
            if slack < 0:
                return


def _between(anchors: Container[str], line: Line) -> Line:
    """The parts from the line's first anchor to its last, without the score."""
    at = [n for n, part in enumerate(line) if part in anchors]
    return tuple(part for part in line[at[0] : at[-1] + 1] if part != SCORE or part in anchors)


@dataclass(frozen=True, eq=False)
class TaughtGame(ScoredGame):
    learned: Lesson = field(kw_only=True)

    @cached_property
    def lesson(self) -> str:
        return self.learned.model_dump_json(exclude_defaults=True)

    @cached_property
    def _wordings(self) -> list[Wording]:
        return self.learned.wordings()

    @property
    def can_lose(self) -> bool:
        return super().can_lose and not self.scale.higher

    @property
    def names_puzzle(self) -> bool:
        """Whether its shares have a number or a date. If not, each counts for the day on which it is sent."""
        return any(PUZZLE in line for wording in self._wordings for line in wording.lines)

    def read(self, text: str, today: date) -> Iterator[Result | Refusal]:
        search = Search(self.learned, text)
        found = [one for marks in islice(search.shares(self._wordings), _MOST_SHARES) if (one := stated(marks))]
        yield from (self.share(one, today) for one in found)
        if not found and search.finds_heading():
            yield self.refuse(UNREAD, f"That looks like {self.title}, but I can't find its score, so it doesn't count.")

    def amended(self, **changes: object) -> "TaughtGame":
        return taught(self.learned.model_copy(update=changes), self.key)

    def read_score(self, cell: str) -> Score | None:
        """A timed game's "3m" is three minutes."""
        if cell.endswith("m"):
            cell = f"{cell}in" if isinstance(self.scale, Time) else cell[:-1]
        return super().read_score(cell)


def stated(marks: Marks) -> Found:
    """What these tokens say, or nothing if the puzzle's number cannot be one."""
    score = written(marks[SCORE]).partition("/")[0].strip("% ") if SCORE in marks else "x"
    found = {"score": "x" if score in "❌💀" else score}
    if not (puzzle := marks.get(PUZZLE)):
        return found
    if puzzle.kind in (Kind.DATE, Kind.FRACTION):
        return found | {"date": puzzle.text}
    number = puzzle_number_in(puzzle)
    return {} if number is None else found | {"number": str(number)}


def written(score: Token) -> str:
    """A score with its unit, and "no mistakes" as 0."""
    text = "0" if score.text.isalpha() else score.text.replace("x", "X")
    return text + {Kind.PERCENT: "%", Kind.MINUTES: "m"}.get(score.kind, "")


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
    loss: Score | None = None
    if lesson.out_of or any(wording.is_loss for wording in lesson.added):
        loss = 0 if lesson.higher else lesson.loss or (lesson.out_of + 1 if lesson.out_of else None)
    if lesson.kind is Kind.TIME:
        return Time(higher=lesson.higher, loss=loss)
    counts_tries = lesson.unit == "point" and 0 < lesson.out_of <= _FEW_TRIES and not lesson.higher
    unit = "guess" if counts_tries else lesson.unit
    units = {"guess": "guesses", "try": "tries", "percent": "percent"}.get(unit, f"{unit}s")
    least = -LARGEST if lesson.kind is Kind.NUMBER else 0
    return Scale(unit, units, lesson.higher, least, loss=loss, whole=False, decimal=lesson.decimal)
