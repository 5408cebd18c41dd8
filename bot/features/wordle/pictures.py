"""A reviewed Wordle."""

from bot.ui.canvas import BLUE, GROUND, INK, MUTED, ORANGE, SQUARES, Canvas
from bot.ui.reply import Attachment
from solver.wordle import Review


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
