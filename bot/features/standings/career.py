"""/stats and /compare: one player's record, and two players head to head."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from datetime import date
from itertools import chain
from statistics import fmean

import numpy as np

from bot.client import Wordhive
from bot.features.standings.boards import streak_day
from bot.features.standings.charts import SMOOTHING, TREND_GAMES, Series, rivalry_chart, stats_chart
from bot.games import BEE, WORDLE, Game
from bot.games.calendar import DAY, oldest_open
from bot.league.admission import Player
from bot.league.rules import Method, Period, PeriodKind
from bot.league.scores import ResultDays, Scores
from bot.league.standings import Table
from bot.league.streaks import Outcome, head_to_head, is_clear_lead, rescue, running_streak, streaks
from bot.league.titles import CUP, Title
from bot.services import openers
from bot.services.standings import load_table, update_titles
from bot.store import Store
from bot.store.guilds import GuildSettings
from bot.ui.reply import GREEN, Reply, card
from bot.ui.wording import count, day_name, escape, luck_lines, short_name, who

RECENT = 10
LONGEST_TREND = 365 * DAY
ROUND_NUMBER = 100  # Of games.
_FORM = {Outcome.WIN: "W", Outcome.DRAW: "D", Outcome.LOSS: "L"}


@dataclass(frozen=True, slots=True)
class Career:
    """A player's time in one game."""

    player: Player
    results: ResultDays
    average: Method  # How the group's rules average it.
    tables: Sequence[Table]  # Of the latest week or round, and month, in which they played.
    group: Scores  # Everyone's results over the player's latest games.
    titles: Sequence[Title] = ()
    sections: Mapping[str, str] = field(default_factory=dict)  # What other features know of them.


async def load_stats(bot: Wordhive, guild: GuildSettings, game: Game, player: Player) -> Reply | None:
    """None if there is nothing to tell."""
    store = bot.store
    sections = await _sections(bot, guild, game, player)
    if not (results := await store.results.career(game, player.id)):
        title = f"{game.emoji} {game.title} stats"
        return card(title, [f"**{who(player.name)}**"], GREEN, sections=sections) if any(sections.values()) else None

    latest = [date.fromordinal(day) for day in sorted(chain(*results.values()))[-TREND_GAMES - SMOOTHING :]]
    await update_titles(bot, guild.id)
    career = Career(
        player,
        results,
        guild.rules.average(game),
        tables=await _tables(bot, guild, game, latest[-1]),
        group=await store.results.scores(guild.id, game, max(latest[0], latest[-1] - LONGEST_TREND), latest[-1]),
        titles=await store.titles.won(player.id, game.key),
        sections=sections,
    )
    today, awaited = await streak_day(bot, guild, game)
    return await bot.render(
        stats, career, today - (player.id in awaited) * DAY, oldest_open(bot.now(), guild.late_days)
    )


async def load_rivalry(bot: Wordhive, guild: GuildSettings, game: Game, first: Player, second: Player) -> Reply:
    careers = {player.id: await bot.store.results.career(game, player.id) for player in (first, second)}
    scores, today = Scores.of_players(game, careers), await bot.today(guild.id, game)
    tables = await _tables(bot, guild, game, date.fromordinal(int(scores.days.max())) if scores else today)
    return await bot.render(rivalry, first, second, scores, guild.rules.average(game), tables)


async def _tables(bot: Wordhive, guild: GuildSettings, game: Game, day: date) -> list[Table]:
    kinds = (PeriodKind.WEEK, PeriodKind.MONTH)
    return [await load_table(bot, guild, game, guild.rules.period(kind, day)) for kind in kinds]


async def _sections(bot: Wordhive, guild: GuildSettings, game: Game, player: Player) -> dict[str, str]:
    if game is WORDLE:
        return {"Starts": await opener_section(bot, guild.id, player.id)}
    if game is BEE:
        return {"Pangrams": await pangram_tally(bot.store, player.id)}
    return {}


