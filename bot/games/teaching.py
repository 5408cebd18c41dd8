"""Learning a game from one share: what names it, what names the puzzle, and how to find each possible score."""

import re
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from datetime import date
from itertools import groupby, product, takewhile
from textwrap import shorten

from bot.games import lessons
from bot.games.calendar import DAY, nearest_date
from bot.games.catalogue import Catalogue
from bot.games.lessons import END, PUZZLE, SCORE, Lesson, Lines, ScoreKind, Search, TaughtGame, stated, taught
from bot.games.markup import clean
from bot.games.scored import Found, Numbering
from bot.games.tokens import LOSS_WORDS, UNITS, Kind, Token, stem, tokenise
from solver.errors import Mistake

MOST_CHOICES = 25
LOSS = "Not solved"

_MOST_TOKENS = 200  # The most tokens that are read from a sample share. A long share has about 80.
_UNIT_BY_STEM = {stem(unit): unit for unit in UNITS.split()}
# Words that appear in many games' shares, and so cannot serve as a game's name.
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
    found: Found  # The score and the puzzle that the sample gives when it is read this way.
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
    message_id: int
    choices: list[Choice]
    corrects: str = ""  # The key of the taught game that recognises the sample, if one does.
    title: str = ""  # Empty for a new game, until the admin renames it.
    higher: bool = False
    misread: bool = False  # Whether the game in `corrects` reads the wrong score, so its wordings must be replaced.
    picked: int = 0
    loss: int = 0

    @property
    def choice(self) -> Choice:
        return self.choices[self.picked]

    def game(self, games: Catalogue) -> TaughtGame:
        """The game as it would be saved. If a taught game has its name, it updates that game and keeps the results."""
        lesson = self.choice.lesson
        title = self.title or lesson.title
        old = games.get(self.corrects) or games.named(title)
        if isinstance(old, TaughtGame) and not self.misread and old.learned.can_add(lesson):
            lesson = old.learned.adding(lesson)
        elif lesson.is_loss:
            raise Mistake("That game has changed. Pick Apps > Track this game on a share that has a score.")
        lesson = replace(lesson, title=title, higher=self.higher, loss=self.loss or lesson.loss)
        game = taught(lesson, old.key if old and old.lesson else "", used=games)
        return replace(game, numbering=old.numbering) if isinstance(old, TaughtGame) and lesson.sample else game


def choices(text: str, sent: date) -> list[Choice]:
    """The ways to learn from a share, likeliest first. Raises a Mistake that says why, if there is none."""
    sample, found, why_not = _Sample(text, sent), [], NO_NUMBER
    for score in sorted(sample.of_kind(*_SCORE_KINDS), key=sample.likelihood)[:MOST_CHOICES]:
        try:
            found.append(sample.choice(score, _SCORE_KINDS[score.kind]))
        except Mistake as mistake:
            why_not = str(mistake)
    if not found:
        raise Mistake(why_not)
    return found


def further_choices(known: Lesson, text: str, sent: date) -> list[Choice]:
    """The wordings that a taught game could learn from a share that it cannot read. New words may signal a loss."""
    sample, scores, losses = _Sample(text, sent), [], []
    usual = {stem(part) for wording in known.wordings for line in wording.lines for part in line}
    heading = next((word.line for word in sample.of_kind(Kind.WORD) if word.text == known.name), 0)
    words = [word for word in sample.of_kind(Kind.WORD) if word.line >= heading]
    losing = [word for word in words if word.text in LOSS_WORDS]
    new = [word for word in words if word.stem not in usual]
    with suppress(Mistake):
        scores = choices(text, sent)[: MOST_CHOICES - 1]
    with suppress(Mistake):
        losses = [sample.choice(word, known.kind) for word in (losing or new)[:1]]
    offered = losses + scores if losing else scores + losses
    named = [replace(one, lesson=replace(one.lesson, name=known.name)) for one in offered]
    if fitting := [one for one in named if known.can_add(one.lesson)]:
        return fitting
    raise Mistake(NO_WORDING)


def learn(sample: str, score: str, sent: date) -> Lesson:
    """The lesson for a sample share, given its score as the share writes it: "4", "4/6", "0:58"."""
    offered, wanted = choices(sample, sent), score.strip().upper()
    for choice in offered:
        if wanted in (choice.written.upper(), re.split("[/%]|m$", choice.written)[0].strip()):
            return choice.lesson
    raise Mistake(f"That score is not in the sample. It could be {' or '.join(c.written for c in offered[:5])}.")


