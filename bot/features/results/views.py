"""Replies about a player's data: imports, and confirmations."""

from collections.abc import Sequence

from discord import ButtonStyle

from bot.features.results.importing import Report
from bot.ui.reply import SLATE, Field, Form, Reply, button, card, key
from bot.ui.wording import escape, some, who

SUBMIT_FORM = Form("Submit a result", key("results.submit"), [Field("share", "Paste your share", long=True)])


def import_progress(report: Report) -> Reply:
    return Reply(f"Importing… {report.read:,} read, {report.added:,} added so far.")


def import_report(report: Report, unclaimed: Sequence[str]) -> Reply:
    lines = [
        f"**{report.added:,}** added · **{report.known:,}** already known · **{report.skipped.total():,}** skipped"
    ]
    lines += [f"- {n:,} skipped: {escape(why)}" for why, n in report.skipped.most_common(10)]
    if report.examples:
        lines += ["", "The first problems:", *(f"- {escape(reason[:300])}" for reason in report.examples)]
    if unclaimed:
        names = some([who(name) for name in unclaimed], 600)
        lines += ["", f"Not yet tied to a member: {names}", "Each player can take theirs with `/results claim`."]
    return card("Import finished", lines, SLATE)


def forget_question(aliases: Sequence[str]) -> Reply:
    also = f", and those under {some([who(name) for name in aliases], 600)}" if aliases else ""
    text = (
        f"This deletes all of your results, reviews and hints in this server{also}. I'll stop recording you. "
        "It can't be undone. `/results export` gives you a copy first."
    )
    controls = [button("Delete my data", key("results.forget"), ButtonStyle.danger), button("Keep it", "results.keep")]
    return Reply(text, controls=controls)
