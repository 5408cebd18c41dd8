"""What a history file holds."""

from dataclasses import dataclass

from bot.games import Refusal, Result
from bot.league.admission import Source


@dataclass(frozen=True, slots=True)
class Entry:
    """One player's result, or why it was skipped."""

    user_id: int | None  # None for a player known only by name.
    name: str
    outcome: Result | Refusal
    source: Source  # How the result first arrived.
