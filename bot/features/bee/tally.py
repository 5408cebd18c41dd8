"""A player's pangrams over time, for /stats."""

from statistics import fmean

from bot.store import Store
from bot.ui.wording import count


async def pangram_tally(store: Store, player_id: int) -> str:
    """The text of a section, which is empty if the player has found none."""
    finds = await store.bees.finds(player_id)
    if not finds:
        return ""
    hints = [find.hints for find in finds if not find.peeked]
    hinted = [taken for taken in hints if taken]
    lines = [f"Found in **{count(len(finds), 'puzzle')}**"]
    if unaided := hints.count(0):
        lines.append(f"{unaided:,} with no hints")
    if len(set(hinted)) == 1:
        lines.append(f"{len(hinted):,} with {count(hinted[0], 'hint')}")
    elif hinted:
        lines.append(f"{len(hinted):,} with hints, {fmean(hinted):.1f} on average")
    if peeks := len(finds) - len(hints):
        lines.append(f"{peeks:,} after a peek")
    return "\n".join(lines)
