"""What to put to a player who is looking for results of theirs that the boards do not have."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from discord import ui

from bot.features.results import claims
from bot.league.admission import Person
from bot.store import Store
from bot.ui.reply import button, key
from bot.ui.wording import count, short_name, who

OPTED_OUT = "You opted out, so I'm not recording your results here. /results rejoin opts back in."


@dataclass(frozen=True, slots=True)
class Offer:
    line: str
    controls: Sequence[ui.Item[Any]] = ()


async def offer(store: Store, guild_id: int, user: Person) -> Offer | None:
    """The way back in for someone who opted out, or else an unclaimed name like theirs."""
    if await store.players.opted_out(guild_id, user.user_id or 0):
        return Offer(OPTED_OUT)
    for name, results in (await claims.alike(store, guild_id, user)).items():
        if results:
            claim = button(f"Claim {short_name(name.name)}", key("results.claim", name.id, user.user_id))
            return Offer(f"Is **{who(name.name)}** you? That name has {count(results, 'result')}, unclaimed.", [claim])
    return None
