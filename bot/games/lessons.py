"""A taught game: what was learned from one share, and reading other shares by it.

A lesson is a few words to compare, never a pattern. Anyone with Manage Server can import any lesson, so a search stops
after a fixed number of steps, and the only work that grows with a message is splitting it into tokens.
"""

import hashlib
import re
from bisect import bisect_left, bisect_right
from collections.abc import Container, Iterator, Sequence
from dataclasses import dataclass, field, replace
from datetime import date
from functools import cache, cached_property
from itertools import chain, count, islice, takewhile
from operator import attrgetter
from typing import TYPE_CHECKING, Annotated, Any, Literal, Self, TypeVar

from annotated_types import Interval, Len, Predicate

from bot.games.game import UNREAD, Refusal, Result
from bot.games.markup import emoji_rows, has_grid, is_question
from bot.games.scales import LARGEST, Scale, Score, Time
from bot.games.scored import Found, Numbering, ScoredGame
from bot.games.tokens import Kind, Token, stem, tokenise
from solver.errors import Mistake

if TYPE_CHECKING:
    from pydantic import TypeAdapter

MOST_TAUGHT = 25  # The most games that one server can teach, which is as many as a Discord menu holds.
LONGEST_TITLE = 24
MOST_PARTS = 16  # The most parts (words and placeholders) in one line of a wording.
MOST_ADDED = 4  # The most wordings that can be added to one game. Adding one more drops the oldest.
PUZZLE, SCORE, END = "#", "$", "."  # Placeholders in a wording's line. END means that no more words may follow.

_MOST_STEPS = 64  # The limit on steps in searching one message for one game. A share needs about 10.
_MOST_SHARES = 8
_MOST_LINES = 12
_MOST_VALUES = 24  # How many tokens a search looks ahead from one part of a line for the next part.
_FEW_TRIES = 20  # A fraction out of more than this is points, not guesses.
_FAILED = re.compile(r"\n[^\w\n]{0,9}+(?:failed|unsolved|not solved|(?:solved|won):? ?❌)[^\w\n]{0,9}+\n")
_ANSWER = re.compile(r"\n[^\w\n]{0,3}+(?:i )?(won|lost)[^\w\n]{0,9}+(?:\n|\Z)")  # A player's added won/lost line.
_WORD_NEXT = re.compile(r"[ _][^\W\d]")
_TITLE = re.compile(r"[^\W_](?:[^\W_]|[ '’&!?×+-]|\.(?! ))*")

Word = Annotated[str, Len(1, 130)]
Line = Annotated[tuple[Word, ...], Len(1, MOST_PARTS)]
Lines = Annotated[tuple[Line, ...], Len(1, 3)]
T = TypeVar("T")
ScoreKind = Literal[Kind.TIME, Kind.FRACTION, Kind.PERCENT, Kind.NUMBER]
Marks = dict[str, Token]  # The tokens that matched PUZZLE and SCORE. The key END holds the match's last token.

# The kinds of token that can be the puzzle or the score, likeliest first. A date like 12/21 is read as a fraction.
_NUMBERED, _DATED = (Kind.MARKED, Kind.NUMBER, Kind.DATE), (Kind.DATE, Kind.MARKED, Kind.FRACTION)
_SCORES = {Kind.NUMBER: (Kind.NUMBER, Kind.MINUTES, Kind.FLAME), Kind.TIME: (Kind.TIME, Kind.MINUTES)}


@dataclass(frozen=True, kw_only=True)
class Wording:
    """One way in which a game writes its shares. One with no SCORE is how it writes a loss."""

    lines: Lines  # How each line with the name, the puzzle or the score begins, as words and placeholders.
    kind: ScoreKind
    aside: bool = False  # Whether the score may be in brackets.
    skip: Annotated[int, Interval(ge=0, le=_MOST_VALUES)] = 0  # How many values of `kind` to skip before the score.
    slack: Annotated[int, Interval(ge=0, le=_MOST_LINES)] = 0  # How many lines of other words may come between `lines`.

    @property
    def is_loss(self) -> bool:
        return not any(SCORE in line for line in self.lines)


