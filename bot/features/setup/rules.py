"""The Rules form, and the preview of the table that its answers would give."""

from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from datetime import date
from typing import Any, Literal, get_args

import discord
from discord import ui

from bot.games import WORDLE
from bot.games.calendar import DAY
from bot.league.rules import NO_POINTS, SCORINGS, WEEK_DAYS, PeriodKind, Rules, Scoring
from bot.league.standings import Table
from bot.ui.reply import HONEY, Field, Form, Reply, button, card, key
from bot.ui.wording import count, day_title, some, table_lines
from solver.errors import Mistake

Weekday = Literal["monday", "tuesday", "wednesday", "thursday", "friday", "saturday", "sunday"]
WEEKDAYS: tuple[str, ...] = get_args(Weekday)
CALENDARS = {day: f"weeks from {day.title()}" for day in WEEKDAYS} | {n: f"rounds of {n} days" for n in ("9", "18")}
BOXES = ("loss", "miss", "dropped", "late")
MOST_GUESSES = 20  # The most guesses that an admin can set as the cost of a loss or a missed day.
MOST_LATE_DAYS = 7


def with_weeks_from(rules: Rules, weekday: str) -> Rules:
    return replace(
        rules, length=WEEK_DAYS, start=WEEKDAYS.index(weekday) + 1, dropped=min(rules.dropped, WEEK_DAYS - 1)
    )


def calendar_of(rules: Rules) -> str:
    """The key in `CALENDARS` for these rules: the weekday on which weeks start, or the length of a round."""
    return WEEKDAYS[date.fromordinal(rules.start).weekday()] if rules.length == WEEK_DAYS else str(rules.length)


def scoring_options(chosen: str) -> list[discord.SelectOption]:
    return [discord.SelectOption(label=how, value=name, default=name == chosen) for name, how in SCORINGS.items()]


def as_answers(rules: Rules, late_days: str) -> list[str]:
    """The form's answers that give these rules: the calendar, and then each of `BOXES`."""
    return [calendar_of(rules), _cost(rules, rules.loss), _cost(rules, rules.miss), str(rules.dropped or ""), late_days]


def form(rules: Rules, answers: Sequence[str]) -> Form:
    """The Rules form. Discord allows a form only five fields, so the scoring is picked on the preview instead."""
    calendar, loss, miss, dropped, late = answers
    usual = Rules(rules.scoring).method(WORDLE, PeriodKind.WEEK)
    asks = "earns how many points?" if rules.scoring is Scoring.POINTS else "counts as how many guesses?"
    options = [
        discord.SelectOption(label=f"In {name}", value=one, default=one == calendar) for one, name in CALENDARS.items()
    ]
    fields = [
        Field("loss", f"A loss {asks}", _cost(rules, usual.loss), required=False, value=loss),
        Field("miss", f"A missed day {asks}", _cost(rules, usual.miss) or "Left out", required=False, value=miss),
        Field("dropped", "How many worst days are dropped?", "0", required=False, value=dropped),
        Field("late", "How many days late may a result come?", "1", required=False, value=late),
        ui.Label(text="Weeks or rounds?", component=ui.Select(custom_id="calendar", options=options, required=False)),
    ]
    return Form("Rules", key("rules.typed", rules.to_json()), fields)


def _cost(rules: Rules, guesses: float | None) -> str:
    return "" if guesses is None else f"{NO_POINTS - guesses if rules.scoring is Scoring.POINTS else guesses:g}"


def read_form(answers: Sequence[str], rules: Rules, today: date) -> tuple[Rules, int]:
    """Parse the form into rules and the days late allowed. An empty box means the default. A new round starts today."""
    calendar, loss, miss, dropped, late = answers
    if calendar in WEEKDAYS:
        rules = with_weeks_from(rules, calendar)
    elif calendar and int(calendar) != rules.length:
        rules = replace(rules, length=int(calendar), start=today.toordinal())

    def guesses(typed: str, what: str, least: int) -> float | None:
        if rules.scoring is not Scoring.POINTS:
            return _number(typed, f"the guesses for {what}", least, MOST_GUESSES)
        points = _number(typed, f"the points for {what}", NO_POINTS - MOST_GUESSES, NO_POINTS - least)
        return None if points is None else round(NO_POINTS - points, 1)

    rules = replace(rules, loss=guesses(loss, "a loss", 6), miss=guesses(miss, "a missed day", 1))
    days_dropped = _number(dropped, "the days dropped", 0, rules.length - 1, digits=0)
    days_late = _number(late, "the days late", 0, MOST_LATE_DAYS, digits=0)
    return replace(rules, dropped=int(days_dropped or 0)), 1 if days_late is None else int(days_late)


def _number(text: str, what: str, least: int, most: int, digits: int = 1) -> float | None:
    if not text.strip():
        return None
    with suppress(ValueError):
        number = float(text.replace(",", ".").replace("−", "-"))
        if least <= number <= most and number == round(number, digits):
            return number
    kind = "a number with at most one decimal" if digits else "a whole number"
    raise Mistake(f"Give {what} as {kind}, from {least} to {most}, or leave it empty. Nothing has changed.")


def preview(table: Table, late_days: int, names: Mapping[int, str]) -> Reply:
    rules, today = table.contest.rules, table.contest.today
    draft = (rules.to_json(), late_days)
    controls: list[ui.Item[Any]] = [
        ui.Select(custom_id=key("rules.scoring", *draft), options=scoring_options(rules.scoring))
    ]
    if rules.length != WEEK_DAYS:
        began = rules.period(PeriodKind.ROUND, today).first
        days = [
            discord.SelectOption(label=f"Began on {day_title(day)}", value=str(day.toordinal()), default=day == began)
            for day in (today - n * DAY for n in range(rules.length))
        ]
        controls.append(ui.Select(custom_id=key("rules.start", *draft), options=days))
    controls += [
        button("Save", key("rules.save", *draft), discord.ButtonStyle.primary),
        button("Change", key("rules.form", *draft)),
        button("Cancel", key("setup.panel")),
    ]
    late = f"up to {count(late_days, 'day')} after" if late_days else "until"
    lines = [
        rules.method(WORDLE, PeriodKind.WEEK).explain(),
        f"You play {CALENDARS[calendar_of(rules)]}. A result counts {late} its day is over everywhere.",
    ]
    heading = f"{table.game.title} · {table.contest.period.name}"
    sections = {heading: some(table_lines(table, names), 1000, "\n") or "There are no results yet."}
    footer = "Titles that have been announced keep the rules that they were won under."
    return card("These rules are not saved yet", lines, HONEY, sections=sections, footer=footer, controls=controls)
