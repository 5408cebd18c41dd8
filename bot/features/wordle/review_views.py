"""The cards and forms of a review."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from datetime import date
from itertools import zip_longest
from typing import Any

from discord import ButtonStyle, ui

from bot.features.wordle.drafts import Draft
from bot.features.wordle.verdicts import LUCKY, Summary, comment, explanation, key_moment, totals
from bot.games import WORDLE, Result
from bot.ui.answer import explain
from bot.ui.canvas import BLUE, GROUND, INK, ORANGE, SQUARES, Canvas
from bot.ui.reply import GREEN, Attachment, Field, Form, Reply, button, card, key
from bot.ui.wording import who
from solver.errors import Mistake
from solver.wordle import Review, Turn, squares
from solver.wordle.feedback import WIN

OPEN = "Friends who have finished can open this from /today."
WAITING = "Once you have a result, friends who have finished can open this from /today."
WHICH = "Which puzzle was this? Pick it below, so that friends who have finished can open this from /today."


def words_form(draft: Draft, result: Result | None, *, lost: bool = False, ask_puzzle: bool) -> Form:
    """The form that asks for a game's words. If the colours are known, each word goes beside its row of squares."""
    if grid := draft.rows or (result and result.grid and result.grid.split("/")):
        rows = zip_longest(grid, draft.words.split(), fillvalue="")
        label, words = "Type each word after its row", "\n".join(f"{squares(row)} {word}" for row, word in rows)
    else:
        label, words = "Your words, in order", draft.words and f"{draft.words} "
    fields: list[Field | ui.Label[ui.Modal]] = [
        Field("words", label, "crane moist shout", long=True, required=False, value=words)
    ]
    if not lost:
        fields.append(ui.Label(text="Or a screenshot", component=ui.FileUpload(custom_id="image", required=False)))
    if lost or (result and not result.solved):
        fields.append(Field("answer", "The answer", required=lost, value=draft.answer))
    elif draft.answer or not result:
        fields.append(Field("answer", "The answer, if you didn't get it", required=False, value=draft.answer))
    if ask_puzzle:
        label = "Another puzzle instead" if draft.day else "Which puzzle"
        fields.append(Field("puzzle", label, "Today, yesterday, a number or a date", required=False))

    title = f"Review {WORDLE.label(draft.day)}" if draft.day else "Review a Wordle"
    return Form(title, replace(draft, words="", answer="").key("review.typed"), fields)


def own_review(review: Review, draft: Draft, days: Mapping[date, bool], problem: str, note: str) -> Reply:
    """`days` maps each puzzle that the game may be to whether that puzzle's button also records the game."""
    controls = []
    for day, records in days.items():
        label, action = ("Record as ", "review.save") if records else ("", "review.run")
        custom_id = replace(draft, day=day, named=True).key(action)
        controls.append(button(f"{label}{day:%A}'s, {WORDLE.number(day):,}", custom_id, ButtonStyle.primary))
    if problem:
        lead = f"⚠️ Not saved. {problem}\n" + "Fix it, or pick its puzzle below.\n" * bool(days)
        return _review(review, None, lead=lead, controls=[_fix_it(draft), *controls])
    certain = draft.day if draft.named else None
    share = key("review.share", certain.toordinal() if certain else 0, _score(review), *Summary.of(review).packed())
    controls += [button("Share without spoilers", share), button("Edit", draft.key("review.edit"))]
    return _review(review, certain, note=note, controls=controls)


def friends_review(review: Review, day: date, name: str) -> Reply:
    return _review(review, day, lead=f"Played by **{who(name)}**")


def shared_review(name: str, day: date | None, score: str, summary: Summary) -> Reply:
    heading = f"**{who(name)}** · {_puzzle(day)} in {score.replace('*', ' (hard)')}"
    return Reply(f"{heading}\n**{summary.verdict()}** {summary.turning_point(f'Guess {summary.key_guess}')}".strip())


def refusal(mistake: Mistake, draft: Draft) -> Reply:
    return Reply(explain(mistake), controls=[_fix_it(draft)])


def other_colours(problem: str, draft: Draft, turns: Sequence[Turn]) -> Reply:
    """The reply when words and colours disagree. The player may overrule the colours, but not on whether they won."""
    controls, rows = [_fix_it(draft)], tuple(turn.colours for turn in turns)
    if (WIN in rows) == (WIN in draft.rows):
        controls.append(button("My words are right", replace(draft, rows=rows).key("review.run")))
    return Reply(problem, controls=controls)


def answer_wanted(draft: Draft, last: str, *, lost: bool) -> Reply:
    if lost:
        give = button("Give the answer", draft.key("review.lost"), ButtonStyle.primary)
        return Reply("That game is an X/6. What was the answer?", controls=[give])
    yes = button("Yes, 6/6", replace(draft, answer=last).key("review.run"))
    return Reply(f"Was {last.upper()} the answer?", controls=[yes, button("No, I lost", draft.key("review.lost"))])


def check_reading(draft: Draft) -> Reply:
    rows = [f"{squares(row)} `{word.upper()}`" for row, word in zip(draft.rows, draft.words.split(), strict=True)]
    controls = [_fix_it(draft), button("That's right", draft.key("review.run"))]
    return Reply(
        "\n".join(["I'm not sure that I read that picture right. Is this your game?", *rows]), controls=controls
    )


def _review(
    review: Review, day: date | None, *, lead: str = "", note: str = "", controls: Sequence[ui.Item[Any]] = ()
) -> Reply:
    lines = [lead, f"**{Summary.of(review).verdict()}** {key_moment(review)}", "", explanation(review), ""]
    lines += [f"`{step.word.upper()}` {comment(review, number)}" for number, step in enumerate(review.steps)]
    if not review.solved:
        lines.append(f"`{review.answer.upper()}` was the answer")
    lines += ["", totals(review)]
    title = f"{_puzzle(day)} · {_score(review)}"
    return card(title, lines, GREEN, footer=note, picture=_picture(review), controls=controls)


def _fix_it(draft: Draft) -> ui.Button[Any]:
    return button("Fix it", draft.key("review.edit"), ButtonStyle.primary)


def _puzzle(day: date | None) -> str:
    return WORDLE.label(day) if day else WORDLE.title


def _score(review: Review) -> str:
    return f"{len(review.steps) if review.solved else 'X'}/6{'*' if review.hard else ''}"


def _picture(review: Review) -> Attachment:
    step = 62
    canvas, alt = Canvas(720, 42 + step * len(review.steps)), []
    for row, turn in enumerate(review.steps):
        y = 24 + row * step
        for column, (letter, colour) in enumerate(zip(turn.word, turn.colours, strict=True)):
            canvas.box(24 + column * step, y, 56, 56, SQUARES[colour], 6)
            canvas.text(52 + column * step, y + 28, letter.upper(), 34, GROUND if colour == "y" else INK, "mm")
        left = f"{turn.after:,} left" if turn.after else "solved"
        luck = "" if abs(turn.luck) < LUCKY else "lucky" if turn.luck > 0 else "unlucky"
        canvas.text(510, y + 28, left, 28, INK, "rm")
        canvas.text(690, y + 28, luck, 28, BLUE if turn.luck > 0 else ORANGE, "rm")
        alt.append(f"{turn.word.upper()} {left} {luck}".strip())
    return canvas.attachment("review", f"The game, guess by guess: {'; '.join(alt)}")