@dataclass(frozen=True, kw_only=True)
class Lesson(Wording):
    """A game and its first wording. It is stored and exported as JSON, so a field can be added but never changed."""

    title: str
    name: Word  # A word that is in every share of this game, and tells them apart from other games' shares.
    earlier: Annotated[tuple[Lines, ...], Len(0, 2)] = ()  # Other wordings' lines, in lessons from release 1.1.
    added: Annotated[tuple[Wording, ...], Len(0, MOST_ADDED)] = ()  # Latest first.
    out_of: Annotated[int, Interval(ge=0, le=LARGEST)] = 0
    loss: Annotated[int, Interval(ge=0, le=LARGEST)] = 0  # What a loss counts as, if the admin had to say.
    decimal: Literal["", ".", ","] = ""
    unit: Annotated[str, Len(1, 12), Predicate(str.isalpha)] = "point"
    higher: bool = False
    winning: Annotated[str, Len(0, 20)] = ""  # The emoji of the sample share's winning try, if its grid showed one.
    sample: Annotated[Numbering, Predicate(Numbering.is_sane)] | None = None  # The sample share's number and day.

    @cached_property
    def wordings(self) -> list[Wording]:
        """Every wording. Those for losses come last, since a winning share may contain their words too."""
        earlier = (replace(self, lines=lines) for lines in self.earlier)
        return sorted([self, *earlier, *self.added], key=lambda wording: wording.is_loss)

    def can_add(self, other: "Lesson") -> bool:
        """Whether `other` has the same name, and agrees on whether puzzles are numbered and scores are times."""
        is_timed_alike = (self.kind is Kind.TIME) == (other.kind is Kind.TIME)
        return self.name == other.name and bool(self.sample) == bool(other.sample) and is_timed_alike

    def adding(self, other: "Lesson") -> Self:
        first, new = (
            Wording(lines=one.lines, kind=one.kind, aside=one.aside, skip=one.skip, slack=one.slack)
            for one in (self, other)
        )
        added = self.added if new in (first, *self.added) else (new, *self.added)[:MOST_ADDED]
        return replace(self, added=added, out_of=self.out_of or other.out_of)


