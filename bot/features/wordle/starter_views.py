"""Wordle openers, all on one scale: how many answers they leave."""

from collections.abc import Mapping, Sequence
from itertools import islice

from bot.ui.reply import GREEN, Reply, button, card, key
from bot.ui.wording import block, capitals
from solver.wordle import Group, LetterTables, Order, Rating, best_starters, rate

SIZES = {1: "One word", 2: "Two words", 3: "Three words"}
SCALE = "The figure is how many of the 2,309 classic answers are left, on average. Fewer is better."
FOUND = "Pairs and triples are the best found."
LISTED = 5


def overview(by_letters: Group) -> Reply:
    sections = {}
    for size, heading in SIZES.items():
        everyday, outright = _bests(size)
        sections[heading] = f"**{capitals(everyday.words)}** leaves {_left(everyday)}"
        if outright.remaining < everyday.remaining:
            sections[heading] += f"\nOutright: {capitals(outright.words)}, {_left(outright)}"
    sections["By letter score"] = (
        f"**{capitals(by_letters.words)}** leaves {_left(rate(by_letters.words))}\n"
        f"The first two leave {_left(rate(by_letters.words[:2]))}\n"
        f"Scores: pair {by_letters.pair_score:.3f}, total {by_letters.total_score:.3f}"
    )
    controls = [
        button("More", key("starters", "answers", Order.PAIR)),
        button("Letter scores", key("starters", "letters", Order.PAIR)),
    ]
    return card("The best Wordle openers", [], GREEN, sections=sections, footer=f"{SCALE} {FOUND}", controls=controls)


def by_answers() -> Reply:
    sections = {}
    for size, heading in SIZES.items():
        everyday = best_starters(size, everyday=True)[:LISTED]
        rare = [rating for rating in best_starters(size, everyday=False)[:2] if rating not in everyday]
        rows = sorted([*everyday, *rare], key=lambda rating: rating.remaining)
        table = (f"{capitals(row.words)}  {_left(row)}{' *' if row in rare else ''}" for row in rows)
        sections[heading] = block(table)
    return card("Openers by answers left", [], GREEN, sections=sections, footer=f"{SCALE} {FOUND} * has a rare word.")


def by_letters(groups: Sequence[Group], order: Order) -> Reply:
    rows = [f"{capitals(group.words)} {group.pair_score:.3f} {group.total_score:.3f}" for group in groups]
    other = Order.TOTAL if order is Order.PAIR else Order.PAIR
    controls = [
        button(f"Order by {other}", key("starters", "letters", other)),
        button("Tables", key("starters.tables")),
    ]
    footer = (
        "Words score for common letters and endings. Pair adds the first two and total all three. Higher is better."
    )
    table = block([f"{'':17}  pair total", *rows])
    return card(f"Openers by letter score, best {order} first", [table], GREEN, footer=footer, controls=controls)


def tables(values: LetterTables) -> Reply:
    endings = dict(islice(values.suffixes.items(), 18))
    sections = {"Letters": _columns(values.letters, 4), "Commonest endings": _columns(endings, 3)}
    footer = "Each is its count in the 12,972 original guesses, over the largest count."
    return card("Behind the letter scores", [], GREEN, sections=sections, footer=footer)


def verdict(mine: Rating, with_one_more: Rating | None) -> Reply:
    everyday, outright = _bests(len(mine.words))
    lines = [f"Leaves **{mine.remaining:.3f}** answers.", ""]
    if mine.remaining <= outright.remaining + 1e-6:
        lines.append("I know of none that leaves fewer.")
    else:
        if set(mine.words) == set(everyday.words):
            lines.append("That is the best with everyday words.")
        elif outright != everyday:
            lines.append(f"Best with everyday words: {capitals(everyday.words)}, {everyday.remaining:.3f}")
        lines.append(f"Outright best: {capitals(outright.words)}, {outright.remaining:.3f}")
    if with_one_more:
        added = capitals(word for word in with_one_more.words if word not in mine.words)
        lines += ["", f"Best word to add: **{added}**, which leaves {_left(with_one_more)}"]
    return card(capitals(mine.words), lines, GREEN, footer=SCALE)


def _bests(size: int) -> tuple[Rating, Rating]:
    """With everyday words, and outright."""
    return best_starters(size, everyday=True)[0], best_starters(size, everyday=False)[0]


def _left(rating: Rating) -> str:
    """Triples differ only in the third decimal."""
    return f"{rating.remaining:.{min(len(rating.words), 3)}f}"


def _columns(values: Mapping[str, float], across: int) -> str:
    cells = [f"{text.upper()} {value:.2f}" for text, value in values.items()]
    return block("  ".join(cells[start : start + across]) for start in range(0, len(cells), across))
