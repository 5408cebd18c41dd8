"""The leaderboard, the cup and the board of streaks."""

from collections import Counter, defaultdict
from collections.abc import Mapping
from dataclasses import replace
from datetime import date
from math import ceil
from typing import Any

from discord import ui

from bot.client import Wordhive
from bot.features.standings.charts import scorecard
from bot.games import WORDLE, Game
from bot.games.calendar import DAY, oldest_live
from bot.league.rules import Period, PeriodKind, Rules
from bot.league.standings import FEWEST_GAMES, Table, places
from bot.league.titles import CUP, CUP_GAMES, Erased, Title, cup
from bot.services.standings import load_table, load_tables, update_titles
from bot.store import Store
from bot.store.guilds import GuildSettings
from bot.ui.reply import HONEY, Reply, button, card, key
from bot.ui.wording import PAGE, count, medal, named, some, table_lines, who

CUP_RULE = (
    f"Last place in a game earns 1 point, and each place above it 1 more. Your best {CUP_GAMES} games count. "
    f"A game is in the cup once two of you have played it on half the days, and at least {FEWEST_GAMES}."
)


def how_to_play(guild: GuildSettings, game: Game) -> str:
    if game.key in guild.games_off:
        return "That game is turned off here, and /setup can turn it on."
    return "Paste a share here, or use /results submit."


async def leaderboard(bot: Wordhive, guild: GuildSettings, game: Game, period: Period, page: int = 0) -> Reply:
    table, names = await load_table(bot, guild, game, period), await bot.store.players.names(guild.id)
    pages = max(ceil(len(table.rows) / PAGE), 1)
    page = min(page, pages - 1)
    lines = table_lines(table, names, page) or [f"No results. {how_to_play(guild, game)}"]
    title = (await load_titles(bot, guild, period)).get(game.key) if table.contest.is_over else None
    lines += ["", (title and title_line(title, guild.rules, names)) or no_title_line(table)]

    notes = [f"Page {page + 1} of {pages}."] if pages > 1 else []
    if shown := table.rows[page * PAGE : (page + 1) * PAGE]:
        notes.append(table.method.explain())
        if table.method.scoring is not guild.rules.scoring:
            notes.append(f"{guild.rules.scoring.title()} is only for six-guess games, over a month or less.")
    picture = await bot.render(scorecard, table, shown, names) if period.is_short and shown else None
    controls = await _buttons(bot.store, guild, table, page, pages)
    heading = f"🏆 {game.title} · {period.name}"
    return card(heading, lines, HONEY, footer=" ".join(notes), picture=picture, controls=controls)


async def _buttons(store: Store, guild: GuildSettings, table: Table, page: int, pages: int) -> list[ui.Button[Any]]:
    game, contest, period = table.game, table.contest, table.contest.period

    def go(label: str, kind: PeriodKind, day: date, to_page: int = 0, *, enabled: bool = True) -> ui.Button[Any]:
        initial = label.strip("‹› ")[0]  # Keeps the ids distinct: Discord refuses two buttons with the same id.
        return button(label, key("board", game.key, kind, day.toordinal(), to_page, initial), enabled=enabled)

    buttons, is_dated = [], period.kind is not PeriodKind.ALL
    earlier = await store.results.latest_day(guild.id, game, period.first - DAY) if is_dated else None
    if earlier or contest.is_over:
        buttons.append(go("‹ Earlier", period.kind, earlier or period.first, enabled=bool(earlier)))
        buttons.append(go("Later ›", period.kind, period.last + DAY, enabled=contest.is_over))
    latest = min(period.last, contest.today)
    other = PeriodKind.MONTH if period.is_short else guild.rules.period(PeriodKind.WEEK, latest).kind
    buttons += [go(other.title(), other, latest), button("Streaks", key("board.streaks", game.key))]
    if is_dated and len(await store.results.counts(guild, period.first, period.last)) > 1:
        buttons.append(button("Cup", key("board.cup", *period_key(period))))
    if pages > 1:
        buttons.append(go("Previous page", period.kind, period.first, page - 1, enabled=page > 0))
        buttons.append(go("Next page", period.kind, period.first, page + 1, enabled=page + 1 < pages))
    return buttons


def period_key(period: Period) -> tuple[str, int]:
    """The arguments that identify a period in a button's custom_id."""
    return period.kind, period.first.toordinal()


