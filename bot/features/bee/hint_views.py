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
from solver.bee import Grid, Slot, Solution, grid
from solver.bee.play import Aim, Ladder, Play, Target

GRID_WIDTH = 21  # Characters. A wider table wraps on a phone of 320 pixels.


def target_of(kind: str) -> Target:
    """A button's kind of word is "pangram", "word", or a slot such as "br", "7" or "br7"."""
    slot = re.fullmatch(r"([a-z]{0,2})(\d*)", kind)
    return Slot(slot[1], int(slot[2] or 0)) if slot else Aim(kind)


def hint_grid(solution: Solution, play: Play, ref: BeeRef) -> Reply:
    """The counts of the words that the player has still to find, with menus to choose a clue."""
    view = play.adjusted(solution)
    table = grid(view, play.found)
    if not table.words:
        return ladder(None, solution, play, Aim.WORD, ref)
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


def ladder(hints: Ladder | None, solution: Solution, play: Play, kind: str, ref: BeeRef) -> Reply:
    """The hints so far, and the words already revealed."""
    view = play.adjusted(solution)
    # Discord drops private messages on a reload, so revealed words stay in sight until they are entered.
    waiting = [spoiler(word) for word in play.unanswered(solution)]
    shown = f"You revealed {some(waiting, 300)}." if waiting else ""
    if not hints:
        steps = [*next_steps(solution, play, ref), *confirming(solution, play, ref)]
        return Reply(f"{shown}\n{ending(view, play) or _nothing_left(view, kind)}".strip(), controls=steps)
    word, mark, target = hints.word, fingerprint(hints.word), target_of(kind)
    lines = [f"**{hint.rung.value}:** {escape(hint.text)}" for hint in hints.seen]
    if not hints.has_clue:
        lines = ["I have no clue for this one, only its letters.", "", *lines]
    if hints.moved:
        source = "official list" if solution.official else "hints page"
        lines = [f"The {source} is in, and the word I was hinting isn't on it. Here is another.", "", *lines]
    footer = f"Hint {len(hints.seen)} of {hints.height}."
    if word not in view.words or (view.doubtful and word == view.pangrams[0]):
        footer += " The game may not take this word."
    has_next = len(hints.seen) < hints.height
    controls: list[ui.Item[Any]] = [
        button("Next hint", ref("next", kind, mark, len(hints.seen)), ButtonStyle.primary, enabled=has_next),
        button("Got it", ref("got"), ButtonStyle.success),
        button("Reveal", ref("sure", kind, mark)),
    ]
    if len(hints.choices) > 1:
        controls.append(button(f"Another {_noun(kind)}", ref("other", kind)))
    if target is not Aim.PANGRAM:
        controls.append(button("Grid", ref("grid")))
    slots = Counter(sorted(Slot(choice[:2], len(choice)) for choice in hints.choices))
    if isinstance(target, Slot) and len(slots) > 1:
        controls += _menus("Choose the word", slots, ref)
    return card(_title(word, solution, view), [*lines, "", shown], HONEY, footer=footer, controls=controls)


def confirm_reveal(word: str, play: Play, solution: Solution, kind: str, ref: BeeRef) -> Reply:
    text = f"Reveal the {_noun(kind)}?"
    if solution.hive.is_pangram(word) and not play.credit and not play.peeked:
        text = 'Reveal the pangram? If you then enter it, the card will say "after a peek".'
    controls = [
        button("Reveal", ref("reveal", kind, fingerprint(word)), ButtonStyle.danger),
        button("Back to hints", ref("look", kind)),
    ]
    return Reply(text, controls=controls)


def revealed(word: str, solution: Solution, play: Play, kind: str, ref: BeeRef) -> Reply:
    controls = [button("The game took it", ref("accept", fingerprint(word)), ButtonStyle.success)]
    if not solution.official:
        controls.append(button("The game rejected it", ref("reject", kind, fingerprint(word))))
    if play.wanted(solution, target_of(kind)):
        controls.append(button(f"Another {_noun(kind)}", ref("look", kind)))
    return Reply(f"The {_noun(kind)} is {spoiler(word)}.", controls=controls)


def rejected(word: str, kind: str, ref: BeeRef, following: Reply) -> Reply:
    """Says that a rejected word is gone, above whatever comes next."""
    text = f"I've struck {spoiler(word)} off.\n{following.text or ''}".strip()
    undo = button("Undo", ref("reveal", kind, fingerprint(word)))
    return replace(following, text=text, controls=[*following.controls, undo])


def _table(table: Grid) -> str:
    """A row for each letter, as on the hints page. If that is too wide, a row for each length, and then no sums."""
    counts = [[row.get(n, 0) for n in table.lengths] for row in table.rows.values()]
    counts.append([sum(column) for column in zip(*counts, strict=True)])
    labels = [*map(str.upper, table.rows), "Σ"]
    rows: list[list[object]] = [["", *table.lengths, "Σ"]]
    rows += [[label, *row, sum(row)] for label, row in zip(labels, counts, strict=True)]
    layouts = [_aligned(zip(*rows, strict=True)), _aligned(rows), _aligned(row[:-1] for row in rows[:-1])]
    return block(next((lines for lines in layouts if len(lines[0]) <= GRID_WIDTH), layouts[-1]))


def _aligned(columns: Iterable[Sequence[object]]) -> list[str]:
    texts = [["·" if cell == 0 else str(cell) for cell in column] for column in columns]
    padded = [[text.rjust(max(map(len, column))) for text in column] for column in texts]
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
    return "This puzzle's pangram is a word that I can't hint." if view.pangram_count else NO_PANGRAM
