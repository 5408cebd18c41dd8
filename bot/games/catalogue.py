"""A server's games, and finding their results in a message."""

from collections.abc import Iterable
from dataclasses import replace
from datetime import UTC, date, datetime, tzinfo
from functools import cached_property, lru_cache

from bot.games.bee import Bee
from bot.games.calendar import newest_live, oldest_open
from bot.games.connections import Connections
from bot.games.game import UNREAD, Game, Refusal, Result
from bot.games.listed import LISTED, MINI
from bot.games.markup import clean
from bot.games.scored import Numbering, ScoredGame
from bot.games.strands import Strands
from bot.games.wordle import Wordle


class Catalogue(dict[str, Game]):
    """Games by key, whether they are on or off. `zone` and `late_days` are the server's settings.

    Catalogues are cached and shared, so make another with `including` rather than change one.
    """

    def __init__(self, games: Iterable[Game], zone: tzinfo = UTC, late_days: int = 1) -> None:
        by_key = {game.key: game for game in games}
        # A server may have taught a game before it was built in. The taught game then replaces the built-in one.
        own = {_folded(game.title) for game in by_key.values() if game.lesson}
        super().__init__((key, game) for key, game in by_key.items() if game.lesson or _folded(game.title) not in own)
        self.zone, self.late_days = zone, late_days

    def named(self, name: str) -> Game | None:
        """The game with this key or title, however it is spaced or capitalised."""
        return self.get(name) or self._by_name.get(_folded(name))

    @cached_property
    def _by_name(self) -> dict[str, Game]:
        return {_folded(name): game for game in self.values() for name in (game.title, game.key)}

    def including(self, *games: Game) -> "Catalogue":
        """A new catalogue with these games added, replacing any that have the same keys."""
        return Catalogue([*self.values(), *games], self.zone, self.late_days)

    def read(self, text: str, sent_at: datetime) -> list[Result | Refusal]:
        """Every share in a message, as a result or the reason that it cannot count. Chat gives nothing."""
        shares = self.find(text, sent_at.astimezone(self.zone).date())
        return self.placed(shares, sent_at) if shares else []

    def placed(self, shares: Iterable[Result | Refusal], sent_at: datetime) -> list[Result | Refusal]:
        """Give each of one message's shares its date, or refuse it as too early or too late."""
        oldest, newest = oldest_open(sent_at, self.late_days), newest_live(sent_at)
        games, placed = self, []
        for share in shares:
            placed.append(games.place(share, self[share.game].today(sent_at, self.zone), oldest, newest))
            games = games.with_numbering(placed[-1:])
        return placed

    def find(self, text: str, today: date) -> list[Result | Refusal]:
        """A message's shares, grouped by game and without duplicates. Their dates are not checked."""
        lowered = text.lower()
        games = [game for game in self.values() if game.keyword in lowered]
        if not games:
            return []
        cleaned = clean(lowered)
        found = {game: shares for game in games if (shares := sorted(game.read(cleaned, today), key=_latest_first))}
        for own in (game for game in found if game.lesson):
            _separate(own, found)
        return list(dict.fromkeys(share for shares in found.values() for share in shares))

    def place(self, share: Result | Refusal, today: date, oldest: date, newest: date) -> Result | Refusal:
        """Date a share that was sent `today`, and refuse it if its puzzle is not from `oldest` to `newest`."""
        if isinstance(share, Refusal):
            return share
        game, number = self[share.game], share.number
        if isinstance(game, ScoredGame) and number is not None and game.would_renumber(number, today, oldest, newest):
            return replace(share, day=today, sets_numbering=True)
        share = self.dated(share)
        if oldest <= share.day <= newest:
            return share
        puzzle = game.label(share.day)
        if share.day > newest:
            advice = "" if number is None else " If it is today's, an admin can pick Apps > Track this game on it."
            return game.refuse("not out yet", f"{puzzle} is not out yet, so it cannot count.{advice}")
        ended = {0: "is over", 1: "ended more than a day ago"}.get(
            self.late_days, f"ended over {self.late_days} days ago"
        )
        reason = f"{puzzle} {ended}, so it is too late to count."
        return Refusal(game.key, "too old", reason, late=share)

    def dated(self, result: Result) -> Result:
        """The result, dated by this server's numbering if its share gave a puzzle number."""
        day = result.day if result.number is None else self[result.game].day(result.number)
        return result if day == result.day else replace(result, day=day)

    def with_numbering(self, shares: Iterable[Result | Refusal]) -> "Catalogue":
        """The catalogue with the numberings that these shares set, to read later messages before they are stored."""
        numbered = [
            replace(game, numbering=Numbering(share.number, share.day))
            for share in shares
            if isinstance(share, Result) and share.sets_numbering and share.number is not None
            if isinstance(game := self[share.game], ScoredGame)
        ]
        return self.including(*numbered) if numbered else self


def _separate(own: Game, found: dict[Game, list[Result | Refusal]]) -> None:
    """Where the taught game `own` has a name like another game's, keep a share that both read for only one of them.

    The FIRST_FIVE win, as Wordle must over a German Wordle. Other built-in games lose: they may be newer than `own`.
    """
    name = own.keyword.partition(".")[0]
    alike = [game for game in found if name in game.keyword and game is not own]
    if any(isinstance(one, Result) for game in alike if game.lesson or game in FIRST_FIVE for one in found[game]):
        found[own] = [one for one in found[own] if isinstance(one, Result) or one.label != UNREAD]
    for other in (game for game in alike if not game.lesson):
        winner, loser = (other, own) if other in FIRST_FIVE else (own, other)
        theirs = {_puzzle(winner, one) for one in found[winner] if isinstance(one, Result)}
        found[loser] = [one for one in found[loser] if isinstance(one, Refusal) or _puzzle(loser, one) not in theirs]


def _puzzle(game: Game, result: Result) -> int | date:
    return game.number(result.day) or result.day


def _latest_first(share: Result | Refusal) -> int:
    """Sort key: highest number first. If a game's first paste has two puzzles, the later one is taken as today's."""
    return -(share.number or 0) if isinstance(share, Result) else 0


@lru_cache(maxsize=1024)
def _folded(name: str) -> str:
    return "".join(filter(str.isalnum, name.casefold()))


WORDLE, BEE = Wordle(), Bee()
FIRST_FIVE = (WORDLE, Connections(), Strands(), MINI, BEE)
GAMES = Catalogue([*FIRST_FIVE, *LISTED])  # The built-in games. A server adds its numberings and taught games.
