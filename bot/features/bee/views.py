"""The public card, which spoils nothing, and the private grid and answers."""

from collections.abc import Sequence
from itertools import groupby

from discord import ButtonStyle

from bot.features.bee.keys import PANGRAM, BeeRef
from bot.features.bee.pictures import honeycomb
from bot.features.bee.tables import grid_sections
from bot.ui.reply import HONEY, Field, Form, Reply, button, card
from bot.ui.wording import capitals, count, day_name, some, who
from solver.bee import Grid, Solution
from solver.bee.play import Credit, Play
from solver.bee.ring import ring

NO_PANGRAM = "I know no pangram for these letters. Every real puzzle has one, so check them for a typo."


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
    found = some([f"{who(name)} · {help_taken(credit)}" for name, credit in finders], 600, "\n")
    footer = certainty(solution) + (" These are the letters given earlier today." if remembered else "")
    picture = honeycomb(center, outer)
    controls = [
        button("Hint", ref("look", PANGRAM), ButtonStyle.primary),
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


def help_taken(credit: Credit) -> str:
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
