"""The Spelling Bee: the public card, which spoils nothing, and the private replies behind its buttons."""

import hashlib
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import groupby

from discord import ButtonStyle

from bot.features.bee.pictures import honeycomb
from bot.ui.reply import HONEY, Field, Form, Reply, button, card, key
from bot.ui.wording import block, capitals, count, day_name, escape, some, who
from solver.bee import Grid, Hint, Progress, Solution
from solver.bee.play import Play

PANGRAM, WORD = "pangram", "word"  # What a ladder leads to.
GRID_COLUMNS = 9  # Any more would wrap on a phone, so longer words share the last.


@dataclass(frozen=True, slots=True)
class BeeRef:
    """What every Bee button carries: the letters, the date asked for (or 0), and the card's message (0 on the card)."""

    letters: str
    day: int
    card_id: int = 0

    def __call__(self, action: str, *extra: str) -> str:
        return key(f"bee.{action}", self.letters, self.day, self.card_id, *extra)


def hive_card(solution: Solution, plays: Sequence[tuple[str, Play]], ref: BeeRef, *, remembered: bool = False) -> Reply:
    center, outer = solution.hive.center, solution.hive.outer
    if solution.hive.letters in (*solution.pangrams, *solution.long_shots):
        outer = outer[::-1]  # BACKLOT is B and then the alphabet's order.
    about = "" if solution.official else "About "
    lines = [
        f"**{center.upper()}** · {capitals(outer)}",
        f"{about}{count(solution.word_count, 'word')}, {count(solution.points, 'point')}",
        f"{_pangram_count(solution)} · Genius at {solution.genius:,}",
    ]
    finders = sorted(((name, play) for name, play in plays if play.hints_to_pangram is not None), key=_help_taken)
    found = some([f"{who(name)} · {_credit(play)}" for name, play in finders], 600, "\n")
    footer = _certainty(solution) + (" These are the letters given earlier today." if remembered else "")
    picture = honeycomb(center, outer)
    controls = [
        button("Hint", ref("hint", PANGRAM), ButtonStyle.primary),
        button("Got it", ref("got"), ButtonStyle.success),
        button("Grid", ref("grid")),
        button("My words", ref("words")),
    ]
    sections = {"Found the pangram": found}
    return card("🐝 Spelling Bee", lines, HONEY, sections=sections, footer=footer, thumbnail=picture, controls=controls)


def rungs(
    view: Solution, word: str, hints: Sequence[Hint], seen: int, ref: BeeRef, *, more: bool, moved: bool
) -> Reply:
    """A word's ladder so far. There may be `more` words to hint, and an official list may have `moved` the player."""
    kind = PANGRAM if view.hive.is_pangram(word) else WORD
    lines = [f"**{hint.rung.value}:** {escape(hint.text)}" for hint in hints[:seen]]
    if moved:
        lines = ["The official list is in, and the word I was hinting isn't on it. Here is one that is.", "", *lines]
    footer = f"Hint {seen} of {len(hints)}."
    if word not in view.words or (view.doubtful and word == view.pangrams[0]):
        footer += " The game may not take this word."
    controls = [
        button("Next hint", ref("hint", kind), ButtonStyle.primary, enabled=seen < len(hints)),
        button("Got it", ref("got"), ButtonStyle.success),
        button("Reveal", ref("reveal", kind, fingerprint(word)), ButtonStyle.danger),
    ]
    if more:
        controls.append(button(f"Another {kind}", ref("other", kind)))
    title = "A word you're missing"
    if kind == PANGRAM:
        several = len(view.pangrams) > 1 and word in view.pangrams
        title = f"Pangram {view.pangrams.index(word) + 1} of {len(view.pangrams)}" if several else "The pangram"
    return card(title, lines, HONEY, footer=footer, controls=controls)


def nothing_to_hint(view: Solution, kind: str) -> Reply:
    if kind == WORD:
        return Reply("There are no more words to hint, pangrams aside.")
    if view.pangrams:
        return Reply("You've had every pangram that I know. **My words** can help with the rest.")
    if view.pangram_count:
        return Reply("This puzzle's pangram is a word that I don't hint.")
    return Reply("I know no pangram for these letters. Every real puzzle has one, so check them for a typo.")


def revealed(word: str, kind: str, ref: BeeRef, *, more: bool, official: bool) -> Reply:
    controls = [button(f"Another {kind}", ref("hint", kind))] if more else []
    if not official:
        controls.append(button("The game rejected it", ref("reject", kind, fingerprint(word))))
    return Reply(f"The {kind} is ||{word.upper()}||.", controls=controls)


def fingerprint(word: str) -> str:
    """Ties a button to the word that it was shown for, without carrying the word."""
    return hashlib.sha256(word.encode()).hexdigest()[:8]


def guess_form(ref: BeeRef) -> Form:
    return Form("Got it", ref("guess"), [Field("word", "Your word")])


def found_pangram(word: str, solution: Solution, play: Play) -> Reply:
    surprise = "" if word in solution.counted else " I had that one down as a long shot, so well found."
    return Reply(f"🎉 ||{word.upper()}|| is a pangram!{surprise} Your credit: {_credit(play)}.")


