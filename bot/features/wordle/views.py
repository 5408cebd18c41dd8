"""Wordle help: the next guess, and the review of a game."""

from collections.abc import Sequence
from datetime import date
from typing import Any

from discord import ButtonStyle, ui

from bot.features.wordle.pictures import reviewed_game, signed
from bot.games import WORDLE
from bot.ui.reply import GREEN, Field, Form, Reply, button, card, key
from bot.ui.wording import count, who
from solver.wordle import TURNS, Advice, Review, Turn, squares

LIKELIEST = 8


def position(turns: Sequence[Turn], left: int, advice: Advice | None = None, *, hard: bool) -> Reply:
    """How many words are left. The words themselves wait for a click."""
    lines = [f"{squares(turn.colours)} `{turn.word.upper()}`" for turn in turns]
    if turns[-1].colours == "ggggg":
        return card(f"Solved in {len(turns)}", [*lines, "", "`/wordle review` shows your skill and luck."], GREEN)
    if len(turns) == TURNS:
        return card("No guesses left", [*lines, "", "`/wordle review` with `answer:` shows what went wrong."], GREEN)
    state = (int(hard), " ".join(f"{turn.word} {turn.colours}" for turn in turns))
    controls = [button("Add a guess", key("next.add", *state))]
    sections, footer = {}, "Hard mode." if hard else ""
    if advice:
        words = zip(advice.candidates[:LIKELIEST], advice.chances, strict=False)
        best = f"{'Proven best' if advice.proven else 'Best found'}: {advice.best.upper()}"
        risk = "" if advice.safe else " A win isn't certain."
        sections[best] = f"Expect {advice.expected:.2f} more guesses, this one included.{risk}"
        sections["Likeliest"] = ", ".join(f"{word.upper()}\xa0{_percent(chance)}" for word, chance in words)
        footer += " The chances are estimates."
    else:
        controls.insert(0, button("Show the best guess", key("next.best", *state), ButtonStyle.primary))
    return card(
        f"{count(left, 'word')} left", lines, GREEN, sections=sections, footer=footer.strip(), controls=controls
    )


def guess_form(hard: str, turns: str) -> Form:
    fields = [Field("word", "Your guess", "moist"), Field("colours", "Its colours: g green, y yellow, b grey", "bybgb")]
    return Form("Add a guess", key("next.added", hard, turns), fields)


def own_review(review: Review, day: date | None, *, kept: bool) -> Reply:
    score = _score(review)
    figures = (f"{figure:.2f}" for figure in (review.par, -review.inaccuracy, review.luck))
    share = button("Share without spoilers", key("review.share", day.toordinal() if day else 0, score, *figures))
    note = "Friends who have finished can open this from /today." if kept else ""
    return _review(f"{_puzzle(day)} · {score}", review, [], note, [share])


def friends_review(review: Review, day: date, name: str) -> Reply:
    return _review(f"{_puzzle(day)} · {_score(review)}", review, [f"Played by **{who(name)}**"], "", [])


def shared_review(name: str, day: date | None, score: str, par: float, skill: float, luck: float) -> Reply:
    figures = f"par {par:.2f} · skill {signed(skill)} · luck {signed(luck)}"
    return Reply(f"**{who(name)}** · {_puzzle(day)} in {score.replace('*', ' (hard)')}\n{figures}")


def _review(title: str, review: Review, lines: list[str], note: str, controls: Sequence[ui.Item[Any]]) -> Reply:
    lines = [*lines, f"**Par {review.par:.2f} · skill {signed(-review.inaccuracy)} · luck {signed(review.luck)}**"]
    if not review.solved:
        lines.append(f"{review.answer.upper()} was about {review.remaining:.2f} more guesses away.")
    sections = {}
    for n, step in enumerate(review.steps, 1):
        left = "solved" if step.colours == "ggggg" else f"{step.after:,} left"
        best = "best" if step.proven else "best found"
        if not step.best:
            skill = "Your opener"
        elif step.risky:
            skill = f"Risked a loss, skill {signed(-step.inaccuracy)} ({best}: {step.best.upper()})"
        elif step.inaccuracy < 0.005:
            skill = f"✓ The {best}"
        else:
            skill = f"Skill {signed(-step.inaccuracy)} ({best}: {step.best.upper()})"
        sections[f"{n}. {step.word.upper()} · {left}"] = f"{skill} · luck {signed(step.luck)}"
    footer = "Par is what best play takes after that opener. Skill and luck are guesses saved (+) or lost (-). "
    footer += "" if review.proven else "Not all of it is proven. "
    return card(
        title,
        lines,
        GREEN,
        sections=sections,
        footer=(footer + note).strip(),
        picture=reviewed_game(review),
        controls=controls,
    )


def _puzzle(day: date | None) -> str:
    return WORDLE.label(day) if day else WORDLE.title


def _score(review: Review) -> str:
    return f"{len(review.steps) if review.solved else 'X'}/6{'*' if review.hard else ''}"


def _percent(chance: float) -> str:
    return f"{chance:.0%}" if chance >= 0.01 else "<1%"
