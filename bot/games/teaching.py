"""Learning a game from one share: what names it, what names the puzzle, and how to find each possible score."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date
from itertools import groupby, product

from bot.games.lessons import END, LONGEST_TITLE, MOST_PARTS, PUZZLE, SCORE, Lesson, puzzle_number_in
from bot.games.markup import clean, read_number
from bot.games.scored import Tie
from bot.games.tokens import Kind, Token, stem, tokenise
from solver.errors import Mistake

MOST_CHOICES = 25

_UNITS = "guess try attempt move point mistake hint clue word step star swap turn error stroke round"
_UNIT_BY_STEM = {stem(unit): unit for unit in _UNITS.split()}
# Words that many games' shares have, and so name none.
_COMMON_WORDS = (
    "= a all an and at average avg beat best challenge com complete completed correct daily day did final finished for "
    "found game got guessed i i'm i've in is it its just level made me my new no of on out play played pts puzzle rank "
    "result score scored solved the this time today today's took total was with won york you your"
)
_COMMON = {stem(word) for word in _COMMON_WORDS.split()} | _UNIT_BY_STEM.keys()
_LIKELIEST_FIRST = (Kind.FRACTION, Kind.TIME, Kind.NUMBER, Kind.PERCENT, Kind.FLAME)

NO_NUMBER = (
    "I see no number there that could be a score. I can track a game whose share writes its score in digits, "
    "such as 4/6, 0:58 or 33,990, but not one that shows it only in emoji or a picture."
)
NO_NAME = "Nothing there names the game, so I couldn't tell its shares from chat. Use a whole share, with its link."
TOO_WORDY = "That reads like chat: its score is too far from the game's name. Use a share with nothing added to it."


@dataclass(frozen=True, slots=True)
class Choice:
    """A number in the sample that might be the score, and the lesson if it is."""

    written: str
    context: str  # The words around it.
    lesson: Lesson


def choices(sample: str, sent: date) -> list[Choice]:
    """The ways to learn from a share, likeliest first. Raises a Mistake that says why, if there is none."""
    text = clean(sample.lower())
    tokens = tokenise(text).all
    values = [n for n, token in enumerate(tokens) if token.kind in _LIKELIEST_FIRST]
    found, why_not = [], NO_NUMBER
    for score in sorted(values, key=lambda n: _likelihood(tokens, n))[: 2 * MOST_CHOICES]:
        try:
            lesson = _verified(_Sample(sample, tokens, score).lesson(sent), text, score)
        except Mistake as mistake:
            why_not = str(mistake)
        else:
            found.append(Choice(_written(tokens[score]), _context(tokens, score), lesson))
    if not found:
        raise Mistake(why_not)
    return found[:MOST_CHOICES]


def learn(sample: str, score: str, sent: date) -> Lesson:
    """The lesson for a share whose score is written so: "4", "4/6", "0:58"."""
    offered, wanted = choices(sample, sent), score.strip().upper()
    for choice in offered:
        if wanted in (choice.written.upper(), re.split("[/%]", choice.written)[0].strip()):
            return choice.lesson
    raise Mistake(f"That score is not in the sample. It could be {' or '.join(c.written for c in offered[:5])}.")


@dataclass(frozen=True, slots=True)
class _Sample:
    """A share, with one of its values taken for the score. Tokens are known by their places."""

    original: str
    tokens: Sequence[Token]
    score: int

    def lesson(self, sent: date) -> Lesson:
        puzzle = self._puzzle()
        name = self._name(self.score if puzzle is None else puzzle)
        number = None if puzzle is None else puzzle_number_in(self.tokens[puzzle])
        score = self.tokens[self.score]
        out_of = read_number(score.text.partition("/")[2].strip()) or 0
        return Lesson(
            title=self._title(name),
            name=self.tokens[name].text,
            lines=self._lines(name, puzzle),
            kind=Kind.NUMBER if score.kind is Kind.FLAME else score.kind,  # type: ignore[arg-type]
            out_of=int(out_of),
            unit="percent" if score.kind is Kind.PERCENT else self._unit(self.score + 1, self.score - 1) or "point",
            sample=None if number is None else Tie(number, sent),
        )

    def _puzzle(self) -> int | None:
        """The nearest heading's number or date. Failing that, the first of either, wherever it is."""
        here = self.tokens[self.score].line
        numbers = [n for n in range(len(self.tokens)) if n != self.score and self._numbers_a_puzzle(n)]
        dates = [n for n, token in enumerate(self.tokens) if token.kind is Kind.DATE]
        above = [n for n in numbers + dates if self.tokens[n].line <= here]
        headings = [n for n in above if self._names(self._line(n))]
        marked = [n for n in headings if self.tokens[n].kind is not Kind.NUMBER]
        if not (marked or headings):
            return min(above or [n for n in numbers + dates if self.tokens[n].kind is not Kind.NUMBER], default=None)
        line = self.tokens[max(marked) if marked else min(headings)].line
        on_it = [n for n in headings if self.tokens[n].line == line]
        return min(on_it, key=lambda n: (Kind.MARKED, Kind.NUMBER, Kind.DATE).index(self.tokens[n].kind))

    def _numbers_a_puzzle(self, place: int) -> bool:
        token = self.tokens[place]
        if puzzle_number_in(token) is None:
            return False
        before = [n for n in self._line(place) if n < place]
        ends_a_name = bool(self._names(before)) and all(self.tokens[n].is_word for n in before)
        is_counted = self._unit(place - 1, place + 1) is not None
        return token.kind is Kind.MARKED or (ends_a_name and not is_counted and place < self.score)

    def _name(self, heading: int) -> int:
        """The word that best names the game: in the heading, in a title above it, or in an address."""
        line = self._line(heading)
        own = self._names(line)
        if own and (own[0] == line[0] or self._is_in_address(own[0])):
            return own[0]
        above = self._names(range(line[0]))
        titles = [n for n in reversed(above) if self._is_title(self._line(n))]
        addresses = [n for n, token in enumerate(self.tokens) if token.kind is Kind.ADDRESS]
        known = [n for n in own + titles if self._is_in_address(n)]
        best = known or titles or own or addresses or above or self._names(self._line(self.score))
        if not best:
            raise Mistake(NO_NAME)
        return best[0]

    def _lines(self, name: int, puzzle: int | None) -> tuple[tuple[str, ...], ...]:
        marks = {self.score: SCORE} | ({} if puzzle is None else {puzzle: PUZZLE})
        needed = sorted({name, *marks})
        lines = []
        for _, group in groupby(needed, lambda n: self.tokens[n].line):
            last = max(group)
            line = self._line(last)
            # With no puzzle to go by, only its exact words tell a one-line share from chat.
            is_alone = puzzle is None and name in line and self.score in line
            if is_alone or last < self.score:
                last = line[-1]
            elif last == self.score == line[0] and last + 1 in line and self.tokens[last].kind is Kind.NUMBER:
                last += 1  # A bare number is known by the word after it.
            kept = [n for n in line if n <= last and (n in marks or self.tokens[n].is_word)]
            parts = [marks.get(n, self.tokens[n].text) for n in kept]
            lines.append((*parts, END) if is_alone else tuple(parts))
        if max(map(len, lines)) > MOST_PARTS:
            raise Mistake(TOO_WORDY)
        return tuple(lines)

    def _title(self, name: int) -> str:
        """The name as the share spells it, with the words beside it: "Pips Easy", but "Contexto" for contexto.me."""
        words = [self.tokens[n].text for n in self._names(self._line(name)) if n == name or n < self.score]
        if self.tokens[name].kind is Kind.ADDRESS:
            words = [self.tokens[name].text.partition(".")[0]]
        title = ""
        for word in words:
            spelled = re.search(re.escape(word), self.original, re.IGNORECASE)
            longer = f"{title} {spelled[0] if spelled and not spelled[0].islower() else word.capitalize()}".strip()
            if title and len(longer) > LONGEST_TITLE:
                break
            title = longer
        return title[:LONGEST_TITLE]

    def _line(self, place: int) -> list[int]:
        return _line(self.tokens, place)

    def _names(self, places: Sequence[int]) -> list[int]:
        words = [n for n in places if self.tokens[n].is_word]
        return [n for n in words if stem(self.tokens[n].text.replace("’", "'")) not in _COMMON]

    def _is_title(self, line: Sequence[int]) -> bool:
        """A few words and no values, with a capital or an address among them, and no "!" at the end as chat has."""
        if len(line) > 4 or not all(self.tokens[n].is_word for n in line):
            return False
        last = re.escape(self.tokens[line[-1]].text)
        spelled = re.search(rf"{last}(?![!?,\w])", self.original, re.IGNORECASE)
        return bool(spelled and (not spelled[0].islower() or self.tokens[line[-1]].kind is Kind.ADDRESS))

    def _is_in_address(self, place: int) -> bool:
        word = self.tokens[place].text
        return len(word) > 2 and any(word in token.text for token in self.tokens if token.kind is Kind.ADDRESS)

    def _unit(self, *places: int) -> str | None:
        """What is counted, if a word in one of these places says. They lie on either side of the value."""
        line = self._line(sum(places) // len(places))
        stems = [stem(self.tokens[n].text) for n in places if n in line]
        return next((_UNIT_BY_STEM[word] for word in stems if word in _UNIT_BY_STEM), None)


def _verified(lesson: Lesson, text: str, score: int) -> Lesson:
    """The lesson, with as little leeway as finds this score in its own sample, and a little more for other days."""
    for slack, skip in product((2, 5, 10), range(8)):
        tried = lesson.model_copy(update={"slack": slack, "skip": skip})
        if any(places[SCORE] == score for places in tried.places(text)):
            return tried
    raise Mistake(TOO_WORDY)


def _likelihood(tokens: Sequence[Token], place: int) -> tuple[bool, int]:
    """A number with a fraction or a time straight after it is more likely the puzzle's."""
    after = [tokens[n].kind for n in _line(tokens, place) if n == place + 1]
    return after in ([Kind.FRACTION], [Kind.TIME], [Kind.NUMBER]), _LIKELIEST_FIRST.index(tokens[place].kind)


def _line(tokens: Sequence[Token], place: int) -> list[int]:
    nearby = range(max(place - 40, 0), min(place + 40, len(tokens)))
    return [n for n in nearby if tokens[n].line == tokens[place].line]


def _written(token: Token) -> str:
    return token.text.replace("x", "X") + ("%" if token.kind is Kind.PERCENT else "")


def _context(tokens: Sequence[Token], place: int) -> str:
    return " ".join(
        _written(tokens[n]) if n == place else tokens[n].text for n in _line(tokens, place) if abs(n - place) < 4
    )
