"""Scores written as a string a player, with a character a day: the score, X for a loss, or a dot for no game."""

from datetime import date

from bot.games import WORDLE, Result
from bot.league.rules import PeriodKind, Rules, Scoring
from bot.league.scores import Scores
from bot.league.standings import Contest

MONDAY = date(2026, 6, 1)


def scores(*players, game=WORDLE, first=MONDAY):
    rows = [
        (
            Result(game.key, date.min, None if mark == "X" else int(mark), mark != "X"),
            [first.toordinal() + day],
            [player],
        )
        for player, marks in enumerate(players)
        for day, mark in enumerate(marks)
        if mark != "."
    ]
    return Scores.of(game, rows)


def contest(scoring="average", kind="week", *, day=MONDAY, began=date.min, today=date.max, **rules):
    rules = Rules(Scoring(scoring), **rules)
    return Contest(rules.period(PeriodKind(kind), day), rules, began, today)
