"""The cards of /wordle starters."""

from collections.abc import Mapping, Sequence
from itertools import chain, islice

from bot.features.wordle import starter_words
from bot.ui.reply import GREEN, Reply, button, card, key
from bot.ui.wording import block, capitals
from solver.wordle import Budget
from solver.wordle.letters import LetterTables, Order, best_groups
from solver.wordle.openers import best_plays, fewest_left, leaders
from solver.wordle.words import everyday_words

SIZES = {1: "One word", 2: "Two words", 3: "Three words"}
FOUND = "Pairs and triples are the best found."
RARE = "* has a rare word."
LISTED = {True: 5, False: 2}  # How many openers to list: of everyday words (True), and of any words (False).


def overview(*, hard: bool) -> Reply:
    controls = [
        button("Top lists", key("starters.best", "hard" if hard else "normal")),
        button("Letter scores", key("starters", "letters", Order.PAIR)),
        button("How?", key("starters.how")),
    ]
    text = "\n\n".join(starter_words.advice(hard=hard))
    invitation = "Rate any with words:adieu or words:salet vs adieu. /wordle openers rates yours in private."
    footer = invitation if hard else f"{FOUND} {invitation}"
    return card(_in_mode("The best Wordle openers", hard), [text], GREEN, footer=footer, controls=controls)


def assessed(openers: Sequence[tuple[str, ...]], budget: Budget, *, hard: bool) -> Reply:
    title, sides = _in_mode(" vs ".join(map(capitals, openers)), hard), best_plays(openers, budget, hard=hard)
    lines, sections = starter_words.assessed(sides)
    controls = [button("How?", key("starters.how"))]
    return card(title, lines, GREEN, sections=sections, footer=starter_words.sureness(sides), controls=controls)


def method() -> Reply:
    paragraphs = [
        "I play your words against each of the 2,309 classic answers, and count the guesses that a game takes on "
        "average. Fewer is better.",
        "**Best play** makes the best possible guess on every turn after your words. Nobody plays that well, but it "
        "is fair to every opener.",
        "**Ordinary play** is more like most of us: each guess is picked at random from the answers that still "
        "match the colours. Here a second fixed word often helps.",
        "**Better than 50% of openers** compares yours with all 14,855 words that Wordle accepts. It is right to "
        "within a few points.",
    ]
    return card("How openers are rated", ["\n\n".join(paragraphs)], GREEN)


def by_guesses(*, hard: bool) -> Reply:
    sections = {}
    for size in [1] if hard else SIZES:
        lists = (leaders(size, hard=hard, everyday=everyday)[:most] for everyday, most in LISTED.items())
        sections[SIZES[size]] = _list({opener.words: opener.guesses for opener in chain(*lists)}, decimals=3)
    controls = [
        button("Normal mode" if hard else "Hard mode", key("starters.best", "normal" if hard else "hard")),
        button("By answers left", key("starters", "answers", Order.PAIR)),
    ]
    lines = ["Guesses a game, with best play."]
    footer = f"Each can always win in six. {RARE}" if hard else f"{FOUND} {RARE}"
    return card(_in_mode("Openers by guesses", hard), lines, GREEN, sections=sections, footer=footer, controls=controls)


def by_answers() -> Reply:
    sections = {}
    for size, heading in SIZES.items():
        lists = (fewest_left(size, everyday=everyday)[:most] for everyday, most in LISTED.items())
        # Triples differ only in the third decimal.
        sections[heading] = _list({opener.words: opener.remaining for opener in chain(*lists)}, decimals=size)
    lines = ["How many of the 2,309 classic answers still fit, on average. Fewer is better, but guesses matter more."]
    controls = [button("By guesses", key("starters.best", "normal"))]
    return card("Openers by answers left", lines, GREEN, sections=sections, footer=f"{FOUND} {RARE}", controls=controls)


def by_letters(order: Order) -> Reply:
    groups = best_groups(order, 10)
    rows = [f"{capitals(group.words)} {group.pair_score:.3f} {group.total_score:.3f}" for group in groups]
    other = Order.TOTAL if order is Order.PAIR else Order.PAIR
    controls = [
        button(f"Order by {other}", key("starters", "letters", other)),
        button("Tables", key("starters.tables")),
    ]
    footer = (
        "Words score for common letters and endings. Pair adds the first two and total all three. Higher is better."
    )
    lines = [block([f"{'':17}  pair total", *rows])]
    return card(f"Openers by letter score, best {order} first", lines, GREEN, footer=footer, controls=controls)


def tables(values: LetterTables) -> Reply:
    endings = dict(islice(values.suffixes.items(), 18))
    sections = {"Letters": _columns(values.letters, 4), "Commonest endings": _columns(endings, 3)}
    footer = "Each is its count in the 12,972 original guesses, over the largest count."
    return card("Behind the letter scores", [], GREEN, sections=sections, footer=footer)


def _in_mode(title: str, hard: bool) -> str:
    return f"{title}, in hard mode" if hard else title


def _list(figures: Mapping[tuple[str, ...], float], decimals: int) -> str:
    return block(
        f"{capitals(words)}  {figures[words]:.{decimals}f}{'' if everyday_words().issuperset(words) else ' *'}"
        for words in sorted(figures, key=figures.__getitem__)
    )


def _columns(values: Mapping[str, float], across: int) -> str:
    cells = [f"{text.upper()} {value:.2f}" for text, value in values.items()]
    return block("  ".join(cells[start : start + across]) for start in range(0, len(cells), across))
