"""A share is one report of a result. A puzzle can have several from one player; these rules say which one stands."""

from dataclasses import dataclass
from enum import Enum, StrEnum

from bot.games import GAMES, Result

FROM_FILE = 0  # The message id of a share that was imported from a file.


class Source(StrEnum):
    PASTE = "paste"
    FORM = "form"
    APP = "app"  # The official app's share button.
    RECAP = "recap"  # The official app's morning summary.
    WHATSAPP = "whatsapp"
    CSV = "csv"


class Verdict(Enum):
    """What became of a share. The values label an import's report."""

    ADDED = "added"
    KNOWN = "already known"
    CONFLICT = "a second, different result"
    REMOVED = "removed earlier"
    OPTED_OUT = "the player opted out"
    GAME_OFF = "the game is turned off"


@dataclass(frozen=True, slots=True)
class Person:
    """A Discord user, or with no id, just a name."""

    user_id: int | None
    name: str


@dataclass(frozen=True, slots=True)
class Share:
    result: Result
    source: Source
    message_id: int = FROM_FILE

    @property
    def precedence(self) -> int:
        """Of a player's shares for one puzzle, the first with the highest precedence stands."""
        if self.source is Source.RECAP:
            return 0
        climbed = (self.result.score or 0) if GAMES[self.result.game].improves else 0
        return 1 + bool(self.result.grid) + climbed


def judge(new: Share, standing: Share | None) -> Verdict:
    """Whether a share takes the standing one's place, repeats it or contradicts it."""
    if standing is None or new.precedence > standing.precedence:
        return Verdict.ADDED
    ours, theirs = new.result, standing.result
    agrees = ours.score == theirs.score and ours.grid in ("", theirs.grid)
    if agrees or new.source is Source.RECAP or GAMES[ours.game].improves:
        return Verdict.KNOWN
    return Verdict.CONFLICT
