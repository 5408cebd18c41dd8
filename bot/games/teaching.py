"""Learning a game from one share: what names it, what names the puzzle, and how to find each possible score."""

import re
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from datetime import date
from itertools import groupby, product

from bot.games.calendar import DAY
from bot.games.catalogue import Catalogue
from bot.games.dates import nearest_date
from bot.games.lessons import (
    END,
    LONGEST_TITLE,
    MOST_PARTS,
    PUZZLE,
    SCORE,
    Lesson,
    ScoreKind,
    Search,
    TaughtGame,
    puzzle_number_in,
    stated,
    taught,
    written,
)
from bot.games.markup import clean, read_number
from bot.games.scored import Found, Numbering
from bot.games.tokens import LOSS_WORDS, UNITS, Kind, Token, stem, tokenise
from solver.errors import Mistake

MOST_CHOICES = 25
LOSS = "Not solved"

_UNIT_BY_STEM = {stem(unit): unit for unit in UNITS.split()}
# Words that many games' shares have, and so name none.
_COMMON_WORDS = (
    "= a all an and at average avg beat best board challenge com complete completed correct daily day did edition "
    "final finished for found game got guessed i i'm i've in is it its just level made me my new no of on out play "
    "played pts puzzle rank result score scored solved the this time today today's took total was with won york you "
    "your"
)
_COMMON = {stem(word) for word in _COMMON_WORDS.split()} | _UNIT_BY_STEM.keys()
_SCORE_KINDS: dict[Kind, ScoreKind] = {  # Likeliest first.
    Kind.FRACTION: Kind.FRACTION,
    Kind.TIME: Kind.TIME,
    Kind.MINUTES: Kind.TIME,
    Kind.NUMBER: Kind.NUMBER,
    Kind.PERCENT: Kind.PERCENT,
    Kind.FLAME: Kind.NUMBER,
}

NO_NUMBER = (
    "I see no number there that could be a score. I can track a game whose share writes its score in digits, "
    "such as 4/6, 0:58 or 33,990, but not one that shows it only in emoji or a picture."
)
NO_NAME = "Nothing there names the game, so I couldn't tell its shares from chat. Use a whole share, with its link."
NO_WORDING = "I can't learn from that share: it has no score like this game's, and no words that could mean a loss."
TOO_WORDY = "That reads like chat: its score is too far from the game's name. Use a share with nothing added to it."


@dataclass(frozen=True, slots=True)
class Choice:
    """A way to read the sample: with one of its numbers as the score, or as a loss."""

    written: str
    found: Found  # What the sample then says.
    lesson: Lesson

    @property
    def context(self) -> str:
        """The game's words around the score, or those that show the loss."""
        line = next((line for line in self.lesson.lines if SCORE in line), self.lesson.lines[-1])
        return " ".join(self.written if part == SCORE else part for part in line if part not in (PUZZLE, END))


@dataclass(frozen=True, slots=True)
class GameDraft:
    """A game that is being taught, and the admin's answers so far. It keeps none of the sample's text."""

    id: int
    channel_id: int
    message_id: int
    author: tuple[int, str] | None  # The id and the name of whoever sent the sample, unless a bot did.
    choices: list[Choice]
    title: str = ""  # Empty until the admin renames it.
    corrects: str = ""  # The key of the taught game that recognises the sample, if one does.
    misread: bool = False  # Whether that game reads the wrong score, so that its wordings must be replaced.
    picked: int = 0
    higher: bool = False
    loss: int = 0

    @property
    def choice(self) -> Choice:
        return self.choices[self.picked]

    def game(self, games: Catalogue) -> TaughtGame:
        """The game as it would be saved. Under a taught game's name it changes that game, and keeps its results."""
        lesson = self.choice.lesson
        title = self.title or lesson.title
        old = games.get(self.corrects) or games.named(title)
        if isinstance(old, TaughtGame) and not self.misread and old.learned.can_add(lesson):
            lesson = old.learned.adding(lesson)
        elif lesson.is_loss:
            raise Mistake("That game has changed. Pick Apps > Track this game on a share that has a score.")
        lesson = lesson.model_copy(update={"title": title, "higher": self.higher, "loss": self.loss or lesson.loss})
        game = taught(lesson, old.key if old and old.lesson else "", used=games)
        numbering = (old.numbering if isinstance(old, TaughtGame) else None) or lesson.sample
        return game.with_numbering(numbering) if numbering and lesson.sample else game


