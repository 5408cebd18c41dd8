"""What only the player sees: the grid, a word's ladder of hints, revealing it, Got it and My words."""

import re
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from functools import partial
from itertools import groupby
from typing import Any

from discord import ButtonStyle, SelectOption, ui

from bot.features.bee.views import (
    NO_PANGRAM,
    BeeRef,
    certainty,
    fingerprint,
    help_used,
    rank_name,
    spoiler,
    unnamed_words,
)
from bot.ui.reply import HONEY, Field, Form, Reply, button, card
from bot.ui.wording import block, count, escape, some
from solver.bee import Solution
from solver.bee.hints import Grid, clue, grid, ladder
from solver.bee.page import Slot
from solver.bee.play import Aim, Play, Status, Target
from solver.errors import Mistake

GRID_WIDTH = 21  # The grid's greatest width, in characters. A wider table wraps on a 320-pixel phone screen.
LONGEST_SHOWN = 20  # A word that someone typed is cut to this many letters when it is shown.
MOST_OPTIONS = 25  # The most options that Discord allows in one menu.
MOST_PICTURES = 6


def target_of(kind: str) -> Target:
    """Parse the kind of word in a button's id: "pangram", "word", or a slot such as "br", "7" or "br7"."""
    slot = re.fullmatch(r"([a-z]{0,2})(\d*)", kind)
    return Slot(slot[1], int(slot[2] or 0)) if slot else Aim(kind)


def hint_grid(play: Play, ref: BeeRef) -> Reply:
    """The counts of the words that the player has still to find, with menus to choose a clue."""
    view = play.view
    table = grid(view, play.found)
    if not table.words:
        return hints_so_far(None, play, Aim.WORD, ref)
    is_whole = table.words == view.word_count
    perfect = f" ({table.perfect} perfect)" if table.perfect else ""
    summary = (
        f"{count(table.words, 'word')}, {count(table.points, 'point')}, {count(table.pangrams, 'pangram')}{perfect}"
    )
    lines = [summary if view.has_true_points else f"About {summary}"]
    if table.bingo and is_whole:
        lines.append("Bingo: every letter starts a word.")
    pairs = groupby(table.pairs.items(), lambda item: item[0][0])
    sections = {
        "By first letter and length": _table(table) if table.rows else "",
        "By first two letters": "\n".join(" · ".join(f"{pair.upper()}\xa0{n}" for pair, n in row) for _, row in pairs),
    }
    openings = {Slot(pair): n for pair, n in table.pairs.items()}
    lengths = {Slot("", n): sum(row.get(n, 0) for row in table.rows.values()) for n in table.lengths}
    menus = _menus("Clue by opening", openings, ref) + _menus("Clue by length", lengths, ref)
    title = "The grid" if is_whole else "Still to find"
    return card(title, lines, HONEY, sections=sections, footer=certainty(view), controls=menus)


def hints_so_far(word: str | None, play: Play, kind: str, ref: BeeRef, *, moved: bool = False) -> Reply:
    """Show a word's hints. `word` is None if no word is left. `moved` means the last word hinted was ruled out."""
    view = play.view
    # Discord drops private messages on a reload, so revealed words stay in sight until they are entered.
    waiting = [spoiler(shown) for shown in reversed(play.possible(Status.REVEALED))]
    reminder = f"You revealed {some(waiting, 300)}." if waiting else ""
    if not word:
        steps = [*next_steps(play, ref), *confirming(play, ref)]
        return Reply(f"{reminder}\n{ending(play) or _nothing_left(view, kind)}".strip(), controls=steps)
    hints, mark, target = ladder(word), fingerprint(word), target_of(kind)
    seen, choices = hints[: play.hints[word]], play.wanted(target)
    lines = [f"**{label}:** {escape(text)}" for label, text in seen]
    if not clue(word):
        lines = ["I have no clue for this one, only its letters.", "", *lines]
    if moved:
        source = "official list" if view.official else "hints page"
        lines = [f"The {source} is in, and the word I was hinting isn't on it. Here is another.", "", *lines]
    footer = f"Hint {len(seen)} of {len(hints)}."
    if word not in view.words or (view.doubtful and word == view.pangrams[0]):
        footer += " The game may not take this word."
    controls: list[ui.Item[Any]] = [
        button("Next hint", ref("next", kind, mark, len(seen)), ButtonStyle.primary, enabled=seen != hints),
        button("Got it", ref("got"), ButtonStyle.success),
        button("Reveal", ref("sure", kind, mark)),
    ]
    if len(choices) > 1:
        controls.append(button(f"Another {_noun(kind)}", ref("other", kind)))
    # Most long shots are rejected, so offer a button for that. Not for a pangram: pressing it reveals the word.
    if word not in view.words and not view.hive.is_pangram(word):
        controls.append(button("The game rejected it", ref("reject", kind, mark)))
    elif target is not Aim.PANGRAM:
        controls.append(button("Grid", ref("grid")))
    slots = Counter(sorted(Slot(choice[:2], len(choice)) for choice in choices))
    if isinstance(target, Slot) and len(slots) > 1:
        controls += _menus("Choose the word", slots, ref)
    return card(_title(word, play.solution, view), [*lines, "", reminder], HONEY, footer=footer, controls=controls)


