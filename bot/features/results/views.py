"""Replies about a player's data: what was recorded or refused, imports, and confirmations."""

from collections.abc import Collection, Sequence

from discord import ButtonStyle

from bot.features.recording.messages import Reading
from bot.features.results.importing import Report
from bot.games import GAMES, Result
from bot.league.admission import Verdict
from bot.ui.reply import SLATE, Field, Form, Reply, button, card, key
from bot.ui.wording import count, escape, some, who

_NOT_COUNTED = {
    Verdict.CONFLICT: "There is already a different result for {}, and the first one stands. "
    "To correct it, edit that message, or use `/results remove` and paste again.",
    Verdict.REMOVED: "This result for {} was removed, so it stays out. Paste a corrected one as a new message.",
    Verdict.OPTED_OUT: "{} wasn't recorded, because its player opted out. They can come back with `/results rejoin`.",
    Verdict.GAME_OFF: "{} wasn't recorded, because that game is turned off here. `/setup` can turn it on.",
}

SUBMIT_FORM = Form("Submit a result", key("results.submit"), [Field("share", "Paste your share", long=True)])


def objections(reading: Reading, games_off: Collection[str]) -> str:
    """Why a pasted message, or part of it, does not count. A game that is off gets silence."""
    lines = [escape(refusal.reason) for refusal in reading.refusals if refusal.game not in games_off]
    return some(list(dict.fromkeys(lines + _not_counted(reading, Verdict.CONFLICT, Verdict.REMOVED))), 1500, "\n")


def receipt(reading: Reading) -> Reply:
    """Everything that became of a result handed in by form or menu."""
    if reading.recap:
        return Reply(f"✅ Read the recap: {count(len(reading.judged(Verdict.ADDED)), 'new result')}.")
    lines = [f"✅ Recorded {_described(result)}." for result in reading.judged(Verdict.ADDED)]
    lines += [f"✅ I already have a result for {_label(result)}." for result in reading.judged(Verdict.KNOWN)]
    lines += [escape(refusal.reason) for refusal in reading.refusals] + _not_counted(reading, *_NOT_COUNTED)
    return Reply(some(lines, 1800, "\n") or "I see no result there. Use the game's Share button, and paste all of it.")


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


def _not_counted(reading: Reading, *verdicts: Verdict) -> list[str]:
    return [_NOT_COUNTED[verdict].format(_label(result)) for verdict in verdicts for result in reading.judged(verdict)]


def _label(result: Result) -> str:
    return GAMES[result.game].label(result.day)


def _described(result: Result) -> str:
    return f"{_label(result)}: {escape(GAMES[result.game].show(result))}"
