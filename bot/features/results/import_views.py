"""An import's progress and report, and the list of those that can be taken back."""

from collections.abc import Sequence
from datetime import tzinfo
from typing import Any

from discord import ButtonStyle, SelectOption, ui
from discord.utils import snowflake_time

from bot.features.results.importing import Importer, Report
from bot.features.results.uploads import Skipped
from bot.league.admission import UNDO_TIME, Player
from bot.store.imports import ImportJob
from bot.store.shares import Import
from bot.ui.options import MOST_CHOICES
from bot.ui.reply import SLATE, Reply, button, card, key
from bot.ui.wording import count, escape, some, who

CANCELLED = Reply("Nothing was imported.")
EXPIRED = "That preview has expired, or was imported already. Run /results import with the file again."
TAKEN_BACK = Reply("That import is undone. Results that were also pasted, or came in another import, still count.")


def progress(report: Report) -> Reply:
    return Reply(f"Importing… {report.read:,} read, {report.added:,} added so far.")


def cut_off(job: ImportJob) -> str:
    if job.is_undo:
        return "I was stopped while undoing an import. It is undone now."
    return "I was stopped in the middle of an import, so I took back what it had added. Run `/results import` again."


def skipped_lines(skipped: Skipped) -> list[str]:
    return [
        f"- {n:,} skipped: {escape(why)}. {escape(skipped.examples.get(why, '')[:200])}".rstrip()
        for why, n in skipped.counts.most_common(8)
    ]


def report(importer: Importer, unclaimed: Sequence[Player]) -> Reply:
    done = importer.report
    lines = [
        f"**{done.added:,}** added · **{done.known:,}** already known · **{done.skipped.counts.total():,}** skipped"
    ]
    lines += skipped_lines(done.skipped)
    if done.notes:
        lines += ["", some([escape(note) for note in done.notes], 600, "\n")]
    if done.kept_out:
        names = some([f"**{who(name)}**" for name in sorted(done.kept_out)], 200)
        lines += ["", f"If {names} is not who opted out, free the name with `/results unclaim` and import again."]
    if unclaimed:
        names = some([who(player.name) for player in unclaimed], 600)
        lines += ["", f"Not claimed yet: {names}", "Each player can claim theirs with `/results claim`."]
    return card("Import finished", lines, SLATE, controls=_undo(importer))


def stopped(importer: Importer, why: str) -> Reply:
    added = importer.report.added
    kept = f" I kept the {count(added, 'result')} added so far." if added else ""
    again = " Running it again is safe." if importer.report.read else ""
    return Reply(why + kept + again, controls=_undo(importer))


def recent(imports: Sequence[Import], chosen_id: int | None, zone: tzinfo) -> Reply:
    if not imports:
        return Reply(f"No import of the last {UNDO_TIME.days} days has anything to take back.")
    chosen = next((one for one in imports if one.id == chosen_id), imports[0])
    text = f"**Take back this import?**\n{_name(chosen, zone)}: {_size(chosen)}."
    options = [
        SelectOption(label=_name(one, zone), description=_size(one), value=str(one.id), default=one == chosen)
        for one in imports[:MOST_CHOICES]
    ]
    menu: list[ui.Item[Any]] = [ui.Select(custom_id=key("results.imports"), options=options)]
    take_back = button("Take it back", key("results.unimport", chosen.id), ButtonStyle.danger)
    return Reply(text, controls=[*menu, take_back] if len(imports) > 1 else [take_back])


def _undo(importer: Importer) -> list[ui.Item[Any]]:
    return [button("Undo", key("results.unimport", importer.id))] if importer.report.added else []


def _name(one: Import, zone: tzinfo) -> str:
    at = snowflake_time(one.id).astimezone(zone)
    return f"{'A file' if one.from_file else 'A channel'}, on {at.day} {at:%b} at {at:%H:%M %Z}"


def _size(one: Import) -> str:
    return f"{count(one.shares, 'result')} for {count(one.players, 'player')}"
