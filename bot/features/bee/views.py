"""The public card, which spoils nothing, the private replies about the puzzle itself, and the buttons' ids."""

import hashlib
from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache
from itertools import groupby
from math import cos, pi, sin

from discord import ButtonStyle

from bot.ui.canvas import GROUND, Canvas
from bot.ui.reply import HONEY, Attachment, Reply, button, card, key
from bot.ui.wording import capitals, count, day_name, some, who
from solver.bee import Hive, Solution
from solver.bee.hints import ring
from solver.bee.play import Aim, Credit, Play
from solver.bee.solution import Progress

NO_PANGRAM = "I know no pangram for these letters. Every real puzzle has one, so check them for a typo."
CREDITED_RANKS = {"Queen Bee": "👑", "Genius": "🎓"}


@dataclass(frozen=True, slots=True)
class BeeRef:
    """What each Bee button's id holds: the letters, the date asked for (or 0), and the card's id (0 on the card)."""

    letters: str
    day: int
    card_id: int = 0

    def __call__(self, action: str, *extra: object) -> str:
        return key(f"bee.{action}", self.letters, self.day, self.card_id, *extra)


def fingerprint(*words: str) -> str:
    """A short hash, which lets a button refer to words without spoiling them."""
    return hashlib.sha256(" ".join(words).encode()).hexdigest()[:8]


def hive_card(solution: Solution, plays: Sequence[tuple[str, Play]], ref: BeeRef) -> Reply:
    center, outer = solution.hive.center, ring(solution)
    states = [(name, play.progress) for name, play in plays]
    about = "" if solution.has_true_points else "About "
    lines = [
        spelled(center + outer),
        f"{about}{count(solution.word_count, 'word')}, {count(solution.points, 'point')}",
        f"{_pangram_count(solution)} · Genius at {about.lower()}{solution.genius:,}",
        "",
        _between_them(states),
    ]
    finders = sorted([(name, play.credit) for name, play in plays if play.credit], key=lambda finder: finder[1])
    sections = {
        f"{emoji} {rank_name(rank, solution)}": some([who(name) for name, state in states if state.rank == rank], 400)
        for rank, emoji in CREDITED_RANKS.items()
    }
    sections["Found the pangram"] = some([f"{who(name)} · {help_used(credit)}" for name, credit in finders], 600, "\n")
    footer, picture = certainty(solution), honeycomb(center, outer)
    controls = [
        button("Hint", ref("look", Aim.PANGRAM), ButtonStyle.primary),
        button("Clue for a word", ref("look", Aim.WORD), ButtonStyle.primary),
        button("Got it", ref("got"), ButtonStyle.success),
        button("Grid", ref("grid")),
        button("My words", ref("words")),
    ]
    if not solution.official:
        controls.append(button("Hints page", ref("page" if solution.page else "paste")))
    center_is_certain = (ref.day and solution.official) or (solution.page and solution.page.hive)
    if not center_is_certain:
        controls.append(button("Change center", ref("center")))
    return card("🐝 Spelling Bee", lines, HONEY, sections=sections, footer=footer, thumbnail=picture, controls=controls)


def check_letters(ref: BeeRef, doubts: Sequence[str], todays: Hive | None) -> Reply:
    """Ask before posting a card. `todays` is today's hive, passed if the player's letters look like a typo for it."""
    lines = ["Check these letters:", spelled(ref.letters), *doubts]
    controls = [button("They're right, post them", ref("post"))]
    if todays:
        lines += ["Today's letters here are nearly the same:", spelled(todays.letters)]
        controls.append(button("Use today's", BeeRef(todays.letters, ref.day)("post"), ButtonStyle.primary))
    else:
        lines.append("If one is wrong, run `/bee` again and type them.")
    return Reply("\n".join(lines), controls=controls)


def offer_to_replace(ref: BeeRef, todays: Hive) -> Reply:
    text = f"Today's letters here are still {spelled(todays.letters)}, so `/bee` alone gives those."
    return Reply(text, controls=[button("Make mine today's", ref("replace"))])


