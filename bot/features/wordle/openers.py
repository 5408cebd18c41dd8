"""A player's own opener, and the group's."""

from collections.abc import Sequence
from math import inf

from discord import ButtonStyle

from bot.features.wordle.starter_words import saving, verdict
from bot.ui.reply import GREEN, Field, Form, Reply, button, card, key
from bot.ui.wording import count, some, who
from solver.blocked import offensive_words
from solver.errors import Mistake
from solver.wordle import parse_words
from solver.wordle.habits import Habit
from solver.wordle.openers import look_up

_WARNING = "Anyone who knows it can read letters of the answer from your grid."


def parse_opener(text: str) -> str:
    word, *more = parse_words(text)
    if more:
        raise Mistake("Give only your first word. /wordle starters rates a pair or a triple.")
    if word in offensive_words():
        raise Mistake("I don't keep that word, since others could see it. Pick another.")
    return word


def own(habit: Habit, *, shown: bool) -> Reply:
    if word := habit.opener:
        rating = look_up(word)
        title = f"You {'open' if habit.confirmed else 'seem to open'} with {word.upper()}"
        lines = [verdict(rating), saving(rating)]
        if habit.games:
            lines += ["", f"**You average {habit.average:.1f} guesses** with it, in {count(len(habit.games), 'game')}."]
        controls = [] if habit.confirmed else [button("That's right", key("opener.confirm", word), ButtonStyle.primary)]
        controls.append(button("Another word", key("opener.ask")))
    else:
        title = "I can't tell your opener yet"
        lines = [_why_unsure(habit), "If you have one, tell me, and I'll rate it."]
        controls = [button("Type my opener", key("opener.ask"), ButtonStyle.primary)]
    footer = None
    if shown:
        controls.append(button("Hide mine", key("opener.hide")))
        footer = f"The group sees your opener, even if it changes. {_WARNING}"
    elif word:
        controls.append(button("Show mine to the group", key("opener.show")))
        footer = f"Unless you show it, friends see it only in your reviews. {_WARNING}"
    return card(title, lines, GREEN, footer=footer, controls=[*controls, button("The group's", key("opener.group"))])


def group(players: Sequence[tuple[str, Habit]]) -> Reply:
    """The card of the group's openers, best average first. `players` has each player's name and habit."""
    lines = []
    for name, habit in sorted(players, key=lambda player: (player[1].average if player[1].games else inf, player[0])):
        if habit.opener:
            played = f"{habit.average:.1f} in {count(len(habit.games), 'game')}" if habit.games else "no games yet"
            lines.append(f"||{habit.opener.upper()}||{'' if habit.confirmed else '?'} · {who(name)} · {played}")
    footer = "Average guesses, for those who chose to show theirs. A ? is read from grids, and not confirmed."
    table = some(lines, 2500, "\n") or "Nobody has shown theirs yet."
    return card("The group's openers", [table], GREEN, footer=footer, controls=[button("Mine", key("opener.mine"))])


def word_form(typed: str) -> Form:
    field = Field("word", "The word that you open with", "Leave it empty if you have none", required=False, value=typed)
    return Form("Your opener", key("opener.typed"), [field])


def refusal(reason: str, typed: str) -> Reply:
    return Reply(reason, controls=[button("Fix it", key("opener.ask", typed[:30]), ButtonStyle.primary)])


def _why_unsure(habit: Habit) -> str:
    if not habit.rows:
        return "I read it from the first rows of your grids, and I have none of yours."
    needed = "a week or two" if any(row.answer for row in habit.rows) else "two to four months"
    return f"I have {count(len(habit.rows), 'grid')} of yours. One steady word takes {needed} to stand out."
