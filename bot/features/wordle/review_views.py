"""The review of a game."""

from collections.abc import Sequence
from dataclasses import replace
from datetime import date
from typing import Any

from discord import ButtonStyle, ui

from bot.features.wordle.drafts import Draft
from bot.features.wordle.verdicts import Summary, key_moment
from bot.games import WORDLE
from bot.ui.answer import explain
from bot.ui.canvas import BLUE, GROUND, INK, MUTED, ORANGE, SQUARES, Canvas
from bot.ui.reply import GREEN, Attachment, Reply, button, card, key
from bot.ui.wording import who
from solver.errors import Mistake
from solver.wordle import Review, Step

KEPT = "Friends who have finished can open this from /today."
WAITING = "Once you paste your grid, friends who have finished can open this from /today."


def own_review(review: Review, draft: Draft, note: str) -> Reply:
    share = key("review.share", draft.day.toordinal() if draft.day else 0, _score(review), *Summary.of(review).packed())
    controls = [button("Share without spoilers", share), _edit("Edit", draft.with_words_of(review))]
    return _review(review, draft.day, note=note, controls=controls)


def unmatched_review(review: Review, draft: Draft, problem: str) -> Reply:
    return _review(
        review, None, lead=f"⚠️ Not kept. {problem}\n", controls=[_edit("Fix it", draft, ButtonStyle.primary)]
    )


def undated_review(review: Review, draft: Draft, days: Sequence[date]) -> Reply:
    labels = {day: f"{day:%A}'s, {WORDLE.number(day):,}" for day in days}
    controls = [button(label, replace(draft, day=day).key("review.run")) for day, label in labels.items()]
    question = "❓ Which puzzle was this? Pick below, and I'll keep it.\n"
    return _review(review, None, lead=question, controls=controls)


def friends_review(review: Review, day: date, name: str) -> Reply:
    return _review(review, day, lead=f"Played by **{who(name)}**")


def shared_review(name: str, day: date | None, score: str, summary: Summary) -> Reply:
    heading = f"**{who(name)}** · {_puzzle(day)} in {score.replace('*', ' (hard)')}"
    return Reply(f"{heading}\n**{summary.verdict()}** {summary.turning_point(f'Guess {summary.key_guess}')}".strip())


def refusal(mistake: Mistake, draft: Draft) -> Reply:
    return Reply(explain(mistake), controls=[_edit("Fix it", draft, ButtonStyle.primary)])


def answer_wanted(draft: Draft, day: date) -> Reply:
    give = button("Give the answer", draft.key("review.lost"), ButtonStyle.primary)
    return Reply(f"Your {WORDLE.label(day)} is an X/6. What was the answer to this game?", controls=[give])


def _review(
    review: Review, day: date | None, *, lead: str = "", note: str = "", controls: Sequence[ui.Item[Any]] = ()
) -> Reply:
    summary = Summary.of(review)
    lines = [lead, f"**{summary.verdict()}** {key_moment(review)}", ""]
    lines += [f"`{step.word.upper()}` {_comment(step)}" for step in review.steps]
    if not review.solved:
        left = review.steps[-1].after
        lines.append(
            f"`{review.answer.upper()}` was {f'one of the {left:,} words' if left > 1 else 'the one word'} left"
        )
    lines += ["", f"Best play after {review.steps[0].word.upper()}: {review.par:.1f} guesses."]
    figures = f"Skill {signed(summary.skill)} and luck {signed(summary.luck)}, in guesses saved against that par"
    footer = f"{figures}{'' if review.proven else ' (best found)'}. {note}".strip()
    title = f"{_puzzle(day)} · {_score(review)}"
    return card(title, lines, GREEN, footer=footer, picture=reviewed_game(review), controls=controls)


def _comment(step: Step) -> str:
    parts = [f"left {step.after:,}" if step.after else "solved it"]
    if step.best is None:
        return parts[0]
    if step.risky:
        parts.append(f"risky: {step.best.upper()} was safer")
    elif step.inaccuracy >= 0.005:
        how_much = "much " if step.inaccuracy >= 0.5 else "" if step.inaccuracy >= 0.15 else "a bit "
        parts.append(f"{step.best.upper()} was {how_much}better")
    elif step.before > 1:
        parts.append("✓ the best" if step.proven else "✓ the best found")
    return " · ".join(parts)


def _edit(label: str, draft: Draft, style: ButtonStyle = ButtonStyle.secondary) -> ui.Button[Any]:
    return button(label, draft.key("review.edit"), style)


def _puzzle(day: date | None) -> str:
    return WORDLE.label(day) if day else WORDLE.title


def _score(review: Review) -> str:
    return f"{len(review.steps) if review.solved else 'X'}/6{'*' if review.hard else ''}"


def reviewed_game(review: Review) -> Attachment:
    step = 62
    canvas = Canvas(720, 76 + step * len(review.steps), fine=1)
    for x, heading in ((440, "Left"), (560, "Skill"), (690, "Luck")):
        canvas.text(x, 32, heading, 24, MUTED, "rm")
    for row, turn in enumerate(review.steps):
        y = 60 + row * step
        for column, (letter, colour) in enumerate(zip(turn.word, turn.colours, strict=True)):
            canvas.box(24 + column * step, y, 56, 56, SQUARES[colour], 6)
            canvas.text(52 + column * step, y + 28, letter.upper(), 34, GROUND if colour == "y" else INK, "mm")
        if turn.colours != "ggggg":
            canvas.text(440, y + 28, f"{turn.after:,}", 28, INK, "rm")
        for x, gain in ((560, -turn.inaccuracy if turn.best else None), (690, turn.luck)):
            if gain is not None:
                tone = BLUE if gain >= 0.005 else ORANGE if gain <= -0.005 else MUTED
                canvas.text(x, y + 28, signed(gain), 28, tone, "rm")
    alt = "; ".join(
        f"{turn.word.upper()} left {turn.after}, skill {signed(-turn.inaccuracy)}, luck {signed(turn.luck)}"
        for turn in review.steps
    )
    return canvas.attachment("review", f"The game, guess by guess: {alt}")


def signed(guesses: float) -> str:
    return f"{guesses:+.2f}" if abs(guesses) >= 0.005 else "0.00"
