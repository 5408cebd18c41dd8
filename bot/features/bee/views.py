"""The public card, which spoils nothing, the private grid and answers, and the key that all their buttons carry."""

import hashlib
from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache
from itertools import groupby
from math import cos, pi, sin

from discord import ButtonStyle

from bot.ui.canvas import GROUND, Canvas
from bot.ui.reply import HONEY, Attachment, Field, Form, Reply, button, card, key
from bot.ui.wording import block, capitals, count, day_name, some, who
from solver.bee import Grid, Solution
from solver.bee.hints import ring
from solver.bee.play import Credit, Play

NO_PANGRAM = "I know no pangram for these letters. Every real puzzle has one, so check them for a typo."
GRID_COLUMNS = 9  # Any more would wrap on a phone, so longer words share the last.
PANGRAM, WORD = "pangram", "word"  # What a ladder leads to.


@dataclass(frozen=True, slots=True)
class BeeRef:
    """What every Bee button carries: the letters, the date asked for (or 0), and the card's message (0 on the card)."""

    letters: str
    day: int
    card_id: int = 0

    def __call__(self, action: str, *extra: object) -> str:
        return key(f"bee.{action}", self.letters, self.day, self.card_id, *extra)


def fingerprint(*words: str) -> str:
    """A short hash, which lets a button refer to words without spoiling them."""
    return hashlib.sha256(" ".join(words).encode()).hexdigest()[:8]


def hive_card(solution: Solution, plays: Sequence[tuple[str, Play]], ref: BeeRef, *, remembered: bool = False) -> Reply:
    center, outer = solution.hive.center, ring(solution)
    about = "" if solution.official else "About "
    lines = [
        f"**{center.upper()}** · {capitals(outer)}",
        f"{about}{count(solution.word_count, 'word')}, {count(solution.points, 'point')}",
        f"{_pangram_count(solution)} · Genius at {solution.genius:,}",
        "",
        _between_them(solution, plays),
    ]
    finders = [(name, play.credit) for name, play in plays if play.credit]
    finders.sort(key=lambda finder: finder[1])
    found = some([f"{who(name)} · {help_used(credit)}" for name, credit in finders], 600, "\n")
    footer = certainty(solution) + (" These are the letters given earlier today." if remembered else "")
    picture = honeycomb(center, outer)
    controls = [
        button("Hint", ref("hint", PANGRAM), ButtonStyle.primary),
        button("Got it", ref("got"), ButtonStyle.success),
        button("Grid", ref("grid")),
        button("My words", ref("words")),
    ]
    center_is_certain = ref.day and solution.official
    if not center_is_certain:
        controls.append(button("Change center", ref("center")))
    sections = {"Found the pangram": found}
    return card("🐝 Spelling Bee", lines, HONEY, sections=sections, footer=footer, thumbnail=picture, controls=controls)


def check_letters(ref: BeeRef) -> Reply:
    lines = [
        f"Check these letters: **{ref.letters[0].upper()}** · {capitals(ref.letters[1:])}",
        "I know no pangram for them, and every puzzle has one. If there's a typo, run `/bee` again.",
    ]
    return Reply("\n".join(lines), controls=[button("They're right, post them", ref("post"))])


def center_form(ref: BeeRef) -> Form:
    field = Field("center", "Which letter is in the center?", f"One of {capitals(ref.letters[1:])}")
    return Form("Change center", ref("centered"), [field])


def hint_grid(solution: Solution, table: Grid) -> Reply:
    lines = ["Bingo: every letter starts a word."] if table.bingo else []
    return card(
        "The grid",
        lines,
        HONEY,
        sections=grid_sections(table, "By first letter and length"),
        footer=certainty(solution),
    )


def pangram_list(solution: Solution) -> Reply:
    if not solution.pangrams:
        return Reply("This puzzle's pangram is a word that I don't show." if solution.pangram_count else NO_PANGRAM)
    lines = [some([spoiler(word) for word in solution.pangrams], 3000, "\n")]
    if others := [word.upper() for word in solution.long_shots if solution.hive.is_pangram(word)]:
        lines += ["", f"Long shots: ||{some(others, 500)}||"]
    return card(_pangram_count(solution), lines, HONEY, footer=certainty(solution))


def word_list(solution: Solution, ref: BeeRef) -> Reply:
    groups = [(n, list(words)) for n, words in groupby(sorted(solution.words, key=len), len)]
    lines = [
        f"**{n} letters** ||{' '.join(f'**{w}**' if w in solution.pangrams else w for w in words)}||"
        for n, words in groups
    ]
    shown = some(lines, 3900, "\n") or "I know no words for these letters."
    controls = [button("Long shots", ref("shots"))] if solution.long_shots else []
    footer = f"{certainty(solution)} Pangrams are in bold."
    return card(count(len(solution.words), "word"), [shown], HONEY, footer=footer, controls=controls)


def long_shots(solution: Solution) -> Reply:
    lines = [f"||{some(solution.long_shots, 1500, ' ')}||" if solution.long_shots else "There are none."]
    return card("Long shots", lines, HONEY, footer="Real words that the game probably rejects, likeliest first.")


def certainty(solution: Solution) -> str:
    if solution.official:
        return f"The official list of {day_name(solution.official)}."
    return "An estimate: the game's list may differ."


def help_used(credit: Credit) -> str:
    if credit.peeked:
        return "after a peek"
    return count(credit.hints, "hint") if credit.hints else "no hints"


def spoiler(word: str) -> str:
    return f"||{word.upper()}||"


def _between_them(solution: Solution, plays: Sequence[tuple[str, Play]]) -> str:
    found = [(name, words) for name, play in plays if (words := play.progress(solution).found)]
    if len(found) < 2:
        return ""
    players = " and ".join(who(name) for name, _ in found) if len(found) == 2 else count(len(found), "player")
    between = {word for _, words in found for word in words}
    return f"{players} have found **{count(len(between), 'word')}** between them."


def _pangram_count(solution: Solution) -> str:
    if not solution.pangram_count:
        return "No pangram that I know"
    return "1 doubtful pangram" if solution.doubtful else count(solution.pangram_count, "pangram")


@lru_cache(maxsize=32)
def honeycomb(center: str, outer: str) -> Attachment:
    canvas = Canvas(300, 300, "#0000")
    around = [(150 + 98 * sin(n * pi / 3), 150 - 98 * cos(n * pi / 3)) for n in range(6)]
    for letter, (x, y) in zip(center + outer, [(150, 150), *around], strict=True):
        canvas.hexagon(x, y, 52, "#f7c531" if letter == center else "#d5d8de")
        canvas.text(x, y, letter.upper(), 52, GROUND, "mm")
    return canvas.attachment("hive", f"A honeycomb with {center.upper()} in the center, in {', '.join(outer.upper())}")


def grid_sections(table: Grid, title: str) -> dict[str, str]:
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


def _summary(table: Grid) -> str:
    perfect = f" ({table.perfect} perfect)" if table.perfect else ""
    return f"{count(table.words, 'word')}, {count(table.points, 'point')}, {count(table.pangrams, 'pangram')}{perfect}"
