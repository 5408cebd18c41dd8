"""The words that a player has found: Got it, and My words. All private."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import partial
from typing import Any

from discord import ButtonStyle, SelectOption, ui

from bot.features.bee.views import BeeRef, certainty, fingerprint, help_used, rank_name, spoiler, unnamed_words
from bot.ui.reply import HONEY, Field, Form, Reply, button, card
from bot.ui.wording import count, escape, some
from solver.bee import Solution
from solver.bee.play import Aim, Play, Status
from solver.errors import Mistake

LONGEST_SHOWN = 20  # Letters of a word that someone typed.
MOST_OPTIONS = 25  # In one of Discord's menus.
MOST_PICTURES = 6


def why_not(word: str, solution: Solution) -> str:
    if fault := solution.fault(word):
        return f"{_shown(word)} {fault}."
    if solution.correction(word):
        return f"{_shown(word)} isn't in my dictionary, but it's one slip from a word that is. Check the spelling."
    return f"{_shown(word)} isn't in my dictionary. If the game took it, add it under My words."


def words_form(play: Play, ref: BeeRef) -> Form:
    # Each box ends in a space, so that the next word typed does not run into the last.
    found, rejected = ("".join(f"{word} " for word in words) for words in play.lists())
    pictures: ui.FileUpload[Any] = ui.FileUpload(custom_id="pictures", required=False, max_values=MOST_PICTURES)
    box = partial(Field, long=True, required=False)
    fields: list[Field | ui.Label[Any]] = [
        box("found", "Words you have found", "Paste them in any order, or paste the hints page", value=found),
        ui.Label(text="Or screenshots of your list", component=pictures),
        box("rejected", "Words the game rejected", "I'll stop hinting these", value=rejected),
    ]
    return Form("My words", ref("save", len(play.entered)), fields)


def entered(words: Sequence[str], before: Mapping[str, Status], play: Play, ref: BeeRef) -> Reply:
    """What became of each word, above the player's list. `before` has the statuses from before they were entered."""
    doubts = play.possible(Status.UNSURE)
    lines = [_verdict(word, before.get(word), play) for word in words if word not in doubts]
    if doubts or len(play.found) != 1 or play.found[0] not in filter(play.solution.knows, words):
        return replace(my_words(play, ref), text=some(lines, 1800, "\n") or None)
    # With one word, the rest of the player's list is surely not here, so its rank would mislead.
    credit = f"Your credit: {help_used(play.credit)}." if play.credit else ""
    return Reply("\n".join(filter(None, [*lines, credit, ending(play)])), controls=next_steps(play, ref))


def my_words(
    play: Play, ref: BeeRef, removed: Sequence[str] = (), pictured: Sequence[list[str] | Mistake] = ()
) -> Reply:
    """`pictured` has the words read from each picture, or why none were."""
    solution, view, state, doubts = play.solution, play.view, play.progress, play.possible(Status.UNSURE)
    lines = [f"{len(state.found)} of {'' if view.has_true_count else 'about '}{count(view.word_count, 'word')}."]
    if state.next_rank:
        about = "" if view.has_true_points else "About "
        lines.append(f"{about}{count(state.to_next, 'more point')} to **{state.next_rank}**.")
    if play.credit:
        lines.append(f"🎉 Pangram found: {help_used(play.credit)}.")
    elif any(map(solution.hive.is_pangram, state.found)):
        lines.append("Your pangram scores, but the card credits only one that I know.")
    refused = [
        f"{escape(_shown(word))} {escape(solution.fault(word) or 'is one too many for the hints page')[:60]}"
        for word in play.lists()[0]
        if word not in state.found and word not in doubts
    ]
    read = [
        f"{n}. {escape(str(words)[:150]) if isinstance(words, Mistake) else count(len(words), 'word')}"
        for n, words in enumerate(pictured, 1)
    ]
    sections = {
        "Read from your pictures": some(read, 950, "\n"),
        "Not counted": some(refused, 400, "\n"),
        "Not in my dictionary, so not counted yet": some([_doubted(word, solution) for word in doubts], 400, "\n"),
        "Taken off your list": some([escape(_shown(word)) for word in removed], 950, " "),
    }
    controls = [*next_steps(play, ref), button("Edit my words", ref("words")), *confirming(play, ref)]
    title = f"{rank_name(state.rank, view)} · {count(state.points, 'point')}"
    return card(title, [*lines, "", ending(play)], HONEY, sections=sections, footer=certainty(view), controls=controls)


