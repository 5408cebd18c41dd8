"""Parts of a guess, luck and par, as people say them."""

from bot.ui.wording import count
from solver.wordle.luck import Record

_PARTS = {
    1 / 10: "a tenth of a guess",
    1 / 5: "a fifth of a guess",
    1 / 3: "a third of a guess",
    1 / 2: "half a guess",
    2 / 3: "two thirds of a guess",
    4 / 5: "most of a guess",
    1: "a whole guess",
}


def in_guesses(amount: float) -> str:
    """The size of an amount, whatever its sign."""
    if abs(amount) >= 1.15:
        return f"{round(abs(amount), 1):g} guesses"
    return _PARTS[min(_PARTS, key=lambda part: abs(part - abs(amount)))]


def luck_lines(games: Record) -> list[str]:
    played = count(games.games, "game")
    if abs(games.luck) < 0.1 * games.games**0.5:  # A third of what chance usually gives.
        luck = f"**Even luck** with the first row, over {played}."
    elif games.luck > 0:
        luck = f"**Lucky starts** saved {in_guesses(games.luck)} in {played}."
    else:
        luck = f"**Unlucky starts** cost {in_guesses(games.luck)} in {played}."
    gap = f"{abs(games.over_par):.1f} {'over' if games.over_par > 0 else 'under'}"
    if abs(games.over_par) < 0.05:
        gap = "par"
    return [luck, f"From there, **beat par** (best play) in {games.under_par or 'none'}, averaging {gap}."]
