"""Wordle shares as players paste them, dated by the real clock."""

from datetime import UTC, datetime

from bot.games import WORDLE
from tests.e2e.fake_discord import FakeDiscord, Json, acknowledged, until


def wordle(guesses: int, sent: datetime | None = None) -> str:
    day = (sent or datetime.now(UTC)).date()
    return "\n".join([f"{WORDLE.label(day)} {guesses}/6\n", *["⬛🟨⬛⬛🟩"] * (guesses - 1), "🟩🟩🟩🟩🟩"])


async def all_acknowledged(*messages: Json) -> None:
    await until(lambda: all(map(acknowledged, messages)))


async def scores(fake: FakeDiscord) -> list[tuple[str, int]]:
    """Every recorded result's player and score, as an admin's export gives them."""
    return sorted((row["player"], int(row["score"])) for row in await fake.player("admin", admin=True).export())
