"""What the Bee's buttons and forms carry in their custom ids."""

import hashlib
from dataclasses import dataclass

from bot.ui.reply import key

PANGRAM, WORD = "pangram", "word"  # What a ladder leads to.


@dataclass(frozen=True, slots=True)
class BeeRef:
    """What every Bee button carries: the letters, the date asked for (or 0), and the card's message (0 on the card)."""

    letters: str
    day: int
    card_id: int = 0

    def __call__(self, action: str, *extra: object) -> str:
        return key(f"bee.{action}", self.letters, self.day, self.card_id, *extra)


def fingerprint(*words: str) -> str:
    """Ties a button to the words that it was shown for, without carrying them."""
    return hashlib.sha256(" ".join(words).encode()).hexdigest()[:8]
