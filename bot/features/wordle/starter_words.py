"""Sentences about openers, for Discord and the terminal alike."""

from collections.abc import Sequence
from functools import cache
from math import floor

from bot.ui.wording import capitals, count
from solver.wordle.letters import Order, best_groups
from solver.wordle.openers import Total, best_addition, grade, leaders, ordinary_play, percentile

NOUNS = {1: "word", 2: "pair", 3: "triple"}
TOO_CLOSE = 0.005  # An unproven or simulated mean may be wrong by this many guesses.

Wording = tuple[list[str], dict[str, str]]  # The lines of the verdict, then the figures keyed by their headings.


@cache
def advice(*, hard: bool) -> list[str]:
    """Which opener to play, judged by how most people play: each later guess is any word that fits."""
    word = leaders(1, hard=hard, everyday=True)[0]
    if hard:
        lead = f"**Play {name(word)}.** If you then play any word that fits: {_outcome(word.words)}."
        return [lead, f"With best play it takes {word.guesses:.2f}, always wins in six, and no everyday word beats it."]
    openers = [leaders(size, everyday=True)[0] for size in NOUNS]
    first, *others = sorted(openers, key=lambda opener: ordinary_play(opener.words).guesses)
    by_letters = best_groups(Order.PAIR, 1)[0].words
    return [
        f"**Play {name(first)}** every day. If you then play any word that fits, it takes {_outcome(first.words)}.",
        *(f"The best {NOUNS[len(each.words)]} is **{name(each)}**: {_outcome(each.words)}." for each in others),
        f"If you always find the best next guess, {name(word)} alone is quickest: {word.guesses:.2f} guesses.",
        f"Letter scores pick {capitals(by_letters)}: {_outcome(by_letters)}.",
    ]


def assessed(sides: Sequence[Total]) -> Wording:
    """A rating of one opener, or a head to head of two."""
    return _rating(sides[0]) if len(sides) == 1 else _head_to_head(sides)


def _rating(best: Total) -> Wording:
    ordinary = [f"{name(best)}, then any word that fits: {_outcome(best.words)}."]
    if len(best.words) < max(NOUNS) and not best.hard:
        longer = best_addition(best.words).words
        ordinary.append(f"If you always add **{longer[-1].upper()}**: {_outcome(longer)}.")
    return [verdict(best), *_warnings(best), saving(best)], {"With ordinary play": "\n".join(ordinary)}


def _head_to_head(sides: Sequence[Total]) -> Wording:
    first, second = sorted(sides, key=lambda side: side.total)
    gap = second.guesses - first.guesses
    if gap == 0:
        lines = [f"**A dead heat.** Both take {first.guesses:.2f} guesses with best play."]
    elif gap < TOO_CLOSE and not (first.proven and second.proven):
        lines = [f"**Too close to call.** Both take about {first.guesses:.2f} guesses with best play."]
    else:
        lines = [f"**{name(first)} wins.** With best play it saves {_how_often(second, first)}."]
        if ordinary_play(first.words).guesses - ordinary_play(second.words).guesses > 2 * TOO_CLOSE:
            lines.append(f"But {name(second)} wins if you just guess any word that fits.")
    return lines, {name(side): _side(side) for side in (first, second)}


def verdict(opener: Total) -> str:
    """A sentence with the opener's grade and mean guesses and, for a single word, its percentile among all openers."""
    praise, size = grade(opener), len(opener.words)
    if praise == "the best":
        praise, standing = f"the best {NOUNS[size]} that I know", ""
    elif size > 1:
        praise, standing = f"{praise} for a {NOUNS[size]}", ""
    else:
        standing = f", {_standing(percentile(opener))}"
    about = "" if opener.proven else "About "
    return f"**{name(opener)} is {praise}.** {about}{opener.guesses:.2f} guesses with best play{standing}."


def saving(opener: Total) -> str:
    """What switching to the best everyday opener of as many words would save or, if nothing, to the best of all."""
    size = len(opener.words)
    everyday, outright = (leaders(size, hard=opener.hard, everyday=each)[0] for each in (True, False))
    if everyday.total < opener.total:
        return f"{name(everyday)} would save you {_how_often(opener, everyday)}."
    if opener.lost:
        return f"{name(everyday)} is nearly as quick, and can always win in six."
    if outright.total < opener.total:
        return f"No everyday {NOUNS[size]} takes fewer. {name(outright)} would save you {_how_often(opener, outright)}."
    return "There is no reason to change."


def sureness(sides: Sequence[Total]) -> str:
    proof = "proven" if all(side.proven for side in sides) else "an estimate, not proven"
    return f"Averages over the 2,309 classic answers. Best play is {proof}."


def name(opener: Total) -> str:
    return capitals(opener.words)


def _warnings(opener: Total) -> list[str]:
    if not opener.lost:
        return []
    lost = count(opener.lost, "answer")
    if opener.proven:
        return [f"⚠️ It cannot guarantee six: even best play misses {lost}."]
    return [f"⚠️ It may not guarantee six: the best play that I found misses {lost}."]


def _side(opener: Total) -> str:
    ordinary = f"Any word that fits: {_outcome(opener.words)}"
    return "\n".join([f"Best play: {opener.guesses:.2f} guesses", ordinary, *_warnings(opener)])


def _standing(beaten: float) -> str:
    if beaten < 1:
        return "worse than 99% of openers"
    shown = floor(beaten * 10) / 10 if beaten >= 99 else floor(beaten)
    return f"better than {shown:g}% of openers"


def _how_often(worse: Total, better: Total) -> str:
    gap = worse.guesses - better.guesses
    if gap > 2 / 3:
        return f"{gap:.1f} guesses a day"
    days = round(1 / gap)
    return "less than a guess a year" if days > 365 else f"a guess every {days} days"


def _outcome(words: Sequence[str]) -> str:
    """Mean guesses and losses with ordinary play. Losses get two significant figures, the simulation's precision."""
    play = ordinary_play(words)
    if play.losses < 1 / 2000:
        return f"{play.guesses:.2f} guesses, hardly ever losing"
    games = float(f"{1 / play.losses:.2g}")
    return f"{play.guesses:.2f} guesses, losing 1 game in {games:,.0f}"