def found_word(word: str, ref: BeeRef) -> Reply:
    text = f"||{word.upper()}|| is on your list. It isn't a pangram: those use all seven letters."
    return Reply(text, controls=[button("Hint", ref("hint", PANGRAM)), button("Clue for a word", ref("hint", WORD))])


def words_form(ref: BeeRef) -> Form:
    found = Field("found", "Words you have found", "Paste them in any order", long=True, required=False)
    rejected = Field("rejected", "Words the game rejected", "I'll stop hinting these", required=False)
    return Form("My words", ref("list"), [found, rejected])


def my_words(view: Solution, state: Progress, left: Grid, uncounted: Sequence[str], ref: BeeRef) -> Reply:
    about = "" if view.official else "about "
    lines = [f"{len(state.found)} of {about}{count(view.word_count, 'word')}."]
    if state.next_rank:
        lines[0] += f" {count(state.to_next, 'more point')} to **{state.next_rank}**."
    if uncounted:
        lines.append("Not counted: " + some([escape(word[:20].upper()) for word in uncounted], 200))
    controls = [
        button("Clue for a word", ref("hint", WORD), ButtonStyle.primary, enabled=bool(state.missing)),
        button("Add words", ref("words")),
    ]
    title = f"{state.rank} · {count(state.points, 'point')}"
    return card(
        title, lines, HONEY, sections=_tables(left, "Still to find"), footer=_certainty(view), controls=controls
    )


def hint_grid(solution: Solution, table: Grid) -> Reply:
    lines = ["Bingo: every letter starts a word."] if table.bingo else []
    return card(
        "The grid", lines, HONEY, sections=_tables(table, "By first letter and length"), footer=_certainty(solution)
    )


def pangram_list(solution: Solution) -> Reply:
    if not solution.pangrams:
        return nothing_to_hint(solution, PANGRAM)
    lines = [some([f"||{word.upper()}||" for word in solution.pangrams], 3000, "\n")]
    if others := [word.upper() for word in solution.long_shots if solution.hive.is_pangram(word)]:
        lines += ["", f"Long shots: ||{some(others, 500)}||"]
    return card(_pangram_count(solution), lines, HONEY, footer=_certainty(solution))


def word_list(solution: Solution, ref: BeeRef) -> Reply:
    groups = [(n, list(words)) for n, words in groupby(sorted(solution.words, key=len), len)]
    lines = [
        f"**{n} letters** ||{' '.join(f'**{w}**' if w in solution.pangrams else w for w in words)}||"
        for n, words in groups
    ]
    shown = some(lines, 3900, "\n") or "I know no words for these letters."
    controls = [button("Long shots", ref("shots"))] if solution.long_shots else []
    footer = f"{_certainty(solution)} Pangrams are in bold."
    return card(count(len(solution.words), "word"), [shown], HONEY, footer=footer, controls=controls)


def long_shots(solution: Solution) -> Reply:
    lines = [f"||{some(solution.long_shots, 1500, ' ')}||" if solution.long_shots else "There are none."]
    return card("Long shots", lines, HONEY, footer="Real words that the game probably rejects, likeliest first.")


def _certainty(solution: Solution) -> str:
    if solution.official:
        return f"The official list of {day_name(solution.official)}."
    return "An estimate: the game's list may differ."


def _pangram_count(solution: Solution) -> str:
    if not solution.pangram_count:
        return "No pangram that I know"
    return "1 doubtful pangram" if solution.doubtful else count(solution.pangram_count, "pangram")


def _help_taken(finder: tuple[str, Play]) -> tuple[bool, int]:
    return finder[1].peeked, finder[1].hints_to_pangram or 0


def _credit(play: Play) -> str:
    if play.peeked:
        return "after a peek"
    return count(play.hints_to_pangram, "hint") if play.hints_to_pangram else "no hints"


def _summary(table: Grid) -> str:
    perfect = f" ({table.perfect} perfect)" if table.perfect else ""
    return f"{count(table.words, 'word')}, {count(table.points, 'point')}, {count(table.pangrams, 'pangram')}{perfect}"


def _tables(table: Grid, title: str) -> dict[str, str]:
    if not table.words:
        return {title: "No words."}
    columns = [[n] for n in table.lengths[: GRID_COLUMNS - 1]]
    if rest := list(table.lengths[GRID_COLUMNS - 1 :]):
        columns.append(rest)
    counts = {
        letter.upper(): [sum(row.get(n, 0) for n in lengths) for lengths in columns]
        for letter, row in table.rows.items()
    }
    counts["Σ"] = [sum(column) for column in zip(*counts.values(), strict=True)]
    heading = " " + "".join(f"{ns[0]:>3}" + "+" * (len(ns) > 1) for ns in columns)
    rows = [letter + "".join(f"{n or '·':>3}" for n in row) + f"{sum(row):>4}" for letter, row in counts.items()]
    pairs = groupby(table.pairs.items(), lambda item: item[0][0])
    starts = [" · ".join(f"{pair.upper()}\xa0{n}" for pair, n in group) for _, group in pairs]
    lengths = block([heading.ljust(len(rows[0]) - 1) + "Σ", *rows])
    return {title: f"{_summary(table)}\n{lengths}", "By first two letters": "\n".join(starts)}
