"""The leaderboard, the cup and the board of streaks, and the buttons that lead to them."""

from collections import Counter
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass
from datetime import date
from math import ceil
from typing import Any

from discord import ui

from bot.client import Wordhive
from bot.features.standings.charts import scorecard
from bot.games import WORDLE, Game
from bot.games.calendar import DAY, oldest_live
from bot.league.rules import Period, PeriodKind, Rules
from bot.league.scores import Scores
from bot.league.standings import FEWEST_GAMES, Table, places
from bot.league.streaks import running_streak, streaks
from bot.league.titles import CUP, CUP_GAMES, Erased, Title, cup
from bot.services.standings import load_contest, load_table, update_titles
from bot.store.guilds import GuildSettings
from bot.ui.reply import HONEY, Reply, button, card, key
from bot.ui.tables import PAGE, medal, named, table_lines
from bot.ui.wording import count, some, who

CUP_RULE = (
    f"Last place in a game earns 1 point, and each place above it 1 more. Your best {CUP_GAMES} games count. A game is "
    f"in the cup once two players have a place in it, and one has played half the days, and at least {FEWEST_GAMES}."
)


@dataclass(frozen=True, slots=True)
class Board:
    table: Table
    title: Title | None = None
    earlier: date | None = None  # A day in the nearest earlier period that has results.
    has_cup: bool = False


def how_to_play(guild: GuildSettings, game: Game) -> str:
    if game.key in guild.games_off:
        return "That game is turned off here, and /setup can turn it on."
    return "Paste a share here, or use /results submit."


async def load_leaderboard(bot: Wordhive, guild: GuildSettings, game: Game, period: Period, page: int = 0) -> Reply:
    results, board = bot.store.results, Board(await load_table(bot, guild, game, period))
    if period.kind is not PeriodKind.ALL:
        board = Board(
            board.table,
            title=(await load_titles(bot, guild, period)).get(game.key) if board.table.contest.is_over else None,
            earlier=await results.latest_day(guild.id, game, period.first - DAY),
            has_cup=len(await results.counts(guild, period.first, period.last)) > 1,
        )
    return await bot.render(leaderboard, board, await bot.store.players.names(guild.id), page, how_to_play(guild, game))


async def load_titles(bot: Wordhive, guild: GuildSettings, period: Period) -> dict[str, Title]:
    """By game. A period that is still running has none."""
    await update_titles(bot, guild.id)
    return {title.game: title for title in await bot.store.titles.of_period(guild.id, period)}


def leaderboard(board: Board, names: Mapping[int, str], page: int = 0, advice: str = "") -> Reply:
    table, contest = board.table, board.table.contest
    game, period, pages = table.game, contest.period, max(ceil(len(table.rows) / PAGE), 1)
    page = min(page, pages - 1)

    def go(label: str, kind: PeriodKind, day: date, to_page: int = 0, *, enabled: bool = True) -> ui.Button[Any]:
        # The label's first letter keeps apart two buttons that lead to the same place, as Discord demands.
        return button(
            label, key("board", game.key, kind, day.toordinal(), to_page, label.strip("‹› ")[0]), enabled=enabled
        )

    controls = []
    if board.earlier or contest.is_over:
        controls.append(go("‹ Earlier", period.kind, board.earlier or period.first, enabled=bool(board.earlier)))
        controls.append(go("Later ›", period.kind, period.last + DAY, enabled=contest.is_over))
    latest = min(period.last, contest.today)
    other = PeriodKind.MONTH if period.is_short else contest.rules.period(PeriodKind.WEEK, latest).kind
    controls += [go(other.title(), other, latest), button("Streaks", key("board.streaks", game.key))]
    if board.has_cup:
        controls.append(button("Cup", key("board.cup", *period_key(period))))
    notes = [table.method.explain()] if table.rows else []
    if table.rows and table.method.scoring is not contest.rules.scoring:
        notes.append(f"{contest.rules.scoring.title()} is only for six-guess games, over a month or less.")
    if pages > 1:
        controls.append(go("Previous page", period.kind, period.first, page - 1, enabled=page > 0))
        controls.append(go("Next page", period.kind, period.first, page + 1, enabled=page + 1 < pages))
        notes.insert(0, f"Page {page + 1} of {pages}.")
    lines = table_lines(table, names, page) or [f"No results. {advice}"]
    lines += ["", title_line(board.title, contest.rules, names) if board.title else no_title_line(table)]
    shown = table.rows[page * PAGE : (page + 1) * PAGE]
    picture = scorecard(table, shown, names) if period.is_short and shown else None
    return card(
        f"🏆 {game.title} · {period.name}", lines, HONEY, footer=" ".join(notes), picture=picture, controls=controls
    )


