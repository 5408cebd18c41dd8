"""The daily post and the live board."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import replace
from datetime import date
from typing import Any

from discord import ui

from bot.features.standings.day import Sheet, day_title
from bot.features.standings.headlines import sentence
from bot.features.standings.views import board_button, medal, recap_button
from bot.games import WORDLE, Game, Result
from bot.league.news import News
from bot.league.periods import Period, Span
from bot.league.standings import figure
from bot.store.titles import CUP, StoredTitle
from bot.ui.reply import GREEN, HONEY, Reply, button, card, key, link
from bot.ui.wording import escape, some

LEADERS = 3
MOST_STREAKS = 2
MOST_LINKS = 3
GROUP_STREAK = 3  # Shorter ones go without saying.


def daily_post(
    sheet: Sheet,
    news: News,
    main: Game,
    titles: Sequence[StoredTitle],
    games: Mapping[str, Game],
    ending: Sequence[Span],
    recaps: Sequence[Span],
) -> Reply:
    """`ending` are the spans that close with this day. `main` is the game that the group plays most."""
    crowned = list(dict.fromkeys(title.span for title in titles))
    sections = {_span_name(span): _champions(sheet, [t for t in titles if t.span == span], games) for span in crowned}
    lines = [*sheet.summary(), "", *(sentence(fact, sheet) for fact in news.streaks[:MOST_STREAKS])]
    if waiting := [span for span in ending if span not in crowned]:
        named = " and ".join("the week" if span.period is Period.WEEK else _period_name(span) for span in waiting)
        lines.append(f"⏳ Too close to call: a later post will crown {named}.")
    elif not crowned and not ending:
        sections[f"{sheet.day:%B} so far · {main.title}"] = _leaders(sheet, news, main)

    controls = [
        button("Grids", marker(sheet.day, next(iter(sheet.results)).key)),
        button("All scores", key("daily.all", sheet.day.toordinal())),
    ]
    if spans := crowned or ending:
        controls.append(board_button("Leaderboard", main, spans[0]))
    else:
        controls.append(button("Leaderboard", key("daily.board", sheet.day.toordinal(), main.key)))
    controls += [recap_button(f"{_period_name(span)} recap", span) for span in recaps]
    streak = f"🔥 Your group's {main.title} streak: {news.group_streak:,} days"
    footer = streak if news.group_streak >= GROUP_STREAK else None
    post = card(day_title(sheet.day), lines, HONEY, sections=sections, footer=footer, controls=controls)
    return replace(post, text=sentence(news.headline, sheet))


def marker(day: date, game: str = "") -> str:
    """The first button's custom_id, or how it starts."""
    return key("daily.grids", day.toordinal(), game)


def live_board(
    sheet: Sheet, in_app: Mapping[int, Result | None], usual: Sequence[Game], review: ui.Item[Any] | None
) -> Reply:
    """`in_app` are the official app's players. `usual` are the games that the group plays, to link to."""
    lines = sheet.summary()
    done = [f"{escape(WORDLE.show(game))} {sheet.name(player)}" for player, game in in_app.items() if game]
    if done:
        lines.append(f"📱 Wordle, from the app: {some(done, 300, ' · ')}")
    if playing := [player for player, game in in_app.items() if not game]:
        lines.append(f"⏳ Playing Wordle: {sheet.listed(playing, 200)}")
    controls: list[ui.Item[Any]] = [button("All scores", live_marker(sheet.day)), *filter(None, [review])]
    controls += [link(game.title, game.link) for game in usual if game.link][:MOST_LINKS]
    footer = "Live: this changes as results come in."
    return card(f"{day_title(sheet.day)}, so far", lines, GREEN, footer=footer, controls=controls)


def live_marker(day: date) -> str:
    return key("live.all", day.toordinal())


def _champions(sheet: Sheet, titles: Sequence[StoredTitle], games: Mapping[str, Game]) -> str:
    """A line for each winner, the cup's first."""
    won: defaultdict[tuple[int, ...], list[str]] = defaultdict(list)
    for title in sorted(titles, key=lambda title: title.game != CUP):
        if title.winners and (title.game == CUP or title.game in games):
            won[tuple(sorted(title.winners))].append("the cup" if title.game == CUP else games[title.game].title)
    lines = [
        f"**{sheet.listed(winners, 80)}** {'shared' if winners[1:] else 'won'} {some(prizes, 120)}"
        for winners, prizes in won.items()
    ]
    return some(lines, 700, "\n")


def _leaders(sheet: Sheet, news: News, game: Game) -> str:
    lines: list[str] = []
    for row in [row for row in news.month if row.place][:LEADERS]:
        moved = news.moves.get(row.player, 0)
        arrow = f" ▲{moved}" if moved > 0 else f" ▼{-moved}" if moved else ""
        margin = figure(game, row.gap) if lines else figure(game, row.gap, "the group")
        lines.append(f"{medal(row.place)} {sheet.name(row.player)}{arrow} · {margin}")
    return "\n".join(lines) if len(lines) > 1 else ""


def _period_name(span: Span) -> str:
    return f"{span.first:%B}" if span.period is Period.MONTH else span.name


def _span_name(span: Span) -> str:
    if span.period is Period.WEEK:
        return f"🏆 The week to {span.last.day} {span.last:%B}"
    return f"🏆 Champions of {_period_name(span)}"
