"""/stats and /compare: one player's record, and two players head to head."""

from collections.abc import Iterable, Sequence
from datetime import date
from math import sqrt
from statistics import fmean

import numpy as np

from bot.client import Wordhive
from bot.features.standings.boards import streak_days
from bot.features.standings.charts import SMOOTHING, TREND_GAMES, Series, rivalry_chart, stats_chart
from bot.games import BEE, WORDLE, Game
from bot.games.calendar import DAY, oldest_open
from bot.league.admission import Player
from bot.league.rules import Method, Period, PeriodKind
from bot.league.scores import Scores
from bot.league.standings import Standing, Table
from bot.league.titles import CUP, Title
from bot.services import openers
from bot.services.standings import load_table, update_titles
from bot.store import Store
from bot.store.guilds import GuildSettings
from bot.ui.reply import GREEN, Reply, card
from bot.ui.wording import count, day_name, escape, who

RECENT = 10
LONGEST_TREND = 365 * DAY
ROUND_NUMBER = 100  # /stats notes the day on which a player last reached a multiple of this many games.


async def stats(bot: Wordhive, guild: GuildSettings, game: Game, player: Player) -> Reply | None:
    """A player's /stats card, or None if there is nothing to show."""
    store, heading, name = bot.store, f"{game.emoji} {game.title} stats", f"**{who(player.name)}**"
    sections = {
        "Starts": await opener_section(bot, guild.id, player.id) if game is WORDLE else "",
        "Pangrams": await pangram_tally(store, player.id) if game is BEE else "",
    }
    if not (mine := await store.results.career(game, player.id)):
        return card(heading, [name], GREEN, sections=sections) if any(sections.values()) else None

    average = guild.rules.average(game)
    latest = [date.fromordinal(day) for day in np.sort(mine.days)[-TREND_GAMES - SMOOTHING :].tolist()]
    spread = game.spread(mine.results.tolist())
    won = f" · {100 * mine.solved.sum() // len(mine)}% won" if game.can_lose else ""  # Rounded down, so 100 means all.
    lines = [name, f"{count(len(mine), 'game')}{won} · average **{_average(average, mine)}**"]
    lines.append(" · ".join(f"**{escape(band)}**\xa0×{games}" for band, games in spread.items() if games))
    if len(mine) >= 2 * SMOOTHING:
        lines.append(f"Last {SMOOTHING} games: average {_average(average, mine.between(latest[-SMOOTHING], date.max))}")

    tables = await _tables(bot, guild, game, latest[-1])
    lines += ["", *(_place(table, row) for table in tables for row in table.rows if row.player == player.id)]
    lines += _streak(mine, (await streak_days(bot, guild, game))[player.id], oldest_open(bot.now(), guild.late_days))
    await update_titles(bot, guild.id)
    lines += _honours(await store.titles.won(player.id, game.key)) + _milestones(mine)

    group = await store.results.scores(guild.id, game, max(latest[0], latest[-1] - LONGEST_TREND), latest[-1])
    series = [Series(player.name, "Player", group.by(player.id).daily())]
    if (group.players != player.id).any():
        series.append(Series("Group", "Group", group.daily()))
    chart = await bot.render(stats_chart, game, spread, series)
    return card(heading, lines, GREEN, sections=sections, footer=_footer(average, tables, "every game"), picture=chart)


async def rivalry(bot: Wordhive, guild: GuildSettings, game: Game, first: Player, second: Player) -> Reply:
    names = {player.id: who(player.name) for player in (first, second)}
    scores = await bot.store.results.career(game, first.id, second.id)
    ours, theirs = scores.by(first.id), scores.by(second.id)
    a, b = names[first.id], names[second.id]
    if not (outcomes := scores.head_to_head(first.id, second.id)):
        return Reply(f"{a} and {b} haven't played the same {game.title} yet.")
    wins, draws, losses = tally = [outcomes.count(outcome) for outcome in "WDL"]
    shared = scores.where(np.isin(scores.days, np.intersect1d(ours.days, theirs.days)))
    average = guild.rules.average(game)
    leader = a if wins > losses else b
    if wins == losses:
        verdict = "**Nothing between them.**"
    elif abs(wins - losses) > 2 * sqrt(wins + losses):  # Equal players differ this much by luck 1 time in 20.
        verdict = f"**{leader} is clearly ahead.**"
    else:
        verdict = f"**{leader} is ahead,** but it could be luck."
    lines = [
        verdict,
        f"🔵 **{a}** · {count(wins, 'win')} · average {_average(average, shared.by(first.id))}",
        f"🟠 **{b}** · {count(losses, 'win')} · average {_average(average, shared.by(second.id))}",
        f"{count(draws, 'draw')} in {count(len(outcomes), 'puzzle')} that both played",
        f"{a}'s latest: `{' '.join(outcomes[-RECENT:])}`\n",
    ]
    tables = await _tables(bot, guild, game, date.fromordinal(int(scores.days.max())))
    for table in tables:
        figures = [
            f"{names[row.player]} **{table.method.show(row.value)}**" for row in table.rows if row.player in names
        ]
        lines.append(f"{table.contest.period.heading}: {' · '.join(figures)}")
    series = [Series(first.name, "First", ours.daily()), Series(second.name, "Second", theirs.daily())]
    chart = await bot.render(rivalry_chart, game, tally, *series)
    footer = _footer(average, tables, "the puzzles that both played")
    return card(f"{game.emoji} {game.title} head to head", lines, GREEN, footer=footer, picture=chart)