def confirm_reveal(word: str, play: Play, kind: str, ref: BeeRef) -> Reply:
    text = f"Reveal the {_noun(kind)}?"
    if play.solution.hive.is_pangram(word) and not play.credit and not play.peeked:
        text = 'Reveal the pangram? If you then enter it, the card will say "after a peek".'
    reveal = button("Reveal", ref("reveal", kind, fingerprint(word)), ButtonStyle.danger)
    return Reply(text, controls=[reveal, button("Back to hints", ref("look", kind))])


def revealed(word: str, play: Play, kind: str, ref: BeeRef) -> Reply:
    controls = [button("The game took it", ref("took", fingerprint(word)), ButtonStyle.success)]
    if not play.solution.official:
        controls.append(button("The game rejected it", ref("reject", kind, fingerprint(word))))
    if play.wanted(target_of(kind)):
        controls.append(button(f"Another {_noun(kind)}", ref("look", kind)))
    return Reply(f"The {_noun(kind)} is {spoiler(word)}.", controls=controls)


def rejected(word: str, kind: str, ref: BeeRef, following: Reply) -> Reply:
    """The reply `following`, with a line on top that says the rejected word was removed, and an Undo button."""
    text = f"I've struck {spoiler(word)} off.\n{following.text or ''}".strip()
    undo = button("Undo", ref("reveal", kind, fingerprint(word)))
    return replace(following, text=text, controls=[*following.controls, undo])


def _table(counts: Grid) -> str:
    """The grid with a row per letter. If that is too wide, use a row per length, and if need be drop the sums too."""
    rows = counts.table(total="Σ", zero="·")
    layouts = [_aligned(zip(*rows, strict=True)), _aligned(rows), _aligned(row[:-1] for row in rows[:-1])]
    return block(next((lines for lines in layouts if len(lines[0]) <= GRID_WIDTH), layouts[-1]))


def _aligned(columns: Iterable[Sequence[str]]) -> list[str]:
    padded = [[text.rjust(max(map(len, column))) for text in column] for column in columns]
    return [" ".join(row) for row in zip(*padded, strict=True)]


def _menus(question: str, slots: Mapping[Slot, int], ref: BeeRef) -> list[ui.Item[Any]]:
    """One menu of slots, or two if there are too many for one. Their ids differ by their first value."""
    options = [
        SelectOption(label=f"{slot.name} ({n})", value=f"{slot.opening}{slot.length or ''}")
        for slot, n in slots.items()
    ]
    parts = filter(None, [options[:MOST_OPTIONS], options[MOST_OPTIONS : 2 * MOST_OPTIONS]])
    return [
        ui.Select(custom_id=ref("choose", part[0].value), placeholder="More openings" if n else question, options=part)
        for n, part in enumerate(parts)
    ]


def _noun(kind: str) -> str:
    return "pangram" if kind == Aim.PANGRAM else "word"


def _title(word: str, solution: Solution, view: Solution) -> str:
    if word not in view.words:
        return "A long shot, and a pangram" if view.hive.is_pangram(word) else "A long shot"
    if word not in view.pangrams:
        return "A word you're missing"
    # Number the pangrams by the shared solution's chances, because the player's view moves found words to the front.
    pangrams = sorted(view.pangrams, key=lambda pangram: (-solution.chances.get(pangram, 0), len(pangram), pangram))
    return f"Pangram {pangrams.index(word) + 1} of {len(pangrams)}" if len(pangrams) > 1 else "The pangram"


def _nothing_left(view: Solution, kind: str) -> str:
    """The message for when no word of this kind is left to hint, but words of other kinds are."""
    if kind == Aim.WORD:
        return "There are no more words to hint, pangrams aside."
    if kind != Aim.PANGRAM:
        return f"I have no more words like that to hint. {unnamed_words(view)}"
    if view.pangrams:
        return "You've had every pangram that I know."
    return "This puzzle's pangram is a word that I can't hint." if view.totals.pangrams else NO_PANGRAM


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
    # A player who has entered just one word has surely found others in the game, so showing a rank would mislead.
    credit = f"Your credit: {help_used(play.credit)}." if play.credit else ""
    return Reply("\n".join(filter(None, [*lines, credit, ending(play)])), controls=next_steps(play, ref))


def my_words(
    play: Play, ref: BeeRef, removed: Sequence[str] = (), pictured: Sequence[list[str] | Mistake] = ()
) -> Reply:
    """The My words summary. `pictured` has, for each picture, the words read from it or the reason for failure."""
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
    """The closing message once no expected word is left to hint (long shots may be). Before that, an empty string."""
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
    """Buttons for the kinds of help that the player can still use."""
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
    """A button or menu with which the player says which of their unsure or revealed words the game accepted."""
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
    if solution.hive.is_pangram(near):  # Suggesting the correction would give a pangram away.
        return f"{_shown(word)} is one slip from a word. Check the spelling."
    return f"{_shown(word)}: did you mean {spoiler(near)}?"


def _shown(word: str) -> str:
    return word[:LONGEST_SHOWN].upper()
