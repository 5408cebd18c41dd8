"""A file's preview, an import's progress and report, and the list of imports that can be taken back."""

from collections import Counter
from collections.abc import Sequence
from datetime import date, tzinfo
from typing import Any

from discord import ButtonStyle, SelectOption, ui
from discord.utils import snowflake_time

from bot.features.results.importing import Importer, Report
from bot.games import Catalogue, Refusal, Result
from bot.games.calendar import DateOrder
from bot.league.admission import UNDO_TIME, Player, Verdict
from bot.readers.entry import WHOSE, Choices, Column, Entry, History, Layout
from bot.readers.sheet.columns import HEADED, NOTHING
from bot.services.intake import private_name
from bot.store.drafts import ImportJob
from bot.store.guilds import GuildSettings
from bot.store.shares import Import
from bot.ui.options import MOST_CHOICES
from bot.ui.reply import SLATE, Reply, button, card, key
from bot.ui.wording import count, day_name, escape, short_name, some, who

MOST_PREVIEWED = 10_000
CANCELLED = Reply("Nothing was imported.")
EXPIRED = "That preview has expired, or was imported already. Run /results import with the file again."
TAKEN_BACK = Reply("That import is undone. Results that were also pasted, or came in another import, still count.")
MORE_GAMES = "+"  # Starts the value of the "More games…" option. The index of the next page's first game follows.
ROLES = {
    "date": "The date",
    "puzzle": "The puzzle's number",
    "player": "The player's name",
    "game": "The game's name",
    "score": "The score",
    HEADED: "Scores of the player, game or day in its heading",
    NOTHING: "Nothing: leave it out",
}


def preview(
    preview_id: int, history: History, entries: Sequence[Entry], settings: GuildSettings, choices: Choices
) -> Reply:
    """Show what importing a file would do, going by its first `entries`, with controls to correct how it is read."""
    games, layout, forecast = settings.catalogue.including(*history.taught), history.layout, Report()
    results: dict[tuple[int | str, str, date], tuple[str, Result]] = {}
    for entry in entries[:MOST_PREVIEWED]:
        if isinstance(result := entry.outcome, Refusal):
            forecast.refuse(result)
        elif result.game in settings.games_off:
            forecast.add(Verdict.GAME_OFF, games[result.game])
        else:
            _, first = results.setdefault((entry.user_id or entry.name, result.game, result.day), (entry.name, result))
            if first.score != result.score and not result.improves:
                forecast.add(Verdict.CONFLICT, games[result.game])
    named = [(who(private_name(name)), result) for name, result in results.values()]
    lines = _overview(named, games, is_whole=len(entries) <= MOST_PREVIEWED) if named else []
    if not named and not history.question:
        lines.append("**No result can count as it is.**")
    if history.has_unclear_dates:
        lines.append("The dates can be read two ways. Press **Day first** or **Month first**.")
    if layout and layout.minutes is not None:
        lines.append(f"Spreadsheets turn 1:05 into 1:05:00. I read such a time as **{_time(layout.minutes)}**.")
    first_results = (
        f"{name} · {games[one.game].label(one.day)} · {escape(games[one.game].show(one))}" for name, one in named[:3]
    )
    return card(
        history.question or "Is this right?",
        [*lines, *map(escape, history.notes)],
        SLATE,
        sections={
            "The first results": "\n".join(first_results),
            "Columns": "\n".join(_column_lines(layout)) if layout else "",
            "To be skipped": _skipped(forecast),
        },
        footer="Nothing is stored until you press Import.",
        controls=_controls(preview_id, history, games, choices, can_import=bool(named) and not history.question),
    )


def _overview(results: Sequence[tuple[str, Result]], games: Catalogue, *, is_whole: bool) -> list[str]:
    played, days = Counter(games[result.game].title for _, result in results), [result.day for _, result in results]
    part = "" if is_whole else f" in the first {MOST_PREVIEWED:,} scores. The rest is imported too"
    return [
        f"**{count(len(results), 'result')}**{part}",
        f"Game: {some([title for title, _ in played.most_common()], 150)}",
        f"Players: {some(list(dict(results)), 300)}",
        f"Dates: {' to '.join(map(day_name, sorted({min(days), max(days)})))}",
    ]