def title_line(title: Title, present: Rules, names: Mapping[int, str], prize: str = "") -> str:
    """Who won, with what, and by how much. It says so if the group's rules have changed since."""
    if not title.winners:
        return "The winner's results were erased, so nobody has the title." if title.erased is Erased.THE_WINNER else ""
    verb, prize = "shared" if title.winners[1:] else "won", prize or f"the {title.period.kind}"
    line = f"🏆 **{named(title.winners, names)} {verb} {prize}** {title.figure}".strip()
    if title.runners_up:
        line += f", {title.lead} ahead of {named(title.runners_up, names, 40)}"
    is_same = all(
        getattr(title.rules, rule) == getattr(present, rule) for rule in ("scoring", "loss", "miss", "dropped")
    )
    return f"{line}." if is_same else f"{line}, under the rules of the time."


def no_title_line(table: Table) -> str:
    """Why a finished period has no title, if it has none."""
    if not table.contest.is_over or table.is_contested or len(table.rows) < 2:
        return ""
    needs = "two players" if table.method.miss is None else "someone"
    return f"No title: it needs {needs} with {table.contest.games_for_a_title} games."


async def load_cup(bot: Wordhive, guild: GuildSettings, period: Period) -> Reply:
    contest, names = await load_contest(bot, guild, period), await bot.store.players.names(guild.id)
    games = await bot.store.results.played(guild, period.first, period.last)
    title = (await load_titles(bot, guild, period)).get(CUP)
    won = title_line(title, guild.rules, names, "the cup") if title else ""
    return await bot.render(lambda: cup_table(period, [contest.table(scores) for scores in games], names, won))


def cup_table(period: Period, tables: Sequence[Table], names: Mapping[int, str], won: str = "") -> Reply:
    games = [table.game for table in tables if table.is_contested]
    emoji = Counter(game.emoji for game in games)  # Taught games all have the same one.
    marks = {game: game.emoji if emoji[game.emoji] == 1 else f"{game.title}\xa0" for game in games}
    rows = [
        f"{medal(row.place)} {who(names.get(row.player, ''))} · **{row.points}** · "
        + " ".join(f"{marks[game]}{points}" for game, points in row.earned.items())
        for row in cup(tables)
    ]
    key_to_games = some([f"{game.emoji}\xa0{game.title}" for game in games if emoji[game.emoji] == 1], 500, " · ")
    lines = [some(rows, 1500, "\n"), "", key_to_games] if rows else ["No cup: fewer than two games are in it."]
    return card(f"🏆 The cup · {period.name}", [*lines, "", won], HONEY, footer=CUP_RULE)


async def streak_day(bot: Wordhive, guild: GuildSettings, game: Game) -> tuple[date, Collection[int]]:
    """The first day on which not having played leaves a streak unbroken, and the players who get one day more:
    they played yesterday in the official Wordle app, whose recap has yet to come."""
    today = await bot.today(guild.id, game)
    if not guild.schedule and not game.turn:  # With no time zone set, a puzzle is missed once it is over everywhere.
        today = min(today, oldest_live(bot.now()))
    return today, await bot.store.app_games.on(guild.id, today - DAY) if game is WORDLE else ()


async def load_streaks(bot: Wordhive, guild: GuildSettings, game: Game) -> Reply:
    scores, names = await bot.store.results.scores(guild.id, game), await bot.store.players.names(guild.id)
    return await bot.render(streak_board, scores, *await streak_day(bot, guild, game), names, how_to_play(guild, game))


def streak_board(
    scores: Scores, today: date, awaited: Collection[int], names: Mapping[int, str], advice: str = ""
) -> Reply:
    runs = {
        player: (running_streak(mine, today - (player in awaited) * DAY), max(map(len, streaks(mine)), default=0))
        for player, mine in scores.split().items()
    }
    ranked = sorted(runs.items(), key=lambda item: item[1], reverse=True)
    lines = [
        f"{medal(place if now else None)} {who(names.get(player, ''))} · **{count(now, 'day')}** · best {best:,}"
        for place, (player, (now, best)) in zip(places([now for _, (now, _) in ranked]), ranked, strict=True)
    ]
    footer = "Puzzles solved in a row. A loss or a missed day ends a streak."
    return card(
        f"🔥 {scores.game.title} streaks", [some(lines, 900, "\n") or f"No results. {advice}"], HONEY, footer=footer
    )


def board_button(label: str, game: Game, period: Period) -> ui.Button[Any]:
    """Opens that leaderboard for whoever presses it."""
    return button(label, key("board.open", game.key, *period_key(period)))


def recap_button(label: str, period: Period) -> ui.Button[Any]:
    """Opens a month's or a year's recap for whoever presses it."""
    return button(label, key("recap.open", *period_key(period)))


def period_key(period: Period) -> tuple[str, int]:
    return period.kind, period.first.toordinal()
