"""Games whose shares are read by a pattern, and whose numbering each server works out for itself."""

import re
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from datetime import date, timedelta
from typing import NamedTuple

from bot.games.calendar import DAY, Rollover, nearest_date
from bot.games.game import BAD_DATE, BAD_SCORE, Game, Refusal, Result
from bot.games.markup import digits, is_mid_sentence, is_question
from bot.games.scales import Scale, Score
from solver.errors import Mistake

TRIAL = timedelta(days=7)  # For this long after a numbering is set, a paste can correct it.
_LONG_AGO = date(1990, 1, 1)

Found = Mapping[str, str | None]  # A share's `score`, and its `number` or `date` if it has one, as they are written.


class Numbering(NamedTuple):
    """One puzzle's number and its day, from which all the others follow."""

    number: int
    day: date

    @property
    def first_day(self) -> date:
        return self.day - (self.number - 1) * DAY

    def backdated(self) -> "Numbering":
        """The same numbering, dated so far back that no paste can correct it."""
        age = TRIAL + DAY
        return Numbering(self.number - age.days, self.day - age)

    def is_sane(self) -> bool:
        return 0 <= self.number < 100_000 and _LONG_AGO.year <= self.day.year < 3000


@dataclass(frozen=True, eq=False)
class ScoredGame(Game):
    """A game read by regexes, each with the named groups that `Found` lists. A match with no score is a loss."""

    key: str
    title: str
    emoji: str
    scale: Scale
    keyword: str
    patterns: Sequence[str]
    link: str = ""
    published: Numbering | None = None  # The public numbering. It may be a day off, so a server's own overrides it.
    numbering: Numbering | None = None  # The numbering that this server's pastes or admins have set.
    turn: Rollover | None = None
    count: Callable[[str], Score | None] | None = None  # Works out a score that is not written as a number.

    def __post_init__(self) -> None:
        known = self.numbering or self.published
        vars(self).update(first_day=known.first_day if known else _LONG_AGO, first_number=1 if known else None)
        vars(self).update(needs_numbering=bool(self.published and not self.numbering))

    def would_renumber(self, number: int, today: date, oldest: date, newest: date) -> bool:
        """Whether a paste of this number, sent `today`, should set the server's numbering.

        The first paste always does. It may have been an old puzzle, or come from another time zone, so for a week a
        paste that agrees with the published numbering can correct it.
        """
        if self.numbering is None:
            return True
        if self.day(number) == today or not self.numbering.day <= today <= self.numbering.day + TRIAL:
            return False
        off_by = abs(Numbering(number, today).first_day - (self.published or self.numbering).first_day)
        if oldest <= self.day(number) <= newest:
            # The paste counts under either numbering. On the numbering's first day, it may be yesterday's puzzle.
            return today > self.numbering.day and not off_by
        return off_by <= DAY

    def read(self, text: str, today: date) -> Iterator[Result | Refusal]:
        for match in (match for pattern in self.patterns for match in re.finditer(pattern, text, re.MULTILINE)):
            found = match.groupdict()
            if not is_question(text, match.end()) and not (found.get("number") and is_mid_sentence(match)):
                yield self.share(found, today)

    def share(self, found: Found, today: date) -> Result | Refusal:
        number = digits(written) if (written := found.get("number")) else None
        if number is not None:
            day: date | None = self.day(number)
        else:
            day = nearest_date(found["date"] or "", today) if "date" in found else today
        if day is None:
            return self.refuse(BAD_DATE, f"That {self.title} has no readable date. Share it again from the game.")
        try:
            share = self.result(day, (self.count or self.read_score)(found["score"] or "x"))
        except Mistake as mistake:
            return self.refuse(BAD_SCORE, str(mistake))
        return Result(self.key, day, share.score, share.solved, number=number) if isinstance(share, Result) else share