def _column_lines(layout: Layout) -> list[str]:
    names: dict[str, list[str]] = {}
    for column, role in zip(layout.columns, layout.roles, strict=True):
        if role != NOTHING or column.values:
            label = {HEADED: "Scores", NOTHING: "Left out"}.get(role, role.capitalize() if role in ROLES else "Details")
            example = f" ({short_name(column.values[0])})" if column.values and not column.heading else ""
            names.setdefault(label, []).append(escape(_column_name(column) + example))
    return [f"{label}: {some(names[label], 90)}" for label in sorted(names, key=lambda label: label == "Left out")]


def _column_name(column: Column) -> str:
    return f"“{short_name(column.heading)}”" if column.heading else f"column {column.place + 1}"


def _time(minutes: bool) -> str:
    return "1 min 5 s" if minutes else "1 h 5 min"


def _controls(
    preview_id: int, history: History, games: Catalogue, choices: Choices, *, can_import: bool
) -> list[ui.Item[Any]]:
    def ask(what: str, *arguments: object) -> str:
        return key("results.preview", preview_id, what, *arguments)

    def menu(what: str, question: str, labels: dict[str, str], chosen: str = "") -> None:
        options = [SelectOption(label=label[:70], value=one, default=one == chosen) for one, label in labels.items()]
        controls.append(ui.Select(custom_id=ask(what), placeholder=question, options=options[:MOST_CHOICES]))

    layout, controls = history.layout, list[ui.Item[Any]]()
    if len(history.parts) > 1:
        parts = {str(n): f"Read: {name}" for n, name in enumerate(history.parts)}
        menu("part", "Which sheet or chat?", parts, str(choices.part))
    if layout and layout.game is not None:
        end = choices.first_game + MOST_CHOICES - 1
        titles = {game.key: game.title for game in list(games.values())[choices.first_game : end]}
        more = {f"{MORE_GAMES}{end if end < len(games) else 0}": "More games…"}
        menu("game", "Which game is this?", titles | more, layout.game)
    if history.is_one_players:
        controls.append(ui.UserSelect(custom_id=key("results.whose", preview_id), placeholder=WHOSE))
    if layout and choices.column is not None:
        menu("role", f"What is in {_column_name(layout.columns[choices.column])}?", ROLES)
    elif layout:
        labels = {str(one.place): f"{_column_name(one)}: {', '.join(one.values[:3])}" for one in layout.columns}
        menu("column", "Correct a column", labels)
    controls.append(button("Import", ask("import"), ButtonStyle.primary, enabled=can_import))
    controls.append(button("Cancel", ask("cancel")))
    if history.has_unclear_dates or choices.order:
        for order, label in ((DateOrder.DAY_FIRST, "Day first"), (DateOrder.MONTH_FIRST, "Month first")):
            controls.append(button(label, ask("order", order.name), enabled=order.name != choices.order))
    if layout and layout.minutes is not None:
        controls.append(button(f"It means {_time(not layout.minutes)}", ask("minutes", int(not layout.minutes))))
    return controls


def progress(report: Report) -> Reply:
    return Reply(f"Importing… {report.read:,} read, {report.added:,} added so far.")


def cut_off(job: ImportJob) -> str:
    if job.is_undo:
        return "I was stopped while undoing an import. It is undone now."
    return "I was stopped in the middle of an import, so I took back what it had added. Run `/results import` again."


def _skipped(report: Report) -> str:
    lines = [
        f"- {n:,} skipped: {escape(why)}. {escape(report.examples.get(why, '')[:200])}".rstrip()
        for why, n in report.skipped.most_common()
    ]
    return some(lines, 1000, "\n")


def report(importer: Importer, unclaimed: Sequence[Player]) -> Reply:
    def advice(names: Sequence[str], what_to_do: str) -> str:
        return f"{some([who(name) for name in names], 400)}\n{what_to_do}" if names else ""

    done = importer.report
    totals = f"**{done.added:,}** added · **{done.known:,}** already known · **{done.skipped.total():,}** skipped"
    sections = {
        "Left out": _skipped(done),
        "Matched to members by name": advice(done.claimed, "If one is somebody else, use `/results unclaim`."),
        "Opted out": advice(sorted(done.kept_out), "If one is somebody else, use `/results unclaim` and import again."),
        "Not claimed yet": advice([one.name for one in unclaimed], "Players can claim theirs with `/results claim`."),
    }
    lines = [totals, some([escape(note) for note in done.notes], 600, "\n")]
    return card("Import finished", lines, SLATE, sections=sections, controls=_undo(importer))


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
