"""A server's games, and the way from a message to the results in it."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import replace
from datetime import UTC, date, datetime, tzinfo

from bot.games.bee import Bee
from bot.games.calendar import newest_live, oldest_open
from bot.games.connections import Connections
from bot.games.game import Game, Refusal, Result
from bot.games.listed import LISTED, MINI
from bot.games.markup import clean
from bot.games.scored import Numbering, ScoredGame
from bot.games.strands import Strands
from bot.games.wordle import Wordle


class Catalogue(Mapping[str, Game]):
    """Games by key, whether they are on or off. `zone` is the server's time zone."""

    def __init__(self, games: Iterable[Game], zone: tzinfo = UTC) -> None:
        self._games = {game.key: game for game in games}
        self._by_name = {_folded(name): game for game in self._games.values() for name in (game.title, game.key)}
        self.zone = zone

    def __getitem__(self, key: str) -> Game:
        return self._games[key]

    def __iter__(self) -> Iterator[str]:
        return iter(self._games)

    def __len__(self) -> int:
        return len(self._games)

    def named(self, name: str) -> Game | None:
        """The game with this key or title, however it is spaced or capitalised."""
        return self._games.get(name) or self._by_name.get(_folded(name))

    def including(self, *games: Game) -> "Catalogue":
        """With these games added, replacing any that have the same keys."""
        return Catalogue([*self.values(), *games], self.zone)

    def read(self, text: str, sent_at: datetime) -> list[Result | Refusal]:
        """Every share in a message, as a result or the reason that it cannot count. Chat gives nothing."""
        shares = self.find(text, sent_at.astimezone(self.zone).date())
        if not shares:
            return []
        oldest, newest = oldest_open(sent_at), newest_live(sent_at)
        games, placed = self, []
        for share in shares:
            placed.append(games.place(share, self[share.game].today(sent_at, self.zone), oldest, newest))
            games = games.with_numbering(placed[-1:])
        return placed

    def find(self, text: str, today: date) -> list[Result | Refusal]:
        """A message's shares, game by game and each once, whatever their dates."""
        lowered = text.lower()
        games = [game for game in self._games.values() if game.keyword in lowered]
        if not games:
            return []
        cleaned = clean(lowered)
        shares = [share for game in games for share in sorted(game.read(cleaned, today), key=_latest_first)]
        return shares if len(shares) < 2 else list(dict.fromkeys(shares))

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
        reason = f"{puzzle} ended more than a day ago, so it is too late to count."
        return Refusal(game.key, "too old", reason, late=share)

    def dated(self, result: Result) -> Result:
        """The result, on the day that its number has in this server."""
        return result if result.number is None else replace(result, day=self[result.game].day(result.number))

    def with_numbering(self, shares: Iterable[Result | Refusal]) -> "Catalogue":
        """The games with any numbering that these shares set, for reading more messages before they are stored."""
        games = self
        for share in shares:
            if isinstance(share, Result) and share.sets_numbering and share.number is not None:
                game = games[share.game]
                if isinstance(game, ScoredGame):
                    games = games.including(game.with_numbering(Numbering(share.number, share.day)))
        return games


def _latest_first(share: Result | Refusal) -> int:
    """Of two puzzles in a game's first paste, the later is today's."""
    return -(share.number or 0) if isinstance(share, Result) else 0


def _folded(name: str) -> str:
    return "".join(filter(str.isalnum, name.casefold()))


WORDLE, BEE = Wordle(), Bee()
FIRST_FIVE = (WORDLE, Connections(), Strands(), MINI, BEE)
GAMES = Catalogue([*FIRST_FIVE, *LISTED])  # As built in. Each server adds its numberings and taught games.