class Search:
    """A search of one cleaned message for one game's shares. `at` is always the index of the next token."""

    def __init__(self, lesson: Lesson, text: str) -> None:
        self._lesson, self._text, self._steps_left = lesson, text, _MOST_STEPS
        self._tokens, self._openings, self._words, self._values = tokenise(text)

    def shares(self) -> Iterator[Marks]:
        """Yield one match for each puzzle, from the first wording that matches it."""
        seen: set[Token | None] = set()
        for wording in self._lesson.wordings:
            for marks in self._matches(wording, wording.lines, self._starts(wording.lines)):
                key = marks.get(PUZZLE) or marks.get(SCORE)
                if key not in seen and (key or not seen) and self._is_share(marks):
                    seen.add(key)
                    yield marks

    def finds_heading(self) -> bool:
        """Whether the game's name and puzzle are there, followed by a grid or by what might be a score."""
        anchors, name = (self._lesson.name, PUZZLE), stem(self._lesson.name)
        if not (lines := [line for line in self._lesson.lines if set(line) & set(anchors)]):
            return False
        heading, starts = [_between(anchors, line) for line in lines], self._starts(lines)[:_MOST_SHARES]
        if heading[0][0] != lines[0][0]:  # Start at the name, so "I failed the Alibi" matches "I solved the Alibi".
            starts = [token.at for at in starts for token in self._tokens[at : at + MOST_PARTS] if token.stem == name]
        return any(map(self._looks_played, self._matches(self._lesson, heading, starts)))

    def _looks_played(self, heading: Marks) -> bool:
        last, *rest = self._tokens[heading[END].at : heading[END].at + _MOST_VALUES]
        if PUZZLE not in heading:  # A name alone is common in chat, so it needs a grid, and no word straight after it.
            above = max(last.end - 100, 0) if last.kind is Kind.ADDRESS else last.end
            return not _WORD_NEXT.match(self._text, last.end) and has_grid(self._text, above)
        values = (token for token in rest if not token.is_word and not token.remark)
        return has_grid(self._text, last.end) or any(
            token.aside or "\n" in self._text[last.end : token.end] for token in values
        )

    def _is_share(self, marks: Marks) -> bool:
        """Reject a question as chat. Also reject 24/6 with no grid: in a game of six tries, that is a date."""
        if not (score := marks.get(SCORE)):
            return True
        heading = marks.get(PUZZLE, score)
        if _FAILED.search(self._text, max(heading.end, score.end - 300), score.end):
            return False  # The time that a loss took is not a score.
        got, out_of = score.sides
        is_over = self._lesson.out_of and 0 < out_of < got
        return not is_question(self._text, score.end) and (not is_over or has_grid(self._text, score.end))

    def _starts(self, lines: Sequence[Line]) -> Sequence[int]:
        return self._openings.get("" if lines[0][0] in (PUZZLE, SCORE) else stem(lines[0][0]), ())

    def _matches(self, wording: Wording, lines: Sequence[Line], starts: Sequence[int]) -> Iterator[Marks]:
        for start in takewhile(lambda _: self._steps_left > 0, starts):
            if marks := self._follow(wording, lines, start, {}):
                yield marks

    def _follow(self, wording: Wording, lines: Sequence[Line], at: int, marks: Marks) -> Marks | None:
        for part in lines[0]:
            self._steps_left -= 1
            if self._steps_left < 0 or (after := self._step(wording, part, at)) is None:
                return None
            at = after
            if part in (PUZZLE, SCORE):
                marks = marks | {part: self._tokens[at - 1]}
        if len(lines) == 1:
            return marks | {END: self._tokens[at - 1]}
        # Extra words on a heading mean another game, or chat. Extra words after a score are just the player's comment.
        is_whole = SCORE in marks or not self._words_follow(at)
        for start in chain([at], self._later_lines(at, wording.slack) if is_whole else ()):
            found = self._follow(wording, lines[1:], start, marks)
            if found or self._steps_left < 0:
                return found
        return None

    def _step(self, wording: Wording, part: str, at: int) -> int | None:
        """The index after `part` if it comes next, or else None. Values and remarks that come before it are skipped."""
        if part == END:
            return None if self._words_follow(at) else at
        stop = min(self._words[bisect_left(self._words, at)] + 1, at + _MOST_VALUES)
        if part not in (PUZZLE, SCORE):
            stems, wanted = [token.stem for token in self._tokens[at:stop]], stem(part)
            return at + stems.index(wanted) + 1 if wanted in stems else None
        kinds: Sequence[Kind]
        if part == PUZZLE:
            kinds, skip, aside = _NUMBERED if self._lesson.sample else _DATED, 0, True
        else:
            kinds, skip, aside = _SCORES.get(wording.kind, (wording.kind,)), wording.skip, wording.aside
        for kind in kinds:
            places = self._values.get((kind, aside), ())
            if (n := bisect_left(places, at) + skip) < len(places) and places[n] < stop:
                return places[n] + 1
        return None

    def _words_follow(self, at: int) -> bool:
        """Whether more words follow on the line of the token before `at`. Words after a bracketed value don't count."""
        tokens, word = self._tokens, self._words[bisect_left(self._words, at)]
        is_near = word < min(len(tokens), at + _MOST_VALUES) and tokens[word].line == tokens[at - 1].line
        return is_near and not any(token.aside for token in tokens[at : word + 1])

    def _later_lines(self, at: int, slack: int) -> Iterator[int]:
        """Yield the index at which each later line starts, stopping once more than `slack` lines have had words."""
        start = at - 1
        for _ in range(_MOST_LINES):
            start = bisect_right(self._tokens, self._tokens[start].line, key=attrgetter("line"))
            if slack < 0 or start == len(self._tokens):
                return
            yield start
            slack -= self._tokens[start].is_word or self._words_follow(start + 1)


def _between(anchors: Container[str], line: Line) -> Line:
    """The parts from the line's first anchor to its last, without the score."""
    at = [n for n, part in enumerate(line) if part in anchors]
    return tuple(part for part in line[at[0] : at[-1] + 1] if part != SCORE or part in anchors)


