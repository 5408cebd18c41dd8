"""The preview of a file, with the menus that correct how it is read."""

from collections.abc import Sequence
from typing import Any

from discord import ButtonStyle, SelectOption, ui

from bot.features.results.import_views import skipped_lines
from bot.features.results.uploads import MOST_PREVIEWED, Summary
from bot.games import Catalogue, Result
from bot.games.dates import DateOrder
from bot.readers.entry import Choices, History, Layout
from bot.readers.sheet.columns import HEADED, MOST_CHOOSABLE, NOTHING
from bot.services.intake import private_name
from bot.ui.options import MOST_CHOICES
from bot.ui.reply import SLATE, Reply, button, card, key
from bot.ui.wording import count, day_name, escape, short_name, some, who

MORE_GAMES = "+"  # And the position of the first, as a value in the menu of games.
ROLES = {
    "date": "The date",
    "puzzle": "The puzzle's number",
    "player": "The player's name",
    "game": "The game's name",
    "score": "The score",
    HEADED: "Scores of the player, game or day in its heading",
    NOTHING: "Nothing: leave it out",
}

Control = ui.Item[Any]


def preview(
    preview_id: int,
    history: History,
    summary: Summary,
    choices: Choices,
    *,
    column: int | None = None,
    first_game: int = 0,
) -> Reply:
    """With `column`, the menu of columns gives way to the menu of what that one holds."""

    def ask(what: str, *arguments: object) -> str:
        return key("results.preview", preview_id, what, *arguments)

    layout, controls = history.layout, list[Control]()
    if len(history.parts) > 1:
        parts = {str(n): f"Read: {name}" for n, name in enumerate(history.parts)}
        controls.append(_menu(ask("part"), "Which sheet or chat?", parts, str(choices.part)))
    if layout and layout.game is not None:
        controls.append(_menu(ask("game"), "Which game is this?", _games(summary.games, first_game), layout.game))
    if history.is_one_players:
        controls.append(
            ui.UserSelect(custom_id=key("results.whose", preview_id), placeholder="Whose results are these?")
        )
    if layout and column is not None:
        controls.append(_menu(ask("role", column), f"What is in {_column_name(layout, column)}?", ROLES))
    elif layout:
        controls.append(_column_menu(ask("column"), layout))

    hold_up = history.question or summary.problem or ("" if summary.played else "No result can count as it is.")
    controls += [
        button("Import", ask("import"), ButtonStyle.primary, enabled=not hold_up),
        button("Cancel", ask("cancel")),
    ]
    doubts = []
    if history.has_unclear_dates or choices.order:
        for order, label in ((DateOrder.DAY_FIRST, "Day first"), (DateOrder.MONTH_FIRST, "Month first")):
            controls.append(button(label, ask("order", order.name), enabled=order.name != choices.order))
        doubts += [] if choices.order else ["The dates can be read two ways. Press **Day first** or **Month first**."]
    if layout and layout.minutes is not None:
        meant, other = ("1 min 5 s", "1 h 5 min") if layout.minutes else ("1 h 5 min", "1 min 5 s")
        controls.append(button(f"It means {other}", ask("minutes", int(not layout.minutes))))
        doubts.append(f"Spreadsheets turn 1:05 into 1:05:00. I read such a time as **{meant}**.")

    is_question = hold_up.endswith("?")
    lines = [f"**{escape(hold_up)}**"] if hold_up and not is_question else []
    lines += [*_overview(summary), *doubts, *map(escape, history.notes)]
    sections = {
        "The first results": "\n".join(_first_results(summary)),
        "Columns": "\n".join(_column_lines(layout)) if layout else "",
        "To be skipped": some(skipped_lines(summary.skipped), 1000, "\n"),
    }
    footer = "Nothing is stored until you press Import."
    return card(
        hold_up if is_question else "Is this right?", lines, SLATE, sections=sections, footer=footer, controls=controls
    )


def _overview(summary: Summary) -> list[str]:
    if not summary.played:
        return []
    games = some([summary.games[game].title for game, _ in summary.played.most_common()], 150)
    part = "" if summary.is_whole else f" in the first {MOST_PREVIEWED:,} scores. The rest is imported too"
    return [
        f"**{count(summary.played.total(), 'result')}**{part}",
        f"Game: {games}",
        f"Players: {some([_name(name) for name in summary.players], 300)}",
        f"Dates: {' to '.join(map(day_name, sorted({min(summary.days), max(summary.days)})))}",
    ]


def _first_results(summary: Summary) -> list[str]:
    return [
        f"{_name(entry.name)} · {summary.games[result.game].label(result.day)} · "
        f"{escape(summary.games[result.game].show(result))}"
        for entry in summary.first
        if isinstance(result := entry.outcome, Result)
    ]


def _name(name: str) -> str:
    return who(private_name(name))


def _column_lines(layout: Layout) -> list[str]:
    names: dict[str, list[str]] = {}
    for place, role in enumerate(layout.roles):
        if role != NOTHING or layout.columns[place].values:
            label = {HEADED: "Scores", NOTHING: "Left out"}.get(role, role.capitalize() if role in ROLES else "Details")
            names.setdefault(label, []).append(escape(_column_name(layout, place)))
    return [f"{label}: {some(names[label], 90)}" for label in sorted(names, key="Left out".__eq__)]


def _column_name(layout: Layout, place: int) -> str:
    heading = layout.columns[place].heading
    return f"“{short_name(heading)}”" if heading else f"column {place + 1}"


def _column_menu(custom_id: str, layout: Layout) -> Control:
    options = [
        SelectOption(label=_column_name(layout, n), value=str(n), description=", ".join(one.values[:3])[:50] or None)
        for n, one in enumerate(layout.columns[:MOST_CHOOSABLE])
    ]
    return ui.Select(custom_id=custom_id, placeholder="Correct a column", options=options)


def _games(games: Catalogue, first: int) -> dict[str, str]:
    """One page of the games, and the way to the next."""
    titles: Sequence[tuple[str, str]] = [(game.key, game.title) for game in games.values()]
    end = first + MOST_CHOICES - 1
    return dict(titles[first:end]) | {f"{MORE_GAMES}{end if end < len(titles) else 0}": "More games…"}


def _menu(custom_id: str, question: str, labels: dict[str, str], chosen: str = "") -> Control:
    options = [SelectOption(label=label[:50], value=value, default=value == chosen) for value, label in labels.items()]
    return ui.Select(custom_id=custom_id, placeholder=question, options=options[:MOST_CHOICES])
