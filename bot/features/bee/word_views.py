"""The words that a player has found: Got it, and My words. All private."""

from collections.abc import Collection, Sequence
from typing import Any

from discord import ButtonStyle, ui

from bot.features.bee.views import PANGRAM, WORD, BeeRef, certainty, fingerprint, grid_sections, help_used, spoiler
from bot.ui.reply import HONEY, Field, Form, Reply, button, card
from bot.ui.wording import count, escape, some
from solver.bee import Lexicon, Progress, Solution, grid
from solver.bee.play import Play

LONGEST_SHOWN = 20  # Letters of a word that someone typed.
MOST_DOUBTS = 40  # Corrections are looked up for this many words, which is more than a section can show.


def guess_form(ref: BeeRef) -> Form:
    return Form("Got it", ref("guess"), [Field("word", "Your word", "One, or several")])


def wrong_guess(typed: Sequence[str], solution: Solution) -> str:
    """The message of a Mistake, which leaves the player's hints on the screen."""
    return "\n".join(_why_not(word, solution) for word in typed) or "Type a word, in letters."


def guessed(
    typed: Sequence[str], before: Collection[str], solution: Solution, lexicon: Lexicon, play: Play, ref: BeeRef
) -> Reply:
    """What Got it made of each word, and where that leaves the player."""
    lines = []
    for word in typed:
        if not solution.knows(word):
            lines.append(escape(_why_not(word, solution)))
        elif word in before:
            lines.append(f"{spoiler(word)} is already on your list.")
        else:
            lines.append(_cheer(word, solution, play))
    if play.credit and any(word in play.credits for word in typed):
        lines.append(f"Your credit: {help_used(play.credit)}.")
    state = play.progress(solution)
    if len(state.found) > 1:  # With one word, the rest of the player's list is surely not here.
        lines.append(f"Your list: {_rank_and_points(state)}. {_to_next(state)}")
    controls = _word_help(solution, lexicon, play, ref)
    if play.wanted(solution, pangrams=True):
        label = "Another pangram" if play.credit else "Hint"
        controls.append(button(label, ref("look", PANGRAM)))
    return Reply("\n".join(lines), controls=controls)


def words_form(found: Sequence[str], rejected: Sequence[str], ref: BeeRef) -> Form:
    fields = [
        Field("found", "Words you have found", "Paste them in any order", long=True, required=False, value=_box(found)),
        Field(
            "rejected",
            "Words the game rejected",
            "I'll stop hinting these",
            long=True,
            required=False,
            value=_box(rejected),
        ),
    ]
    return Form("My words", ref("save"), fields)


def my_words(
    solution: Solution,
    lexicon: Lexicon,
    play: Play,
    ref: BeeRef,
    *,
    typed: Sequence[str] = (),
    removed: Sequence[str] = (),
) -> Reply:
    view, state, doubts = play.adjusted(solution), play.progress(solution), play.doubts(solution)
    about = "" if view.official else "about "
    lines = [f"{len(state.found)} of {about}{count(view.word_count, 'word')}. {_to_next(state)}"]
    if play.credit:
        lines.append(f"🎉 Pangram found: {help_used(play.credit)}.")
    elif any(map(solution.hive.is_pangram, state.found)):
        lines.append("Your pangram scores, but the card credits only one that I know.")
    refused = [f"{escape(_shown(word))} {escape(fault[:60])}" for word in typed if (fault := solution.fault(word))]
    sections = {
        "Not counted": some(refused, 400, "\n"),
        "Not in my dictionary, so not counted yet": _doubted(doubts, solution),
        "Taken off your list": some([_shown(word) for word in removed], 950, " "),
        **grid_sections(grid(view, play.found), "Still to find"),
    }
    controls = [*_word_help(solution, lexicon, play, ref), button("Edit my words", ref("words"))]
    if doubts:
        label = "The game took it" if len(doubts) == 1 else "The game took them"
        controls.insert(0, button(label, ref("took", fingerprint(*doubts))))
    return card(_rank_and_points(state), lines, HONEY, sections=sections, footer=certainty(view), controls=controls)


def _word_help(solution: Solution, lexicon: Lexicon, play: Play, ref: BeeRef) -> list[ui.Button[Any]]:
    """A button, if there is a word left to hint. It promises a clue only if there is one to give."""
    wanted = play.wanted(solution, pangrams=False)
    label = "Clue for a word" if any(map(lexicon.clue, wanted)) else "Letters of a word"
    return [button(label, ref("look", WORD), ButtonStyle.primary)] if wanted else []


def _cheer(word: str, solution: Solution, play: Play) -> str:
    points = f"**+{count(solution.hive.points(word), 'point')}**"
    if solution.hive.is_pangram(word):
        surprise = "" if word in solution.counted else " I had that one down as a long shot, so well found."
        return f"🎉 {spoiler(word)} is a pangram! {points}{surprise}"
    if word in play.rungs and word not in play.revealed:
        return f"🎉 That's it: {spoiler(word)}! {points}"
    return f"{spoiler(word)} is on your list. {points}"


def _why_not(word: str, solution: Solution) -> str:
    if fault := solution.fault(word):
        return f"{_shown(word)} {fault}."
    if solution.correction(word):
        return f"{_shown(word)} isn't in my dictionary, but it's one slip from a word that is. Check the spelling."
    return f"{_shown(word)} isn't in my dictionary. If the game took it, add it under My words."


def _doubted(doubts: Sequence[str], solution: Solution) -> str:
    lines = []
    for word in doubts[:MOST_DOUBTS]:
        near = solution.correction(word)
        lines.append(f"{_shown(word)}: did you mean {spoiler(near)}?" if near else _shown(word))
    return some([*lines, *map(_shown, doubts[MOST_DOUBTS:])], 400, "\n")


def _rank_and_points(state: Progress) -> str:
    return f"{state.rank} · {count(state.points, 'point')}"


def _to_next(state: Progress) -> str:
    return f"{count(state.to_next, 'more point')} to **{state.next_rank}**." if state.next_rank else ""


def _shown(word: str) -> str:
    return word[:LONGEST_SHOWN].upper()


def _box(words: Sequence[str]) -> str:
    """Ends in a space, so that the next word typed does not run into the last."""
    return "".join(f"{word} " for word in words)
