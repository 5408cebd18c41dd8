"""A player's hints: the grid, which leads to a word, that word's ladder, and revealing it. All private."""

import re
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from itertools import groupby
from typing import Any

from discord import ButtonStyle, SelectOption, ui

from bot.features.bee.views import NO_PANGRAM, BeeRef, certainty, fingerprint, spoiler, unnamed_words
from bot.features.bee.word_views import MOST_OPTIONS, confirming, ending, next_steps
from bot.ui.reply import HONEY, Reply, button, card
from bot.ui.wording import block, count, escape, some
from solver.bee import Solution
from solver.bee.hints import Grid, clue, grid, ladder
from solver.bee.page import Slot
from solver.bee.play import Aim, Play, Status, Target

GRID_WIDTH = 21  # Characters. A wider table wraps on a phone of 320 pixels.


def target_of(kind: str) -> Target:
    """A button's kind of word is "pangram", "word", or a slot such as "br", "7" or "br7"."""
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
    """`word` is None if none is left to hint. `moved` says that the player's last word has been ruled out."""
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
    # Most long shots are rejected, so that needs only one press. It shows the word, which for a pangram is a peek.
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
    """Says that a rejected word is gone, above whatever comes next."""
    text = f"I've struck {spoiler(word)} off.\n{following.text or ''}".strip()
    undo = button("Undo", ref("reveal", kind, fingerprint(word)))
    return replace(following, text=text, controls=[*following.controls, undo])


def _table(counts: Grid) -> str:
    """A row for each letter, as on the hints page. If that is too wide, a row for each length, and then no sums."""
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
    # The player's view moves found words to the front, so the numbers come from the chances before that.
    pangrams = sorted(view.pangrams, key=lambda pangram: (-solution.chances.get(pangram, 0), len(pangram), pangram))
    return f"Pangram {pangrams.index(word) + 1} of {len(pangrams)}" if len(pangrams) > 1 else "The pangram"


def _nothing_left(view: Solution, kind: str) -> str:
    """For when other kinds of word remain."""
    if kind == Aim.WORD:
        return "There are no more words to hint, pangrams aside."
    if kind != Aim.PANGRAM:
        return f"I have no more words like that to hint. {unnamed_words(view)}"
    if view.pangrams:
        return "You've had every pangram that I know."
    return "This puzzle's pangram is a word that I can't hint." if view.totals.pangrams else NO_PANGRAM
