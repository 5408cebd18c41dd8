"""The greeting and the help."""

from collections.abc import Sequence

from bot.ui.reply import HONEY, Reply, card

BY_HAND = "`/results submit`, or long-press or right-click a share and pick Apps, then Record result"
KEEP_SCORE = """Paste a share from Wordle, Connections, Strands, the Mini or the Bee.
`/today` everyone's attempts
`/leaderboard` who's ahead
`/stats` your record
`/compare` head to head
`/results` correct, import, export, delete
`/setup` the daily post, for admins"""
GET_UNSTUCK = """`/bee` private hints to the pangram
`/wordle next` what to play
`/wordle review` your skill and luck
`/wordle starters` the best openers"""


def greeting(*, reads_messages: bool) -> Reply:
    """Plain text, so that it shows even without Embed Links."""
    record = "Paste your Wordle share here and I'll record it" if reads_messages else f"Record a result with {BY_HAND}"
    return Reply(
        "🐝 **Hello! I keep score for the NYT word games.**\n"
        f"1. {record}.\n"
        "2. See who's ahead with `/leaderboard`.\n"
        "3. An admin can start a daily post with `/setup`, and bring in past results with `/results import`.\n\n"
        "Stuck on the Bee? Try `/bee`. `/help` has the rest."
    )


def help_card(problems: Sequence[str], *, in_guild: bool) -> Reply:
    lines = [f"⚠️ {problem}" for problem in problems]
    sections = {"Keep score": KEEP_SCORE if in_guild else "Add me to a server.", "Get unstuck": GET_UNSTUCK}
    return card("🐝 wordhive", lines, HONEY, sections=sections)