@dataclass(frozen=True, eq=False)
class TaughtGame(ScoredGame):
    learned: Lesson = field(kw_only=True)
    lesson: str = field(kw_only=True)

    @property
    def can_lose(self) -> bool:
        return super().can_lose and not self.scale.higher

    @property
    def names_puzzle(self) -> bool:
        """Whether its shares have a number or a date. If not, each counts for the day on which it is sent."""
        return any(PUZZLE in line for wording in self.learned.wordings for line in wording.lines)

    def read(self, text: str, today: date) -> Iterator[Result | Refusal]:
        search = Search(self.learned, text)
        found = [(marks.get(SCORE), one) for marks in islice(search.shares(), _MOST_SHARES) if (one := stated(marks))]
        yield from (self._checked(text, score, one, today) for score, one in found)
        if not found and search.finds_heading():
            yield self.refuse(UNREAD, f"That looks like {self.title}, but I can't find its score, so it doesn't count.")

    def _checked(self, text: str, score: Token | None, found: Found, today: date) -> Result | Refusal:
        """Refuse a possible loss until its player adds "won" or "lost", and a loss until an admin gives it a score."""
        if score and self._may_be_loss(text, score):
            if not (answer := _ANSWER.search(text, score.end)):
                advice = "Edit it, and add a last line that says “won” or “lost”."
                return self.refuse("unclear emoji", f"I can't tell whether that {self.title} is a win. {advice}")
            found = found if answer[1] == "won" else {**found, "score": "x"}
        if found["score"] == "x" and self.scale.loss is None:
            return self.refuse(UNREAD, f"I can count that once an admin says what a loss in {self.title} scores.")
        return self.share(found, today)

    def _may_be_loss(self, text: str, score: Token) -> bool:
        """Some games write a loss as 6/6. If no try is left or no limit is stated, look for the winning emoji."""
        winning, (tries, out_of) = set(self.learned.winning), score.sides
        shown = tries_shown(text, score) if winning and not self.scale.higher and out_of in (0, tries) else []
        return bool(shown) and not winning.issuperset(shown[0]) and not winning.issuperset(shown[-1])

    def amended(self, **changes: Any) -> "TaughtGame":  # noqa: ANN401
        return taught(replace(self.learned, **changes), self.key)

    def read_score(self, cell: str) -> Score | None:
        """A timed game's "3m" is three minutes."""
        if cell.endswith("m"):
            cell = f"{cell}in" if isinstance(self.scale, Time) else cell[:-1]
        return super().read_score(cell)


def stated(marks: Marks) -> Found:
    """The score and the puzzle's number or date in a match. Empty if the puzzle's number is not a valid one."""
    score = marks[SCORE].written.partition("/")[0].strip("% ") if SCORE in marks else "x"
    found = {"score": "x" if score in "❌💀" else score}
    if not (puzzle := marks.get(PUZZLE)):
        return found
    if puzzle.kind in (Kind.DATE, Kind.FRACTION):
        return found | {"date": puzzle.text}
    number = puzzle.puzzle_number
    return {} if number is None else found | {"number": str(number)}


def tries_shown(text: str, score: Token) -> list[str]:
    """The emoji for each try that the score counts. Each row is one try, but in a one-row grid each emoji is."""
    tries, out_of = score.sides
    rows = emoji_rows(text, score.end) if 0 < tries <= _FEW_TRIES else []
    if len(rows) == 1 < tries:
        return list(rows[0][-int(out_of) :][: int(tries)])
    is_quiz = len(rows) != tries and len("".join(rows)) == out_of  # A quiz's grid has an emoji for each question.
    return [] if is_quiz else rows[: int(tries)]


def checked_title(typed: str) -> str:
    """A title that is safe in any reply without being escaped."""
    title = " ".join(typed.split())
    if len(title) > LONGEST_TITLE or not _TITLE.fullmatch(title):
        raise Mistake(f"A game's name is up to {LONGEST_TITLE} letters, digits and spaces. Try a plainer one.")
    return title


def taught(lesson: Lesson, key: str = "", used: Container[str] = ()) -> TaughtGame:
    """The game that a lesson describes. A new game's key is made from its title, and stays if the title changes."""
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
        lesson=json_form(Lesson).dump_json(lesson, exclude_defaults=True).decode(),
    )


def read_lesson(text: str, key: str = "") -> TaughtGame:
    """Rebuild a taught game from the JSON in its `lesson`."""
    try:
        lesson = json_form(Lesson).validate_json(text)
    except ValueError:
        raise Mistake("The lesson for that game is damaged. Export it again, and leave that column as it is.") from None
    return taught(lesson, key)


@cache
def json_form(kind: type[T]) -> "TypeAdapter[T]":
    """A dataclass's JSON writer and validator. pydantic is imported here, as it is too slow to load at start-up."""
    from pydantic import TypeAdapter

    return TypeAdapter(kind)


def _keys(title: str) -> Iterator[str]:
    """Candidate keys for a taught game. Each ends in a hash, so none can equal a present or future built-in key."""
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