def choices(sample: str, sent: date) -> list[Choice]:
    """The ways to learn from a share, likeliest first. Raises a Mistake that says why, if there is none."""
    tokens = tokenise(clean(sample.lower())).all
    values = [n for n, token in enumerate(tokens) if token.kind in _SCORE_KINDS]
    found, why_not = [], NO_NUMBER
    for score in sorted(values, key=lambda n: _likelihood(tokens, n))[: 2 * MOST_CHOICES]:
        try:
            found.append(_Sample(sample, sent, tokens, score).choice())
        except Mistake as mistake:
            why_not = str(mistake)
    if not found:
        raise Mistake(why_not)
    return found[:MOST_CHOICES]


def further_choices(known: Lesson, sample: str, sent: date) -> list[Choice]:
    """The wordings that a taught game could learn from a share that it cannot read. Words new to it may mean a loss."""
    tokens = tokenise(clean(sample.lower())).all
    usual = {stem(part) for wording in known.wordings() for line in wording.lines for part in line}
    heading = next((token.line for token in tokens if token.text == known.name and token.kind is Kind.WORD), 0)
    words = [n for n, token in enumerate(tokens) if token.kind is Kind.WORD and token.line >= heading]
    new = [n for n in words if stem(tokens[n].text) not in usual and not tokens[n].remark]
    losing = [n for n in words if tokens[n].text in LOSS_WORDS]
    scores, losses = [], []
    with suppress(Mistake):
        scores = choices(sample, sent)[: MOST_CHOICES - 1]
    with suppress(Mistake):
        losses = [_Sample(sample, sent, tokens, n).choice(known.kind) for n in (losing or new)[:1]]
    offered = losses + scores if losing else scores + losses
    named = [replace(one, lesson=one.lesson.model_copy(update={"name": known.name})) for one in offered]
    if fitting := [one for one in named if known.can_add(one.lesson)]:
        return fitting
    raise Mistake(NO_WORDING)


def learn(sample: str, score: str, sent: date) -> Lesson:
    """The lesson for a share whose score is written so: "4", "4/6", "0:58"."""
    offered, wanted = choices(sample, sent), score.strip().upper()
    for choice in offered:
        if wanted in (choice.written.upper(), re.split("[/%]|m$", choice.written)[0].strip()):
            return choice.lesson
    raise Mistake(f"That score is not in the sample. It could be {' or '.join(c.written for c in offered[:5])}.")


