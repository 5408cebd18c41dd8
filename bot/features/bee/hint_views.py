"""A player's hint ladder, and revealing its word. All private."""

from dataclasses import replace

from discord import ButtonStyle

from bot.features.bee.views import NO_PANGRAM, PANGRAM, WORD, BeeRef, fingerprint, spoiler
from bot.ui.reply import HONEY, Reply, button, card
from bot.ui.wording import escape, some
from solver.bee import Solution
from solver.bee.hints import Rung
from solver.bee.play import Ladder, Play


def ladder(hints: Ladder | None, solution: Solution, play: Play, kind: str, ref: BeeRef) -> Reply:
    """The hints so far, and the words already revealed."""
    view, shown = play.adjusted(solution), _revealed_words(solution, play, kind)
    if not hints:
        return Reply("\n".join(filter(None, [shown, _nothing_left(view, kind)])))
    word, mark = hints.word, fingerprint(hints.word)
    lines = [f"**{hint.rung.value}:** {escape(hint.text)}" for hint in hints.seen]
    if hints.moved:
        lines = ["The official list is in, and the word I was hinting isn't on it. Here is one that is.", "", *lines]
    elif kind == WORD and hints.seen[0].rung is not Rung.CLUE:
        lines = ["I have no clue for this one, so here are its letters.", "", *lines]
    footer = f"Hint {len(hints.seen)} of {hints.height}."
    if word not in view.words or (view.doubtful and word == view.pangrams[0]):
        footer += " The game may not take this word."
    has_next = len(hints.seen) < hints.height
    controls = [
        button("Next hint", ref("next", kind, mark, len(hints.seen)), ButtonStyle.primary, enabled=has_next),
        button("Got it", ref("got"), ButtonStyle.success),
        button("Reveal", ref("sure", kind, mark)),
    ]
    if hints.more:
        controls.append(button(f"Another {kind}", ref("other", kind)))
    return card(_title(word, view), [*lines, "", shown], HONEY, footer=footer, controls=controls)


def confirm_reveal(word: str, play: Play, kind: str, ref: BeeRef) -> Reply:
    text = f"Reveal the {kind}?"
    if kind == PANGRAM and not play.credit and not play.peeked:
        text += ' If you then enter it, the card will say "after a peek".'
    controls = [
        button("Reveal", ref("reveal", kind, fingerprint(word)), ButtonStyle.danger),
        button("Back to hints", ref("look", kind)),
    ]
    return Reply(text, controls=controls)


def revealed(word: str, solution: Solution, play: Play, kind: str, ref: BeeRef) -> Reply:
    controls = []
    if play.wanted(solution, pangrams=kind == PANGRAM):
        controls.append(button(f"Another {kind}", ref("look", kind)))
    if not solution.official:
        controls.append(button("The game rejected it", ref("reject", kind, fingerprint(word))))
    return Reply(f"The {kind} is {spoiler(word)}.", controls=controls)


def rejected(word: str, kind: str, ref: BeeRef, following: Reply) -> Reply:
    """Says that a rejected word is gone, above whatever comes next."""
    text = f"I've struck {spoiler(word)} off.\n{following.text or ''}".strip()
    undo = button("Undo", ref("reveal", kind, fingerprint(word)))
    return replace(following, text=text, controls=[*following.controls, undo])


def _title(word: str, view: Solution) -> str:
    if not view.hive.is_pangram(word):
        return "A word you're missing"
    if len(view.pangrams) > 1 and word in view.pangrams:
        return f"Pangram {view.pangrams.index(word) + 1} of {len(view.pangrams)}"
    return "The pangram"


def _revealed_words(solution: Solution, play: Play, kind: str) -> str:
    """Discord drops private messages on a reload, so these stay in sight until they are entered."""
    waiting = [word for word in reversed(play.revealed) if word not in play.found + play.rejected]
    of_kind = [word for word in waiting if solution.hive.is_pangram(word) == (kind == PANGRAM)]
    words = [spoiler(word) for word in of_kind if solution.hive.fits(word)]
    return f"You revealed {some(words, 300)}." if words else ""


def _nothing_left(view: Solution, kind: str) -> str:
    if kind == WORD:
        return "There are no more words to hint, pangrams aside."
    if view.pangrams:
        return "You've had every pangram that I know. **My words** can help with the rest."
    if view.pangram_count:
        return "This puzzle's pangram is a word that I don't hint."
    return NO_PANGRAM
