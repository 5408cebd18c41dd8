"""Telling a player what became of a share."""

from collections.abc import Collection

from bot.features.recording.messages import Reading
from bot.games import Result
from bot.league.admission import Verdict
from bot.ui.reply import Reply
from bot.ui.wording import count, escape, some

_NOT_COUNTED = {
    Verdict.CONFLICT: "There is already a different result for {}, and the first one stands. "
    "To correct it, edit that message, or use `/results remove` and paste again.",
    Verdict.REMOVED: "This result for {} was removed, so it stays out. Paste a corrected one as a new message.",
    Verdict.OPTED_OUT: "{} wasn't recorded, because its player opted out. They can come back with `/results rejoin`.",
    Verdict.GAME_OFF: "{} wasn't recorded, because that game is turned off here. `/setup` can turn it on.",
}


def objections(reading: Reading, games_off: Collection[str]) -> str:
    """Why a pasted message, or part of it, does not count. A game that is off gets silence."""
    lines = [escape(refusal.reason) for refusal in reading.refusals if refusal.game not in games_off]
    return some(list(dict.fromkeys(lines + _not_counted(reading, Verdict.CONFLICT, Verdict.REMOVED))), 1500, "\n")


def receipt(reading: Reading) -> Reply:
    """Everything that became of a result handed in by form or menu."""
    if reading.recap:
        return Reply(f"✅ Read the recap: {count(len(reading.judged(Verdict.ADDED)), 'new result')}.")
    lines = [f"✅ Recorded {_described(reading, result)}." for result in reading.judged(Verdict.ADDED)]
    lines += [f"✅ I already have a result for {_label(reading, result)}." for result in reading.judged(Verdict.KNOWN)]
    lines += [escape(refusal.reason) for refusal in reading.refusals] + _not_counted(reading, *_NOT_COUNTED)
    return Reply(some(lines, 1800, "\n") or "I see no result there. Use the game's Share button, and paste all of it.")


def _not_counted(reading: Reading, *verdicts: Verdict) -> list[str]:
    judged = [(verdict, result) for verdict in verdicts for result in reading.judged(verdict)]
    return [_NOT_COUNTED[verdict].format(_label(reading, result)) for verdict, result in judged]


def _label(reading: Reading, result: Result) -> str:
    return reading.games[result.game].label(result.day)


def _described(reading: Reading, result: Result) -> str:
    return f"{_label(reading, result)}: {escape(reading.games[result.game].show(result))}"
