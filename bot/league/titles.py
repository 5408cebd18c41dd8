"""Who wins a finished week, round, month or year: in each game that the group really plays, and the cup across them."""

from collections import Counter, defaultdict
from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from datetime import date
from enum import IntEnum

from bot.games import Game
from bot.league.rules import Period, PeriodKind, Rules, Scoring
from bot.league.scores import Scores
from bot.league.standings import FEWEST_GAMES, Contest, Table, places

CUP = ""  # Stands in for a game's key in the title for the cup, which is won across all games.
CUP_GAMES = 3  # Only this many of a player's games count for the cup: those that earned them the most points.
NEWS_DAYS = 7  # A post announces a title for this long after its last puzzle.


class Erased(IntEnum):
    """Whose results /results forget erased after a title was won."""

    NOBODY = 0
    A_RIVAL = 1  # The winner keeps the title, even with nobody left to beat.
    THE_WINNER = 2  # The title goes to nobody.


@dataclass(frozen=True, slots=True)
class Title:
    period: Period
    game: str
    rules: Rules  # The rules that the title was won under.
    winners: tuple[int, ...] = ()
    figure: str = ""  # The words that follow "Ada won the week", such as "at -4" or "with 24 points".
    runners_up: tuple[int, ...] = ()
    lead: str = ""  # The winners' lead over the runners-up, such as "2" or "0.28".
    post_day: date | None = None  # The day of the post that announces it.
    erased: Erased = Erased.NOBODY


@dataclass(frozen=True, slots=True)
class CupStanding:
    player: int
    place: int
    points: int
    earned: Mapping[Game, int]  # The games that count, best first.


def cup(tables: Iterable[Table]) -> list[CupStanding]:
    """Last place in a game earns one point, and each place above it one more. There is no cup for a single game.

    Places are used because games have different units. A game that few play is worth little, and only CUP_GAMES count.
    """
    contested = [table for table in tables if table.is_contested]
    earned: defaultdict[int, Counter[Game]] = defaultdict(Counter)
    for table in contested if len(contested) > 1 else ():
        placed = {row.player: row.place for row in table.rows if row.place}
        for player, place in placed.items():
            earned[player][table.game] = len(placed) + 1 - place
    counted = {player: dict(points.most_common(CUP_GAMES)) for player, points in earned.items()}
    totals = Counter({player: sum(points.values()) for player, points in counted.items()}).most_common()
    shown = places([total for _, total in totals])
    return [
        CupStanding(player, place, total, counted[player]) for (player, total), place in zip(totals, shown, strict=True)
    ]


def titles(tables: Sequence[Table]) -> list[Title]:
    """The title of each contested game, and then the cup. In an unfinished period, the winners are its leaders."""
    won = [_title(table) for table in tables if table.is_contested]
    if rows := cup(tables):
        winners = tuple(sorted(row.player for row in rows if row.place == 1))
        runners_up = tuple(sorted(row.player for row in rows if row.place == len(winners) + 1))
        lead = str(rows[0].points - rows[len(winners)].points) if runners_up else ""
        won.append(Title(won[0].period, CUP, won[0].rules, winners, f"with {rows[0].points} points", runners_up, lead))
    return won


def _title(table: Table) -> Title:
    method, best, contest = table.method, table.rows[0].value, table.contest
    figure = {
        Scoring.AVERAGE: "with an average of {}",
        Scoring.GOLF: "at {}",
        Scoring.POINTS: "with {}",
        Scoring.MARGIN: "at {} than the group" if method.game.scale.show_gap(best, 2) else "{} with the group",
    }[method.scoring].format(method.show(best))
    lead = method.show_lead(best, table.rows[len(table.leaders)].value) if table.chasers else ""
    return Title(contest.period, table.game.key, contest.rules, table.leaders, figure, table.chasers, lead)


def periods_to_award(days: Collection[date], rules: Rules, stored: Sequence[Title], today: date) -> set[Period]:
    """The finished periods that hold any of these days.

    An announced week or round is kept if the server changes its calendar. No other that ends within it gets a title.
    """
    announced = {title.period for title in stored if title.post_day}
    current = {rules.period(kind, day) for kind in (PeriodKind.WEEK, PeriodKind.MONTH, PeriodKind.YEAR) for day in days}
    covered = {day for period in announced if period.is_short for day in period.days}
    fresh = {period for period in current if not (period.is_short and period.last.toordinal() in covered)}
    return {period for period in fresh | announced if period.last < today and any(day in period for day in days)}


def award(contest: Contest, games: Sequence[Scores], before: Sequence[Title]) -> list[Title]:
    """A finished period's titles, from its current results. Announced titles keep their rules and their post."""
    announced = next((title for title in before if title.post_day), None)
    contest = replace(contest, rules=announced.rules) if announced else contest
    tables = [contest.table(scores) for scores in games]
    won = {title.game: title for title in titles(tables)}
    for old in before:
        rows = (row for table in tables if old.game in (table.game.key, CUP) for row in table.rows)
        winners_played = {row.player for row in rows if row.games >= FEWEST_GAMES}.issuperset(old.winners)
        if old.erased is Erased.THE_WINNER and not old.winners:
            won[old.game] = old
        elif old.game in won:
            won[old.game] = replace(won[old.game], erased=min(old.erased, Erased.A_RIVAL))
        elif old.erased and winners_played:  # The winners keep the title though their rivals were erased.
            won[old.game] = replace(old, runners_up=(), lead="")
        elif announced:  # Keep the title with no winner, so that its post is edited if it gains a winner again.
            won[old.game] = Title(old.period, old.game, old.rules)
    return [replace(title, post_day=announced.post_day if announced else None) for title in won.values()]