@dataclass(frozen=True, slots=True)
class _Sample:
    """A share, with one token chosen as the score, or as the word that shows a loss. Tokens go by their index."""

    original: str
    sent: date
    tokens: Sequence[Token]
    score: int

    @property
    def _text(self) -> str:
        return clean(self.original.lower())

    def choice(self, usual_kind: ScoreKind = Kind.NUMBER) -> Choice:
        """The lesson with as little leeway as reads its own sample, and a little more for other days."""
        lesson, text, score = self._lesson(usual_kind), self._text, self.tokens[self.score]
        for slack, skip in product((2, 5, 10), range(8)):
            tried = lesson.model_copy(update={"slack": slack, "skip": skip})
            for marks in Search(tried, text).shares([tried]):
                if marks.get(SCORE, score) == score and (found := stated(marks)):
                    return Choice(LOSS if score.is_word else written(score), found, tried)
        raise Mistake(TOO_WORDY)

    def _lesson(self, usual_kind: ScoreKind) -> Lesson:
        puzzle = self._puzzle()
        if puzzle is None:
            puzzle = self._short_date()
        if puzzle == self.score:
            raise Mistake(NO_NUMBER)
        name = self._name(puzzle)
        number = None if puzzle is None else puzzle_number_in(self.tokens[puzzle])
        score = self.tokens[self.score]
        got, _, total = (side.strip() for side in score.text.partition("/"))
        out_of = read_number(total) or 0
        mark = re.fullmatch(r"-?\d+([.,])\d\d?", got)
        return Lesson(
            title=self._title(name),
            name=self.tokens[name].text,
            lines=self._lines(name, puzzle),
            kind=_SCORE_KINDS.get(score.kind, usual_kind),
            aside=score.aside,
            out_of=int(out_of) if (read_number(got) or 0) <= out_of else 0,  # 8/6 is against a par, not a limit.
            decimal="" if not mark else "." if mark[1] == "." else ",",
            unit="percent" if score.kind is Kind.PERCENT else self._unit(self.score) or "point",
            sample=None if number is None else Numbering(number, self.sent),
        )

    def _short_date(self) -> int | None:
        """A first value such as 12/21, if others follow, and it is written like a date or is the day of the share."""
        values = [n for n, token in enumerate(self.tokens) if not token.is_word]
        if len(values) < 2 or not re.fullmatch(r"\d\d?/\d\d?", text := self.tokens[values[0]].text):
            return None
        day = nearest_date(text, self.sent)
        is_labelled = f"{text}:" in self.original or re.search(r"\b0\d", text)
        return values[0] if day and (is_labelled or (day.day > 12 and abs(day - self.sent) <= DAY)) else None

    def _puzzle(self) -> int | None:
        """The number or date in the nearest heading. Failing that, the first of either, wherever it is."""
        marked = [n for n in self._of_kind(Kind.MARKED) if puzzle_number_in(self.tokens[n]) is not None]
        plain = sorted(marked + self._of_kind(Kind.DATE))
        here = self.tokens[self.score].line
        headings = [n for n in plain if self.tokens[n].line <= here and self._names(self._line(n))]
        # A bare number is easily mistaken for something else, so it must come no later than any plainer sign.
        latest = min([here, *(self.tokens[n].line for n in plain)])
        bare = [n for n in self._of_kind(Kind.NUMBER) if self.tokens[n].line <= latest and self._ends_a_name(n)]
        if not headings and not bare:
            return min(plain, default=None)
        line = self._line(headings[-1] if headings else bare[0])
        return next(n for n in marked + bare + plain if n in line)

    def _ends_a_name(self, place: int) -> bool:
        """As in "Soupdle 679", and not "Peeks: 2" or "Soupdle 12 moves"."""
        before = [n for n in self._line(place) if n < place]
        if place >= self.score or not self._names(before) or puzzle_number_in(self.tokens[place]) is None:
            return False
        is_labelled = f"{self.tokens[place - 1].text}:" in self.original.lower()
        return all(self.tokens[n].is_word for n in before) and not is_labelled and not self._unit(place)

    def _name(self, puzzle: int | None) -> int:
        """The word that best names the game: in the heading, in a title above it, or in an address."""
        line = self._line(self.score if puzzle is None else puzzle)
        own, above = self._names(line), self._names(range(line[0]))
        titles = [n for n in reversed(above) if self._is_title(self._line(n))]
        addresses = self._of_kind(Kind.ADDRESS)
        candidates = (
            [n for n in own + titles if self._is_in_address(n)],
            [n for n in own if n == line[0]],
            titles,
            [n for n in addresses if n < line[0]],
            own,
            addresses,
            above,
            self._names(self._line(self.score)),
            [n for n in line if puzzle is not None and n < puzzle and self.tokens[n].is_word],
        )
        for best in candidates:
            if best and self.tokens[best[0]].text in self.original.lower():  # Not so if markup splits it.
                return best[0]
        raise Mistake(NO_NAME)

    def _lines(self, name: int, puzzle: int | None) -> tuple[tuple[str, ...], ...]:
        marks = {} if self.tokens[self.score].is_word else {self.score: SCORE}
        marks |= {} if puzzle is None else {puzzle: PUZZLE}
        needed = sorted({name, self.score, *marks})
        lines = []
        for _, group in groupby(needed, lambda n: self.tokens[n].line):
            last = max(group)
            line = self._line(last)
            # With no puzzle to go by, only its exact words tell a one-line share from chat.
            is_alone = puzzle is None and name in line and self.score in line
            if is_alone or last < self.score:
                last = line[-1]
            elif last == self.score == line[0] and self.tokens[last].kind is Kind.NUMBER:
                # A bare number is known by the word after it, or by there being none.
                is_alone = not any(self.tokens[n].is_word for n in line)
                last += 1
            elif last == self.score and self._has_suffix(last):
                last += 1  # Its unit, since 1.2km is not 1.2m.
            kept = [n for n in line if n <= last and (n in marks or self.tokens[n].is_word)]
            if name in line and puzzle in line:  # What comes between them, such as a flag, is part of the name.
                kept = sorted({*kept, *(n for n in range(name, puzzle) if self.tokens[n].remark)})
            parts = [marks.get(n, self.tokens[n].text) for n in kept]
            lines.append((*parts, END) if is_alone else tuple(parts))
        if max(map(len, lines)) > MOST_PARTS:
            raise Mistake(TOO_WORDY)
        return tuple(lines)

    def _title(self, name: int) -> str:
        """The name as the share spells it, with the words beside it: "Pips Easy", but "Contexto" for contexto.me."""
        line = self._line(name)
        named = self._names(line) or [n for n in line if self.tokens[n].is_word]
        words = [self.tokens[n].text for n in named if n == name or n < self.score]
        if "." in self.tokens[name].text:
            words = [self.tokens[name].text.partition(".")[0]]
        elif line.index(name) == 1 and stem(self.tokens[line[0]].text) in _UNIT_BY_STEM:  # As in "Word Salad".
            words.insert(0, self.tokens[line[0]].text)
        title = ""
        for word in words:
            spelled = re.search(re.escape(word), self.original, re.IGNORECASE)
            longer = f"{title} {spelled[0] if spelled and not spelled[0].islower() else word.capitalize()}".strip()
            if title and len(longer) > LONGEST_TITLE:
                break
            title = longer
        return title[:LONGEST_TITLE]

    def _has_suffix(self, place: int) -> bool:
        return self.tokens[place].kind is Kind.NUMBER and self._text[self.tokens[place].end :][:1].isalpha()

    def _line(self, place: int) -> list[int]:
        return _line(self.tokens, place)

    def _of_kind(self, kind: Kind) -> list[int]:
        return [n for n, token in enumerate(self.tokens) if token.kind is kind]

    def _names(self, places: Sequence[int]) -> list[int]:
        words = [n for n in places if self.tokens[n].is_word and not self.tokens[n].remark]
        return [n for n in words if stem(self.tokens[n].text) not in _COMMON]

    def _is_title(self, line: Sequence[int]) -> bool:
        """A few words and no values, with a capital or an address among them, and no "!" at the end as chat has."""
        if len(line) > 4 or not all(self.tokens[n].is_word for n in line) or self.tokens[line[0]].text == "by":
            return False
        last = re.escape(self.tokens[line[-1]].text)
        spelled = re.search(rf"{last}(?![!?,\w])", self.original, re.IGNORECASE)
        return bool(spelled and (not spelled[0].islower() or self.tokens[line[-1]].kind is Kind.ADDRESS))

    def _is_in_address(self, place: int) -> bool:
        word = self.tokens[place].text
        return len(word) > 2 and any(word in token.text for token in self.tokens if token.kind is Kind.ADDRESS)

    def _unit(self, place: int) -> str | None:
        """What a value counts, if a word beside it says."""
        stems = [stem(self.tokens[n].text) for n in (place + 1, place - 1) if n in self._line(place)]
        return next((_UNIT_BY_STEM[word] for word in stems if word in _UNIT_BY_STEM), None)


def _likelihood(tokens: Sequence[Token], place: int) -> tuple[bool, int]:
    """A number with a fraction or a time straight after it is more likely the puzzle's."""
    after = [tokens[n].kind for n in _line(tokens, place) if n == place + 1]
    return after in ([Kind.FRACTION], [Kind.TIME], [Kind.NUMBER]), list(_SCORE_KINDS).index(tokens[place].kind)


def _line(tokens: Sequence[Token], place: int) -> list[int]:
    nearby = range(max(place - 40, 0), min(place + 40, len(tokens)))
    return [n for n in nearby if tokens[n].line == tokens[place].line and not tokens[n].remark]
