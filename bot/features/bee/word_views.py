"""The words that a player has found: Got it, and My words. All private."""

from collections.abc import Collection, Sequence
from typing import Any

from discord import ButtonStyle, SelectOption, ui

from bot.features.bee.views import BeeRef, certainty, fingerprint, help_used, rank_name, spoiler, unnamed_words
from bot.ui.reply import HONEY, Field, Form, Reply, button, card
from bot.ui.wording import count, escape, some
from solver.bee import Progress, Solution, progress
from solver.bee.play import Aim, Play
from solver.errors import Mistake

LONGEST_SHOWN = 20  # Letters of a word that someone typed.
MOST_OPTIONS = 25  # In one of Discord's menus.
MOST_PICTURES = 6


def guess_form(ref: BeeRef) -> Form:
    return Form("Got it", ref("guess"), [Field("word", "Your word", "One, or several")])


def wrong_guess(typed: Sequence[str], solution: Solution) -> str:
    """The message of a Mistake, which leaves the player's hints on the screen."""
    return "\n".join(_why_not(word, solution) for word in typed) or "Type a word, in letters."


def guessed(typed: Sequence[str], before: Collection[str], solution: Solution, play: Play, ref: BeeRef) -> Reply:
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
    view = play.adjusted(solution)
    state = progress(view, play.found)
    if len(state.found) > 1:  # With one word, the rest of the player's list is surely not here.
        lines.append(f"Your list: {_rank_and_points(state, view)}. {_to_next(state, view)}")
    return Reply("\n".join([*lines, ending(view, play)]).strip(), controls=next_steps(solution, play, ref))


def words_form(solution: Solution, play: Play, ref: BeeRef) -> Form:
    found, rejected = map(_box, play.lists(solution))
    pictures: ui.FileUpload[Any] = ui.FileUpload(custom_id="pictures", required=False, max_values=MOST_PICTURES)
    fields: list[Field | ui.Label[Any]] = [
        Field("found", "Words you have found", "Paste them in any order", long=True, required=False, value=found),
        ui.Label(text="Or screenshots of your list", component=pictures),
        Field(
            "rejected", "Words the game rejected", "I'll stop hinting these", long=True, required=False, value=rejected
        ),
    ]
    return Form("My words", ref("save", len(play.entered)), fields)


def my_words(
    solution: Solution,
    play: Play,
    ref: BeeRef,
    removed: Sequence[str] = (),
    pictured: Sequence[list[str] | Mistake] = (),
) -> Reply:
    """`pictured` has the words read from each picture, or why none were."""
    view = play.adjusted(solution)
    state = progress(view, play.found)
    about = "" if view.has_true_count else "about "
    lines = [f"{len(state.found)} of {about}{count(view.word_count, 'word')}. {_to_next(state, view)}"]
    if play.credit:
        lines.append(f"🎉 Pangram found: {help_used(play.credit)}.")
    elif any(map(solution.hive.is_pangram, state.found)):
        lines.append("Your pangram scores, but the card credits only one that I know.")
    lines += ["", ending(view, play)]
    doubts = play.doubts(solution)
    refused = [
        f"{escape(_shown(word))} {escape(solution.fault(word) or 'is one too many for the hints page')[:60]}"
        for word in play.lists(solution)[0]
        if word not in state.found and word not in doubts
    ]
    read = [
        f"{n}. {escape(str(words)[:150]) if isinstance(words, Mistake) else count(len(words), 'word')}"
        for n, words in enumerate(pictured, 1)
    ]
    sections = {
        "Read from your pictures": some(read, 950, "\n"),
        "Not counted": some(refused, 400, "\n"),
        "Not in my dictionary, so not counted yet": _doubted(doubts, solution),
        "Taken off your list": some([escape(_shown(word)) for word in removed], 950, " "),
    }
    controls = [
        *next_steps(solution, play, ref),
        button("Edit my words", ref("words")),
        *confirming(solution, play, ref),
    ]
    title = _rank_and_points(state, view)
    return card(title, lines, HONEY, sections=sections, footer=certainty(view), controls=controls)


def ending(view: Solution, play: Play) -> str:
    """What to tell a player who has had every word that can be hinted, long shots aside. Until then it is empty."""
    state = progress(view, play.found)
    if state.rank == "Queen Bee":
        return "👑 That is every word. Queen Bee!"
    if not set(play.revealed).issuperset(state.missing):
        return ""
    if view.unnamed:
        return f"That is every word that I know. {unnamed_words(view)}"
    if view.has_true_count:
        return "That is every word that I can hint."
    advice = "Paste the whole hints page, and I can tell what is missing."
    return f"That is every word that I expect, but the game may have more. {advice}"


def next_steps(solution: Solution, play: Play, ref: BeeRef) -> list[ui.Item[Any]]:
    """Buttons to the help that is left."""
    view, words = play.adjusted(solution), play.wanted(solution, Aim.WORD)
    is_over = bool(ending(view, play))
    controls: list[ui.Item[Any]] = []
    if words:
        label = "Try the long shots" if is_over else "Clue for a word"
        controls.append(button(label, ref("look", Aim.WORD), ButtonStyle.primary))
    if play.wanted(solution, Aim.PANGRAM):
        controls.append(button("Another pangram" if play.credit else "Hint", ref("look", Aim.PANGRAM)))
    if not is_over:
        controls.append(button("Grid", ref("grid")))
    elif view.unnamed:
        controls.append(button("Got it", ref("got"), ButtonStyle.success))
    elif not view.has_true_count:
        controls.append(button("Hints page", ref("paste")))
    return controls


def confirming(solution: Solution, play: Play, ref: BeeRef) -> list[ui.Item[Any]]:
    """A way to say which of the doubtful and the revealed words the game accepted."""
    doubts, revealed = play.doubts(solution), play.unanswered(solution)
    if len(doubts) == 1 and not revealed:
        return [button("The game took it", ref("took", fingerprint(*doubts)))]
    options = [SelectOption(label=_shown(word), value=fingerprint(word)) for word in doubts + revealed][:MOST_OPTIONS]
    menu: ui.Select[Any] = ui.Select(
        custom_id=ref("took", ""), placeholder="The game took…", options=options, max_values=len(options)
    )
    return [menu] if options else []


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
    for word in doubts[:MOST_OPTIONS]:
        if not (near := solution.correction(word)):
            lines.append(_shown(word))
        elif solution.hive.is_pangram(near):  # Naming it would be a peek.
            lines.append(f"{_shown(word)} is one slip from a word. Check the spelling.")
        else:
            lines.append(f"{_shown(word)}: did you mean {spoiler(near)}?")
    return some([*lines, *map(_shown, doubts[MOST_OPTIONS:])], 400, "\n")


def _rank_and_points(state: Progress, view: Solution) -> str:
    return f"{rank_name(state.rank, view)} · {count(state.points, 'point')}"


def _to_next(state: Progress, view: Solution) -> str:
    about = "" if view.has_true_points else "About "
    return f"{about}{count(state.to_next, 'more point')} to **{state.next_rank}**." if state.next_rank else ""


def _shown(word: str) -> str:
    return word[:LONGEST_SHOWN].upper()


def _box(words: Sequence[str]) -> str:
    """Ends in a space, so that the next word typed does not run into the last."""
    return "".join(f"{word} " for word in words)