async def pangram_tally(store: Store, player_id: int) -> str:
    """The text of a section, which is empty if the player has found none."""
    finds = await store.bees.finds(player_id)
    if not finds:
        return ""
    hints = [find.hints for find in finds if not find.peeked]
    hinted = [taken for taken in hints if taken]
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
    """For a public card, so the word is there only if the player shows it. Empty if no opener is known."""
    theirs = await openers.history(bot, guild_id, player_id)
    lines = []
    if theirs.habits.opener and player_id in await bot.store.openers.shown(guild_id):
        lines.append(f"Opens with ||{theirs.habits.opener.upper()}||.")
    if games := await theirs.record():
        lines += luck_lines(games)
    return "\n".join(lines)


def stats(career: Career, today: date, oldest_open: date) -> Reply:
    game, player = career.group.game, career.player
    mine = Scores.of_players(game, {player.id: career.results})
    spread = game.spread([result for result, days in career.results.items() for _ in days])
    as_text = " · ".join(f"**{escape(band)}**\xa0×{games}" for band, games in spread.items() if games)
    record = [count(len(mine), "game"), f"average **{_average(career.average, mine)}**"]
    if game.can_lose:
        record.insert(1, f"{_percent_won(mine)}% won")
    lines = [f"**{who(player.name)}**", " · ".join(record), as_text]
    if len(mine) >= 2 * SMOOTHING:
        latest = mine.where(mine.days >= np.sort(mine.days)[-SMOOTHING])
        lines.append(f"Last {SMOOTHING} games: average {_average(career.average, latest)}")
    lines += ["", *_places(career.tables, [player]), *_streak(mine, today, oldest_open), *_honours(career.titles)]
    lines += _milestones(game, career.results)
    lately, has_rivals = career.group.by(player.id), bool((career.group.players != player.id).any())
    own, group = Series(player.name, "Player", lately.daily()), Series("Group", "Group", career.group.daily())
    alt = f"Games by score: {', '.join(f'{band} ×{games}' for band, games in spread.items() if games)}."
    chart = stats_chart(game, spread, own, group if has_rivals else None, alt)
    return card(
        f"{game.emoji} {game.title} stats",
        lines,
        GREEN,
        sections=career.sections,
        footer=_footer(career.average, career.tables, "every game"),
        picture=chart,
    )


def rivalry(first: Player, second: Player, scores: Scores, average: Method, tables: Sequence[Table]) -> Reply:
    game, ours, theirs = scores.game, scores.by(first.id), scores.by(second.id)
    outcomes = head_to_head(ours, theirs)
    a, b = who(first.name), who(second.name)
    if not outcomes:
        return Reply(f"{a} and {b} haven't played the same {game.title} yet.")
    wins, draws, losses = tally = [outcomes.count(outcome) for outcome in Outcome]
    left, right = Series(first.name, "First", ours.daily()), Series(second.name, "Second", theirs.daily())
    shared = scores.where(np.isin(scores.days, np.intersect1d(ours.days, theirs.days)))
    averages = [_average(average, shared.by(player.id)) for player in (first, second)]
    leader = a if wins > losses else b
    if wins == losses:
        verdict = "**Nothing between them.**"
    elif is_clear_lead(wins, losses):
        verdict = f"**{leader} is clearly ahead.**"
    else:
        verdict = f"**{leader} is ahead,** but it could be luck."
    lines = [
        verdict,
        f"🔵 **{a}** · {count(wins, 'win')} · average {averages[0]}",
        f"🟠 **{b}** · {count(losses, 'win')} · average {averages[1]}",
        f"{count(draws, 'draw')} in {count(len(outcomes), 'puzzle')} that both played",
        "",
        *_places(tables, [first, second]),
    ]
    form = {"Recent form, newest last": f"{a} `{' '.join(_FORM[outcome] for outcome in outcomes[-RECENT:])}`"}
    alt = f"{short_name(first.name)} won {wins}, {short_name(second.name)} won {losses}, and {draws} were drawn."
    chart = rivalry_chart(game, tally, left, right, alt)
    return card(
        f"{game.emoji} {game.title} head to head",
        lines,
        GREEN,
        sections=form,
        footer=_footer(average, tables, "the puzzles that both played"),
        picture=chart,
    )


