"""Which puzzle each of the official app's recaps is for.

An app recap has no puzzle number. It is posted when the first member opens a new puzzle, by their date and not the
server's, so its time leaves two or three days possible. The streak that it states rises by one with each puzzle, so
dating one recap dates all those of its streak (a "run"). Each clue about any of them votes on when the streak began.
"""

from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from datetime import date, datetime, tzinfo
from typing import NamedTuple

from bot.games.calendar import DAY, newest_live, oldest_live

# The weight of each kind of vote. The time of posting often misleads in the same way daily, so it votes once per run.
DAYTIME_CLOCK, NIGHT_CLOCK = 2.5, 0.9  # At night the clock counts for less: nearby time zones have another date.
DAYTIME = range(6, 18)
SAME_SCORE, OTHER_SCORE = 1, -2  # Per score that matches, or not, its player's own share. A match can be chance.
DAY_IN_USE = -4  # Counts against a day that a longer run has a recap for, or says that somebody won.
CARD, ANSWER = 10, 30  # The puzzle number on an app card, and a member's answer when the bot asks which day it was.

# Thresholds for the number of votes by which the likeliest day leads the next.
DOUBTFUL = 1  # With a smaller lead, the bot asks the members which day is right.
SURE = 7  # Weak clues alone cannot reach this lead. With it, a score proves that its player finished that puzzle.
CERTAIN = 12  # With at least this lead, the votes are not counted again when a share arrives.


@dataclass(frozen=True, slots=True)
class RecapFacts:
    """What is known about one app recap."""

    message_id: int
    posted_at: datetime
    streak: int | None  # None when nobody won.
    day: date  # The day under which the recap's scores are now stored.
    card_day: date | None = None
    answered_day: date | None = None
    own_scores: Mapping[date, tuple[int, int]] = field(default_factory=dict)  # Per day: (matching, differing) scores.


class Placing(NamedTuple):
    recap: RecapFacts
    day: date
    lead: float  # How many more votes this day has than the next likeliest day.


def possible_days(posted_at: datetime) -> list[date]:
    """The days that a recap could be for: the day before each puzzle that was live somewhere when it was posted."""
    first, last = oldest_live(posted_at), newest_live(posted_at)
    return [first + n * DAY for n in range(-1, (last - first).days)]


def day_by_clock(posted_at: datetime, zone: tzinfo) -> date:
    return posted_at.astimezone(zone).date() - DAY


def place_recaps(recaps: Sequence[RecapFacts], zone: tzinfo) -> Iterator[Placing]:
    """The likeliest day for each of one channel's recaps, which come oldest first."""
    in_use: set[date] = set()
    for run, starts in sorted(_runs(recaps), key=lambda pair: (-len(pair[0]), pair[0][0].streak is None)):
        votes = {start: _votes(run, start, zone, in_use) for start in sorted(starts)}
        best, *others = sorted(votes, key=lambda start: -votes[start])
        lead = votes[best] - votes[others[0]] if others else CERTAIN
        yield from (Placing(recap, _day(recap, best), lead) for recap in run)
        in_use.update(best + (n + 1) * DAY for n in range(run[-1].streak or 1))


def _runs(recaps: Sequence[RecapFacts]) -> Iterator[tuple[list[RecapFacts], set[date]]]:
    """Group recaps by streak. Each group comes with the possible dates of the day before its streak began."""
    run: list[RecapFacts] = []
    starts: set[date] = set()
    for recap in recaps:
        own = {day - (recap.streak or 1) * DAY for day in possible_days(recap.posted_at)}
        if run and not (starts & own and _continues(run[-1], recap)):
            yield run, starts
            run = []
        starts = starts & own if run else own
        run.append(recap)
    if run:
        yield run, starts


def _continues(before: RecapFacts, recap: RecapFacts) -> bool:
    if before.streak is None or recap.streak is None:
        return False
    is_repeat = recap.streak == before.streak and recap.posted_at - before.posted_at < DAY
    return recap.streak > before.streak or is_repeat


def _day(recap: RecapFacts, start: date) -> date:
    return start + (recap.streak or 1) * DAY


def _votes(run: Sequence[RecapFacts], start: date, zone: tzinfo, in_use: Collection[date]) -> float:
    votes = 0.0
    for recap in run:
        day, by_clock = _day(recap, start), day_by_clock(recap.posted_at, zone)
        if day == by_clock:
            votes += (DAYTIME_CLOCK if recap.posted_at.astimezone(zone).hour in DAYTIME else NIGHT_CLOCK) / len(run)
        same, other = recap.own_scores.get(day, (0, 0))
        votes += SAME_SCORE * same + OTHER_SCORE * other + DAY_IN_USE * (day in in_use)
        votes += CARD * (day == recap.card_day) + ANSWER * (day == recap.answered_day)
    return votes