class _Sample:
    """A share to learn from. `score` is always the token chosen as its score, or as the word that shows a loss."""

    def __init__(self, original: str, sent: date) -> None:
        self._original, self._sent, self._text = original, sent, clean(original.lower())
        self._all = tokenise(self._text).all[:_MOST_TOKENS]
        self._tokens = [token for token in self._all if not token.remark]
        self._lines = {n: list(line) for n, line in groupby(self._tokens, lambda token: token.line)}

    def of_kind(self, *kinds: Kind) -> list[Token]:
        return [token for token in self._tokens if token.kind in kinds]

    def likelihood(self, score: Token) -> tuple[bool, int]:
        """Sort key: likeliest score first. A number followed directly by another value is probably the puzzle's."""
        is_followed = any(one.kind in (Kind.FRACTION, Kind.TIME, Kind.NUMBER) for one in self._beside(score, 1))
        return is_followed, list(_SCORE_KINDS).index(score.kind)

    def choice(self, score: Token, kind: ScoreKind) -> Choice:
        """Find the smallest `slack` and `skip` that read the sample. `slack` starts at 2, since other days may vary."""
        lesson = self._lesson(score, kind)
        for slack, skip in product((2, 5, 10), range(8)):
            tried = replace(lesson, slack=slack, skip=skip)
            for marks in Search(tried, self._text).shares():
                if marks.get(SCORE, score) == score and (found := stated(marks)):
                    return Choice(LOSS if score.is_word else score.written, found, tried)
        raise Mistake(TOO_WORDY)

    def _lesson(self, score: Token, kind: ScoreKind) -> Lesson:
        puzzle = self._puzzle(score) or self._short_date()
        if puzzle == score:
            raise Mistake(NO_NUMBER)
        name, number = self._name(puzzle, score), puzzle.puzzle_number if puzzle else None
        got, out_of = score.sides
        mark = re.match(r"-?\d+([.,])\d\d?(?![\d.,])", score.text)
        return Lesson(
            title=self._title(name, score),
            name=name.text,
            lines=self._wording(name, puzzle, score),
            kind=kind,
            aside=score.aside,
            out_of=int(out_of) if got <= out_of else 0,  # In a score like 8/6, the 6 is a par and not a limit.
            decimal="" if not mark else "." if mark[1] == "." else ",",
            unit="percent" if score.kind is Kind.PERCENT else self._unit(score) or "point",
            winning=self._winning(score),
            sample=None if number is None else Numbering(number, self._sent),
        )

    def _winning(self, score: Token) -> str:
        """The emoji of the winning try: the last row, or the first if it is green (some grids run bottom to top)."""
        tries = lessons.tries_shown(self._text, score)
        if not tries or tries[-1] in tries[:-1]:  # A winning row cannot repeat, so such a grid does not show tries.
            return ""
        is_green = set("🟩🟢✅").issuperset
        won = tries[0] if is_green(tries[0]) else tries[-1]
        # If shares state no limit on tries, every one is checked for the winning emoji, so those must be certain.
        is_sure = self._unit(score) in ("guess", "try", "attempt") and len(won) > 1 and is_green(won)
        return "".join(dict.fromkeys(won))[:20] if score.kind is Kind.FRACTION or is_sure else ""

    def _puzzle(self, score: Token) -> Token | None:
        """The puzzle's number or date in the heading nearest the score, or else the first one in the sample."""
        marked = [token for token in self.of_kind(Kind.MARKED) if token.puzzle_number is not None]
        plain = sorted(marked + self.of_kind(Kind.DATE))
        headings = [token for token in plain if token.line <= score.line and _names(self._lines[token.line])]
        # A bare number is ambiguous, so it must not be on a later line than the score, a date or a number like "#12".
        latest = min(token.line for token in (score, *plain))
        bare = [one for one in self.of_kind(Kind.NUMBER) if one < score and one.line <= latest and self._ends_name(one)]
        if not headings and not bare:
            return min(plain, default=None)
        heading = headings[-1] if headings else bare[0]
        return next(token for token in marked + bare + plain if token.line == heading.line)

    def _ends_name(self, number: Token) -> bool:
        """Whether a bare number is the puzzle's, as in "Soupdle 679" but not "Peeks: 2" or "Soupdle 12 moves"."""
        before = list(takewhile(lambda token: token.is_word, self._lines[number.line]))
        if not _names(before) or self._lines[number.line][len(before)] != number or number.puzzle_number is None:
            return False
        return f"{before[-1].text}:" not in self._text and not self._unit(number)

    def _short_date(self) -> Token | None:
        """The first of several values, if it is a date like 12/21: it has a colon or leading 0, or is the day sent."""
        values = [token for token in self._tokens if not token.is_word]
        if len(values) < 2 or not re.fullmatch(r"\d\d?/\d\d?", text := values[0].text):
            return None
        day = nearest_date(text, self._sent)
        is_labelled = f"{text}:" in self._text or re.search(r"\b0\d", text)
        return values[0] if day and (is_labelled or (day.day > 12 and abs(day - self._sent) <= DAY)) else None

    def _name(self, puzzle: Token | None, score: Token) -> Token:
        """The word that best names the game: in the heading, in a title above it, or in an address."""
        heading = self._lines[(puzzle or score).line]
        top = min(heading[0], score)  # Words between the score and a heading below it change with the score.
        addresses = self.of_kind(Kind.ADDRESS)
        own, above = _names(heading), _names([token for token in self._tokens if token < top])
        titles = [word for word in reversed(above) if self._is_title(self._lines[word.line])]
        candidates = (
            [word for word in own + titles if len(word.text) > 2 and any(word.text in one.text for one in addresses)],
            [word for word in own if word == heading[0] and (puzzle or f"{word.text}:" not in self._text)],
            titles,
            [address for address in addresses if address < top],
            [word for word in own if f"{word.text}:" not in self._text],
            # Prefer an address that starts its line to one inside a sentence.
            sorted(addresses, key=lambda address: address != self._lines[address.line][0]),
            own,
            above,
            _names(self._lines[score.line]),
            [token for token in heading if puzzle and token < puzzle and token.is_word],
        )
        for best in candidates:
            if best and best[0].text in self._original.lower():  # False if markup splits the word.
                return best[0]
        raise Mistake(NO_NAME)

    def _wording(self, name: Token, puzzle: Token | None, score: Token) -> Lines:
        """The parts of each line that holds the name, the puzzle or the score, up to the last one that is needed."""
        marks = ({} if score.is_word else {score: SCORE}) | ({puzzle: PUZZLE} if puzzle else {})
        lines = []
        for n, needed in groupby(sorted({name, score, *marks}), lambda token: token.line):
            line, last = self._lines[n], max(needed).at
            # A one-line share with no puzzle number or date can be told from chat only by matching its whole line.
            is_alone = not puzzle and name.line == score.line == n
            if is_alone or last < score.at:
                last = line[-1].at
            elif last == score.at and score.kind is Kind.NUMBER:
                # Identify a bare number by the word after it, or by having none. Keep a unit too: 1.2km is not 1.2m.
                is_alone = not any(token.is_word for token in line) and score == line[0]
                last += score == line[0] or self._text[score.end :][:1].isalpha()
            kept = [token for token in line if token.at <= last and (token in marks or token.is_word)]
            if puzzle and name.line == puzzle.line == n:  # Remarks between the two, such as a flag, join the name.
                kept += [token for token in self._all[name.at : puzzle.at] if token.remark]
            parts = [marks.get(token, token.text) for token in sorted(kept)]
            lines.append((*parts, END) if is_alone else tuple(parts))
        if max(map(len, lines)) > lessons.MOST_PARTS:
            raise Mistake(TOO_WORDY)
        return tuple(lines)

    def _title(self, name: Token, score: Token) -> str:
        """The name as the share spells it, with the words beside it: "Pips Easy", but "Contexto" for contexto.me."""
        line = self._lines[name.line]
        named = _names(line) or [token for token in line if token.is_word]
        words = list(dict.fromkeys(word.text for word in sorted({name, *named}) if word == name or word < score))
        if "." in name.text:
            words = [name.text.partition(".")[0]]
        elif line.index(name) == 1 and line[0].stem in _UNIT_BY_STEM:  # As in "Word Salad".
            words.insert(0, line[0].text)
        title = shorten(" ".join(map(self._spelled, words)), lessons.LONGEST_TITLE, placeholder="")
        return title or words[0][: lessons.LONGEST_TITLE]

    def _spelled(self, word: str) -> str:
        found = re.search(re.escape(word), self._original, re.IGNORECASE)
        return found[0] if found and not found[0].islower() else word.capitalize()

    def _is_title(self, line: Sequence[Token]) -> bool:
        """Whether a line is a title: up to four words, the last with a capital or an address, and no "!" as in chat."""
        if len(line) > 4 or not all(token.is_word for token in line) or line[0].text == "by":
            return False
        spelled = re.search(rf"{re.escape(line[-1].text)}(?![!?,\w])", self._original, re.IGNORECASE)
        return bool(spelled and (not spelled[0].islower() or line[-1].kind is Kind.ADDRESS))

    def _unit(self, value: Token) -> str | None:
        """What a value counts, if a word beside it says."""
        words = self._beside(value, 1) + self._beside(value, -1)
        return next((_UNIT_BY_STEM[word.stem] for word in words if word.stem in _UNIT_BY_STEM), None)

    def _beside(self, token: Token, step: int) -> list[Token]:
        return [other for other in self._lines[token.line] if other.at == token.at + step]


def _names(tokens: Sequence[Token]) -> list[Token]:
    return [token for token in tokens if token.is_word and token.stem not in _COMMON]