def page_status(play: Play, name: str, ref: BeeRef) -> Reply:
    view, found = play.view, len(play.progress.found)
    lines = [f"{who(name)} pasted it, and everyone's card and hints here now follow it.", unnamed_words(view)]
    if found:
        lines.append(f"You have **{count(view.word_count - found, 'word')}** left to find.")
    controls = [button("Grid", ref("grid"), ButtonStyle.primary), button("Take it back", ref("unpage"))]
    if not (view.page and view.page.totals and len(view.page.blocks) == 2):
        lines.append("Part of the page is missing. With the totals, the grid and the two-letter list, I can be surer.")
        controls.append(button("Paste the rest", ref("paste")))
    points = f", {count(view.points, 'point')}" if view.has_true_points else ""
    title = f"The hints page: {count(view.word_count, 'word')}{points}"
    return card(title, [line for line in lines if line], HONEY, controls=controls)


def no_page(ref: BeeRef) -> Reply:
    text = "The hints page has been taken back, so the card is an estimate again."
    return Reply(text, controls=[button("Paste another", ref("paste"))])


def pangram_list(solution: Solution) -> Reply:
    if not solution.pangrams:
        return Reply("This puzzle's pangram is a word that I can't show." if solution.totals.pangrams else NO_PANGRAM)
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
    body = [some(lines, 3600, "\n") or "I know no words for these letters.", unnamed_words(solution)]
    controls = [button("Long shots", ref("shots"))] if solution.long_shots else []
    footer = f"{certainty(solution)} Pangrams are in bold."
    return card(count(len(solution.words), "word"), body, HONEY, footer=footer, controls=controls)


def long_shots(solution: Solution) -> Reply:
    lines = [f"||{some(solution.long_shots, 1500, ' ')}||" if solution.long_shots else "There are none."]
    return card("Long shots", lines, HONEY, footer="Real words that the game probably rejects, likeliest first.")


def certainty(solution: Solution) -> str:
    if solution.official:
        return f"The official list of {day_name(solution.official)}."
    if solution.page:
        return f"The counts are from {'' if solution.page.totals else 'part of '}the hints page."
    return "An estimate: the game's list may differ."


def rank_name(rank: str, solution: Solution) -> str:
    """Prefix "About" if the total is estimated, except to Queen Bee (given only when sure) and Beginner (0 points)."""
    return rank if solution.has_true_points or rank in ("Queen Bee", "Beginner") else f"About {rank}"


def unnamed_words(solution: Solution) -> str:
    if not solution.unnamed:
        return ""
    slots = some([slot.name for slot in solution.unnamed], 300, "; ")
    return f"The hints page has {count(len(solution.unnamed), 'word')} that I can't name: **{slots}**."


def spelled(letters: str) -> str:
    return f"**{letters[0].upper()}** · {capitals(letters[1:])}"


def help_used(credit: Credit) -> str:
    if credit.peeked:
        return "after a peek"
    return count(credit.hints, "hint") if credit.hints else "no hints"


def spoiler(word: str) -> str:
    return f"||{word.upper()}||"


def _between_them(states: Sequence[tuple[str, Progress]]) -> str:
    found = [(name, state.found) for name, state in states if state.found]
    if len(found) < 2:
        return ""
    players = " and ".join(who(name) for name, _ in found) if len(found) == 2 else count(len(found), "player")
    between = {word for _, words in found for word in words}
    return f"{players} have found **{count(len(between), 'word')}** between them."


def _pangram_count(solution: Solution) -> str:
    if not solution.totals.pangrams:
        return "No pangram that I know"
    return "1 doubtful pangram" if solution.doubtful else count(solution.totals.pangrams, "pangram")


@lru_cache(maxsize=32)
def honeycomb(center: str, outer: str) -> Attachment:
    canvas = Canvas(300, 300, "#0000")
    around = [(150 + 98 * sin(n * pi / 3), 150 - 98 * cos(n * pi / 3)) for n in range(6)]
    for letter, (x, y) in zip(center + outer, [(150, 150), *around], strict=True):
        canvas.hexagon(x, y, 52, "#f7c531" if letter == center else "#d5d8de")
        canvas.text(x, y, letter.upper(), 52, GROUND, "mm")
    return canvas.attachment("hive", f"A honeycomb with {center.upper()} in the center, in {', '.join(outer.upper())}")
