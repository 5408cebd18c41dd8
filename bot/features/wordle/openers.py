"""A player's own opener, and the group's."""

from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

from discord import ButtonStyle, ui

from bot.features.wordle.starter_words import saving, verdict
from bot.services.openers import OpenerHistory
from bot.ui.reply import GREEN, Field, Form, Reply, button, card, key
from bot.ui.wording import count, luck_lines, some, who
from solver.blocked import offensive_words
from solver.errors import Mistake
from solver.wordle import parse_words, rankings
from solver.wordle.habits import Record

MOST_WORDS = 4
_WARNING = "Anyone who knows it can read letters of the answer from your grid."


class Row(NamedTuple):
    name: str
    word: str
    confirmed: bool
    games: Record | None


def parse_opener(text: str) -> str:
    word, *more = parse_words(text)
    if more:
        raise Mistake("Give only your first word. /wordle starters rates a pair or a triple.")
    if word in offensive_words():
        raise Mistake("I don't keep that word, since others could see it. Pick another.")
    return word


def own(mine: OpenerHistory, records: Mapping[str, Record], *, shown: bool) -> Reply:
    """`records` has the player's games with each word, the latest word first."""
    word = mine.habits.opener
    controls: list[ui.Item[Any]] = []
    if word:
        rating = rankings.look_up(word)
        title = f"You {'open' if mine.confirmed else 'seem to open'} with {word.upper()}"
        lines = [verdict(rating), saving(rating), "", *_with_it(records.get(word))]
        if not mine.confirmed:
            controls.append(button("That's right", key("opener.confirm", word), ButtonStyle.primary))
        controls.append(button("Another word", key("opener.ask")))
    else:
        title, lines = (
            "I can't tell your opener yet",
            [_why_unsure(mine), "If you have one, tell me, and I'll rate it."],
        )
        controls.append(button("Type my opener", key("opener.ask"), ButtonStyle.primary))
    footer = None
    if shown:
        controls.append(button("Hide mine", key("opener.hide")))
        footer = f"The group sees your opener, even if it changes. {_WARNING}"
    elif word:
        controls.append(button("Show mine to the group", key("opener.show")))
        footer = f"Unless you show it, friends see it only in your reviews. {_WARNING}"
    controls.append(button("The group's", key("opener.group")))

    earlier = [f"{other.upper()} · {_played(games)}" for other, games in records.items() if other != word]
    return card(title, lines, GREEN, sections={"Before": "\n".join(earlier)}, footer=footer, controls=controls)


def group(rows: Sequence[Row]) -> Reply:
    ranked = sorted(rows, key=lambda row: (row.games is None, row.games.average if row.games else 0, row.name))
    lines = [
        f"||{row.word.upper()}||{'' if row.confirmed else '?'} · {who(row.name)} · {_played(row.games)}"
        for row in ranked
    ]
    footer = "Only those who chose to show theirs."
    if not all(row.confirmed for row in rows):
        footer += " A ? is read from their grids, and not confirmed."
    table = some(lines, 2500, "\n") or "Nobody has shown theirs yet."
    return card("The group's openers", [table], GREEN, footer=footer, controls=[button("Mine", key("opener.mine"))])


def word_form(typed: str) -> Form:
    field = Field("word", "The word that you open with", "Leave it empty if you have none", required=False, value=typed)
    return Form("Your opener", key("opener.typed"), [field])


def refusal(reason: str, typed: str) -> Reply:
    return Reply(reason, controls=[button("Fix it", key("opener.ask", typed[:30]), ButtonStyle.primary)])


def _with_it(games: Record | None) -> list[str]:
    if not games:
        return ["Paste a grid, and I'll tell you how lucky its start was."]
    return [f"**You average {games.average:.1f} guesses** with it.", *luck_lines(games)]


def _why_unsure(mine: OpenerHistory) -> str:
    if not mine.guesses:
        return "I read it from the first rows of your grids, and I have none of yours."
    if mine.habits.spells:
        return f"Your latest grids don't look like {mine.habits.spells[0].word.upper()}."
    needed = "a week or two" if any(start.answer for start in mine.guesses) else "two to four months"
    return f"I have {count(len(mine.guesses), 'grid')} of yours. One steady word takes {needed} to stand out."


def _played(games: Record | None) -> str:
    return f"average {games.average:.1f} in {count(games.games, 'game')}" if games else "no games yet"