def ending(play: Play) -> str:
    """What to tell a player who has had every word that can be hinted, long shots aside. Until then it is empty."""
    view, state = play.view, play.progress
    if state.rank == "Queen Bee":
        return "👑 That is every word. Queen Bee!"
    if any(word not in play.words for word in state.missing):
        return ""
    if view.unnamed:
        return f"That is every word that I know. {unnamed_words(view)}"
    if view.has_true_count:
        return "That is every word that I can hint."
    advice = "Paste the whole hints page, and I can tell what is missing."
    return f"That is every word that I expect, but the game may have more. {advice}"


def next_steps(play: Play, ref: BeeRef) -> list[ui.Item[Any]]:
    """Buttons to the help that is left."""
    is_over = bool(ending(play))
    controls: list[ui.Item[Any]] = []
    if play.wanted(Aim.WORD):
        label = "Try the long shots" if is_over else "Clue for a word"
        controls.append(button(label, ref("look", Aim.WORD), ButtonStyle.primary))
    if play.wanted(Aim.PANGRAM):
        controls.append(button("Another pangram" if play.credit else "Hint", ref("look", Aim.PANGRAM)))
    if not is_over:
        controls.append(button("Grid", ref("grid")))
    elif play.view.unnamed:
        controls.append(button("Got it", ref("got"), ButtonStyle.success))
    elif not play.solution.has_true_count:
        controls.append(button("Hints page", ref("paste")))
    return controls


def confirming(play: Play, ref: BeeRef) -> list[ui.Item[Any]]:
    """A way to say which of the doubtful and the revealed words the game accepted."""
    doubts, revealed = play.possible(Status.UNSURE), play.possible(Status.REVEALED)
    if len(doubts) == 1 and not revealed:
        return [button("The game took it", ref("took", fingerprint(*doubts)))]
    options = [SelectOption(label=_shown(word), value=fingerprint(word)) for word in doubts + revealed][:MOST_OPTIONS]
    menu: ui.Select[Any] = ui.Select(
        custom_id=ref("took", ""), placeholder="The game took…", options=options, max_values=len(options)
    )
    return [menu] if options else []


def _verdict(word: str, before: Status | None, play: Play) -> str:
    solution = play.solution
    if word not in play.found or solution.fault(word):
        return escape(why_not(word, solution))
    if before is Status.FOUND:
        return f"{spoiler(word)} is already on your list."
    points = f"**+{count(solution.hive.points(word), 'point')}**"
    if word in play.credits:
        surprise = "" if word in solution.counted else "\nI had that one down as a long shot, so well found."
        return f"🎉 {spoiler(word)} is a pangram! {points}{surprise}"
    if word in play.hints and before is not Status.REVEALED:
        return f"🎉 That's it: {spoiler(word)}! {points}"
    return f"{spoiler(word)} is on your list. {points}"


def _doubted(word: str, solution: Solution) -> str:
    if not (near := solution.correction(word)):
        return _shown(word)
    if solution.hive.is_pangram(near):  # Naming it would be a peek.
        return f"{_shown(word)} is one slip from a word. Check the spelling."
    return f"{_shown(word)}: did you mean {spoiler(near)}?"


def _shown(word: str) -> str:
    return word[:LONGEST_SHOWN].upper()