async def load_titles(bot: Wordhive, guild: GuildSettings, period: Period) -> dict[str, Title]:
    """A period's titles, keyed by game. A period that is still running has none."""
    await update_titles(bot, guild.id, period)
    return {title.game: title for title in await bot.store.titles.of_period(guild.id, period)}


def title_line(title: Title, present: Rules, names: Mapping[int, str], prize: str = "") -> str:
    """A line with the winner, their score and their lead. It notes if the server's rules have changed since."""
    if not title.winners:
        return "The winner's results were erased, so nobody has the title." if title.erased is Erased.THE_WINNER else ""
    verb, prize = "shared" if title.winners[1:] else "won", prize or f"the {title.period.kind}"
    line = f"🏆 **{named(title.winners, names)} {verb} {prize}** {title.figure}".strip()
    if title.runners_up:
        line += f", {title.lead} ahead of {named(title.runners_up, names, 40)}"
    is_same = replace(title.rules, length=present.length, start=present.start) == present
    return f"{line}." if is_same else f"{line}, under the rules of the time."


def no_title_line(table: Table) -> str:
    """Why a finished period has no title, if it has none."""
    if not table.contest.is_over or table.is_contested or len(table.rows) < 2:
        return ""
    needs = "two players" if table.method.miss is None else "someone"
    return f"No title: it needs {needs} with {table.contest.games_for_a_title} games."


async def cup_board(bot: Wordhive, guild: GuildSettings, period: Period) -> Reply:
    tables, names = await load_tables(bot, guild, period), await bot.store.players.names(guild.id)
    games = [table.game for table in tables if table.is_contested]
    emoji = Counter(game.emoji for game in games)  # All taught games share one emoji, so it may be ambiguous.
    marks = {game: game.emoji if emoji[game.emoji] == 1 else f"{game.title}\xa0" for game in games}
    rows = [
        f"{medal(row.place)} {who(names.get(row.player, ''))} · **{row.points}** · "
        + " ".join(f"{marks[game]}{points}" for game, points in row.earned.items())
        for row in cup(tables)
    ]
    key_to_games = some([f"{game.emoji}\xa0{game.title}" for game in games if emoji[game.emoji] == 1], 500, " · ")
    lines = [some(rows, 1500, "\n"), "", key_to_games] if rows else ["No cup: fewer than two games are in it."]
    if title := (await load_titles(bot, guild, period)).get(CUP):
        lines += ["", title_line(title, guild.rules, names, "the cup")]
    return card(f"🏆 The cup · {period.name}", lines, HONEY, footer=CUP_RULE)


async def streak_days(bot: Wordhive, guild: GuildSettings, game: Game) -> Mapping[int, date]:
    """For each player, the earliest day that they can have left unplayed without breaking their streak.

    That day is yesterday for those who played then in the official Wordle app, if the app recap has not yet come.
    """
    today = await bot.today(guild.id, game)
    if not guild.schedule and not game.turn:  # With no time zone set, a puzzle is missed once it is over everywhere.
        today = min(today, oldest_live(bot.now()))
    awaited = await bot.store.app_games.on(guild.id, today - DAY) if game is WORDLE else {}
    return defaultdict(lambda: today, dict.fromkeys(awaited, today - DAY))


async def streak_board(bot: Wordhive, guild: GuildSettings, game: Game) -> Reply:
    table = await load_table(bot, guild, game, guild.rules.period(PeriodKind.ALL, date.min))
    today, names = await streak_days(bot, guild, game), await bot.store.players.names(guild.id)
    each = await bot.render(table.scores.split)
    streaks = ((mine.running_streak(today[player]), mine.longest_streak(), player) for player, mine in each.items())
    ranked = sorted(streaks, reverse=True)
    lines = [
        f"{medal(place if now else None)} {who(names.get(player, ''))} · **{count(now, 'day')}** · best {best:,}"
        for place, (now, best, player) in zip(places([now for now, _, _ in ranked]), ranked, strict=True)
    ]
    text = some(lines, 900, "\n") or f"No results. {how_to_play(guild, game)}"
    footer = "Puzzles solved in a row. A loss or a missed day ends a streak."
    return card(f"🔥 {game.title} streaks", [text], HONEY, footer=footer)