def _average(method: Method, scores: Scores) -> str:
    return method.show(float(method.costs(scores).mean()))


def _places(tables: Sequence[Table], players: Sequence[Player]) -> list[str]:
    """A line for each table, with these players as its leaderboard shows them."""
    lines, names = [], {player.id: f"{who(player.name)} " if players[1:] else "" for player in players}
    for table in tables:
        rows = [row for row in table.rows if row.player in names]
        shown = [f"{names[row.player]}**{table.method.show(row.value)}**" for row in rows]
        if rows and not players[1:]:
            shown.append(
                f"No. {rows[0].place} of {len(table.placed)}" if rows[0].place else "too few games for a place"
            )
        if rows and len(table.rows) > 1:
            lines.append(f"{table.contest.period.heading}: {' · '.join(shown)}")
    return lines


def _footer(average: Method, tables: Sequence[Table], of: str) -> str:
    """Says why the average differs from the boards' figures."""
    loss = f", with a loss as {average.loss or average.game.scale.loss:g}" if average.game.can_lose else ""
    method = tables[0].method
    boards = f" The boards differ. {method.explain()}" * (method != average)
    return f"The average is of {of}{loss}.{boards}"


def _percent_won(mine: Scores) -> int:
    """Rounded down, so that 100 means all."""
    return 100 * int(mine.solved.sum()) // len(mine)


def _streak(mine: Scores, today: date, oldest_open: date) -> list[str]:
    running, best = running_streak(mine, today), max(map(len, streaks(mine)), default=0)
    lines = [f"{'🔥' if running else '🍂'} Streak **{running}** · best {best}"]
    if late := rescue(mine, today, oldest_open):
        is_numbered = mine.game.first_number is not None
        puzzles = " and ".join(mine.game.label(day) if is_numbered else f"{day:%A}'s" for day in late.missed)
        lines.append(f"⏳ Paste {puzzles} to make it **{late.length}**")
    return lines


def _honours(titles: Sequence[Title]) -> list[str]:
    kinds = {
        "🏆 Titles": [title.period for title in titles if title.game != CUP],
        "🏅 Cups": [title.period for title in titles if title.game == CUP],
    }
    return [f"{label}: {_periods(periods)}" for label, periods in kinds.items() if periods]


def _periods(periods: Sequence[Period]) -> str:
    """A lone year or month goes by its name: "2026, 3 months, 1 week"."""
    parts = []
    for kind in (PeriodKind.YEAR, PeriodKind.MONTH, PeriodKind.ROUND, PeriodKind.WEEK):
        won = [period for period in periods if period.kind is kind]
        if len(won) == 1 and not won[0].is_short:
            parts.append(won[0].name)
        elif won:
            parts.append(count(len(won), kind))
    return ", ".join(parts)


def _milestones(game: Game, results: ResultDays) -> list[str]:
    def first(days: Iterable[int]) -> str:
        return day_name(date.fromordinal(min(days)))

    lines, days = [], sorted(chain(*results.values()))
    best = min(results, key=lambda result: (game.order(result), min(results[result])))
    if feat := next(filter(None, map(game.feat, results)), None):
        times = [day for result in results if game.feat(result) for day in results[result]]
        lines.append(f"{feat.emoji} Got {feat.name} {f'×{len(times):,} since' if times[1:] else 'on'} {first(times)}")
    elif best.solved and len(days) > 1:
        lines.append(f"⭐ Best: {escape(game.show(best))}, on {first(results[best])}")
    if passed := len(days) // ROUND_NUMBER * ROUND_NUMBER:
        lines.append(f"🎂 {passed:,}th game on {first(days[passed - 1 :])}")
    return lines