async def _tables(bot: Wordhive, guild: GuildSettings, game: Game, day: date) -> list[Table]:
    """The tables of the week or round, and the month, that contain `day`. A table needs two players to be included."""
    periods = [guild.rules.period(kind, day) for kind in (PeriodKind.WEEK, PeriodKind.MONTH)]
    return [table for period in periods if len((table := await load_table(bot, guild, game, period)).rows) > 1]


async def pangram_tally(store: Store, player_id: int) -> str:
    """The text of the Pangrams section of /stats. It is empty if the player has found no pangram."""
    finds = await store.bees.finds(player_id)
    if not finds:
        return ""
    hints = [find.hints for find in finds if not find.peeked]
    hinted = [used for used in hints if used]
    lines = [f"Found in **{count(len(finds), 'puzzle')}**"]
    if unaided := hints.count(0):
        lines.append(f"{unaided:,} with no hints")
    if len(set(hinted)) == 1:
        lines.append(f"{len(hinted):,} with {count(hinted[0], 'hint')}")
    elif hinted:
        lines.append(f"{len(hinted):,} with hints, {fmean(hinted):.1f} on average")
    if peeks := len(finds) - len(hints):
        lines.append(f"{peeks:,} after a peek")
    return "\n".join(lines)


async def opener_section(bot: Wordhive, guild_id: int, player_id: int) -> str:
    """The line of /stats that names a player's opener. The card is public, so it is empty unless they opted in."""
    is_shown = player_id in await bot.store.openers.shown(guild_id)
    opener = (await openers.habit_of(bot, guild_id, player_id)).opener if is_shown else None
    return f"Opens with ||{opener.upper()}||." if opener else ""


def _average(method: Method, scores: Scores) -> str:
    return method.show(float(method.costs(scores).mean()))


def _place(table: Table, row: Standing) -> str:
    place = f"No. {row.place} of {len(table.placed)}" if row.place else "too few games for a place"
    return f"{table.contest.period.heading}: **{table.method.show(row.value)}** · {place}"


def _footer(average: Method, tables: Sequence[Table], of: str) -> str:
    """A footer that says what the average covers, and why the leaderboards' figures differ from it."""
    loss = f", with a loss as {average.loss or average.game.scale.loss:g}" if average.game.can_lose else ""
    boards = f" The boards differ. {tables[0].method.explain()}" if tables and tables[0].method != average else ""
    return f"The average is of {of}{loss}.{boards}"


def _streak(mine: Scores, today: date, oldest_open: date) -> list[str]:
    running = mine.running_streak(today)
    lines = [f"{'🔥' if running else '🍂'} Streak **{running}** · best {mine.longest_streak()}"]
    if late := mine.rescue(today, oldest_open):
        missed, length = late
        puzzles = " and ".join(mine.game.label(day) if mine.game.number(day) else f"{day:%A}'s" for day in missed)
        lines.append(f"⏳ Paste {puzzles} to make it **{length}**")
    return lines


def _honours(titles: Sequence[Title]) -> list[str]:
    kinds = {
        "🏆 Titles": [title.period for title in titles if title.game != CUP],
        "🏅 Cups": [title.period for title in titles if title.game == CUP],
    }
    return [f"{label}: {_periods(periods)}" for label, periods in kinds.items() if periods]


def _periods(periods: Sequence[Period]) -> str:
    """Count periods by kind, but name a single year or month: "2026, 3 months, 1 week"."""
    parts = []
    for kind in (PeriodKind.YEAR, PeriodKind.MONTH, PeriodKind.ROUND, PeriodKind.WEEK):
        won = [period for period in periods if period.kind is kind]
        if len(won) == 1 and not won[0].is_short:
            parts.append(won[0].name)
        elif won:
            parts.append(count(len(won), kind))
    return ", ".join(parts)


def _milestones(mine: Scores) -> list[str]:
    def first(days: Iterable[int]) -> str:
        return day_name(date.fromordinal(min(days)))

    game, lines, best = mine.game, [], mine.where(mine.order == mine.order.min())
    feats = {day: feat for day, result in zip(mine.days, mine.results, strict=True) if (feat := game.feat(result))}
    if feat := next(iter(feats.values()), None):
        times = f"×{len(feats):,} since" if len(feats) > 1 else "on"
        lines.append(f"{feat.emoji} Got {feat.name} {times} {first(feats)}")
    elif best.solved.all() and len(mine) > 1:
        lines.append(f"⭐ Best: {escape(game.show(best.results[0]))}, on {first(best.days)}")
    if passed := len(mine) // ROUND_NUMBER * ROUND_NUMBER:
        lines.append(f"🎂 {passed:,}th game on {first(np.sort(mine.days)[passed - 1 :])}")
    return lines
