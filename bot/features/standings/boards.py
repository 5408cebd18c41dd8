"""The leaderboard and the cup, and the buttons that lead to them."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from datetime import date
from math import ceil
from typing import Any

from discord import ui

from bot.client import Wordhive
from bot.games import WORDLE, Game
from bot.games.calendar import DAY
from bot.league.periods import Period, PeriodKind
from bot.league.scores import Scores
from bot.league.standings import Standing, average_name, figure
from bot.league.titles import CUP_GAMES, FEWEST_GAMES, TITLED, Contest, cup
from bot.store.guilds import GuildSettings
from bot.ui.reply import HONEY, Reply, button, card, key
from bot.ui.wording import count, some, who

PAGE = 10
MEDALS = {1: "🥇", 2: "🥈", 3: "🥉"}
NO_PLACE = "▫️"
INDENT = "\u200b\u2003\u2003"  # Discord trims ordinary spaces from the start of a line.
CUP_RULE = (
    f"Last place in a game earns 1 point, and each place above it 1 more. Your best {CUP_GAMES} games count. "
    f"A game is in the cup once the group has played it on half the days, and on at least {FEWEST_GAMES}."
)


@dataclass(frozen=True, slots=True)
class Neighbours:
    """Where a board's buttons can lead."""

    earlier: date | None = None  # A day in the nearest earlier period that has results.
    later: bool = False
    cup: bool = False


def leaderboard(
    contest: Contest, scores: Scores, names: Mapping[int, str], page: int, near: Neighbours, advice: str = ""
) -> Reply:
    game, period, table = scores.game, contest.period, contest.standings(scores)
    pages = max(ceil(len(table) / PAGE), 1)
    page = min(page, pages - 1)
    shown = table[page * PAGE : (page + 1) * PAGE]
    has_rivals = len(table) > 1

    def rows(standings: Sequence[Standing]) -> list[str]:
        return [_row(game, row, names.get(row.player, ""), has_rivals=has_rivals) for row in standings]

    lines = ["Compared with the group each day:"] if has_rivals else []
    lines += rows([row for row in shown if row.place])
    if unplaced := [row for row in shown if not row.place]:
        lines += ["", f"A place needs {contest.games_for_a_place(scores):,} games:", *rows(unplaced)]

    def go(label: str, day: date, to_page: int, *, enabled: bool) -> ui.Button[Any]:
        # The label's first letter keeps apart two buttons that lead to the same place, as Discord demands.
        target = key("board", game.key, period.kind, day.toordinal(), to_page, label.strip("‹› ")[0])
        return button(label, target, enabled=enabled)

    controls = [button("Why?", key("board.why", game.key, *period_key(period)))] if has_rivals else []
    if near.cup:
        controls.append(button("Cup", key("board.cup", *period_key(period))))
    if near.earlier or near.later:
        controls.append(go("‹ Earlier", near.earlier or period.first, 0, enabled=bool(near.earlier)))
        controls.append(go("Later ›", period.next.first, 0, enabled=near.later))
    notes = [game.scale.explain()] if table else []
    if has_rivals and period.kind in TITLED:
        notes.insert(0, f"The title needs {contest.games_for_a_title} games.")
    if pages > 1:
        controls.append(go("Previous page", period.first, page - 1, enabled=page > 0))
        controls.append(go("Next page", period.first, page + 1, enabled=page + 1 < pages))
        notes.insert(0, f"Page {page + 1} of {pages}.")
    title = f"🏆 {game.title} · {period.name}"
    return card(title, lines or [f"No results. {advice}"], HONEY, footer=" ".join(notes), controls=controls)


def cup_table(contest: Contest, games: Sequence[Scores], names: Mapping[int, str]) -> Reply:
    tables = contest.tables(games)
    emoji = Counter(game.emoji for game in tables)  # Taught games all have the same one.
    marks = {game: game.emoji if emoji[game.emoji] == 1 else f"{game.title}\xa0" for game in tables}
    rows = [
        f"{medal(row.place)} {who(names.get(row.player, ''))} · **{row.points}** · "
        + " ".join(f"{marks[game]}{points}" for game, points in row.earned.items())
        for row in cup(tables)
    ]
    key_to_games = some([f"{game.emoji}\xa0{game.title}" for game in tables if emoji[game.emoji] == 1], 500, " · ")
    lines = [some(rows, 1500, "\n"), "", key_to_games] if rows else ["No cup: fewer than two games are in it."]
    return card(f"🏆 The cup · {contest.period.name}", lines, HONEY, footer=CUP_RULE)


def board_button(label: str, game: Game, period: Period) -> ui.Button[Any]:
    """Opens that leaderboard for whoever presses it."""
    return button(label, key("board.open", game.key, *period_key(period)))


def recap_button(label: str, period: Period) -> ui.Button[Any]:
    """Opens a month's or a year's recap for whoever presses it."""
    return button(label, key("recap.open", *period_key(period)))


def period_key(period: Period) -> tuple[str, int]:
    return period.kind, period.first.toordinal()


def read_period(kind: str, day: str) -> Period:
    return PeriodKind(kind).around(date.fromordinal(int(day)))


def medal(place: int | None) -> str:
    return MEDALS.get(place, f"`{place}`") if place else NO_PLACE


def _row(game: Game, row: Standing, name: str, *, has_rivals: bool) -> str:
    head = f"{medal(row.place)} **{who(name)}**"
    details = [count(row.games, "game"), f"{average_name(game)} {game.show_cost(row.average)}"]
    if has_rivals:
        head += f" · {figure(game, row.gap)}"
        details.append(count(row.wins, "win"))
    return f"{head}\n{INDENT}*{' · '.join(details)}*"


def how_to_play(guild: GuildSettings, game: Game) -> str:
    if game.key in guild.games_off:
        return "That game is turned off here, and /setup can turn it on."
    return "Paste a share here, or use /results submit."


async def load_leaderboard(bot: Wordhive, guild: GuildSettings, game: Game, period: Period, page: int = 0) -> Reply:
    results = bot.store.results
    contest = Contest(period, await results.began(guild), await bot.today(guild.id, game))
    scores = await results.scores(guild.id, game, period.first, period.last)
    near = Neighbours()
    if period.kind in TITLED:
        near = Neighbours(
            earlier=await results.latest_day(guild.id, game, period.first - DAY),
            later=period.last < contest.today,
            cup=len(await results.counts(guild, period.first, period.last)) > 1,
        )
    names = await bot.store.players.names(guild.id)
    return leaderboard(contest, scores, names, page, near, how_to_play(guild, game))


async def load_cup(bot: Wordhive, guild: GuildSettings, period: Period) -> Reply:
    contest = Contest(period, await bot.store.results.began(guild), await bot.today(guild.id, WORDLE))
    games = await bot.store.results.played(guild, period.first, period.last)
    return await bot.render(cup_table, contest, games, await bot.store.players.names(guild.id))
